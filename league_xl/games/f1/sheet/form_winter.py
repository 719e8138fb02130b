"""The winter round's Drivers, Contract and Old model tabs."""

from league_xl.core.i18n import _, nmsg
from league_xl.core.layout.formula import AND, COUNTIF, IF, INDEX, MAX, OR, Formula, first_of, term
from league_xl.core.layout.page import Style
from league_xl.core.orders.form import Form, as_text, folded, whole
from league_xl.core.orders.form_parts import CHOSE_YES, labelled_input, refuse_at, says, table_head, values
from league_xl.core.orders.tables import Sheet, Tab
from league_xl.core.typed_words import fold
from league_xl.games.f1 import problem_types
from league_xl.games.f1.sheet import tabs
from league_xl.games.f1.sheet.form_business import wish_cases
from league_xl.games.f1.sheet.form_upgrades import FACTORY, ranked_points, upgrades_tab
from league_xl.games.f1.view import View


def winter_tabs(view: View, sheet: Sheet, form: Form) -> None:
    _drivers(view, sheet[tabs.DRIVERS_TAB], form)
    hoped_for = term(view.stable.deal.maker) if view.is_owner else _contract(view, sheet[tabs.CONTRACT], form)
    upgrades_tab(view, sheet[tabs.UPGRADES], form, hoped_for)
    if view.season > 1:
        _old_model(sheet[tabs.OLD_MODEL], form)


def _drivers(view: View, tab: Tab, form: Form) -> None:
    page = form.page(_(tabs.DRIVERS_TAB.tab), _("Your drivers"), (12, 26, 44))
    page.paragraph(2, _("These names stand for the season."))
    names = []
    for row, (column, name) in enumerate(zip(tabs.DRIVERS_TAB.labels, view.stable.drivers, strict=True), 3):
        cell = labelled_input(form, page, row, column, tab)
        names.append(form.work(IF(as_text(cell).eq(""), form.work(fold(name)), folded(cell))))
    form.refuse(names[0].eq(names[1]), says(problem_types.SAME_DRIVER))


def _situation(view: View) -> str:
    if view.under_contract:
        text = nmsg(
            "Your contract with {maker} has {n} season to run, so leave this empty. Leaving costs ${penalty:,}.",
            "Your contract with {maker} has {n} seasons to run, so leave this empty. Leaving costs ${penalty:,}.",
            view.stable.deal.left,
            maker=view.maker.name,
            penalty=view.penalty,
        )
        return str(text)
    return _(
        "You choose in place {place} of {teams}, and get the first of your choices that is still free. If a higher "
        "team claims your last maker, it can stay loyal only if it is your first choice. The Makers tab has the list."
    ).format(place=list(view.contracts).index(view.team) + 1, teams=len(view.contracts))


def _contract(view: View, tab: Tab, form: Form) -> Formula:
    """Returns the maker that the team hopes for: its number, FACTORY, or 0."""
    rules, top, count = view.rules, 10, len(tab.rows)
    page = form.page(_(tabs.CONTRACT.tab), _("Your maker"), (15, 24, 13, 36, 62))
    page.paragraph(2, _situation(view))
    seasons, share, breach, factory = (
        labelled_input(form, page, row, c, tab) for row, c in enumerate(tabs.CONTRACT.labels, 3)
    )
    factory, breach = factory.eq(CHOSE_YES), AND(breach.eq(CHOSE_YES), int(view.under_contract))
    refuse_at(
        form,
        page,
        tabs.SEASONS,
        seasons > rules.longest_contract,
        says(problem_types.LONG_CONTRACT, most=rules.longest_contract),
    )
    low, high = rules.partnership_min, rules.partnership_max
    wrong_share = AND(share > 0, OR(share < low, share > high))
    refuse_at(form, page, tabs.PARTNERSHIP, wrong_share, says(problem_types.BAD_PARTNERSHIP, low=low, high=high))
    cost = form.work(IF(OR(factory, breach), view.penalty, 0) + IF(factory, rules.factory_price, 0))
    page.labelled(7, _("Left to spend"), view.cash - cost, Style.AMOUNT)
    form.refuse(cost > max(0, view.cash), says(problem_types.OVERSPENT))
    page.heights[8] = 8

    table_head(
        page, top - 1, [*(_(column.header) for column in tabs.CONTRACT.columns), _("Its engine")], range(0, 3, 2)
    )
    form.fixed_rows(page, top, range(1, count + 1))
    picks, pick = form.column(form.pick(page, top, 1, tabs.MAKER, values(tab, tabs.MAKER, count), list(view.choices)))
    prices = form.input(page, top, 2, tabs.PRICE, values(tab, tabs.PRICE, count), tabs.PRICE.high)
    engines = form.constants([str(view.makers[n].models[0].ratings.brief) for n in view.choices.values()])
    notes = []
    for row, (maker, price) in enumerate(zip(pick, prices, strict=True), top):
        page.put(row, 3, IF(maker > 0, INDEX(engines, MAX(1, maker)), ""), Style.TEXT)
        twice = (AND(maker > 0, COUNTIF(picks, maker) > 1), _("This maker is listed twice."))
        notes.append(first_of(twice, *wish_cases(view, form, maker, form.work(whole(price)))))
    form.checks(page, top, 4, notes, page.down(1, top, count))

    numbers = form.constants(list(view.choices.values()))
    first = form.work(first_of(*((own > 0, INDEX(numbers, MAX(1, own))) for own in pick), otherwise=0))
    last = view.stable.contract.maker if view.stable.contract else 0
    stays = form.work(IF(OR(factory, breach), 0, int(view.under_contract)))
    for column, asked in ((tabs.SEASONS, seasons > 1), (tabs.PARTNERSHIP, share > 0)):
        refuse_at(form, page, column, AND(OR(factory, stays), asked), says(problem_types.NO_NEW_CONTRACT))
    form.refuse(AND(stays, first > 0, first.ne(last)), says(problem_types.UNDER_CONTRACT))
    return form.work(first_of((factory, FACTORY), (OR(stays, first.eq(0)), last), otherwise=first))


def _old_model(tab: Tab, form: Form) -> None:
    page, top = form.page(_(tabs.OLD_MODEL.tab), _("Start with an old model"), (14, 16, 10, 44)), 6
    page.paragraph(
        2,
        _(
            "An old model escapes the winter's losses, but loses half a d20 in CP for each extra season and never "
            "evolves. List what it gives up, in order. The Makers tab shows each maker's old models."
        ),
    )
    revive = labelled_input(form, page, 3, tabs.REVIVE, tab)
    page.heights[4] = 8
    table_head(page, top - 1, [_(column.header) for column in tabs.OLD_MODEL.columns], range(3))
    rows = ranked_points(form, page, top, tab, tabs.GIVE_UP, tabs.AT_MOST)
    form.checks(page, top, 3, [first_of(*row.cases) for row in rows], page.down(1, top, len(rows)))
    listed = MAX(*(row.element for row in rows)) > 0
    refuse_at(form, page, tabs.REVIVE, AND(listed, revive.eq(0)), says(problem_types.NO_OLD_MODEL))
