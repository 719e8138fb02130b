"""Credit buys only a stopgap. An engine costs $1M here, a stopgap $200,000, and a race brings $1.3M before prizes."""

from dataclasses import replace

import pytest

from league_xl.core.league_rules.house_rules import Gives, HouseRule
from league_xl.core.orders.form import Form
from league_xl.core.problems import errors
from league_xl.core.settings import completed
from league_xl.games.f1.model import Ratings
from tests.support.games.f1 import GAME, M, Paddock, buy, engines, out, published, wish
from tests.support.games.f1_past import COPIED_FROM, opened
from tests.support.sheets import edit, stored_verdict

pytestmark = pytest.mark.rule("f1-10.7")

OWNER = {1: {"Factory": "yes"}}
NO_POINTS = {(1, 1): out(), (1, 2): out()}


def raced(paddock, team=1):
    return [paddock.card(team, car).race[0].unit.model.name for car in (1, 2)]


def scrap_all(paddock, team=1):
    return {"Engines": {name: {"Scrap": "yes"} for name in paddock.units(team)}}


@pytest.mark.parametrize(
    ("cash", "models", "bill"),
    [
        (2 * M, ["Mk1", "Mk1"], 2 * M),
        (2 * M - 1, ["Mk1", "stopgap"], 1_200_000),
        (M - 1, ["stopgap", "stopgap"], 400_000),
        (-50 * M, ["stopgap", "stopgap"], 400_000),
    ],
)
def test_every_car_starts_and_check_foretells_with_what(cash, models, bill):
    paddock = Paddock(cash=cash)
    warned = [("stopgap", f"Car {car}", "Race engine") for car in (1, 2) if models[car - 1] == "stopgap"]
    assert paddock.problems({}) == warned
    assert (raced(paddock.play()), paddock.context.cash[1]) == (models, cash - bill)


def test_a_stopgap_has_the_least_of_every_rating_serves_one_weekend_and_earns_no_die():
    paddock = Paddock(cash=0, race_km=10).play()
    assert paddock.card().race[0].unit.model.ratings == Ratings(0, 1, 10, 1, 3)
    assert "E1 is a stopgap" in paddock.report()
    # Four laps of Parkland leave 7.3 km of its 30, so another engine would be spent.
    assert (paddock.finish().units(), paddock.dice_rolled()) == ({}, 2)


def test_scrapping_gets_no_fresh_engine_on_credit():
    paddock = Paddock(cash=0).give((50, 5), (50, 5))
    assert raced(paddock.play({1: scrap_all(paddock)})) == ["stopgap", "stopgap"]


def test_cash_that_went_on_tests_is_not_there_for_engines():
    paddock = Paddock(cash=2 * M).play({1: {"Engines": {"E1": {"Buy": "latest", "Test laps": 1}}}})
    assert raced(paddock) == ["Mk1", "stopgap"]


@pytest.mark.parametrize(("floor", "models"), [({}, ["Mk1", "Mk1"]), ({"Cash floor": 0}, ["stopgap", "stopgap"])])
def test_research_leaves_the_price_of_two_engines_unless_the_floor_is_lowered(floor, models):
    paddock = Paddock().race({1: {"Business": {"Research dice": 999, **floor}}})
    assert raced(paddock.play({1: scrap_all(paddock)})) == models


@pytest.mark.parametrize(
    ("cash", "models", "bill"), [(0, ["stopgap"] * 2, 400_000), (M, ["Mk1", "stopgap"], 1_200_000)]
)
def test_an_engine_blown_in_qualifying_is_replaced_only_as_the_cash_allows(cash, models, bill):
    paddock = Paddock(cash=cash).give((50, 5), (50, 5)).play()
    assert [paddock.card(car=car).race[-1].unit.model.name for car in (1, 2)] == models
    paddock.finish({(1, 1): {"Blew": "yes"}, (1, 2): {"Blew": "yes"}})
    assert paddock.paid("8.9.1") + paddock.paid("10.7") == -bill


def test_a_change_of_maker_gets_no_engine_on_credit():
    # Leaving costs a quarter of $1M for each of 11 races, which is all but $50,000 of the cash after the race.
    paddock = Paddock(cash=3_500_000).race({1: {"Business": {"New maker": "D"}}}, NO_POINTS)
    assert (paddock.maker().name, raced(paddock.play())) == ("D", ["stopgap", "stopgap"])


def test_the_last_race_and_a_factorys_owner_are_no_exception():
    assert raced(Paddock(weeks=[1], rosters=OWNER, cash=750_000).play()) == ["Mk1", "stopgap"]


def test_a_factory_lends_nothing_to_a_customer_that_cannot_pay():
    paddock = Paddock(rosters={**OWNER, 2: {"Maker": "A", "Price": 999 * M}}).play()
    assert (raced(paddock, 2), paddock.paid("8.16.5", 1)) == (["stopgap", "stopgap"], 0)


def test_a_factory_does_not_go_into_debt_to_give_its_engines_away():
    # Its own two cost $1.5M, and the rest covers one loss of $749,999.
    paddock = Paddock(rosters={**OWNER, 2: {"Maker": "A", "Price": 1}}, cash=2_500_000).play()
    assert (raced(paddock, 2), paddock.context.cash[1]) == (["Mk1", "stopgap"], 250_001)


def test_a_stopgap_never_takes_the_place_of_an_engine_in_stock():
    paddock = Paddock(cash=M).give((4, 4)).play({1: {**buy("E2"), **engines(qualifying=("E1", None))}})
    assert (paddock.card().qualifying.unit.name, raced(paddock)) == ("E1", ["Mk1", "stopgap"])


