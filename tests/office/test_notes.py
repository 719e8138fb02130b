"""A note to the game master holds the round until he has answered it, and nobody else ever reads it."""

import io
from datetime import timedelta
from email import message_from_bytes, policy

import pytest

from league_xl.core.i18n import msg
from league_xl.core.round import Duty
from league_xl.office.commands.check import check
from league_xl.office.review.coach_notes import record_answers
from league_xl.office.review.options import Options
from league_xl.office.storage.folder import Folder
from league_xl.office.storage.record import open_record
from league_xl.sheets.files.cells import open_book
from league_xl.sheets.read.reader import read_books
from league_xl.sheets.workbooks.order_sheet import NOTE, START, Cover, order_sheet
from tests.support.books import editing
from tests.support.league import League
from tests.support.mail import letter
from tests.support.press import type_in
from tests.support.replies import EVENING, mail, saved

ASKED = "May I pay the fine in two goes?"


@pytest.fixture(scope="module")
def _two_clubs(tmp_path_factory):
    return League.founded(tmp_path_factory.mktemp("notes") / "Amis", ("Lyon", "Metz"))


@pytest.fixture
def league(_two_clubs, tmp_path):
    return _two_clubs.copy(tmp_path / "Amis")


def noted(league, note=ASKED, *, team="Lyon", motivation=None, round_=None, below=()):
    with editing(league.issued(team), stream := io.BytesIO()) as sheet:
        cell = sheet.label("Start", NOTE.header)
        type_in(cell, note)
        for down, line in enumerate(below, 1):
            type_in(cell.offset(down), line)
        if motivation is not None:
            sheet.points("Motivation", FW=motivation)
        if round_ is not None:
            sheet.label("Start", "Round").value = round_
    return stream.getvalue()


def send(league, name="lyon", **sheet):
    (league.inbox / f"{name}.xlsx").write_bytes(noted(league, **sheet))


def review(league):
    return check(Folder(league.path), Options())


def waiting(league):
    return [note.text for note in review(league).waiting_notes]


def answer(league, reply=""):
    notes = review(league).waiting_notes
    with open_record(Folder(league.path), write=True) as record:
        record_answers(record, notes, reply)


def drafts(league):
    """Those that a `mail send` adds, as their addresses and their texts."""
    before = set(league.path.glob("drafts/**/*.eml"))
    league.ok("mail send", "--yes")
    added = sorted(set(league.path.glob("drafts/**/*.eml")) - before)
    mails = [message_from_bytes(path.read_bytes(), policy=policy.default) for path in added]
    return [(one["To"].addresses[0].addr_spec, one.get_body(("plain",)).get_content()) for one in mails]


@pytest.mark.slow
def test_a_note_is_shown_and_holds_the_round_until_it_is_forced(league):
    send(league, note=f"Hello\x9b2J\n\n{ASKED}")
    for command in ("status", "check"):
        assert f"| Hello2J\n| {ASKED}\n" in league.ok(command)
    found = league.check()
    assert found["notes"] == [
        {"team": "Lyon", "file": "inbox/lyon.xlsx", "text": f"Hello2J\n{ASKED}", "answered": False}
    ]
    refusal = league.refused("round", "--use-defaults")
    assert ASKED in refusal
    assert "--use-defaults --force" in refusal
    assert ASKED in league.ok("round", "--use-defaults", "--force")


def test_an_answer_frees_the_round_and_its_reply_goes_once_even_after_the_round(league):
    send(league)
    answer(league, "Yes, this once.")
    answer(league, "No.")
    assert "dealt with" in league.ok("status")
    assert ASKED not in league.ok("round", "--use-defaults")
    [(address, text)] = [draft for draft in drafts(league) if ASKED in draft[1]]
    assert (address, "Yes, this once." in text) == ("c0@example.org", True)
    assert drafts(league) == []


def test_a_reply_never_goes_to_the_next_coach(league):
    send(league)
    answer(league, "Yes, this once.")
    with league.office() as office:
        office.cell("Teams", "Team", "Lyon", "Coach").value = "Another"
        office.cell("Teams", "Team", "Lyon", "Email").value = "another@example.org"
    league.ok("publish")
    sent = drafts(league)
    assert "another@example.org" in dict(sent)
    assert not any("this once" in text for _address, text in sent)


def test_a_changed_note_holds_the_round_again_and_the_same_one_does_not(league):
    mail(league, "first", noted(league, motivation=1), 0)
    answer(league)
    mail(league, "again", noted(league, motivation=2), 1)
    assert waiting(league) == []
    mail(league, "changed", noted(league, "In three goes?", motivation=2), 2)
    assert waiting(league) == ["In three goes?"]


def test_a_note_counts_on_a_faulty_a_replaced_or_a_late_sheet_but_not_with_a_wrong_key(league):
    with league.office() as office:
        office.label("League", "Time zone").value = "UTC"
        office.add("Calendar", "Round", (1, "2020-01-10 20:00"))
    mail(league, "faulty", noted(league, "Faulty", motivation=999), -9)
    mail(league, "replaced", noted(league, "Replaced", motivation=1), -8)
    mail(league, "counts", saved(league, "Lyon", 2), -7)
    mail(league, "late", noted(league, "Late", motivation=3), 60)
    with league.reply("Metz") as sheet:
        sheet.label("Start", NOTE.header).value = "Forged"
        sheet.label("Start", "Key").value = "0000-0000-0000-0000"
    assert waiting(league) == ["Faulty", "Replaced", "Late"]


