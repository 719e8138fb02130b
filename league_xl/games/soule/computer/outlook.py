"""What the computer expects of a position. It follows the ball as `turn.py` does, but faster, and leaves out blows."""

from functools import lru_cache
from typing import NamedTuple

from league_xl.games.soule.model import Match, heading

ADVANCE, STAY, RETREAT = STEPS = (1, 0, -1)
Steps = tuple[int, ...]
"""A row, as one of those for each shirt."""
Columns = tuple[int, ...]
OUT = 99
"""The column of a player who cannot push."""

# What things are worth. Only their proportions matter.
_GOAL = 400
_BALL, _BALL_AFTER_A_RUSH = 20, 25
"""For each column. In a rush, all 22 advance."""
_THREAT_IN_ONE, _THREAT_IN_TWO = 110, 75
"""The cost of a goal that one rush would concede, or two. A threat of its own earns nothing, so it defends first."""
_PLAYER = {3: 2, 2: 2, 1: 15, 0: 4, -1: -3}
"""By how far he is behind the ball. From 1 he can push, from 2 parry, and from 0 follow up a push."""
_PLAYER_FAR_BEHIND, _PLAYER_FAR_AHEAD = -3, -8
_LAST_WORD = {2: 8, 1: 6, 0: 2}
"""More for the highest shirt in each of those columns, and the more the higher it is."""


class Position(NamedTuple):
    ball: int
    ours: Columns
    theirs: Columns
    we_start: bool
    goal: int

    def from_their_side(self) -> "Position":
        return Position(-self.ball, self.theirs, self.ours, not self.we_start, self.goal)

    def after(self, our_steps: Steps, their_steps: Steps) -> "Position":
        ball, ours, theirs, we_start, goal = self
        our_pushers, ours = _moved(ours, our_steps, goal)
        their_pushers, theirs = _moved(theirs, their_steps, goal)
        return Position(_pushed(ball, our_pushers, their_pushers, we_start, goal), ours, theirs, not we_start, goal)


def position_for(match: Match, side: int, goal: int) -> Position:
    ours, theirs = (
        tuple(player.column * heading(each) if player.standing else OUT for player in match.sides[each])
        for each in (side, 1 - side)
    )
    return Position(match.ball * heading(side), ours, theirs, match.fixture.starting_side(match.turn) == side, goal)


def worth(position: Position, care: int) -> int:
    """With a `care` of 0 only the ball counts. The higher it is, the more it matters where the players stand."""
    ball, ours, theirs, we_start, goal = position
    if abs(ball) == goal:
        return _GOAL if ball > 0 else -_GOAL
    rushed = _pushed(ball, ours, theirs, we_start, goal)
    total = _BALL * ball + _BALL_AFTER_A_RUSH * rushed
    if rushed == -goal:
        total -= _THREAT_IN_ONE
    elif rushed < goal and _pushed(rushed, ours, theirs, not we_start, goal, reach=2) == -goal:
        total -= _THREAT_IN_TWO
    if care:
        total += care * (_placing(ours, ball) - _placing(theirs, -ball))
    return total


@lru_cache(maxsize=1024)
def _moved(columns: Columns, steps: Steps, goal: int) -> tuple[Columns, Columns]:
    """The columns that those who advance start from, and those in which everyone ends."""
    moves = list(zip(columns, steps, strict=True))
    pushers = [column if step == ADVANCE else OUT for column, step in moves]
    after = [column + step if -goal <= column + step <= goal else column for column, step in moves]
    return tuple(pushers), tuple(after)


def _pushed(ball: int, ours: Columns, theirs: Columns, we_start: bool, goal: int, reach: int = 1) -> int:
    """Where the ball ends, if each in turn pushes it when he is `reach` columns behind it."""
    if not we_start:
        return -_pushed(-ball, theirs, ours, True, goal, reach)
    for our_column, their_column in zip(ours, theirs, strict=True):
        if our_column + reach == ball:
            ball += 1
            if ball == goal:
                break
        if their_column + reach == -ball:
            ball -= 1
            if ball == -goal:
                break
    return ball


@lru_cache(maxsize=1024)
def _placing(columns: Columns, ball: int) -> int:
    total, highest_shirts = 0, {}
    for shirt, column in enumerate(columns, 1):
        if column != OUT:
            total += _PLAYER.get(ball - column, _PLAYER_FAR_BEHIND if column < ball else _PLAYER_FAR_AHEAD)
            highest_shirts[ball - column] = shirt
    for behind, bonus in _LAST_WORD.items():
        if behind in highest_shirts:
            total += bonus * (highest_shirts[behind] + 5) // 8
    return total
