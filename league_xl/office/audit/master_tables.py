"""A published master's tabs, read as tables by the same reader as the order sheets."""

from league_xl.core.orders.tables import Row, Tab, Table
from league_xl.core.problems import Refusal, errors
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
        """A table with errors ends the audit."""
        if table not in self._read:
            [(sheet, problems)] = read_books([(self._book, [table])])
            if errors(problems):
                raise Refusal(*errors(problems)[:MOST_PROBLEMS])
            self._read[table] = sheet[table]
        return self._read[table]

    def rows(self, table: Table) -> list[Row]:
        return self.read(table).rows
