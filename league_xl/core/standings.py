"""A league table, and which rule settled each tie."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from league_xl.core.i18n import _

Score = tuple[int, int, int, int]
"""Home team, away team, home score, away score."""
Criterion = Callable[[Sequence[int]], Mapping[int, int]]
"""Gives each of the teams that are still level a figure. The highest ranks first."""


@dataclass
class Tally:
    won: int = 0
    drawn: int = 0
    lost: int = 0
    scored: int = 0
    conceded: int = 0

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost


def tallies(teams: Iterable[int], scores: Iterable[Score]) -> dict[int, Tally]:
    """Counts only the matches among `teams`, which also makes it the head-to-head table."""
    table = {team: Tally() for team in teams}
    for home, away, home_score, away_score in scores:
        if home in table and away in table:
            for line, ours, theirs in ((table[home], home_score, away_score), (table[away], away_score, home_score)):
                line.won += ours > theirs
                line.drawn += ours == theirs
                line.lost += ours < theirs
                line.scored += ours
                line.conceded += theirs
    return table


def rank(teams: Sequence[int], criteria: Sequence[tuple[str, Criterion]]) -> list[tuple[int, str]]:
    """The teams in order, each with the name of the last criterion that it took to place it."""
    name, criterion = criteria[0]
    figures = criterion(teams)
    order: list[tuple[int, str]] = []
    for _figure, group in groupby(sorted(teams, key=lambda team: -figures[team]), key=figures.__getitem__):
        level = list(group)
        order += rank(level, criteria[1:]) if level[1:] and criteria[1:] else [(team, name) for team in level]
    return order


def short_headers() -> dict[str, str]:
    """A table's, for a terminal or a phone."""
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
