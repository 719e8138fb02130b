"""The winter round's tabs: Drivers, Contract, Upgrades and Old model."""

from dataclasses import replace

from league_xl.core.layout.formula import term
from league_xl.core.orders.form import Form
from league_xl.core.orders.problem_log import ProblemLog
from league_xl.core.orders.tables import Sheet, Tab, Table
from league_xl.games.f1.orders import Orders
from league_xl.games.f1.sheet import sales
from league_xl.games.f1.sheet.cash import Budget
from league_xl.games.f1.sheet.winter import contract, drivers, old_model, upgrades
from league_xl.games.f1.view import View

TABLES = (drivers.DRIVERS_TAB, contract.CONTRACT, upgrades.UPGRADES, old_model.OLD_MODEL)


def tables(view: View) -> list[Table]:
    """Those that this team fills in."""
    asked = list(TABLES)
    if view.is_owner:
        asked.remove(contract.CONTRACT)
    if view.season == 1:
        asked.remove(old_model.OLD_MODEL)
    return asked


def read(view: View, sheet: Sheet, log: ProblemLog) -> Orders:
    budget = Budget(view.rules, view.cash, log)
    orders = contract.read(view, sheet[contract.CONTRACT], log, budget)
    names = drivers.read(view, sheet[drivers.DRIVERS_TAB], log)
    removals, additions = upgrades.read(view, sheet[upgrades.UPGRADES], log, budget)
    model, give_up = old_model.read(sheet[old_model.OLD_MODEL], log)
    offers = sales.read(view, sheet[sales.SALES], log)
    winter = replace(
        orders.winter, drivers=names, removals=removals, upgrades=additions, old_model=model, give_up=give_up
    )
    return replace(orders, winter=winter, offers=offers)


def lay_out(view: View, sheet: Sheet, form: Form) -> None:
    asked = tables(view)
    drivers.lay_out(view, sheet[drivers.DRIVERS_TAB], form)
    if contract.CONTRACT in asked:
        hoped_for = contract.lay_out(view, sheet[contract.CONTRACT], form)
    else:
        hoped_for = term(view.stable.deal.maker)
    upgrades.lay_out(view, sheet[upgrades.UPGRADES], form, hoped_for)
    if old_model.OLD_MODEL in asked:
        old_model.lay_out(sheet[old_model.OLD_MODEL], form)


def fill_in(view: View, orders: Orders) -> dict[Table, Tab]:
    return {
        drivers.DRIVERS_TAB: drivers.fill_in(orders.winter),
        contract.CONTRACT: contract.fill_in(view, orders),
        upgrades.UPGRADES: upgrades.fill_in(orders.winter),
        old_model.OLD_MODEL: old_model.fill_in(orders.winter),
    }
