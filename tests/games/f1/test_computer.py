"""The computer manager. An engine costs $1M here, and has power 3 and strength 3 unless a test says otherwise."""

from dataclasses import replace
from itertools import islice

import pytest

from benchmarks.best_replies.f1 import NAMED, Strategy, scores
from league_xl.core.dice import Dice
from league_xl.core.problems import errors
from league_xl.games.f1.coach import computer_orders
from league_xl.games.f1.model import Element, Trade
from league_xl.games.f1.office.shipped import CIRCUITS
from league_xl.games.f1.state import Purchase, Terms
from league_xl.testing.playthrough import coach_dice, new_context, play_rounds
from tests.support.games.f1 import GAME, M, Paddock
from tests.support.sheets import checked

ODD_SETTINGS = [
    {},
    {"engine_on_credit": "usual", "refund_1": 200, "refund_2": 250, "refund_3": 300},
    {"starting_cash": 0, "sponsors": 0, "first_prize": 0, "last_prize": 0},
    {
        "starting_cash": 100 * M,
        "factory_price": 0,
        "stock_limit": 4,
        "weekend_limit": 4,
        "race_km": 10,
        "die_price": 1000,
    },
    {"value_price": 1, "cp_a_month": 20, "trade_power": 4, "free_power": 0, "longest_contract": 1, "spare_makers": 0},
    {"value_price": M, "tyres": 1, "brakes": 15, "strain_die": 20, "in_house_percent": 0, "factory_price": 0},
]


def orders(paddock, team=1, circuit="Parkland"):
    view = paddock.view(team)
    [track] = [one for one in CIRCUITS if one.name == circuit]
    return computer_orders(replace(view, race=replace(view.race, circuit=track)), Dice("computer"))


def with_people(paddock, *people):
    teams = {n: replace(team, by_computer=n not in people) for n, team in paddock.context.teams.items()}
    paddock.context = replace(paddock.context, teams=teams)
    return paddock


@pytest.mark.parametrize("settings", ODD_SETTINGS)
def test_its_sheets_are_legal_under_any_settings_and_give_the_orders_that_simulate_plays(settings):
    context = new_context(GAME, 3, **settings)
    context = replace(context, office={**context.office, "Races": context.office["Races"][:4]})
    for played in islice(play_rounds(GAME, context, "odd"), 12):
        assert errors(played.problems) == []
        for team, view in GAME.views(played.state, played.context).items():
            assert GAME.coach.shortcut(view, coach_dice("odd", view.round, team)) == played.orders[team]
            if view.round in (0, 5, 6):
                assert errors(checked(GAME, view, played.sheets[team]).problems) == []


@pytest.mark.parametrize(
    ("ratings", "circuit", "trade"),
    [
        ({}, "Harbour", Trade.POWER),
        ({"Power": 8}, "Salt Flats", Trade.STRENGTH),
        ({"Power": 6, "Reliability": 19}, "Salt Flats", None),
    ],
)
def test_it_trades_for_power_on_a_slow_circuit_and_spare_power_for_strength_on_a_fast_one(ratings, circuit, trade):
    assert orders(Paddock(makers={"A": ratings}), circuit=circuit).cars[1].race.trade is trade


def test_it_qualifies_on_worn_engines_and_races_fresh_ones_without_buying():
    given = orders(Paddock().give((4, 4), (50, 0), (3, 4), (50, 0)))
    assert {car.qualifying.unit for car in given.cars.values()} == {1, 3}
    assert ({car.race.unit for car in given.cars.values()}, given.buy) == ({2, 4}, {})


@pytest.mark.parametrize(("cash", "bought"), [(10 * M, 2), (2 * M, 0)])
def test_it_replaces_slow_engines_only_with_cash_to_spare(cash, bought):
    assert len(orders(Paddock(cash=cash).give((50, 8), (50, 8))).buy) == bought


def test_it_scraps_spent_engines_to_make_room():
    given = orders(Paddock().give(*[(4, 4)] * 8))
    assert (len(given.buy), len(given.scrap)) == (2, 2)


def test_it_spends_cp_on_power_first_and_on_strength_once_it_has_enough():
    assert orders(Paddock(makers={"A": {"CP": 4}})).evolution == ((Element.POWER, 2),)
    assert orders(Paddock(makers={"A": {"CP": 4, "Power": 7, "Strength": 2}})).evolution == ((Element.STRENGTH, 1),)


def test_it_buys_no_research_for_a_model_that_has_everything():
    best = {"Power": 9, "Strength": 5, "Reliability": 19, "Mechanics": 12, "Life": 100}
    assert [orders(Paddock(makers={"A": ratings})).research > 0 for ratings in ({}, best)] == [True, False]


@pytest.mark.parametrize(("refund", "partnership"), [(0, 0), (300, 25)])
def test_it_asks_for_the_best_maker_and_for_a_partnership_if_that_pays(refund, partnership):
    paddock = Paddock(rosters=False, makers={"D": {"Power": 5}}, refund_1=refund, refund_2=refund, refund_3=refund)
    winter = orders(paddock).winter
    assert (paddock.view().makers[winter.wishes[0].maker].name, winter.partnership) == ("D", partnership)


def test_it_leaves_a_far_slower_maker():
    paddock = Paddock(makers={"D": {"Power": 7}})
    assert paddock.state.makers[orders(paddock).change.maker].name == "D"


@pytest.mark.parametrize(("people", "deals"), [((), True), ((1,), False), ((2,), False)])
def test_a_factory_deals_only_between_two_computer_teams(people, deals):
    paddock = Paddock(weeks=[1], makers={"A": {"Power": 7}}, rosters={1: {"Factory": "yes"}}).race()
    with_people(paddock, *people)
    offer = orders(paddock, 1).offers.get(2)
    asked = [wish.price for wish in orders(paddock, 2).winter.wishes if wish.price]
    assert (offer is not None, asked) == (deals, [offer] if deals else [])


@pytest.mark.slow
def test_it_stays_solvent_and_keeps_no_idle_cash():
    for played in islice(play_rounds(GAME, new_context(GAME, 6), "solvent"), 39):
        assert Terms.STOPGAP not in [event.terms for event in played.outcome.events if isinstance(event, Purchase)]
        if played.context.round:
            assert all(0 <= cash < 10 * M for cash in played.next_context.cash.values())


def points(strategy, *, on_credit):
    return sum(score.points for score in scores(strategy, "test", 4, on_credit=on_credit)) / 4


@pytest.mark.slow
def test_it_beats_an_absent_manager_clearly():
    assert points(Strategy(), on_credit=False) > 1.5 * points(Strategy(absent=True), on_credit=False)


@pytest.mark.slow
@pytest.mark.rule("f1-10.7")
def test_scrapping_engines_scores_less_on_credit_than_without():
    scrapping = NAMED["Scrap every engine"]
    assert points(scrapping, on_credit=True) < points(scrapping, on_credit=False)
