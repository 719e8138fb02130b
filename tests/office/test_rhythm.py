"""Deadlines that follow from Days between rounds."""

import io
import time
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from league_xl.core.written_dates import written_moment
from league_xl.games import GAMES
from league_xl.office.commands.publish import publish
from league_xl.office.commands.round import play
from league_xl.office.commands.start import start
from league_xl.office.review.options import Options
from league_xl.office.review.rhythm import with_deadline, with_next_deadline
from league_xl.office.storage import league as stored
from league_xl.office.storage.folder import Folder
from league_xl.office.storage.record import open_record
from tests.support.books import Book, editing
from tests.support.league import TEAMS, League
from tests.support.mail import body, drafts, letter

ZONE = "Europe/Paris"
FRIDAY = datetime(2100, 3, 19, 20)
"""The clocks go forward nine days later."""


def day(days):
    return FRIDAY + timedelta(days=days)


def paris(moment):
    return moment.replace(tzinfo=ZoneInfo(ZONE))


def in_memory(deadline=FRIDAY, days=7, zone=ZONE):
    deadlines = {1: deadline} if deadline else {}
    return stored.League("football", ("L",), "en", "", {}, {}, deadlines=deadlines, zone=zone, days_between_rounds=days)


def played_on(league, *moments):
    for round_, moment in enumerate(moments, 2):
        league = with_next_deadline(league, round_, paris(moment).astimezone(UTC), ())
    return league


@pytest.mark.parametrize(("late", "due"), [(0, 7), (3, 7), (3.5, 7), (3.6, 14), (30, 35), (-6, 7), (-40, 7)])
def test_a_deadline_keeps_its_weekday_and_hour_and_leaves_half_an_interval(late, due):
    assert played_on(in_memory(), day(late)).deadlines[2] == day(due)


def test_rounds_that_are_played_early_do_not_pile_up_time():
    league = played_on(in_memory(), day(-4), day(-3), day(-2), day(1))
    assert list(league.deadlines.values()) == [day(0), day(7), day(7), day(7), day(14)]


@given(st.integers(1, 30), st.lists(st.integers(0, 60 * 24 * 50), min_size=1, max_size=12))
def test_coaches_always_have_between_half_an_interval_and_two(days, waits):
    league, now, interval = in_memory(days=days, zone="UTC"), FRIDAY, timedelta(days=days)
    for round_, minutes in enumerate(waits, 2):
        now += timedelta(minutes=minutes)
        league = with_next_deadline(league, round_, now.replace(tzinfo=UTC), ())
        due = league.deadlines[round_]
        assert interval / 2 <= due - now <= 2 * interval
        assert due >= league.deadlines[round_ - 1]
        assert not (due - FRIDAY) % interval


@pytest.fixture(params=[ZONE, ""])
def zone(request):
    """Paris, named by the league or as this computer's."""
    if not hasattr(time, "tzset"):
        pytest.skip("this system cannot change its zone")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", "UTC0" if request.param else "CET-1CEST,M3.5.0,M10.5.0/3")
        time.tzset()
        yield request.param
    time.tzset()


@pytest.mark.parametrize(
    ("first", "in_utc"),
    [
        ("2030-03-29 20:00", "2030-04-05 18:00"),
        ("2030-10-25 20:00", "2030-11-01 19:00"),
        # 02:30 does not exist on the first of these Sundays, and comes twice on the second.
        ("2030-03-24 02:30", "2030-03-31 01:30"),
        ("2030-10-20 02:30", "2030-10-27 01:30"),
    ],
)
def test_the_hour_is_kept_when_the_clocks_change(zone, first, in_utc):
    first, last_minute = datetime.fromisoformat(first), datetime.fromisoformat(f"{in_utc}Z")
    league = played_on(in_memory(first, zone=zone), first, first + timedelta(days=7))
    assert [league.is_late(2, last_minute + timedelta(seconds=n)) for n in (59, 60)] == [False, True]
    assert league.deadlines[3] == first + timedelta(days=14)


@pytest.mark.parametrize("deadline", [None, datetime(9999, 12, 31)])
def test_with_nothing_to_follow_the_first_deadline_ends_a_day_of_the_leagues_clock(deadline):
    league = with_deadline(in_memory(deadline), 2, datetime(2030, 1, 1, 23, 30, tzinfo=UTC))
    assert league.deadlines[2] == datetime(2030, 1, 9, 23, 59)


def test_a_row_of_calendar_overrides_the_rhythm_which_goes_on_from_it():
    league = played_on(in_memory(), day(0)).with_calendar({1: day(0), 2: day(9.125), 4: day(40)})
    for round_ in (3, 4, 5):
        league = with_next_deadline(league, round_, paris(day(9)), ())
    assert [league.deadlines[round_] for round_ in (2, 3, 4, 5)] == [day(9.125), day(16.125), day(40), day(47)]
    assert list(league.calendar_deadlines) == [1, 2, 4]


def test_a_new_interval_leaves_the_announced_deadline_alone():
    league = with_deadline(replace(played_on(in_memory(), day(0)), days_between_rounds=3), 2, paris(day(20)))
    assert league.deadlines[2] == day(7)
    assert with_next_deadline(league, 3, paris(day(7)), ()).deadlines[3] == day(10)


