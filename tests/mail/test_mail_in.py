"""Mail as .eml files in the inbox."""

import base64
import io
from datetime import UTC, datetime

import pytest

from league_xl.mail.letter import MAX_MAIL
from tests.support.books import editing
from tests.support.mail import NOON, at, drafts, found, letter, put, receipts, sheet

DAY = f"{NOON:%Y-%m-%d}"


@pytest.mark.slow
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
    first = sheet(league, points=1)
    put(league, "a", first)
    put(league, "b", sheet(league, points=2), minutes=1)
    (league.inbox / "copy.xlsx").write_bytes(first[1])
    assert league.codes() == []
    (league.inbox / "copy.xlsx").write_bytes(sheet(league, points=3)[1])
    assert league.codes() == ["two-sheets"]


@pytest.mark.parametrize(
    ("zone", "deadline", "late"),
    [
        ("Europe/Paris", f"{DAY} 13:00", False),
        ("europe/paris", f"{DAY} 12:59", True),
        ("America/Montreal", f"{DAY} 07:00", False),
        ("Europe/Paris", f"{DAY} 06:59-05:00", True),
    ],
)
def test_a_deadline_is_in_the_leagues_time_zone(league, zone, deadline, late):
    with league.office() as office:
        office.label("League", "Time zone").value = zone
        office.add("Calendar", "Round", (1, deadline))
    put(league, "a", sheet(league), minutes=0.9)
    assert league.codes() == (["late"] if late else [])
    assert league.check("--accept", "a.eml")["problems"] == []


@pytest.mark.slow
def test_a_late_sheet_stops_the_round_only_if_it_is_the_teams_only_one(league):
    with league.office() as office:
        office.label("League", "Time zone").value = "Paris"
        office.add("Calendar", "Round", (1, f"{DAY} 12:00"))
    assert "Europe/Paris" in league.refused("publish")
    with league.office() as office:
        office.label("League", "Time zone").value = "UTC"
    put(league, "late", sheet(league, points=2), minutes=5)
    assert "--accept" in league.refused("round")
    assert "after the deadline" in receipts(league)[0][1]
    put(league, "early", sheet(league, points=1))
    assert found(league) == [("late.eml", "warning", "late")]
    league.play("--accept", "late.eml", "--force")
    assert "Lyon-2" in league.report("Lyon")


@pytest.mark.slow
def test_forwarded_mails_are_opened_and_go_by_the_outer_time(league):
    inner = letter("c0@example.org", [sheet(league, points=2)], arrived=at(9000))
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


@pytest.mark.slow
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


@pytest.mark.slow
def test_a_coachs_mail_that_may_have_unreadable_orders_holds_the_round_and_he_is_told_why(league):
    put(league, "link", text="https://docs.google.com/spreadsheets/d/1", Reply_To="thief@example.org")
    put(league, "numbers", ("orders.numbers", b"PK\x03\x04"), sender="Coach <C1@example.org>")
    put(league, "cut", ("orders.xlsx", sheet(league)[1][:900]), sender="c2@example.org")
    put(league, "big", sender="c3@example.org")
    with (league.inbox / "big.eml").open("ab") as big:
        big.write(bytes(MAX_MAIL))
    (league.inbox / "junk.eml").write_bytes(b"\x00\x01 no mail at all")
    assert league.codes() == ["unread-orders"] * 2 + ["unreadable-file"] + ["unread-orders"] * 2
    told = dict(sent := receipts(league))
    reasons = {"c0": "link", "c1": "Numbers", "c2": "orders.xlsx", "c3": "25 MB"}
    assert len(sent) == 4
    assert all(why in told[f"{coach}@example.org"] for coach, why in reasons.items())
    league.ok("autofill")
    assert "--force" in league.refused("round", "--use-defaults")
    league.ok("round", "--force")


@pytest.mark.slow
def test_chat_spam_and_bounces_block_nothing(league):
    photo, rar = ("goal.jpg", b"\xff\xd8\xff\xe0"), ("invoice.rar", b"Rar!\x1a\x07")
    put(league, "chat", photo, ("rules.pdf", b"%PDF-1.4"), text="Look! https://example.org/blog")
    put(league, "spam", rar, ("invoice.xlsx", b"PK\x03\x04"), sender="someone@example.com")
    put(league, "away", text="See https://1drv.ms/x", sender="c1@example.org", Auto_Submitted="auto-replied")
    put(league, "bounce", sheet(league), sender="MAILER-DAEMON@example.org")
    assert ({severity for _file, severity, _code in found(league)}, len(league.check()["missing"])) == ({"warning"}, 4)
    [(to, text)] = receipts(league)
    assert (to, "goal.jpg, rules.pdf" in text) == ("c0@example.org", True)
    league.play()


