"""The Upgrades tab: how the maker's CP are spent before the season. A factory's owner may also take points off."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from league_xl.core.i18n import N_, _, msg
from league_xl.core.layout.formula import AND, IF, INDEX, INT, MAX, MIN, SUM, SUMIF, Formula, first_of, term
from league_xl.core.layout.page import Page, Style
from league_xl.core.orders.form import UNREADABLE, Form, whole
from league_xl.core.orders.form_parts import table_head, values
from league_xl.core.orders.order_rules import OrderRule, error_cases, given
from league_xl.core.orders.problem_log import ProblemLog
from league_xl.core.orders.table_rules import Needs
from league_xl.core.orders.tables import CHECK, Column, InText, Kind, Row, Tab, Table
from league_xl.core.problems import ProblemType
from league_xl.games.f1.engines.makers import evolved, generation_fee, new_maker, redesigned
from league_xl.games.f1.engines.ratings import ALL, first_design
from league_xl.games.f1.model import RATED, Element, Maker
from league_xl.games.f1.orders import Points, Winter
from league_xl.games.f1.rules import Rules
from league_xl.games.f1.sheet.cash import Budget, cash_rule
from league_xl.games.f1.sheet.shared import ELEMENT, NO_ELEMENT, choice_number
from league_xl.games.f1.sheet.winter.contract import NEW_FACTORY
from league_xl.games.f1.sheet.winter.ranked_lists import (
    CHOICE,
    PointsRow,
    lay_out_points,
    one_row_a_rank,
    points_rows,
    ranked_tab,
    read_points,
    rows_by_rank,
)
from league_xl.games.f1.view import View

ADD = Column(N_("Add"), Kind.WHOLE, N_("The most points to add. Blank is as many as can be."), high=20)
REMOVE = Column(
    N_("Remove"), Kind.WHOLE, N_("Factories: points to take off, to spend their CP again."), high=20, dispensable=True
)
ONE_ROW_A_RANK = one_row_a_rank(ELEMENT, ADD, REMOVE)
POINTS_NEED_AN_ELEMENT = Needs(ELEMENT, NO_ELEMENT, when=(ADD, REMOVE))
UPGRADES = Table(
    N_("Upgrades"),
    (CHOICE, ELEMENT, ADD, REMOVE),
    optional=True,
    spends=True,
    shown=(N_("Gets"), N_("CP left"), CHECK),
    rules=(ONE_ROW_A_RANK, POINTS_NEED_AN_ELEMENT),
    in_text=InText(N_("Choice 1: Power, Add 1")),
)

BELOW_MINIMUM = ProblemType("below-minimum", N_("You can remove {most} at most."), "f1-8.16.4")
NOT_AN_OWNER = ProblemType("not-an-owner", N_("Only a factory's owner can move points. Clear this cell."), "f1-8.16.4")

_ROWS = 8


# The rules.


def removal_rule(points: Formula, most: Formula) -> OrderRule:
    """`most` is the element's spare points, less those that the rows above remove."""
    return OrderRule(AND(points > 0, points > most), BELOW_MINIMUM, REMOVE, most=most)


def spare_points(view: View, element: Element) -> int:
    """What the factory's engine has above the minimum. A conversion cannot be taken off."""
    if element not in RATED:
        return 0
    return view.maker.models[0].ratings[element] - view.rules.least(element)


# How `check` reads the tab.


def read(view: View, tab: Tab, log: ProblemLog, budget: Budget) -> tuple[Points, Points]:
    """The points to remove, and those to add."""
    rows = rows_by_rank(tab, ONE_ROW_A_RANK, log)
    removals = _read_removals(view, rows, log)
    # A row that only removes points adds none, though its Add is blank.
    adding = [row for row in rows if row.whole(ADD) or not row.whole(REMOVE)]
    additions = read_points(adding, ELEMENT, ADD, log)
    if view.is_owner:
        maker = evolved(redesigned(view.maker, removals, view.rules), additions, None, view.rules)
        if not budget.pays(generation_fee(maker, view.rules), tab.headers, ELEMENT):
            return (), ()
    return removals, additions


