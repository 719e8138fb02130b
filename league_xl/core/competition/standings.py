"""A league table, and which rule settled each tie."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby

from league_xl.core.competition.divisions import Division
from league_xl.core.competition.points import Ending, PointsRules, TeamResult, points_for
from league_xl.core.i18n import N_
from league_xl.core.league_rules.house_rules import ExtraPoints

HEAD_TO_HEAD = N_("Head-to-head")
LOT = N_("Drawn lot")

Criterion = Callable[[Sequence[int]], Mapping[int, int]]
"""Gives each of the teams that are still level a figure. The highest ranks first."""


@dataclass
class Tally:
    """A team's record so far. Every total of points, in a table or in the title race, is built here."""

    won: int = 0
    drawn: int = 0
    lost: int = 0
    scored: int = 0
    conceded: int = 0
    points: int = 0
    """With the bonus and the adjustment."""
    bonus: int = 0
    """From house rules."""
    adjustment: int = 0
    """From rulings."""

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost

    @property
    def difference(self) -> int:
        return self.scored - self.conceded

    def add(self, result: TeamResult, rules: PointsRules) -> None:
        if result.ending is Ending.WIN:
            self.won += 1
        elif result.ending is Ending.DRAW:
            self.drawn += 1
        else:
            self.lost += 1
        self.scored += result.scored
        self.conceded += result.conceded
        self.points += points_for(result, rules)

    def add_extra(self, extra: ExtraPoints) -> None:
        if extra.fact:
            self.bonus += extra.points
        else:
            self.adjustment += extra.points
        self.points += extra.points


@dataclass(frozen=True)
class TableRow:
    team: int
    tally: Tally
    tie_break: str
    """The rule that placed the team among those level with it on points, if there are any."""

    @property
    def points(self) -> int:
        return self.tally.points

    @property
    def points_a_match(self) -> Fraction:
        """Compares teams of parallel groups, which may differ in size."""
        return Fraction(self.points, max(1, self.tally.played))


Tables = Mapping[Division, Sequence[TableRow]]
"""A league's tables, from the highest division down."""


def tallies(teams: Iterable[int], results: Iterable[TeamResult], rules: PointsRules) -> dict[int, Tally]:
    """Adds up the matches among `teams`, and no others, which also makes it the head-to-head table."""
    table = {team: Tally() for team in teams}
    for result in results:
        if result.team in table and result.opponent in table:
            table[result.team].add(result, rules)
    return table


def league_table(
    lots: Mapping[int, int],
    results: Sequence[TeamResult],
    rules: PointsRules,
    tie_breaks: Sequence[str],
    figures: Mapping[str, Mapping[int, int]],
    extra: Sequence[ExtraPoints] = (),
) -> list[TableRow]:
    """The teams of `lots` by points, then by each of `tie_breaks`, then by the lowest lot.

    For every tie-break but HEAD_TO_HEAD, `figures` has each team's figure. The highest ranks first.
    `extra` may have other divisions' points too. Head-to-head goes by the results alone.
    """

    def head_to_head(teams: Sequence[int]) -> dict[int, int]:
        return {team: tally.points for team, tally in tallies(teams, results, rules).items()}

    table = tallies(lots, results, rules)
    for item in extra:
        if item.team in table:
            table[item.team].add_extra(item)
    criteria = [("", _by({team: tally.points for team, tally in table.items()}))]
    for name in tie_breaks:
        criteria.append((name, head_to_head if name == HEAD_TO_HEAD else _by(figures[name])))
    criteria.append((LOT, _by({team: -lot for team, lot in lots.items()})))
    # Before the first match all are level, and no rule is worth naming.
    return [TableRow(team, table[team], reason if results else "") for team, reason in _rank(list(lots), criteria)]


def _by(figures: Mapping[int, int]) -> Criterion:
    """A criterion that does not depend on which teams are level."""
    return lambda _teams: figures


def _rank(teams: Sequence[int], criteria: Sequence[tuple[str, Criterion]]) -> list[tuple[int, str]]:
    """The teams in order, each with the name of the last criterion that it took to place it."""
    (name, criterion), *later_criteria = criteria
    figures = criterion(teams)
    best_first = sorted(teams, key=lambda team: -figures[team])
    order: list[tuple[int, str]] = []
    for _figure, group in groupby(best_first, key=lambda team: figures[team]):
        level = list(group)
        if len(level) > 1 and later_criteria:
            order += _rank(level, later_criteria)
        else:
            order += [(team, name) for team in level]
    return order
