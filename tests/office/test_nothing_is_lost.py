import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from league_xl.office.storage.folder import Folder
from league_xl.office.storage.record import open_record
from tests.support.books import editing
from tests.support.interruptions import contents
from tests.support.league import League


def outputs(league):
    return contents(league.path)


@pytest.mark.slow
@pytest.mark.parametrize("command", [("round", "--discard-edits"), ("publish",), ("undo", "--reason", "A test")])
def test_an_edited_master_is_kept_before_it_is_replaced(league, command):
    league.play()
    league.ok("autofill")
    with editing(league.path / "master.xlsx") as master:
        master.book["Summary"]["A30"] = "my note"
    edited = (league.path / "master.xlsx").read_bytes()
    assert "kept as" in league.ok(*command)
    assert [path.read_bytes() for path in (league.path / "private/kept").iterdir()] == [edited]


def test_a_sheet_filled_in_inside_the_outbox_is_kept_and_untouched_ones_are_not(league):
    with editing(league.issued("Lyon")) as sheet:
        sheet.points("Motivation", FW=2)
    league.play("--use-defaults")
    assert [path.name for path in (league.path / "private/kept").iterdir()] == ["lyon-r01.xlsx"]


@pytest.mark.slow
def test_a_master_open_in_excel_delays_the_files_and_not_the_round(league, tmp_path, monkeypatch):
    league.ok("autofill")
    undisturbed = league.copy(tmp_path / "copy" / "Amis")
    undisturbed.ok("round")
    replace = Path.replace

    def locked(path, target):
        if Path(target).name == "master.xlsx":
            raise PermissionError(13, "Permission denied")
        return replace(path, target)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", locked)
        assert league.run("round").exit_code == 3
        assert league.run("round").exit_code == 3
        assert "still to be written" in league.ok("status")
    assert "played nothing" in league.ok("round", "--use-defaults", "--force")
    assert outputs(league) == outputs(undisturbed)


def test_a_crash_after_the_commit_is_finished_by_the_next_command(league, tmp_path, monkeypatch):
    league.ok("autofill")
    undisturbed = league.copy(tmp_path / "copy" / "Amis")
    undisturbed.ok("round")
    with monkeypatch.context() as patch:
        patch.setattr("league_xl.office.commands.round.update_folder", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            league.run("round")
    league.ok("autofill")
    assert outputs(league) == outputs(undisturbed)


def test_a_second_command_is_refused_while_one_is_writing(league):
    with open_record(Folder(league.path), write=True):
        for command in ("round", "check"):
            result = league.run(command)
            assert (result.exit_code, "[busy]" in result.output) == (1, True)


def test_publish_draws_deleted_files_again_byte_for_byte(league):
    league.play()
    before = outputs(league)
    (league.path / "master.xlsx").unlink()
    shutil.rmtree(league.outbox)
    league.ok("publish")
    assert outputs(league) == before


def test_the_record_holds_no_path_so_the_folder_can_move(league):
    league.ok("autofill")
    league.ok("round", "--accept", league.inbox / "computer-lyon-r01.xlsx")
    assert league.path.parent.name.encode() not in (league.path / "private/league.db").read_bytes()


def test_a_damaged_missing_or_newer_record_gets_a_plain_message(league):
    record = league.path / "private/league.db"
    with closing(sqlite3.connect(record)) as connection:
        connection.execute("PRAGMA user_version = 999")
    assert "[newer-record]" in league.refused("round")
    record.write_bytes(b"not a database" * 100)
    assert "[lost-record]" in league.refused("status")
    record.unlink()
    assert "[lost-record]" in league.refused("round")


@pytest.mark.slow
def test_one_core_and_two_write_the_same_files(tmp_path, monkeypatch):
    monkeypatch.setattr("os.cpu_count", lambda: 2)
    league = League.founded(tmp_path / "L", [f"Club {n}" for n in range(12)])
    shared = outputs(league)
    monkeypatch.setattr("os.cpu_count", lambda: 1)
    league.ok("publish")
    assert outputs(league) == shared
