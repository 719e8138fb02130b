"""The points from house rules and rulings, and the sheets that a house rule has asked about."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from league_xl.core.competition.extra_points import extra_points_tab
from league_xl.core.i18n import _
from league_xl.core.layout.publication import Listing, figures, text
from league_xl.core.orders.tables import NO, YES
from league_xl.games.f1.state import OwedSheet, State


def extra_points(state: State, names: Mapping[int, str]) -> Listing:
    extra = sorted(state.extra, key=lambda item: item.round)
    listing = extra_points_tab(extra, names)
    rows = [
        [*row, state.stables[item.team].drivers[item.car - 1] if item.car else None]
        for row, item in zip(listing.rows, extra, strict=True)
    ]
    return replace(listing, columns=[*listing.columns, *text(_("Driver"))], rows=rows)


def sheets_owed(events: Sequence[OwedSheet], names: Mapping[int, str]) -> Listing:
    return Listing(
        _("Sheets owed"),
        _("Who sent a sheet, in the rounds in which a house rule asked. The latest round comes first."),
        [*figures(_("Round")), *text(_("Team"), _("In time"))],
        [
            (sheet.round, names[sheet.team], _(YES if sheet.in_time else NO))
            for sheet in sorted(events, key=lambda sheet: -sheet.round)
        ],
    )
