"""The order rules that F1 puts on its tables: each is reported once, and `check` still makes legal orders."""

import pytest

from league_xl.games.f1.model import Element
from league_xl.games.f1.orders import Wish
from tests.support.games.f1 import Paddock, wish


def codes(checked):
    return [problem.code for problem in checked.problems]


@pytest.mark.rule("f1-8.8.2.1.1")
def test_tests_past_six_laps_are_dropped_and_the_others_stand():
    laps = {"E1": {"Test laps": 4}, "E2": {"Test laps": 3}, "E3": {"Test laps": 2}}
    checked = Paddock().give((50, 0), (50, 0), (50, 0)).check({"Engines": laps})
    assert codes(checked).count("too-many-tests") == 1
    assert checked.orders.tests == {1: 4, 3: 2}


@pytest.mark.parametrize(("second", "expected"), [("yes", ["listed-twice"]), ("no", [])])
def test_an_engine_has_one_row_with_orders(second, expected):
    rows = [{"Engine": "E1", "Scrap": "yes"}, {"Engine": "e1", "Scrap": second}]
    checked = Paddock().give((50, 0)).check({"Engines": rows})
    assert (codes(checked), checked.orders.scrap) == (expected, (1,))


def test_a_maker_is_asked_for_once():
    checked = Paddock(rosters=False).check(wish("B", "A", "b"))
    assert (codes(checked), checked.orders.winter.wishes) == (["listed-twice"], (Wish(2), Wish(1)))


def test_a_rank_has_one_row():
    rows = [{"Choice": 1, "Element": "Power", "Add": 1}, {"Choice": 1, "Element": "Life", "Add": 2}]
    checked = Paddock(rosters=False).check({"Upgrades": rows})
    assert (codes(checked), checked.orders.winter.upgrades) == (["listed-twice"], ((Element.POWER, 1),))


def test_points_need_an_element():
    checked = Paddock(rosters=False).check({"Upgrades": {1: {"Add": 2}, 2: {"Element": "Life", "Add": 1}}})
    assert (codes(checked), checked.orders.winter.upgrades) == (["no-element"], ((Element.LIFE, 1),))


@pytest.mark.rule("f1-8.10")
@pytest.mark.parametrize(("asked", "expected", "seasons"), [(2, [], 2), (3, ["long-contract"], 1)])
def test_a_contract_longer_than_the_league_allows_is_for_one_season(asked, expected, seasons):
    checked = Paddock(rosters=False, longest_contract=2).check(wish("A", Seasons=asked))
    assert (codes(checked), checked.orders.winter.seasons) == (expected, seasons)


@pytest.mark.rule("f1-9.14")
def test_no_result_is_taken_from_a_sheet_that_gives_a_teams_dice_twice():
    paddock = Paddock().play()
    rolls = [{"Team": "Team 1", "Rolls": "1"}, {"Team": "Team 1", "Rolls": "2"}]
    checked = paddock.check({**paddock.results(), "Dice": rolls}, team=0)
    assert (codes(checked), checked.orders.results) == (["listed-twice"], ())
