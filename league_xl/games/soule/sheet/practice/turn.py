"""One turn, action by action. The formulas follow `games/soule/turn.py`, and must change with it."""

from collections.abc import Sequence
from typing import NamedTuple

from league_xl.core.layout.formula import ABS, AND, COUNTIF, IF, INDEX, MAX, MIN, Formula, first_of, joined
from league_xl.core.orders.form import Form
from league_xl.core.turn_based.model import SIDES
from league_xl.games.soule.model import heading, tag
from league_xl.games.soule.rules import Rules
from league_xl.games.soule.sheet.practice.position import BACK, FORWARD, WAIT, ByShirt, Position, Side


class PlayedTurn(NamedTuple):
    after: Position
    pushers: Formula
    """As text, in the order of play."""


def play_turn(
    form: Form, rules: Rules, before: Position, orders: Sequence[Sequence[Formula]], first: int, is_played: Formula
) -> PlayedTurn:
    """`orders` go by side, and have no helper. Unless the turn `is_played`, everyone waits."""
    columns = [ByShirt(form) for _side in SIDES]
    # What each player really does: his order, or WAIT if it comes to nothing.
    deeds = [ByShirt(form) for _side in SIDES]
    ball, pushers = before.ball, []
    for shirt in range(1, rules.team_size + 1):
        for side in (first, 1 - first):
            order, column = orders[side][shirt - 1], before.sides[side].columns.cells[shirt - 1]
            pp = _pp_left(rules, before.sides[side], shirt, deeds[1 - side])
            acts = AND(is_played, order > 0, pp > 0, ABS(ball) < rules.goal_column)
            lands = _column_now(order, before.sides[1 - side].columns, columns[1 - side]).eq(column)
            deed = deeds[side].add(
                IF(acts, first_of((order > FORWARD - 1, order), (lands, order), otherwise=WAIT), WAIT)
            )

            advances, way = deed.eq(FORWARD), heading(side)
            step = first_of((advances, way), (deed.eq(BACK), -way), otherwise=0)
            column = columns[side].add(MAX(-rules.goal_column, MIN(rules.goal_column, column + step)))
            pushes = AND(advances, column.eq(ball))
            pushers.append(IF(pushes, f", {tag(side, shirt)}", ""))
            ball = form.work(ball + IF(pushes, way, 0))

    sides = [Side(columns[side], ByShirt(form)) for side in SIDES]
    for side in SIDES:
        for shirt in range(1, rules.team_size + 1):
            sides[side].pp.add(_pp_left(rules, before.sides[side], shirt, deeds[1 - side]))
    text = joined(*pushers)
    less_the_first_comma = Formula(f"MID({text.text},3,999)", text.value[2:])
    return PlayedTurn(Position(sides, ball), form.work(less_the_first_comma))


def _pp_left(rules: Rules, side: Side, shirt: int, their_deeds: ByShirt) -> Formula:
    """After the blows that have landed so far."""
    pp = side.pp.cells[shirt - 1]
    return pp - COUNTIF(their_deeds.range, shirt) * rules.blow if their_deeds.cells else pp


def _column_now(shirt: Formula, before: ByShirt, moved: ByShirt) -> Formula:
    """`moved` has those who have acted so far."""
    if not moved.cells:
        return INDEX(before.range, shirt)
    return IF(shirt > len(moved.cells), INDEX(before.range, shirt), INDEX(moved.range, shirt))
