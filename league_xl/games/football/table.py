"""A division's table (football-179)."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from league_xl.core.i18n import N_
from league_xl.core.settings import words_of
from league_xl.core.standings import Criterion, Tally, rank, tallies
from league_xl.games.football.model import Result, State
from league_xl.games.football.rules import TIE_BREAKS, Rules


@dataclass(frozen=True)
class Line:
    team: int
    tally: Tally
    points: int
    tie_break: str


def points(tally: Tally, rules: Rules) -> int:
    return tally.won * rules.win_points + tally.drawn * rules.draw_points + tally.lost * rules.loss_points


def tables(state: State, rules: Rules) -> dict[int, list[Line]]:
    lots: dict[int, dict[int, int]] = {}
    for club in state.clubs.values():
        lots.setdefault(club.division, {})[club.id] = club.lot
    return {
        division: _table(lots[division], [r for r in state.results if r.home in lots[division]], rules)
        for division in sorted(lots)
    }


def _table(lots: dict[int, int], results: Sequence[Result], rules: Rules) -> list[Line]:
    scores = [(r.home, r.away, r.home_goals, r.away_goals) for r in results]
    table = tallies(lots, scores)
    fair_play: Counter[int] = Counter()
    for result in results:
        fair_play.update({result.home: result.home_fair_play, result.away: result.away_fair_play})
    criteria: dict[str, Criterion] = {
        "goal_difference": lambda teams: {team: table[team].scored - table[team].conceded for team in teams},
        "goals_scored": lambda teams: {team: table[team].scored for team in teams},
        "head_to_head": lambda teams: {team: points(own, rules) for team, own in tallies(teams, scores).items()},
        "fair_play": lambda teams: {team: -fair_play[team] for team in teams},
    }
    order = rank(
        list(lots),
        [
            ("", lambda teams: {team: points(table[team], rules) for team in teams}),
            *((TIE_BREAKS[word], criteria[word]) for word in words_of(rules.tie_breaks)),
            (N_("Lot"), lambda teams: {team: -lots[team] for team in teams}),
        ],
    )
    return [Line(team, table[team], points(table[team], rules), reason if results else "") for team, reason in order]
