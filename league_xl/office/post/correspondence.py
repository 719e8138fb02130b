"""The mail that is due, each in its team's language and with nothing but what that team may know."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import PurePosixPath

from league_xl.core.i18n import N_, _, labelled, listed, nmsg, speaking
from league_xl.core.orders.tables import Kind, Row, Sheet
from league_xl.core.problems import Problem, errors
from league_xl.core.round import GAME_MASTER
from league_xl.core.typed_words import tidy
from league_xl.mail.letter import shortened
from league_xl.office.intake import senders
from league_xl.office.intake.inbox import InboxItem
from league_xl.office.intake.problem_types import FORWARDED, HELD, LATE, TWO_SHEETS
from league_xl.office.intake.submissions import SheetStatus, Submission
from league_xl.office.output.output_files import OutputFiles
from league_xl.office.output.report_notes import FOR_THE_COACH
from league_xl.office.post import reissues
from league_xl.office.review.review import Review
from league_xl.office.storage.folder import MASTER, Folder, archived, digest
from league_xl.office.storage.league import League
from league_xl.office.storage.record import Record

_SEND_THE_SHEET = N_("Attach the workbook that you were sent for this round, saved as .xlsx, and send it again.")
_WORKBOOK = N_("workbook")
_MOST_LINES = 1000


@dataclass(frozen=True)
class DueMail:
    key: str
    """The same for the same mail, so that none goes twice."""
    seat: int
    kind: str
    subject: str
    body: str
    files: Mapping[str, bytes] = field(default_factory=dict)
    issue: tuple[int, int] | None = None
    no_sheet: bool = False
    """It answers a mail that had no sheet to read."""
    also: tuple[str, ...] = ()
    """The keys of the other receipts that it stands for."""


def _item(review: Review, seat: int, key: str, kind: str, lines: Sequence[str]) -> DueMail:
    return DueMail(_key(review, seat, key, kind), seat, kind, _subject(review, seat, _(kind)), "\n".join(lines) + "\n")


def _key(review: Review, seat: int, key: str, kind: str) -> str:
    return digest(f"{kind}/{seat}/{review.league.members[seat].email.lower()}/{key}".encode())


def _subject(review: Review, seat: int, kind: str) -> str:
    words = _("{league}, round {round}: {kind} for {team}").format(
        league=review.league.name, round=review.context.round, kind=kind, team=review.league.seat_name(seat)
    )
    return tidy(words)


def _deadline(league: League, round_: int) -> list[str]:
    due = league.deadline_text(round_)
    return [_("Deadline: {when}.").format(when=due)] if due else []


def workbooks(folder: Folder, record: Record, review: Review, output: OutputFiles) -> Iterator[DueMail]:
    """They are drawn from the record, so a file that has been swapped in the outbox cannot go to the wrong coach."""
    round_, season, masters = review.context.round, output.season.stage.season, {MASTER: output.current[MASTER]}
    final = archived(MASTER, season - 1)
    if output.new_season:
        data = output.archives.get(final) or folder.read(final)
        masters |= {final: data} if final in output.archives or record.wrote(digest(data)) else {}
    for submission in (
        submission
        for submission in review.submissions
        if submission.seat != GAME_MASTER and submission.seat in output.sheets
    ):
        book = output.current[name := output.sheets[submission.seat]]
        with speaking(record.league.language_of(submission.seat)):
            lines = [_("Round {round}: {title}").format(round=round_, title=review.stage.title), ""]
            lines += (
                [
                    f"{submission.duty.title}.",
                    _("Fill in the attached workbook, save it, and send it back as an attachment.")
                    if submission.duty.owed and not review.replay
                    else _("This round you owe no sheet. Send it only if you have orders to give."),
                    *_deadline(record.league, round_),
                    "",
                    _("Your news is on its Report tab. Keep it to yourself: it has your team's key."),
                ]
                if submission.duty.tables
                else [_("Nothing to send this round. Your news is on the Report tab.")]
            )
            lines.append(
                _("{file} has the results and the standings, and is the same for everyone.").format(file=MASTER)
            )
            files, issue = {PurePosixPath(name).name: book, **masters}, (round_, review.league.reissues(round_))
            item = _item(
                review, submission.seat, _edition(folder, record, review, submission.seat, output), _WORKBOOK, lines
            )
            item = replace(item, files=files, issue=issue)
            item = _corrected(item, review, record)
        yield item


def _edition(folder: Folder, record: Record, review: Review, seat: int, output: OutputFiles) -> str:
    """What tells a team's workbook from one that it has had already."""
    # A round that is taken back twice for one reason gives the same workbook twice.
    again = f"/{len(review.league.undos)}" if review.league.reissues(review.context.round + 1) > 1 else ""
    name = output.sheets[seat]
    drawn = digest(output.current[name])
    # A new version of the tool draws it differently, which is no reason to send it again.
    if not record.wrote(drawn) and (folder / name).is_file():
        published = digest(folder.read(name)) + again
        if record.mail_log.status(_key(review, seat, published, _WORKBOOK)):
            return published
    return drawn + again


def _corrected(item: DueMail, review: Review, record: Record) -> DueMail:
    """A workbook that replaces another says so, and why."""
    league, round_, post = record.league, review.context.round, record.mail_log
    why = list(reissues.after_an_undo(league, round_))
    sent, now = post.sent_with(item.seat, round_), reissues.sent_with_now(league, item.seat, round_)
    if sent:
        republished = (sent.address, sent.undos) == (now.address, now.undos)
    else:
        republished = not why and post.has_had_a_workbook(item.seat, (round_, league.reissues(round_)))
    if republished and not post.status(item.key):
        why = [*reissues.since_it_was_sent(league, item.seat, round_, sent), *why]
    if not why:
        return item
    lines = [
        _("This is a correction. It replaces any workbook that you were sent for this round or a later one."),
        *dict.fromkeys(correction.sentence for correction in why),
    ]
    subject = _subject(review, item.seat, _("corrected workbook")) + f" ({shortened(why[0].brief)})"
    return replace(item, subject=subject, body="\n".join([*lines, "", item.body]))


def reminders(review: Review, output: OutputFiles, today: date) -> Iterator[DueMail]:
    """One a day at most."""
    late = [
        *review.missing,
        *(
            submission
            for submission in review.submissions
            if submission.status is SheetStatus.FAULTY and not review.replay
        ),
    ]
    for submission in (
        submission for submission in late if submission.seat != GAME_MASTER and submission.seat in output.sheets
    ):
        name = output.sheets[submission.seat]
        with speaking(review.league.language_of(submission.seat)):
            lines = [
                _("No valid sheet of yours has come for round {round}.").format(round=review.context.round),
                *_deadline(review.league, review.context.round),
                _("Your workbook is attached again."),
            ]
            files = {PurePosixPath(name).name: output.current[name]}
            item = replace(
                _item(review, submission.seat, f"{review.context.round}/{today}", N_("reminder"), lines), files=files
            )
        yield item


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
            mail = _item(review, seat, f"{item.mark}/{verdict}", N_("receipt"), lines)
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
