"""The office and the contract suite, on a game that has none of the optional parts."""

import itertools
from dataclasses import replace

import pytest

from league_xl.games import GAMES
from league_xl.testing import GameContract, TrialLeague, new_context, play_rounds
from tests.contract.race import CARD, NUMBER, Race
from tests.support.computer import played_by
from tests.support.league import League

RACE = Race()


@pytest.fixture(scope="module", autouse=True)
def _registered():
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(GAMES, "race", RACE)
        yield


class TestRace(GameContract):
    game = RACE
    has_seasons = False
    most_rounds = 4


@pytest.fixture
def league(tmp_path):
    return TrialLeague.started(tmp_path / "L", RACE, ["Red", "Blue"])


def test_the_game_master_can_owe_a_sheet_while_the_teams_wait(league):
    for numbers in ({"Red": 2, "Blue": 3}, {"Game master": 5}):
        assert League(league.path).check()["missing"] == list(numbers)
        for seat, number in numbers.items():
            with league.reply(seat) as sheet:
                sheet.type_rows(CARD, {NUMBER: number})
        league.run("round")
    assert league.published("Standings") == [("Red", 10), ("Blue", 15)]
    with pytest.raises(LookupError, match="no Ledger tab"):
        league.published("Ledger")


def test_the_commands_that_need_a_computer_coach_say_that_it_has_none(league, tmp_path):
    refusal = "The game Race has no computer coach, which this command needs. [not-in-this-game]"
    assert refusal in league.refused("autofill")
    assert refusal in TrialLeague(tmp_path / "demo").refused("demo", "--game", "race")
    assert "[not-in-this-game]" in league.refused("simulate")


def test_no_team_can_be_given_to_a_computer_coach_that_it_lacks(league):
    office = League(league.path)
    played_by(office, "computer", "Blue")
    assert "The game Race has no computer coach" in office.refused("publish")
    assert office.problems() == [("no-computer-coach", "Teams", "J5")]


def test_the_contract_tells_the_author_of_a_game_that_is_not_a_pure_step():
    counter = itertools.count()

    class Forgetful(Race):
        def resolve(self, *arguments):
            return replace(super().resolve(*arguments), events=[next(counter)])

    class Contract(GameContract):
        game = Forgetful()

    playthrough = [next(play_rounds(Contract.game, new_context(Contract.game, 2), "seed"))]
    with pytest.raises(AssertionError, match="In round 1, the replay differs"):
        Contract().test_a_replay_from_the_stored_state_is_identical_in_any_order_of_sheets_and_any_language(playthrough)
    with pytest.raises(pytest.fail.Exception, match="had a `closing` state"):
        Contract().test_a_season_ends_and_the_next_one_begins(playthrough)
