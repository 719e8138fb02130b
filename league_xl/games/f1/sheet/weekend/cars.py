"""The two Car tabs, and the engines that they name. Their other cells are in `trades` and `driving`."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from league_xl.core.i18n import N_, _, msg
from league_xl.core.layout.formula import (
    AND,
    BINOMDIST,
    IF,
    INDEX,
    MAX,
    MIN,
    NOT,
    SUM,
    Formula,
    Term,
    first_of,
    term,
)
from league_xl.core.layout.page import Page, Style
from league_xl.core.orders.form import UNREADABLE, Form, headers
from league_xl.core.orders.form_parts import labelled_input, refuse_at
from league_xl.core.orders.order_rules import OrderRule, given
from league_xl.core.orders.problem_log import ProblemLog
from league_xl.core.orders.tables import Column, Row, Sheet, Tab, Table, Value, filled
from league_xl.core.problems import ProblemType, warning
from league_xl.games.f1.engines.fitting import Fitting
from league_xl.games.f1.engines.makers import engine_price
from league_xl.games.f1.engines.stopgaps import needed_models
from league_xl.games.f1.model import CARS, Maker, Session, Trade, Unit, unit_name
from league_xl.games.f1.orders import CarOrders, Orders, Outing
from league_xl.games.f1.public.circuits import description
from league_xl.games.f1.rules import Rules
from league_xl.games.f1.season.garage import usual_model
from league_xl.games.f1.sheet.shared import AUTO, UNKNOWN_ENGINE, choice_number, engine_column, refuse_cells
from league_xl.games.f1.sheet.weekend import driving, trades
from league_xl.games.f1.sheet.weekend.driving import FOR_THE_DRIVER, WEAR
from league_xl.games.f1.sheet.weekend.engines import engine_numbers
from league_xl.games.f1.sheet.weekend.live_engines import EngineTable, LiveEngine, LiveStock
from league_xl.games.f1.sheet.weekend.live_fitting import Fitted, fit
from league_xl.games.f1.sheet.weekend.trades import PIT_TRADE, TRADE
from league_xl.games.f1.view import View

QUALIFYING_ENGINE = engine_column(N_("Qualifying engine"), N_("Blank fits a spent engine, or else the best."))
RACE_ENGINE = engine_column(N_("Race engine"), N_("Blank fits the best, and buys one if it must."))
SPARE = engine_column(N_("Spare"), N_("It races if qualifying blows or spends the race engine."))
_ENGINE_CELLS = (QUALIFYING_ENGINE, RACE_ENGINE, SPARE)
_FOR_QUALIFYING = (QUALIFYING_ENGINE, TRADE[Session.QUALIFYING], PIT_TRADE[Session.QUALIFYING])
_FOR_THE_RACE = (RACE_ENGINE, TRADE[Session.RACE], PIT_TRADE[Session.RACE], SPARE)
_LABELS = (*_FOR_QUALIFYING, *_FOR_THE_RACE, *WEAR, *FOR_THE_DRIVER)
CAR_TABS = {1: Table(N_("Car 1"), labels=_LABELS), 2: Table(N_("Car 2"), labels=_LABELS)}

NO_SUCH_ENGINE = ProblemType(
    "engine-not-there", N_("You will not have {name} this weekend. Buy or keep it, or choose another."), "f1-8.7"
)
SPENT_ENGINE = ProblemType("spent-engine", N_("{name} has under {km} km left, and cannot start a race."), "f1-8.6")
ONE_CAR_A_SESSION = ProblemType(
    "engine-twice", N_("Car 1 has this engine for the same session. Choose another."), "f1-8.7"
)
WEEKEND_LIMIT = ProblemType(
    "weekend-limit", N_("You may name {most} engines for a weekend, spares included."), "f1-8.7"
)
SPENT_BY_QUALIFYING = warning(
    "spent-by-qualifying", N_("Qualifying will leave {name} under {km} km, so another engine will race."), "f1-8.6"
)

GETS_STOPGAP = warning(
    "stopgap",
    N_("Car {car} needs an engine {when}, and you cannot pay. It gets a stopgap, with the least of every rating."),
    "f1-10.7",
)


# The rules.


@dataclass(frozen=True)
class NamedEngine:
    """What is known of the engine in a cell."""

    name: Term
    is_held: Formula
    metres: Formula
    is_car_1s: Formula
    """Car 1's tab names it in the same cell."""
    named_so_far: Formula
    """The different engines in this cell and those before it: qualifying first, then the race, then the spares."""