def set_cells(league, **cells):
    with league.office() as office:
        for label, value in cells.items():
            office.label("League", label.replace("_", " ")).value = value


def recorded(league):
    with open_record(Folder(league.path), write=False) as record:
        return record.league


def play_on(league, days):
    done = play(Folder(league.path), Options(use_defaults=True, force=True), paris(day(days)))
    return [problem.code for problem in done.problems]


def mail_on(league, days, team="Lyon"):
    with editing(league.issued(team), saved := io.BytesIO()) as book:
        if "Tactics" in book.book:
            book.points("Motivation", FW=2)
    mail = letter("c0@example.org", [("orders.xlsx", saved.getvalue())], arrived=paris(day(days)))
    (league.inbox / f"{team}-{days}.eml").write_bytes(mail.as_bytes())
    return f"{team}-{days}.eml", mail.as_bytes()


@pytest.fixture(scope="module")
def _weekly(tmp_path_factory):
    league = League.ready(tmp_path_factory.mktemp("weekly") / "Amis")
    set_cells(league, Time_zone=ZONE, Days_between_rounds=7, Play_at_the_deadline="oui")
    league.type_rows("Calendar", (1, FRIDAY))
    league.ok("start", "--seed", 1)
    play_on(league, 0)
    return league


@pytest.fixture
def weekly(_weekly, tmp_path):
    """Round 2 is due on day 7."""
    return _weekly.copy(tmp_path / "Amis")


@pytest.mark.parametrize("game", GAMES)
def test_the_deadline_reaches_the_workbook_the_mail_the_gazette_and_status(game, tmp_path):
    league = League.new(tmp_path / "L", game)
    with league.office() as office:
        office.add("Teams", "Team", ("Lyon", "Ann", "ann@example.org"), ("Metz", "Vacant"))
    set_cells(league, Time_zone=ZONE, Days_between_rounds=7)
    start(Folder(league.path), 1, now=paris(day(-7)))
    play_on(league, 1)
    due = day(7).replace(hour=23, minute=59)
    assert recorded(league).deadlines == {0: due - timedelta(days=7), 1: due}
    in_words = written_moment(due, ZONE)
    assert Book(league.issued("Lyon"), values=True).label("Start", "Deadline").value == in_words
    assert in_words in " ".join(body(drafts(league)[0]).split())
    assert in_words in (league.path / "site/index.html").read_text(encoding="utf-8")
    assert f"{due:%Y-%m-%d %H:%M}" in league.ok("status")


@pytest.mark.slow
def test_a_sheet_is_late_by_it_however_late_the_league_is_published_or_its_office_renewed(weekly):
    before = recorded(weekly)
    weekly.renew_office()
    assert [row["Round"] for row in Book(weekly.path / "office.xlsx").rows("Calendar", "Round")] == [1]
    assert publish(Folder(weekly.path), now=paris(day(30)))[0] == []
    after = recorded(weekly)
    assert (after.deadlines, after.days_between_rounds, after.play_at_deadline) == (before.deadlines, 7, True)
    mail_on(weekly, 7)
    mail_on(weekly, 7.01, TEAMS[1])
    assert weekly.codes() == ["late"]


@pytest.mark.parametrize(("again", "due"), [(1, 7), (6, 14)])
def test_a_round_that_is_played_again_puts_off_the_next_deadline_only_if_time_is_short(weekly, again, due):
    weekly.ok("undo", "--reason", "A test")
    assert ("deadline-set" in play_on(weekly, again)) == (due != 7)
    assert recorded(weekly).deadlines == {1: day(0), 2: day(due)}


@pytest.mark.slow
def test_a_restored_league_catches_up_with_no_sheet_made_late(weekly, tmp_path):
    restored = weekly.copy(tmp_path / "restored")
    mails = []
    # Round 2 is played late, so round 3 is due on day 21.
    for sent, played in ((7, 12), (21, 21), (27, 28)):
        mails.append(mail_on(weekly, sent))
        play_on(weekly, played)
    for name, data in mails:
        (restored.inbox / name).write_bytes(data)
    for _mail in mails:
        assert "late" not in play_on(restored, 29)
    assert restored.master().rows("Results", "Round") == weekly.master().rows("Results", "Round")
    assert recorded(restored).deadlines[3] == recorded(weekly).deadlines[3] == day(21)
    restored.ok("verify")


def test_a_running_league_gets_its_first_deadline_from_publish(league):
    set_cells(league, Time_zone=ZONE, Play_at_the_deadline="yes")
    assert league.codes("warning") == ["no-deadline"]
    set_cells(league, Days_between_rounds=10)
    assert league.codes("warning") == ["rhythm-waits"]
    warnings, _update = publish(Folder(league.path), now=paris(day(0)))
    assert [problem.code for problem in warnings] == ["deadline-set"]
    assert recorded(league).deadlines == {1: day(10).replace(hour=23, minute=59)}


@pytest.mark.parametrize("typed", [0, 1.5, 366, "weekly"])
def test_an_interval_that_is_no_number_of_days_is_refused_with_its_cell(weekly, typed):
    set_cells(weekly, Days_between_rounds=typed)
    assert [(tab, cell) for _code, tab, cell in weekly.problems()] == [("League", "B10")]
