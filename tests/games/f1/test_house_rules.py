"""House rules and the ruling `points`. Unless told otherwise, the cars finish in the order 1-1, 1-2, 2-1 and so on."""

from dataclasses import replace

import pytest

from league_xl.core.league_rules.house_rules import Gives, HouseRule
from league_xl.core.rulings import Overruled
from tests.support.games.f1 import GAME, Paddock, out
from tests.support.rulings import ruled

# Team 3 has the front row, and loses its first car.
CARS = {(3, 1): {"Grid": 1, **out()}, (3, 2): {"Grid": 2}, (1, 1): {"Grid": 6}, (1, 2): {"Grid": 3}}
CARS |= {(2, 1): {"Grid": 4}, (2, 2): {"Grid": 5}}


def points(fact, at_least=None, at_most=None, amount=1, **rounds):
    return HouseRule("Prime", fact, at_least, at_most, Gives.POINTS, amount, **rounds)


def column(paddock, header, tab="Standings"):
    """By team, or by team and car."""
    cars = {name: (team, car) for team, s in paddock.state.stables.items() for car, name in enumerate(s.drivers, 1)}
    rows = [row for row in paddock.master(tab) if row.get(header)]
    return {cars[row["Driver"]] if tab == "Drivers" else int(row["Team"][-1]): row[header] for row in rows}


def rule_on(paddock, *cells, **more):
    paddock.state = ruled(GAME, paddock.state, paddock.context, *cells, **more)
    return paddock


@pytest.mark.parametrize(
    ("rule", "teams", "drivers"),
    [
        (points("pole", 1), {3: 1}, {(3, 1): 1}),
        (points("grid place", at_most=2), {3: 2}, {(3, 1): 1, (3, 2): 1}),
        (points("finishing place", at_most=3), {1: 2, 2: 1}, {(1, 1): 1, (1, 2): 1, (2, 1): 1}),
        (points("places gained", 5), {1: 1}, {(1, 1): 1}),
        (points("car finished", at_most=0, amount=-2), {3: -2}, {(3, 1): -2}),
        (points("cars finished", 2), {1: 1, 2: 1}, {}),
        (points("best place", at_most=3), {1: 1, 2: 1}, {}),
        (points("points scored", 11, 11), {2: 1}, {}),
    ],
)
def test_a_cars_bonus_counts_in_both_tables_and_a_teams_in_one(rule, teams, drivers):
    paddock = Paddock().under(rule).race(cars=CARS)
    assert (column(paddock, "Bonus"), column(paddock, "Bonus", "Drivers")) == (teams, drivers)
    assert column(paddock, "Points") == {
        team: usual + teams.get(team, 0) for team, usual in {1: 18, 2: 11, 3: 4}.items()
    }


@pytest.mark.rule("f1-10.4", "f1-10.5")
def test_a_bonus_earns_no_prize_for_its_points_but_counts_for_the_seasons_rank():
    paddock = Paddock(weeks=[1]).under(points("pole", 1, amount=20)).race(cars=CARS)
    assert (paddock.paid("10.4", 3), paddock.paid("10.5", 3)) == (4 * 50_000, 4_000_000)
    assert (paddock.state.honours[0].points, paddock.state.extra) == (24, ())


def test_a_race_with_no_grid_has_no_pole():
    assert Paddock().under(points("pole", at_most=0)).race().state.extra == ()


def test_a_sheet_counts_once_for_a_race_at_a_table_and_not_for_a_team_with_no_coach():
    paddock = Paddock().under(points("sheet in time", 1), points("sheet in time", at_most=0, amount=-3))
    teams = {**paddock.context.teams, 3: replace(paddock.context.teams[3], vacant=True)}
    paddock.context = replace(paddock.context, teams=teams)
    assert column(paddock.play(missed=[2]).finish(), "Bonus") == {1: 1, 2: -3}


@pytest.mark.parametrize("in_advance", [False, True])
def test_an_award_works_the_bonus_out_again_under_the_rules_of_its_round_and_moves_no_cash(in_advance):
    cash = HouseRule("Win", "finishing place", None, 1, Gives.CASH, 700)
    paddock = Paddock().under(
        points("finishing place", 1, 1, until=3), points("finishing place", 1, 1, 9, since=3), cash
    )
    if in_advance:
        rule_on(paddock, 2, "award", "1", "1", round=1).race()
    else:
        rule_on(paddock.race(), 2, "award", "1", "1", round=1)
    assert column(paddock, "Bonus", "Drivers") == {(2, 1): 1}
    assert [(entry.payee, entry.amount) for entry in paddock.entries if entry.rule == "house-rule"] == [(1, 700)]


def test_a_disqualified_car_keeps_its_pole():
    paddock = Paddock().under(points("pole", 1)).race(cars=CARS)
    assert column(rule_on(paddock, 3, "award", "1", "disqualified", round=2), "Bonus") == {3: 1}


def test_points_are_ruled_on_a_team_or_on_a_driver_with_his_team():
    paddock = Paddock(rosters={2: {"Driver 2": "Zoé"}}).race()
    rule_on(rule_on(paddock, 1, "points", None, "-10"), 2, "points", "zoe", "2")
    assert (column(paddock, "Adjustment"), column(paddock, "Adjustment", "Drivers")) == ({1: -10, 2: 2}, {(2, 2): 2})
    assert list(column(paddock, "Points").items()) == [(2, 13), (1, 8), (3, 7)]
    assert [(row["Points"], row["Driver"]) for row in paddock.master("Extra points")] == [(-10, None), (2, "Zoé")]
    [race] = GAME.publish(paddock.state, [], paddock.context).races
    assert race.points == {2: [13], 1: [8], 3: [7]}


def test_points_cannot_go_to_a_season_that_is_over():
    with pytest.raises(Overruled) as refused:
        rule_on(Paddock(weeks=[1]).race(), 1, "points", None, "-1", round=2)
    assert "season is over" in str(refused.value.reason)


def test_both_lose_is_refused_with_what_to_type_instead():
    with pytest.raises(Overruled) as refused:
        rule_on(Paddock().race(), 1, "award", None, "both lose", round=1)
    assert "disqualified" in str(refused.value.reason)


def test_an_excuse_gives_back_the_points_that_a_missed_sheet_cost():
    paddock = Paddock().under(points("sheet in time", at_most=0, amount=-3))
    missed_round = paddock.context.round
    assert column(paddock.play(missed=[2, 3]).finish(), "Bonus") == {2: -3, 3: -3}
    assert column(rule_on(paddock, 2, "excuse", round=missed_round), "Bonus") == {3: -3}
