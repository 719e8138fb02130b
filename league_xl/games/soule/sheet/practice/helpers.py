"""What H, G and AUTO become. The formulas follow `plans.spelt_out`, and must change with it."""

from collections.abc import Sequence

from league_xl.core.layout.formula import AND, IF, MAX, MOD, Formula, first_of, in_array, row_numbers
from league_xl.core.orders.form import Form
from league_xl.games.soule.model import heading
from league_xl.games.soule.rules import HEADLONG, Rules
from league_xl.games.soule.sheet.practice.position import BACK, FORWARD, GUARD, HIT, WAIT, Position


def spelt_out(
    form: Form, rules: Rules, position: Position, side: int, orders: Sequence[Formula], first: int
) -> list[Formula]:
    """`first` is the side that starts the turn."""
    way = heading(side)
    players, opponents = position.sides[side], position.sides[1 - side]
    their_columns, their_pp = opponents.columns.range, opponents.pp.range
    # The fewest PP, and then the lowest shirt, give the highest mark. MOD gets the shirt back, or WAIT from no mark.
    weakness = (their_pp > 0) * ((100 - their_pp) * WAIT - row_numbers(rules.team_size))
    behind_the_ball = form.work(position.ball - way)
    pushing_from = behind_the_ball
    spelt = []
    for column, pp, order in zip(players.columns.cells, players.pp.cells, orders, strict=True):
        blow = form.work(in_array(WAIT - MOD(MAX(their_columns.eq(column) * weakness), WAIT)))
        can_push = column.eq(pushing_from)
        if rules.autopilot == HEADLONG:
            if_he_cannot = IF(blow < WAIT, blow, _step_towards(column, pushing_from, way))
        else:
            if_he_cannot = IF((position.ball - column) * way > 0, FORWARD, BACK)
            if side == first:
                falling_back = IF(column.eq(-way * rules.goal_column), blow, BACK)
                if_he_cannot = IF(position.ball * way < 0, if_he_cannot, falling_back)
        plain = first_of(
            (order < HIT, order),
            (order.eq(HIT), blow),
            (order.eq(GUARD), _step_towards(column, behind_the_ball, way)),
            (can_push, FORWARD),
            otherwise=if_he_cannot,
        )
        spelt.append(form.work(plain))
        pushing_from = form.work(pushing_from + IF(AND(spelt[-1].eq(FORWARD), pp > 0, can_push), way, 0))
    return spelt


def _step_towards(column: Formula, wanted: Formula, way: int) -> Formula:
    is_short = column < wanted if way > 0 else column > wanted
    return first_of((column.eq(wanted), WAIT), (is_short, FORWARD), otherwise=BACK)
