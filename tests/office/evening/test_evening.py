"""An evening with no mail server."""

import re
from datetime import timedelta

import pytest
from typer.testing import CliRunner

from league_xl.cli.app import app
from league_xl.office.evening import shown
from league_xl.office.evening.evening import Ending
from league_xl.office.storage.folder import Folder
from tests.support.books import editing
from tests.support.evenings import evening, files_played, last_step
from tests.support.league import League
from tests.support.mail import NOON, at, body, parsed, put
from tests.support.press import write

TOMORROW = NOON + timedelta(days=1)


def with_deadline(league, minutes):
    with league.office() as office:
        office.label("League", "Time zone").value = "UTC"
    league.type_rows("Calendar", (1, at(minutes).replace(tzinfo=None)))


def drafted(league, pattern):
    return [body(parsed(path.read_bytes())) for path in sorted((league.path / "drafts").rglob(pattern))]


def block(league, team, points):
    first_line = re.search("^#orders.*", drafted(league, f"*{team}-workbook*")[0], re.MULTILINE)[0]
    return f"{first_line}\n[Tactics]\nFW: Motivation {points}\n#end\n"


@pytest.mark.slow
def test_a_ready_round_takes_one_answer_and_one_reading_and_is_not_played_twice(ready, monkeypatch):
    readings, review_round = [], shown.review_round
    monkeypatch.setattr(shown, "review_round", lambda *a: readings.append(a[0].files("inbox")) or review_round(*a))
    first = evening(ready, "o")
    assert [files for files in readings if files] == [["inbox/Lyon.xlsx", "inbox/Metz.xlsx"]]
    assert first.opened == [ready.path / "drafts/round-02", ready.path / "site/index.html"]
    assert len(drafted(ready, "*-workbook.eml")) == 2

    assert "none has come yet" in evening(ready).text
    assert last_step(ready).round == 1


@pytest.mark.parametrize("typed", ["", "\n\n", "maybe\n1\nx\n", "non\nnon\n"])
def test_only_a_plain_yes_changes_anything(ready, typed):
    before = ready.files()
    result = CliRunner().invoke(app, ["next", str(ready.path)], input=typed, catch_exceptions=False)
    assert (result.exit_code, ready.files()) == (0, before)
    assert "Play round 1" in result.output


def test_answers_come_from_a_pipe_and_nothing_is_opened(ready, monkeypatch):
    monkeypatch.setattr("league_xl.cli.terminal.open_file", pytest.fail)
    result = CliRunner().invoke(app, ["--lang", "fr", "next", str(ready.path)], input="Oui\n", catch_exceptions=False)
    assert "Jouer la ronde 1" in result.output
    assert last_step(ready).round == 1


def test_default_orders_take_a_number_and_name_their_teams(ready):
    (ready.inbox / "Metz.xlsx").unlink()
    evening(ready, "no", "yes", "y", "yes", now=TOMORROW)
    evening(ready, "no", "1", now=TOMORROW)
    assert len(drafted(ready, "*metz-reminder.eml")) == 1
    assert last_step(ready).round is None
    assert "Default orders for: Metz. Type a number" in evening(ready, "no", "2", now=TOMORROW).text
    assert last_step(ready).missed == (2,)


def test_before_the_deadline_it_offers_to_publish_and_never_to_play(ready):
    (ready.inbox / "Metz.xlsx").unlink()
    with_deadline(ready, 3000)
    script = evening(ready, "yes", "yes")
    assert "or for valid orders from: Metz." in script.text
    assert "2 workbooks, 1 receipt" in script.questions[1]
    assert evening(ready, "yes", now=TOMORROW).questions == ["Remind Metz? (yes/no)"]


@pytest.mark.slow
def test_a_late_sheet_is_asked_about_once_and_its_receipt_agrees(league, sheets):
    with_deadline(league, -60)
    put(league, "lyon", sheets["Lyon", 1], minutes=-90)
    put(league, "metz", sheets["Metz", 1], minutes=-30, sender="c1@example.org")
    assert "after the deadline" in evening(league, "yes", "no", "no", "yes").questions[0]
    assert "It is valid, and it counts" in drafted(league, "*metz-receipt*")[0]
    assert league.codes() == []
    evening(league, "yes")
    assert files_played(league) == ["lyon.eml", "metz.eml"]


