"""A team passes from a coach to the computer, and back."""

import pytest

from tests.support.books import editing
from tests.support.computer import key_of, last_round, played_by, with_computers, workbooks
from tests.support.evenings import evening
from tests.support.mail import drafts, put, sheet

METZ = 4
EVERYONE = ["brest", "lyon", "metz", "nimes"]


@pytest.fixture
def taken_over(league):
    """The computer has had Metz since before round 1."""
    played_by(league, "computer", "Metz")
    league.ok("publish")
    return league


def in_one_line(output):
    return " ".join(output.split())


def was_by_computer(league):
    step, _data = last_round(league)
    return next(team.by_computer for team in step.teams if team.id == METZ)


def test_the_computer_takes_over_at_once_and_everyone_is_told(league):
    played_by(league, "computer", "Metz")
    assert league.codes("warning") == ["to-the-computer"]
    assert "From round 1, the computer plays Metz." in in_one_line(league.play())
    assert was_by_computer(league)
    assert workbooks(league) == ["brest", "lyon", "nimes"]
    assert league.master().label("Summary", "Change of coach").value == "From round 1, the computer plays Metz."
    assert "From round 1, the computer plays" in (league.path / "site/index.html").read_text("utf-8")
    assert league.codes("warning") == []


def test_sheets_sent_and_sent_ahead_are_set_aside_with_a_warning(league):
    with league.reply("Metz") as book:
        book.label("Start", "Note to the game master").value = "I am back in May"
    with league.reply("Metz", "ahead") as book:
        book.label("Start", "Round").value = 3
    played_by(league, "computer", "Metz")
    output = in_one_line(league.play())
    assert output.count("The computer plays Metz, so this sheet is set aside.") == 2
    assert "I am back in May" in output
    step, _data = last_round(league)
    assert METZ not in [receipt.used_for for receipt in step.receipts]
    assert list(league.inbox.iterdir()) == []


@pytest.mark.slow
def test_a_former_coachs_mail_is_shown_holds_nothing_and_gets_no_receipt(league):
    his_sheet = sheet(league, "Metz")
    played_by(league, "computer", "Metz")
    with league.office() as office:
        office.cell("Teams", "Team", "Metz", "Coach").value = None
    league.ok("publish")
    put(league, "metz.eml", his_sheet, sender="c3@example.org")
    assert (league.codes(), league.codes("warning")) == ([], ["computers-team"])
    assert [words["team"] for words in league.check()["words"]] == ["Metz"]
    league.ok("mail send")
    assert "c3@example.org" not in [mail["To"] for mail in drafts(league)]


@pytest.mark.slow
def test_orders_typed_in_its_old_workbook_hold_nothing_and_are_kept(league):
    with editing(league.issued("Metz")) as book:
        book.points("Motivation", FW=2)
    played_by(league, "computer", "Metz")
    assert "is kept as" in in_one_line(league.play())


@pytest.mark.slow
def test_publish_gives_it_back_at_once_with_a_new_key(league):
    old_key, old_sheet = key_of(league, METZ), league.issued("Metz").read_bytes()
    for words in ("computer", None):
        played_by(league, words, "Metz")
        output = league.ok("publish")
    assert "From round 1, the computer no longer plays Metz." in in_one_line(output)
    assert workbooks(league) == EVERYONE
    assert key_of(league, METZ) != old_key
    assert "Change of coach" not in league.master().text("Summary")
    (league.inbox / "old.xlsx").write_bytes(old_sheet)
    assert league.codes() == ["wrong-key"]
    assert "Metz" in league.check()["missing"]
    league.ok("mail send")
    assert "c3@example.org" in [mail["To"] for mail in drafts(league)]


@pytest.mark.slow
def test_a_new_coachs_key_does_not_go_to_the_old_address(taken_over):
    with taken_over.office() as office:
        office.cell("Teams", "Team", "Metz", "Coach").value = "Zoé"
    taken_over.ok("publish")
    played_by(taken_over, None, "Metz")
    taken_over.ok("publish")
    assert "[same-address]" in taken_over.run("mail send").output
    assert not list(taken_over.path.glob("drafts/*/*metz*"))


