"""Lays out a seat's tabs for this round."""

from league_xl.core.i18n import _
from league_xl.core.layout.listing import listing_page
from league_xl.core.orders.form import Form
from league_xl.core.orders.tables import Sheet
from league_xl.games.f1.public.business import makers_listing
from league_xl.games.f1.sheet import at_table, tabs
from league_xl.games.f1.sheet.form_business import business_tab, sales_tab
from league_xl.games.f1.sheet.form_cars import car_tabs
from league_xl.games.f1.sheet.form_engines import engines_tab
from league_xl.games.f1.sheet.form_evolution import evolution_tab
from league_xl.games.f1.sheet.form_winter import winter_tabs
from league_xl.games.f1.state import Phase
from league_xl.games.f1.view import View


def lay_out(view: View, sheet: Sheet, form: Form) -> None:
    if view.phase is Phase.RESULTS:
        at_table.lay_out(view, sheet, form)
        return
    if view.phase is Phase.WINTER:
        winter_tabs(view, sheet, form)
    else:
        _race_tabs(view, sheet, form)
    if view.customers:
        sales_tab(view, sheet[tabs.SALES], form)
    week = 0 if view.phase is Phase.WINTER else view.race.week
    listing = makers_listing(view.makers, view.contracts, view.names, week, view.rules)
    form.handouts.append(listing_page(listing, _("season {season}").format(season=view.season)))


def _race_tabs(view: View, sheet: Sheet, form: Form) -> None:
    """Each tab's formulas build on the one before. The tabs are then put in the order in which they are read."""
    evolution = evolution_tab(view, sheet[tabs.EVOLUTION], form)
    stock = engines_tab(view, sheet[tabs.ENGINES], form, evolution)
    fitted = car_tabs(view, sheet, form, stock)
    business_tab(view, sheet[tabs.BUSINESS], form, evolution, stock, fitted)
    order = [_(table.tab) for table in tabs.ORDER_TABLES]
    form.pages.sort(key=lambda page: order.index(page.name))
