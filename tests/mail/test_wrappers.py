"""Zips and Outlook's files in a league's inbox."""

import base64

import pytest

from league_xl.office.storage.folder import Folder
from league_xl.office.storage.record import open_record
from tests.support.mail import NOON, at, found, letter, put, receipts, sheet
from tests.support.wrappers import msg, winmail, zipped


@pytest.mark.slow
def test_sheets_in_every_wrapper_are_played_and_played_again(league):
    metz = letter("c3@example.org", [sheet(league, "Metz", 3)], arrived=NOON).as_bytes()
    (league.inbox / "all.zip").write_bytes(zipped(sheet(league), ("logo.png", b"\x89PNG"), ("mails/metz.eml", metz)))
    (league.inbox / "nimes.msg").write_bytes(msg("c1@example.org", [sheet(league, "Nîmes", 2)], arrived=NOON))
    put(league, "brest", ("winmail.dat", winmail(sheet(league, "Brest", 4))), sender="c2@example.org")
    checked = league.check()
    assert [words["team"] for words in checked.pop("words")] == ["Nîmes", "Brest", "Metz"]
    assert checked == {"problems": [], "missing": []}
    assert ["It is valid" in text for _to, text in receipts(league)] == [True] * 4
    league.ok("round")
    league.ok("undo", "--reason", "A test")
    league.ok("round")
    for team, points in (("Lyon", 1), ("Nîmes", 2), ("Metz", 3), ("Brest", 4)):
        assert f"Read from {team}-{points}.xlsx" in league.report(team)
    assert list(league.inbox.iterdir()) == []


def test_mails_in_a_zip_and_a_msg_keep_their_own_times(league):
    with league.office() as office:
        office.label("League", "Time zone").value = "UTC"
        office.add("Calendar", "Round", (1, f"{NOON:%Y-%m-%d} 12:05"))
    mails = [
        (f"{n}.eml", letter("c0@example.org", [sheet(league, points=n)], arrived=at(n)).as_bytes()) for n in (2, 1)
    ]
    (league.inbox / "mails.zip").write_bytes(zipped(*mails))
    (league.inbox / "late.msg").write_bytes(msg("c3@example.org", [sheet(league, "Metz")], arrived=at(9)))
    assert found(league) == [("late.msg", "error", "late"), ("mails.zip (2, Lyon-1.xlsx)", "warning", "set-aside")]


def test_one_sheet_of_a_zip_can_be_accepted_and_a_slip_in_its_name_is_refused(league):
    (league.inbox / "a (1, b).zip").write_bytes(zipped(sheet(league, points=1), sheet(league, points=2)))
    assert league.codes() == ["two-sheets"]
    assert "(2, Lyon-2.xlsx)" in league.refused("check", "--accept", "a (1, b).zip (3, Lyon-2.xlsx)")
    league.play("--accept", "a (1, b).zip (2, Lyon-2.xlsx)")
    assert "Read from Lyon-2.xlsx" in league.report("Lyon")


def test_a_loose_wrapper_with_something_unread_or_with_no_sheet_holds_the_round(league):
    (league.inbox / "a.zip").write_bytes(zipped(sheet(league), ("metz.rar", b"Rar!")))
    (league.inbox / "b.zip").write_bytes(zipped(("logo.png", b"\x89PNG")))
    assert found(league) == [("a.zip", "error", "unreadable-file"), ("b.zip", "error", "not-an-order-sheet")]
    league.ok("autofill")
    assert "metz.rar: A RAR file" in league.refused("round", "--use-defaults")
    league.ok("round", "--force")
    assert "Read from Lyon-1.xlsx" in league.report("Lyon")


def test_the_first_workbook_past_the_limit_is_named(league, monkeypatch):
    monkeypatch.setattr("league_xl.office.intake.files.attachments.MOST_WORKBOOKS", 1)
    put(league, "two", sheet(league), sheet(league, "Metz"))
    assert "Metz-1.xlsx: A mail or a zip may have 1 workbooks" in league.refused("check")


def test_a_sheet_that_version_0_1_could_find_keeps_its_number_in_the_record(league):
    name, data = sheet(league, "Brest")
    mail = letter("c0@example.org", [("a.zip", zipped(sheet(league, "Metz"))), (name, b"?"), sheet(league)])
    sloppy = mail.get_payload(2)
    sloppy.set_payload(base64.encodebytes(data).decode())
    sloppy.replace_header("Content-Transfer-Encoding", '"base64"')
    (league.inbox / "a.eml").write_bytes(mail.as_bytes())
    league.play()
    with open_record(Folder(league.path), write=False) as record:
        parts = {r.part: record.league.seat_name(r.used_for) for r in record.last.receipts if r.file == "inbox/a.eml"}
    assert parts == {0: "Lyon", 1: "Metz", 2: "Brest"}
