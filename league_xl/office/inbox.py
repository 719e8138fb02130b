"""Whose each sheet in the inbox is. A sheet is known by its Start tab, never by its name or its sender."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import PurePosixPath

from league_xl.core.game import TEAM, AnyGame
from league_xl.core.i18n import Message, _, msg
from league_xl.core.names import fold, tidy
from league_xl.core.problems import Place, Problem, Refusal, suggestion
from league_xl.core.tables import Row
from league_xl.mail.letter import MAX_MAIL, Letter, read_letter
from league_xl.office import faults, mail_faults
from league_xl.office.folder import Folder, digest
from league_xl.office.league import League
from league_xl.office.progress import Progress
from league_xl.sheets.cells import Book, open_book
from league_xl.sheets.limits import MEGABYTE
from league_xl.sheets.locate import grids_named
from league_xl.sheets.order_sheet import FILLED_BY, KEY, LEAGUE, REISSUE, ROUND, START
from league_xl.sheets.reader import read_books

MOST_ATTACHED = 50
_WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
_OTHERS = (".zip", ".numbers", ".doc", ".docx", ".odt", ".pages", ".msg")
_ZIP_OR_OLE = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


@dataclass(eq=False)
class Arrival:
    """A file of the inbox, or one of the sheets of a mail."""

    file: str
    digest: str = ""
    """The whole file's."""
    book: Book | None = None
    """None if it cannot be read, and so could be anybody's."""
    start: Row = field(default_factory=Row)
    seat: int | None = None
    """Set once its key has proved it."""
    problems: list[Problem] = field(default_factory=list)
    pinned: bool = False
    """It counted when this round was first played."""
    parked: bool = False
    """It belongs to a later round, and cannot be checked before then."""
    untouched: bool = False
    """It is the issued file itself, byte for byte."""
    original: bool = False
    """It is known to have been issued for its Round, and is not a copy whose Round has been changed."""
    letter: Letter | None = None
    attachment: str = ""
    sheet_digest: str = ""
    """That of the workbook alone, however it was wrapped."""
    part: int = 0
    why_not: Message | None = None
    """Why a mail has no sheet."""

    @property
    def place(self) -> Place:
        return Place(self.book.file if self.book else tidy(self.file))

    @property
    def mark(self) -> str:
        return f"{self.digest}/{self.part}"

    def is_among(self, accepted: Collection[str]) -> bool:
        """A mail's name stands for all its sheets."""
        return self.file in accepted or self.place.file in accepted

    @property
    def arrived(self) -> datetime | None:
        return self.letter.arrived if self.letter else None

    @property
    def by_computer(self) -> bool:
        """A coach who mails such a sheet has made it his own."""
        return bool(self.start.text(FILLED_BY)) and not self.letter

    @property
    def round(self) -> int:
        return self.start.whole(ROUND)

    @property
    def reissue(self) -> int:
        return self.start.whole(REISSUE)


def read_sheets(
    folder: Folder, files: Sequence[str], game: AnyGame, league: League, progress: Progress
) -> list[Arrival]:
    arrivals = [own for file in progress(files, _("Reading the inbox")) for own in _open(folder, file, game)]
    books = [(arrival, arrival.book) for arrival in arrivals if arrival.book]
    seats = league.seats
    starts = read_books([(book, [START]) for _arrival, book in books])
    for (arrival, _book), (sheet, problems) in zip(books, starts, strict=True):
        arrival.start = sheet[START].labels
        seat = seats.get(fold(arrival.start.text(TEAM)))
        arrival.problems = problems or _strangeness(arrival.start, league, seat)
        if not arrival.problems:
            arrival.seat = seat
        elif seat is not None:
            arrival.problems = [replace(problem, team=league.seat_name(seat)) for problem in arrival.problems]
    return arrivals


def _open(folder: Folder, file: str, game: AnyGame) -> list[Arrival]:
    arrival, kind = Arrival(file), PurePosixPath(file).suffix.lower()
    try:
        data = folder.read(file)
        arrival.digest = arrival.sheet_digest = digest(data)
        if kind == ".eml":
            return _in_mail(arrival, data, game)
        arrival.book = _order_sheet(tidy(file), data, game)
    except Refusal as refusal:
        arrival.problems += [mail_faults.OUTLOOK.at(arrival.place)] if kind == ".msg" else refusal.problems
    return [arrival]


