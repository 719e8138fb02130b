"""Which row of a plan a turn plays, and what its helpers become."""

from collections.abc import Sequence

from league_xl.games.soule.model import BACK, FORWARD, GUARD, HELPERS, HIT, WAIT, Match, Plan, Souleur, heading
from league_xl.games.soule.rules import HEADLONG, Rules


def chosen(plans: Sequence[Plan], turn: int, ball: int) -> Plan | None:
    """The first that fits for this turn, or else for every turn. `ball` is from the captain's own view."""
    fitting = [plan for plan in plans if plan.ball is None or plan.ball[0] <= ball <= plan.ball[1]]
    return next((plan for wanted in (turn, None) for plan in fitting if plan.turn == wanted), None)


def has_row_for(plans: Sequence[Plan], turn: int) -> bool:
    """Wherever the ball may be by then."""
    return any(plan.turn in (turn, None) for plan in plans)


def still_to_come(plans: Sequence[Plan], next_turn: int) -> tuple[Plan, ...]:
    return tuple(plan for plan in plans if plan.turn is None or plan.turn >= next_turn)


def spelt_out(match: Match, side: int, orders: Sequence[str], rules: Rules) -> list[str]:
    """Helpers see only the position at the start of the turn, as a captain does (soule-29)."""
    # Columns count here towards the opposing goal.
    way = heading(side)
    ball = match.ball * way
    expected_ball = ball
    has_last_word = match.fixture.starting_side(match.turn) != side
    spelt = []
    for player, order in zip(match.sides[side], orders, strict=True):
        column = player.column * way
        if order not in HELPERS:
            plain = order
        elif not player.standing:
            plain = WAIT
        elif order == HIT:
            plain = _blow(player, match.sides[1 - side]) or WAIT
        elif order == GUARD:
            plain = _step_towards(column, ball - 1)
        elif column == expected_ball - 1:
            # From here on the order is AUTO.
            plain = FORWARD
        elif rules.autopilot == HEADLONG:
            plain = _blow(player, match.sides[1 - side]) or _step_towards(column, expected_ball - 1)
        elif has_last_word or ball < 0:
            plain = FORWARD if column < ball else BACK
        elif column > -rules.goal_column:
            plain = BACK
        else:
            plain = _blow(player, match.sides[1 - side]) or WAIT
        if plain == FORWARD and player.standing and column == expected_ball - 1:
            expected_ball += 1
        spelt.append(plain)
    return spelt


def _step_towards(column: int, wanted: int) -> str:
    if column == wanted:
        return WAIT
    return FORWARD if column < wanted else BACK


def _blow(player: Souleur, opponents: Sequence[Souleur]) -> str | None:
    """At the weakest opponent who stands in his column."""
    in_reach = [
        (opponent.pp, shirt)
        for shirt, opponent in enumerate(opponents, 1)
        if opponent.standing and opponent.column == player.column
    ]
    if not in_reach:
        return None
    _pp, shirt = min(in_reach)
    return str(shirt)
