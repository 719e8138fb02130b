"""The winter round's Upgrades tab, which shows what the list would buy from the maker that the team hopes for."""

from collections.abc import Sequence
from dataclasses import dataclass

from league_xl.core.i18n import _, msg
from league_xl.core.layout.formula import AND, IF, INDEX, INT, MAX, MIN, OR, SUM, SUMIF, Formula, first_of, term
from league_xl.core.layout.page import Page, Style
from league_xl.core.orders.form import UNREADABLE, Form, is_blank, whole
from league_xl.core.orders.form_parts import Case, says, table_head, values
from league_xl.core.orders.tables import Column, Tab
from league_xl.games.f1 import problem_types
from league_xl.games.f1.engines.makers import new_maker
from league_xl.games.f1.engines.ratings import ALL, first_design
from league_xl.games.f1.model import RATED, Element, Maker
from league_xl.games.f1.sheet import tabs
from league_xl.games.f1.view import View

FACTORY = -1
"""Stands for the factory that the team is about to buy."""
_TOP = 7
_NUMBER = {element: n for n, element in enumerate(Element, 1)}


@dataclass(frozen=True)
class Ranked:
    element: Formula
    points: Formula
    blank: Formula
    cases: list[Case]


def ranked_points(form: Form, page: Page, top: int, tab: Tab, element: Column, most: Column) -> list[Ranked]:
    """The first three columns of a list of elements."""
    form.fixed_rows(page, top, range(1, len(tab.rows) + 1))
    choices, counts = (
        form.input(page, top, 1, element, values(tab, element, 0)),
        form.input(page, top, 2, most, values(tab, most, 0), most.high),
    )
    rows = []
    for choice, count in zip(choices, counts, strict=True):
        number, points = form.work(form.choice(choice, element)), form.work(whole(count))
        cases: list[Case] = [
            (OR(MIN(number, points).eq(UNREADABLE), points > most.high), _("Choose from the lists.")),
            (AND(points > 0, number.eq(0)), says(problem_types.NO_ELEMENT)),
        ]
        rows.append(Ranked(number, points, is_blank(count), cases))
    return rows


