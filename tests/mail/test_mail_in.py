"""Mail as .eml files in the inbox."""

import base64
import io
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from league_xl.mail.letter import MAX_MAIL, read_letter
from tests.support.books import editing
from tests.support.mail import body, letter, parsed

NOON = datetime(2030, 1, 10, 12, tzinfo=UTC)


def sheet(league, team="Lyon", points=1, round_=None):
    with editing(league.issued(team), stream := io.BytesIO()) as book:
        book.points("Motivation", FW=points)
        if round_:
            book.label("Start", "Round").value = round_
    return f"{team}-{points}.xlsx", stream.getvalue()


def put(league, name, *files, minutes=0, sender="c0@example.org", **headers):
    mail = letter(sender, files, arrived=NOON + timedelta(minutes=minutes), **headers)
    (league.inbox / f"{name}.eml").write_bytes(mail.as_bytes())


def found(league):
    return sorted((p["file"].removeprefix("inbox/"), p["severity"], p["code"]) for p in league.check()["problems"])


def receipts(league):
    league.ok("mail send")
    drafts = [parsed(path.read_bytes()) for path in (league.path / "drafts").rglob("*-receipt_*.eml")]
    return [(mail["To"], body(mail)) for mail in drafts]


def test_the_latest_valid_mail_counts_by_the_servers_time_and_not_the_senders(league):
    put(league, "z", sheet(league, points=1), Date="Fri, 1 Jan 2100 00:00:00 +0000")
    put(league, "a", sheet(league, points=2), minutes=1)
    put(league, "m", sheet(league, points=99), minutes=2)
    assert found(league) == [("m.eml", "warning", "later-faulty"), ("z.eml", "warning", "set-aside")]
    [faulty] = [text for _to, text in receipts(league) if "Lyon-99" in text]
    assert all(words in faulty for words in ("It has errors", "Tactics!", "sent before it still counts"))
    league.play()
    assert "Read from Lyon-2.xlsx" in league.report("Lyon")
    assert len(list((league.path / "private/received/round-01").glob("*.eml"))) == 3


def test_a_loose_sheet_has_no_time_unless_it_is_a_copy(league):
    put(league, "a", sheet(league, points=1))
    put(league, "b", sheet(league, points=2), minutes=1)
    (league.inbox / "copy.xlsx").write_bytes(sheet(league, points=1)[1])
    assert league.codes() == []
    (league.inbox / "copy.xlsx").write_bytes(sheet(league, points=3)[1])
    assert league.codes() == ["two-sheets"]


@pytest.mark.parametrize(
    ("zone", "deadline", "late"),
    [
        ("Europe/Paris", "2030-01-10 13:00", False),
        ("europe/paris", "2030-01-10 12:59", True),
        ("America/Montreal", "2030-01-10 07:00", False),
        ("Europe/Paris", "2030-01-10 06:59-05:00", True),
    ],
)
def test_a_deadline_is_in_the_leagues_time_zone(league, zone, deadline, late):
    with league.office() as office:
        office.label("League", "Time zone").value = zone
        office.add("Calendar", "Round", (1, deadline))
    put(league, "a", sheet(league), minutes=0.9)
    assert (league.codes(), league.check("--accept", "a.eml")["problems"]) == (["late"] * late, [])


def test_a_late_sheet_stops_the_round_only_if_it_is_the_teams_only_one(league):
    with league.office() as office:
        office.label("League", "Time zone").value = "Paris"
        office.add("Calendar", "Round", (1, "2030-01-10 12:00"))
    assert "Europe/Paris" in league.refused("publish")
    with league.office() as office:
        office.label("League", "Time zone").value = "UTC"
    put(league, "late", sheet(league, points=2), minutes=5)
    assert "--accept" in league.refused("round")
    assert "after the deadline" in receipts(league)[0][1]
    put(league, "early", sheet(league, points=1))
    assert found(league) == [("late.eml", "warning", "late")]
    league.play("--accept", "late.eml")
    assert "Lyon-2" in league.report("Lyon")


def test_forwarded_mails_are_opened_and_go_by_the_outer_time(league):
    inner = letter("c0@example.org", [sheet(league, points=2)], arrived=NOON + timedelta(days=9))
    other = letter("c3@example.org", [sheet(league, "Metz"), ("logo.png", b"\x89PNG")])
    master = ("master.xlsx", (league.path / "master.xlsx").read_bytes())
    put(league, "fwd", inner, ("Re.eml", other.as_bytes()), master, sender="gm@example.org")
    put(league, "own", sheet(league, points=3), minutes=1)
    assert (league.codes(), league.check()["missing"]) == ([], ["Nîmes", "Brest"])
    league.play()
    assert ("Lyon-3" in league.report("Lyon"), "Metz-1" in league.report("Metz")) == (True, True)
    first = league.master().rows("Results", "Round")
    league.ok("undo", "--reason", "A test")
    league.ok("round")
    assert league.master().rows("Results", "Round") == first


