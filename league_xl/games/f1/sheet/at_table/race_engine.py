"""The Results tab's Race engine column: which of the engines on its card each car raced.

`read` gives the engines out, and its problem lists those that are left. A formula cannot, so `cases` makes the same
two tests in its own words: the engine is fit to start, and the team's other car has not taken it.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from league_xl.core.i18n import N_, _, in_turn, msg, spellings
from league_xl.core.layout.formula import AND, IF, INDEX, MAX, NOT, OR, Formula, first_of, term
from league_xl.core.layout.page import Page
from league_xl.core.orders.form import Form
from league_xl.core.orders.form_parts import Case
from league_xl.core.orders.problem_log import ProblemLog
from league_xl.core.orders.tables import Row
from league_xl.core.problems import ProblemType
from league_xl.core.typed_words import fold, folds
from league_xl.games.f1.engines.fitting import race_setups
from league_xl.games.f1.model import Cause
from league_xl.games.f1.orders import Result
from league_xl.games.f1.sheet.at_table.cards import TO_BUY, setup_name
from league_xl.games.f1.sheet.shared import engine_column
from league_xl.games.f1.state import Card, Setup
from league_xl.games.f1.view import View

RACED_WITH = engine_column(N_("Race engine"), N_("Blank is the first on its card that could start."))

WRONG_ENGINE = ProblemType(
    "wrong-engine", N_("This car cannot race that engine. Clear the cell, or choose from: {names}."), "f1-9.14"
)


def read(view: View, results: Sequence[Result], rows: Mapping[int, Row], log: ProblemLog) -> list[Result]:
    """One team's results, each with its race engine. `rows` go by car."""
    by_car = {result.car: result for result in results}
    cards = [card for card in view.cards if card.team == results[0].team]
    qualifying = {result.car: (result.qualifying_metres, result.qualifying_blew) for result in results}
    taken = set()
    for car, setups in race_setups(cards, qualifying, view.rules).items():
        free = [setup for setup in setups if setup.to_buy or setup.unit.number not in taken]
        named = [setup for setup in free if _is_meant(setup, rows[car].text(RACED_WITH))]
        if not named:
            names = in_turn(msg(TO_BUY) if setup.to_buy else setup.unit.name for setup in free)
            log.report(WRONG_ENGINE, rows[car], RACED_WITH, names=names)
        elif by_car[car].cause is not Cause.NO_START and not named[0].to_buy:
            by_car[car] = replace(by_car[car], race_unit=named[0].unit.number)
            taken.add(named[0].unit.number)
    return list(by_car.values())


def _is_meant(setup: Setup, typed: str) -> bool:
    """A blank cell means any."""
    if not fold(typed):
        return True
    if setup.to_buy:
        return fold(typed) in folds(TO_BUY)
    return fold(typed) == fold(setup.unit.name)


@dataclass(frozen=True)
class CarRow:
    """What a car's row says of its engines."""

    card: Card
    engine: Formula
    """Its number among the card's race engines, or 0 for a blank."""
    qualifying_laps: Formula
    blew: Formula
    started: Formula


def pick(form: Form, page: Page, at: int, column: int, card: Card, row: Row) -> Formula:
    """A car's input cell. Returns the number of the engine in it."""
    names = [setup_name(setup) for setup in card.race]
    translations = {_(TO_BUY): spellings(TO_BUY)}
    [number] = form.pick(page, at, column, RACED_WITH, [row.values.get(RACED_WITH)], names, translations)
    return form.work(number)


def cases(view: View, form: Form, car: CarRow, cars: Sequence[CarRow]) -> list[Case]:
    """For the car's Check cell. `cars` are the rows of the whole tab."""
    team = [other for other in cars if other.card.team == car.card.team]
    unfit = form.column([0, *(IF(test, 1, 0) for test in _unfit(view, car, team))])[0]
    tests: list[Case] = [(INDEX(unfit, MAX(0, car.engine) + 1) > 0, _("This engine cannot race. Clear the cell."))]
    if car is not team[0]:
        tests.append((_is_taken(view, form, car, team), _("The other car races this engine. Clear the cell.")))
    return tests


def _unfit(view: View, car: CarRow, team: Sequence[CarRow]) -> list[Formula]:
    """For each race engine on a card, whether qualifying with either car has blown or spent it."""
    unfit = []
    for setup in car.card.race:
        tests = [term(0)]
        for qualifier in team:
            unit = qualifier.card.qualifying.unit
            if unit.number == setup.unit.number:
                driven = qualifier.qualifying_laps * view.race.circuit.lap_metres
                tests += [qualifier.blew, driven > unit.metres - view.rules.race_metres]
        unfit.append(OR(*tests))
    return unfit


def _is_taken(view: View, form: Form, car: CarRow, team: Sequence[CarRow]) -> Formula:
    """Whether a team's second car names the engine that its first car races."""
    first_car = team[0]
    fit = [(NOT(unfit), number) for number, unfit in enumerate(_unfit(view, first_car, team), 1)]
    first_cars_engine = IF(first_car.engine > 0, first_car.engine, first_of(*fit, otherwise=0))
    taken = _unit_number(form, first_car.card, first_cars_engine)
    named = _unit_number(form, car.card, car.engine)
    return AND(named > 0, named.eq(taken), first_car.started)


def _unit_number(form: Form, card: Card, engine: Formula) -> Formula:
    """0 for none, and for an engine that is still to be bought."""
    numbers = [0 if setup.to_buy else setup.unit.number for setup in card.race]
    return form.work(INDEX(form.constants([0, *numbers]), MAX(0, engine) + 1))