@pytest.mark.slow
def test_without_publish_the_computer_plays_until_the_coach_has_a_workbook(taken_over):
    played_by(taken_over, None, "Metz")
    assert "Metz" not in taken_over.check()["missing"]
    assert "From round 2, the computer no longer plays Metz." in in_one_line(taken_over.play())
    assert was_by_computer(taken_over)
    assert "The computer played the team." in taken_over.report("Metz")
    assert "Metz" in taken_over.check()["missing"]
    assert taken_over.check()["problems"] == []
    taken_over.play()
    assert not was_by_computer(taken_over)
    taken_over.ok("verify")


@pytest.mark.slow
def test_the_evening_offers_the_returning_coach_his_key(taken_over):
    played_by(taken_over, None, "Metz")
    assert "Issue a new key now?" in evening(taken_over, "yes", "no").questions[0]
    assert workbooks(taken_over) == EVERYONE


@pytest.mark.slow
def test_a_vacant_team_can_go_to_the_computer_and_be_vacant_again(league):
    with league.office() as office:
        office.cell("Teams", "Team", "Metz", "Coach").value = "Vacant"
    played_by(league, "computer", "Metz")
    league.play()
    assert was_by_computer(league)
    played_by(league, None, "Metz")
    assert "new key" not in league.ok("publish")
    assert league.check() == {"problems": [], "missing": ["Lyon", "Nîmes", "Brest"]}


@pytest.mark.slow
def test_an_undo_gives_the_round_back_to_the_computer_and_keeps_the_new_key(taken_over):
    taken_over.play()
    _step, first = last_round(taken_over)
    played_by(taken_over, None, "Metz")
    taken_over.ok("publish")
    key = key_of(taken_over, METZ)
    with taken_over.reply("Metz"):
        pass
    taken_over.ok("undo", "--reason", "A slip")
    taken_over.ok("publish")
    taken_over.ok("round")
    assert last_round(taken_over)[1] == first
    assert key_of(taken_over, METZ) == key
    assert taken_over.check()["missing"] == ["Lyon", "Nîmes", "Brest"]


@pytest.mark.slow
@pytest.mark.parametrize("published", [True, False])
def test_an_undo_gives_the_round_back_to_the_coach(league, published):
    league.play()
    _step, first = last_round(league)
    played_by(league, "computer", "Metz")
    if published:
        league.ok("publish")
    league.ok("undo", "--reason", "A slip")
    league.ok("round")
    assert last_round(league)[1] == first
    assert league.master().label("Summary", "Change of coach").value == "From round 2, the computer plays Metz."
    assert workbooks(league) == ["brest", "lyon", "nimes"]


@pytest.mark.slow
def test_a_sheet_that_was_set_aside_by_mistake_can_count_after_an_undo(league):
    with league.reply("Metz"):
        pass
    played_by(league, "computer", "Metz")
    league.play()
    league.ok("undo", "--reason", "The wrong row")
    played_by(league, None, "Metz")
    assert league.codes("warning") == ["office-waits"]
    league.ok("round", "--accept", "office.xlsx", "--accept", "inbox/Metz.xlsx")
    step, _data = last_round(league)
    assert METZ in [receipt.used_for for receipt in step.receipts]
    assert not was_by_computer(league)
    assert "Change of coach" not in league.master().text("Summary")


@pytest.mark.slow
@pytest.mark.parametrize("game", ["soule", "quidditch"])
def test_a_match_changes_hands_twice_while_it_is_under_way(game, tmp_path):
    league = with_computers(tmp_path / "Amis", game, ["Lyon", "Metz"])
    league.set_rules(turns_per_round=1)
    league.ok("start", "--seed", 1)
    league.play()
    league.play()
    played_by(league, "computer", "Metz")
    league.play()
    played_by(league, None, "Metz")
    league.ok("publish")
    with league.reply("Metz"):
        pass
    league.play()
    step, _data = last_round(league)
    assert (step.missed, step.exempt) == ((), (1,))
    league.ok("verify")


@pytest.mark.slow
def test_the_evening_offers_a_team_back_before_a_round_that_is_ready(taken_over):
    taken_over.ok("autofill")
    played_by(taken_over, None, "Metz")
    script = evening(taken_over, "yes", "no", "1")
    assert script.questions[0].startswith("Take Metz back from the computer now?")
    assert workbooks(taken_over) == EVERYONE
    assert taken_over.check()["missing"] == ["Metz"]
