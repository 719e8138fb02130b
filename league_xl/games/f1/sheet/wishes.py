"""Asking for a maker or buying a factory, which the Contract tab does in winter and the Business tab at a race."""

from collections.abc import Iterator, Sequence

from league_xl.core.i18n import N_, _, msg
from league_xl.core.layout.formula import AND, IF, INDEX, MAX, NOT, OR, Formula
from league_xl.core.orders.form import UNREADABLE, Form
from league_xl.core.orders.form_parts import Case
from league_xl.core.orders.order_rules import OrderRule, error_cases, given
from league_xl.core.orders.problem_log import ProblemLog
from league_xl.core.orders.tables import YES_OR_NO, Column, Kind, Row
from league_xl.core.problems import ProblemType, warning
from league_xl.games.f1.office.tabs import MOST_DOLLARS
from league_xl.games.f1.orders import Wish
from league_xl.games.f1.problem_types import UNKNOWN_MAKER
from league_xl.games.f1.view import View

MAKER_LENGTH = 60
PRICE = Column(
    N_("Price"), Kind.WHOLE, N_("$ an engine, as agreed between a factory and its customer."), high=MOST_DOLLARS
)
FACTORY = Column(
    N_("Buy a factory"), Kind.CHOICE, N_("Your own engine, for good. It ends your contract."), choices=YES_OR_NO
)

NO_PRICE = ProblemType(
    "no-price", N_("This is a factory. Give the price that you have agreed with its owner."), "f1-8.16.5"
)
LIST_PRICE = ProblemType("list-price", N_("Only a factory takes an agreed price. Clear this cell."), "f1-8.9.1")
COMPUTERS_FACTORY = warning(
    "computers-factory", N_("The computer runs {maker}, and sells no engines to a person."), "f1-8.16.5"
)


def price_rules(is_factory: Formula, price: Formula, at: Column) -> Iterator[OrderRule]:
    yield OrderRule(AND(price > 0, NOT(is_factory)), LIST_PRICE, at)
    yield OrderRule(AND(price.eq(0), is_factory), NO_PRICE, at)


def cost_of_change(view: View, leaves_maker: Formula, buys_factory: Formula) -> Formula:
    return IF(leaves_maker, view.penalty, 0) + IF(buys_factory, view.rules.factory_price, 0)


def read_wish(view: View, row: Row, maker_column: Column, price_column: Column, log: ProblemLog) -> Wish | None:
    hint = msg("Choose from the list.") if view.choices else msg("Clear this cell.")
    maker = log.named(row, maker_column, view.choices, UNKNOWN_MAKER, hint)
    if price_column in row.bad:
        log.drop(row, price_column)
        return None
    if maker is None and (row.text(maker_column) or maker_column in row.bad):
        # The name has been refused, so nothing can be said of its price.
        return None
    is_factory = maker is not None and view.makers[maker].owner is not None
    if maker is not None and view.is_refused_by(view.makers[maker].owner):
        log.report(COMPUTERS_FACTORY, row, maker_column, maker=view.makers[maker].name)
    price = row.whole(price_column)
    if not log.passes(row, price_rules(given(is_factory), given(price), price_column)) or maker is None:
        return None
    return Wish(maker, price)


def wish_cases(view: View, form: Form, maker: Formula, price: Formula, price_column: Column) -> list[Case]:
    """What the sheet says of a wish. `maker` is a number among the view's choices."""
    factories = form.constants([int(view.makers[number].owner is not None) for number in view.choices.values()])
    is_factory = AND(maker > 0, INDEX(factories, MAX(1, maker)) > 0)
    return [
        (maker.eq(UNREADABLE), _("Choose from the list.")),
        unreadable_price(price),
        *error_cases(price_rules(is_factory, price, price_column)),
    ]


def warn_of_computers_factories(view: View, form: Form, picks: Sequence[Formula], maker_column: Column) -> None:
    """Each pick is a number among the view's choices."""
    for choice, (name, number) in enumerate(view.choices.items(), 1):
        if view.is_refused_by(view.makers[number].owner):
            is_picked = OR(*(pick.eq(choice) for pick in picks))
            form.enforce([OrderRule(is_picked, COMPUTERS_FACTORY, maker_column, maker=form.work(name))])


def unreadable_price(price: Formula) -> Case:
    return OR(price.eq(UNREADABLE), price > MOST_DOLLARS), _("Type the price in digits alone.")
