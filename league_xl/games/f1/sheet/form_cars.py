"""The two Car tabs."""

from collections.abc import Mapping
from dataclasses import dataclass

from league_xl.core.i18n import _
from league_xl.core.layout.formula import AND, BINOMDIST, IF, INDEX, MAX, MIN, OR, SUM, Formula, phrase, term
from league_xl.core.layout.page import Page, Style
from league_xl.core.orders.form import UNREADABLE, Form, headers
from league_xl.core.orders.form_parts import labelled_input, refuse_at, says
from league_xl.core.orders.tables import Column, Sheet, Tab
from league_xl.games.f1 import problem_types
from league_xl.games.f1.model import CARS, Session
from league_xl.games.f1.public.circuits import description
from league_xl.games.f1.sheet import tabs
from league_xl.games.f1.sheet.check_spending import engine_numbers
from league_xl.games.f1.sheet.form_engines import NO_TURBO, Live, Stock, Table
from league_xl.games.f1.sheet.form_fitting import Fitted, fit
from league_xl.games.f1.view import View

_FORECAST, _INPUTS = 3, 7
_GAIN, _GIVE = 1, 2
"""The choices of a trade: power or a turbo point gained, or given up."""


@dataclass(frozen=True)
class _Car:
    page: Page
    cells: Mapping[Column, Formula]


def car_tabs(view: View, sheet: Sheet, form: Form, stock: Stock) -> Fitted:
    cars = {car: _inputs(view, car, sheet[table], form) for car, table in tabs.CAR_TABS.items()}
    table = Table(form, stock.engines)
    named = {session: {car: own.cells[tabs.OUTINGS[session][0]] for car, own in cars.items()} for session in Session}
    _check_engines(view, form, cars, table, form.column(stock.held)[0])
    fitted = fit(view, form, stock, table, named, {car: own.cells[tabs.SPARE] for car, own in cars.items()})
    for car, own in cars.items():
        engines = {session: fitted.engines[session][car] for session in Session}
        _check_trades(view, form, own, engines)
        _forecast(view, form, own, engines)
        asked = named[Session.RACE][car]
        spent = says(problem_types.SPENT_BY_QUALIFYING, name=table.at(asked).name, km=view.rules.race_km)
        form.warn(AND(asked > 0, asked.ne(fitted.rows[Session.RACE][car])), spent)
    return fitted


def _inputs(view: View, car: int, tab: Tab, form: Form) -> _Car:
    title = _("Car {car}: {driver}").format(car=car, driver=view.stable.drivers[car - 1])
    page = form.page(_(tabs.CAR_TABS[car].tab), title, (21, 13, 11, 7, 16, 14))
    page.paragraph(2, description(view.race))
    last, names, row, cells = view.driving[car], [_(tabs.AUTO), *engine_numbers(view)], _INPUTS, {}
    blanks = dict(zip(tabs.WEAR, last.wear, strict=True))
    sections = {
        _("For qualifying"): tabs.OUTINGS[Session.QUALIFYING],
        _("For the race"): (*tabs.OUTINGS[Session.RACE], tabs.SPARE),
        _("Share {n} points").format(n=view.rules.wear_points): tabs.WEAR,
        _("For the driver"): (tabs.RISK, tabs.TURBO, tabs.TOP_POWER, tabs.PIT_AT),
    }
    page.heights[row - 1] = 8
    for heading, columns in sections.items():
        page.put(row, 0, heading, Style.HEADER, len(page.widths))
        for column in columns:
            row += 1
            if column in tabs.ENGINE_CELLS:
                number = labelled_input(form, page, row, column, tab, names)
                refuse_at(form, page, column, number.eq(UNREADABLE), _("Choose from the list."))
                cells[column] = form.work(MAX(0, number - 1))
            else:
                cells[column] = labelled_input(form, page, row, column, tab, blank=blanks.get(column, 0))
        row += 1
    total, most = form.work(SUM(*(cells[column] for column in tabs.WEAR))), view.rules.wear_points
    refuse_at(form, page, tabs.TYRES, total > most, says(problem_types.WEAR_POINTS, total=total, most=most))
    form.warn(
        total < most,
        phrase(_("{tab}: {reason}"), tab=page.name, reason=says(problem_types.WEAR_UNSPENT, total=total, most=most)),
    )
    return _Car(page, cells)


