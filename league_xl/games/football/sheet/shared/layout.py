"""Pieces of layout that several tabs have."""

from collections.abc import Iterable, Mapping, Sequence

from league_xl.core.i18n import _
from league_xl.core.layout.formula import OR, Formula, joined
from league_xl.core.layout.page import Page, Style
from league_xl.core.orders import form_parts
from league_xl.core.orders.form import UNREADABLE, Form
from league_xl.core.orders.form_parts import Case
from league_xl.core.orders.tables import Table
from league_xl.games.football.model import Zone
from league_xl.games.football.sheet.shared.columns import HIGHEST_PRICE

TOP = 6
"""The first row of most tables."""
CHECK_WIDTH = 56


def page_of(form: Form, table: Table) -> Page:
    """A tab that is already laid out."""
    return next(page for page in form.pages if page.name == _(table.tab))


def headings(table: Table) -> list[str]:
    """Of the columns that are read, then of those that are only shown, but for Check."""
    return [_(column.header) for column in table.columns] + [_(header) for header in table.shown[:-1]]


def table_head(page: Page, note: str, names: Sequence[str], centred: Iterable[int] = ()) -> None:
    """A line of help, then room for two labelled cells, then the headers, which end with Check."""
    page.paragraph(2, note)
    form_parts.table_head(page, TOP - 1, names, range(0))
    for at in centred:
        page.put(TOP - 1, at, names[at], Style.CENTRED_HEADER)


def unreadable_price(price: Formula) -> Case:
    return OR(price.eq(UNREADABLE), price > HIGHEST_PRICE), _("Give a whole number of K.")


def zone_by_zone(figures: Mapping[Zone, Formula]) -> Formula:
    """One line of text, such as "GK 5    SW 0    DF 17"."""
    return joined(*(joined(_(zone) + " ", figures[zone], "    ") for zone in Zone))