def _read_removals(view: View, rows: Sequence[Row], log: ProblemLog) -> Points:
    removals: list[tuple[Element, int]] = []
    for row in rows:
        points = row.whole(REMOVE)
        if not points:
            continue
        if not view.is_owner:
            log.drop(row, REMOVE, NOT_AN_OWNER)
        elif not row.text(ELEMENT):
            log.drop(row, ELEMENT)
        else:
            element = Element(row.text(ELEMENT))
            removed_above = sum(count for other, count in removals if other is element)
            if log.passes(row, [removal_rule(given(points), given(spare_points(view, element) - removed_above))]):
                removals.append((element, points))
    return tuple(removals)


# How it is laid out. It shows what the list would buy from the maker that the team hopes for.

_TOP = 7


@dataclass(frozen=True)
class _Design:
    """A maker's engine and its bank, as they stand at some row of the list."""

    ratings: Mapping[Element, Formula]
    has_turbo: Formula
    """1 or 0."""
    cp: Formula


def lay_out(view: View, tab: Tab, form: Form, hoped_for: Formula) -> None:
    """`hoped_for` is a maker's number, NEW_FACTORY, or 0."""
    page, gets_column = _new_page(view, form)
    rows = lay_out_points(form, page, _TOP, tab, POINTS_NEED_AN_ELEMENT, ADD)
    name, opening = _opening_design(view, form, hoped_for)
    page.labelled(3, _("Counting on"), name)
    if view.is_owner:
        cells = form.input(page, _TOP, 3, REMOVE, values(tab, REMOVE, 0), REMOVE.high)
        removals = [form.work(whole(cell)) for cell in cells]
        rows = _with_removal_cases(view, form, rows, removals)
        design, moved = _after_removals(view.rules, form, opening, rows, removals)
    else:
        removals = [term(0)] * len(rows)
        design, moved = opening, term(0)
    design = replace(design, cp=page.labelled(4, _("CP to spend"), opening.cp + moved, Style.FIGURE))
    for at, (row, removed) in enumerate(zip(rows, removals, strict=True), _TOP):
        wanted = IF(AND(row.has_no_points, removed.eq(0)), ALL, row.points)
        design, gets = _after_upgrade(view.rules, form, design, row.element, wanted)
        page.put(at, gets_column, IF(row.element > 0, gets, ""), Style.TOTAL)
        page.put(at, gets_column + 1, IF(row.element > 0, design.cp, ""), Style.NUMBER)
    form.checks(page, _TOP, gets_column + 2, [first_of(*row.cases) for row in rows], page.down(1, _TOP, len(rows)))
    if view.is_owner and not view.maker.first_design:
        _lay_out_fee(view, form, page, changed_cp=MAX(opening.cp - design.cp, moved))


def _new_page(view: View, form: Form) -> tuple[Page, int]:
    """The page down to its headers, and the place of its Gets column. Only an owner has the Remove column."""
    widths = {CHOICE: 14, ELEMENT: 16, ADD: 8}
    if view.is_owner:
        widths[REMOVE] = 9
    page = form.page(_(UPGRADES.tab), _("Upgrades before the season"), (*widths.values(), 9, 11, 44))
    costs = ", ".join(f"{_(element)} {view.rules.cp_cost(element)}" for element in Element)
    page.paragraph(
        2,
        _(
            "Your maker's CP are spent down this list, and take effect at once. A blank Add takes all that it can. "
            "You can also wait, and spend them on the first race's sheet. CP a point: {costs}."
        ).format(costs=costs),
    )
    names = [*(_(column.header) for column in widths), _("Gets"), _("CP left")]
    table_head(page, _TOP - 1, names, range(len(names)))
    return page, len(widths)


def _opening_design(view: View, form: Form, hoped_for: Formula) -> tuple[Formula, _Design]:
    """The maker's name, and its design before the first row."""
    factory = new_maker(_("Your factory"), first_design(view.rules), view.rules.factory_cp)
    nobody = new_maker(_("No maker is chosen yet"), first_design(view.rules), 0)
    by_number: dict[int, Maker] = {NEW_FACTORY: factory, 0: nobody, **view.makers}
    makers = by_number.values()
    row = form.work(SUMIF(form.constants(list(by_number)), hoped_for, form.constants(range(1, len(makers) + 1))))

    def looked_up(one_for_each_maker: Sequence[str | int]) -> Formula:
        return form.work(INDEX(form.constants(one_for_each_maker), row))

    designs = [maker.models[0].ratings for maker in makers]
    return looked_up([maker.name for maker in makers]), _Design(
        {element: looked_up([ratings[element] for ratings in designs]) for element in RATED},
        has_turbo=looked_up([int(ratings.has_turbo) for ratings in designs]),
        # A customer cannot spend a factory's CP.
        cp=looked_up([maker.cp if maker.owner in (None, view.team) else 0 for maker in makers]),
    )