@pytest.mark.slow
def test_two_sheets_are_shown_by_their_differences_and_a_newer_one_reopens_the_choice(ready, sheets):
    (ready.inbox / "other.xlsx").write_bytes(sheets["Lyon", 2][1])
    script = evening(ready, "", "no")
    assert "1. inbox/Lyon.xlsx Tactics, FW, Motivation: 1 2. inbox/other.xlsx Tactics, FW, Motivation: 2" in script.text
    assert "waits for your choice" in script.text
    evening(ready, "1", "no", "no")
    assert ready.codes() == []
    put(ready, "newer", sheets["Lyon", 2])
    assert ready.codes() == ["two-sheets"]
    evening(ready, "1", "yes")
    assert files_played(ready) == ["Metz.xlsx", "newer.eml"]


@pytest.mark.slow
def test_a_past_rounds_sheet_and_an_unreadable_file(ready, sheets):
    ready.ok("round")
    (ready.inbox / "old.xlsx").write_bytes(sheets["Lyon", 2][1])
    (ready.inbox / "broken.xlsx").write_bytes(b"no workbook")
    ready.ok("autofill", "--team", "Metz")
    script = evening(ready, "yes", "no", "no")
    assert "its sheet of round 1" in script.questions[0]
    assert "inbox/broken.xlsx" in script.questions[1]
    evening(ready, "yes", "yes")
    assert "old.xlsx" in files_played(ready)


def test_orders_in_the_outbox_are_moved_if_he_agrees(ready, sheets):
    (ready.inbox / "Metz.xlsx").replace(ready.issued("Metz"))
    evening(ready, "yes", "yes")
    assert files_played(ready) == ["Lyon.xlsx", "metz-r01.xlsx"]


def test_a_note_holds_the_round_until_it_is_answered(ready):
    with ready.reply("Lyon") as book:
        book.points("Motivation", FW=1)
        book.label("Start", "Note to the game master").value = "May I have a day more?"
    assert "May I have a day more?" in evening(ready, "", "no").text
    evening(ready, "2", "No, sorry.", "yes")
    assert last_step(ready).round == 1
    assert "No, sorry." in drafted(ready, "*lyon-reply*")[0]


def test_he_may_stop_to_hide_a_piece(ready):
    write(ready, "Lyon", "Metz are cheats", motivation=1)
    script = evening(ready, "no", "yes")
    assert "Metz are cheats" in script.text
    assert script.opened == [ready.path / "office.xlsx"]


@pytest.mark.slow
def test_an_edited_master(ready):
    with editing(ready.path / "master.xlsx") as master:
        master.cell("Rosters", "Team", "Lyon", "Level").value = 7
    assert "waits for your decision" in evening(ready, "", "no").text
    evening(ready, "1", "yes")
    assert len(last_step(ready).rulings) == 1


@pytest.mark.slow
def test_what_changes_while_he_thinks_is_shown_before_it_is_played(ready, sheets):
    def another_sheet():
        (ready.inbox / "other.xlsx").write_bytes(sheets["Lyon", 2][1])
        return "yes"

    def a_fine():
        ready.rule("Lyon", "fine", value=10)
        return "yes"

    def a_scheduled_round():
        ready.ok("round")
        return "yes"

    script = evening(ready, another_sheet, "2", a_fine, a_scheduled_round, "no")
    assert script.text.count("Something has changed") == 3
    assert last_step(ready).round == 1


def test_a_master_that_cannot_be_written_is_finished_next_time(ready, monkeypatch):
    write_file = Folder.write

    def locked(folder, name, *rest, **options):
        if name == "master.xlsx":
            raise PermissionError(13, "In use")
        write_file(folder, name, *rest, **options)

    with monkeypatch.context() as patch:
        patch.setattr(Folder, "write", locked)
        assert evening(ready, "yes", "yes", "no").ending is Ending.UNFINISHED
    assert evening(ready, "yes").questions == ["Write 2 workbooks as drafts? (yes/no)"]
    assert ready.last_round == 1


def test_a_new_coach_at_the_old_address(league):
    with league.office() as office:
        office.cell("Teams", "Team", "Lyon", "Coach").value = "Another"
    assert "No mail goes" in evening(league, "no", "").text
    assert "c0@example.org" in evening(league, "yes", "yes").questions[1]
    assert not evening(league).questions


