"""The game master's Results and Dice tabs."""

from collections.abc import Iterator

from league_xl.core.i18n import _, spellings
from league_xl.core.layout.formula import (
    AND,
    COUNTIF,
    IF,
    INDEX,
    MAX,
    MIN,
    NOT,
    OR,
    SUBSTITUTE,
    SUM,
    Formula,
    Term,
    first_of,
    joined,
    phrase,
    term,
)
from league_xl.core.layout.page import Page, Style
from league_xl.core.orders.form import UNREADABLE, Form, as_text, is_blank, whole
from league_xl.core.orders.form_parts import CHOSE_YES, labelled_input, refuse_at, says, table_head, values
from league_xl.core.orders.tables import Column, Kind, Sheet, Tab
from league_xl.core.round import TEAM
from league_xl.games.f1 import problem_types
from league_xl.games.f1.model import Cause
from league_xl.games.f1.public.circuits import description
from league_xl.games.f1.sheet import tabs
from league_xl.games.f1.sheet.check_results import FACES, setup_name
from league_xl.games.f1.view import View

_TOP = 7
_NO_START = list(Cause).index(Cause.NO_START) + 1
_ORDER = (tabs.GRID, tabs.PLACE, tabs.RETIRED, tabs.LAPS, tabs.CELLS, tabs.QUALIFYING_LAPS, tabs.BLEW)


def results_tabs(view: View, sheet: Sheet, form: Form) -> None:
    tab, count = sheet[tabs.RESULTS], len(view.cards)
    page = form.page(_(tabs.RESULTS.tab), _("Results from the table"), (24, 8, 14, 7, 7, 13, 7, 7, 15, 7, 17, 62))
    page.paragraph(2, description(view.race))
    page.paragraph(
        3, _("Give each car a place, or a cause with the laps that it completed. The other cells can stay empty.")
    )
    simulated = labelled_input(form, page, 4, tabs.SIMULATE, tab).eq(CHOSE_YES)
    page.heights[5] = 8
    names = [
        _(TEAM.header),
        _(tabs.CAR.header),
        _("Driver"),
        *(_(column.header) for column in (*_ORDER, tabs.RACED_WITH)),
    ]
    table_head(page, _TOP - 1, names, range(3, len(names)))
    form.fixed_rows(page, _TOP, [view.names[card.team] for card in view.cards])
    engines: list[Formula] = []
    for row, (card, typed) in enumerate(zip(view.cards, tab.rows, strict=True), _TOP):
        page.put(row, 1, card.car, Style.NUMBER)
        page.put(row, 2, card.driver, Style.TEXT)
        options = [setup_name(setup) for setup in card.race]
        named, translations = [typed.values.get(tabs.RACED_WITH)], {_(tabs.TO_BUY): spellings(tabs.TO_BUY)}
        engines += map(form.work, form.pick(page, row, len(names) - 1, tabs.RACED_WITH, named, options, translations))
    cells = {column: _inputs(view, form, page, at, column, tab) for at, column in enumerate(_ORDER, 3)}
    for at, column in enumerate((*_ORDER, tabs.RACED_WITH), 3):
        page.tips[_TOP - 1, at] = _(column.help)
    refuse_at(
        form,
        page,
        tabs.SIMULATE,
        AND(simulated, _typed_in(form, cells, engines)),
        says(problem_types.TYPED_AND_SIMULATED),
    )
    if not view.race.circuit.segments:
        refuse_at(form, page, tabs.SIMULATE, simulated, _("This circuit has no track to simulate."))
    # A row that is merely not filled in yet stays yellow, or the whole tab would open red.
    waiting = [form.work(AND(cells[tabs.PLACE][2][n].eq(0), cells[tabs.RETIRED][2][n].eq(0))) for n in range(count)]
    notes = [IF(OR(simulated, waiting[n]), "", _fault(view, form, cells, n, engines)) for n in range(count)]
    form.checks(page, _TOP, len(names), notes, page.down(2, _TOP, count))
    left = form.work(IF(simulated, 0, SUM(form.column([own * 1 for own in waiting])[0])))
    form.refuse(left > 0, phrase(_("Cars with neither a place nor a cause of retirement: {count}."), count=left))
    _dice(view, sheet[tabs.DICE], form)


Inputs = tuple[list[Formula], Formula, list[Formula]]
"""The cells, and the numbers in them as a range and one by one."""


def _inputs(view: View, form: Form, page: Page, at: int, column: Column, tab: Tab) -> Inputs:
    high = {tabs.GRID: len(view.cards), tabs.PLACE: len(view.cards), tabs.LAPS: view.race.circuit.laps}.get(
        column, column.high
    )
    cells = form.input(page, _TOP, at, column, values(tab, column, 0), high)
    return cells, *form.column(
        [whole(cell) if column.kind is Kind.WHOLE else form.choice(cell, column) for cell in cells]
    )


def _typed_in(form: Form, cells: dict[Column, Inputs], engines: list[Formula]) -> Formula:
    """Whether any car has a result."""
    filled = [engine.ne(0) for engine in engines]
    for column, (typed, _range, numbers) in cells.items():
        if column.kind is Kind.WHOLE:
            filled += [NOT(is_blank(cell)) for cell in typed]
        else:
            filled += [number.ne(0) for number in numbers]
    return SUM(form.column([test * 1 for test in filled])[0]) > 0


