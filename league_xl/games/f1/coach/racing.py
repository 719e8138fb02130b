"""The computer manager's race weekend."""

from dataclasses import replace

from league_xl.core.dice import Dice
from league_xl.games.f1.coach.judgement import RESERVE, Temper, promise, shopping_list, temper, worth
from league_xl.games.f1.engines.fitting import merit
from league_xl.games.f1.engines.makers import engine_price
from league_xl.games.f1.engines.ratings import upgraded
from league_xl.games.f1.model import CARS, LATEST, OLD, RATED, Risk, Unit
from league_xl.games.f1.orders import CarOrders, Orders, Points, Wish
from league_xl.games.f1.view import View

_WORTH_BUYING = 20
"""The gain in merit for which it buys an engine: a point of power."""
_WORTH_MOVING = 25
_BIGGEST_EVOLUTION = 5
_RESEARCH_DICE = 4
_MERIT_OF_NO_ENGINE = -99


def race_orders(view: View, dice: Dice) -> Orders:
    cars = {}
    for car in CARS:
        risk = dice.weighted(list(Risk), _risk_odds(view), "risk", car)
        cars[car] = CarOrders(driving=replace(view.driving[car], risk=risk))
    if change := _better_maker(view):
        return Orders(cars, change=change)
    floor = RESERVE
    if temper(view.team) is Temper.BUILDER and not view.is_owner and view.season > 1:
        floor += view.rules.factory_price
    research = _RESEARCH_DICE if view.develops else 0
    return Orders(cars, buy=_purchases(view), evolution=_evolution(view), research=research, floor=floor)


def _risk_odds(view: View) -> tuple[int, int, int]:
    """For normal, cautious and attack. A blown engine costs more than a few places earn, so strength decides."""
    strength = view.maker.model(LATEST, view.race.week).ratings.strength
    if strength < 3:
        return 1, 3, 0
    if strength == 3:
        return 2, 1, 0
    return 2, 0, 1


def _better_maker(view: View) -> Wish | None:
    if temper(view.team) is not Temper.OPPORTUNIST or view.cash < view.penalty + RESERVE or view.races_left < 4:
        return None
    free = (number for number in view.choices.values() if view.makers[number].owner is None)
    best = max(free, key=lambda number: promise(view.makers[number], view), default=None)
    if best and promise(view.makers[best], view) > promise(view.maker, view) + _WORTH_MOVING:
        return Wish(best)
    return None


def _purchases(view: View) -> dict[int, str]:
    """A fresh engine for each car whose best one would give a point of power less."""
    maker, rules, week = view.maker, view.rules, view.race.week
    on_offer = (LATEST, OLD) if maker.old else (LATEST,)
    name = max(on_offer, key=lambda name: worth(maker.model(name, week).ratings, view))
    model = maker.model(name, week)
    merits = sorted(merit(unit, week, rules) for unit in view.stable.units if unit.metres >= rules.race_metres)
    best_merits = ([_MERIT_OF_NO_ENGINE] * len(CARS) + merits)[-len(CARS) :]
    fresh = merit(Unit(0, model, 0), week, rules)
    wanted = sum(fresh >= best + _WORTH_BUYING for best in best_merits)
    cash = view.cash - RESERVE
    if view.is_owner:
        cash -= rules.generation_fee
    # Before the first race its own evolution may raise a factory's price, so it leaves a margin.
    affordable = cash // (2 * engine_price(view.team, view.stable.deal, maker, model, rules) + 1)
    count = max(0, min(wanted, affordable, rules.stock_limit - len(view.stable.units)))
    return dict.fromkeys(view.new_numbers[:count], name)


def _evolution(view: View) -> Points:
    """Small steps, one at a time, since each 2 CP cost a month."""
    maker, rules = view.maker, view.rules
    is_busy = maker.models[-1].ready > view.race.week
    is_poor = view.is_owner and view.cash < rules.generation_fee
    if is_busy or is_poor or not view.develops:
        return ()
    before = maker.models[-1].ratings
    cp = min(maker.cp, _BIGGEST_EVOLUTION) if view.races_left else maker.cp
    after, _spent = upgraded(before, shopping_list(before, view)[:2], cp, rules)
    return tuple((element, after[element] - before[element]) for element in RATED if after[element] > before[element])
