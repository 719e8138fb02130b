"""The Engines tab: a row for each engine in stock or still to buy, with orders to scrap, buy and test."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from league_xl.core.i18n import N_, _, msg, spellings
from league_xl.core.layout.formula import AND, IF, MAX, NOT, OR, SUM, Formula, first_of, term
from league_xl.core.layout.page import Page, Style
from league_xl.core.orders.form import UNREADABLE, Form, whole
from league_xl.core.orders.form_parts import CHOSE_YES, table_head
from league_xl.core.orders.order_rules import OrderRule, error_cases, given
from league_xl.core.orders.problem_log import ProblemLog
from league_xl.core.orders.table_rules import Total, Unique
from league_xl.core.orders.tables import CHECK, NO, YES, YES_OR_NO, Column, InText, Kind, Row, Tab, Table, filled
from league_xl.core.problems import ProblemType, warning
from league_xl.games.f1.engines.fitting import driven
from league_xl.games.f1.engines.makers import engine_price
from league_xl.games.f1.engines.sessions import in_first_month
from league_xl.games.f1.model import LATEST, Maker, Unit, unit_name
from league_xl.games.f1.orders import Orders
from league_xl.games.f1.problem_types import LISTED_TWICE
from league_xl.games.f1.rules import Rules
from league_xl.games.f1.season.garage import usual_model
from league_xl.games.f1.sheet.cash import Budget
from league_xl.games.f1.sheet.shared import UNKNOWN_ENGINE, yes_or_blank
from league_xl.games.f1.sheet.weekend.evolution import LiveEvolution
from league_xl.games.f1.sheet.weekend.live_engines import (
    EngineTable,
    LiveEngine,
    LiveStock,
    live_model,
    live_needed,
    live_unit,
)
from league_xl.games.f1.view import View

ENGINE = Column(N_("Engine"), Kind.TEXT, N_("The engine's number."), required=True)
BUY = Column(N_("Buy"), Kind.TEXT, N_("The model of a new engine."), blanks=("-",))
SCRAP = Column(N_("Scrap"), Kind.CHOICE, N_("Yes to free its place."), choices=YES_OR_NO)
TEST_LAPS = Column(N_("Test laps"), Kind.WHOLE, N_("Private laps, to run in an evolution."), high=20)

UNKNOWN_MODEL = ProblemType("unknown-model", N_('"{name}" is not a model that you can buy now. {hint}'), "f1-8.7.1")
ALREADY_OWNED = ProblemType("already-owned", N_("You have this engine already. Buy on a row below your stock."))
NOT_OWNED = ProblemType("not-owned", N_("You do not have this engine. Clear the cell."))
TOO_MANY_ENGINES = ProblemType(
    "too-many-engines", N_("You may hold {most} engines. Scrap one, or buy fewer."), "f1-8.7"
)
TOO_MANY_TESTS = ProblemType("too-many-tests", N_("You may test {most} laps a round."), "f1-8.8.2.1.1")
TEST_TOO_LONG = ProblemType("test-too-long", N_("This engine would run out of km before its last test lap."), "f1-8.6")
IDLE_TEST = warning(
    "idle-test",
    N_("This test is paid for, but {name} needs no running in: only an evolution in its first month does."),
    "f1-8.17.2.2",
)

ONE_ROW_AN_ENGINE = Unique(ENGINE, LISTED_TWICE, among=(BUY, SCRAP, TEST_LAPS), idle=(0, NO))
LAPS_A_ROUND = Total(TEST_LAPS, TOO_MANY_TESTS, most="test_laps")
ENGINES = Table(
    N_("Engines"),
    (ENGINE, BUY, SCRAP, TEST_LAPS),
    optional=True,
    spends=True,
    shown=(N_("Model"), N_("km left"), N_("Dice"), N_("Power"), N_("Reliability"), N_("Price"), CHECK),
    rules=(ONE_ROW_AN_ENGINE, LAPS_A_ROUND),
    in_text=InText(N_("E1: Buy latest, Test laps 2, Scrap no"), listed=BUY, hints=(N_("Model"), N_("km left"))),
)


def engine_numbers(view: View) -> dict[str, int]:
    """The tab's rows, by name: the engines in stock, then those that the team could buy."""
    numbers = [*(unit.number for unit in view.stable.units), *view.new_numbers]
    return {unit_name(number): number for number in numbers}


def _model_names(view: View) -> list[str]:
    return [LATEST, *(model.name for model in view.maker.on_sale(view.race.week))]


# The rules.


def stock_rule(rules: Rules, held: Formula) -> OrderRule:
    """`held` counts this engine, and those that come before it."""
    return OrderRule(held > rules.stock_limit, TOO_MANY_ENGINES, BUY, most=rules.stock_limit)


def laps_rules(view: View, laps: Formula, is_owned: Formula, metres: Formula) -> Iterator[OrderRule]:
    """An engine may run out of km during its last test lap, but not before it."""
    yield OrderRule(AND(laps > 0, NOT(is_owned)), NOT_OWNED, TEST_LAPS)
    yield OrderRule(AND(laps > 0, metres <= (laps - 1) * view.race.circuit.lap_metres), TEST_TOO_LONG, TEST_LAPS)


