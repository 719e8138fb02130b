"""The computer captain. It tries a few plans against a few guesses at the opponent's, and keeps the best."""

from collections import Counter

from league_xl.core.dice import Dice
from league_xl.core.frozen import changed
from league_xl.core.orders.tables import Sheet
from league_xl.core.turn_based.model import Task
from league_xl.games.soule.model import AUTO, BACK, FORWARD, GUARD, HIT, WAIT, Match, Orders, Place, Plan, heading
from league_xl.games.soule.plans import chosen, spelt_out
from league_xl.games.soule.sheet.squad import topped_up
from league_xl.games.soule.sheet.whole_sheet import as_sheet, default_orders
from league_xl.games.soule.turn import actions
from league_xl.games.soule.view import View

_TRIES, _GUESSES, _RESERVES = 12, 4, 3
_STYLES = (
    (AUTO,),
    (AUTO, AUTO, GUARD, WAIT),
    (GUARD, WAIT, BACK, AUTO),
    (AUTO, HIT, HIT, BACK, GUARD),
    (FORWARD, WAIT, BACK, BACK),
)
"""The orders that a try draws each shirt's from."""
_LINES = (5, 4, 2)
"""What a player is worth one, two and three columns behind the ball, where he can push or parry."""


def captain(view: View, dice: Dice, trades: bool) -> Sheet:
    """Without `trades` it stands in for a captain, whose set-up it keeps: the next match would inherit a new one."""
    orders, rules = default_orders(view), view.rules
    if view.assignment.task is Task.SQUAD and not view.squad:
        orders = Orders(players=topped_up(view, [], min(rules.squad_size, rules.team_size + _RESERVES)))
    elif view.assignment.task is Task.KICK_OFF:
        plans = (Plan(1, None, (AUTO,) * rules.team_size),) if rules.in_one_round else ()
        orders = Orders(setup=_drawn_setup(view, orders.setup, dice) if trades else orders.setup, plans=plans)
    elif view.live and not chosen(view.plans, view.turn, view.ball):
        orders = Orders(plans=(*view.plans, Plan(view.turn, None, _best(view, view.live, dice))))
    return as_sheet(view, orders)


def _drawn_setup(view: View, usual: tuple[Place, ...], dice: Dice) -> tuple[Place, ...]:
    columns = (1, 1, 2, 2, view.rules.goal_column)
    return tuple((name, dice.pick(columns, "column", n)) for n, (name, _away) in enumerate(usual))


def _best(view: View, match: Match, dice: Dice) -> tuple[str, ...]:
    side, size = view.assignment.side, view.rules.team_size

    def ideas(who: int, count: int) -> list[list[str]]:
        drawn = ([dice.pick(_STYLES[n % len(_STYLES)], who, n, shirt) for shirt in range(size)] for n in range(count))
        return [spelt_out(match, who, idea) for idea in drawn]

    guesses = ideas(1 - side, _GUESSES)
    return tuple(
        max(ideas(side, _TRIES), key=lambda ours: sum(_worth(view, match, ours, theirs) for theirs in guesses))
    )


def _worth(view: View, match: Match, ours: list[str], theirs: list[str]) -> int:
    side, way = view.assignment.side, heading(view.assignment.side)
    trial = changed(match, sides=[[changed(player) for player in own] for own in match.sides])
    list(actions(trial, (theirs, ours) if side else (ours, theirs), view.rules))
    if abs(trial.ball) == view.rules.goal_column:
        return 1000 * trial.ball * way
    return 20 * trial.ball * way + _strength(trial, side) - _strength(trial, 1 - side)


def _strength(match: Match, side: int) -> int:
    standing = [player for player in match.sides[side] if player.standing]
    behind = Counter((match.ball - player.column) * heading(side) for player in standing)
    return sum(player.pp + 2 for player in standing) + sum(
        worth * min(3, behind[n]) for n, worth in enumerate(_LINES, 1)
    )
