"""The cup of a league that moves in: the ties that it has played, and those that are to come."""

from collections.abc import Sequence
from dataclasses import replace

from league_xl.core.competition.cup import Pair, Tie, next_pairs, stages
from league_xl.core.competition.moving_in.fixtures_tab import CupStage, ListedMatch
from league_xl.core.dice import Dice
from league_xl.games.football.model import Day, Fixture, Phase, State
from league_xl.games.football.moving_in.results import result_of
from league_xl.games.football.rules import Rules
from league_xl.games.football.season import cup
from league_xl.games.football.season.calendar import CupDay


def behind_and_ahead(days: Sequence[CupDay], listed: Sequence[CupStage]) -> tuple[list[CupDay], list[CupDay]]:
    """The cup days that have results, and those that have matches left. One that is half played is in both."""
    behind, ahead = [], []
    for day in days:
        have_played = [False]
        if day.stage <= len(listed):
            stage = listed[day.stage - 1]
            ties = [pair for pair in stage.pairs if pair[1] is not None]
            have_played = [_legs_played(stage, pair) >= max(1, day.leg) for pair in ties]
        if any(have_played):
            behind.append(day)
        if not all(have_played):
            ahead.append(day)
    return behind, ahead


def _legs(stage: CupStage, pair: Pair) -> list[ListedMatch]:
    return [match for match in stage.matches if match.home in pair]


def _legs_played(stage: CupStage, pair: Pair) -> int:
    return sum(match.score is not None for match in _legs(stage, pair))


def with_listed_cup(state: State, listed: Sequence[CupStage], rules: Rules, dice: Dice) -> State:
    """The state has its days. If the last listed stage is over, the next one is drawn."""
    for number, stage in enumerate(listed, 1):
        for pair, winner in zip(stage.pairs, stage.winners, strict=True):
            if legs := _legs(stage, pair):
                state = _with_listed_tie(state, legs, winner, rules)
            else:
                state = _with_drawn_ties(state, number, [pair], rules, dice)
    if all(listed[-1].winners) and len(listed) < stages(len(state.clubs)):
        state = _with_drawn_ties(state, len(listed) + 1, next_pairs(state.ties, len(listed)), rules, dice)
    return replace(
        state,
        fixtures=tuple(sorted(state.fixtures, key=lambda fixture: fixture.round)),
        results=tuple(sorted(state.results, key=lambda result: result.round)),
    )


def _with_drawn_ties(state: State, stage: int, pairs: Sequence[Pair], rules: Rules, dice: Dice) -> State:
    """They are played on the stage's days that are still to come. A bye needs no day."""
    if all(other is None for _one, other in pairs):
        byes = [Tie(stage, team, None, winner=team) for team, _nobody in pairs]
        return replace(state, ties=(*state.ties, *byes))
    to_come = tuple(day for day in state.days if day.round >= state.imported_before)
    return replace(cup.with_stage(replace(state, days=to_come), stage, pairs, rules, dice), days=state.days)


def _with_listed_tie(state: State, legs: Sequence[ListedMatch], winner: int | None, rules: Rules) -> State:
    first = legs[0]
    days = [day for day in state.days if day.phase is Phase.CUP and day.number == first.matchday]
    if days[0].leg and len(legs) == 1:
        legs = [first, ListedMatch(first.matchday, first.away, first.home)]
    tie = Tie(first.matchday, first.home, first.away)
    fixtures = []
    results = []
    for leg, match in enumerate(legs, 1):
        day = _day_of(days, leg, state.imported_before, is_played=match.score is not None)
        fixture = Fixture(day.round, match.home, match.away, Phase.CUP, cup.is_on_neutral_ground(day, rules))
        fixtures.append(fixture)
        if match.score:
            results.append(result_of(fixture, match.score, match.row, rules))
            tie = cup.after_leg(tie, match.home, match.score, last=False)
    return replace(
        state,
        ties=(*state.ties, replace(tie, winner=winner)),
        fixtures=(*state.fixtures, *fixtures),
        results=(*state.results, *results),
    )


def _day_of(days: Sequence[Day], leg: int, next_round: int, *, is_played: bool) -> Day:
    return next(day for day in days if day.leg in (0, leg) and (day.round < next_round) == is_played)
