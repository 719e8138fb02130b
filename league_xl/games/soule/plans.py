"""Which row of a plan a turn plays, and what its helpers become."""

from collections.abc import Sequence

from league_xl.games.soule.model import AUTO, BACK, FORWARD, GUARD, HIT, WAIT, Match, Plan, Souleur, heading


def chosen(plans: Sequence[Plan], turn: int, ball: int) -> Plan | None:
    """The first that fits for this turn, or else for every turn. `ball` is from the captain's own view."""
    fitting = [plan for plan in plans if plan.ball is None or plan.ball[0] <= ball <= plan.ball[1]]
    return next((plan for wanted in (turn, None) for plan in fitting if plan.turn == wanted), None)


def still_to_come(plans: Sequence[Plan], next_turn: int) -> tuple[Plan, ...]:
    return tuple(plan for plan in plans if plan.turn is None or plan.turn >= next_turn)


def spelt_out(match: Match, side: int, orders: Sequence[str]) -> list[str]:
    """Helpers see only the position at the start of the turn, as a captain does (soule-29)."""
    way, spelt = heading(side), []
    expected = start = match.ball * way
    for player, order in zip(match.sides[side], orders, strict=True):
        column, blow = player.column * way, _blow(player, match.sides[1 - side])
        if order in (HIT, GUARD, AUTO) and not player.standing:
            plain = WAIT
        elif order == HIT:
            plain = blow or WAIT
        elif order == GUARD:
            plain = FORWARD if column < start - 1 else BACK if column > start - 1 else WAIT
        elif order == AUTO:
            plain = FORWARD if column == expected - 1 else blow or (BACK if column >= expected else FORWARD)
        else:
            plain = order
        expected += plain == FORWARD and player.standing and column == expected - 1
        spelt.append(plain)
    return spelt


def _blow(player: Souleur, opponents: Sequence[Souleur]) -> str | None:
    near = [(own.pp, shirt) for shirt, own in enumerate(opponents, 1) if own.standing and own.column == player.column]
    return str(min(near)[1]) if near else None
