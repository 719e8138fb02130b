"""A division's table (football-179)."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from league_xl.core.i18n import N_
from league_xl.core.settings import words_of
from league_xl.core.standings import Criterion, Score, Tally, rank, tallies
from league_xl.games.football.model import Division, Phase, Result, State
from league_xl.games.football.rules import Rules
from league_xl.games.football.rules.match import TIE_BREAKS


@dataclass(frozen=True)
class Line:
    team: int
    tally: Tally
    points: int
    tie_break: str

    @property
    def average(self) -> Fraction:
        """Compares clubs of parallel groups, which may differ in size."""
        return Fraction(self.points, max(1, self.tally.played))


def points(tally: Tally, rules: Rules) -> int:
    return tally.won * rules.win_points + tally.drawn * rules.draw_points + tally.lost * rules.loss_points


def scores(results: Iterable[Result]) -> list[Score]:
    return [(r.home, r.away, *r.score) for r in results]


def fair_play(results: Iterable[Result]) -> Counter[int]:
    """football-185."""
    against: Counter[int] = Counter()
    for result in results:
        against[result.home] += result.home_fair_play
        against[result.away] += result.away_fair_play
    return against


def tables(state: State, rules: Rules) -> dict[Division, list[Line]]:
    lots: dict[Division, dict[int, int]] = {}
    for club in state.clubs.values():
        lots.setdefault(club.division, {})[club.id] = club.lot
    results: dict[Division, list[Result]] = {division: [] for division in lots}
    for result in state.played(Phase.LEAGUE):
        results[state.clubs[result.home].division].append(result)
    return {division: _table(lots[division], results[division], rules) for division in sorted(lots)}


def overall_ranks(state: State, rules: Rules) -> dict[int, int]:
    """From 0 for the best: by division, then place, then points a match, then the season's lot."""
    keys = {
        line.team: (division.tier, place, -line.average, state.clubs[line.team].lot)
        for division, lines in tables(state, rules).items()
        for place, line in enumerate(lines)
    }
    return {team: n for n, team in enumerate(sorted(keys, key=keys.__getitem__))}


def _table(lots: dict[int, int], results: Sequence[Result], rules: Rules) -> list[Line]:
    played, against = scores(results), fair_play(results)
    table = tallies(lots, played)
    criteria: dict[str, Criterion] = {
        "goal_difference": lambda teams: {team: table[team].scored - table[team].conceded for team in teams},
        "goals_scored": lambda teams: {team: table[team].scored for team in teams},
        "head_to_head": lambda teams: {team: points(own, rules) for team, own in tallies(teams, played).items()},
        "fair_play": lambda teams: {team: -against[team] for team in teams},
    }
    order = rank(
        list(lots),
        [
            ("", lambda teams: {team: points(table[team], rules) for team in teams}),
            *((TIE_BREAKS[word], criteria[word]) for word in words_of(rules.tie_breaks)),
            (N_("Drawn lot"), lambda teams: {team: -lots[team] for team in teams}),
        ],
    )
    return [Line(team, table[team], points(table[team], rules), reason if results else "") for team, reason in order]
