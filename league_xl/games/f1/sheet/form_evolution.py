"""The Evolution tab."""

from collections.abc import Mapping
from dataclasses import dataclass

from league_xl.core.i18n import _, msg
from league_xl.core.layout.formula import AND, IF, INT, MAX, SUM, Formula, first_of, phrase, term
from league_xl.core.layout.page import Page, Style
from league_xl.core.orders.form import UNREADABLE, Form, whole
from league_xl.core.orders.form_parts import says, table_head
from league_xl.core.orders.tables import NO, YES, Tab
from league_xl.games.f1 import problem_types
from league_xl.games.f1.model import LIFE_STEP_KM, RATED, Element
from league_xl.games.f1.sheet import tabs
from league_xl.games.f1.sheet.fill import elements
from league_xl.games.f1.view import View

_TOP = 8


@dataclass(frozen=True)
class Evolution:
    after: Mapping[Element, Formula]
    has_turbo: Formula
    at_once: Formula
    """Engines bought this round have it."""
    fee: Formula


def evolution_tab(view: View, tab: Tab, form: Form) -> Evolution:
    maker, rules, now = view.maker, view.rules, view.maker.models[-1].ratings
    if not view.develops:
        return Evolution({element: term(now[element]) for element in RATED}, term(now.has_turbo), term(0), term(0))
    page = form.page(_(tabs.EVOLUTION.tab), _("Evolution of {maker}").format(maker=maker.name), (16, 9, 9, 9, 10, 34))
    page.paragraph(
        2,
        _("Before the first race, CP take effect at once.")
        if view.evolution_week is None
        else _("It builds on the {model}. Only engines bought once it is ready have it.").format(
            model=maker.models[-1].name
        ),
    )
    rows = elements(view)
    table_head(
        page, _TOP - 1, [_(tabs.ELEMENT.header), _(tabs.ADD.header), _("Now"), _("After"), _("CP each")], range(1, 5)
    )
    form.fixed_rows(page, _TOP, [_(element) for element in rows])
    cells = form.input(page, _TOP, 1, tabs.ADD, [row.values.get(tabs.ADD) for row in tab.rows], tabs.ADD.high)
    add = {element: form.work(whole(cell)) for element, cell in zip(rows, cells, strict=True)}
    converts = add[rows[-2]] > 0
    has_turbo = form.work(IF(converts, int(not now.has_turbo), int(now.has_turbo)))
    after = {element: form.work(add[element] + now[element]) for element in RATED[:-1]}
    after[Element.TURBO] = form.work(has_turbo * (add[Element.TURBO] + now.turbo))
    notes = []
    for row, element in enumerate(rows, _TOP):
        most = term(max(0, rules.cap(element) - now[element]) if element in RATED else 1)
        most = has_turbo * most if element is Element.TURBO else most
        if element in RATED:
            step = LIFE_STEP_KM if element is Element.LIFE else 1
            page.put(row, 2, now[element] * step, Style.NUMBER)
            page.put(row, 3, after[element] * step, Style.TOTAL)
        else:
            page.put(row, 2, _(YES if now.has_turbo else NO), Style.CENTRED)
            page.put(row, 3, IF(has_turbo > 0, _(YES), _(NO)), Style.TOTAL)
        page.put(row, 4, rules.cp_cost(element), Style.NUMBER)
        unreadable = (add[element].eq(UNREADABLE), _("Choose a number from the list."))
        notes.append(first_of(unreadable, (add[element] > most, says(problem_types.PAST_CAP, most=most))))
    form.checks(page, _TOP, 5, notes, page.down(0, _TOP, len(rows)))
    page.paragraph(6, _(tabs.ADD.help))
    cp = form.work(SUM(*(add[element] * rules.cp_cost(element) for element in rows)))
    form.refuse(cp > maker.cp, says(problem_types.NOT_ENOUGH_CP, cp=maker.cp))
    at_once, fee = _terms(view, page, form, cp)
    return Evolution(after, has_turbo, at_once, fee)


def _terms(view: View, page: Page, form: Form, cp: Formula) -> tuple[Formula, Formula]:
    maker, rules, week = view.maker, view.rules, view.evolution_week
    page.labelled(3, _("CP in the bank"), maker.cp, Style.FIGURE)
    page.labelled(4, _("CP left"), maker.cp - cp, Style.FIGURE)
    if week is None:
        liable = view.is_owner and not (maker.first_design or maker.fee_paid)
        fee = form.work(
            IF(
                MAX(cp + (maker.added - maker.moved), maker.moved) < rules.generation_cp,
                0,
                rules.generation_fee * liable,
            )
        )
        new_generation = str(msg("At once. It is a new generation, which costs ${fee:,}.", fee=rules.generation_fee))
        page.labelled(5, _("Ready"), IF(fee > 0, new_generation, _("At once")))
        return form.work(cp > 0), fee
    begins = max(week, maker.models[-1].ready) + rules.in_house_weeks * view.is_owner
    ready = form.work(INT(cp / rules.cp_a_month) * rules.month_weeks + begins)
    when = phrase(_("In week {ready}. This is week {week}."), ready=ready, week=week)
    page.labelled(5, _("Ready"), IF(cp > 0, when, _("Nothing is ordered.")))
    return form.work(AND(cp > 0, ready.eq(week))), term(0)
