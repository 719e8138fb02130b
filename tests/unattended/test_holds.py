"""When an unattended run plays, when it holds, and what the game master is told."""

import re
from datetime import timedelta

import pytest

from league_xl.mail.mailbox import Mailbox, Withheld
from league_xl.office.evening.unattended.run import Ending
from league_xl.office.storage.record import open_record
from tests.support.books import editing
from tests.support.league import League
from tests.support.mail import ADDRESS, NOON, attachments, free_port, letter, set_up
from tests.support.unattended import DAY, GAME_MASTER, HOUR, WEEK, Scheduled, with_a_rhythm

pytestmark = pytest.mark.slow

LYON = "c0@example.org"
METZ = "c1@example.org"
DEADLINE = NOON + WEEK
AFTER = DEADLINE + HOUR


def kinds(office, address):
    return [mail["Subject"].partition(": ")[2].partition(" for ")[0] for mail in office.mails(address)]


def holds(office, *words, ending=Ending.HELD, now=AFTER):
    """And says why in one mail."""
    round_, before = office.round, len(office.told())
    assert office.run(now) is ending
    assert office.round == round_
    [text] = office.told()[before:]
    assert [word for word in words if word not in text] == []


def set_deadlines(office, *deadlines):
    office.league.type_rows("Calendar", *[(n, f"{when:%Y-%m-%d %H:%M}") for n, when in enumerate(deadlines, 1)])


def test_it_waits_for_the_last_minute_to_end_though_everybody_is_in_and_plays_one_round(office):
    office.send_sheet("Lyon", NOON + HOUR, text="2 of hard play, not 8")
    office.send_sheet("Metz", DEADLINE + timedelta(seconds=40), points=99)
    assert (office.run(DEADLINE + timedelta(seconds=59)), office.round) == (Ending.DONE, 1)
    for _run in range(2):
        assert (office.run(DEADLINE + timedelta(seconds=60)), office.round) == (Ending.DONE, 2)
    assert kinds(office, LYON) == kinds(office, METZ) == ["workbook", "receipt", "workbook"]
    [report] = office.told()
    assert "Repaired, as their reports explain: Metz." in report
    assert "Lyon wrote: 2 of hard play, not 8" in report
    assert "2 of hard play" not in "".join(office.log)


def test_one_reminder_goes_in_the_last_day_and_no_round_is_played_unless_the_office_asks(office):
    with office.league.office() as book:
        book.label("League", "Play at the deadline").value = "no"
    office.send_sheet("Lyon", NOON + HOUR)
    for now, reminders in ((DEADLINE - 25 * HOUR, 0), (DEADLINE - 23 * HOUR, 1), (DEADLINE - HOUR, 1), (AFTER, 1)):
        assert (office.run(now), kinds(office, METZ).count("reminder")) == (Ending.DONE, reminders)
    assert (office.round, kinds(office, LYON), office.told()) == (1, ["workbook", "receipt"], [])


def test_a_deadline_that_is_brought_forward_must_be_published_and_leave_fair_time(office):
    set_deadlines(office, NOON + DAY)
    holds(office, "have not been told of this deadline", "league-xl publish", now=NOON + DAY + HOUR)
    set_deadlines(office, NOON + 2 * DAY)
    office.league.ok("publish")
    holds(office, "too little time", "Lyon, Metz", ending=Ending.DONE, now=NOON + 2 * DAY - 3 * HOUR)
    assert office.run(NOON + 2 * DAY - HOUR) is Ending.DONE
    assert (office.run(NOON + 3 * DAY), office.round, len(office.told())) == (Ending.HELD, 1, 2)
    assert kinds(office, METZ) == ["workbook", "corrected workbook"]


def test_deadlines_that_are_all_past_give_one_round_and_an_undo_is_left_to_the_game_master(office):
    set_deadlines(office, DEADLINE, DEADLINE + DAY, DEADLINE + 2 * DAY)
    assert (office.run(DEADLINE + WEEK), office.round) == (Ending.DONE, 2)
    assert "too little time" in office.told()[0]
    assert (office.run(DEADLINE + 2 * WEEK), office.round, len(office.told())) == (Ending.HELD, 2, 1)
    office.league.ok("undo", "--reason", "A slip")
    holds(office, "You have taken this round back", now=DEADLINE + 3 * WEEK)


