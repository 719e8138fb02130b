"""What someone sees who plays against the computer, with no mail."""

import shutil

import pytest

from league_xl.games import GAMES
from tests.support.books import editing
from tests.support.computer import last_round, played_by, with_computers
from tests.support.evenings import evening, files_played
from tests.support.league import League


@pytest.fixture(scope="module")
def _alone(tmp_path_factory):
    league = League.ready(tmp_path_factory.mktemp("alone") / "Amis")
    played_by(league, "computer", "Nîmes", "Brest", "Metz")
    with league.office() as office:
        office.cell("Teams", "Team", "Lyon", "Email").value = None
    league.ok("start", "--seed", 1)
    return league


@pytest.fixture
def alone(_alone, tmp_path):
    return _alone.copy(tmp_path / "Amis")


def type_in_the_outbox(league, motivation):
    with editing(league.issued("Lyon")) as book:
        book.points("Motivation", FW=motivation)


@pytest.mark.parametrize("game", GAMES)
def test_the_first_evening_speaks_of_no_mail(game, tmp_path):
    script = evening(with_computers(tmp_path / "Amis", game, ["Lyon"], ["Metz"]), "yes")
    assert script.questions == ["Start Amis? The start cannot be taken back. (yes/no)"]


def test_a_command_sends_him_to_his_workbook(alone):
    output = " ".join(alone.play().split())
    assert "Next: fill in your workbook in" in output
    assert "mail send" not in output


def test_orders_typed_in_the_outbox_are_no_error(alone):
    type_in_the_outbox(alone, 2)
    text = evening(alone, "yes", "yes").text
    assert "Error" not in text
    assert "Missing" not in text
    assert files_played(alone) == ["lyon-r01.xlsx"]


def test_orders_that_he_leaves_in_the_outbox_are_an_error(alone):
    type_in_the_outbox(alone, 2)
    assert "[misplaced-sheet]" in evening(alone, "no", "1").text


def test_he_is_told_where_to_correct_a_faulty_sheet(alone):
    type_in_the_outbox(alone, 9)
    text = evening(alone, "yes", "1").text
    assert f"Correct {alone.inbox / 'lyon-r01.xlsx'}, save it" in text
    assert "mail its results" not in text


def test_a_team_that_went_to_the_computer_by_mistake_gets_its_orders_back(alone):
    type_in_the_outbox(alone, 2)
    played_by(alone, "computer", "Lyon")
    alone.ok("round")
    alone.ok("undo", "--reason", "The wrong row")
    played_by(alone, None, "Lyon")
    shutil.copy(alone.path / "private/kept/lyon-r01.xlsx", alone.inbox)
    assert "No mail" not in evening(alone, "yes", "yes", "yes").text
    assert files_played(alone) == ["lyon-r01.xlsx"]
    assert not last_round(alone)[0].teams[0].by_computer


def test_no_key_is_offered_for_a_round_that_the_computer_has_played(alone):
    played_by(alone, "computer", "Lyon")
    alone.ok("round")
    alone.ok("undo", "--reason", "The wrong row")
    played_by(alone, None, "Lyon")
    script = evening(alone, "yes", "1")
    assert "new key now" not in script.text
    assert "Default orders for: Lyon." in script.text


def test_another_word_under_played_by_says_what_a_person_types(alone):
    played_by(alone, "Anne", "Lyon")
    [problem] = alone.check()["problems"]
    assert problem["message"] == '"Anne" is not understood. Choose computer, or leave the cell blank.'
