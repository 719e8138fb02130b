"""The engines that the computer manager buys, fits and scraps for a weekend."""

from typing import NamedTuple

from league_xl.games.f1.coach.judgement import Prospect, prospect, strains
from league_xl.games.f1.engines.fitting import driven
from league_xl.games.f1.engines.makers import engine_price
from league_xl.games.f1.engines.sessions import reliability_dice, untried
from league_xl.games.f1.model import CARS, LATEST, OLD, Maker, Session, Unit
from league_xl.games.f1.orders import CarOrders, Outing
from league_xl.games.f1.view import View

_RACES_AN_ENGINE = 3
_RACE_TO_GRID = 4
"""Speed in the race is worth this many times the same speed in qualifying."""
_RACE_TO_LAP = 8
"""A race strains an engine this many times as often as a lap alone."""


class _Offer(NamedTuple):
    model: str
    unit: Unit
    price: int
    score: int
    """In this race, less this race's share of its price."""


class Garage:
    """Races the two best engines, buys where a fresh one is worth its price, and qualifies on the others."""

    def __init__(self, view: View, maker: Maker, cash: int, die_worth: int) -> None:
        """`maker` is as this round's evolution leaves it."""
        self.view = view
        self.maker = maker
        self.cash = cash
        self.die_worth = die_worth
        self.rolls = strains(view.race.circuit)
        self.buy: dict[int, str] = {}
        self.idle = sorted(view.stable.units, key=lambda unit: -self._in_race(unit).score)
        self.cars = dict.fromkeys(CARS, CarOrders())
        racers = [self._racer() for _car in CARS]
        sessions = [self._with_qualifier(racer) if racer else None for racer in racers]
        # Short of cash, it leaves the fitting to the rules, since a trade may not suit the engine that they give.
        if None not in sessions:
            self.cars = {car: orders for car, orders in zip(CARS, sessions, strict=True) if orders}
        too_many = len(view.stable.units) + len(self.buy) - view.rules.stock_limit
        self.scrap = tuple(sorted(unit.number for unit in self.idle[::-1][: max(0, too_many)]))

    def _price(self, unit: Unit) -> int:
        view = self.view
        return engine_price(view.team, view.stable.deal, self.maker, unit.model, view.rules)

    def _money_worth(self, dollars: int) -> int:
        return dollars * self.die_worth // self.view.rules.die_price

    def _worth_left(self, unit: Unit) -> int:
        return self._money_worth(self._price(unit)) * unit.metres // unit.model.ratings.metres

    def _in_race(self, unit: Unit) -> Prospect:
        view, week = self.view, self.view.race.week
        rolls = 2 * self.rolls if untried(unit.model, view.stable, week, view.rules) else self.rolls
        dice = reliability_dice(unit, week, view.rules)
        return prospect(unit.model.ratings, Session.RACE, dice, rolls, self._worth_left(unit), view.rules)

    def _in_qualifying(self, unit: Unit) -> Prospect:
        view = self.view
        dice = reliability_dice(unit, view.race.week, view.rules)
        loss = _RACE_TO_GRID * self._worth_left(unit)
        return prospect(unit.model.ratings, Session.QUALIFYING, dice, self.rolls // _RACE_TO_LAP, loss, view.rules)

    def _best_offer(self, cash: int) -> _Offer | None:
        view = self.view
        races = min(_RACES_AN_ENGINE, view.races_left + 1)
        offers = []
        for name in (LATEST, OLD) if self.maker.old else (LATEST,):
            model = self.maker.model(name, view.race.week)
            unit = Unit(view.new_numbers[len(self.buy)], model, model.ratings.metres)
            price = self._price(unit)
            if price <= cash:
                offers.append(_Offer(name, unit, price, self._in_race(unit).score - self._money_worth(price) // races))
        return max(offers, key=lambda offer: offer.score, default=None)

    def _take(self, offer: _Offer) -> Unit:
        self.buy[offer.unit.number] = offer.model
        self.cash -= offer.price
        return offer.unit

    def _racer(self) -> Unit | None:
        """None if it has no engine that can start, and cannot pay for one."""
        held = next((unit for unit in self.idle if unit.metres >= self.view.rules.race_metres), None)
        offer = self._best_offer(self.cash)
        if held is None:
            return self._take(offer) if offer else None
        # What it can do without must leave the price of engines that it may need.
        if offer and offer.score > self._in_race(held).score and self.cash >= (1 + len(CARS)) * offer.price:
            return self._take(offer)
        self.idle.remove(held)
        return held

    def _with_qualifier(self, racer: Unit) -> CarOrders | None:
        """An engine that does not race spares the one that does a die. None if it cannot pay for one that it needs."""
        after_the_lap = driven(racer, self.view.race.circuit.lap_metres)
        if self.idle:
            qualifier = max(self.idle, key=lambda unit: self._in_qualifying(unit).score)
            self.idle.remove(qualifier)
        elif after_the_lap.metres >= self.view.rules.race_metres:
            qualifier, racer = racer, after_the_lap
        elif offer := self._best_offer(self.cash):
            qualifier = self._take(offer)
        else:
            return None
        return CarOrders(
            Outing(qualifier.number, self._in_qualifying(qualifier).trade),
            Outing(racer.number, self._in_race(racer).trade),
        )
