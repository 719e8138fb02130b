"""A race round's tabs: Car 1, Car 2, Engines, Evolution and Business.

Each builds on the one before: an evolution changes the engines that can be bought, and those are what the cars can fit.
"""

from dataclasses import replace

from league_xl.core.i18n import _
from league_xl.core.orders.form import Form
from league_xl.core.orders.problem_log import ProblemLog
from league_xl.core.orders.tables import Sheet, Tab, Table
from league_xl.games.f1.orders import Orders
from league_xl.games.f1.sheet import sales
from league_xl.games.f1.sheet.cash import Budget
from league_xl.games.f1.sheet.weekend import business, cars, engines, evolution
from league_xl.games.f1.view import View

TABLES = (*cars.CAR_TABS.values(), engines.ENGINES, evolution.EVOLUTION, business.BUSINESS)


def tables(view: View) -> list[Table]:
    """Those that this team fills in."""
    asked = list(TABLES)
    if not view.develops:
        asked.remove(evolution.EVOLUTION)
    return asked


def read(view: View, sheet: Sheet, log: ProblemLog) -> Orders:
    budget = Budget(view.rules, view.cash, log)
    points, maker = evolution.read(view, sheet[evolution.EVOLUTION], log, budget)
    stock = engines.read(view, sheet[engines.ENGINES], maker, log, budget)
    # A change of maker is paid for after the race, so the engines that are needed to start come before it.
    cash = budget.left
    orders = business.read(view, sheet[business.BUSINESS], log, budget)
    offers = sales.read(view, sheet[sales.SALES], log)
    car_orders = cars.read(view, sheet, maker, stock.units, cash, log)
    return replace(
        orders, cars=car_orders, scrap=stock.scrap, buy=stock.buy, tests=stock.tests, evolution=points, offers=offers
    )


def lay_out(view: View, sheet: Sheet, form: Form) -> None:
    evolved = None
    if view.develops:
        evolved = evolution.lay_out(view, sheet[evolution.EVOLUTION], form)
    stock = engines.lay_out(view, sheet[engines.ENGINES], form, evolved)
    fitted = cars.lay_out(view, sheet, form, stock)
    business.lay_out(view, sheet[business.BUSINESS], form, evolved, stock, fitted)
    # A coach reads the tabs in another order than their formulas are built in.
    order = [_(table.tab) for table in TABLES]
    form.pages.sort(key=lambda page: order.index(page.name))


def fill_in(view: View, orders: Orders) -> dict[Table, Tab]:
    return {
        **{table: cars.fill_in(view, orders, car) for car, table in cars.CAR_TABS.items()},
        engines.ENGINES: engines.fill_in(view, orders),
        evolution.EVOLUTION: evolution.fill_in(view, orders),
        business.BUSINESS: business.fill_in(view, orders),
    }
