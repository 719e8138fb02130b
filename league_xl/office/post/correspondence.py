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
from league_xl.office import mail_problem_types, problem_types
from league_xl.office.intake import senders
from league_xl.office.intake.inbox import Arrival
from league_xl.office.intake.submissions import Desk, Standing
from league_xl.office.output.output_files import Drawing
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
class Item:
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


def _item(found: Review, seat: int, key: str, kind: str, lines: Sequence[str]) -> Item:
    return Item(_key(found, seat, key, kind), seat, kind, _subject(found, seat, _(kind)), "\n".join(lines) + "\n")


def _key(found: Review, seat: int, key: str, kind: str) -> str:
    return digest(f"{kind}/{seat}/{found.league.members[seat].email.lower()}/{key}".encode())


def _subject(found: Review, seat: int, kind: str) -> str:
    words = _("{league}, round {round}: {kind} for {team}").format(
        league=found.league.name, round=found.context.round, kind=kind, team=found.league.seat_name(seat)
    )
    return tidy(words)


def _deadline(league: League, round_: int) -> list[str]:
    due = league.deadline_text(round_)
    return [_("Deadline: {when}.").format(when=due)] if due else []


def workbooks(folder: Folder, record: Record, found: Review, drawing: Drawing) -> Iterator[Item]:
    """They are drawn from the record, so a file that has been swapped in the outbox cannot go to the wrong coach."""
    round_, season, masters = found.context.round, drawing.season.stage.season, {MASTER: drawing.current[MASTER]}
    final = archived(MASTER, season - 1)
    if drawing.new_season:
        data = drawing.archives.get(final) or folder.read(final)
        masters |= {final: data} if final in drawing.archives or record.wrote(digest(data)) else {}
    for desk in (desk for desk in found.desks if desk.seat != GAME_MASTER and desk.seat in drawing.sheets):
        book = drawing.current[name := drawing.sheets[desk.seat]]
        with speaking(record.league.language_of(desk.seat)):
            lines = [_("Round {round}: {title}").format(round=round_, title=found.stage.title), ""]
            lines += (
                [
                    f"{desk.duty.title}.",
                    _("Fill in the attached workbook, save it, and send it back as an attachment.")
                    if desk.duty.owed and not found.replay
                    else _("This round you owe no sheet. Send it only if you have orders to give."),
                    *_deadline(record.league, round_),
                    "",
                    _("Your news is on its Report tab. Keep it to yourself: it has your team's key."),
                ]
                if desk.duty.tables
                else [_("Nothing to send this round. Your news is on the Report tab.")]
            )
            lines.append(
                _("{file} has the results and the standings, and is the same for everyone.").format(file=MASTER)
            )
            files, issue = {PurePosixPath(name).name: book, **masters}, (round_, found.league.reissues(round_))
            item = _item(found, desk.seat, _edition(folder, record, found, desk.seat, drawing), _WORKBOOK, lines)
            item = replace(item, files=files, issue=issue)
            item = _corrected(item, found, record)
        yield item


def _edition(folder: Folder, record: Record, found: Review, seat: int, drawing: Drawing) -> str:
    """What tells a team's workbook from one that it has had already."""
    # A round that is taken back twice for one reason gives the same workbook twice.
    again = f"/{len(found.league.undos)}" if found.league.reissues(found.context.round + 1) > 1 else ""
    name = drawing.sheets[seat]
    drawn = digest(drawing.current[name])
    # A new version of the tool draws it differently, which is no reason to send it again.
    if not record.wrote(drawn) and (folder / name).is_file():
        published = digest(folder.read(name)) + again
        if record.post.fate(_key(found, seat, published, _WORKBOOK)):
            return published
    return drawn + again


def _corrected(item: Item, found: Review, record: Record) -> Item:
    """A workbook that replaces another says so, and why."""
    league, round_, post = record.league, found.context.round, record.post
    why = list(reissues.after_an_undo(league, round_))
    sent, now = post.basis(item.seat, round_), reissues.basis_of(league, item.seat, round_)
    if sent:
        republished = (sent.address, sent.undos) == (now.address, now.undos)
    else:
        republished = not why and post.has_had_a_workbook(item.seat, (round_, league.reissues(round_)))
    if republished and not post.fate(item.key):
        why = [*reissues.since_it_was_sent(league, item.seat, round_, sent), *why]
    if not why:
        return item
    lines = [
        _("This is a correction. It replaces any workbook that you were sent for this round or a later one."),
        *dict.fromkeys(correction.sentence for correction in why),
    ]
    subject = _subject(found, item.seat, _("corrected workbook")) + f" ({shortened(why[0].brief)})"
    return replace(item, subject=subject, body="\n".join([*lines, "", item.body]))


