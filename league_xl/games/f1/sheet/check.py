"""Turns a sheet into legal orders, with the problems and the repairs that it took."""

from league_xl.core.orders.tables import Sheet
from league_xl.core.round import GAME_MASTER, Checked
from league_xl.games.f1.orders import Orders
from league_xl.games.f1.sheet import at_table
from league_xl.games.f1.sheet.check_cars import check_cars
from league_xl.games.f1.sheet.check_spending import Spending
from league_xl.games.f1.sheet.check_winter import check_winter
from league_xl.games.f1.sheet.problem_log import ProblemLog
from league_xl.games.f1.state import Phase
from league_xl.games.f1.view import View


def check(view: View, sheet: Sheet) -> Checked[Orders]:
    found = ProblemLog(view)
    if view.team == GAME_MASTER:
        orders = at_table.read(view, sheet, found)
    elif view.phase is Phase.WINTER:
        orders = check_winter(view, sheet, found)
    else:
        orders = check_cars(Spending(view, sheet, found), sheet, found)
    return Checked(orders, found.problems, found.repairs)
