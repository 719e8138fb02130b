"""A penalty shoot-out, from the coaches' lists of kicks and dives."""

from collections.abc import Sequence
from dataclasses import dataclass

from league_xl.core.dice import Dice
from league_xl.games.football.rules import Rules

# The orders' letters are French: gauche, droite, même côté. O is for the opposite side.
LEFT, RIGHT, SAME = "GDM"
_LONGEST = 100
"""Settings can make every kick certain. After this many each, a coin decides."""


@dataclass(frozen=True)
class Taker:
    """A team in a shoot-out."""

    team: int
    keeper: int
    """His level."""
    kicks: str
    dives: str


def letter(orders: str, turn: int, dice: Dice) -> str:
    """A list repeats (football-162), and a missing one is left to chance (football-156)."""
    return orders[turn % len(orders)] if orders else dice.pick((LEFT, RIGHT), turn)


def dive_side(order: str, previous_kick: str | None, dice: Dice) -> str:
    """M and O follow the last kick faced, and are random before the first (football-159)."""
    if order in (LEFT, RIGHT):
        return order
    if previous_kick is None:
        return dice.pick((LEFT, RIGHT), "first")
    if order == SAME:
        return previous_kick
    return LEFT if previous_kick == RIGHT else RIGHT


def save_chance(level: int, right_way: bool, rules: Rules) -> int:
    """In percent (football-157)."""
    return rules.right_dive(level) if right_way else rules.wrong_dive(level)


def shootout(takers: Sequence[Taker], rules: Rules, dice: Dice) -> tuple[tuple[int, bool], ...]:
    """Five kicks each, stopping once one side cannot be caught; then one each (football-154, football-155)."""
    order = takers if dice.roll(2, "toss") == 1 else takers[::-1]
    kicks: list[tuple[int, bool]] = []
    goals = [0, 0]
    taken = [0, 0]
    previous: list[str | None] = [None, None]
    for turn in range(_LONGEST):
        for n, (kicker, keeper) in enumerate((order, order[::-1])):
            side = letter(kicker.kicks, turn, dice.at("kick", kicker.team))
            hunch = dice.at("dive", keeper.team)
            dive = dive_side(letter(keeper.dives, turn, hunch), previous[n], hunch)
            scored = dice.roll(100, "penalty", kicker.team, turn) > save_chance(keeper.keeper, dive == side, rules)
            kicks.append((kicker.team, scored))
            previous[n] = side
            taken[n] += 1
            if scored:
                goals[n] += 1
            length = max(rules.shootout_kicks, turn + 1)
            most_possible = [goals[team] + length - taken[team] for team in (0, 1)]
            if goals[0] > most_possible[1] or goals[1] > most_possible[0]:
                return tuple(kicks)
    winner = dice.pick(order, "coin")
    return (*kicks, *((taker.team, taker is winner) for taker in order))