def reminders(found: Review, drawing: Drawing, today: date) -> Iterator[Item]:
    """One a day at most."""
    late = [*found.missing, *(desk for desk in found.desks if desk.standing is Standing.FAULTY and not found.replay)]
    for desk in (desk for desk in late if desk.seat != GAME_MASTER and desk.seat in drawing.sheets):
        name = drawing.sheets[desk.seat]
        with speaking(found.league.language_of(desk.seat)):
            lines = [
                _("No valid sheet of yours has come for round {round}.").format(round=found.context.round),
                *_deadline(found.league, found.context.round),
                _("Your workbook is attached again."),
            ]
            files = {PurePosixPath(name).name: drawing.current[name]}
            item = replace(
                _item(found, desk.seat, f"{found.context.round}/{today}", N_("reminder"), lines), files=files
            )
        yield item


def receipts(found: Review) -> Iterator[Item]:
    """For a sheet with a good key, to that team. For anything else, to the coach whose address it claims to be from."""
    desks = {desk.seat: desk for desk in found.desks}
    coaches = senders.coaches_by_address(found.league)
    for arrival in found.arrivals:
        letter, seat = arrival.letter, arrival.seat
        if seat is None and letter and arrival.problems and (arrival.book or arrival.why_not):
            answerable = not (letter.automatic or senders.is_older_than(found.league, letter))
            seat = coaches.get(letter.sender) if answerable else None
        if seat is None or seat == GAME_MASTER or arrival.by_computer or arrival.pinned:
            continue
        with speaking(found.league.language_of(seat)):
            lines, verdict = _receipt(found, arrival, desks.get(seat) if arrival.seat else None)
            item = _item(found, seat, f"{arrival.mark}/{verdict}", N_("receipt"), lines)
        yield replace(item, no_sheet=arrival.seat is None)


def together(items: Sequence[Item]) -> list[Item]:
    """A coach gets one receipt for all his mails that had no sheet, however many they are."""
    merged = [item for item in items if not item.no_sheet]
    by_seat: dict[int, list[Item]] = {}
    for item in items:
        if item.no_sheet:
            by_seat.setdefault(item.seat, []).append(item)
    for first, *others in by_seat.values():
        body = "\n\n".join(item.body for item in (first, *others))
        merged.append(replace(first, body=body, also=tuple(item.key for item in others)))
    return merged


def _receipt(found: Review, arrival: Arrival, desk: Desk | None) -> tuple[list[str], str]:
    """Also returns its verdict: a receipt goes again if that changes, but not for being overtaken."""
    letter, when = arrival.letter, arrival.arrived and found.league.time_text(arrival.arrived)
    name = arrival.attachment or (letter.subject if letter else PurePosixPath(arrival.file).name)
    lines = [
        _('"{name}" arrived at {when}.').format(name=name, when=when)
        if when
        else _('"{name}" has arrived.').format(name=name),
        "",
    ]
    if arrival.why_not:
        beside = any(other.book and other.letter is letter for other in found.arrivals)
        what = _("One of its files could not be read.") if beside else _("It has no order sheet.")
        return [*lines, what, str(arrival.why_not), _(_SEND_THE_SHEET)], "no sheet"
    read = next((own for own in desk.read if own.arrival is arrival), None) if desk else None
    in_cells = list(read.checked.problems) if read else []
    others = [problem for problem in arrival.problems if problem.code != mail_problem_types.FORWARDED.code]
    others += desk.problems if desk else ()
    others = [
        own
        for own in others
        if own.place.file == arrival.place.file and own.message not in [p.message for p in in_cells]
    ]
    counts = bool(desk and desk.chosen and read and read.content == desk.chosen.content)
    others = [own for own in others if not (counts and own.code == mail_problem_types.LATE.code)]
    if desk and read in desk.candidates and desk.standing is Standing.TWO_SHEETS:
        others.append(problem_types.TWO_SHEETS.at(arrival.place))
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
        mail_problem_types.LATE.code,
        problem_types.TWO_SHEETS.code,
        problem_types.HELD.code,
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
