"""Before the cars run: evolutions, purchases, tests, the fitting of engines, and a card for each car."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from league_xl.core.i18n import msg, nmsg
from league_xl.games.f1.engines.fitting import Fitting
from league_xl.games.f1.engines.sessions import in_first_month, set_up
from league_xl.games.f1.model import CARS, LATEST, OLD, Driving, Model, Session, Stable, Unit
from league_xl.games.f1.orders import Orders
from league_xl.games.f1.rules import Rules
from league_xl.games.f1.season import stock
from league_xl.games.f1.season.development import evolve
from league_xl.games.f1.season.round_draft import ENGINES, TESTS, RoundDraft
from league_xl.games.f1.state import Card, GrandPrix, Setup, Weekend


def standing_orders(stable: Stable, car: int, rules: Rules) -> Driving:
    """Its last driving orders, unless a change of rules has made them illegal."""
    last = stable.driving.get(car)
    return last if last and last.wear_points <= rules.wear_points else rules.usual_driving


def usual_model(stable: Stable) -> str:
    return OLD if stable.buys_old else LATEST


def prepare(draft: RoundDraft, orders: Mapping[int, Orders], race: GrandPrix) -> Weekend:
    cards: list[Card] = []
    free_dice = {}
    # Owners go first: their customers may buy what they develop, and must not use up the cash for their own orders.
    for team in sorted(draft.stables, key=lambda team: (draft.maker_of(team).owner != team, team)):
        team_orders = orders[team]
        # As the sheet foretold it, before this round's purchases can change it.
        usual = usual_model(draft.stables[team])
        cash_before = draft.cash[team]
        if team_orders.evolution:
            evolve(draft, team, team_orders.evolution, race.week if draft.state.races else None)
        _scrap_and_buy(draft, team, team_orders, race)
        tests = sorted(team_orders.tests.items())
        free_dice[team] = sum(_test(draft, team, number, laps, race) for number, laps in tests)
        # The sheet could not count on what a house rule has paid or taken since it was issued.
        cash = draft.context.cash.get(team, 0) - (cash_before - draft.cash[team])
        models = stock.models_to_start(draft, team, draft.maker_of(team).model(usual, race.week), cash)
        cards += _cards(draft, team, team_orders, models, race)
    cards.sort(key=lambda card: (card.team, card.car))
    return Weekend(race, tuple(cards), dict(sorted(orders.items())), free_dice)


def _scrap_and_buy(draft: RoundDraft, team: int, orders: Orders, race: GrandPrix) -> None:
    for unit in draft.stables[team].units:
        if unit.number in orders.scrap:
            stock.scrap(draft, team, unit)
    for number, model in sorted(orders.buy.items()):
        stock.buy(draft, team, number, draft.maker_of(team).model(model, race.week), needed=False)


def _test(draft: RoundDraft, team: int, number: int, laps: int, race: GrandPrix) -> bool:
    """Returns whether the test has earned a free research die, by spending its engine."""
    stable = draft.stables[team]
    unit = stable.unit(number)
    if unit is None:
        return False
    note = nmsg("{n} test lap with {unit}", "{n} test laps with {unit}", laps, unit=unit.name)
    draft.charge(team, laps * draft.rules.test_lap_price, TESTS, "f1-8.8.2.1.1", note)
    draft.report(team, ENGINES, "f1-8.8.2.1.1", note)
    if in_first_month(unit.model, race.week, draft.rules):
        draft.change(team, tested=stable.tested | {unit.model.name: stable.tested.get(unit.model.name, 0) + laps})
    return stock.drive(draft, team, number, laps * race.circuit.lap_metres, None)


def _cards(draft: RoundDraft, team: int, orders: Orders, models: Sequence[Model], race: GrandPrix) -> Iterator[Card]:
    """`models` are those of the engines that it may need to start."""
    stable, rules = draft.stables[team], draft.rules
    next_number = max([stable.next_unit, *(number + 1 for number in orders.buy)])
    fitting = Fitting(stable.units, orders.cars, models, next_number, race, rules)
    qualifiers = {unit.number for unit in fitting.qualifying.values()}
    in_use = qualifiers | {unit.number for unit in fitting.race.values()}
    for unit in fitting.bought:
        stock.buy_to_start(draft, team, unit.number, unit.model, in_use)
    gone = {unit.number for unit in stable.units} - {unit.number for unit in draft.stables[team].units}
    driving = {car: orders.cars[car].driving or standing_orders(stable, car, rules) for car in CARS}
    draft.change(team, driving=driving)

    def setup(car: int, session: Session, unit: Unit) -> Setup:
        dice = draft.dice.at("race", race.number, team, car)
        return set_up(unit, session, orders.cars[car][session], draft.stables[team], race.week, rules, dice)

    # A card lists race engines until it comes to one that the car is sure to have after qualifying.
    unsure = set(qualifiers)
    to_buy = 0
    for car in CARS:
        options = []
        for unit in (fitting.race[car], *fitting.standbys(car, gone)):
            options.append(setup(car, Session.RACE, unit))
            if unit.number not in unsure:
                break
        else:
            options.append(replace(setup(car, Session.RACE, fitting.unit_to_buy(after=to_buy)), to_buy=True))
            to_buy += 1
        # Car 1 may take any of its standbys, so car 2 cannot count on them.
        unsure |= {option.unit.number for option in options}
        if orders.cars[car].race.unit not in (None, fitting.race[car].number):
            text = msg(
                "Car {car} cannot race the engine that you named, and gets {unit}", car=car, unit=fitting.race[car].name
            )
            draft.report(team, ENGINES, "f1-8.6", text)
        qualifying = setup(car, Session.QUALIFYING, fitting.qualifying[car])
        yield Card(team, car, stable.drivers[car - 1], driving[car], qualifying, tuple(options))
