"""The computer captain's sheet: a squad, a set-up, and a row for each turn of the round."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from league_xl.core.dice import Dice
from league_xl.core.orders.tables import Sheet
from league_xl.core.turn_based.model import Task
from league_xl.games.soule.computer.blows import as_row, with_best_blows
from league_xl.games.soule.computer.outlook import Position, position_for
from league_xl.games.soule.computer.rows import PATIENT, Guess, best_steps, guesses_at, improved, outcomes, rush
from league_xl.games.soule.model import AUTO, Orders, Plan
from league_xl.games.soule.plans import chosen, has_row_for
from league_xl.games.soule.sheet.squad import topped_up
from league_xl.games.soule.sheet.whole_sheet import as_sheet, default_orders
from league_xl.games.soule.view import View


class _Effort(NamedTuple):
    guesses: int
    """At the other side's next row."""
    passes: int
    """Over its own next row."""
    positions: tuple[int, ...]
    """For each later turn that it thinks about: how many it looks at, for each column of the ball."""


_FULL, _LIGHT = _Effort(12, 2, (18, 2, 1)), _Effort(2, 1, ())
_RESERVES = 3
_IDEAS = 30
"""More rows of theirs, to see where its own may lead."""
_FORWARD, _MIXED, _DEEP = (7, 2, 1), (3, 5, 2), (0, 2, 8)
"""Set-ups: the odds of columns 1, 2 and 3 for each shirt."""
_IF_IT_STARTS, _IF_THEY_START = (_FORWARD, _FORWARD, _MIXED, _DEEP), (_MIXED, _MIXED, _DEEP, _DEEP, _DEEP)
"""The side that starts turn 1 is the better placed to score on turn 3, and the other on turn 4."""
_KEEPER = (1, 3, 16)
"""Shirt 1's odds in any set-up. Only he acts early enough to parry an attack by their first shirts."""


def captain(view: View, dice: Dice, trades: bool) -> Sheet:
    """Without `trades` it stands in for a captain. It keeps his rows, and his set-up, which the next match inherits."""
    return as_sheet(view, _orders(view, dice, _FULL, stands_in=not trades))


def earnest_orders(view: View, dice: Dice) -> Orders:
    return _orders(view, dice, _FULL, stands_in=False)


def light_orders(view: View, dice: Dice) -> Orders:
    """It thinks only about the next turn, and less."""
    return _orders(view, dice, _LIGHT, stands_in=False)


def _orders(view: View, dice: Dice, effort: _Effort, *, stands_in: bool) -> Orders:
    rules, task = view.rules, view.assignment.task
    orders = default_orders(view)
    if task is Task.SQUAD and not view.squad:
        return Orders(players=topped_up(view, [], min(rules.squad_size, rules.team_size + _RESERVES)))
    if task is Task.KICK_OFF and not stands_in:
        names = [name for name, _column in orders.setup]
        columns = _drawn_columns(view, view.assignment.side, dice.at("set-up"))
        orders = replace(orders, setup=tuple(zip(names, columns, strict=True)))
    kept = view.plans if stands_in else ()
    if task not in (Task.KICK_OFF, Task.PLAY) or not view.plays_now or chosen(kept, view.turn, view.ball):
        return orders
    plans = _plans(view, _positions(view, orders, effort.guesses, dice), effort, dice)
    added = [plan for plan in plans if plan.turn == view.turn or not has_row_for(kept, plan.turn or view.turn)]
    return replace(orders, plans=(*kept, *added))


def _drawn_columns(view: View, side: int, dice: Dice) -> list[int]:
    rules = view.rules
    kinds = _IF_IT_STARTS if view.assignment.todays_fixture.first == side else _IF_THEY_START
    odds = [_KEEPER, *[dice.pick(kinds, "kind")] * (rules.team_size - 1)]
    return [min(dice.weighted((1, 2, 3), weights, n), rules.goal_column) for n, weights in enumerate(odds)]


def _positions(view: View, orders: Orders, count: int, dice: Dice) -> list[Position]:
    """If one sheet plays the whole match, the other side's set-up is a guess too."""
    side, goal = view.assignment.side, view.rules.goal_column
    if view.live:
        return [position_for(view.live, side, goal)] * count
    ours = tuple(-column for _name, column in orders.setup)
    we_start = view.assignment.todays_fixture.first == side
    set_ups = [_drawn_columns(view, 1 - side, dice.at("their set-up", n)) for n in range(count)]
    return [Position(0, ours, tuple(-column for column in theirs), we_start, goal) for theirs in set_ups]


def _plans(view: View, positions: Sequence[Position], effort: _Effort, dice: Dice) -> Iterator[Plan]:
    turn, *later = view.turns
    guesses = guesses_at(positions, dice.at("guesses"))
    # On turn 1, the many rows that are as good for the ball are left to the dice. That keeps it hard to read.
    care = 0 if turn == 1 else 1
    steps = best_steps(guesses, care, effort.passes, dice)
    row = as_row(steps)
    if view.live:
        row = with_best_blows(row, view.live, view.assignment.side, [theirs for _at, theirs in guesses], view.rules)
    yield Plan(turn, None, row)

    if later and effort.positions:
        expected = outcomes(steps, guesses, _IDEAS, dice.at("outcomes"))
        yield from _later_plans(expected, later, effort.positions, dice)
    autopilot = (AUTO,) * view.rules.team_size
    if view.rules.in_one_round:
        yield Plan(None, None, autopilot)
    else:
        yield from (Plan(each, None, autopilot) for each in later)


def _later_plans(expected: list[Position], turns: Sequence[int], counts: Sequence[int], dice: Dice) -> Iterator[Plan]:
    """A row for each column in which it expects the ball. It cannot see those turns, so it prepares for a rush."""
    for turn, count in zip(turns, counts, strict=False):
        following = []
        for ball in sorted({position.ball for position in expected}):
            guesses = [Guess(position, rush(position)) for position in expected if position.ball == ball][:count]
            steps = improved(rush(guesses[0].position), guesses, PATIENT, dice.at("later", turn, ball))
            yield Plan(turn, (ball, ball), as_row(steps))
            following += outcomes(steps, guesses[:1], 2, dice.at("outcomes", turn, ball))
        expected = following
