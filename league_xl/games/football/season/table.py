"""A division's table (football-179)."""

from collections import Counter
from collections.abc import Iterable, Sequence

from league_xl.core.competition.standings import Score, TableRow, league_table, tallies
from league_xl.core.settings import words_of
from league_xl.games.football.model import Division, Phase, Result, State
from league_xl.games.football.rules import Rules
from league_xl.games.football.rules.match import TIE_BREAKS


def scores(results: Iterable[Result]) -> list[Score]:
    return [(r.home, r.away, *r.score) for r in results]


def fair_play(results: Iterable[Result]) -> Counter[int]:
    """football-185."""
    against: Counter[int] = Counter()
    for result in results:
        against[result.home] += result.home_fair_play
        against[result.away] += result.away_fair_play
    return against


def tables(state: State, rules: Rules) -> dict[Division, list[TableRow]]:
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


def _table(lots: dict[int, int], results: Sequence[Result], rules: Rules) -> list[TableRow]:
    played, against = scores(results), fair_play(results)
    table = tallies(lots, played)
    figures = {
        "goal_difference": {team: own.scored - own.conceded for team, own in table.items()},
        "goals_scored": {team: own.scored for team, own in table.items()},
        "head_to_head": None,
        "fair_play": {team: -against[team] for team in table},
    }
    return league_table(lots, played, rules, {TIE_BREAKS[word]: figures[word] for word in words_of(rules.tie_breaks)})
