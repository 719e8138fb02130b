"""How the computer finds a row: it guesses at the other side's, and improves an idea of its own shirt by shirt."""

from collections.abc import Sequence
from typing import NamedTuple

from league_xl.core.dice import Dice
from league_xl.games.soule.computer.outlook import ADVANCE, OUT, RETREAT, STAY, STEPS, Position, Steps, worth

_GUARD = 2
_STYLES = (
    (ADVANCE, ADVANCE, ADVANCE, ADVANCE),
    (ADVANCE, ADVANCE, _GUARD, _GUARD),
    (ADVANCE, ADVANCE, ADVANCE, STAY),
    (_GUARD, _GUARD, ADVANCE, STAY),
    (ADVANCE, ADVANCE, ADVANCE, RETREAT),
    (_GUARD, STAY, ADVANCE, RETREAT),
)
"""An idea has one of these, and draws each shirt's step from it."""
PATIENT = 2
"""The care that it takes over turns that it cannot see, and that it expects of the other side."""


class Guess(NamedTuple):
    position: Position
    their_steps: Steps


def rush(position: Position) -> Steps:
    return (ADVANCE,) * len(position.ours)


def idea(position: Position, dice: Dice) -> Steps:
    style = dice.pick(_STYLES, "style")
    # One roll has a digit for each shirt.
    digits = dice.roll(len(style) ** len(position.ours), "steps")
    steps = []
    for column in position.ours:
        digits, digit = divmod(digits, len(style))
        step = style[digit]
        if step == _GUARD:
            step = max(RETREAT, min(ADVANCE, position.ball - 1 - column))
        steps.append(step)
    return tuple(steps)


def guesses_at(positions: Sequence[Position], dice: Dice) -> list[Guess]:
    """One for each. In every four there are a rush, a mere idea, and two rows that have been thought about."""
    guesses = []
    for n, position in enumerate(positions):
        theirs = position.from_their_side()
        steps = idea(theirs, dice.at("theirs", n)) if n % 4 else rush(theirs)
        if n % 4 > 1:
            expected = [Guess(theirs, idea(position, dice.at("ours", k))) for k in range(2)]
            steps = improved(steps, expected, PATIENT, dice.at("order", n))
        guesses.append(Guess(position, steps))
    return guesses


def best_steps(guesses: Sequence[Guess], care: int, passes: int, dice: Dice) -> Steps:
    position = guesses[0].position
    steps = idea(position, dice.at("idea"))
    for n in range(passes):
        steps = improved(steps, guesses, care, dice.at("pass", n))
    # An attack line needs several shirts at once, and so may its parry. Changing one at a time would miss them.
    everyone = rush(position)

    def at_worst(row: Steps) -> int:
        return position.after(row, everyone).ball

    if at_worst(steps) < at_worst(everyone) == position.goal:
        return everyone
    if at_worst(everyone) > at_worst(steps) == -position.goal:
        parry = improved(everyone, guesses, care, dice.at("parry"))
        return parry if at_worst(parry) > -position.goal else everyone
    return steps


def _total(steps: Steps, guesses: Sequence[Guess], care: int) -> int:
    return sum([worth(position.after(steps, their_steps), care) for position, their_steps in guesses])


def improved(steps: Steps, guesses: Sequence[Guess], care: int, dice: Dice) -> Steps:
    """Each shirt, in an order that the dice give, takes the step that does best against all the guesses."""
    best = _total(steps, guesses, care)
    standing = [n for n, column in enumerate(guesses[0].position.ours) if column != OUT]
    for n in dice.shuffled(standing):
        for step in [other for other in STEPS if other != steps[n]]:
            trial = (*steps[:n], step, *steps[n + 1 :])
            if (total := _total(trial, guesses, care)) > best:
                steps, best = trial, total
    return steps


def outcomes(steps: Steps, guesses: Sequence[Guess], count: int, dice: Dice) -> list[Position]:
    """Where those steps may lead, short of a goal: against each guess, against `count` ideas, and against no move."""
    more = [guesses[n % len(guesses)].position for n in range(count)]
    replies = [
        *guesses,
        *(Guess(position, idea(position.from_their_side(), dice.at(n))) for n, position in enumerate(more)),
        Guess(guesses[0].position, (STAY,) * len(steps)),
    ]
    after = [position.after(steps, their_steps) for position, their_steps in replies]
    return [position for position in after if abs(position.ball) < position.goal]