def idle_test_rule(name: str, laps: Formula, is_running_in: Formula) -> OrderRule:
    return OrderRule(AND(laps > 0, NOT(is_running_in)), IDLE_TEST, TEST_LAPS, name=name)


# How `check` reads the tab.


@dataclass(frozen=True)
class StockOrders:
    scrap: tuple[int, ...]
    buy: dict[int, str]
    tests: dict[int, int]
    units: dict[int, Unit]
    """The stock that these orders leave for the cars, by number."""


def read(view: View, tab: Tab, maker: Maker, log: ProblemLog, budget: Budget) -> StockOrders:
    """`maker` is as this round's evolution leaves it. Each step changes `units` for the next."""
    rows = _rows_with_orders(view, tab, log)
    units = {unit.number: unit for unit in view.stable.units}
    scrap = _read_scrapping(rows, units, log)
    buy = _read_purchases(view, rows, units, maker, log, budget)
    tests = _read_tests(view, rows, units, log, budget)
    return StockOrders(scrap, buy, tests, {number: unit for number, unit in units.items() if unit.metres})


def _rows_with_orders(view: View, tab: Tab, log: ProblemLog) -> dict[int, Row]:
    rows = {}
    for row in log.readable(tab.rows):
        if row.text(BUY) or row.text(SCRAP) == YES or row.whole(TEST_LAPS):
            hint = msg("Use the rows that your sheet came with.")
            number = log.named(row, ENGINE, engine_numbers(view), UNKNOWN_ENGINE, hint)
            if number is not None and log.is_first(row, ONE_ROW_AN_ENGINE, number):
                rows[number] = row
    return dict(sorted(rows.items()))


def _read_scrapping(rows: Mapping[int, Row], units: dict[int, Unit], log: ProblemLog) -> tuple[int, ...]:
    scrap = []
    for number, row in rows.items():
        if row.text(SCRAP) != YES:
            continue
        if number in units:
            del units[number]
            scrap.append(number)
        else:
            log.drop(row, SCRAP, NOT_OWNED)
    return tuple(scrap)


def _read_purchases(
    view: View, rows: Mapping[int, Row], units: dict[int, Unit], maker: Maker, log: ProblemLog, budget: Budget
) -> dict[int, str]:
    names = {word: name for name in _model_names(view) for word in spellings(name)}
    buy = {}
    for number, row in rows.items():
        name = log.named(row, BUY, names, UNKNOWN_MODEL, msg("Choose from the list."))
        if name is None:
            continue
        if number not in view.new_numbers:
            log.drop(row, BUY, ALREADY_OWNED)
            continue
        model = maker.model(name, view.race.week)
        price = engine_price(view.team, view.stable.deal, maker, model, view.rules)
        if log.passes(row, [stock_rule(view.rules, given(len(units) + 1))]) and budget.pays(price, row, BUY):
            buy[number] = name
            units[number] = Unit(number, model, model.ratings.metres)
    return buy


def _read_tests(
    view: View, rows: Mapping[int, Row], units: dict[int, Unit], log: ProblemLog, budget: Budget
) -> dict[int, int]:
    rules = view.rules
    tests: dict[int, int] = {}
    for number, row in rows.items():
        laps = row.whole(TEST_LAPS)
        if not laps:
            continue
        metres = units[number].metres if number in units else 0
        if not log.passes(row, laps_rules(view, given(laps), given(number in units), given(metres))):
            continue
        if LAPS_A_ROUND.order_rule(given(sum(tests.values()) + laps), vars(rules)).is_broken:
            log.drop(row, TEST_LAPS)
        elif budget.pays(laps * rules.test_lap_price, row, TEST_LAPS):
            unit = units[number]
            is_running_in = in_first_month(unit.model, view.race.week, rules)
            log.report_broken(row, [idle_test_rule(unit.name, given(laps), given(is_running_in))])
            tests[number] = laps
            units[number] = driven(unit, laps * view.race.circuit.lap_metres, outing=False)
    return tests


# How it is laid out.

_TOP = 6


@dataclass(frozen=True)
class _EngineRow:
    """What a row's Buy or Scrap cell makes of its engine."""

    engine: LiveEngine
    choice: Formula
    """The number of the choice in that cell."""
    owned: Formula
    """1 or 0."""
    cost: Formula


