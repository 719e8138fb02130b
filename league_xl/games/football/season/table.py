"""A division's table (football-179)."""

from collections import Counter
from collections.abc import Iterable, Sequence

from league_xl.core.competition.divisions import Division
from league_xl.core.competition.points import TeamResult, lost_by_both, team_results
from league_xl.core.competition.standings import TableRow, league_table, tallies
from league_xl.core.league_rules.house_rules import ExtraPoints
from league_xl.core.settings import words_of
from league_xl.games.football.model import Phase, Result, State
from league_xl.games.football.rules import Rules
from league_xl.games.football.rules.match import TIE_BREAKS


def table_results(results: Iterable[Result]) -> list[TeamResult]:
    """The matches as a table counts them."""
    counted: list[TeamResult] = []
    for result in results:
        if result.lost_by_both:
            counted += lost_by_both(result.round, result.home, result.away)
        else:
            counted += team_results(result.round, result.home, result.away, result.score)
    return counted


def fair_play(state: State, phase: Phase, half: int | None = None) -> Counter[int]:
    """Each club's points against, for cards, in one half of the season or in both (football-185)."""
    against: Counter[int] = Counter()
    for result in state.played(phase, half):
        against[result.home] += result.home_fair_play
        against[result.away] += result.away_fair_play
    for imported in state.imported_fair_play:
        if imported.phase is phase and half in (None, imported.half):
            against[imported.team] += imported.points
    return against


def tables(state: State, rules: Rules) -> dict[Division, list[TableRow]]:
    lots: dict[Division, dict[int, int]] = {}
    for club in state.clubs.values():
        lots.setdefault(club.division, {})[club.id] = club.lot
    results: dict[Division, list[Result]] = {division: [] for division in lots}
    for result in state.played(Phase.LEAGUE):
        results[state.clubs[result.home].division].append(result)
    cards = fair_play(state, Phase.LEAGUE)
    return {
        division: _table(lots[division], results[division], cards, state.extra_points, rules)
        for division in sorted(lots)
    }


def _table(
    lots: dict[int, int], results: Sequence[Result], cards: Counter[int], extra: Sequence[ExtraPoints], rules: Rules
) -> list[TableRow]:
    counted = table_results(results)
    records = tallies(lots, counted, rules)
    figures = {
        TIE_BREAKS["goal_difference"]: {team: tally.difference for team, tally in records.items()},
        TIE_BREAKS["goals_scored"]: {team: tally.scored for team, tally in records.items()},
        TIE_BREAKS["fair_play"]: {team: -cards[team] for team in records},
    }
    tie_breaks = [TIE_BREAKS[word] for word in words_of(rules.tie_breaks)]
    return league_table(lots, counted, rules, tie_breaks, figures, extra)


def overall_ranks(state: State, rules: Rules) -> dict[int, int]:
    """From 0 for the best: by division, then place, then points a match, then the season's lot."""
    merit = {
        row.team: (division.tier, place, -row.points_a_match, state.clubs[row.team].lot)
        for division, table in tables(state, rules).items()
        for place, row in enumerate(table)
    }
    return {team: rank for rank, team in enumerate(sorted(merit, key=lambda team: merit[team]))}