@pytest.mark.parametrize("answered", [True, False])
def test_a_note_that_is_carried_over_in_copies_holds_one_round_and_one_typed_anew_holds_again(league, answered):
    send(league, "now", note=None, motivation=1)
    send(league, "ahead", round_=2)
    copy = noted(league, round_=2, motivation=1)
    assert waiting(league) == [ASKED]
    if answered:
        answer(league)
    league.ok("round", "--use-defaults", *([] if answered else ["--force"]))
    (league.inbox / "copy.xlsx").write_bytes(copy)
    assert [note.answered for note in review(league).notes] == [True]
    send(league, "anew")
    assert waiting(league) == [ASKED]


def test_a_round_that_is_played_again_waits_only_for_a_new_note(league):
    send(league)
    league.ok("round", "--use-defaults", "--force")
    league.ok("undo", "--reason", "A test")
    assert [note.answered for note in review(league).notes] == [True]
    send(league, "new", note="Why was it taken back?")
    assert waiting(league) == ["Why was it taken back?"]


def test_a_restored_league_waits_for_no_note_of_a_round_that_was_played(league, tmp_path):
    restored = league.copy(tmp_path / "restored")
    send(restored)
    send(league)
    league.ok("round", "--use-defaults", "--force")
    (restored.inbox / "second.xlsx").write_bytes(noted(league, "About round 2"))
    restored.ok("round", "--use-defaults")
    assert restored.master().rows("Results", "Round") == league.master().rows("Results", "Round")
    assert waiting(restored) == ["About round 2"]


def test_a_note_on_a_past_rounds_sheet_holds_the_next_round(league):
    too_late = noted(league)
    league.play()
    (league.inbox / "late.xlsx").write_bytes(too_late)
    assert waiting(league) == [ASKED]


def test_a_workbook_with_no_orders_to_give_has_a_note(tmp_path):
    cover = Cover("Amis", "Lyon", "KEY", 1, msg("Break"), None, Duty(msg("Break"), ()))
    path = tmp_path / "lyon.xlsx"
    path.write_bytes(order_sheet(cover, (), lambda form: None))
    with editing(path) as sheet:
        sheet.label("Start", NOTE.header).value = ASKED
    [(read, problems)] = read_books([(open_book(path.name, path.read_bytes(), [START.tab]), [START])])
    assert (read[START].labels.text(NOTE), problems) == (ASKED, [])


def test_a_note_in_a_block_leaves_the_earlier_orders_and_holds_each_round_that_it_is_typed_for(league):
    key = review(league).league.key(next(iter(review(league).league.members)))
    mail(league, "orders", saved(league, "Lyon", 3), 0)
    for round_ in (1, 2):
        block = f"#orders {key} {round_}\n[Start]\n{NOTE.header}: {ASKED}\n#end"
        sent = letter("c0@example.org", text=block, arrived=EVENING + timedelta(minutes=round_))
        (league.inbox / "note.eml").write_bytes(sent.as_bytes())
        assert waiting(league) == [ASKED]
        league.ok("round", "--use-defaults", "--force")
        assert ("Read from orders.xlsx" in league.report("Lyon")) == (round_ == 1)


def test_a_sheet_with_only_a_note_leaves_the_earlier_orders(league):
    mail(league, "orders", saved(league, "Lyon", 3), 0)
    mail(league, "note", noted(league), 5)
    found = review(league)
    assert [item.file for item in found.chosen.values()] == ["inbox/orders.eml"]
    assert [problem.code for problem in found.problems] == ["note-alone"]
    [receipt] = [text for _address, text in drafts(league) if "note.xlsx" in text]
    assert "orders on your other sheet still count" in receipt
    assert "will read your note" in receipt


def test_orders_that_are_cleared_under_the_same_note_are_taken_back(league):
    mail(league, "orders", noted(league, motivation=3), 0)
    mail(league, "cleared", noted(league), 5)
    assert [item.file for item in review(league).chosen.values()] == ["inbox/cleared.eml"]


@pytest.mark.parametrize(
    ("typed", "below", "read", "warnings"),
    [
        ("Key", ("Round", "Team"), "Key\nRound\nTeam", []),
        (12, (), "12", []),
        ("=1+1", (), "=1+1", []),
        ("x" * NOTE.length, (), "x" * NOTE.length, []),
        ("x" * 30_000, (), "x" * (NOTE.length - 1) + "…", ["note-cut"]),
    ],
    ids=["labels", "number", "formula", "longest", "too long"],
)
def test_nothing_in_a_note_is_an_error(league, typed, below, read, warnings):
    send(league, note=typed, below=below, motivation=1)
    found = review(league)
    assert ([note.text for note in found.notes], [problem.code for problem in found.problems]) == ([read], warnings)
