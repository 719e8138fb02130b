"""Whose each sheet in the inbox is. A sheet is known by its Start tab, never by its name or its sender."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from pathlib import PurePosixPath

from league_xl.core.game import AnyGame
from league_xl.core.i18n import _, listed, msg, spellings
from league_xl.core.orders.tables import Row
from league_xl.core.problems import Place, Problem, Refusal, suggestion
from league_xl.core.round import GAME_MASTER, TEAM
from league_xl.core.typed_words import fold, tidy
from league_xl.mail.unpacking import unpack
from league_xl.office.config.problem_types import UNKNOWN_TEAM
from league_xl.office.intake import problem_types, senders
from league_xl.office.intake.attachments import Contents, contents_of, order_sheet
from league_xl.office.intake.inbox_item import InboxItem
from league_xl.office.intake.unread_mail import judge_unread
from league_xl.office.progress import Progress
from league_xl.office.storage.folder import Folder, digest
from league_xl.office.storage.league import League
from league_xl.sheets.read.locate import grids_named
from league_xl.sheets.read.reader import read_books
from league_xl.sheets.workbooks.order_sheet import KEY, LEAGUE, NEWS, REPORT, SERIAL, START


def read_sheets(
    folder: Folder,
    files: Sequence[str],
    game: AnyGame,
    league: League,
    wrote: Callable[[str], bool],
    progress: Progress,
) -> list[InboxItem]:
    """`wrote` knows the tool's own files by their digests."""
    inbox: list[InboxItem] = []
    mails: list[tuple[InboxItem, Contents]] = []
    for file in progress(files, _("Reading the inbox")):
        try:
            data = folder.read(file)
        except Refusal as refusal:
            inbox.append(InboxItem(file, problems=list(refusal.problems)))
            continue
        sheets, notes = _open(file, data, game, wrote)
        inbox += [*sheets, *(note for note, _contents in notes)]
        mails += notes
    _identify([item for item in inbox if item.book], league, wrote)
    for note, contents in mails:
        judge_unread(note, contents, inbox, league)
    return inbox


def has_a_sheet(data: bytes, game: AnyGame, league: League, wrote: Callable[[str], bool]) -> bool:
    """Whether a mail has an order sheet with one of this league's keys."""
    sheets, _notes = _open("mail.eml", data, game, wrote)
    _identify(sheets, league, wrote)
    return any(sheet.seat is not None for sheet in sheets)


def check_accepted(inbox: Sequence[InboxItem], accepted: Collection[str]) -> None:
    """A slip in the name of one sheet of a mail would otherwise let another sheet count."""
    for name in accepted:
        same_file = [item for item in inbox if name.startswith(f"{tidy(item.file)} (")]
        if same_file and not any(item.is_among([name]) for item in inbox):
            sheets = listed(f'"{item.full_name}"' for item in same_file if item.book)
            raise Refusal(problem_types.NO_SUCH_SHEET.at(Place(name), sheets=sheets or "-"))


def _open(
    file: str, data: bytes, game: AnyGame, wrote: Callable[[str], bool]
) -> tuple[list[InboxItem], list[tuple[InboxItem, Contents]]]:
    """A file's sheets, and an arrival with no book for each mail or zip in it that calls for a remark."""
    whole = digest(data)
    parcels = unpack(PurePosixPath(file).name, data)
    if parcels is None:
        try:
            return [InboxItem(file, whole, order_sheet(tidy(file), data, game), sheet_digest=whole)], []
        except Refusal as refusal:
            return [InboxItem(file, whole, problems=list(refusal.problems), sheet_digest=whole)], []

    everything = list(contents_of(parcels, game, wrote))
    found = [sheet for contents in everything for sheet in contents.sheets]
    # The record knows a sheet by its number, so those that version 0.1.0 could find keep theirs.
    found.sort(key=lambda sheet: not sheet[0].plain)
    sheets = []
    for part, (inner, book) in enumerate(found):
        sheet = InboxItem(file, whole, attachment=inner.name, sheet_digest=digest(inner.data), part=part)
        if inner.letters:
            sheet.letter, sheet.inner_letters = inner.letters[0], inner.letters[1:]
        sheet.book = replace(book, file=sheet.full_name if len(found) > 1 else tidy(file))
        sheets.append(sheet)
    notes = [
        (InboxItem(file, whole, letter=contents.parcel.letter, sheet_digest=whole, part=part), contents)
        for part, contents in enumerate(_worth_a_remark(everything), len(sheets))
    ]
    return sheets, notes


def _worth_a_remark(everything: Sequence[Contents]) -> Iterator[Contents]:
    for contents in everything:
        # A picture that lies in a zip beside some mails is not.
        if contents.unread or (not contents.sheets and (contents.parcel.letter or len(everything) == 1)):
            yield contents


def _identify(inbox: Sequence[InboxItem], league: League, wrote: Callable[[str], bool]) -> None:
    books = [(item, item.book) for item in inbox if item.book]
    seats = league.seats
    starts = read_books([(book, [START]) for _item, book in books])
    for (item, _book), (sheet, problems) in zip(books, starts, strict=True):
        item.start, item.untouched = sheet[START].labels, wrote(item.sheet_digest)
        seat = seats.get(fold(item.start.text(TEAM)))
        if item.untouched and any(letter.by_machine for letter in item.letters):
            item.problems = [problem_types.RETURNED.at(item.place)]
            continue
        item.problems = problems or _strangeness(item.start, league, seat)
        if not item.problems:
            item.seat = seat
            _note_a_forward(item, league)
        elif seat is not None:
            item.problems = [replace(problem, team=league.seat_name(seat)) for problem in item.problems]


def _note_a_forward(sheet: InboxItem, league: League) -> None:
    if sheet.seat is None or sheet.seat == GAME_MASTER:
        return
    sheet.forwarded = senders.is_forwarded(sheet.letters, league.members[sheet.seat].email)
    if sheet.forwarded and sheet.sent:
        sheet.problems.append(problem_types.FORWARDED.at(sheet.place, sent=league.time_text(sheet.sent)))
    elif sheet.forwarded:
        sheet.problems.append(problem_types.FORWARDED_UNDATED.at(sheet.place))


def _strangeness(start: Row, league: League, seat: int | None) -> list[Problem]:
    if fold(start.text(LEAGUE)) not in map(fold, league.names):
        return [problem_types.OTHER_LEAGUE.at(start.place(LEAGUE), league=start.text(LEAGUE))]
    if seat is None:
        hint = suggestion(start.text(TEAM), map(league.seat_name, league.members), msg("Remove the file."))
        return [UNKNOWN_TEAM.at(start.place(TEAM), name=start.text(TEAM), hint=hint)]
    if fold(start.text(KEY)) != fold(league.key(seat)):
        fault = (
            problem_types.OLD_KEY if fold(start.text(KEY)) in map(fold, league.keys(seat)) else problem_types.WRONG_KEY
        )
        return [fault.at(start.place(KEY), team=league.seat_name(seat))]
    return []


def is_original(item: InboxItem, league: League) -> bool:
    """Whether the workbook was issued for the Round that it bears."""
    if serial := item.start.text(SERIAL):
        return fold(serial).startswith(fold(league.serial(item.round)))
    if item.book is None or item.seat is None:
        return False
    # The workbooks of 0.1.0 have no serial, and name their round on the Report tab.
    headings = [text.format(round=item.round) for text in spellings(NEWS)]
    cells = (raw for grid in grids_named(item.book, REPORT) for row in grid.rows.values() for raw in row.values())
    return any(raw in headings for raw in cells)
