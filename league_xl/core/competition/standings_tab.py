"""The tables as the master shows them."""

from collections.abc import Mapping
from dataclasses import dataclass

from league_xl.core.competition.standings import TableRow, Tables
from league_xl.core.i18n import _, nmsg
from league_xl.core.layout.page import Content, Style
from league_xl.core.layout.publication import Listing, figures, text


@dataclass(frozen=True)
class Margin:
    """A game's own measure of how well each team has won or lost, such as its knock-outs."""

    header: str
    by_team: Mapping[int, int]


def standings_tab(tables: Tables, names: Mapping[int, str], note: str, margin: Margin | None = None) -> Listing:
    """With a `margin`, that comes after Points. Without one, Difference comes before Points.

    Bonus and Adjustment come just before Points, each only if some team has any.
    """
    tallies = [row.tally for table in tables.values() for row in table]
    has_bonus = any(tally.bonus for tally in tallies)
    has_adjustment = any(tally.adjustment for tally in tallies)

    columns = [
        *figures(_("Division"), _("Rank")),
        *text(_("Team")),
        *figures(_("Played"), _("Won"), _("Drawn"), _("Lost"), _("For"), _("Against")),
    ]
    short = _short_headers()
    if not margin:
        columns += figures(_("Difference"))
    if has_bonus:
        columns += figures(_("Bonus"))
    if has_adjustment:
        columns += figures(_("Adjustment"))
    columns.append((_("Points"), Style.TOTAL))
    if margin:
        columns += figures(margin.header)
        short[margin.header] = ""
    columns += text(_("Tie-break"))

    rows: list[list[Content]] = []
    leaders = set()
    for division, table in tables.items():
        leaders.add(len(rows))
        for rank, row in enumerate(table, 1):
            cells = _record(row, margin) | {_("Division"): division.cell, _("Rank"): rank, _("Team"): names[row.team]}
            rows.append([cells[header] for header, _style in columns])
    return Listing(_("Standings"), note, columns, rows, frozenset(leaders), short=short)


def _record(row: TableRow, margin: Margin | None) -> dict[str, Content]:
    """The cells from Played to Tie-break, by header."""
    tally = row.tally
    cells: dict[str, Content] = {
        _("Played"): tally.played,
        _("Won"): tally.won,
        _("Drawn"): tally.drawn,
        _("Lost"): tally.lost,
        _("For"): tally.scored,
        _("Against"): tally.conceded,
        _("Difference"): tally.difference,
        _("Bonus"): tally.bonus,
        _("Adjustment"): tally.adjustment,
        _("Points"): tally.points,
        _("Tie-break"): _(row.tie_break),
    }
    if margin:
        cells[margin.header] = margin.by_team[row.team]
        cells[_("Tie-break")] = _(row.tie_break) or None
    return cells


def _short_headers() -> dict[str, str]:
    """For a terminal or a phone. An empty one leaves the column out."""
    return {
        _("Division"): _("Div"),
        _("Rank"): "#",
        _("Played"): _("P"),
        _("Won"): _("W"),
        _("Drawn"): _("D"),
        _("Lost"): _("L"),
        _("For"): _("F"),
        _("Against"): _("A"),
        _("Difference"): _("+/-"),
        _("Bonus"): _("B"),
        _("Adjustment"): _("Adj"),
        _("Points"): _("Pts"),
        _("Tie-break"): "",
    }


def team_and_points(row: TableRow, names: Mapping[int, str]) -> str:
    """For a headline."""
    return str(nmsg("{team}, {n} point", "{team}, {n} points", row.points, team=names[row.team]))