def engine_rules(rules: Rules, car: int, column: Column, engine: NamedEngine) -> Iterator[OrderRule]:
    yield OrderRule(NOT(engine.is_held), NO_SUCH_ENGINE, column, name=engine.name)
    if column is not QUALIFYING_ENGINE:
        yield OrderRule(engine.metres < rules.race_metres, SPENT_ENGINE, column, name=engine.name, km=rules.race_km)
    if column is not SPARE and car != CARS[0]:
        yield OrderRule(engine.is_car_1s, ONE_CAR_A_SESSION, column)
    yield OrderRule(engine.named_so_far > rules.weekend_limit, WEEKEND_LIMIT, column, most=rules.weekend_limit)


def replacement_rule(rules: Rules, name: Term, named: Formula, fitted: Formula) -> OrderRule:
    """The race engine that is named, or 0, and the one that the car will get."""
    return OrderRule(AND(named > 0, named.ne(fitted)), SPENT_BY_QUALIFYING, RACE_ENGINE, name=name, km=rules.race_km)


def stopgap_rules(car: int, qualifies: Formula, races: Formula) -> Iterator[OrderRule]:
    """Whether it qualifies on a stopgap, and whether it races on one."""
    yield OrderRule(AND(qualifies, NOT(races)), GETS_STOPGAP, QUALIFYING_ENGINE, car=car, when=msg("for qualifying"))
    yield OrderRule(AND(races, NOT(qualifies)), GETS_STOPGAP, RACE_ENGINE, car=car, when=msg("for the race"))
    yield OrderRule(AND(qualifies, races), GETS_STOPGAP, RACE_ENGINE, car=car, when=msg("for both sessions"))


# How `check` reads the tabs.


def read(
    view: View, sheet: Sheet, maker: Maker, units: Mapping[int, Unit], cash: int, log: ProblemLog
) -> dict[int, CarOrders]:
    """`maker`, `units` and `cash` are as they will be when the cars go out."""
    rules = view.rules
    rows = {car: sheet[table].labels for car, table in CAR_TABS.items()}
    for row in rows.values():
        for column in row.values:
            if column in row.bad:
                log.drop(row, column)
    named = _read_engines(view, rows, units, log, borrowed=sheet.borrowed)
    cars = {
        car: CarOrders(
            qualifying=Outing(named.get((car, QUALIFYING_ENGINE))),
            race=Outing(named.get((car, RACE_ENGINE))),
            spare=named.get((car, SPARE)),
            driving=driving.read(rules, row, view.driving[car], log),
        )
        for car, row in rows.items()
    }
    model = maker.model(usual_model(view.stable), view.race.week)
    models = needed_models(model, engine_price(view.team, view.stable.deal, maker, model, rules), cash, rules)
    fitting = Fitting(units.values(), cars, models, view.new_numbers.stop, view.race, rules)
    for car, row in rows.items():
        qualifier, racer = fitting.qualifying[car], fitting.race[car]
        ratings = {Session.QUALIFYING: qualifier.model.ratings, Session.RACE: racer.model.ratings}
        cars[car] = trades.read(view, row, cars[car], ratings, log)
        if number := cars[car].race.unit:
            log.report_broken(row, [replacement_rule(rules, unit_name(number), given(number), given(racer.number))])
        log.report_broken(row, stopgap_rules(car, given(qualifier.model.is_stopgap), given(racer.model.is_stopgap)))
    return cars


