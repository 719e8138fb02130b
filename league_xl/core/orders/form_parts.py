"""Pieces of order sheets that every game uses."""

from collections.abc import Sequence

from league_xl.core.i18n import _, msg
from league_xl.core.layout.formula import IF, LEN, OR, Formula, Term, phrase
from league_xl.core.layout.page import Content, Page, Style
from league_xl.core.orders.form import UNREADABLE, Form, as_text, headers, is_blank, whole
from league_xl.core.orders.tables import Column, Kind, Tab

Case = tuple[Term, Term]
CHOSE_YES = 1
"""What `Form.choice` makes of a yes, which is the first choice of any column that offers it."""


def values(tab: Tab, column: Column, count: int) -> list[Content]:
    """A column of the sheet, with blank rows up to `count`."""
    typed: list[Content] = [row.values.get(column) for row in tab.rows]
    return typed + [None] * (count - len(typed))


def labelled_input(
    form: Form, page: Page, row: int, column: Column, tab: Tab, names: Sequence[str] | None = None, blank: int = 0
) -> Formula:
    """A labelled cell with its help beside it. With `names`, it returns the number of the one chosen."""
    label, value = _(column.header), [tab.labels.values.get(column)]
    page.put(row, 0, label, Style.LABEL)
    page.paragraph(row, _(column.help), column=2)
    if names is not None:
        return form.work(form.pick(page, row, 1, column, value, names)[0])
    [cell] = form.input(page, row, 1, column, value, column.high if column.kind is Kind.WHOLE else None)
    if column.kind is Kind.TEXT:
        refuse_at(form, page, column, LEN(as_text(cell)) > column.length, _("This is too long."))
        return cell
    if column.kind is Kind.CHOICE:
        number = form.work(form.choice(cell, column))
        refuse_at(form, page, column, number.eq(UNREADABLE), _("Choose from the list."))
        return number
    empty, number = form.work(is_blank(cell)), form.work(whole(cell))
    limits = str(msg("Type a whole number from {low} to {high:,}.", low=column.low, high=column.high))
    refuse_at(form, page, column, IF(empty, 0, OR(number < column.low, number > column.high)), limits)
    return form.work(IF(empty, blank, number)) if blank else number


def refuse_at(form: Form, page: Page, column: Column, test: Formula, reason: Term) -> None:
    """Refuses a labelled cell."""
    form.refuse(test, phrase(_("{tab}, {label}: {reason}"), tab=page.name, label=_(column.header), reason=reason))


def table_head(page: Page, row: int, names: Sequence[str], centred: range) -> None:
    """The headers of a table that ends with its checks."""
    page.header_row = row
    headers(page, row, [*names, _("Check")], centred)
