"""One thing in the inbox: a file, or one of the sheets of a mail or a zip."""

from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import datetime

from league_xl.core.i18n import Message
from league_xl.core.orders.tables import Row
from league_xl.core.problems import Place, Problem
from league_xl.core.typed_words import tidy
from league_xl.mail.letter import Letter
from league_xl.sheets.files.cells import Book
from league_xl.sheets.workbooks.order_sheet import FILLED_BY, REISSUE, ROUND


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