def _read_engines(
    view: View, rows: Mapping[int, Row], units: Mapping[int, Unit], log: ProblemLog, *, borrowed: bool
) -> dict[tuple[int, Column], int]:
    """The number of the engine in each cell, by car and label."""
    numbers = engine_numbers(view)
    named: dict[tuple[int, Column], int] = {}
    for column in _ENGINE_CELLS:
        for car, row in rows.items():
            number = log.named(row, column, numbers, UNKNOWN_ENGINE, msg("Choose from the list."))
            if number is None:
                continue
            unit = units.get(number)
            if unit is None and borrowed:
                # It was to be bought, and the purchases of a sheet from another round do not count.
                log.drop(row, column)
                continue
            engine = NamedEngine(
                name=unit.name if unit else row.text(column),
                is_held=given(unit is not None),
                metres=given(unit.metres if unit else 0),
                is_car_1s=given(named.get((CARS[0], column)) == number),
                named_so_far=given(len({*named.values(), number})),
            )
            if log.passes(row, engine_rules(view.rules, car, column, engine)):
                named[car, column] = number
    return named


# How they are laid out.

_FORECAST_TOP = 3
_INPUTS_TOP = 7


@dataclass(frozen=True)
class _CarTab:
    page: Page
    cells: Mapping[Column, Formula]
    """The number in each cell, or of its choice. An engine's is its row of the stock."""


def lay_out(view: View, sheet: Sheet, form: Form, stock: LiveStock) -> Fitted:
    tabs = {car: _lay_out_inputs(view, car, sheet[table], form) for car, table in CAR_TABS.items()}
    table = EngineTable(form, stock.engines)
    _lay_out_engine_checks(view, form, tabs, table, form.column(stock.held)[0])

    def rows_named(column: Column) -> dict[int, Formula]:
        return {car: tab.cells[column] for car, tab in tabs.items()}

    named = {Session.QUALIFYING: rows_named(QUALIFYING_ENGINE), Session.RACE: rows_named(RACE_ENGINE)}
    fitted = fit(view, form, stock, table, named, rows_named(SPARE))
    for car, tab in tabs.items():
        trades.lay_out_checks(view, form, tab.page, tab.cells, fitted.engines[car])
        _lay_out_forecast(view.rules, form, tab, fitted.engines[car])
        asked = tab.cells[RACE_ENGINE]
        form.enforce([replacement_rule(view.rules, table.at(asked).name, asked, fitted.race_rows[car])])
        if view.rules.has_stopgaps:
            engines = fitted.engines[car]
            form.enforce(stopgap_rules(car, engines[Session.QUALIFYING].is_stopgap, engines[Session.RACE].is_stopgap))
    return fitted


def _lay_out_inputs(view: View, car: int, tab: Tab, form: Form) -> _CarTab:
    title = _("Car {car}: {driver}").format(car=car, driver=view.stable.drivers[car - 1])
    page = form.page(_(CAR_TABS[car].tab), title, (21, 13, 11, 7, 16, 14))
    page.paragraph(2, description(view.race))
    page.heights[_INPUTS_TOP - 1] = 8
    sections = {
        _("For qualifying"): _FOR_QUALIFYING,
        _("For the race"): _FOR_THE_RACE,
        _("Share {n} points").format(n=view.rules.wear_points): WEAR,
        _("For the driver"): FOR_THE_DRIVER,
    }
    last_wear = dict(zip(WEAR, view.driving[car].wear, strict=True))
    cells = {}
    at = _INPUTS_TOP
    for heading, columns in sections.items():
        page.put(at, 0, heading, Style.HEADER, len(page.widths))
        at += 1
        for column in columns:
            if column in _ENGINE_CELLS:
                cells[column] = _engine_input(view, form, page, at, column, tab)
            else:
                cells[column] = labelled_input(form, page, at, column, tab, blank=last_wear.get(column, 0))
            at += 1
    driving.lay_out_checks(view.rules, form, page, cells)
    return _CarTab(page, cells)


