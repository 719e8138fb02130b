"""Whose each file in the inbox is. A sheet is known by its Start tab, never by its name."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from league_xl.core.game import TEAM, AnyGame
from league_xl.core.i18n import _, msg
from league_xl.core.names import fold, tidy
from league_xl.core.problems import Place, Problem, Refusal, suggestion
from league_xl.core.tables import Row
from league_xl.office import faults
from league_xl.office.folder import Folder, digest
from league_xl.office.league import League
from league_xl.office.progress import Progress
from league_xl.sheets.cells import Book, open_book
from league_xl.sheets.locate import grids_named
from league_xl.sheets.order_sheet import FILLED_BY, KEY, LEAGUE, REISSUE, ROUND, START
from league_xl.sheets.reader import read_books


@dataclass(eq=False)
class Arrival:
    file: str
    digest: str = ""
    book: Book | None = None
    """None if it cannot be read, and so could be anybody's."""
    start: Row = field(default_factory=Row)
    seat: int | None = None
    """Set once its key has proved it."""
    problems: list[Problem] = field(default_factory=list)
    pinned: bool = False
    """It counted when this round was first played."""
    parked: bool = False
    """It belongs to a later round that has been taken back too."""

    @property
    def place(self) -> Place:
        return Place(tidy(self.file))

    @property
    def by_computer(self) -> bool:
        return bool(self.start.text(FILLED_BY))

    @property
    def round(self) -> int:
        return self.start.whole(ROUND)

    @property
    def reissue(self) -> int:
        return self.start.whole(REISSUE)


def read_sheets(
    folder: Folder, files: Sequence[str], game: AnyGame, league: League, progress: Progress
) -> list[Arrival]:
    arrivals = [_open(folder, file, game) for file in progress(files, _("Reading the inbox"))]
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


def _open(folder: Folder, file: str, game: AnyGame) -> Arrival:
    arrival = Arrival(file)
    try:
        data = folder.read(file)
        arrival.digest = digest(data)
        book = open_book(tidy(file), data, (table.tab for table in (START, *game.tables)))
    except Refusal as refusal:
        arrival.problems += refusal.problems
        return arrival
    if grids_named(book, START.tab):
        arrival.book = book
    else:
        arrival.problems.append(faults.NOT_AN_ORDER_SHEET.at(Place(book.file, _(START.tab))))
    return arrival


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