@pytest.mark.parametrize(
    ("name", "subject"), [("lyon-r01.pdf", "Hello"), ("orders.rar", "Re: Amis, round 1"), ("a.7z", "Pour Nimes")]
)
def test_an_unknown_address_that_names_the_league_or_a_team_may_be_a_coachs(league, name, subject):
    put(league, "work", (name, b"data"), sender="me@work.example", Subject=subject)
    assert (league.codes(), receipts(league)) == (["unread-orders"], [])


def test_a_broken_sheet_holds_the_round_from_a_coachs_other_address_or_in_a_scheduled_mail(league):
    put(league, "first", sheet(league), sender="me@work.example")
    put(league, "second", ("a.rar", b"Rar!"), sender="me@work.example", minutes=1)
    put(league, "scheduled", ("a.rar", b"Rar!"), sender="c1@example.org", Auto_Submitted="auto-generated")
    assert league.codes() == ["unread-orders"] * 2


def test_a_broken_attachment_blocks_nothing_once_its_sender_has_sent_a_sheet_later(league):
    put(league, "before", sheet(league, points=1))
    put(league, "broken", ("orders.rar", b"Rar!\x1a\x07"), minutes=1)
    put(league, "other", sheet(league, "Metz"), minutes=2, sender="c3@example.org")
    put(league, "reply", ("lyon-r01.xlsx", league.issued("Lyon").read_bytes()), minutes=2)
    assert league.codes() == ["unread-orders"]
    put(league, "after", sheet(league, points=2), minutes=3)
    assert league.codes() == []
    assert not any("RAR" in text for _to, text in receipts(league))


def test_a_numbers_file_beside_its_own_export_blocks_nothing(league):
    numbers = ("orders.numbers", b"PK\x03\x04")
    put(league, "both", numbers, ("orders.xlsx", sheet(league)[1]))
    assert found(league) == []
    put(league, "both", numbers, ("orders.xlsx", league.issued("Lyon").read_bytes()))
    assert league.codes() == ["unread-orders"]


def test_a_sheet_that_has_lost_its_start_tab_holds_the_round_but_the_master_does_not(league):
    put(league, "master", ("master.xlsx", (league.path / "master.xlsx").read_bytes()))
    assert league.codes() == []
    with editing(league.issued("Lyon"), stream := io.BytesIO()) as book:
        del book.book["Start"]
    put(league, "headless", ("orders.xlsx", stream.getvalue()))
    assert league.codes() == ["unread-orders"]


MARKS = [
    {"Auto_Submitted": "auto-generated"},
    {"Auto_Submitted": "Auto-Replied (vacation)"},
    {"Auto_Submitted": "auto-forwarded"},
    {"Precedence": "bulk"},
    {"Precedence": "list"},
    {"Precedence": "auto_reply"},
    {"X_Autoreply": "yes"},
    {"X_Autorespond": "Away"},
    {"X_Auto_Response_Suppress": "All"},
    {"List_Id": "<amis.example.org>"},
    {"Return_Path": "<>"},
    {"Subject": "Réponse automatique : Amis"},
]


def test_no_automatic_mail_is_answered(league):
    for n, headers in enumerate(MARKS):
        put(league, f"auto-{n}", **headers)
    put(league, "person", sender="c1@example.org", Auto_Submitted="no (really)", Return_Path="<c1@example.org>")
    assert [to for to, _text in receipts(league)] == ["c1@example.org"]


def test_a_saved_sheet_counts_whatever_marks_its_mail_as_automatic(league):
    saved = sheet(league)
    for n, headers in enumerate(MARKS):
        put(league, f"auto-{n}", saved, **headers)
    assert (found(league), "Lyon" in league.check()["missing"]) == ([], False)


def test_the_issued_workbook_never_counts_when_a_machine_returns_it(league):
    [ours] = drafts(league, "1-*")
    issued = ("lyon-r01.xlsx", league.issued("Lyon").read_bytes())
    put(league, "odd-bounce", ours, sender="noreply@example.com")
    put(league, "away", issued, X_Autoreply="yes")
    put(league, "no-path", issued, Return_Path="<>")
    (league.inbox / "copy.eml").write_bytes(ours.as_bytes())
    assert (league.codes("warning"), "Lyon" in league.check()["missing"]) == (["automatic-mail"] * 4, True)
    put(league, "list", issued, List_Id="<amis.example.org>", Precedence="bulk")
    assert "Lyon" not in league.check()["missing"]


def test_a_coach_gets_one_receipt_for_all_his_mails_with_no_sheet_and_none_for_old_ones(league):
    for n in range(3):
        put(league, f"chat-{n}", Subject=f"Chat {n}", minutes=n)
    old = letter("c1@example.org", [("orders.rar", b"Rar!")], arrived=datetime(2023, 5, 1, tzinfo=UTC))
    (league.inbox / "old.eml").write_bytes(old.as_bytes())
    [(to, text)] = receipts(league)
    assert (to, [f"Chat {n}" in text for n in range(3)], league.codes()) == ("c0@example.org", [True] * 3, [])
    assert "No mail is due" in league.ok("mail send")


