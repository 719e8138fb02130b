"""Whether credit pays in F1, and what beats the computer: python -m benchmarks.best_replies.f1 [SEEDS]

One team of six follows a strategy for two seasons, once using all the credit that it can get, and once keeping the
cash for its engines.
"""

import random
import statistics
import sys
from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from functools import cache
from typing import Any, NamedTuple

from league_xl.core.dice import Dice, season_dice
from league_xl.core.past import Past
from league_xl.games.f1.coach import computer_orders, orders_with
from league_xl.games.f1.coach.developing import speed
from league_xl.games.f1.coach.tempers import temper_of
from league_xl.games.f1.engines.makers import engine_price
from league_xl.games.f1.game import F1
from league_xl.games.f1.model import CARS, LATEST, STOPGAP, Risk, Trade
from league_xl.games.f1.orders import Orders, Wish
from league_xl.games.f1.rules import rules_from
from league_xl.games.f1.season.standings import constructors
from league_xl.games.f1.sheet.order_sheet import as_sheet
from league_xl.games.f1.state import Phase, Purchase, Terms
from league_xl.games.f1.view import View
from league_xl.testing.playthrough import coach_dice, new_context

GAME = F1()
TEAMS, SEASONS = 6, 2
TRAINING_SEEDS, CLIMBING_STEPS = 2, 5
_ANY_CASH = 10**9


@dataclass(frozen=True)
class Strategy:
    """What a player changes in the computer's orders."""

    absent: bool = False
    """It starts from an untouched sheet instead."""
    scraps: bool = False
    """Every engine, before each race."""
    scraps_at_the_end: bool = False
    """Every engine, before the season's last race."""
    researches: bool = False
    """With all its cash."""
    keeps_little: bool = False
    """It keeps only the price of the engines that the next race will need if none blows."""
    buys_fresh: bool = False
    """An engine for each car and each session, in place of research."""
    tests: bool = False
    attacks: bool = False
    blows: bool = False
    """It trades for power in qualifying, so that a blown engine is replaced for the race."""
    moves: bool = False
    """To any faster maker."""
    builds: bool = False
    """It saves for a factory."""

    @property
    def habits(self) -> str:
        return ", ".join(field.name.replace("_", " ") for field in fields(self) if getattr(self, field.name)) or "none"


NAMED = {
    "Scrap every engine, and order nothing else": Strategy(absent=True, scraps=True),
    "Scrap every engine": Strategy(scraps=True),
    "All on research": Strategy(researches=True),
    "Keep only what the next race needs": Strategy(keeps_little=True),
    "All on research and tests, and scrap at the end": Strategy(researches=True, tests=True, scraps_at_the_end=True),
    "All on fresh engines, for qualifying too": Strategy(buys_fresh=True),
    "Always attack, and risk the engine in qualifying": Strategy(researches=True, attacks=True, blows=True),
    "Change to any faster maker": Strategy(researches=True, moves=True),
    "Save for a factory": Strategy(researches=True, builds=True),
}


class Score(NamedTuple):
    points: float
    """A season."""
    stopgaps: float
    """A season."""
    lowest_cash: int


def _race_orders(strategy: Strategy, view: View, dice: Dice, *, on_credit: bool) -> Orders:
    rules, stable = view.rules, view.stable
    price = engine_price(view.team, stable.deal, view.maker, view.maker.model(LATEST, view.race.week), rules)
    reserve = 0 if on_credit else (len(CARS) + 1) * price
    wants_to_scrap = strategy.scraps or strategy.buys_fresh or (strategy.scraps_at_the_end and not view.races_left)
    scraps = wants_to_scrap and (on_credit or view.cash >= len(CARS) * price)
    if strategy.absent:
        orders = GAME.default_orders(view)
    elif scraps:
        orders = _with_new_engines(view, dice)
    else:
        orders = computer_orders(view, dice)
    if scraps:
        orders = replace(orders, scrap=tuple(unit.number for unit in stable.units))
    if strategy.researches:
        orders = replace(orders, research=999, floor=reserve)
    if strategy.keeps_little and on_credit:
        orders = replace(orders, floor=price * _needed_next(orders, view))
    if strategy.buys_fresh:
        orders = replace(orders, research=0)
    if strategy.buys_fresh and view.cash >= 2 * len(CARS) * price:
        orders = _with_four_engines(orders, view)
    spare_cash = view.cash - reserve - price * len(orders.buy)
    if strategy.tests and spare_cash >= rules.test_laps * rules.test_lap_price:
        # A test that spends an engine earns a research die.
        worn = [unit for unit in stable.units if unit.metres >= rules.race_metres and unit.number not in orders.scrap]
        if unit := min(worn, key=lambda unit: unit.metres, default=None):
            laps = (unit.metres - rules.race_metres) // view.race.circuit.lap_metres + 1
            orders = replace(orders, tests={unit.number: min(laps, rules.test_laps)})
    # A change comes after the race's income. Without credit, it must leave the price of two new engines.
    after_the_race = view.cash - price * len(orders.buy) + rules.sponsorship(stable.popularity) - rules.running_costs
    for_a_change = after_the_race - (0 if on_credit else len(CARS) * price)
    if strategy.moves and min(view.cash - price * len(orders.buy), for_a_change) >= view.penalty:
        orders = replace(orders, change=_faster_maker(view))
    if strategy.builds and not view.is_owner:
        can_build = spare_cash >= rules.factory_price + view.penalty
        orders = replace(orders, research=0, factory=can_build, change=None)
    return _with_risks(strategy, orders, view)


