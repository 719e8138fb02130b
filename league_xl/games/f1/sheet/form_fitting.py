"""engines/fitting.py in formulas: the engine that each car will get, by its row of the stock."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from league_xl.core.layout.formula import AND, IF, MAX, MOD, OR, SUM, Formula, term
from league_xl.core.orders.form import Form
from league_xl.games.f1.model import CARS, Session
from league_xl.games.f1.sheet.form_engines import Live, Stock, Table
from league_xl.games.f1.view import View

Rows = Mapping[int, Formula]
"""For each car, a row of the stock: 0 for none."""
# A score packs a class, a merit and the row into one number, so that MAX finds the best row.
_ROWS, _MERITS, _LOWEST_MERIT = 100, 10_000, -5000


@dataclass(frozen=True)
class Fitted:
    rows: Mapping[Session, Rows]
    engines: Mapping[Session, Mapping[int, Live]]
    to_start: Formula
    """The price of the engines that will have to be bought."""
    surcharge: Formula


def _score(row: int, free: Formula, held: Formula, rank: Formula, engine: Live, *, buyable: bool) -> Formula:
    merit = term(engine.power) * 20 - (20 - term(engine.reliability)) * engine.dice - _LOWEST_MERIT
    return IF(free, IF(held, (rank * _MERITS + merit) * _ROWS + (_ROWS - row), (_ROWS - row) * buyable), 0)


def _best(form: Form, scores: Sequence[Formula]) -> Formula:
    return form.work(_ROWS - MOD(MAX(form.column(scores)[0]), _ROWS))


def fit(view: View, form: Form, stock: Stock, table: Table, named: Mapping[Session, Rows], spares: Rows) -> Fitted:
    needs, lap, own_rows = view.rules.race_metres, view.race.circuit.lap_metres, len(stock.held) - len(CARS)
    engines = list(enumerate(zip(table.rows, stock.held, strict=True), 1))
    qualifying: dict[int, Formula] = {}
    for car in CARS:
        scores = []
        for row, (engine, held) in engines:
            metres = term(engine.metres)
            not_for_race = AND(*(own.ne(row) for own in named[Session.RACE].values()))
            rank = (metres < needs) * 4 + (metres > needs + lap - 1) * 2 + not_for_race * 1
            free = AND(*(own.ne(row) for own in (*named[Session.QUALIFYING].values(), *qualifying.values())))
            scores.append(_score(row, free, held > 0, rank, engine, buyable=row > own_rows))
        asked = named[Session.QUALIFYING][car]
        qualifying[car] = form.work(IF(asked > 0, asked, _best(form, scores)))

    ran = [form.work(OR(*(own.eq(row) for own in qualifying.values())) * 1) for row, _engine in engines]
    worn = Table(
        form,
        [
            replace(e, metres=MAX(0, e.metres - out * lap), dice=out + e.dice)
            for e, out in zip(table.rows, ran, strict=True)
        ],
    )
    race: dict[int, Formula] = {}
    for car in CARS:
        scores, asked = [], named[Session.RACE][car]
        taken = [*(own for other, own in named[Session.RACE].items() if other != car), *race.values()]
        for (row, (_before, held)), engine, out in zip(engines, worn.rows, ran, strict=True):
            rank = asked.eq(row) * 2 + AND(asked > 0, spares[car].eq(row)) * 1
            free = AND(term(engine.metres) > needs - 1, *(own.ne(row) for own in taken))
            scores.append(_score(row, free, held + out > 0, rank, engine, buyable=row > own_rows))
        race[car] = _best(form, scores)

    used = [
        OR(out > 0, *(own.eq(row) for own in race.values())) for (row, _engine), out in zip(engines, ran, strict=True)
    ]
    prices = form.column([IF(test, engine.price, 0) for test, engine in zip(used, table.rows, strict=True)])
    return Fitted(
        {Session.QUALIFYING: qualifying, Session.RACE: race},
        {
            Session.QUALIFYING: {car: table.at(row) for car, row in qualifying.items()},
            Session.RACE: {car: worn.at(row) for car, row in race.items()},
        },
        form.work(SUM(*prices[1][own_rows:])),
        form.work(SUM(prices[0]) * view.stable.deal.partnership / 100),
    )