def test_a_receipt_says_how_many_lines_it_leaves_out(league, monkeypatch):
    put(league, "a", sheet(league))
    whole = receipts(league.copy(league.path.with_name("copy")))[0][1].partition("how it was read.\r\n")[2]
    monkeypatch.setattr("league_xl.office.post.receipts._MOST_LINES", 5)
    assert f"{len(whole.splitlines()) - 5} more lines are not shown" in receipts(league)[0][1]


def test_an_older_sheet_that_is_forwarded_later_does_not_beat_a_newer_one(league):
    older = letter("c0@example.org", [sheet(league, points=1)], arrived=at(0))
    put(league, "newer", sheet(league, points=2), minutes=1)
    put(league, "forward", older, minutes=2, sender="gm@example.org")
    assert found(league) == [("forward.eml", "warning", "forwarded"), ("forward.eml", "warning", "set-aside")]
    put(league, "forward", older, minutes=2)
    assert found(league) == [("newer.eml", "warning", "set-aside")]


def test_a_forward_that_does_not_show_its_first_time_leaves_the_choice_to_the_game_master(league):
    put(league, "forward", sheet(league, points=1), minutes=2, sender="gm@example.org", Subject="TR : Mes ordres")
    assert (league.codes(), league.codes("warning")) == ([], ["forwarded"])
    put(league, "own", sheet(league, points=2), minutes=1)
    assert league.codes() == ["two-sheets"]


@pytest.mark.parametrize(("claimed", "severity"), [(-1, "error"), (-20, "warning"), (3, "warning")])
def test_a_forward_is_late_whatever_it_claims_and_stops_the_round_if_it_may_be_the_last_word(league, claimed, severity):
    with league.office() as office:
        office.label("League", "Time zone").value = "UTC"
        office.add("Calendar", "Round", (1, f"{DAY} 12:00"))
    put(league, "own", sheet(league, points=1), minutes=-10)
    inner = letter("c0@example.org", [sheet(league, points=2)], arrived=at(claimed))
    put(league, "forward", inner, minutes=5, sender="gm@example.org")
    assert ("forward.eml", severity, "late") in found(league)


def test_a_receipt_goes_to_the_team_whose_key_it_is_whoever_sent_it(league):
    put(league, "a", sheet(league, "Metz", 3), sender="c0@example.org", Reply_To="thief@example.org")
    [(to, text)] = receipts(league)
    assert (to, "It is valid" in text, "Zone: FW, Home: 2, Motivation: 3" in text) == ("c3@example.org", True, True)


@pytest.mark.slow
def test_a_mailed_sheet_replaces_the_computers_but_an_unchanged_one_replaces_nothing(league):
    league.ok("autofill")
    put(league, "a", sheet(league, points=2))
    put(league, "b", ("b.xlsx", league.issued("Lyon").read_bytes()), minutes=1)
    assert league.codes() == []
    assert sum("does not replace your other sheet" in text for _to, text in receipts(league)) == 1
    league.ok("round")
    assert "Read from Lyon-2" in league.report("Lyon")


@pytest.mark.slow
def test_each_attachment_of_a_mail_is_answered_and_can_be_accepted_by_itself(league):
    with league.office() as office:
        office.add("Calendar", "Round", (1, "2020-01-01"))
    put(league, "all", sheet(league), sheet(league, "Metz"), ("brest.numbers", b"PK\x03\x04"))
    assert (league.codes(), league.codes("warning")) == (["unread-orders", "late", "late"], [])
    assert sum("Numbers" in text for _to, text in receipts(league)) == 1
    problems = league.check("--accept", "inbox/all.eml (2, Metz-1.xlsx)")["problems"]
    assert [problem["team"] for problem in problems if problem["code"] == "late"] == ["Lyon"]
    with league.office() as office:
        office.cell("Calendar", "Round", 1, "Deadline").value = f"{NOON.year + 1}-01-01"
    assert sum("It is valid" in text for _to, text in receipts(league)) == 2


def test_an_attached_mail_is_read_even_in_base64(league):
    inner = base64.encodebytes(letter("c0@example.org", [sheet(league)]).as_bytes())
    head = b"Content-Type: multipart/mixed; boundary=b\n\n--b\nContent-Type: message/rfc822\n"
    (league.inbox / "a.eml").write_bytes(head + b"Content-Transfer-Encoding: base64\n\n" + inner + b"\n--b--\n")
    assert "Lyon" not in league.check()["missing"]
