"""What is played for a coach who sends nothing, over whole seasons of football and F1."""

from dataclasses import replace
from itertools import takewhile

import pytest

from league_xl.core.dice import Dice
from league_xl.core.problems import errors
from league_xl.core.round import GAME_MASTER
from league_xl.games import GAMES
from league_xl.games.f1 import orders as f1
from league_xl.games.f1.state import Phase as F1Phase
from league_xl.games.football.events import Happening, Match
from league_xl.games.football.model import Phase
from league_xl.games.football.orders import Orders, Tactics
from league_xl.testing.playthrough import new_context, play_rounds

FOOTBALL = GAMES["football"]
F1 = GAMES["f1"]


def autofilled(game, view):
    checked = game.check(view, game.coach.fill_in(view, Dice("absent").at(view.round), False))
    assert errors(checked.problems) == []
    return checked.orders


def by_default(game, view):
    return game.default_orders(view)


def seasons(game, context, count):
    """Played by coaches who do spend, so that the clubs have trainees, bids, factories and old models."""
    return list(takewhile(lambda played: played.state.season <= count, play_rounds(game, context, "absent")))


def all_absent(game, played, stand_in):
    views = {seat: view for seat, view in game.views(played.state, played.context).items() if game.duty(view).tables}
    orders = {seat: stand_in(game, view) for seat, view in views.items()}
    return views, orders, game.resolve(played.state, orders, frozenset(), played.context, played.dice)


@pytest.fixture(scope="module")
def football_rounds():
    return seasons(FOOTBALL, new_context(FOOTBALL, 6, cup_min_clubs=2), 2)


@pytest.fixture(scope="module")
def f1_rounds():
    context = new_context(F1, 5, starting_cash=30_000_000)
    first, second, third = context.office["Races"][:3]
    races = (first, {**second, "Mode": "table"}, third)
    return seasons(F1, replace(context, office={**context.office, "Races": races}), 3)


@pytest.mark.rule("football-139")
@pytest.mark.parametrize("stand_in", [autofilled, by_default])
def test_football_uses_only_the_founding_budget_home_points_and_pv(football_rounds, stand_in):
    phases = set()
    for played in football_rounds:
        views, orders, outcome = all_absent(FOOTBALL, played, stand_in)
        for team, given in orders.items():
            view = views[team]
            phases.add(view.day.phase)
            free = Orders(
                recruits=tuple(recruit for recruit in given.recruits if view.founding and recruit.level),
                lineup=given.lineup,
                tactics=Tactics(home=given.tactics.home, trap=given.tactics.trap),
                kicks=given.kicks,
                dives=given.dives,
                friendly=given.friendly and replace(given.friendly, hard_play=False),
                training={player: replace(drill, as_defender=False) for player, drill in given.training.items()},
                rebuild=view.club.wishes.rebuild,
            )
            assert given == free
        matches = [event for event in outcome.events if isinstance(event, Match)]
        assert {incident.what for match in matches for incident in match.incidents} <= {Happening.GOAL}
    assert phases == set(Phase) - {Phase.FRIENDLY}


@pytest.mark.rule("f1-10.7")
@pytest.mark.parametrize("stand_in", [autofilled, by_default])
def test_f1_keeps_the_driving_orders_signs_for_one_season_and_buys_only_to_start(f1_rounds, stand_in):
    phases = set()
    owners = 0
    for played in f1_rounds:
        views, orders, outcome = all_absent(F1, played, stand_in)
        phases |= {view.phase for view in views.values()}
        orders.pop(GAME_MASTER, None)
        for team, given in orders.items():
            view = views[team]
            if view.is_owner:
                owners += 1
            if view.phase is F1Phase.WINTER:
                assert given == f1.Orders(winter=f1.Winter(view.stable.drivers, given.winter.wishes))
                if view.stable.contract and view.maker.owner is None and not view.under_contract:
                    assert given.winter.wishes[0].maker == view.stable.contract.maker
            else:
                cars = {car: f1.CarOrders(driving=last) for car, last in view.driving.items()}
                assert given == f1.Orders(cars, floor=given.floor)
        bills = {entry.category for entry in outcome.entries if entry.payer in orders}
        assert bills <= {"Running costs", "Engines", "Engine sales", "Partnership"}
        assert "Bought:" not in str([str(note.text) for notes in outcome.notes.values() for note in notes])
    assert phases == set(F1Phase)
    assert owners > 0