def test_a_team_in_debt_that_sends_nothing_and_scores_nothing_gets_out_of_it():
    paddock = Paddock(cash=-2 * M)
    cash = [paddock.race(cars=NO_POINTS).context.cash[1] for _race in range(3)]
    assert cash == [-1_100_000, -200_000, 700_000]


@pytest.mark.parametrize(("amount", "cash", "model"), [(-M, 2 * M, "Mk1"), (M, M, "stopgap")])
def test_a_house_rule_of_the_same_round_does_not_change_what_the_sheet_foretold(amount, cash, model):
    rule = HouseRule("Post", "sheet in time", 1, None, Gives.CASH, amount)
    paddock = Paddock(cash=cash).under(rule)
    teams = {number: replace(team, by_computer=False) for number, team in paddock.context.teams.items()}
    paddock.context = replace(paddock.context, teams=teams)
    assert raced(paddock.play()) == ["Mk1", model]
    assert paddock.context.cash[1] == cash + amount + paddock.paid("8.9.1") + paddock.paid("10.7")


def test_a_master_that_shows_a_stopgap_moves_in_without_it():
    paddock = Paddock(cash=M).play()
    master = published(paddock.state, [], paddock.context)
    assert [row["Model"] for row in master["Rosters"][:2]] == ["Mk1", "stopgap"]
    opening = opened(paddock.context, **{tab: master[source] for tab, source in COPIED_FROM.items()})
    assert (errors(opening.problems), [unit.name for unit in opening.state.stables[1].units]) == ([], ["E1"])


def test_a_league_that_is_older_than_the_setting_keeps_its_credit_and_its_sheet():
    paddock = Paddock(cash=0)
    older = {key: value for key, value in paddock.context.settings.items() if key != "engine_on_credit"}
    paddock.context = replace(paddock.context, settings=completed(older, GAME.settings))
    assert (paddock.check({}).orders.floor, paddock.problems({}), raced(paddock.play())) == (0, [], ["Mk1", "Mk1"])


def verdict(paddock, edits):
    return stored_verdict(GAME, paddock.view(), edit(GAME.as_issued(paddock.view()), edits))


@pytest.mark.parametrize(("credit", "words"), [("stopgap", "gets a stopgap"), ("usual", "even on credit")])
def test_a_team_that_overspends_is_told_what_credit_buys_in_its_league(credit, words):
    paddock = Paddock(cash=0, engine_on_credit=credit)
    [problem] = errors(paddock.check(buy("E1")).problems)
    assert words in str(problem.message)
    assert str(problem.message) in verdict(paddock, buy("E1"))


@pytest.mark.parametrize(
    ("stock", "edits", "when", "cell"),
    [
        ([(50, 5)], {}, "for both sessions", "Race engine"),
        ([(50, 5), (4, 4)], engines(qualifying=("E1", "E2")), "for the race", "Race engine"),
        ([(50, 5), (50, 5)], {}, None, None),
    ],
)
def test_the_warning_names_the_session_that_gets_the_stopgap(stock, edits, when, cell):
    paddock = Paddock(cash=0).give(*stock)
    problems = paddock.check(edits).problems
    assert [(problem.place.tab, problem.place.cell) for problem in problems] == ([("Car 2", cell)] if when else [])
    assert all(when in str(problem.message) and str(problem.message) in verdict(paddock, edits) for problem in problems)


def test_a_car_that_only_qualifies_on_a_stopgap_is_not_told_that_it_races_on_one():
    problems = Paddock(cash=0).give((50, 5)).check(engines(race=(None, "E1"))).problems
    assert [(problem.place.tab, problem.place.cell, str(problem.message.values["when"])) for problem in problems] == [
        ("Car 1", "Race engine", "for the race"),
        ("Car 2", "Qualifying engine", "for qualifying"),
    ]


@pytest.mark.parametrize(("cash", "share"), [(0, 0), (M, 200_000), (2 * M, 400_000)])
def test_a_partner_takes_no_share_of_a_stopgap(cash, share):
    paddock = Paddock(rosters=False).play({1: wish("A", Partnership=20)})
    paddock.context = replace(paddock.context, cash={**paddock.context.cash, 1: cash})
    GAME.lay_out(paddock.view(), GAME.as_issued(paddock.view()), form := Form())
    [business] = [page for page in form.pages if page.name == "Business"]
    [row] = [row for (row, _at), (content, *_) in business.cells.items() if content == "Partner's surcharge"]
    assert business.cells[row, 1][0].value == paddock.race().paid("8.15.1") == -share


@pytest.mark.parametrize(("team", "who"), [(1, "You"), (2, "You or your supplier"), (3, "You")])
def test_only_a_factorys_customer_is_told_that_another_may_have_lacked_the_cash(team, who):
    paddock = Paddock(rosters={**OWNER, 2: {"Maker": "A", "Price": M}}, cash=0).play()
    assert f"{who} could not pay for an engine" in paddock.report(team)


@pytest.mark.parametrize(("cash", "name"), [(0, "A stopgap"), (2 * M, "A new engine")])
def test_the_report_says_what_replaced_an_engine_that_qualifying_blew(cash, name):
    weak = {"A": {"Strength": 1}}
    paddock = Paddock(played="simulated", makers=weak, cash=cash).give((50, 5), (50, 5))
    assert f"Race: {name} gives power" in paddock.play(dice={"gear": 30, "strain": 1}).report()
