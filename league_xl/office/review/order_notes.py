"""What a coach is told about the sheets that he sent."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from league_xl.core.i18n import N_, Message, msg
from league_xl.core.past import UNKNOWN_TEAM
from league_xl.core.problems import Problem, Severity
from league_xl.core.round import Note
from league_xl.office.intake.candidates import Candidate
from league_xl.office.intake.problem_types import (
    AS_ISSUED,
    COMPUTERS_TEAM,
    FAR_ROUND,
    HELD,
    ISSUED_LATER,
    LATE,
    LATER_FAULTY,
    NOT_PLAYED,
    OTHER_LEAGUE,
    PAST_ROUND,
    PAST_SET_ASIDE,
    PRESS_ALONE,
    REPLACES,
    SET_ASIDE,
    TWO_PIECES,
    TWO_SHEETS,
    UNCHANGED,
    WRONG_KEY,
)
from league_xl.office.intake.submissions import Submission
from league_xl.office.review.problem_types import NOTE_ALONE
from league_xl.office.storage.folder import INBOX
from league_xl.office.storage.league import League, Step

ORDERS = N_("Your orders")
REPORTS_REPEATED = 3
"""How many rounds of unsent reports a workbook repeats."""
_NOT_YOURS = N_("This sheet does not have your team's name and its present key, so it does not count.")
# The office's own problems tell the game master what to do, and a coach needs other words.
FOR_THE_COACH = {
    LATE.code: N_("It arrived after the deadline, and counts only if the game master accepts it."),
    LATER_FAULTY.code: N_("The valid sheet that you sent before it still counts."),
    UNCHANGED.code: N_(
        "It is the very file that you were sent, so it does not replace your other sheet. "
        "If it should, open it, save it and send it again."
    ),
    ISSUED_LATER.code: N_("It is for a later round, and is held until then."),
    SET_ASIDE.code: N_("Another sheet of yours counts instead."),
    HELD.code: N_(
        "It is for a later round, and is held until then. Its bids, purchases, sales and training will not count."
    ),
    AS_ISSUED.code: N_("Its orders are just as they were issued. If you changed them, save it and send it again."),
    PRESS_ALONE.code: N_(
        "It has a piece and no new orders, so the orders on your other sheet still count. "
        "To go back to the orders as they were issued, send a sheet with an empty Press tab."
    ),
    NOTE_ALONE.code: N_(
        "It has a note and no new orders, so the orders on your other sheet still count. "
        "To go back to the orders as they were issued, send a sheet with no note."
    ),
    TWO_PIECES.code: N_("You sent two pieces, and nothing shows which is the later. The other one is printed."),
    TWO_SHEETS.code: N_("You have sent two different sheets. Tell the game master which one counts."),
    REPLACES.code: N_("This round has been played once. It counts only if the game master accepts it."),
    COMPUTERS_TEAM.code: N_("The computer plays that team, so this sheet does not count."),
    FAR_ROUND.code: N_("Its Round is past the end of the calendar. Correct it, and send it again."),
    **dict.fromkeys(
        (PAST_ROUND.code, PAST_SET_ASIDE.code, NOT_PLAYED.code),
        N_("It is for a round that has been played."),
    ),
    **dict.fromkeys((WRONG_KEY.code, OTHER_LEAGUE.code, UNKNOWN_TEAM.code), _NOT_YOURS),
}


def orders_notes(submission: Submission) -> Iterator[Note]:
    yield Note(ORDERS, _source_of_orders(submission))
    for problem in submission.problems:
        yield Note(ORDERS, _problem_for_the_coach(problem, submission.chosen))
    if submission.chosen:
        for repair in submission.chosen.checked.repairs:
            yield Note(ORDERS, msg("Repair: {repair}", repair=repair))


def _source_of_orders(submission: Submission) -> Message:
    if submission.by_computer:
        return msg("The computer played the team.")
    if submission.chosen:
        item = submission.chosen.item
        if item.by_computer:
            return msg("The game master used a sheet that the computer coach had filled in.")
        return msg("Read from {file}.", file=item.attachment or str(item.place).removeprefix(f"{INBOX}/"))
    if submission.duty.optional:
        return msg("You sent none, and owed none.")
    if submission.duty.tables:
        return msg("No sheet of yours counted, so the default orders were used.")
    return msg("You had none to give.")


def _problem_for_the_coach(problem: Problem, chosen: Candidate | None) -> Message:
    place = problem.place
    if chosen and place.file == chosen.item.place.file:
        place = replace(place, file=None)
    where = str(place).removeprefix(f"{INBOX}/")
    words = msg(FOR_THE_COACH[problem.code]) if problem.code in FOR_THE_COACH else problem.message
    kind = msg("Error") if problem.severity is Severity.ERROR else msg("Note")
    template = N_("{kind} at {where}: {message}") if where else N_("{kind}: {message}")
    return Message(template, {"kind": kind, "where": where, "message": words})


def unread_notes(
    league: League, last: Step, submission: Submission, mailed: Collection[tuple[int, int]]
) -> Iterator[Note]:
    """The last report, if there is reason to think that the coach never got it.

    That is so after an undo, or if `mail send` has lately served him and then has not. A sheet that he has sent back
    on the workbook that had the report proves otherwise. `mailed` are the issues of the workbooks that he was sent.
    """
    issue = (last.next_round, league.reissues(last.next_round))
    if issue in mailed or not (last.again or mailed):
        return
    if submission.chosen:
        item = submission.chosen.item
        if not item.by_computer and (item.round, item.reissue) == issue:
            return
    for note in last.notes.get(submission.seat, ()):
        if note.earlier is None:
            yield replace(note, earlier=last.round)
        elif last.again or note.earlier >= last.next_round - REPORTS_REPEATED:
            yield note
