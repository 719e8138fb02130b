"""Which engine goes in which car. sheet/weekend/live_fitting.py makes the same choice in formulas."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace

from league_xl.games.f1.engines.sessions import reliability_dice
from league_xl.games.f1.model import CARS, Model, Unit
from league_xl.games.f1.orders import CarOrders
from league_xl.games.f1.rules import Rules
from league_xl.games.f1.state import Card, GrandPrix, Setup


def driven(unit: Unit, metres: int, *, outing: bool = True) -> Unit:
    """Its km stop at 0 (f1-8.6)."""
    outings = unit.outings + 1 if outing else unit.outings
    return replace(unit, metres=max(0, unit.metres - metres), outings=outings)


def merit(unit: Unit, week: int, rules: Rules) -> int:
    """Its expected power at its next outing, in twentieths."""
    ratings = unit.model.ratings
    return 20 * ratings.power - reliability_dice(unit, week, rules) * (20 - ratings.reliability)


class Fitting:
    """The named engines, or else the best ones. It buys only what is needed to start."""

    def __init__(
        self,
        units: Iterable[Unit],
        cars: Mapping[int, CarOrders],
        models: Sequence[Model],
        number: int,
        race: GrandPrix,
        rules: Rules,
    ) -> None:
        """New engines are of `models`, in turn, and numbered from `number`."""
        self.cars = cars
        self.week = race.week
        self.lap = race.circuit.lap_metres
        self.rules = rules
        self._units = {unit.number: unit for unit in units}
        self._models = models
        self._number = number
        self.bought: list[Unit] = []
        self.qualifying: dict[int, Unit] = {}
        self.race: dict[int, Unit] = {}
        """As they will be after a full qualifying lap."""
        for car in CARS:
            self.qualifying[car] = self._for_qualifying(car)
        self._units |= {unit.number: driven(unit, self.lap) for unit in self.qualifying.values()}
        for car in CARS:
            self.race[car] = self._for_race(car)

    def unit_to_buy(self, after: int = 0) -> Unit:
        """`after` counts those that may have to be bought first, beyond `bought`."""
        model = self._models[len(self.bought) + after]
        return Unit(self._number + len(self.bought), model, model.ratings.metres)

    def _buy(self) -> Unit:
        unit = self.unit_to_buy()
        self.bought.append(unit)
        self._units[unit.number] = unit
        return unit

    def _for_qualifying(self, car: int) -> Unit:
        """Spent engines go first, since they can do nothing else, and last those that the lap would spend."""
        named = self.cars[car].qualifying.unit
        if named in self._units:
            return self._units[named]
        taken = {orders.qualifying.unit for orders in self.cars.values()}
        taken |= {unit.number for unit in self.qualifying.values()}
        for_race = {orders.race.unit for orders in self.cars.values()}

        def rank(unit: Unit) -> tuple[bool, bool, bool, int, int]:
            is_spent = unit.metres < self.rules.race_metres
            lasts = unit.metres - self.lap >= self.rules.race_metres
            return is_spent, lasts, unit.number not in for_race, merit(unit, self.week, self.rules), -unit.number

        free = [unit for unit in self._units.values() if unit.number not in taken]
        return max(free, key=rank) if free else self._buy()

    def _for_race(self, car: int) -> Unit:
        """The named engine if it can start, then the spare, then the best."""
        named = self.cars[car].race.unit
        taken = {orders.race.unit for other_car, orders in self.cars.items() if other_car != car}
        taken |= {unit.number for unit in self.race.values()}
        fit = self._raceable(taken, self.cars[car].spare if named else None)
        for unit in fit:
            if unit.number == named:
                return unit
        return fit[0] if fit else self._buy()

    def _raceable(self, taken: Collection[int | None], spare: int | None) -> list[Unit]:
        free = (unit for unit in self._units.values() if unit.number not in taken)
        fit = (unit for unit in free if unit.metres >= self.rules.race_metres)
        return sorted(fit, key=lambda unit: (unit.number != spare, -merit(unit, self.week, self.rules), unit.number))

    def standbys(self, car: int, gone: Collection[int]) -> list[Unit]:
        """What may replace its race engine after qualifying: the spare, then the best."""
        return self._raceable({*gone, *(unit.number for unit in self.race.values())}, self.cars[car].spare)


def race_setups(cards: Sequence[Card], laps: Mapping[int, tuple[int, bool]], rules: Rules) -> dict[int, list[Setup]]:
    """For one team's cars, the engines on their cards that can still start. `laps` has metres, and whether it blew."""
    unfit = set()
    for card in cards:
        metres, blew = laps[card.car]
        if blew or card.qualifying.unit.metres - metres < rules.race_metres:
            unfit.add(card.qualifying.unit.number)
    return {card.car: [setup for setup in card.race if setup.unit.number not in unfit] for card in cards}


def starters(fit: Mapping[int, Sequence[Setup]]) -> dict[int, Setup]:
    """Each car takes its first that the other has not."""
    chosen: dict[int, Setup] = {}
    for car, setups in fit.items():
        taken = {setup.unit.number for setup in chosen.values() if not setup.to_buy}
        chosen[car] = next(setup for setup in setups if setup.unit.number not in taken)
    return chosen