def test_a_faulty_office_is_opened(ready):
    ready.rule("Lyno", "fine", value=10)
    script = evening(ready)
    assert (script.ending, script.opened) == (Ending.FAULTY_OFFICE, [ready.path / "office.xlsx"])


def test_from_a_blank_office_to_the_first_sheets(blank):
    assert evening(blank).opened == [blank.path / "office.xlsx"]
    blank.type_rows("Teams", ("Lyon", "Ann", "ann@example.org"))
    assert evening(blank).ending is Ending.FAULTY_OFFICE
    blank.type_rows("Teams", ("Lyon", "Ann", "ann@example.org"), ("Metz", "Bob", "bob@example.org"))
    evening(blank, "")
    assert not (blank.path / "private").exists()
    evening(blank, "yes")
    assert len(drafted(blank, "*-workbook.eml")) == 2


@pytest.mark.parametrize("game", ["soule", "quidditch"])
def test_a_round_in_which_nobody_owes_a_sheet(tmp_path, game):
    league = League.new(tmp_path / "Amis", game)
    league.type_rows("Teams", ("Lyon", "Vacant"), ("Metz", "Vacant"))
    assert "No team has an Email" in evening(league, "yes").text
    assert "nobody owes a sheet" in evening(league, "").text
    evening(league, "2")
    assert last_step(league).round == 0


@pytest.mark.slow
def test_a_race_at_a_table_waits_for_his_own_sheet(tmp_path):
    league = League.new(tmp_path / "Amis", "f1")
    league.type_rows("Teams", ("Lyon",), ("Metz",))
    with league.office() as office:
        office.cell("Races", "Week", office.rows("Races", "Week")[0]["Week"], "Mode").value = "table"
    league.ok("start")
    league.play()
    league.play()
    [opened] = evening(league).opened
    assert opened == league.outbox / "game-master-r02.xlsx"
    with editing(opened) as book:
        book.label("Results", "Simulate").value = "yes"
    evening(league, "yes", "yes")
    assert last_step(league).round == 2


def test_a_warning_that_teams_share_is_given_once_under_their_names(league):
    for team in ("Lyon", "Metz"):
        with league.reply(team):
            pass
    assert evening(league, "", "").text.count("Warning Lyon, Metz: This sheet came back") == 1


@pytest.mark.slow
def test_a_round_that_was_taken_back(ready, sheets):
    ready.ok("round")
    ready.ok("undo", "--reason", "A slip")
    (ready.inbox / "new.xlsx").write_bytes(sheets["Lyon", 2][1])
    ready.rule("Lyon", "fine", value=10)
    evening(ready, "yes", "yes", "yes")
    assert (files_played(ready), len(last_step(ready).rulings)) == (["Metz.xlsx", "new.xlsx"], 1)


def test_a_restored_league_catches_up_and_mails_nothing(ready, sheets, tmp_path):
    restored = ready.copy(tmp_path / "restored")
    ready.ok("round")
    (restored.inbox / "next.xlsx").write_bytes(ready.issued("Lyon").read_bytes())
    restored.rule("Lyon", "fine", value=10)
    assert "published" in evening(restored, "yes", "no").questions[1]
    restored.type_rows("Rulings")
    assert evening(restored, "yes").opened == [restored.path / "site/index.html"]
    assert last_step(restored).round == 1


def test_orders_as_text_are_chosen_and_accepted_as_workbooks_are(league):
    with_deadline(league, -60)
    put(league, "lyon", minutes=-90, text=block(league, "lyon", 2))
    (league.inbox / "typed.txt").write_text(block(league, "lyon", 1), encoding="utf-8")
    put(league, "metz", minutes=-30, text=block(league, "metz", 2), sender="c1@example.org")
    assert "typed.txt Tactics, FW, Motivation: 1" in evening(league, "2", "yes", "yes").text
    assert files_played(league) == ["metz.eml", "typed.txt"]


def test_a_faulty_block_beside_a_valid_workbook_is_offered_too(ready, sheets):
    (ready.inbox / "Lyon.xlsx").unlink()
    put(ready, "both", sheets["Lyon", 1], text=block(ready, "lyon", 99))
    assert "It has errors." in evening(ready, "", "").text.partition("Which one counts?")[2]