def _needed_next(orders: Orders, view: View) -> int:
    circuit, week = view.race.circuit, view.race.week
    held = [unit.metres for unit in view.stable.units if unit.number not in orders.scrap]
    bought = [view.maker.model(name, week).ratings.metres for name in orders.buy.values()]
    this_weekend_and_a_lap = (circuit.laps + 2) * circuit.lap_metres
    lasting = sum(metres - this_weekend_and_a_lap >= view.rules.race_metres for metres in held + bought)
    return max(0, len(CARS) - lasting)


def _with_new_engines(view: View, dice: Dice) -> Orders:
    """The computer's trades for fresh engines, which it leaves the rules to buy as the cars need them."""
    rich = replace(view, cash=_ANY_CASH, stable=replace(view.stable, units=()))
    orders = computer_orders(rich, dice)
    cars = {
        car: replace(its, qualifying=replace(its.qualifying, unit=None), race=replace(its.race, unit=None))
        for car, its in orders.cars.items()
    }
    return replace(orders, cars=cars, buy={}, change=None)


def _with_four_engines(orders: Orders, view: View) -> Orders:
    numbers = view.new_numbers[: 2 * len(CARS)]
    cars = {
        car: replace(its, qualifying=replace(its.qualifying, unit=lap), race=replace(its.race, unit=race))
        for (car, its), lap, race in zip(orders.cars.items(), numbers[::2], numbers[1::2], strict=True)
    }
    return replace(orders, cars=cars, buy=dict.fromkeys(numbers, LATEST))


def _faster_maker(view: View) -> Wish | None:
    def its_speed(maker: int) -> int:
        return speed(view.makers[maker].model(LATEST, view.race.week).ratings, view.rules)

    free = [maker for maker in view.choices.values() if view.makers[maker].owner is None]
    best = max([view.stable.deal.maker, *free], key=its_speed)
    return None if best == view.stable.deal.maker else Wish(best)


def _with_risks(strategy: Strategy, orders: Orders, view: View) -> Orders:
    cars = dict(orders.cars)
    for car, its in orders.cars.items():
        if strategy.attacks:
            cars[car] = replace(its, driving=replace(its.driving or view.driving[car], risk=Risk.ATTACK))
        if strategy.blows:
            cars[car] = replace(cars[car], qualifying=replace(its.qualifying, trade=Trade.POWER))
    return replace(orders, cars=cars)


def _orders(strategy: Strategy, view: View, dice: Dice, *, on_credit: bool) -> Orders:
    """As `check` repairs them, so that they are legal."""
    if view.phase is Phase.RACE:
        orders = _race_orders(strategy, view, dice, on_credit=on_credit)
    elif strategy.absent:
        orders = GAME.default_orders(view)
    else:
        # A short contract is cheap to leave.
        temper = temper_of(view)
        leaves = strategy.moves or strategy.builds
        orders = orders_with(replace(temper, commits=False) if leaves else temper, view, dice)
    return GAME.check(view, as_sheet(view, orders)).orders


