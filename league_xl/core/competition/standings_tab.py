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
    """With a `margin`, that comes after Points. Without one, Difference comes before Points."""
    columns = [
        *figures(_("Division"), _("Rank")),
        *text(_("Team")),
        *figures(_("Played"), _("Won"), _("Drawn"), _("Lost"), _("For"), _("Against")),
    ]
    short = _short_headers()
    if margin:
        columns += [(_("Points"), Style.TOTAL), *figures(margin.header)]
        short[margin.header] = ""
    else:
        columns += [*figures(_("Difference")), (_("Points"), Style.TOTAL)]
    columns += text(_("Tie-break"))

    rows: list[list[Content]] = []
    leaders = set()
    for division, table in tables.items():
        leaders.add(len(rows))
        for rank, row in enumerate(table, 1):
            rows.append([division.cell, rank, names[row.team], *_record(row, margin)])
    return Listing(_("Standings"), note, columns, rows, frozenset(leaders), short=short)


def _record(row: TableRow, margin: Margin | None) -> list[Content]:
    """The cells from Played to Tie-break."""
    tally = row.tally
    counts = [tally.played, tally.won, tally.drawn, tally.lost, tally.scored, tally.conceded]
    if margin:
        return [*counts, tally.points, margin.by_team[row.team], _(row.tie_break) or None]
    return [*counts, tally.difference, tally.points, _(row.tie_break)]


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
        _("Points"): _("Pts"),
        _("Tie-break"): "",
    }


def team_and_points(row: TableRow, names: Mapping[int, str]) -> str:
    """For a headline."""
    return str(nmsg("{team}, {n} point", "{team}, {n} points", row.points, team=names[row.team]))
