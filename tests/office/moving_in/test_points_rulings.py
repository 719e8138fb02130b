"""The ruling `points`, and an award that both teams lose."""

import pytest

from tests.support.books import Book


def row_of(league, team):
    return next(row for row in league.master().table("Standings", "Team") if row["Team"] == team)


def test_points_add_up_and_the_coach_is_told(league):
    league.rules(("Lyon", "points", None, "\u2212 3", "Late"), ("Lyon", "points", None, "+1", "On appeal"))
    league.ok("publish")
    assert (row_of(league, "Lyon")["Points"], row_of(league, "Lyon")["Adjustment"]) == (-2, -2)
    assert "Lyon: points (- 3). Reason: Late" in league.report("Lyon")
    league.ok("verify")


@pytest.mark.parametrize(
    ("value", "code"), [(None, "required"), (0, "gives-nothing"), (-1.5, "not-whole"), (-1000, "out-of-range")]
)
def test_a_value_that_is_no_number_of_points_is_refused(league, value, code):
    league.rule("Lyon", "points", value=value)
    assert league.problems() == [(code, "Rulings", "E4")]


def test_both_lose_may_be_said_of_both_teams_and_clashes_with_a_score(league):
    home, away = league.fixture()
    league.play()
    league.rules((home, "award", None, "Both lose", "A brawl", 1), (away, "award", None, "3-0", "A brawl", 1))
    assert league.problems() == [("rulings-clash", "Rulings", "C5")]
    with league.office() as office:
        office.book["Rulings"]["E5"] = "double defaite"
    league.ok("publish")
    assert [(row_of(league, team)["Lost"], row_of(league, team)["Points"]) for team in (home, away)] == [(1, 0)] * 2


def test_the_help_tab_has_both(blank):
    lines = {row["Ruling"]: row for row in Book(blank.path / "office.xlsx").rows("Help", "Ruling")}
    assert "both lose" in lines["award"]["Value"] + lines["award"]["Effect"]
    assert "-" in lines["points"]["Value"]