@cache
def play(strategy: Strategy, seed: str, seat: int, *, on_credit: bool, engine_on_credit: str = STOPGAP) -> Score:
    context = new_context(GAME, TEAMS, engine_on_credit=engine_on_credit)
    teams = {**context.teams, seat: replace(context.teams[seat], by_computer=False)}
    opening = GAME.open(context, Past(), season_dice(seed, 1))
    state = opening.state
    context = replace(context, round=opening.round, teams=teams, cash=dict.fromkeys(teams, opening.cash), reports=False)
    points, stopgaps, lowest = 0, 0, opening.cash
    while state.season <= SEASONS:
        orders = {}
        for team, view in GAME.views(state, context).items():
            dice = coach_dice(seed, context.round, team)
            orders[team] = (
                _orders(strategy, view, dice, on_credit=on_credit) if team == seat else computer_orders(view, dice)
            )
        outcome = GAME.resolve(state, orders, frozenset(), context, season_dice(seed, state.season))
        state, context = outcome.state, context.after(outcome)
        lowest = min(lowest, context.cash[seat])
        purchases = [event for event in outcome.events if isinstance(event, Purchase) and event.team == seat]
        stopgaps += sum(purchase.terms is Terms.STOPGAP for purchase in purchases)
        if outcome.closing:
            table = constructors(outcome.closing, rules_from(context.settings))
            points += next(line.points for line in table if line.team == seat)
    return Score(points / SEASONS, stopgaps / SEASONS, lowest)


def scores(strategy: Strategy, seeds: str, count: int, **options: Any) -> list[Score]:
    """The player takes each seat in turn, since the computer's temperaments go by seat."""
    return [play(strategy, f"{seeds} {n}", 1 + n % TEAMS, **options) for n in range(count)]


def climb(start: Strategy, chance: random.Random) -> Strategy:
    """Changes one habit at a time, and keeps the change if it scores more on credit."""
    best = start
    for field in chance.sample(fields(Strategy), CLIMBING_STEPS):
        best = max(best, replace(best, **{field.name: not getattr(best, field.name)}), key=_in_training)
    return best


def best_mix() -> Strategy:
    """From the named strategy that does best in training, and from one at random."""
    chance = random.Random(1)
    at_random = Strategy(*(chance.random() < 0.3 for _field in fields(Strategy)))
    starts = (max(NAMED.values(), key=_in_training), at_random)
    return max((climb(start, chance) for start in starts), key=_in_training)


def _in_training(strategy: Strategy) -> float:
    return statistics.mean(score.points for score in scores(strategy, "training", TRAINING_SEEDS, on_credit=True))


def _mean(values: Sequence[float], sign: str = "") -> str:
    return f"{statistics.mean(values):{sign}.0f} ± {statistics.stdev(values) / len(values) ** 0.5:.0f}"


def _print_pair(name: str, strategy: Strategy, count: int, **options: Any) -> None:
    on_credit = scores(strategy, "held out", count, on_credit=True, **options)
    without = scores(strategy, "held out", count, on_credit=False, **options)
    cells = [
        name,
        _mean([score.points for score in on_credit]),
        _mean([score.points for score in without]),
        _mean([one.points - other.points for one, other in zip(on_credit, without, strict=True)], "+"),
        f"{statistics.mean(score.stopgaps for score in on_credit):.1f}",
        f"{min(score.lowest_cash for score in on_credit) / 1e6:.1f}",
    ]
    print("|", " | ".join(cells), "|", flush=True)


def main(count: int) -> None:
    computer = [score.points for score in scores(Strategy(), "held out", count, on_credit=False)]
    absent = [score.points for score in scores(Strategy(absent=True), "held out", count, on_credit=False)]
    gaps = [one - other for one, other in zip(computer, absent, strict=True)]
    print("| The computer | An absent manager | Difference |\n|---|---|---|")
    print(f"| {_mean(computer)} | {_mean(absent)} | {_mean(gaps, '+')} |\n")
    print("| Strategy | On credit | Without | Credit gains | Stopgaps a season | Lowest cash ($M) |")
    print("|---" * 6 + "|")
    for name, strategy in NAMED.items():
        _print_pair(name, strategy, count)
    best = best_mix()
    _print_pair(f"The best mix climbed: {best.habits}", best, count * 5 // 2)
    unlimited = "Scrap every engine, with `engine_on_credit` at `usual`"
    _print_pair(unlimited, Strategy(scraps=True), count, engine_on_credit="usual")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 8)
