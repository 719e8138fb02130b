"""The computer captain. It tries a few plans against a few guesses at the opponent's, and keeps the best."""

from collections import Counter
from dataclasses import replace

from league_xl.core.dice import Dice
from league_xl.core.frozen import changed
from league_xl.core.orders.tables import Sheet
from league_xl.core.turn_based.model import Task
from league_xl.games.soule.model import AUTO, BACK, FORWARD, GUARD, HIT, RED, WAIT, Match, Orders, Place, Plan, heading
from league_xl.games.soule.plans import chosen, spelt_out
from league_xl.games.soule.sheet.squad import topped_up
from league_xl.games.soule.sheet.whole_sheet import as_sheet, default_orders
from league_xl.games.soule.turn import actions
from league_xl.games.soule.view import View

_TRIES, _GUESSES = 12, 4
_RESERVES = 3
_STYLES = (
    (AUTO,),
    (AUTO, AUTO, GUARD, WAIT),
    (GUARD, WAIT, BACK, AUTO),
    (AUTO, HIT, HIT, BACK, GUARD),
    (FORWARD, WAIT, BACK, BACK),
)
"""The orders that a try draws each shirt's from."""
_WORTH_BEHIND_THE_BALL = (5, 4, 2)
"""What a player is worth one, two and three columns behind the ball, where he can push or parry."""


def captain(view: View, dice: Dice, trades: bool) -> Sheet:
    """Without `trades` it stands in for a captain, whose set-up it keeps: the next match would inherit a new one."""
    rules, task = view.rules, view.assignment.task
    orders = default_orders(view)
    if task is Task.SQUAD and not view.squad:
        orders = Orders(players=topped_up(view, [], min(rules.squad_size, rules.team_size + _RESERVES)))
    elif task is Task.KICK_OFF:
        if trades:
            orders = replace(orders, setup=_drawn_setup(view, orders.setup, dice))
        if rules.in_one_round:
            orders = replace(orders, plans=(Plan(1, None, (AUTO,) * rules.team_size),))
    elif view.live and not chosen(view.plans, view.turn, view.ball):
        orders = Orders(plans=(*view.plans, Plan(view.turn, None, _best_orders(view, view.live, dice))))
    return as_sheet(view, orders)


def _drawn_setup(view: View, usual: tuple[Place, ...], dice: Dice) -> tuple[Place, ...]:
    columns = (1, 1, 2, 2, view.rules.goal_column)
    return tuple((name, dice.pick(columns, "column", n)) for n, (name, _column) in enumerate(usual))


def _best_orders(view: View, match: Match, dice: Dice) -> tuple[str, ...]:
    side = view.assignment.side
    guesses = _ideas(match, 1 - side, _GUESSES, dice)
    tries = _ideas(match, side, _TRIES, dice)
    return tuple(max(tries, key=lambda ours: sum(_worth(view, match, ours, theirs) for theirs in guesses)))


def _ideas(match: Match, side: int, count: int, dice: Dice) -> list[list[str]]:
    ideas = []
    for n in range(count):
        style = _STYLES[n % len(_STYLES)]
        orders = [dice.pick(style, side, n, shirt) for shirt in range(len(match.sides[side]))]
        ideas.append(spelt_out(match, side, orders))
    return ideas


def _worth(view: View, match: Match, ours: list[str], theirs: list[str]) -> int:
    """Of the position after one turn with these orders."""
    side = view.assignment.side
    trial = changed(match, sides=[[changed(player) for player in players] for players in match.sides])
    list(actions(trial, (ours, theirs) if side == RED else (theirs, ours), view.rules))
    lead = trial.ball * heading(side)
    if abs(lead) == view.rules.goal_column:
        return 1000 * lead
    return 20 * lead + _strength(trial, side) - _strength(trial, 1 - side)


def _strength(match: Match, side: int) -> int:
    standing = [player for player in match.sides[side] if player.standing]
    behind = Counter((match.ball - player.column) * heading(side) for player in standing)
    health = sum(player.pp + 2 for player in standing)
    placing = sum(worth * min(3, behind[columns]) for columns, worth in enumerate(_WORTH_BEHIND_THE_BALL, 1))
    return health + placing
