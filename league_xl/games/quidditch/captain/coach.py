"""What the computer sends in each round: in earnest, as a stand-in, or in a simulation."""

from dataclasses import replace

from league_xl.core.dice import Dice
from league_xl.core.orders.tables import Sheet
from league_xl.core.turn_based.model import Task
from league_xl.games.quidditch.captain.next_pass import next_pass
from league_xl.games.quidditch.captain.squad import best_lineup, squad_for_season
from league_xl.games.quidditch.captain.standing_orders import standing_plan
from league_xl.games.quidditch.orders import Orders
from league_xl.games.quidditch.sheet.whole_sheet import as_sheet, default_orders
from league_xl.games.quidditch.view import View


def captain(view: View, dice: Dice, trades: bool) -> Sheet:
    return as_sheet(view, in_earnest(view, dice) if trades else _as_stand_in(view, dice))


def in_earnest(view: View, dice: Dice) -> Orders:
    """It writes its plan again in each round, for the match as it then stands."""
    if view.assignment.task is Task.SQUAD:
        return Orders(players=squad_for_season(view, dice))
    if view.assignment.task is Task.NOTHING:
        return Orders()
    lineup = () if view.live else best_lineup(view.players)
    plan = standing_plan(view, lineup, dice, may_rally=True)
    return Orders(lineup=lineup, plan=replace(plan, orders=(*next_pass(view), *plan.orders)))


def light_captain(view: View, dice: Dice) -> Orders:
    """One plan serves for a whole match."""
    return Orders(plan=view.plan) if view.plan else in_earnest(view, dice)


def _as_stand_in(view: View, dice: Dice) -> Orders:
    """It leaves alone a squad, its line-up, a plan that the team has stored, and the match's one rally."""
    orders = default_orders(view)
    if view.assignment.task is Task.SQUAD and not view.squad:
        return in_earnest(view, dice)
    if view.assignment.task in (Task.KICK_OFF, Task.PLAY) and orders.plan is None:
        return replace(orders, plan=standing_plan(view, orders.lineup, dice, may_rally=False))
    return orders
