"""The computer team manager. Each team has a temperament, so that a league sees every kind of deal."""

from league_xl.core.dice import Dice
from league_xl.core.orders.tables import Sheet
from league_xl.core.round import GAME_MASTER
from league_xl.games.f1.coach.racing import race_orders
from league_xl.games.f1.coach.winter import winter_orders
from league_xl.games.f1.sheet.at_table import called_off
from league_xl.games.f1.sheet.defaults import default_orders
from league_xl.games.f1.sheet.order_sheet import as_sheet
from league_xl.games.f1.state import Phase
from league_xl.games.f1.view import View


def coach(view: View, dice: Dice, trades: bool) -> Sheet:
    if view.team == GAME_MASTER:
        return called_off(view)
    if view.phase is Phase.WINTER:
        return as_sheet(view, winter_orders(view, dice, trades))
    # Driving orders stand until they are changed, and more risk can cost an engine, so a stand-in leaves them alone.
    return as_sheet(view, race_orders(view, dice) if trades else default_orders(view))
