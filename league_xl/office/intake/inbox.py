"""Whose each sheet in the inbox is. A sheet is known by its Start tab, never by its name or its sender."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import PurePosixPath

from league_xl.core.game import AnyGame
from league_xl.core.i18n import Message, _, listed, msg
from league_xl.core.orders.tables import Row
from league_xl.core.problems import Place, Problem, Refusal, suggestion
from league_xl.core.round import GAME_MASTER, TEAM
from league_xl.core.typed_words import fold, tidy
from league_xl.mail.letter import Letter
from league_xl.mail.unpacking import unpack
from league_xl.office.config.problem_types import UNKNOWN_TEAM
from league_xl.office.intake import problem_types, senders
from league_xl.office.intake.attachments import Contents, contents_of, order_sheet
from league_xl.office.progress import Progress
from league_xl.office.storage.folder import Folder, digest
from league_xl.office.storage.league import League
from league_xl.sheets.files.cells import Book
from league_xl.sheets.read.reader import read_books
from league_xl.sheets.workbooks.order_sheet import FILLED_BY, KEY, LEAGUE, REISSUE, ROUND, START


@dataclass(eq=False)
class InboxItem:
    """A file of the inbox, or one of the sheets of a mail or a zip."""

    file: str
    digest: str = ""
    """The whole file's."""
    book: Book | None = None
    """None if it cannot be read, and so could be anybody's."""
    start: Row = field(default_factory=Row)
    seat: int | None = None
    """Set once its key has proved it."""
    problems: list[Problem] = field(default_factory=list)
    counted_before: bool = False
    """It counted when this round was first played."""
    for_a_later_round: bool = False
    """It belongs to a later round, and cannot be checked before then."""
    untouched: bool = False
    """It is the issued file itself, byte for byte."""
    original: bool = False
    """It is known to have been issued for its Round, and is not a copy whose Round has been changed."""
    postponed: bool = False
    """It was sent ahead for a round that only takes the game master's results, and so counts for the next."""
    letter: Letter | None = None
    """The mail that brought it."""
    inner_letters: tuple[Letter, ...] = ()
    """The mails that were attached to that one, down to the one that has the sheet."""
    forwarded: bool = False
    """Somebody other than its coach has passed it on."""
    attachment: str = ""
    sheet_digest: str = ""
    """That of the workbook alone, however it was wrapped."""
    part: int = 0
    why_not: Message | None = None
    """What to tell the sender of a mail that has no sheet, or has a file that cannot be read."""

    @property
    def place(self) -> Place:
        return Place(self.book.file if self.book else tidy(self.file))

    @property
    def mark(self) -> str:
        return f"{self.digest}/{self.part}"

    @property
    def full_name(self) -> str:
        """Tells one sheet of a mail or a zip from its others."""
        return f"{tidy(self.file)} ({self.part + 1}, {self.attachment})"

    def is_among(self, accepted: Collection[str]) -> bool:
        """The name of a mail or a zip stands for all its sheets."""
        return self.file in accepted or (self.book is not None and self.full_name in accepted)

    @property
    def letters(self) -> tuple[Letter, ...]:
        return (self.letter, *self.inner_letters) if self.letter else ()

    @property
    def arrived(self) -> datetime | None:
        """When it reached the league, which nobody else can fake."""
        return self.letter.arrived if self.letter else None

    @property
    def sent(self) -> datetime | None:
        """When it left its coach, if that is known. It orders a team's sheets, so he gains nothing by faking it."""
        if not self.forwarded:
            return self.arrived
        first = self.inner_letters[-1].arrived if self.inner_letters else None
        return min(first, self.arrived) if first and self.arrived else first

    @property
    def by_computer(self) -> bool:
        """A coach who mails such a sheet has made it his own."""
        return bool(self.start.text(FILLED_BY)) and not self.letter

    @property
    def round(self) -> int:
        return self.start.whole(ROUND) + (1 if self.postponed else 0)

    @property
    def reissue(self) -> int:
        return self.start.whole(REISSUE)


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
        _judge(note, contents, inbox, league)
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


def _judge(note: InboxItem, contents: Contents, inbox: Sequence[InboxItem], league: League) -> None:
    """What may be a coach's orders, and cannot be read, is an error. Any other mail blocks nothing."""
    letter, why = note.letter, contents.why_unread if contents.unread else contents.why_no_sheet
    if letter is None:
        fault = problem_types.NOT_OPENED if contents.unread else problem_types.EMPTY_WRAPPER
        note.problems = [fault.at(note.place, why=why)]
        return
    # Whoever has sent a sheet with a good key is a coach, whatever address the office has.
    coaches = {sheet.letters[-1].sender for sheet in inbox if sheet.seat is not None and sheet.letter}
    waiting = any(
        (file.letters[-1].sender in coaches or senders.may_be_a_coachs(file.letters, file.name, league))
        and not _sent_again(file.letters, inbox, league)
        for file, _why in contents.unread
    )
    if waiting and not senders.is_older_than(league, letter):
        fault = problem_types.UNREAD_ORDERS
    elif letter.by_machine and not (contents.sheets or contents.unread):
        fault = problem_types.AUTOMATIC
    else:
        fault = problem_types.ALSO_ATTACHED if contents.sheets else problem_types.NO_SHEET
    note.problems = [fault.at(note.place, why=why, subject=letter.subject, sender=letter.sender or "?")]
    if not _sent_again([letter], inbox, league):
        note.why_not = why


def _sent_again(letters: Sequence[Letter], inbox: Sequence[InboxItem], league: League) -> bool:
    """Whether the writer of the innermost mail has since sent a sheet that he has saved and that can be read."""
    writer = letters[-1]
    times = [letter.arrived for letter in letters if letter.arrived]
    if not (writer.sender and times):
        return False
    for sheet in inbox:
        if sheet.seat is None or sheet.untouched or sheet.sent is None or sheet.letter is None:
            continue
        later = (sheet.sent, sheet.letter.serial) > (min(times), letters[0].serial)
        coach = "" if sheet.seat == GAME_MASTER else league.members[sheet.seat].email.lower()
        if later and writer.sender in (sheet.letters[-1].sender, coach):
            return True
    return False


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
