"""A published master's tabs, read as tables by the same reader as the order sheets."""

from league_xl.core.i18n import _
from league_xl.core.orders.tables import Row, Tab, Table
from league_xl.core.problems import Refusal, errors
from league_xl.sheets.files.cells import Book
from league_xl.sheets.master.published import PublishedTab, as_book
from league_xl.sheets.read.reader import read_books

MOST_PROBLEMS = 20
"""An audit lists no more for one tab."""


class MasterTables:
    def __init__(self, file: str, tabs: dict[str, PublishedTab]) -> None:
        self.file = file
        self.tabs = tabs
        self._book = as_book(file, tabs)
        self._read: dict[Table, Tab] = {}

    def read(self, table: Table) -> Tab:
        if table not in self._read:
            self._read[table] = _read_from(self._book, table)
        return self._read[table]

    def rows(self, table: Table) -> list[Row]:
        return self.read(table).rows

    def rows_if_drawn(self, table: Table) -> list[Row]:
        """For a tab that few masters have. A game master may publish notes of his own under the same name."""
        tab = self.tabs.get(_(table.tab))
        if tab is None:
            return []
        headers = {_(column.header) for column in table.columns}
        if not any(headers <= {cell.value for cell in cells.values()} for cells in tab.rows.values()):
            return []
        return _read_from(as_book(self.file, {tab.name: tab}), table).rows


def _read_from(book: Book, table: Table) -> Tab:
    """A table with errors ends the audit."""
    [(sheet, problems)] = read_books([(book, [table])])
    if errors(problems):
        raise Refusal(*errors(problems)[:MOST_PROBLEMS])
    return sheet[table]