def _unfit(view: View, cells: dict[Column, Inputs], n: int) -> Iterator[Formula]:
    """For each race engine on a card: 1 if qualifying, with either car, has blown or spent it."""
    for setup in view.cards[n].race:
        tests = [term(0)]
        for row, card in enumerate(view.cards):
            if (card.team, card.qualifying.unit.number) == (view.cards[n].team, setup.unit.number):
                typed, _range, laps = cells[tabs.QUALIFYING_LAPS]
                driven = IF(is_blank(typed[row]), 1, laps[row]) * view.race.circuit.lap_metres
                tests += [
                    cells[tabs.BLEW][2][row].eq(CHOSE_YES),
                    driven > card.qualifying.unit.metres - view.rules.race_metres,
                ]
        yield OR(*tests) * 1


def _taken_by_other_car(view: View, form: Form, cells: dict[Column, Inputs], n: int, engines: list[Formula]) -> Term:
    """Whether a team's second car names the engine that its first car races."""
    if n == 0 or view.cards[n - 1].team != view.cards[n].team:
        return 0

    def unit(row: int, choice: Formula) -> Formula:
        """0 for none, and for an engine that is still to be bought."""
        numbers = [0 if setup.to_buy else setup.unit.number for setup in view.cards[row].race]
        return form.work(INDEX(form.constants([0, *numbers]), MAX(0, choice) + 1))

    first_fit = first_of(*((unfit.eq(0), k) for k, unfit in enumerate(_unfit(view, cells, n - 1), 1)), otherwise=0)
    first, second = unit(n - 1, IF(engines[n - 1] > 0, engines[n - 1], first_fit)), unit(n, engines[n])
    return AND(second > 0, second.eq(first), cells[tabs.RETIRED][2][n - 1].ne(_NO_START))


def _fault(view: View, form: Form, cells: dict[Column, Inputs], n: int, engines: list[Formula]) -> Formula:
    engine = engines[n]
    circuit, own = view.race.circuit, {column: numbers[n] for column, (_cells, _range, numbers) in cells.items()}
    blank = {column: is_blank(typed[n]) for column, (typed, _range, _numbers) in cells.items()}
    place, cause, laps, beyond = (own[column] for column in (tabs.PLACE, tabs.RETIRED, tabs.LAPS, tabs.CELLS))
    misfit = first_of(
        (beyond * circuit.cell_metres > circuit.lap_metres, 1),
        (place > 0, OR(beyond > 0, IF(blank[tabs.LAPS], 0, laps.ne(circuit.laps)))),
        (cause.eq(_NO_START), MAX(laps, beyond) > 0),
        otherwise=laps > circuit.laps - 1,
    )
    gaps = [
        (
            AND(
                own[column] > 0,
                OR(COUNTIF(taken, own[column]) > 1, AND(own[column] > 1, COUNTIF(taken, own[column] - 1).eq(0))),
            ),
            says(problem_types.PLACE_GAP, header=_(column.header)),
        )
        for column, taken in ((column, cells[column][1]) for column in (tabs.GRID, tabs.PLACE))
    ]
    return first_of(
        (MIN(engine, *own.values()).eq(UNREADABLE), _("Choose from the lists.")),
        (AND(place > 0, cause > 0), says(problem_types.PLACE_OR_CAUSE)),
        (AND(cause > 0, cause.ne(_NO_START), blank[tabs.LAPS]), says(problem_types.NO_DISTANCE)),
        (misfit, says(problem_types.BAD_DISTANCE, laps=circuit.laps)),
        (
            AND(own[tabs.BLEW].eq(CHOSE_YES), IF(blank[tabs.QUALIFYING_LAPS], 0, own[tabs.QUALIFYING_LAPS].eq(0))),
            says(problem_types.BLEW_UNRUN),
        ),
        (
            INDEX(form.column([0, *_unfit(view, cells, n)])[0], MAX(0, engine) + 1) > 0,
            _("This engine cannot race. Clear the cell."),
        ),
        (_taken_by_other_car(view, form, cells, n, engines), _("The other car races this engine. Clear the cell.")),
        *gaps,
    )


def _dice(view: View, tab: Tab, form: Form) -> None:
    page = form.page(_(tabs.DICE.tab), _("Research dice rolled at the table"), (28, 40, 62))
    page.paragraph(
        2,
        _(
            "Optional. Type a team's d20s with spaces between them, such as: 6 17 3. It has one die, two if both its "
            "cars finished, one for each engine spent, and those that it buys. The tool rolls any that you leave out."
        ),
    )
    table_head(page, 3, [_(column.header) for column in tabs.DICE.columns], range(0))
    for row, own in enumerate(tab.rows, 4):
        page.put(row, 0, own.text(TEAM), Style.TEXT)
    rolls = form.input(page, 4, 1, tabs.ROLLS, values(tab, tabs.ROLLS, 0))
    notes = [IF(_not_dice(cell).ne(""), says(problem_types.BAD_DICE), "") for cell in rolls]
    form.checks(page, 4, 2, notes, page.down(0, 4, len(notes)))


def _not_dice(cell: Formula) -> Formula:
    """What is left of a list once each face of a d20 is taken out."""
    # Each number gets spaces of its own, so that neighbours share none and 1 is not found in 11.
    text = joined(" ", as_text(cell), " ")
    for separator in " ,;":
        text = SUBSTITUTE(text, separator, "  ")
    for face in sorted(FACES):
        text = SUBSTITUTE(text, f" {face} ", "")
    return SUBSTITUTE(text, " ", "")