def lay_out(view: View, tab: Tab, form: Form, evolution: LiveEvolution | None) -> LiveStock:
    rules, units = view.rules, view.stable.units
    page = _new_page(view, form)
    models = EngineTable(form, [live_model(view, form, name, evolution) for name in _model_names(view)])
    engines, held, costs, notes = [], [], [], []
    owned_so_far = laps_so_far = term(0)
    for n, typed in enumerate(tab.rows):
        at = _TOP + n
        if n < len(units):
            row = _row_in_stock(view, form, page, at, typed, units[n])
        else:
            row = _row_to_buy(view, form, page, at, typed, models)
        [cell] = form.input(page, at, 3, TEST_LAPS, [typed.values.get(TEST_LAPS)], rules.test_laps)
        laps = form.work(whole(cell))
        metres_left = form.work(MAX(0, row.engine.metres - laps * view.race.circuit.lap_metres))
        _show_engine(page, at, row, metres_left)

        owned_so_far = form.work(owned_so_far + row.owned)
        laps_so_far = form.work(laps_so_far + laps)
        notes.append(_row_note(view, row, laps, owned_so_far, laps_so_far))
        form.enforce([idle_test_rule(typed.text(ENGINE), laps, term(row.engine.running_in) > 0)])

        engines.append(row.engine._replace(name=typed.text(ENGINE), metres=metres_left))
        held.append(form.work(IF(metres_left > 0, row.owned, 0)))
        costs.append(row.cost)
    form.checks(page, _TOP, 10, notes, page.down(0, _TOP, len(notes)))

    purchases_cost, tests_cost = form.work(SUM(*costs)), form.work(laps_so_far * rules.test_lap_price)
    cash = view.cash - purchases_cost - tests_cost
    if evolution:
        cash -= evolution.fee
    needed = live_needed(view, form, models.rows[_model_names(view).index(usual_model(view.stable))], cash)
    return LiveStock(page, [*engines, *needed], [*held, *[term(0)] * len(needed)], purchases_cost, tests_cost)


def _new_page(view: View, form: Form) -> Page:
    page = form.page(_(ENGINES.tab), _("Your engines"), (13, 10, 9, 10, 9, 12, 7, 10, 11, 12, 54))
    note = _(
        "Choose a model to buy an engine, though any that you need to start is bought for you. Each die above the "
        "reliability costs 1 power at its next outing. An engine needs {km} km to start a race."
    ).format(km=view.rules.race_km)
    if view.rules.has_stopgaps:
        note += " " + _("If you cannot pay for one that you need, you get a stopgap.")
    page.paragraph(2, note)
    shown = [_("Model"), _("km left"), _("Dice"), _("Power"), _("Reliability"), _("Price")]
    table_head(page, _TOP - 1, [*(_(column.header) for column in ENGINES.columns), *shown], range(1, 10))
    form.fixed_rows(page, _TOP, list(engine_numbers(view)))
    return page


def _row_in_stock(view: View, form: Form, page: Page, at: int, typed: Row, unit: Unit) -> _EngineRow:
    page.put(at, 1, None, Style.CLOSED)
    [cell] = form.input(page, at, 2, SCRAP, [typed.values.get(SCRAP)])
    choice = form.work(form.choice(cell, SCRAP))
    return _EngineRow(live_unit(view, unit), choice, owned=form.work(IF(choice.eq(CHOSE_YES), 0, 1)), cost=term(0))


def _row_to_buy(view: View, form: Form, page: Page, at: int, typed: Row, models: EngineTable) -> _EngineRow:
    options = {_(name): spellings(name) for name in _model_names(view)}
    model = _(typed.text(BUY)) if typed.text(BUY) else None
    [number] = form.pick(page, at, 1, BUY, [model], list(options), options)
    page.put(at, 2, None, Style.CLOSED)
    choice = form.work(number)
    engine = models.at(choice)
    return _EngineRow(engine, choice, form.work(IF(choice > 0, 1, 0)), form.work(IF(choice > 0, engine.price, 0)))


def _show_engine(page: Page, at: int, row: _EngineRow, metres_left: Formula) -> None:
    figures = [
        (row.engine.name, Style.CENTRED),
        (metres_left / 1000, Style.DISTANCE),
        (row.engine.dice, Style.NUMBER),
        (row.engine.power, Style.NUMBER),
        (row.engine.reliability, Style.NUMBER),
    ]
    for column, (figure, style) in enumerate(figures, 4):
        page.put(at, column, IF(row.owned > 0, figure, ""), style)
    page.put(at, 9, IF(row.cost > 0, row.cost, ""), Style.MONEY)


def _row_note(view: View, row: _EngineRow, laps: Formula, owned_so_far: Formula, laps_so_far: Formula) -> Formula:
    """A limit on the whole tab is shown only on the rows that add to it."""
    rules = [
        *laps_rules(view, laps, row.owned > 0, term(row.engine.metres)),
        stock_rule(view.rules, IF(row.owned > 0, owned_so_far, 0)),
        LAPS_A_ROUND.order_rule(IF(laps > 0, laps_so_far, 0), vars(view.rules)),
    ]
    unreadable = (OR(row.choice.eq(UNREADABLE), laps.eq(UNREADABLE)), _("Choose from the lists."))
    return first_of(unreadable, *error_cases(rules))


# How it is filled in.


def fill_in(view: View, orders: Orders) -> Tab:
    return filled(
        {
            ENGINE: name,
            BUY: orders.buy.get(number),
            SCRAP: yes_or_blank(number in orders.scrap),
            TEST_LAPS: orders.tests.get(number),
        }
        for name, number in engine_numbers(view).items()
    )