def _check_engines(view: View, form: Form, cars: Mapping[int, _Car], table: Table, held: Formula) -> None:
    rules, earlier, distinct = view.rules, list[Formula](), term(0)
    for column in tabs.ENGINE_CELLS:
        for car, own in cars.items():
            number, page = own.cells[column], own.page
            engine = table.at(number)
            distinct = form.work(distinct + AND(number > 0, *(number.ne(other) for other in earlier)) * 1)
            earlier.append(number)
            with form.only_if(number > 0):
                missing = INDEX(held, MAX(1, number)).eq(0)
                refuse_at(form, page, column, missing, says(problem_types.NO_SUCH_ENGINE, name=engine.name))
                if column is not tabs.ENGINE_CELLS[0]:
                    spent = says(problem_types.SPENT_ENGINE, name=engine.name, km=rules.race_km)
                    refuse_at(form, page, column, term(engine.metres) < rules.race_metres, spent)
                if column is not tabs.SPARE and car != CARS[0]:
                    refuse_at(
                        form,
                        page,
                        column,
                        number.eq(cars[CARS[0]].cells[column]),
                        says(problem_types.ONE_CAR_A_SESSION),
                    )
                refuse_at(
                    form,
                    page,
                    column,
                    distinct > rules.weekend_limit,
                    says(problem_types.WEEKEND_LIMIT, most=rules.weekend_limit),
                )


def _check_trades(view: View, form: Form, car: _Car, engines: Mapping[Session, Live]) -> None:
    rules, first = view.rules, car.cells[tabs.OUTINGS[Session.QUALIFYING][2]]
    for session, (_engine, trade, pit_trade) in tabs.OUTINGS.items():
        power, strength, in_race = (
            term(engines[session].power),
            term(engines[session].strength),
            session is Session.RACE,
        )
        no_gain = OR(power > rules.power_cap - rules.trade_power, AND(int(in_race), strength < 2))
        no_give = OR(power < rules.trade_power, AND(int(in_race), strength > rules.strength_cap - 1))
        illegal = OR(AND(car.cells[trade].eq(_GAIN), no_gain), AND(car.cells[trade].eq(_GIVE), no_give))
        refuse_at(form, car.page, trade, illegal, says(problem_types.BAD_TRADE))
        choice, turbo = car.cells[pit_trade], MIN(engines[session].turbo, engines[Session.RACE].turbo)
        if in_race:
            refuse_at(
                form, car.page, pit_trade, AND(first > 0, choice > 0, choice.ne(first)), says(problem_types.TWO_TRADES)
            )
        lacking = OR(AND(choice > 0, turbo.eq(NO_TURBO)), AND(choice.eq(_GIVE), turbo < 1))
        refuse_at(form, car.page, pit_trade, lacking, says(problem_types.NO_TURBO))


def _forecast(view: View, form: Form, car: _Car, engines: Mapping[Session, Live]) -> None:
    rules, page = view.rules, car.page
    headers(
        page,
        _FORECAST,
        [_("Forecast"), _("Fitted"), _("km left"), _("Dice"), _("Expected power"), _("Engine points")],
        range(1, 6),
    )
    for row, (session, engine) in enumerate(engines.items(), _FORECAST + 1):
        trade = car.cells[tabs.OUTINGS[session][1]]
        to_power = form.work(trade.eq(_GAIN) * 1 - trade.eq(_GIVE) * 1)
        power, dice = form.work(to_power * rules.trade_power + engine.power), form.work(engine.dice)
        odds = form.work((20 - term(engine.reliability)) / 20)
        # The mean of a power that stops at 0 is the sum, over its points, of the chance that each survives.
        expected = SUM(
            *(IF(power > lost, BINOMDIST(MIN(lost, dice), dice, odds, 1), 0) for lost in range(rules.power_cap))
        )
        points = term(engine.strength)
        if session is Session.QUALIFYING:
            points = (points > rules.strength_cap - 1) * 1 + rules.qualifying_points
        page.put(row, 0, _(session), Style.LABEL)
        page.put(row, 1, engine.name, Style.CENTRED)
        page.put(row, 2, term(engine.metres) / 1000, Style.DISTANCE)
        page.put(row, 3, dice, Style.NUMBER)
        page.put(row, 4, expected, Style.DECIMAL)
        page.put(row, 5, points - to_power, Style.NUMBER)