def _order_sheet(name: str, data: bytes, game: AnyGame) -> Book:
    book = open_book(name, data, (table.tab for table in (START, *game.tables)))
    if not grids_named(book, START.tab):
        raise Refusal(faults.NOT_AN_ORDER_SHEET.at(Place(name, _(START.tab))))
    return book


def _in_mail(mail: Arrival, data: bytes, game: AnyGame) -> list[Arrival]:
    """A mail with no sheet blocks nothing."""
    try:
        letter = mail.letter = read_letter(data)
    except ValueError:
        return [replace(mail, problems=[mail_faults.NOT_A_MAIL.at(mail.place)])]
    sheets, refused = list[Arrival](), list[Problem]()
    for name, body in [own for own in letter.attachments if _may_be_a_workbook(*own)][:MOST_ATTACHED]:
        try:
            book = _order_sheet(name, body, game)
        except Refusal as refusal:
            refused += refusal.problems
        else:
            sheets.append(
                replace(mail, book=book, attachment=name, sheet_digest=digest(body), part=len(sheets), problems=[])
            )
    for sheet in sheets:
        which = f" ({sheet.part + 1}, {sheet.attachment})" * (len(sheets) > 1)
        sheet.book = sheet.book and replace(sheet.book, file=tidy(mail.file) + which)
    about = {"subject": letter.subject, "sender": letter.sender or "?"}
    if sheets:
        why = _why_unread(letter, refused)
        problems = [mail_faults.ALSO_ATTACHED.at(mail.place, why=why, **about)] if why else []
        return sheets + [replace(mail, part=len(sheets), why_not=why, problems=problems)] * bool(why)
    if letter.automatic:
        return [replace(mail, problems=[mail_faults.AUTOMATIC.at(mail.place, **about)])]
    why = _why_no_sheet(letter, refused)
    return [replace(mail, why_not=why, problems=[mail_faults.NO_SHEET.at(mail.place, why=why, **about)])]


def _may_be_a_workbook(name: str, body: bytes) -> bool:
    return name.lower().endswith(_WORKBOOKS) or (body.startswith(_ZIP_OR_OLE) and not name.lower().endswith(_OTHERS))


def _why_unread(letter: Letter, refused: Sequence[Problem]) -> Message | None:
    """Of an attachment that looks meant for a sheet."""
    names = [name.lower() for name, _body in letter.attachments]
    for problem in (own for own in refused if own.code != faults.NOT_AN_ORDER_SHEET.code):
        return msg("{label}: {value}", label=str(problem.place), value=problem.message)
    if any(".numbers" in name for name in names):
        return msg("A Numbers file cannot be read. In Numbers, choose File, Export To, Excel.")
    if any(name.endswith((".zip", ".rar", ".7z", "winmail.dat")) for name in names):
        return msg("The workbook must be attached by itself, not inside another file.")
    return None


def _why_no_sheet(letter: Letter, refused: Sequence[Problem]) -> Message:
    if letter.too_big:
        return msg("A mail may be {limit} MB, with its attachments.", limit=MAX_MAIL // MEGABYTE)
    if why := _why_unread(letter, refused):
        return why
    if refused:
        return msg("The workbook that is attached has no Start tab.")
    if letter.has_link:
        return msg("A link is not followed. The workbook itself must be attached.")
    return msg("No workbook is attached.")


def _strangeness(start: Row, league: League, seat: int | None) -> list[Problem]:
    if fold(start.text(LEAGUE)) not in map(fold, league.names):
        return [faults.OTHER_LEAGUE.at(start.place(LEAGUE), league=start.text(LEAGUE))]
    if seat is None:
        hint = suggestion(start.text(TEAM), map(league.seat_name, league.members), msg("Remove the file."))
        return [faults.UNKNOWN_TEAM.at(start.place(TEAM), name=start.text(TEAM), hint=hint)]
    if fold(start.text(KEY)) != fold(league.key(seat)):
        fault = faults.OLD_KEY if fold(start.text(KEY)) in map(fold, league.keys(seat)) else faults.WRONG_KEY
        return [fault.at(start.place(KEY), team=league.seat_name(seat))]
    return []
