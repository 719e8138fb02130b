"""The cup: a bracket drawn at the start of the season, and who hosts each tie."""

from collections.abc import Sequence
from dataclasses import replace

from league_xl.core.dice import Dice
from league_xl.core.i18n import msg
from league_xl.games.football.model import Day, Fixture, Phase, State, Tie
from league_xl.games.football.rules import Rules
from league_xl.games.football.season.table import overall_ranks

WINNER = msg("Cup winner")
_LOW_TIER = 3


def still_in(state: State) -> set[int]:
    losers = {team for tie in state.ties if tie.winner for team in (tie.first, tie.second) if team != tie.winner}
    return {team for tie in state.ties for team in (tie.first, tie.second) if team and team not in losers}


def with_stage(state: State, stage: int, pairs: Sequence[tuple[int, int | None]], rules: Rules, dice: Dice) -> State:
    """Adds a round's ties and fixtures. The final is one match on neutral ground (football-153)."""
    days = [day for day in state.days if day.phase is Phase.CUP and day.number == stage]
    neutral = days[0].number == days[0].of or (len(days) == 1 and rules.cup_hosting == "neutral")
    ranks = overall_ranks(state, rules) if rules.cup_hosting == "rank" else {}
    ties, fixtures = [], []
    for one, other in pairs:
        if other is None:
            ties.append(Tie(stage, one, None, winner=one))
            continue
        first, second = dice.shuffled((one, other), "drawn first", stage)
        if len(days) == 1 and not neutral and _second_hosts(state, days[0], first, second, ranks, rules):
            first, second = second, first
        ties.append(Tie(stage, first, second))
        venues = ((first, second), (second, first))
        fixtures += [Fixture(day.round, *venue, Phase.CUP, neutral) for day, venue in zip(days, venues, strict=False)]
    in_order = sorted((*state.fixtures, *fixtures), key=lambda fixture: fixture.round)
    return replace(state, ties=(*state.ties, *ties), fixtures=tuple(in_order))


def _second_hosts(state: State, day: Day, first: int, second: int, ranks: dict[int, int], rules: Rules) -> bool:
    """football-146, football-151, football-152."""
    if rules.cup_hosting == "rank":
        return ranks[second] > ranks[first]
    theirs, ours = state.clubs[first].division.tier, state.clubs[second].division.tier
    return rules.cup_hosting == "underdog" and ours >= _LOW_TIER and theirs < (_LOW_TIER if day.half == 1 else 2)


def after_leg(tie: Tie, home: int, score: tuple[int, int], *, last: bool) -> Tie:
    """Goals decide, then away goals (football-148). A tie that is still level has no winner yet."""
    earlier = tie.goals or (0, 0)
    now = score if home == tie.first else score[::-1]
    goals = (earlier[0] + now[0], earlier[1] + now[1])
    away = (now[0], earlier[1]) if tie.goals else (0, 0)
    first, second = zip(goals, away, strict=True)
    winner = None if not last or first == second else tie.first if first > second else tie.second
    return replace(tie, goals=goals, winner=winner)