def _with_removal_cases(
    view: View, form: Form, rows: Sequence[PointsRow], removals: Sequence[Formula]
) -> list[PointsRow]:
    spare = form.constants([spare_points(view, element) for element in Element])
    checked_rows = []
    for n, (row, points) in enumerate(zip(rows, removals, strict=True)):
        removed_above = [IF(rows[above].element.eq(row.element), removals[above], 0) for above in range(n)]
        most = form.work(INDEX(spare, MAX(1, row.element)) - SUM(0, *removed_above))
        rules = [POINTS_NEED_AN_ELEMENT.order_rule(row.element > 0, points > 0), removal_rule(points, most)]
        cases = [*row.cases, (points.eq(UNREADABLE), _("Choose from the lists.")), *error_cases(rules)]
        checked_rows.append(replace(row, cases=cases))
    return checked_rows


def _after_removals(
    rules: Rules, form: Form, design: _Design, rows: Sequence[PointsRow], removals: Sequence[Formula]
) -> tuple[_Design, Formula]:
    """The design without the points that are removed, and the CP that they free."""
    elements = form.column([row.element for row in rows])[0]
    points = form.column(removals)[0]
    removed = {element: form.work(SUMIF(elements, choice_number(ELEMENT, element), points)) for element in RATED}
    ratings = {element: form.work(design.ratings[element] - removed[element]) for element in RATED}
    freed = form.work(SUM(*(removed[element] * rules.cp_cost(element) for element in RATED)))
    return replace(design, ratings=ratings), freed


def _after_upgrade(
    rules: Rules, form: Form, design: _Design, choice: Formula, wanted: Formula
) -> tuple[_Design, Formula]:
    """One step of `engines.ratings.upgraded`, in formulas. Returns the points that the row gets too."""
    rooms = {element: MAX(0, rules.cap(element) - design.ratings[element]) for element in RATED}
    rooms[Element.TURBO] = IF(design.has_turbo > 0, rooms[Element.TURBO], 0)
    rooms[Element.TO_TURBO] = 1 - design.has_turbo
    rooms[Element.FROM_TURBO] = design.has_turbo
    room = INDEX(form.column([rooms[element] for element in Element])[0], MAX(1, choice))
    cost = INDEX(form.constants([rules.cp_cost(element) for element in Element]), MAX(1, choice))
    gets = form.work(IF(choice > 0, MAX(0, MIN(wanted, room, INT(design.cp / cost))), 0))
    converts = form.work(AND(gets > 0, choice > len(RATED)))
    ratings = {
        element: form.work(design.ratings[element] + IF(choice.eq(choice_number(ELEMENT, element)), gets, 0))
        for element in RATED
    }
    ratings[Element.TURBO] = form.work(IF(converts, 0, ratings[Element.TURBO]))
    has_turbo = form.work(IF(converts, 1 - design.has_turbo, design.has_turbo))
    return _Design(ratings, has_turbo, form.work(design.cp - gets * cost)), gets


def _lay_out_fee(view: View, form: Form, page: Page, changed_cp: Formula) -> None:
    """A factory that adds or moves enough CP pays for a new generation (f1-8.16.4)."""
    fee = view.rules.generation_fee
    is_due = changed_cp > view.rules.generation_cp - 1
    note = str(msg("This is a new generation, which costs ${fee:,}.", fee=fee))
    page.put(5, 0, IF(is_due, note, ""), Style.NOTE, len(page.widths))
    form.enforce([cash_rule(view.rules, IF(is_due, fee, 0), view.cash, ELEMENT)])


# How it is filled in.


def fill_in(winter: Winter) -> Tab:
    rows = [*points_rows(winter.removals, ELEMENT, REMOVE), *points_rows(winter.upgrades, ELEMENT, ADD)]
    return ranked_tab(rows, _ROWS)
