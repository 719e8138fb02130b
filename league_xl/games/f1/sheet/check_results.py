"""The game master's sheet for a race at a table."""

from collections.abc import Mapping
from dataclasses import replace

from league_xl.core.i18n import _, in_turn, msg
from league_xl.core.orders.tables import YES, Column, Row, Sheet, Tab
from league_xl.core.problems import errors
from league_xl.core.round import TEAM
from league_xl.core.settings import words_of
from league_xl.core.typed_words import fold, folds
from league_xl.games.f1 import problem_types
from league_xl.games.f1.engines.fitting import race_setups
from league_xl.games.f1.model import Cause
from league_xl.games.f1.orders import Orders, Result
from league_xl.games.f1.race.car import Seat
from league_xl.games.f1.sheet import tabs
from league_xl.games.f1.sheet.fill import default_orders
from league_xl.games.f1.sheet.problem_log import ProblemLog
from league_xl.games.f1.state import Setup
from league_xl.games.f1.view import View

FACES = {str(face) for face in range(1, 21)}


def check_results(view: View, sheet: Sheet, found: ProblemLog) -> Orders:
    tab, dice = sheet[tabs.RESULTS], _dice(view, sheet[tabs.DICE], found)
    if tab.labels.text(tabs.SIMULATE) == YES:
        if not view.race.circuit.segments:
            found.report(problem_types.NO_TRACK, tab.labels, tabs.SIMULATE, name=view.race.circuit.name)
        elif any(row.values.get(column) is not None for row in tab.rows for column in tabs.RESULTS.columns[2:]):
            found.report(problem_types.TYPED_AND_SIMULATED, tab.labels, tabs.SIMULATE)
        return replace(default_orders(view), dice=dice)
    rows = _rows(view, tab, found)
    results = {seat: _result(view, seat, row, found) for seat, row in rows.items() if not row.bad}
    if len(results) == len(view.cards):
        for column in (tabs.GRID, tabs.PLACE):
            _in_sequence(rows, column, found)
        for team in view.names:
            results |= _race_engines(view, team, results, rows, found)
    if errors(found.problems) or len(results) < len(view.cards):
        return default_orders(view)
    return Orders(results=tuple(results[seat] for seat in sorted(results)), dice=dice)


def _teams(view: View) -> dict[str, int]:
    return {name: team for team, name in view.names.items()}


def _rows(view: View, tab: Tab, found: ProblemLog) -> dict[Seat, Row]:
    rows = {}
    for row in tab.rows:
        team = found.named(row, TEAM, _teams(view), problem_types.UNKNOWN_TEAM, msg("Remove the row."))
        seat = (team, row.whole(tabs.CAR)) if team and tabs.CAR not in row.bad else None
        if seat and found.first(row, TEAM, problem_types.LISTED_TWICE, seat):
            rows[seat] = row
    for card in () if tab.broken or len(rows) < len(tab.rows) else view.cards:
        if (card.team, card.car) not in rows:
            found.report(problem_types.MISSING_CAR, tab.headers, TEAM, name=view.names[card.team], car=card.car)
    return rows


def _result(view: View, seat: Seat, row: Row, found: ProblemLog) -> Result:
    circuit, place = view.race.circuit, row.whole(tabs.PLACE) or None
    cause = Cause(row.text(tabs.RETIRED)) if row.text(tabs.RETIRED) else None
    laps, full = row.whole(tabs.LAPS, circuit.laps if place else 0), circuit.laps * circuit.lap_metres
    beyond = row.whole(tabs.CELLS) * circuit.cell_metres
    metres = laps * circuit.lap_metres + beyond
    if (place is None) == (cause is None):
        found.report(problem_types.PLACE_OR_CAUSE, row, tabs.PLACE)
    elif cause not in (None, Cause.NO_START) and row.values.get(tabs.LAPS) is None:
        found.report(problem_types.NO_DISTANCE, row, tabs.LAPS)
    elif beyond > circuit.lap_metres or not (
        (laps, beyond) == (circuit.laps, 0)
        if place
        else metres == 0
        if cause is Cause.NO_START
        else laps < circuit.laps
    ):
        found.report(problem_types.BAD_DISTANCE, row, tabs.LAPS, laps=circuit.laps)
    qualifying, blew = row.whole(tabs.QUALIFYING_LAPS, 1), row.text(tabs.BLEW) == YES
    if blew and not qualifying:
        found.report(problem_types.BLEW_UNRUN, row, tabs.BLEW)
    grid = row.whole(tabs.GRID) or None
    return Result(*seat, grid, qualifying * circuit.lap_metres, blew, None, min(metres, full), laps, place, cause)


def _in_sequence(rows: Mapping[Seat, Row], column: Column, found: ProblemLog) -> None:
    given = sorted((row for row in rows.values() if row.whole(column)), key=lambda row: row.whole(column))
    if wrong := next((row for n, row in enumerate(given, 1) if row.whole(column) != n), None):
        found.report(problem_types.PLACE_GAP, wrong, column, header=msg(column.header))


def setup_name(setup: Setup) -> str:
    return _(tabs.TO_BUY) if setup.to_buy else setup.unit.name


def _race_engines(
    view: View, team: int, results: Mapping[Seat, Result], rows: Mapping[Seat, Row], found: ProblemLog
) -> dict[Seat, Result]:
    cards = [card for card in view.cards if card.team == team]
    ran = {car: (own.qualifying_metres, own.qualifying_blew) for (owner, car), own in results.items() if owner == team}
    chosen, taken = {}, set[int | None]()
    for car, setups in race_setups(cards, ran, view.rules).items():
        row, free = rows[team, car], [own for own in setups if own.to_buy or own.unit.number not in taken]
        typed = fold(row.text(tabs.RACED_WITH))
        setup = next(
            (own for own in free if typed in ("", *(folds(tabs.TO_BUY) if own.to_buy else [fold(own.unit.name)]))), None
        )
        if setup is None:
            found.report(
                problem_types.WRONG_ENGINE,
                row,
                tabs.RACED_WITH,
                names=in_turn(msg(tabs.TO_BUY) if own.to_buy else own.unit.name for own in free),
            )
        elif results[team, car].cause is not Cause.NO_START:
            chosen[team, car] = replace(results[team, car], race_unit=None if setup.to_buy else setup.unit.number)
            taken.add(chosen[team, car].race_unit)
    return chosen


def _dice(view: View, tab: Tab, found: ProblemLog) -> dict[int, tuple[int, ...]]:
    dice = {}
    for row in (row for row in tab.rows if row.text(tabs.ROLLS)):
        team, words = (
            found.named(row, TEAM, _teams(view), problem_types.UNKNOWN_TEAM, msg("Remove the row.")),
            words_of(row.text(tabs.ROLLS)),
        )
        if not FACES.issuperset(words):
            found.report(problem_types.BAD_DICE, row, tabs.ROLLS)
        elif team and found.first(row, TEAM, problem_types.LISTED_TWICE, team):
            dice[team] = tuple(map(int, words))
    return dice
