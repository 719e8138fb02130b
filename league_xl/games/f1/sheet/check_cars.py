"""The two Car tabs: engines, trades and driving orders."""

from dataclasses import replace

from league_xl.core.i18n import msg
from league_xl.core.orders.tables import Column, Row, Sheet
from league_xl.games.f1 import problem_types
from league_xl.games.f1.engines.fitting import Fitting
from league_xl.games.f1.engines.sessions import can_pit_trade, can_trade
from league_xl.games.f1.model import CARS, Driving, PitTrade, Risk, Session, Trade, TurboUse
from league_xl.games.f1.orders import CarOrders, Orders, Outing
from league_xl.games.f1.season.garage import usual_model
from league_xl.games.f1.sheet import tabs
from league_xl.games.f1.sheet.check_spending import Spending, engine_numbers
from league_xl.games.f1.sheet.problem_log import ProblemLog

Named = dict[tuple[int, Column], int]


def check_cars(spending: Spending, sheet: Sheet, found: ProblemLog) -> Orders:
    view, rows = found.view, {car: sheet[table].labels for car, table in tabs.CAR_TABS.items()}
    for row in rows.values():
        for column in (column for column in row.values if column in row.bad):
            found.drop(row, column)
    named = _engines(spending, rows, found, borrowed=sheet.borrowed)
    cars = {
        car: CarOrders(
            qualifying=Outing(named.get((car, tabs.OUTINGS[Session.QUALIFYING][0]))),
            race=Outing(named.get((car, tabs.OUTINGS[Session.RACE][0]))),
            spare=named.get((car, tabs.SPARE)),
            driving=_driving(row, view.driving[car], found),
        )
        for car, row in rows.items()
    }
    model = spending.maker.model(usual_model(view.stable), view.race.week)
    fitting = Fitting(spending.units.values(), cars, model, view.new_numbers.stop, view.race, view.rules)
    for car in CARS:
        cars[car] = _with_trades(cars[car], car, rows[car], fitting, found)
        if (number := cars[car].race.unit) not in (None, fitting.race[car].number):
            name, column = spending.units[number].name, tabs.OUTINGS[Session.RACE][0]
            found.report(problem_types.SPENT_BY_QUALIFYING, rows[car], column, name=name, km=view.rules.race_km)
    return replace(spending.orders, cars=cars)


def _engines(spending: Spending, rows: dict[int, Row], found: ProblemLog, *, borrowed: bool) -> Named:
    rules, named = found.view.rules, Named()
    for column in tabs.ENGINE_CELLS:
        for car, row in rows.items():
            number = found.named(
                row, column, engine_numbers(found.view), problem_types.UNKNOWN_ENGINE, msg("Choose from the list.")
            )
            if number is None:
                continue
            unit = spending.units.get(number)
            if unit is None and borrowed:
                # It was to be bought, and the purchases of a sheet from another round do not count.
                found.drop(row, column)
            elif unit is None:
                found.drop(row, column, problem_types.NO_SUCH_ENGINE, name=row.text(column))
            elif column is not tabs.ENGINE_CELLS[0] and unit.metres < rules.race_metres:
                found.drop(row, column, problem_types.SPENT_ENGINE, name=unit.name, km=rules.race_km)
            elif column is not tabs.SPARE and named.get((CARS[0], column)) == number:
                found.drop(row, column, problem_types.ONE_CAR_A_SESSION)
            elif len({*named.values(), number}) > rules.weekend_limit:
                found.drop(row, column, problem_types.WEEKEND_LIMIT, most=rules.weekend_limit)
            else:
                named[car, column] = number
    return named


def _with_trades(orders: CarOrders, car: int, row: Row, fitting: Fitting, found: ProblemLog) -> CarOrders:
    ratings = {Session.QUALIFYING: fitting.qualifying[car].model.ratings, Session.RACE: fitting.race[car].model.ratings}
    outings, bound = {}, None
    for session, (_engine, trade_cell, pit_cell) in tabs.OUTINGS.items():
        trade = Trade(row.text(trade_cell)) if row.text(trade_cell) else None
        if not can_trade(ratings[session], session, trade, found.view.rules):
            found.drop(row, trade_cell, problem_types.BAD_TRADE)
            trade = None
        pit = PitTrade(row.text(pit_cell)) if row.text(pit_cell) else None
        if bound and pit not in (None, bound):
            found.drop(row, pit_cell, problem_types.TWO_TRADES)
        elif not (can_pit_trade(ratings[session], pit) and can_pit_trade(ratings[Session.RACE], pit)):
            found.drop(row, pit_cell, problem_types.NO_TURBO)
        else:
            bound = bound or pit
        outings[session] = replace(orders[session], trade=trade, pit_trade=bound)
    return replace(orders, qualifying=outings[Session.QUALIFYING], race=outings[Session.RACE])


def _driving(row: Row, last: Driving, found: ProblemLog) -> Driving:
    """A blank cell repeats the last order."""
    pit_at, most = row.text(tabs.PIT_AT), found.view.rules.wear_points
    driving = replace(
        last,
        top_power=row.whole(tabs.TOP_POWER, last.top_power),
        risk=Risk(row.text(tabs.RISK) or last.risk),
        turbo=TurboUse(row.text(tabs.TURBO) or last.turbo),
        pit_at=None if pit_at == tabs.NEVER else int(pit_at) if pit_at else last.pit_at,
    )
    if not row.bad.isdisjoint(tabs.WEAR):
        return driving
    shared = replace(
        driving,
        tyres=row.whole(tabs.TYRES, last.tyres),
        brakes=row.whole(tabs.BRAKES, last.brakes),
        fuel=row.whole(tabs.FUEL, last.fuel),
        body=row.whole(tabs.BODY, last.body),
    )
    if shared.wear_points > most:
        found.drop(row, tabs.TYRES, problem_types.WEAR_POINTS, total=shared.wear_points, most=most)
        return driving
    if shared.wear_points < most:
        found.report(problem_types.WEAR_UNSPENT, row, tabs.TYRES, total=shared.wear_points, most=most)
    return shared
