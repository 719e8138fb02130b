"""The receipt that tells a coach what became of his mail, and how his sheet was read."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import PurePosixPath

from league_xl.core.i18n import N_, _, labelled, listed, nmsg, speaking
from league_xl.core.orders.tables import Kind, Row, Sheet
from league_xl.core.problems import Problem, errors
from league_xl.core.round import GAME_MASTER
from league_xl.office.intake import senders
from league_xl.office.intake.inbox_item import InboxItem
from league_xl.office.intake.problem_types import FORWARDED, HELD, LATE, TWO_SHEETS
from league_xl.office.intake.submissions import SheetStatus, Submission
from league_xl.office.post.due_mail import DueMail, mail_to
from league_xl.office.review.order_notes import FOR_THE_COACH
from league_xl.office.review.review import Review

_SEND_THE_SHEET = N_("Attach the workbook that you were sent for this round, saved as .xlsx, and send it again.")
_MOST_LINES = 1000


def receipts(review: Review) -> Iterator[DueMail]:
    """For a sheet with a good key, to that team. For anything else, to the coach whose address it claims to be from."""
    submissions = {submission.seat: submission for submission in review.submissions}
    coaches = senders.coaches_by_address(review.league)
    for item in review.inbox:
        letter, seat = item.letter, item.seat
        if seat is None and letter and item.problems and (item.book or item.why_not):
            answerable = not (letter.automatic or senders.is_older_than(review.league, letter))
            seat = coaches.get(letter.sender) if answerable else None
        if seat is None or seat == GAME_MASTER or item.by_computer or item.counted_before:
            continue
        with speaking(review.league.language_of(seat)):
            lines, verdict = _receipt(review, item, submissions.get(seat) if item.seat else None)
            mail = mail_to(review, seat, f"{item.mark}/{verdict}", N_("receipt"), lines)
        yield replace(mail, no_sheet=item.seat is None)


def together(items: Sequence[DueMail]) -> list[DueMail]:
    """A coach gets one receipt for all his mails that had no sheet, however many they are."""
    merged = [item for item in items if not item.no_sheet]
    by_seat: dict[int, list[DueMail]] = {}
    for item in items:
        if item.no_sheet:
            by_seat.setdefault(item.seat, []).append(item)
    for first, *others in by_seat.values():
        body = "\n\n".join(item.body for item in (first, *others))
        merged.append(replace(first, body=body, also=tuple(item.key for item in others)))
    return merged


def _receipt(review: Review, item: InboxItem, submission: Submission | None) -> tuple[list[str], str]:
    """Also returns its verdict: a receipt goes again if that changes, but not for being overtaken."""
    letter, when = item.letter, item.arrived and review.league.time_text(item.arrived)
    name = item.attachment or (letter.subject if letter else PurePosixPath(item.file).name)
    lines = [
        _('"{name}" arrived at {when}.').format(name=name, when=when)
        if when
        else _('"{name}" has arrived.').format(name=name),
        "",
    ]
    if item.why_not:
        beside = any(other.book and other.letter is letter for other in review.inbox)
        what = _("One of its files could not be read.") if beside else _("It has no order sheet.")
        return [*lines, what, str(item.why_not), _(_SEND_THE_SHEET)], "no sheet"
    read = next((own for own in submission.read if own.item is item), None) if submission else None
    in_cells = list(read.checked.problems) if read else []
    others = [problem for problem in item.problems if problem.code != FORWARDED.code]
    others += submission.problems if submission else ()
    others = [
        own for own in others if own.place.file == item.place.file and own.message not in [p.message for p in in_cells]
    ]
    counts = bool(submission and submission.chosen and read and read.content == submission.chosen.content)
    others = [own for own in others if not (counts and own.code == LATE.code)]
    if submission and read in submission.candidates and submission.status is SheetStatus.TWO_SHEETS:
        others.append(TWO_SHEETS.at(item.place))
    if errors(in_cells):
        lines.append(_("It has errors. Correct them, save it, and send it again."))
    elif counts:
        lines.append(_("It is valid, and it counts. To change your orders, send a new sheet before the deadline."))
    lines += dict.fromkeys(_(FOR_THE_COACH[own.code]) if own.code in FOR_THE_COACH else _line(own) for own in others)
    if errors(others) and not read:
        lines.append(_(_SEND_THE_SHEET))
    if in_cells:
        lines += ["", *_at_most([f"- {_line(problem)}" for problem in in_cells])]
    if read:
        lines += ["", _("This is how it was read."), *_at_most(list(_as_read(read.sheet)))]
    grave = {own.code for own in others} & {
        LATE.code,
        TWO_SHEETS.code,
        HELD.code,
    }
    return lines, f"{bool(errors(in_cells))}/{sorted(grave)}"


def _at_most(lines: list[str]) -> list[str]:
    left_out = len(lines) - _MOST_LINES
    if left_out <= 0:
        return lines
    more = nmsg("{n} more line is not shown here.", "{n} more lines are not shown here.", left_out)
    return [*lines[:_MOST_LINES], str(more)]


def _line(problem: Problem) -> str:
    where = "!".join(filter(None, (problem.place.tab, problem.place.cell)))
    return labelled(where, problem.message) if where else str(problem.message)


def _as_read(sheet: Sheet) -> Iterator[str]:
    for table, tab in sheet.tabs.items():
        lines = [_cells(Row({column: value})) for column, value in tab.labels.values.items()]
        # A row with nothing but its first cell, such as a player on the bench, gives no order.
        lines += [_cells(row) for row in tab.rows if len(table.columns) == 1 or _cells(row, skip=1)]
        if any(lines):
            yield from ("", _(table.tab), *(f"  {line}" for line in lines if line))


def _cells(row: Row, skip: int = 0) -> str:
    return listed(
        labelled(_(column.header), _(value) if column.kind is Kind.CHOICE and isinstance(value, str) else value)
        for column, value in list(row.values.items())[skip:]
        if value is not None
    )
