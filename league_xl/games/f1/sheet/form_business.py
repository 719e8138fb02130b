"""The Business tab, with the round's bill, and the Sales tab."""

from league_xl.core.i18n import _, msg
from league_xl.core.layout.formula import AND, IF, INDEX, INT, MAX, MIN, OR, SUM, Formula, Term, first_of
from league_xl.core.layout.page import Page, Style
from league_xl.core.orders.form import UNREADABLE, Form, whole
from league_xl.core.orders.form_parts import CHOSE_YES, Case, labelled_input, refuse_at, says, table_head, values
from league_xl.core.orders.tables import Tab
from league_xl.games.f1 import problem_types
from league_xl.games.f1.engines.ratings import in_house_cost
from league_xl.games.f1.sheet import tabs
from league_xl.games.f1.sheet.form_engines import Stock
from league_xl.games.f1.sheet.form_evolution import Evolution
from league_xl.games.f1.sheet.form_fitting import Fitted
from league_xl.games.f1.view import View


def wish_cases(view: View, form: Form, maker: Formula, price: Formula) -> list[Case]:
    """`maker` is a number among the view's choices."""
    factories = form.constants([int(view.makers[n].owner is not None) for n in view.choices.values()])
    factory = AND(maker > 0, INDEX(factories, MAX(1, maker)) > 0)
    return [
        (maker.eq(UNREADABLE), _("Choose from the list.")),
        (OR(price.eq(UNREADABLE), price > tabs.PRICE.high), _("Type the price in digits alone.")),
        (price > 0, IF(factory, "", says(problem_types.LIST_PRICE))),
        (factory, says(problem_types.NO_PRICE)),
    ]


def money_line(page: Page, row: int, label: str, amount: Term, note: str = "") -> Formula:
    page.put(row, 0, label, Style.TEXT)
    page.paragraph(row, note, column=2)
    return page.cell(row, 1, amount, Style.MONEY)


def business_tab(view: View, tab: Tab, form: Form, evolution: Evolution, stock: Stock, fitted: Fitted) -> None:
    rules, page = view.rules, form.page(_(tabs.BUSINESS.tab), _("Research, makers and money"), (22, 24, 44))
    intro = msg(
        "A research die costs ${price:,}, and earns 1 CP if it rolls up to your maker's mechanics.",
        price=rules.die_price,
    )
    page.paragraph(2, str(intro))
    dice, floor = (
        labelled_input(form, page, row, column, tab) for row, column in ((3, tabs.RESEARCH), (4, tabs.FLOOR))
    )
    maker = labelled_input(form, page, 5, tabs.NEW_MAKER, tab, list(view.choices) or [""])
    price = labelled_input(form, page, 6, tabs.AGREED_PRICE, tab)
    factory = labelled_input(form, page, 7, tabs.FACTORY, tab).eq(CHOSE_YES)
    wrong = form.work(first_of(*wish_cases(view, form, maker, price)))
    refuse_at(form, page, tabs.NEW_MAKER, wrong.ne(""), wrong)
    refuse_at(
        form, page, tabs.FACTORY, AND(factory, OR(int(view.is_owner), maker > 0)), says(problem_types.HAS_FACTORY)
    )
    own = next((n for n, number in enumerate(view.choices.values(), 1) if number == view.stable.deal.maker), 0)
    leaves = form.work(OR(factory, AND(maker > 0, maker.ne(own))))
    form.warn(AND(leaves, dice > 0), says(problem_types.RESEARCH_LEFT_BEHIND))

    page.heights[8] = 8
    page.put(9, 0, _("This round, in dollars"), Style.HEADER, len(page.widths))
    change = IF(leaves, view.penalty, 0) + IF(factory, rules.factory_price, 0)
    terms = msg(
        "Leaving your maker costs ${penalty:,}, and a factory ${price:,}.",
        penalty=view.penalty,
        price=rules.factory_price,
    )
    money_line(page, 10, _("Cash"), view.cash)
    costs = [
        money_line(page, 11, _("Engines bought"), 0 - stock.bought),
        money_line(page, 12, _("Tests"), 0 - stock.tests, str(msg("${price:,} a lap.", price=rules.test_lap_price))),
        money_line(page, 13, _("Maker and factory"), 0 - (change + evolution.fee), str(terms)),
    ]
    left = money_line(page, 14, _("Left to spend"), SUM(view.cash, *costs))
    form.refuse(AND(left < 0, SUM(*costs) < 0), says(problem_types.OVERSPENT))
    stock.page.labelled(3, _("Left to spend"), left, Style.AMOUNT)
    stock.page.heights[4] = 8
    income = rules.sponsors + rules.popularity_bonus * view.stable.popularity - rules.running_costs
    before_research = SUM(
        left,
        money_line(page, 15, _("Engines needed to start"), 0 - fitted.to_start, _("Bought for you, even on credit.")),
        money_line(page, 16, _("Partner's surcharge"), 0 - fitted.surcharge),
        money_line(page, 17, _("Sponsors, less costs"), income),
    )
    affordable = MAX(0, MIN(dice, INT((before_research - floor) / rules.die_price)))
    research = money_line(
        page, 18, _("Research"), 0 - affordable * rules.die_price, _("Prize money may pay for more dice.")
    )
    money_line(page, 19, _("After the race"), before_research + research, _("Before prizes and a partner's refund."))
    page.strong_rows |= {14, 19}


def sales_tab(view: View, tab: Tab, form: Form) -> None:
    page, top = form.page(_(tabs.SALES.tab), _("Engines for other teams"), (28, 14, 34)), 4
    intro = msg(
        "Give a price that you have agreed with a team. If its sheet names the same one this round, it buys from "
        "you at that price until the season ends. Your newest model costs you ${cost:,} to build.",
        cost=in_house_cost(view.maker.models[-1].ratings, view.rules),
    )
    page.paragraph(2, str(intro))
    table_head(page, top - 1, [_(column.header) for column in tabs.SALES.columns], range(1, 2))
    form.fixed_rows(page, top, list(view.customers))
    prices = [
        form.work(whole(cell))
        for cell in form.input(page, top, 1, tabs.PRICE, values(tab, tabs.PRICE, 0), tabs.PRICE.high)
    ]
    notes = [
        IF(OR(own.eq(UNREADABLE), own > tabs.PRICE.high), _("Type the price in digits alone."), "") for own in prices
    ]
    form.checks(page, top, 2, notes, page.down(0, top, len(notes)))
