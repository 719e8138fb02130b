"""When each coach had his workbook, and so whether he may be reminded, and whether he has had time to answer."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta

from league_xl.core.i18n import _, listed
from league_xl.core.round import GAME_MASTER
from league_xl.office.evening.unattended import notices
from league_xl.office.evening.unattended.journal import Journal
from league_xl.office.evening.unattended.notices import Notice
from league_xl.office.intake.submissions import Submission
from league_xl.office.post.mailing import Mailing
from league_xl.office.review.review import Review
from league_xl.office.storage.folder import digest
from league_xl.office.storage.league import League, clock
from league_xl.office.storage.record import Record

REMINDER_AHEAD = timedelta(hours=24)
"""Of the deadline."""
QUIET_AFTER_WORKBOOK = timedelta(hours=6)
FAIR_HOURS = 12
"""The least that a coach is given, from his workbook to the deadline."""


def deadline_of(league: League, round_: int) -> datetime | None:
    """In UTC, so that hours are counted rightly across a clock change."""
    if round_ not in league.deadlines:
        return None
    return league.deadlines[round_].replace(tzinfo=clock(league.zone)).astimezone(UTC)


def note_workbooks_gone(journal: Journal, record: Record, review: Review, mailing: Mailing, now: datetime) -> None:
    """One that is in doubt counts, since the game master is told of it and the reminder brings it again."""
    for seat, key in mailing.workbooks.items():
        if record.mail_log.status(key):
            journal.workbooks.setdefault(_workbook_key(record, review, seat), now)


def _workbook_key(record: Record, review: Review, seat: int) -> str:
    """A coach's time starts again with a new address, key or deadline, but not with any other correction."""
    member = review.league.members[seat]
    deadline = record.league.deadline_text(review.context.round)
    return digest(f"{seat}/{member.coaches}/{member.email.lower()}/{deadline}".encode())[:16]


def seats_to_remind(journal: Journal, record: Record, review: Review, now: datetime) -> set[int]:
    """Those for which it is time, if they still owe orders."""
    round_ = review.context.round
    deadline = deadline_of(review.league, round_)
    if deadline is None or review.replay or not deadline - REMINDER_AHEAD <= now < deadline:
        return set()
    seats = set()
    for seat in review.league.members:
        gone = journal.workbooks.get(_workbook_key(record, review, seat))
        if gone and gone + QUIET_AFTER_WORKBOOK <= now:
            seats.add(seat)
    return seats


def deadline_holds(journal: Journal, record: Record, review: Review, now: datetime) -> Iterator[Notice]:
    """Why this round's deadline is not one to play by."""
    round_ = review.context.round
    deadline = deadline_of(review.league, round_)
    published = deadline_of(record.league, round_)
    when = review.league.deadline_text(round_)
    if deadline is None:
        yield Notice(notices.NO_DEADLINE, "no-deadline")
    elif published is None or deadline < published:
        yield Notice(notices.DEADLINE_UNTOLD, f"deadline-untold/{when}", when)
    elif names := _hurried(journal, record, review, deadline, now):
        text = _(
            "The deadline is {deadline}. Not known to have had this round's workbook {hours} hours before: {teams}."
        )
        text = text.format(deadline=when, hours=FAIR_HOURS, teams=listed(names))
        yield Notice(notices.TOO_LITTLE_TIME, f"too-little-time/{when}", text)


def _hurried(journal: Journal, record: Record, review: Review, deadline: datetime, now: datetime) -> list[str]:
    """The teams that have had too little time. One that has answered for this round has had enough."""
    latest_start = deadline - timedelta(hours=FAIR_HOURS)
    coached = [submission for submission in review.submissions if _has_a_coach(submission, review)]
    silent = [submission for submission in coached if submission.duty.tables and not submission.has_answered]
    hurried = []
    for submission in silent:
        start = journal.opened or now
        if review.league.members[submission.seat].email:
            start = journal.workbooks.get(_workbook_key(record, review, submission.seat), now)
        if start > latest_start:
            hurried.append(submission.name)
    # With no sheet to show that time has passed, rounds whose deadlines are all past would follow one another.
    if not (hurried or review.anything_new) and (journal.opened or now) > latest_start:
        return [submission.name for submission in coached or review.submissions if not submission.by_computer]
    return hurried


def _has_a_coach(submission: Submission, review: Review) -> bool:
    if submission.seat == GAME_MASTER or submission.excused:
        return False
    return review.context.teams[submission.seat].has_a_coach
