"""The Business tab: research dice, a change of maker, and the round's bill."""

from league_xl.core.i18n import N_, _, msg
from league_xl.core.layout.formula import AND, INT, MAX, MIN, OR, SUM, Formula, Term, first_of
from league_xl.core.layout.page import Page, Style
from league_xl.core.orders.form import Form
from league_xl.core.orders.form_parts import CHOSE_YES, labelled_input, refuse_at
from league_xl.core.orders.order_rules import OrderRule, given
from league_xl.core.orders.problem_log import ProblemLog
from league_xl.core.orders.tables import YES, Column, Kind, Row, Tab, Table, Value, filled
from league_xl.core.problems import ProblemType, warning
from league_xl.games.f1.office.tabs import MOST_DOLLARS
from league_xl.games.f1.orders import Orders, Wish
from league_xl.games.f1.sheet.cash import Budget, cash_rule
from league_xl.games.f1.sheet.shared import refuse_cells, yes_or_blank
from league_xl.games.f1.sheet.weekend.evolution import LiveEvolution
from league_xl.games.f1.sheet.weekend.live_engines import LiveStock
from league_xl.games.f1.sheet.weekend.live_fitting import Fitted
from league_xl.games.f1.sheet.wishes import (
    FACTORY,
    MAKER_LENGTH,
    cost_of_change,
    read_wish,
    warn_of_computers_factories,
    wish_cases,
)
from league_xl.games.f1.view import View

RESEARCH = Column(N_("Research dice"), Kind.WHOLE, N_("Bought after the race, as far as your cash allows."), high=999)
FLOOR = Column(N_("Cash floor"), Kind.WHOLE, N_("$ that research dice must leave you."), high=MOST_DOLLARS)
NEW_MAKER = Column(
    N_("New maker"),
    Kind.TEXT,
    N_("From the next race. You pay the penalty and lose your engines."),
    length=MAKER_LENGTH,
)
AGREED_PRICE = Column(
    N_("Agreed price"), Kind.WHOLE, N_("$ an engine, if that is a team's factory."), high=MOST_DOLLARS
)
BUSINESS = Table(N_("Business"), labels=(RESEARCH, FLOOR, NEW_MAKER, AGREED_PRICE, FACTORY), optional=True, spends=True)

HAS_FACTORY = ProblemType(
    "has-factory", N_("A team with a factory needs no other maker, and no second factory."), "f1-8.16.1"
)
RESEARCH_LEFT_BEHIND = warning(
    "research-left-behind", N_("This race's research dice go to the maker that you are leaving."), "f1-8.8"
)


# The rules.


def factory_rule(view: View, buys_factory: Formula, asks_for_maker: Formula) -> OrderRule:
    return OrderRule(AND(buys_factory, OR(view.is_owner, asks_for_maker)), HAS_FACTORY, FACTORY)


def research_rule(dice: Formula, leaves_maker: Formula) -> OrderRule:
    return OrderRule(AND(leaves_maker, dice > 0), RESEARCH_LEFT_BEHIND, RESEARCH)


# How `check` reads the tab.


def read(view: View, tab: Tab, log: ProblemLog, budget: Budget) -> Orders:
    labels = tab.labels
    wish, buys_factory = _read_change(view, labels, log, budget)
    # Without the floor that was meant, the dice could spend more than the coach wished.
    research = 0 if FLOOR in labels.bad else labels.whole(RESEARCH)
    return Orders(research=research, floor=labels.whole(FLOOR), change=wish, factory=buys_factory)


def _read_change(view: View, labels: Row, log: ProblemLog, budget: Budget) -> tuple[Wish | None, bool]:
    """The new maker, and whether the team buys a factory."""
    wish = read_wish(view, labels, NEW_MAKER, AGREED_PRICE, log)
    buys_factory = labels.text(FACTORY) == YES
    if not (wish or buys_factory):
        return None, False
    if not log.passes(labels, [factory_rule(view, given(buys_factory), given(wish is not None))]):
        return None, False
    # A customer that only agrees a new price with its factory does not leave it.
    leaves_maker = given(wish is None or wish.maker != view.stable.deal.maker)
    cost = cost_of_change(view, leaves_maker, given(buys_factory)).value
    if not budget.pays(cost, labels, FACTORY if buys_factory else NEW_MAKER):
        return None, False
    log.report_broken(labels, [research_rule(given(labels.whole(RESEARCH)), leaves_maker)])
    return wish, buys_factory


# How it is laid out.


