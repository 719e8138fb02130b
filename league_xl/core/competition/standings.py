"""A league table, and which rule settled each tie."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby
from typing import Protocol

from league_xl.core.i18n import N_, _

HEAD_TO_HEAD, LOT = N_("Head-to-head"), N_("Drawn lot")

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


@dataclass(frozen=True)
class TableRow:
    team: int
    tally: Tally
    points: int
    tie_break: str

    @property
    def average(self) -> Fraction:
        """Compares teams of parallel groups, which may differ in size."""
        return Fraction(self.points, max(1, self.tally.played))


class Scoring(Protocol):
    @property
    def win_points(self) -> int: ...
    @property
    def draw_points(self) -> int: ...
    @property
    def loss_points(self) -> int: ...


def points(tally: Tally, rules: Scoring) -> int:
    return tally.won * rules.win_points + tally.drawn * rules.draw_points + tally.lost * rules.loss_points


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


def league_table(
    lots: Mapping[int, int], played: Sequence[Score], rules: Scoring, tie_breaks: Mapping[str, Mapping[int, int] | None]
) -> list[TableRow]:
    """By points, then each tie-break's highest figure, then the lowest lot. One with no figures is head-to-head."""

    def among(teams: Sequence[int]) -> dict[int, int]:
        return {team: points(own, rules) for team, own in tallies(teams, played).items()}

    def fixed(figures: Mapping[int, int]) -> Criterion:
        return lambda _teams: figures

    table = tallies(lots, played)
    earned = {team: points(own, rules) for team, own in table.items()}
    steps = {"": earned, **tie_breaks, LOT: {team: -lot for team, lot in lots.items()}}
    order = rank(list(lots), [(name, among if own is None else fixed(own)) for name, own in steps.items()])
    return [TableRow(team, table[team], earned[team], reason if played else "") for team, reason in order]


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
