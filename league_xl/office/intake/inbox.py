"""Whose each sheet in the inbox is. A sheet is known by its key, never by its name or its sender."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from league_xl.core.game import AnyGame
from league_xl.core.i18n import _, listed, msg, spellings
from league_xl.core.orders.tables import Row
from league_xl.core.past import UNKNOWN_TEAM
from league_xl.core.problems import Place, Problem, Refusal, suggestion
from league_xl.core.round import GAME_MASTER, TEAM
from league_xl.core.typed_words import fold, tidy
from league_xl.office.intake import problem_types, senders
from league_xl.office.intake.files.attachments import Contents
from league_xl.office.intake.files.inbox_file import InboxFile, open_file
from league_xl.office.intake.files.loading import Loader, loaders
from league_xl.office.intake.inbox_item import InboxItem
from league_xl.office.intake.text.identifying import date_typed_blocks, identify_blocks
from league_xl.office.intake.text.quotations import find_quotations, is_the_leagues
from league_xl.office.intake.unread_mail import excuse_mistyped_blocks, judge_unread
from league_xl.office.progress import Progress
from league_xl.office.storage.folder import Folder
from league_xl.office.storage.league import League
from league_xl.office.storage.record import Record
from league_xl.sheets.files.cells import Book
from league_xl.sheets.read.locate import grids_named
from league_xl.sheets.read.reader import read_books
from league_xl.sheets.workbooks.news_tabs import NEWS, REPORT
from league_xl.sheets.workbooks.order_sheet import KEY, LEAGUE, START


class SheetFiles:
    """Files that are about to be read. The second process begins to load them at once."""

    def __init__(self, folder: Folder, names: Sequence[str], game: AnyGame) -> None:
        self.folder, self.names = folder, names
        self.loaders = loaders(folder, names, game)


def read_sheets(files: SheetFiles, record: Record, league: League, progress: Progress) -> list[InboxItem]:
    """`league` has the keys that count."""
    opened = []
    for file, loader in zip(progress(files.names, _("Reading the inbox")), files.loaders, strict=True):
        try:
            opened.append(open_file(file, files.folder.read(file), loader, record.wrote))
        except Refusal as refusal:
            opened.append(InboxFile(file, workbooks=[InboxItem(file, problems=list(refusal.problems))]))
    workbooks = [item for file in opened for item in file.workbooks]
    blocks = [item for file in opened for item in file.blocks]
    quotations = find_quotations(blocks, record)
    inbox: list[InboxItem] = []
    without_sheet: list[tuple[InboxItem, Contents]] = []
    for inbox_file in opened:
        remarks = list(inbox_file.remarks(quotations))
        inbox += [*inbox_file.sheets(quotations), *(item for item, _contents in remarks)]
        without_sheet += remarks
    _identify(workbooks, league, record.wrote)
    identify_blocks(blocks, league)
    date_typed_blocks([*workbooks, *blocks])
    for item in inbox:
        _note_a_forward(item, league)
    for item, contents in without_sheet:
        judge_unread(item, contents, inbox, league, record.last.next_round)
    excuse_mistyped_blocks(inbox, league)
    return inbox


def has_a_sheet(data: bytes, game: AnyGame, league: League, wrote: Callable[[str], bool]) -> bool:
    """Whether a mail has a workbook or a block with one of this league's keys."""
    opened = open_file("mail.eml", data, Loader(game), wrote)
    _identify(opened.workbooks, league, wrote)
    identify_blocks(opened.blocks, league)
    changed = [item for item in opened.blocks if not is_the_leagues(item, league.secret)]
    return any(sheet.seat is not None for sheet in (*opened.workbooks, *changed))


def check_accepted(inbox: Sequence[InboxItem], accepted: Collection[str]) -> None:
    """A slip in the name of one sheet of a mail would otherwise let another sheet count."""
    for name in accepted:
        same_file = [item for item in inbox if name.startswith(f"{tidy(item.file)} (")]
        if same_file and not any(item.is_among([name]) for item in inbox):
            sheets = listed(f'"{item.full_name}"' for item in same_file if item.book)
            raise Refusal(problem_types.NO_SUCH_SHEET.at(Place(name), sheets=sheets or "-"))


def _identify(inbox: Sequence[InboxItem], league: League, wrote: Callable[[str], bool]) -> None:
    """Reads each Start tab, and gives a seat to each sheet that has its team's key."""
    seats = league.seats
    readable = [(item, item.book) for item in inbox if item.book]
    starts = read_books([(book, [START]) for _item, book in readable])
    for (item, book), (sheet, problems) in zip(readable, starts, strict=True):
        item.start = sheet[START].labels
        item.untouched = wrote(item.sheet_digest)
        item.original = _is_original(item, book, league)
        if item.untouched and any(letter.by_machine for letter in item.letters):
            item.problems = [problem_types.RETURNED.at(item.place)]
            continue
        seat = seats.get(fold(item.start.text(TEAM)))
        item.problems = problems or _credential_problems(item.start, league, seat)
        if not item.problems:
            item.seat = seat
        elif seat is not None:
            item.problems = [replace(problem, team=league.seat_name(seat)) for problem in item.problems]


def _is_original(item: InboxItem, book: Book, league: League) -> bool:
    """Whether the workbook was issued for the Round that it bears."""
    if item.serial:
        return item.serial.proves(league, item.round)
    # The workbooks of 0.1.0 have no serial, and name their round on the Report tab.
    headings = [text.format(round=item.round) for text in spellings(NEWS)]
    cells = (cell for grid in grids_named(book, REPORT) for row in grid.rows.values() for cell in row.values())
    return any(cell in headings for cell in cells)


def _credential_problems(start: Row, league: League, seat: int | None) -> list[Problem]:
    """A sheet must name this league and one of its teams, and have that team's present key."""
    if fold(start.text(LEAGUE)) not in map(fold, league.names):
        return [problem_types.OTHER_LEAGUE.at(start.place(LEAGUE), league=start.text(LEAGUE))]
    if seat is None:
        hint = suggestion(start.text(TEAM), map(league.seat_name, league.members), msg("Remove the file."))
        return [UNKNOWN_TEAM.at(start.place(TEAM), name=start.text(TEAM), hint=hint)]
    key = fold(start.text(KEY))
    if key == fold(league.key(seat)):
        return []
    problem_type = problem_types.OLD_KEY if key in map(fold, league.keys(seat)) else problem_types.WRONG_KEY
    return [problem_type.at(start.place(KEY), team=league.seat_name(seat))]


def _note_a_forward(sheet: InboxItem, league: League) -> None:
    if sheet.seat is None or sheet.seat == GAME_MASTER:
        return
    sheet.forwarded = senders.is_forwarded(sheet.letters, league.members[sheet.seat].email)
    if sheet.forwarded and sheet.sent:
        sheet.problems.append(problem_types.FORWARDED.at(sheet.place, sent=league.time_text(sheet.sent)))
    elif sheet.forwarded:
        sheet.problems.append(problem_types.FORWARDED_UNDATED.at(sheet.place))
