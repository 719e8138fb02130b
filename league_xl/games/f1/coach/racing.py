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

_WORTH_BUYING, _WORTH_MOVING, _BIGGEST_EVOLUTION = 20, 25, 5


def race_orders(view: View, dice: Dice) -> Orders:
    # A blown engine costs more than a few places earn, so the risk follows the strength.
    strength = view.maker.model(LATEST, view.race.week).ratings.strength
    odds = (1, 3, 0) if strength < 3 else (2, 1, 0) if strength == 3 else (2, 0, 1)
    risks = {car: dice.weighted(list(Risk), odds, "risk", car) for car in CARS}
    orders = Orders({car: CarOrders(driving=replace(view.driving[car], risk=risks[car])) for car in CARS})
    if change := _better_maker(view):
        return replace(orders, change=change)
    saving = temper(view.team) is Temper.BUILDER and not view.is_owner and view.season > 1
    floor = RESERVE + view.rules.factory_price * saving
    return replace(orders, buy=_purchases(view), evolution=_evolution(view), research=4 * view.develops, floor=floor)


def _better_maker(view: View) -> Wish | None:
    if temper(view.team) is not Temper.OPPORTUNIST or view.cash < view.penalty + RESERVE or view.races_left < 4:
        return None
    free = (n for n in view.choices.values() if view.makers[n].owner is None)
    best = max(free, key=lambda n: promise(view.makers[n], view), default=None)
    return Wish(best) if best and promise(view.makers[best], view) > promise(view.maker, view) + _WORTH_MOVING else None


def _purchases(view: View) -> dict[int, str]:
    """A fresh engine for each car whose best one would give a point of power less."""
    maker, rules, week = view.maker, view.rules, view.race.week
    name = max((LATEST, OLD) if maker.old else (LATEST,), key=lambda name: worth(maker.model(name, week).ratings, view))
    model, cash = maker.model(name, week), view.cash - RESERVE - rules.generation_fee * view.is_owner
    merits = sorted(merit(unit, week, rules) for unit in view.stable.units if unit.metres >= rules.race_metres)
    fresh = merit(Unit(0, model, 0), week, rules)
    wanted = sum(fresh >= own + _WORTH_BUYING for own in [*[-99] * len(CARS), *merits][-len(CARS) :])
    # Before the first race its own evolution may raise a factory's price, so it leaves a margin.
    affordable = cash // (2 * engine_price(view.team, view.stable.deal, maker, model, rules) + 1)
    return dict.fromkeys(
        view.new_numbers[: max(0, min(wanted, affordable, rules.stock_limit - len(view.stable.units)))], name
    )


def _evolution(view: View) -> Points:
    """Small steps, one at a time, since each 2 CP cost a month."""
    maker, rules, before = view.maker, view.rules, view.maker.models[-1].ratings
    busy, poor = maker.models[-1].ready > view.race.week, view.is_owner and view.cash < rules.generation_fee
    if busy or poor or not view.develops:
        return ()
    wanted = shopping_list(before, view)
    after, _spent = upgraded(
        before, wanted[:2], min(maker.cp, _BIGGEST_EVOLUTION) if view.races_left else maker.cp, rules
    )
    return tuple((element, after[element] - before[element]) for element in RATED if after[element] > before[element])
