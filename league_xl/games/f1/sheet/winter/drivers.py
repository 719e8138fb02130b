"""The Drivers tab. A blank cell keeps the driver's name."""

from league_xl.core.i18n import N_, _
from league_xl.core.layout.formula import IF, Formula
from league_xl.core.orders.form import Form, as_text, folded
from league_xl.core.orders.form_parts import labelled_input
from league_xl.core.orders.order_rules import OrderRule, given
from league_xl.core.orders.problem_log import ProblemLog
from league_xl.core.orders.tables import Tab, Table, filled
from league_xl.core.problems import ProblemType
from league_xl.core.typed_words import fold
from league_xl.games.f1.office.tabs import DRIVERS
from league_xl.games.f1.orders import Winter
from league_xl.games.f1.view import View

DRIVERS_TAB = Table(N_("Drivers"), labels=DRIVERS)

SAME_DRIVER = ProblemType("same-driver", N_("Give the two drivers different names."))


def names_rule(first: Formula, second: Formula) -> OrderRule:
    """The names come without case or accents."""
    return OrderRule(first.eq(second), SAME_DRIVER, DRIVERS[1])


def read(view: View, tab: Tab, log: ProblemLog) -> tuple[str, ...]:
    first, second = (tab.labels.text(column) or name for column, name in zip(DRIVERS, view.stable.drivers, strict=True))
    if log.passes(tab.labels, [names_rule(given(fold(first)), given(fold(second)))]):
        return first, second
    return view.stable.drivers


def lay_out(view: View, tab: Tab, form: Form) -> None:
    page = form.page(_(DRIVERS_TAB.tab), _("Your drivers"), (12, 26, 44))
    page.paragraph(2, _("These names stand for the season."))
    names = []
    for at, (column, name) in enumerate(zip(DRIVERS, view.stable.drivers, strict=True), 3):
        cell = labelled_input(form, page, at, column, tab)
        names.append(form.work(IF(as_text(cell).eq(""), form.work(fold(name)), folded(cell))))
    form.enforce([names_rule(*names)])


def fill_in(winter: Winter) -> Tab:
    return filled(labels=dict(zip(DRIVERS, winter.drivers, strict=True)))
