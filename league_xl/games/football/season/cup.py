"""What is football's own in the cup: who hosts each tie, and ties of two legs."""

from collections.abc import Sequence
from dataclasses import replace

from league_xl.core.competition.cup import Pair, Tie
from league_xl.core.dice import Dice
from league_xl.core.i18n import msg
from league_xl.games.football.model import Day, Fixture, Phase, State
from league_xl.games.football.rules import Rules
from league_xl.games.football.season.table import overall_ranks

WINNER = msg("Cup winner")
_UNDERDOG_TIER = 3
"""A club of this division or below may be given the home match."""


def still_in(state: State) -> set[int]:
    losers = {team for tie in state.ties if tie.winner for team in (tie.first, tie.second) if team != tie.winner}
    return {team for tie in state.ties for team in (tie.first, tie.second) if team and team not in losers}


def with_stage(state: State, stage: int, pairs: Sequence[Pair], rules: Rules, dice: Dice) -> State:
    """Adds a round's ties and fixtures. The final is one match on neutral ground (football-153)."""
    days = [day for day in state.days if day.phase is Phase.CUP and day.number == stage]
    neutral = is_on_neutral_ground(days[0], rules)
    ranks = overall_ranks(state, rules) if rules.cup_hosting == "rank" else {}
    ties = []
    fixtures = []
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


def is_on_neutral_ground(day: Day, rules: Rules) -> bool:
    return day.number == day.of or (day.leg == 0 and rules.cup_hosting == "neutral")


def _second_hosts(state: State, day: Day, first: int, second: int, ranks: dict[int, int], rules: Rules) -> bool:
    """football-146, football-151, football-152."""
    if rules.cup_hosting == "rank":
        return ranks[second] > ranks[first]
    if rules.cup_hosting == "underdog":
        lowest_favourite = _UNDERDOG_TIER - 1 if day.half == 1 else 1
        is_underdog = state.clubs[second].division.tier >= _UNDERDOG_TIER
        return is_underdog and state.clubs[first].division.tier <= lowest_favourite
    return False


def after_leg(tie: Tie, home: int, score: tuple[int, int], *, last: bool) -> Tie:
    """Goals decide, then away goals (football-148). A tie that is still level has no winner yet."""
    first_goals, second_goals = score if home == tie.first else score[::-1]
    away_goals_lead = 0
    if tie.goals:
        # This is the return leg, at the second club's ground.
        away_goals_lead = first_goals - tie.goals[1]
        first_goals += tie.goals[0]
        second_goals += tie.goals[1]
    lead = first_goals - second_goals or away_goals_lead
    winner = None
    if last and lead:
        winner = tie.first if lead > 0 else tie.second
    return replace(tie, goals=(first_goals, second_goals), winner=winner)


def after_shootout(tie: Tie, home: int, penalties: tuple[int, int]) -> Tie:
    first, second = penalties if home == tie.first else penalties[::-1]
    return replace(tie, penalties=(first, second), winner=tie.first if first > second else tie.second)


def tie_of(ties: Sequence[Tie], stage: int, team: int) -> Tie:
    return next(tie for tie in ties if tie.stage == stage and team in (tie.first, tie.second))
