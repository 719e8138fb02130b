"""Changes of the office that every game must refuse at once, or play on with."""

import pytest

from league_xl.games import GAMES
from tests.support.league import League


@pytest.fixture(scope="module", params=GAMES)
def _three(request, tmp_path_factory):
    league = League.new(tmp_path_factory.mktemp("three") / "L", request.param)
    with league.office() as office:
        office.add("Teams", "Team", ("Lyon",), ("Metz",), ("Brest",))
    league.ok("start", "--seed", 1)
    for _round in range(2):
        league.ok("round", "--use-defaults", "--force")
    return league


@pytest.fixture
def league(_three, tmp_path):
    return _three.copy(tmp_path / "L")


@pytest.mark.parametrize("published", [True, False])
def test_a_departure_that_a_withdrawal_makes_one_too_many_is_refused_until_a_team_is_added(league, published):
    league.rule("Lyon", "withdraw")
    if published:
        league.ok("publish")
    with league.office() as office:
        office.cell("Teams", "Team", "Metz", "Leaves").value = "yes"
    assert "at least 2 teams" in league.refused("round", "--use-defaults", "--force")
    with league.office() as office:
        office.add("Teams", "Team", ("Nice",))
    league.ok("round", "--use-defaults", "--force")


def test_two_awards_that_cannot_both_hold_are_refused_by_both_rows(league):
    if "Home" in league.master().headers("Fixtures", "Round"):
        league.rules(*((team, "award", None, "0-3", "A reason", 1) for team in league.fixture()))
    else:
        league.rules(*((team, "award", "1", "1", "A reason", 1) for team in ("Lyon", "Metz")))
    output = league.refused("publish")
    assert "Rulings!C5: This contradicts the ruling at office.xlsx, Rulings!C4" in output
