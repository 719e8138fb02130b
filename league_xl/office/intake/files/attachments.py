"""Sorts the files of a mail or a zip: the order sheets, and what could hold orders but cannot be read."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import PurePosixPath

from league_xl.core.i18n import Message, _, in_turn, msg
from league_xl.core.problems import Place, Refusal
from league_xl.mail.letter import Origin
from league_xl.mail.unpacking import Parcel, may_be_a_workbook
from league_xl.mail.wrapper import File
from league_xl.office.intake import problem_types
from league_xl.office.intake.files.loading import Loader
from league_xl.office.intake.inbox_item import InboxItem
from league_xl.office.storage.folder import digest
from league_xl.sheets.files.cells import Book
from league_xl.sheets.read.locate import grids_named
from league_xl.sheets.workbooks.order_sheet import START

MOST_WORKBOOKS = 100
_EXPORT = re.compile(r"(?i)-r\d{2,4}\b|\.csv$")
"""The name of something that a coach has made from his sheet, such as lyon-r03.pdf."""
_CLOUD = re.compile(
    rb"https?://(?:[\w-]+\.)*((?:docs|drive|sheets)\.google\.com|1drv\.ms|onedrive\.live\.com|sharepoint\.com"
    rb"|dropbox\.com|icloud\.com|wetransfer\.com|we\.tl|swisstransfer\.com|box\.com|mega\.nz|drive\.proton\.me"
    rb"|framacalc\.org|fromsmash\.com|grosfichiers\.com)/"
)


@dataclass
class Contents:
    """The files of one mail or one zip, once sorted."""

    parcel: Parcel
    sheets: list[tuple[File, Book]] = field(default_factory=list)
    unread: list[tuple[File, Message]] = field(default_factory=list)
    """Each with the reason."""
    stand_ins: list[tuple[File, Message]] = field(default_factory=list)
    """Those of the unread that matter only for want of a sheet, such as a link."""
    has_a_saved_workbook: bool = False
    blocks: list[InboxItem] = field(default_factory=list)
    quotations: list[InboxItem] = field(default_factory=list)

    @property
    def is_a_bounce(self) -> bool:
        return self.parcel.letter is not None and self.parcel.letter.origin is Origin.BOUNCE

    @property
    def has_a_sheet(self) -> bool:
        return bool(self.sheets or self.blocks)

    def add_stand_ins(self, files: Sequence[tuple[File, Message]]) -> None:
        """Beside a sheet or in an out-of-office reply, they are no more than notes."""
        letter = self.parcel.letter
        if not (self.has_a_saved_workbook or (letter and letter.by_machine)):
            self.stand_ins += files
            self.unread += files

    def set_quotations_apart(self, quotations: Collection[InboxItem]) -> None:
        self.quotations = [item for item in self.blocks if item in quotations]
        self.blocks = [item for item in self.blocks if item not in quotations]
        if self.blocks:
            self.unread = [entry for entry in self.unread if entry not in self.stand_ins]

    @property
    def why_unread(self) -> Message:
        reasons: dict[str, int | str | Message] = {}
        for n, (file, why) in enumerate(self.unread):
            is_inside = file.name not in ("", self.parcel.name)
            reasons[f"n{n}"] = msg("{label}: {value}", label=file.name, value=why) if is_inside else why
        return Message(" ".join(f"{{{key}}}" for key in reasons), reasons)

    @property
    def why_no_sheet(self) -> Message:
        files = self.parcel.files
        if any(map(may_be_a_workbook, files)):
            return msg("The workbook that is attached has no Start tab.")
        if names := [file.name for file in files if file.name]:
            return msg("It has no workbook, only: {files}.", files=in_turn(names))
        if any(file.is_text and b"https://" in file.data for file in files):
            return msg("A link is not followed. The workbook itself must be attached.")
        return msg("No workbook is attached.")


def order_sheet(name: str, data: bytes, loader: Loader) -> Book:
    book = loader.book(name, data)
    if not grids_named(book, START.tab):
        raise Refusal(problem_types.NOT_AN_ORDER_SHEET.at(Place(name, _(START.tab))))
    return book


def contents_of(parcels: Sequence[Parcel], loader: Loader, wrote: Callable[[str], bool]) -> Iterator[Contents]:
    """`wrote` knows the tool's own files by their digests."""
    room = MOST_WORKBOOKS
    for parcel in parcels:
        contents = Contents(parcel)
        if not contents.is_a_bounce:
            workbooks = [file for file in parcel.files if may_be_a_workbook(file)]
            _sort(contents, workbooks[:room], loader, wrote)
            if len(workbooks) > room:
                why = msg("A mail or a zip may have {limit} workbooks. The rest are not read.", limit=MOST_WORKBOOKS)
                contents.unread.append((workbooks[room], why))
            room = max(0, room - len(workbooks))
        yield contents


def _sort(contents: Contents, workbooks: Sequence[File], loader: Loader, wrote: Callable[[str], bool]) -> None:
    files = contents.parcel.files
    without_start = []
    for file in workbooks:
        try:
            book = loader.book(file.name, file.data)
        except Refusal as refusal:
            problem = refusal.problems[0]
            contents.unread.append((replace(file, name=str(problem.place)), problem.message))
            continue
        if grids_named(book, START.tab):
            contents.sheets.append((file, book))
        elif book.grids and not wrote(digest(file.data)):
            without_start.append((file, msg("The workbook that is attached has no Start tab.")))
    saved = {_stem(file) for file, _book in contents.sheets if not wrote(digest(file.data))}
    # A coach may attach his Numbers file beside the workbook that he has exported from it.
    without_twin = [file for file in files if not (file.name.lower().endswith(".numbers") and _stem(file) in saved)]
    contents.unread += [(file, file.why_not) for file in without_twin if file.why_not]
    contents.has_a_saved_workbook = bool(saved)
    if not saved:
        contents.add_stand_ins([*without_start, *_exports(files), *_cloud_links(files)])


def _stem(file: File) -> str:
    return PurePosixPath(file.name.lower()).stem


def _exports(files: Sequence[File]) -> list[tuple[File, Message]]:
    why = msg("It is not a workbook. The sheet must be saved as .xlsx.")
    return [
        (file, why) for file in files if _EXPORT.search(file.name) and not (file.why_not or may_be_a_workbook(file))
    ]


def _cloud_links(files: Sequence[File]) -> list[tuple[File, Message]]:
    """One for each site: a mail says the same in its text and in its HTML."""
    links = {site.decode(): file for file in files if file.is_text for site in _CLOUD.findall(file.data)}
    why = msg("A link is not followed. The workbook itself must be attached.")
    return [(File(site, letters=file.letters), why) for site, file in links.items()]