def _engine_input(view: View, form: Form, page: Page, at: int, column: Column, tab: Tab) -> Formula:
    """Returns the engine's row of the stock, or 0 for a blank and for auto."""
    number = labelled_input(form, page, at, column, tab, [_(AUTO), *engine_numbers(view)])
    refuse_at(form, page, column, number.eq(UNREADABLE), _("Choose from the list."))
    return form.work(MAX(0, number - 1))


def _lay_out_engine_checks(
    view: View, form: Form, tabs: Mapping[int, _CarTab], table: EngineTable, held: Formula
) -> None:
    earlier_rows: list[Formula] = []
    named_so_far = term(0)
    for column in _ENGINE_CELLS:
        for car, tab in tabs.items():
            row = tab.cells[column]
            is_another = AND(row > 0, *(row.ne(earlier) for earlier in earlier_rows))
            named_so_far = form.work(named_so_far + IF(is_another, 1, 0))
            earlier_rows.append(row)
            in_stock = table.at(row)
            engine = NamedEngine(
                name=in_stock.name,
                is_held=INDEX(held, MAX(1, row)) > 0,
                metres=term(in_stock.metres),
                is_car_1s=row.eq(tabs[CARS[0]].cells[column]),
                named_so_far=named_so_far,
            )
            with form.only_if(row > 0):
                refuse_cells(form, tab.page, engine_rules(view.rules, car, column, engine))


def _lay_out_forecast(rules: Rules, form: Form, tab: _CarTab, engines: Mapping[Session, LiveEngine]) -> None:
    """What `engines.sessions.set_up` will give the car in each session, on average."""
    page = tab.page
    names = [_("Forecast"), _("Fitted"), _("km left"), _("Dice"), _("Expected power"), _("Engine points")]
    headers(page, _FORECAST_TOP, names, range(1, 6))
    for at, (session, engine) in enumerate(engines.items(), _FORECAST_TOP + 1):
        trade = tab.cells[TRADE[session]]
        gains_power = trade.eq(choice_number(TRADE[session], Trade.POWER))
        gains_strength = trade.eq(choice_number(TRADE[session], Trade.STRENGTH))
        to_power = form.work(first_of((gains_power, 1), (gains_strength, -1), otherwise=0))
        power = form.work(to_power * rules.trade_power + engine.power)
        dice = form.work(engine.dice)
        points = term(engine.strength)
        if session is Session.QUALIFYING:
            points = IF(points < rules.strength_cap, rules.qualifying_points, rules.qualifying_points + 1)
        page.put(at, 0, _(session), Style.LABEL)
        page.put(at, 1, engine.name, Style.CENTRED)
        page.put(at, 2, term(engine.metres) / 1000, Style.DISTANCE)
        page.put(at, 3, dice, Style.NUMBER)
        page.put(at, 4, _expected_power(rules, form, power, dice, term(engine.reliability)), Style.DECIMAL)
        page.put(at, 5, points - to_power, Style.NUMBER)


def _expected_power(rules: Rules, form: Form, power: Formula, dice: Formula, reliability: Formula) -> Formula:
    """The mean of a power that stops at 0 is the sum, over its points, of the chance that each survives."""
    failure = form.work((20 - reliability) / 20)
    return SUM(*(IF(power > lost, BINOMDIST(MIN(lost, dice), dice, failure, 1), 0) for lost in range(rules.power_cap)))


# How they are filled in.


def fill_in(view: View, orders: Orders, car: int) -> Tab:
    car_orders = orders.cars[car]
    labels: dict[Column, Value] = {
        QUALIFYING_ENGINE: _engine_name(car_orders.qualifying.unit),
        RACE_ENGINE: _engine_name(car_orders.race.unit),
        SPARE: _engine_name(car_orders.spare),
    }
    for session in Session:
        labels[TRADE[session]] = car_orders[session].trade
        labels[PIT_TRADE[session]] = car_orders[session].pit_trade
    return filled(labels=labels | driving.fill_in(car_orders.driving or view.driving[car]))


def _engine_name(number: int | None) -> str | None:
    return unit_name(number) if number else None
