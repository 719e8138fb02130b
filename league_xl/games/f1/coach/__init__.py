"""The computer team manager."""

from league_xl.core.dice import Dice
from league_xl.core.orders.tables import Sheet
from league_xl.core.round import GAME_MASTER
from league_xl.games.f1.coach.racing import race_orders
from league_xl.games.f1.coach.tempers import Temper, temper_of
from league_xl.games.f1.coach.winter import stand_in_orders, winter_orders
from league_xl.games.f1.orders import Orders
from league_xl.games.f1.sheet.at_table import called_off
from league_xl.games.f1.sheet.defaults import default_orders
from league_xl.games.f1.sheet.order_sheet import as_sheet
from league_xl.games.f1.state import Phase
from league_xl.games.f1.view import View


def coach(view: View, dice: Dice, trades: bool) -> Sheet:
    if view.team == GAME_MASTER:
        return called_off(view)
    if trades:
        return as_sheet(view, computer_orders(view, dice))
    # Driving orders stand until they are changed, and more risk can cost an engine, so a stand-in leaves them alone.
    return as_sheet(view, stand_in_orders(view, dice) if view.phase is Phase.WINTER else default_orders(view))


def computer_orders(view: View, dice: Dice) -> Orders:
    """What `check` makes of its sheet."""
    if view.team == GAME_MASTER:
        return default_orders(view)
    return orders_with(temper_of(view), view, dice)


def orders_with(temper: Temper, view: View, dice: Dice) -> Orders:
    if view.phase is Phase.WINTER:
        return winter_orders(view, dice, temper)
    return race_orders(view, dice, temper)
