"""`engines.fitting.Fitting` in formulas: the engine that each car will get, by its row of the stock."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from league_xl.core.layout.formula import AND, IF, MAX, MOD, OR, SUM, Formula, term
from league_xl.core.orders.form import Form
from league_xl.games.f1.model import CARS, Session
from league_xl.games.f1.sheet.weekend.live_engines import EngineTable, LiveEngine, LiveStock
from league_xl.games.f1.view import View

Rows = Mapping[int, Formula]
"""For each car, a row of the stock: 0 for none."""

# A score packs a rank, a merit and the row into one number, so that MAX finds the best row.
_ROWS = 100
_MERITS = 10_000
_LOWEST_MERIT = -5000


@dataclass(frozen=True)
class Fitted:
    race_rows: Rows
    engines: Mapping[int, Mapping[Session, LiveEngine]]
    """By car."""
    to_start: Formula
    """The price of the engines that will have to be bought."""
    surcharge: Formula


def fit(
    view: View, form: Form, stock: LiveStock, table: EngineTable, named: Mapping[Session, Rows], spares: Rows
) -> Fitted:
    """`table` holds the stock's engines."""
    qualifying = _for_qualifying(view, form, stock, table, named)
    outings = [form.work(IF(_has_row(qualifying, row), 1, 0)) for row in range(1, len(table.rows) + 1)]
    worn = _after_qualifying(view, form, table, outings)
    at_hand = [held + outing > 0 for held, outing in zip(stock.held, outings, strict=True)]
    race = _for_race(view, form, worn, at_hand, named[Session.RACE], spares)

    prices_range, prices = form.column(
        [
            IF(OR(outing > 0, _has_row(race, row)), engine.price, 0)
            for row, (engine, outing) in enumerate(zip(table.rows, outings, strict=True), 1)
        ]
    )
    makers_bill = SUM(prices_range)
    if view.rules.has_stopgaps:
        needed = zip(table.rows[-len(CARS) :], prices[-len(CARS) :], strict=True)
        makers_bill -= SUM(*(IF(engine.is_stopgap, price, 0) for engine, price in needed))
    return Fitted(
        race,
        {car: {Session.QUALIFYING: table.at(qualifying[car]), Session.RACE: worn.at(race[car])} for car in CARS},
        to_start=form.work(SUM(*prices[-len(CARS) :])),
        surcharge=form.work(makers_bill * view.stable.deal.partnership / 100),
    )


def _for_qualifying(
    view: View, form: Form, stock: LiveStock, table: EngineTable, named: Mapping[Session, Rows]
) -> Rows:
    """Spent engines go first, since they can do nothing else, and last those that the lap would spend."""
    race_metres, lap_metres = view.rules.race_metres, view.race.circuit.lap_metres
    fitted: dict[int, Formula] = {}
    for car in CARS:
        taken = [*named[Session.QUALIFYING].values(), *fitted.values()]
        scores = []
        for row, (engine, held) in enumerate(zip(table.rows, stock.held, strict=True), 1):
            is_spent = term(engine.metres) < race_metres
            lasts = term(engine.metres) > race_metres + lap_metres - 1
            rank = IF(is_spent, 4, 0) + IF(lasts, 2, 0) + IF(_has_row(named[Session.RACE], row), 0, 1)
            is_free = AND(*(other.ne(row) for other in taken))
            scores.append(IF(is_free, _score(table, row, held > 0, rank), 0))
        asked = named[Session.QUALIFYING][car]
        fitted[car] = form.work(IF(asked > 0, asked, _best_row(form, scores)))
    return fitted


def _after_qualifying(view: View, form: Form, table: EngineTable, outings: Sequence[Formula]) -> EngineTable:
    """`outings` has a 1 for each engine that qualifies, and a 0 for the others."""
    lap_metres = view.race.circuit.lap_metres
    engines = [
        engine._replace(metres=MAX(0, engine.metres - outing * lap_metres), dice=outing + engine.dice)
        for engine, outing in zip(table.rows, outings, strict=True)
    ]
    return EngineTable(form, engines)


def _for_race(
    view: View, form: Form, table: EngineTable, at_hand: Sequence[Formula], named: Rows, spares: Rows
) -> Rows:
    """The named engine if it can start, then the spare, then the best."""
    fitted: dict[int, Formula] = {}
    for car in CARS:
        asked = named[car]
        taken = [*(row for other_car, row in named.items() if other_car != car), *fitted.values()]
        scores = []
        for row, (engine, is_held) in enumerate(zip(table.rows, at_hand, strict=True), 1):
            rank = IF(asked.eq(row), 2, 0) + IF(AND(asked > 0, spares[car].eq(row)), 1, 0)
            is_free = AND(term(engine.metres) > view.rules.race_metres - 1, *(other.ne(row) for other in taken))
            scores.append(IF(is_free, _score(table, row, is_held, rank), 0))
        fitted[car] = _best_row(form, scores)
    return fitted


def _has_row(rows: Rows, row: int) -> Formula:
    return OR(*(cars_row.eq(row) for cars_row in rows.values()))


def _score(table: EngineTable, row: int, is_held: Formula, rank: Formula) -> Formula:
    """Any engine that is held beats the last rows, which would have to be bought. No other row can be fitted."""
    engine = table.rows[row - 1]
    merit = term(engine.power) * 20 - (20 - term(engine.reliability)) * engine.dice - _LOWEST_MERIT
    can_be_bought = row > len(table.rows) - len(CARS)
    return IF(is_held, (rank * _MERITS + merit) * _ROWS + (_ROWS - row), _ROWS - row if can_be_bought else 0)


def _best_row(form: Form, scores: Sequence[Formula]) -> Formula:
    return form.work(_ROWS - MOD(MAX(form.column(scores)[0]), _ROWS))