def test_a_round_with_no_deadline_is_never_played(office):
    with office.league.office() as book:
        book.label("League", "Days between rounds").value = None
    assert (office.run(AFTER), office.round) == (Ending.DONE, 2)
    assert "The round has no deadline" in office.told()[0]
    assert (office.run(AFTER + 9 * WEEK), office.round, len(office.told())) == (Ending.DONE, 2, 1)


def test_no_round_is_played_and_nobody_reminded_on_a_fetch_that_failed_or_left_a_mail(office, monkeypatch):
    def withheld(_mailbox, _number):
        raise Withheld("NO")

    office.send_sheet("Lyon", NOON + HOUR)
    with monkeypatch.context() as patch:
        patch.setattr(Mailbox, "fetch", withheld)
        holds(office, "[mail-not-fetched]", ending=Ending.FAILED, now=DEADLINE - HOUR)
        assert (office.run(AFTER), office.round, kinds(office, LYON)) == (Ending.FAILED, 1, ["workbook"])
    set_up(office.league, IMAP_port=free_port())
    holds(office, "[mail-server]", ending=Ending.FAILED)
    set_up(office.league, IMAP_port=office.dovecot.port)
    assert (office.run(AFTER), office.steps[0][0].missed) == (Ending.DONE, (office.seat("Metz"),))


def test_whatever_could_lose_orders_holds_the_round_and_is_told_once(office):
    league = office.league
    office.send_sheet("Lyon", NOON + HOUR, **{"Note to the game master": "Wait for me"})
    holds(office, "Lyon: Wait for me", "league-xl next", ending=Ending.DONE, now=NOON + DAY)
    assert (office.run(AFTER), len(office.told())) == (Ending.HELD, 1)

    (league.inbox / "lyon.xlsx").write_bytes(office.sheet("Lyon", 2)[1])
    (league.path / "metz.xlsx").write_bytes(office.sheet("Metz", 2)[1])
    office.deliver(letter(METZ, [("metz.xlsx", b"PK\x03\x04 broken")]), NOON + DAY)
    with editing(league.path / "master.xlsx") as master:
        master.cell("Standings", "Division", 1, "Points").value = 9
    holds(office, "[two-sheets]", "[misplaced-sheet]", "[unread-orders]", "The master has been edited")
    assert (office.run(AFTER + DAY), len(office.told())) == (Ending.HELD, 2)


def test_a_late_sheet_does_not_count_and_an_old_one_holds_only_if_it_may_be_meant_for_this_round(office):
    late, stale = office.sheet("Metz", 2), office.sheet("Lyon", 3)
    office.send_sheet("Lyon", NOON + HOUR, Key="AAAA-AAAA-AAAA-AAAA")
    office.send_sheet("Lyon", NOON + 2 * HOUR)
    office.send_sheet("Metz", DEADLINE + HOUR / 2)
    assert (office.run(AFTER), office.steps[0][0].missed) == (Ending.DONE, (office.seat("Metz"),))
    assert "[late]" in office.told()[0]

    office.deliver(letter(METZ, [late]), AFTER + HOUR)
    office.deliver(letter(LYON, [stale]), office.deadline - HOUR)
    holds(office, "[past-round]", now=office.deadline + HOUR)
    assert re.findall(r"-(c\d)-\w+\.eml", office.told()[-1]) == ["c0"]


def test_the_game_master_hears_of_a_late_sheet_whose_team_had_one_in_time(office):
    office.send_sheet("Metz", NOON + HOUR)
    office.send_sheet("Metz", DEADLINE + HOUR / 2)
    assert office.run(AFTER) is Ending.DONE
    assert office.told()[0].count("[late]") == 1


def test_a_sheet_that_was_forwarded_late_holds(office):
    office.deliver(letter("friend@example.org", [office.sheet("Metz")], Subject="Fwd: orders"), DEADLINE + HOUR / 2)
    holds(office, "[late]")


def test_a_league_in_which_nobody_answers_stops_at_the_third_round_that_was_owed(office):
    for _run in range(9):
        if office.run(office.deadline + HOUR) is Ending.HELD:
            break
    assert sum(bool(step.missed) for step, _data in office.steps) == 2
    assert "Nobody has sent orders for several rounds" in office.told()[-1]