def test_a_mail_with_this_rounds_sheet_and_the_next_serves_both(league):
    put(league, "both", sheet(league, points=1), sheet(league, points=2, round_=2))
    league.play()
    assert ([path.name for path in league.inbox.iterdir()], league.codes()) == (["both.eml"], [])
    league.play()
    assert ("Lyon-2" in league.report("Lyon"), list(league.inbox.iterdir())) == (True, [])
    for _round in range(2):
        league.ok("undo", "--reason", "A test")
    league.ok("round")
    league.ok("round")
    assert "Lyon-2" in league.report("Lyon")


def test_a_mail_with_no_usable_sheet_blocks_nothing_and_its_coach_is_told_why(league):
    put(league, "link", text="https://example.org/d/1", Reply_To="thief@example.org")
    put(league, "numbers", ("orders.numbers", b"PK\x03\x04"), sender="Coach <C1@example.org>")
    put(league, "cut", ("orders.xlsx", sheet(league)[1][:900]), sender="c2@example.org")
    put(league, "big", ("orders.xlsx", bytes(MAX_MAIL)), sender="c3@example.org")
    put(league, "stranger", sender="someone@example.org")
    put(league, "away", Auto_Submitted="auto-replied")
    put(league, "bounce", sheet(league), sender="MAILER-DAEMON@example.org")
    assert ({severity for _file, severity, _code in found(league)}, len(league.check()["missing"])) == ({"warning"}, 4)
    told = dict(sent := receipts(league))
    reasons = {"c0": "link", "c1": "Numbers", "c2": "cut off", "c3": "25 MB"}
    assert len(sent) == 4
    assert all(why in told[f"{coach}@example.org"] for coach, why in reasons.items())
    league.play()


def test_a_receipt_goes_to_the_team_whose_key_it_is_whoever_sent_it(league):
    put(league, "a", sheet(league, "Metz", 3), sender="c0@example.org", Reply_To="thief@example.org")
    [(to, text)] = receipts(league)
    assert (to, "It is valid" in text, "Zone: FW, Home: 2, Motivation: 3" in text) == ("c3@example.org", True, True)


def test_a_mailed_sheet_replaces_the_computers_but_an_unchanged_one_replaces_nothing(league):
    league.ok("autofill")
    put(league, "a", sheet(league, points=2))
    put(league, "b", ("b.xlsx", league.issued("Lyon").read_bytes()), minutes=1)
    assert league.codes() == []
    assert sum("does not replace your other sheet" in text for _to, text in receipts(league)) == 1
    league.ok("round")
    assert "Read from Lyon-2" in league.report("Lyon")


def test_each_attachment_of_a_mail_is_answered_and_can_be_accepted_by_itself(league):
    with league.office() as office:
        office.add("Calendar", "Round", (1, "2020-01-01"))
    put(league, "all", sheet(league), sheet(league, "Metz"), ("brest.numbers", b"PK\x03\x04"))
    assert (league.codes(), league.codes("warning")) == (["late", "late"], ["unread-attachment"])
    assert sum("Numbers" in text for _to, text in receipts(league)) == 1
    assert league.check("--accept", "inbox/all.eml (2, Metz-1.xlsx)")["missing"] == ["Lyon", "Nîmes", "Brest"]
    with league.office() as office:
        office.cell("Calendar", "Round", 1, "Deadline").value = "2031-01-01"
    assert sum("It is valid" in text for _to, text in receipts(league)) == 2


def test_an_attached_mail_is_read_even_in_base64(league):
    inner = base64.encodebytes(letter("c0@example.org", [sheet(league)]).as_bytes())
    head = b"Content-Type: multipart/mixed; boundary=b\n\n--b\nContent-Type: message/rfc822\n"
    (league.inbox / "a.eml").write_bytes(head + b"Content-Transfer-Encoding: base64\n\n" + inner + b"\n--b--\n")
    assert "Lyon" not in league.check()["missing"]


@given(st.sampled_from([b"From: ", b"Subject: =?", b"Received: ", b"Date: ", b"Content-Type: multipart/"]), st.binary())
def test_junk_is_a_letter_or_a_refusal(header, junk):
    try:
        own = read_letter(header + junk + b"\n\n" + junk)
    except ValueError:
        return
    assert (own.subject + own.sender).isprintable() or not junk.isascii()
