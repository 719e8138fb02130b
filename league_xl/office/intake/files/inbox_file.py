"""Opens one file of the inbox, and numbers its sheets: the workbooks first, and then the blocks."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field, replace
from pathlib import PurePosixPath

from league_xl.core.i18n import msg
from league_xl.core.problems import Place, Refusal
from league_xl.core.typed_words import tidy
from league_xl.mail.unpacking import Parcel, unpack
from league_xl.mail.wrapper import OLE, ZIP, File
from league_xl.office.intake import problem_types
from league_xl.office.intake.files.attachments import Contents, contents_of, order_sheet
from league_xl.office.intake.files.loading import Loader
from league_xl.office.intake.inbox_item import InboxItem
from league_xl.office.intake.text.finding import blocks_in, blocks_of_file, is_text_file
from league_xl.office.intake.text.marks import MarkedBlock
from league_xl.office.storage.folder import digest
from league_xl.sheets.files.cells import Book

MOST_BLOCKS = 500
"""In one file, quotations included."""


@dataclass
class InboxFile:
    name: str
    digest: str = ""
    workbooks: list[InboxItem] = field(default_factory=list)
    """Or else the file itself, if it cannot be read."""
    blocks: list[InboxItem] = field(default_factory=list)
    """With the quotations, so that a block's number never depends on another file."""
    parcels: list[Contents] = field(default_factory=list)

    def sheets(self, quotations: Collection[InboxItem]) -> list[InboxItem]:
        """A block that is its file's only sheet goes by the file's name."""
        changed = [item for item in self.blocks if item not in quotations]
        if len(changed) == 1 and not self.workbooks:
            changed[0].rename(tidy(self.name))
        return [*self.workbooks, *changed]

    def remarks(self, quotations: Collection[InboxItem]) -> Iterator[tuple[InboxItem, Contents]]:
        """An item with no book for each mail or zip in it that calls for a remark."""
        part = len(self.workbooks) + len(self.blocks)
        for contents in self.parcels:
            contents.set_quotations_apart(quotations)
            letter = contents.parcel.letter
            # A picture that lies in a zip beside some mails is not expected to have a sheet.
            should_have_a_sheet = letter or contents.quotations or len(self.parcels) == 1
            if contents.unread or (should_have_a_sheet and not contents.has_a_sheet):
                yield InboxItem(self.name, self.digest, letter=letter, sheet_digest=self.digest, part=part), contents
                part += 1


def open_file(name: str, data: bytes, loader: Loader, wrote: Callable[[str], bool]) -> InboxFile:
    """`wrote` knows the tool's own files by their digests."""
    opened = InboxFile(name, digest(data))
    parcels = unpack(PurePosixPath(name).name, data)
    if parcels is None:
        _open_loose(opened, data, loader)
        return opened
    opened.parcels = list(contents_of(parcels, loader, wrote))
    attached = [sheet for contents in opened.parcels for sheet in contents.sheets]
    # The record knows a sheet by its number, so those that version 0.1.0 could find keep theirs.
    attached.sort(key=lambda sheet: not sheet[0].plain)
    for attachment, book in attached:
        sheet = _next_item(opened, attachment, digest(attachment.data))
        sheet.book = replace(book, file=sheet.full_name if len(attached) > 1 else tidy(name))
        opened.workbooks.append(sheet)
    for contents in opened.parcels:
        if not contents.is_a_bounce:
            _add_blocks(opened, contents, blocks_in(contents))
    return opened


def _open_loose(opened: InboxFile, data: bytes, loader: Loader) -> None:
    name = tidy(opened.name)
    loose = InboxItem(opened.name, opened.digest, sheet_digest=opened.digest)
    try:
        if not is_text_file(name) or data.startswith((ZIP, OLE)):
            loose.book = order_sheet(name, data, loader)
        elif blocks := blocks_of_file(name, data):
            opened.parcels = [Contents(Parcel(None, name))]
            _add_blocks(opened, opened.parcels[0], [(File(""), block) for block in blocks])
            return
        else:
            loose.problems = [problem_types.NO_BLOCK.at(Place(name))]
    except Refusal as refusal:
        loose.problems = list(refusal.problems)
    opened.workbooks.append(loose)


def _add_blocks(opened: InboxFile, contents: Contents, found: list[tuple[File, MarkedBlock]]) -> None:
    for file, block in found:
        if len(opened.blocks) >= MOST_BLOCKS:
            why = msg("A mail or a zip may have {limit} blocks of orders. The rest are not read.", limit=MOST_BLOCKS)
            contents.unread.append((file, why))
            return
        item = _next_item(opened, file, block.fingerprint)
        item.block = block
        # It has no cells until its team is known.
        item.book = Book(item.full_name, [])
        opened.blocks.append(item)
        contents.blocks.append(item)


def _next_item(opened: InboxFile, file: File, sheet_digest: str) -> InboxItem:
    part = len(opened.workbooks) + len(opened.blocks)
    item = InboxItem(opened.name, opened.digest, attachment=file.name, sheet_digest=sheet_digest, part=part)
    if file.letters:
        item.letter, item.inner_letters = file.letters[0], file.letters[1:]
    return item
