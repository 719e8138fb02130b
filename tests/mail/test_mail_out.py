"""What the mails that go out say, and how they are written."""

import errno
import re
from dataclasses import replace

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from league_xl.mail.composing import compose
from league_xl.office.output.output_files import build_files
from league_xl.office.post.receipts import receipts
from league_xl.office.progress import silently
from league_xl.office.review.options import Options
from league_xl.office.review.review import review_round
from league_xl.office.storage.folder import Folder
from league_xl.office.storage.record import open_record
from tests.support.league import League
from tests.support.mail import attachments, body, drafts, parsed, put, sheet

WORDS = st.sampled_from(
    ["Ligue", "é", "Orléans", " ", " ", ",", "\u00a0:", "=?", "?=", "_", '"', "東京", "⚽", "x" * 30]
)
TEXTS = st.lists(WORDS, min_size=1, max_size=25).map("".join).map(str.strip).filter(bool)


@given(TEXTS, TEXTS)
@example("Ligue de démonstration, ronde 3 : classeur pour AS Orléans", "équipe-de-démonstration-très-longue" * 2)
def test_a_subject_and_a_files_name_decode_to_the_text_given(subject, name):
    # The library that decodes them would take off quotes, and decode "=?", a second time.
    name = name.replace("=?", "").strip('" \u00a0') + ".xlsx"
    data = compose("a@example.org", "b@example.org", subject, "Été\n", {name: b"x"}, draft=False)
    mail = parsed(data)
    assert (mail["Subject"], attachments(mail), body(mail).strip()) == (subject, {name: b"x"}, "Été")
    assert data.isascii() and not re.search(rb"[^\r]\n", data)


def test_receipts_go_in_order_and_ask_for_no_correction_that_has_come_already(league):
    put(league, "z-first", sheet(league, points=999), minutes=1)
    put(league, "a-second", sheet(league, points=1), minutes=2)
    folder = Folder(league.path)
    with open_record(folder, write=False) as record:
        first, second = (mail.body for mail in receipts(review_round(folder, record, Options(), silently)))
    assert "need do nothing" in first
    assert "send it again" not in first
    assert "It is valid, and it counts" in second


def lyons(league):
    [mail] = drafts(league, "1-*-workbook.eml")
    return mail["Subject"], body(mail)


@pytest.mark.slow
def test_the_mails_after_an_undo_and_after_the_round_is_played_again_say_so_and_why(league):
    assert "correct" not in "".join(lyons(league))
    league.play()
    assert "correct" not in "".join(lyons(league))
    for _time in range(2):
        league.ok("undo", "--reason", "A sheet was overlooked.")
        subject, text = lyons(league)
        assert subject == "Amis, round 1: corrected workbook for Lyon (round 1 taken back: A sheet was overlooked)"
        assert "Round 1 has been taken back: A sheet was overlooked." in text
        league.ok("round")
        subject, text = lyons(league)
        assert subject == "Amis, round 2: corrected workbook for Lyon (round 1 played again: A sheet was overlooked)"
        assert "Round 1 has been played again: A sheet was overlooked." in text
    league.play()
    assert "correct" not in "".join(lyons(league))


@pytest.mark.slow
def test_a_workbook_that_publish_has_changed_says_what_is_new_since_the_last(league):
    league.rule("Lyon", "grant", value=5, reason="Before any mail")
    league.ok("publish")
    assert "correct" not in "".join(lyons(league))
    league.rule("Lyon", "fine", value=10, reason="Rude words")
    league.ok("publish")
    subject, text = lyons(league)
    assert subject == "Amis, round 1: corrected workbook for Lyon (new ruling: Rude words)"
    assert ("about Lyon (fine): Rude words." in text, "Before any mail" in text) == (True, False)
    with league.office() as office:
        office.add("Calendar", "Round", (1, "2099-01-10 20:00"))
        office.cell("Teams", "Team", "Metz", "Email").value = "new@example.org"
        office.cell("Teams", "Team", "Brest", "Language").value = "français"
    league.ok("publish")
    subject, text = lyons(league)
    assert subject.endswith("(new deadline)")
    assert ("now Saturday 10 January 2099 at 20:00" in text, "Rude" in text) == (True, False)
    assert drafts(league, "3-*")[0]["Subject"] == "Amis, ronde 1 : classeur corrigé pour Brest (nouvelle date limite)"
    assert drafts(league, "4-*")[0]["Subject"] == "Amis, round 1: workbook for Metz"


def test_an_upgrade_alone_sends_no_workbook_again(league, monkeypatch):
    def by_a_new_version(*words):
        output = build_files(*words)
        return replace(output, current={name: data + b" " for name, data in output.current.items()})

    league.ok("mail send")
    monkeypatch.setattr("league_xl.office.commands.mail_send.build_files", by_a_new_version)
    assert "No mail is due" in league.ok("mail send")


def test_the_names_of_drafts_fit_any_system(tmp_path):
    league = League.founded(tmp_path / "L", ("CON", "東京", "a b" * 13, "../aux."))
    assert len(drafts(league)) == 4
    assert all(re.fullmatch(r"\d-[a-z-]{1,30}-workbook\.eml", path.name) for path in league.path.glob("drafts/*/*"))


def test_a_draft_that_cannot_be_written_is_a_file_error_and_is_still_due(league, monkeypatch):
    def full(*_words, **_options):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(Folder, "write", full)
        assert "workbook.eml: This file could not be written (No space left" in league.refused("mail send")
    assert len(drafts(league)) == 4
