"""The computer manager's race weekend."""

from dataclasses import replace

from league_xl.core.dice import Dice
from league_xl.games.f1.coach.developing import developed, evolution, speed, wants_cp
from league_xl.games.f1.coach.fitting import Garage
from league_xl.games.f1.coach.judgement import strains
from league_xl.games.f1.coach.tempers import Temper
from league_xl.games.f1.engines.makers import engine_price, evolved, generation_fee, list_price
from league_xl.games.f1.model import CARS, Driving, Maker, Risk
from league_xl.games.f1.office.tabs import MOST_DOLLARS
from league_xl.games.f1.orders import Orders, Wish
from league_xl.games.f1.view import View

_MOST_DICE = 999
_PIT_AT = 2
_SLOW_STRAINS = 2
_FRAGILE = 2
"""The strength at which sparing an engine costs more places than it saves."""
_OUTCLASSED = 400
"""The gap in speed at which a car's place no longer depends on its driving."""
_WORTH_MOVING = 250
_RACES_TO_MOVE = 4


def race_orders(view: View, dice: Dice, temper: Temper) -> Orders:
    rules = view.rules
    floor = _engine_money(view, view.maker)
    change = _better_maker(view, temper, floor)
    points = () if change else evolution(view, temper, max(0, view.cash - floor))
    maker = evolved(view.maker, points, view.evolution_week, rules) if points else view.maker
    cash = view.cash
    if points:
        cash -= generation_fee(maker, rules)
    if change:
        cash -= view.penalty
    researches = not change and wants_cp(view, temper)
    # Cash that research has no use for goes on fresh engines.
    garage = Garage(view, maker, cash, temper.die_worth if researches or change else temper.die_worth // 10)
    risk = _risk(view, dice, temper)
    return Orders(
        {car: replace(orders, driving=_driving(view, risk)) for car, orders in garage.cars.items()},
        scrap=garage.scrap,
        buy=garage.buy,
        evolution=points,
        research=_MOST_DICE if researches else 0,
        floor=_floor(view, maker),
        change=change,
    )


def _floor(view: View, maker: Maker) -> int:
    """After the last race, the season's prize is still to come."""
    floor = _engine_money(view, maker)
    if not view.races_left:
        floor -= view.rules.season_prize(len(view.contracts), len(view.contracts))
    return min(max(0, floor), MOST_DOLLARS)


def _engine_money(view: View, maker: Maker) -> int:
    """What it keeps in hand: the price of an engine for each car, and of one more."""
    models = [maker.models[-1], *maker.on_sale(view.race.week)]
    return (len(CARS) + 1) * max(
        engine_price(view.team, view.stable.deal, maker, model, view.rules) for model in models
    )


def _better_maker(view: View, temper: Temper, engine_money: int) -> Wish | None:
    rules = view.rules
    if view.races_left < _RACES_TO_MOVE or view.cash < view.penalty + engine_money:
        return None
    free = [number for number in view.choices.values() if view.makers[number].owner is None]
    speeds = {number: speed(view.makers[number].ready(view.race.week)[-1].ratings, rules) for number in free}
    best = max(free, key=speeds.__getitem__, default=None)
    ours = [developed(view.maker, temper, rules), *(model.ratings for model in view.maker.on_sale(view.race.week))]
    if best is None or speeds[best] < max(speed(ratings, rules) for ratings in ours) + _WORTH_MOVING:
        return None
    can_pay = view.cash >= view.penalty + engine_money + len(CARS) * list_price(view.makers[best], rules)
    return Wish(best) if can_pay else None


def _risk(view: View, dice: Dice, temper: Temper) -> Risk:
    rules, week = view.rules, view.race.week
    ours = max((model.ratings for model in view.maker.on_sale(week)), key=lambda ratings: speed(ratings, rules))
    every_finisher_scores = rules.points(len(CARS) * len(view.contracts)) > 0
    if every_finisher_scores and abs(speed(ours, rules) - _rivals_speed(view)) > _OUTCLASSED:
        return Risk.CAUTIOUS
    if ours.strength <= _FRAGILE and not every_finisher_scores:
        return Risk.ATTACK
    return Risk.ATTACK if dice.roll(20, "risk") <= temper.boldness else Risk.NORMAL


def _rivals_speed(view: View) -> int:
    speeds = [
        max(speed(model.ratings, view.rules) for model in view.makers[contract.maker].on_sale(view.race.week))
        for team, contract in view.contracts.items()
        if contract and team != view.team
    ]
    return sum(speeds) // max(1, len(speeds))


def _driving(view: View, risk: Risk) -> Driving:
    """A brake point does more as a tyre point, and so does a fuel point where the gears stay low."""
    usual = view.rules.usual_driving
    brakes = 1 if usual.brakes > 2 else 0
    fuel = 1 if usual.fuel > 2 and strains(view.race.circuit) <= _SLOW_STRAINS else 0
    tyres = usual.tyres + brakes + fuel
    pit_at = min(_PIT_AT, tyres // 3)
    return replace(usual, tyres=tyres, brakes=usual.brakes - brakes, fuel=usual.fuel - fuel, risk=risk, pit_at=pit_at)
