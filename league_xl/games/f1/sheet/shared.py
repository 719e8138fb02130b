"""The columns, problem types and small helpers that several tabs share."""

from collections.abc import Callable, Iterable

from league_xl.core.i18n import N_
from league_xl.core.layout.formula import IF, Formula, term
from league_xl.core.layout.page import Page
from league_xl.core.orders.form import Form
from league_xl.core.orders.form_parts import refuse_at
from league_xl.core.orders.lookup import Lookup
from league_xl.core.orders.order_rules import OrderRule, given
from league_xl.core.orders.tables import YES, Column, Kind, Row
from league_xl.core.problems import ProblemType
from league_xl.games.f1.model import Element

AUTO = N_("auto")
NO_CHOICE = ("none", "aucun", "no", "non", "-")
"""What a column of choices takes for a blank."""
ELEMENT_WORDS = {
    Element.POWER.value: ("puissance",),
    Element.STRENGTH.value: ("force",),
    Element.RELIABILITY.value: ("fiabilité",),
    Element.MECHANICS.value: ("mécanos",),
    Element.LIFE.value: ("durée de vie",),
    Element.TURBO.value: ("turbo", "points turbo"),
    Element.TO_TURBO.value: ("vers turbo",),
    Element.FROM_TURBO.value: ("V10",),
}

ELEMENT = Column(N_("Element"), Kind.CHOICE, N_("A rating, or a conversion."), choices=ELEMENT_WORDS)

NO_ELEMENT = ProblemType("no-element", N_("Choose the element that these points are for."))
UNKNOWN_ENGINE = ProblemType("unknown-engine", N_('"{name}" is not an engine on your sheet. {hint}'))


def engine_column(header: str, help_text: str) -> Column:
    """A cell that names an engine, or leaves the choice to the tool."""
    return Column(header, Kind.TEXT, help_text, blanks=(AUTO, "-"))


def choice_number(column: Column, choice: str | None) -> int:
    """As the sheet's formulas know a choice: 1 for the column's first, and 0 for a blank."""
    return list(column.choices).index(choice) + 1 if choice else 0


def given_choice(row: Row, column: Column) -> Formula:
    """The number of the choice that the reader found, for a rule."""
    return given(choice_number(column, row.text(column)))


def yes_or_blank(is_chosen: bool) -> str | None:
    return YES if is_chosen else None


def by_level(form: Form, level: Formula, usual: Formula, figure: Callable[[int], int], highest: int) -> Formula:
    """A figure that the league's Tables tab replaces at some levels. Above `highest`, it is always the usual one."""
    table = Lookup(form, [{n: figure(n) for n in range(highest + 1)}])
    return IF(level > highest, usual, table.at(term(1), level))


def refuse_cells(form: Form, page: Page, rules: Iterable[OrderRule]) -> None:
    """Lays out the rules of labelled cells. The verdict names the tab and the label."""
    for rule in rules:
        refuse_at(form, page, rule.at, term(rule.test), rule.words())