def lay_out(
    view: View, tab: Tab, form: Form, evolution: LiveEvolution | None, stock: LiveStock, fitted: Fitted
) -> None:
    page = form.page(_(BUSINESS.tab), _("Research, makers and money"), (22, 24, 44))
    intro = msg(
        "A research die costs ${price:,}, and earns 1 CP if it rolls up to your maker's mechanics.",
        price=view.rules.die_price,
    )
    page.paragraph(2, str(intro))
    dice = labelled_input(form, page, 3, RESEARCH, tab)
    floor = labelled_input(form, page, 4, FLOOR, tab)
    maker_cost = _lay_out_change(view, tab, form, page, dice)
    if evolution:
        maker_cost += evolution.fee
    page.heights[8] = 8
    left = _lay_out_spending(view, form, page, stock, maker_cost)
    _lay_out_outlook(view, page, left, fitted, dice, floor)
    page.strong_rows |= {14, 19}
    # The Engines tab repeats the figure, since that is where most of the cash goes.
    stock.page.labelled(3, _("Left to spend"), left, Style.AMOUNT)
    stock.page.heights[4] = 8


def _lay_out_change(view: View, tab: Tab, form: Form, page: Page, dice: Formula) -> Formula:
    """The cells for a new maker or a factory. Returns what they cost."""
    maker = labelled_input(form, page, 5, NEW_MAKER, tab, list(view.choices) or [""])
    price = labelled_input(form, page, 6, AGREED_PRICE, tab)
    buys_factory = labelled_input(form, page, 7, FACTORY, tab).eq(CHOSE_YES)
    note = form.work(first_of(*wish_cases(view, form, maker, price, AGREED_PRICE)))
    refuse_at(form, page, NEW_MAKER, note.ne(""), note)
    warn_of_computers_factories(view, form, [maker], NEW_MAKER)
    refuse_cells(form, page, [factory_rule(view, buys_factory, maker > 0)])
    choices = list(view.choices.values())
    present_maker = choices.index(view.stable.deal.maker) + 1 if view.stable.deal.maker in choices else 0
    leaves_maker = form.work(OR(buys_factory, AND(maker > 0, maker.ne(present_maker))))
    form.enforce([research_rule(dice, leaves_maker)])
    return cost_of_change(view, leaves_maker, buys_factory)


def _lay_out_spending(view: View, form: Form, page: Page, stock: LiveStock, maker_cost: Formula) -> Formula:
    """The orders that must fit in the cash. Returns what is left to spend."""
    rules = view.rules
    lap_price = msg("${price:,} a lap.", price=rules.test_lap_price)
    maker_prices = msg(
        "Leaving your maker costs ${penalty:,}, and a factory ${price:,}.",
        penalty=view.penalty,
        price=rules.factory_price,
    )
    page.put(9, 0, _("This round, in dollars"), Style.HEADER, len(page.widths))
    _money_line(page, 10, _("Cash"), view.cash)
    payments = [
        _money_line(page, 11, _("Engines bought"), 0 - stock.purchases_cost),
        _money_line(page, 12, _("Tests"), 0 - stock.tests_cost, str(lap_price)),
        _money_line(page, 13, _("Maker and factory"), 0 - maker_cost, str(maker_prices)),
    ]
    form.enforce([cash_rule(rules, 0 - SUM(*payments), view.cash, FACTORY)])
    return _money_line(page, 14, _("Left to spend"), SUM(view.cash, *payments))


def _lay_out_outlook(view: View, page: Page, left: Formula, fitted: Fitted, dice: Formula, floor: Formula) -> None:
    """What the rest of the weekend will do to the cash."""
    rules = view.rules
    income = rules.sponsorship(view.stable.popularity) - rules.running_costs
    on_credit = _("Bought for you, even on credit.")
    if rules.has_stopgaps:
        on_credit = _("Bought for you. Only a stopgap comes on credit.")
    before_research = SUM(
        left,
        _money_line(page, 15, _("Engines needed to start"), 0 - fitted.to_start, on_credit),
        _money_line(page, 16, _("Partner's surcharge"), 0 - fitted.surcharge),
        _money_line(page, 17, _("Sponsors, less costs"), income),
    )
    affordable = MAX(0, MIN(dice, INT((before_research - floor) / rules.die_price)))
    research = _money_line(
        page, 18, _("Research"), 0 - affordable * rules.die_price, _("Prize money may pay for more dice.")
    )
    _money_line(page, 19, _("After the race"), before_research + research, _("Before prizes and a partner's refund."))


def _money_line(page: Page, at: int, label: str, amount: Term, note: str = "") -> Formula:
    page.put(at, 0, label, Style.TEXT)
    page.paragraph(at, note, column=2)
    return page.cell(at, 1, amount, Style.MONEY)


# How it is filled in.


def fill_in(view: View, orders: Orders) -> Tab:
    labels: dict[Column, Value] = {
        RESEARCH: orders.research or None,
        FLOOR: orders.floor or None,
        FACTORY: yes_or_blank(orders.factory),
    }
    if orders.change:
        labels[NEW_MAKER] = view.makers[orders.change.maker].name
        labels[AGREED_PRICE] = orders.change.price or None
    return filled(labels=labels)
