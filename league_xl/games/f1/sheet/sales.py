"""The Sales tab, on which a factory's owner offers its engines to other teams, in winter or at a race."""

from dataclasses import replace

from league_xl.core.i18n import N_, _, msg
from league_xl.core.layout.formula import first_of
from league_xl.core.orders.form import Form, whole
from league_xl.core.orders.form_parts import table_head, values
from league_xl.core.orders.order_rules import OrderRule
from league_xl.core.orders.problem_log import ProblemLog
from league_xl.core.orders.table_rules import Unique
from league_xl.core.orders.tables import CHECK, InText, Tab, Table, filled
from league_xl.core.problems import ProblemType, warning
from league_xl.core.round import TEAM
from league_xl.games.f1.engines.ratings import in_house_cost
from league_xl.games.f1.orders import Orders
from league_xl.games.f1.problem_types import LISTED_TWICE
from league_xl.games.f1.sheet.wishes import PRICE, unreadable_price
from league_xl.games.f1.view import View

CUSTOMER = replace(TEAM, help=N_("A team that your factory may supply."))
ONE_PRICE_A_TEAM = Unique(CUSTOMER, LISTED_TWICE, among=(PRICE,))
SALES = Table(
    N_("Sales"),
    (CUSTOMER, PRICE),
    optional=True,
    spends=True,
    shown=(CHECK,),
    rules=(ONE_PRICE_A_TEAM,),
    in_text=InText(N_("Lyon: 900000")),
)

UNKNOWN_CUSTOMER = ProblemType(
    "unknown-customer", N_('"{name}" is not a team that you can supply. {hint}'), "f1-8.16.5"
)
COMPUTERS_TEAM = warning(
    "computers-customer", N_("The computer plays {team}, and buys no engines from a person."), "f1-8.16.5"
)

_TOP = 4


def read(view: View, tab: Tab, log: ProblemLog) -> dict[int, int]:
    """The price that is offered to each team."""
    offers = {}
    for row in log.readable(tab.rows):
        if not row.whole(PRICE):
            continue
        team = log.named(row, CUSTOMER, view.customers, UNKNOWN_CUSTOMER, msg("Clear its price."))
        if team is not None and log.is_first(row, ONE_PRICE_A_TEAM, team):
            offers[team] = row.whole(PRICE)
            if view.is_refused_by(team):
                log.report(COMPUTERS_TEAM, row, PRICE, team=view.names[team])
    return offers


def lay_out(view: View, tab: Tab, form: Form) -> None:
    page = form.page(_(SALES.tab), _("Engines for other teams"), (28, 14, 34))
    intro = msg(
        "Give a price that you have agreed with a team. If its sheet names the same one this round, it buys from "
        "you at that price until the season ends. Your newest model costs you ${cost:,} to build.",
        cost=in_house_cost(view.maker.models[-1].ratings, view.rules),
    )
    page.paragraph(2, str(intro))
    table_head(page, _TOP - 1, [_(column.header) for column in SALES.columns], range(1, 2))
    form.fixed_rows(page, _TOP, list(view.customers))
    cells = form.input(page, _TOP, 1, PRICE, values(tab, PRICE, 0), PRICE.high)
    prices = [form.work(whole(cell)) for cell in cells]
    notes = [first_of(unreadable_price(price)) for price in prices]
    form.checks(page, _TOP, 2, notes, page.down(0, _TOP, len(notes)))
    for (name, team), price in zip(view.customers.items(), prices, strict=False):
        if view.is_refused_by(team):
            form.enforce([OrderRule(price > 0, COMPUTERS_TEAM, PRICE, team=form.work(name))])


def fill_in(view: View, orders: Orders) -> Tab:
    return filled({CUSTOMER: name, PRICE: orders.offers.get(team)} for name, team in view.customers.items())