def test_a_coach_whose_workbook_cannot_go_is_not_played_without_but_one_in_doubt_is(office):
    office.send_sheet("Lyon", NOON + HOUR)
    office.postman.trouble = {METZ: "refuse"}
    office.run(AFTER)
    assert "A coach is not getting his mail" in office.told()[0]
    holds(office, "too little time", "before: Metz.", now=office.deadline + HOUR)

    set_deadlines(office, DEADLINE, DEADLINE + 3 * WEEK)
    office.league.ok("publish")
    office.postman.trouble = {METZ: "hang up"}
    holds(office, "The workbook of Metz for round 2.", "--again Metz", ending=Ending.FAILED, now=DEADLINE + 2 * WEEK)
    office.postman.trouble = {}
    assert (office.run(office.deadline + HOUR), office.round) == (Ending.DONE, 3)
    assert sum("metz-r02.xlsx" in attachments(mail) for mail in office.mails(METZ)) == 1


def test_a_faulty_office_a_lost_one_and_a_damaged_record_all_reach_the_game_master(office):
    path = office.league.path
    with office.league.office() as book:
        book.label("League", "Time zone").value = "Nowhere"
    holds(office, "The office needs your attention", "office.xlsx, League!", ending=Ending.FAILED)
    (path / "office.xlsx").write_bytes(b"half saved")
    holds(office, "The league is at a standstill", "office.xlsx", ending=Ending.FAILED)
    (path / "private/league.db").write_bytes(b"damaged" * 999)
    assert [office.run(AFTER), office.run(AFTER)] == [Ending.FAILED] * 2
    assert ["[lost-record]" in text for text in office.told()] == [False, False, True]


def test_his_mail_goes_to_the_leagues_address_by_default_and_is_not_fetched_back(office):
    set_up(office.league, **{"Game master's address": None})
    office.run(AFTER)
    [mail] = office.mails(ADDRESS)
    office.deliver(mail, AFTER)
    office.run(AFTER + HOUR)
    assert (list(office.league.inbox.iterdir()), office.mails(GAME_MASTER)) == ([], [])


def test_a_restored_league_is_left_to_the_game_master(office, tmp_path):
    before = office.league.copy(tmp_path / "before")
    office.run(AFTER)
    office.send_sheet("Lyon", AFTER + HOUR)
    office.league = before
    holds(office, "restored from a backup", now=AFTER + DAY)


def test_a_race_at_a_table_waits_for_the_game_masters_sheet(tmp_path, dovecot, postman):
    league = with_a_rhythm(League.new(tmp_path / "Amis", "f1"), first_round=0)
    with league.office() as book:
        book.add("Teams", "Team", ("Lyon", "Vacant"), ("Metz", "Vacant"))
        next(cell for row in book.book["Races"] for cell in row if cell.value == "Mode").offset(1, 0).value = "table"
    league.ok("start", "--seed", 1)
    office = Scheduled(league, dovecot, postman)
    office.run(NOON)
    # Nobody owes a sheet before that, so each round is played at its deadline.
    for _run in range(9):
        if office.run(office.deadline + HOUR) is Ending.HELD:
            break
    assert office.round > 1
    assert "The round needs your own sheet" in office.told()[-1]


def test_the_command_logs_asks_nothing_and_gives_way_to_another(office, monkeypatch):
    league = office.league
    with open_record(office.folder, write=True):
        assert "this run did nothing" in league.ok("next", "--unattended")
    assert re.fullmatch(
        r"\d{4}-\d\d-\d\d \d\d:\d\d:\d\d Round 1: .* sheets owed: 2\.\n", league.ok("next", "--unattended")
    )
    set_deadlines(office, NOON.replace(year=2020))
    assert league.run("next", "--unattended").exit_code == 4

    monkeypatch.delenv("LEAGUE_XL_PASSWORD")
    result = league.run("next", "--unattended")
    assert (result.exit_code, "[no-password]" in result.output) == (1, True)
    assert (league.path / "private/unattended.log").read_text(encoding="utf-8").endswith(result.output)


def test_a_league_with_no_server_and_a_folder_with_no_league_are_refused(league, tmp_path):
    assert "[no-mail-server]" in league.run("next", "--unattended").output
    (tmp_path / "empty").mkdir()
    assert "[not-started]" in League(tmp_path / "empty").refused("next", "--unattended")
