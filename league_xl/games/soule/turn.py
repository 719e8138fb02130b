"""One turn: the 22 actions, in alternating order."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from league_xl.games.soule.model import BACK, FORWARD, WAIT, Match, step_of
from league_xl.games.soule.rules import Rules


class Deed(Enum):
    KNOCKED_OUT = auto()
    WAITS = auto()
    AT_THE_EDGE = auto()
    RETREATS = auto()
    ADVANCES = auto()
    PUSHES = auto()
    MISSES = auto()
    STRIKES = auto()


class Action(NamedTuple):
    side: int
    shirt: int
    order: str
    deed: Deed


def actions(match: Match, orders: Sequence[Sequence[str]], rules: Rules) -> Iterator[Action]:
    """Carries out each in turn, and stops at a goal (soule-2, soule-5). `orders` go by side, and have no helper."""
    first = match.fixture.starting_side(match.turn)
    for shirt in range(1, len(orders[first]) + 1):
        for side in (first, 1 - first):
            order = orders[side][shirt - 1]
            yield Action(side, shirt, order, _act(match, side, shirt, order, rules))
            if abs(match.ball) == rules.goal_column:
                return


def _act(match: Match, side: int, shirt: int, order: str, rules: Rules) -> Deed:
    player = match.sides[side][shirt - 1]
    if not player.standing:
        return Deed.KNOCKED_OUT
    if order == WAIT:
        return Deed.WAITS
    if order in (FORWARD, BACK):
        step = step_of(order, side)
        if abs(player.column + step) > rules.goal_column:
            return Deed.AT_THE_EDGE
        player.column += step
        if order == BACK:
            return Deed.RETREATS
        if player.column != match.ball:
            return Deed.ADVANCES
        match.ball += step
        return Deed.PUSHES
    target = match.sides[1 - side][int(order) - 1]
    if target.column != player.column:
        return Deed.MISSES
    target.pp = max(target.pp - rules.blow, -rules.pp_below_zero)
    target.struck = True
    return Deed.STRIKES
