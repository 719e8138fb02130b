"""Whether the round can be played, what it waits for, and what playing it now would do to each team."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime

from league_xl.core.i18n import _, listed
from league_xl.core.problems import errors
from league_xl.core.written_dates import written_moment
from league_xl.office.evening.office_questions import master_errors
from league_xl.office.evening.shown import Shown
from league_xl.office.intake.submissions import SheetStatus
from league_xl.office.review.obstacles import obstacles
from league_xl.office.review.options import Options
from league_xl.office.review.problem_types import BEFORE_DEADLINE, COMPUTERS_ROUND_EARLY, NOTHING_RECEIVED
from league_xl.office.review.review import Review


@dataclass(frozen=True)
class Readiness:
    options: Options | None = None
    """Those that it takes to play now. With None, the evening does not offer to."""
    waits_for: str = ""
    """A sentence, unless the round is ready."""


def readiness(shown: Shown, options: Options, now: datetime) -> Readiness:
    review = shown.review
    in_the_way = obstacles(shown.folder, review, options, now)
    codes = {problem.code for problem in in_the_way.problems}
    nothing_new = NOTHING_RECEIVED.code in codes or COMPUTERS_ROUND_EARLY.code in codes
    if reason := _hold(review, before_deadline=BEFORE_DEADLINE.code in codes):
        return Readiness(None, reason)

    # Each option waives more than it is asked to, so the fewest are used.
    for use_defaults, force in ((False, False), (False, True), (True, False), (True, True)):
        needed = replace(options, use_defaults=use_defaults, force=force)
        if obstacles(shown.folder, review, needed, now).advice is None:
            return Readiness(needed, _lack(review, nothing_new=nothing_new, use_defaults=use_defaults))
    return Readiness(None, str(in_the_way.advice))


def _hold(review: Review, *, before_deadline: bool) -> str:
    """What default orders must not get past."""
    if master_errors(review):
        return _("The round waits for your decision on the edits to the master.")
    if undecided := _teams(review, SheetStatus.TWO_SHEETS):
        return _("The round waits for your choice of a sheet for: {teams}.").format(teams=undecided)
    if writers := dict.fromkeys(note.team for note in review.waiting_notes):
        return _("The round waits for your answer to the note from: {teams}.").format(teams=listed(writers))
    if review.game_masters_sheet:
        return _("The round waits for your own sheet. Fill it in or correct it, save it, and run this again.")
    if before_deadline:
        league = review.league
        text = _("The round waits until {deadline}, or for valid orders from: {teams}.")
        deadline = written_moment(league.deadlines[review.context.round], league.zone)
        return text.format(deadline=deadline, teams=listed(submission.name for submission in review.awaited))
    return ""


def _lack(review: Review, *, nothing_new: bool, use_defaults: bool) -> str:
    if nothing_new and review.is_left_to_the_computer:
        return _("No coach has orders to give, but the deadline has not passed.")
    if nothing_new and review.missing:
        return _("The round waits for its sheets: none has come yet.")
    if nothing_new:
        return _("Nothing has come since the last round, and nobody owes a sheet.")
    if not use_defaults:
        return ""
    lacking = [
        submission.name
        for submission in review.submissions
        if submission.missed or submission.status is SheetStatus.FAULTY
    ]
    if lacking:
        return _("The round waits for valid orders from: {teams}.").format(teams=listed(lacking))
    return _("The round waits because of the errors above.")


def consequences(review: Review) -> Iterator[str]:
    without_sheet = [submission for submission in review.with_orders if not submission.chosen]
    if defaulted := [submission.name for submission in without_sheet if not submission.duty.optional]:
        yield _("Default orders for: {teams}.").format(teams=listed(defaulted))
    if silent := [submission.name for submission in without_sheet if submission.duty.optional]:
        yield _("No new orders, and none owed, from: {teams}.").format(teams=listed(silent))
    if faulty := _teams(review, SheetStatus.FAULTY):
        yield _("What is not legal is repaired for: {teams}.").format(teams=faulty)
    counting = {item.place.file for item in review.chosen.values()}
    left_out = {problem.place.file: None for problem in errors(review.problems) if problem.place.file}
    if files := [file for file in left_out if file not in counting]:
        yield _("These files do not count: {files}.").format(files=listed(files))


def unreadable_files(review: Review) -> list[str]:
    """Those that may hold somebody's orders."""
    return list(dict.fromkeys(str(item.place) for item in review.inbox if not item.book and errors(item.problems)))


def _teams(review: Review, status: SheetStatus) -> str:
    return listed(submission.name for submission in review.submissions if submission.status is status)