def upgrades_tab(view: View, tab: Tab, form: Form, hoped_for: Formula) -> None:
    rules, owner = view.rules, view.is_owner
    page = form.page(_(tabs.UPGRADES.tab), _("Upgrades before the season"), (14, 16, 8, *[9] * owner, 9, 11, 44))
    costs = ", ".join(f"{_(element)} {rules.cp_cost(element)}" for element in Element)
    page.paragraph(
        2,
        _(
            "Your maker's CP are spent down this list, and take effect at once. A blank Add takes all that it can. "
            "You can also wait, and spend them on the first race's sheet. CP a point: {costs}."
        ).format(costs=costs),
    )
    headers = [_(column.header) for column in tabs.UPGRADES.columns[: 3 + owner]]
    table_head(page, _TOP - 1, [*headers, _("Gets"), _("CP left")], range(len(headers) + 2))
    rows = ranked_points(form, page, _TOP, tab, tabs.ELEMENT, tabs.UP_TO)
    name, bank, has_turbo, *figures = _hoped_for(view, form, hoped_for)
    now = dict(zip(RATED, figures, strict=True))
    page.labelled(3, _("Counting on"), name)
    removals = _removals(view, form, page, tab, rows) if owner else [term(0)] * len(rows)
    moved = term(0)
    if owner:
        elements, counts = form.column([row.element for row in rows])[0], form.column(removals)[0]
        off = {element: form.work(SUMIF(elements, _NUMBER[element], counts)) for element in RATED}
        now = {element: form.work(now[element] - off[element]) for element in RATED}
        moved = form.work(SUM(*(off[element] * rules.cp_cost(element) for element in RATED)))
    cp = page.labelled(4, _("CP to spend"), bank + moved, Style.FIGURE)
    costs_by_number = form.constants([rules.cp_cost(element) for element in Element])
    for at, (row, removed) in enumerate(zip(rows, removals, strict=True), _TOP):
        rooms = [MAX(0, rules.cap(element) - now[element]) for element in RATED]
        rooms[-1] = has_turbo * rooms[-1]
        number = MAX(1, row.element)
        room, cost = INDEX(form.column([*rooms, 1 - has_turbo, has_turbo])[0], number), INDEX(costs_by_number, number)
        wanted = IF(AND(row.blank, removed.eq(0)), ALL, row.points)
        gets = form.work(IF(row.element > 0, MAX(0, MIN(wanted, room, INT(cp / cost))), 0))
        cp = form.work(cp - gets * cost)
        converts = form.work(AND(gets > 0, row.element > len(RATED)))
        now = {element: form.work(now[element] + gets * row.element.eq(_NUMBER[element])) for element in RATED}
        now[Element.TURBO] = form.work(IF(converts, 0, now[Element.TURBO]))
        has_turbo = form.work(IF(converts, 1 - has_turbo, has_turbo))
        page.put(at, len(headers), IF(row.element > 0, gets, ""), Style.TOTAL)
        page.put(at, len(headers) + 1, IF(row.element > 0, cp, ""), Style.NUMBER)
    form.checks(page, _TOP, len(headers) + 2, [first_of(*row.cases) for row in rows], page.down(1, _TOP, len(rows)))
    if owner and not view.maker.first_design:
        due = MAX(bank - cp, moved) > rules.generation_cp - 1
        fee = str(msg("This is a new generation, which costs ${fee:,}.", fee=rules.generation_fee))
        page.put(5, 0, IF(due, fee, ""), Style.NOTE, len(page.widths))
        form.refuse(AND(due, int(rules.generation_fee > max(0, view.cash))), says(problem_types.OVERSPENT))


def _hoped_for(view: View, form: Form, number: Formula) -> list[Formula]:
    """The maker's name, its CP, whether it has a turbo, and its ratings."""
    factory = new_maker(_("Your factory"), first_design(view.rules), view.rules.factory_cp)
    nobody = new_maker(_("No maker is chosen yet"), first_design(view.rules), 0)
    makers: dict[int, Maker] = {FACTORY: factory, 0: nobody, **view.makers}
    row = form.work(SUMIF(form.constants(list(makers)), number, form.constants(range(1, len(makers) + 1))))
    lines: list[list[str | int]] = [
        [own.name, own.cp * (own.owner in (None, view.team)), int(ratings.has_turbo), *(ratings[e] for e in RATED)]
        for own, ratings in ((own, own.models[0].ratings) for own in makers.values())
    ]
    return [form.work(INDEX(form.constants(column), row)) for column in zip(*lines, strict=True)]


def _removals(view: View, form: Form, page: Page, tab: Tab, rows: Sequence[Ranked]) -> list[Formula]:
    cells = form.input(page, _TOP, 3, tabs.REMOVE, values(tab, tabs.REMOVE, 0), tabs.REMOVE.high)
    ratings, removals = view.maker.models[0].ratings, [form.work(whole(cell)) for cell in cells]
    spare = form.constants(
        [ratings[element] - view.rules.least(element) if element in RATED else 0 for element in Element]
    )
    for n, (row, count) in enumerate(zip(rows, removals, strict=True)):
        earlier = (before * other.element.eq(row.element) for other, before in zip(rows[:n], removals, strict=False))
        most = form.work(INDEX(spare, MAX(1, row.element)) - SUM(0, *earlier))
        row.cases.append((count.eq(UNREADABLE), _("Choose from the lists.")))
        row.cases.append((AND(count > 0, row.element.eq(0)), says(problem_types.NO_ELEMENT)))
        row.cases.append((AND(count > 0, count > most), says(problem_types.BELOW_MINIMUM, most=most)))
    return removals
