"""A workbook as a person has it on screen. Tabs and headers are named as the game declares them, in any language."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import openpyxl

from league_xl.core.i18n import spellings
from league_xl.core.orders.tables import Column, Table

Typed = Mapping[Column, object]
"""What is typed in some columns of one row. None clears a cell."""


class OpenWorkbook:
    def __init__(self, path: Path, *, results_only: bool = False) -> None:
        """With `results_only`, a formula's cell holds its stored result."""
        self._name = path.name
        self._book = openpyxl.load_workbook(path, data_only=results_only)

    def type_rows(self, table: Table, *rows: Typed) -> None:
        """From the table's first row down."""
        headers = self._headers(table)
        for distance, typed in enumerate(rows, 1):
            _type_below(headers, distance, typed)

    def type_in_row(self, table: Table, first_cell: str | int, typed: Typed) -> None:
        """In the row that starts with a name, a number or one of the game's words."""
        headers = self._headers(table)
        top = headers[table.columns[0]]
        wanted = spellings(first_cell) if isinstance(first_cell, str) else (first_cell,)
        for distance in range(1, top.parent.max_row - top.row + 1):
            if top.offset(distance, 0).value in wanted:
                _type_below(headers, distance, typed)
                return
        raise LookupError(f"No row of the {table.tab} tab of {self._name} starts with {first_cell!r}.")

    def type_beside(self, table: Table, label: Column, value: object) -> None:
        """In a labelled cell."""
        for cell in self._tab(table.tab)["A"]:
            if cell.value in spellings(label.header):
                _type(cell.offset(0, 1), value)
                return
        raise LookupError(f"The {table.tab} tab of {self._name} has no label {label.header!r}.")

    def rows(self, tab: str) -> list[tuple[Any, ...]]:
        """Every row of a tab, from its title down."""
        return list(self._tab(tab).values)

    def save(self, path: Path) -> None:
        self._book.save(path)

    def _tab(self, name: str) -> Any:
        for spelling in spellings(name):
            if spelling in self._book.sheetnames:
                return self._book[spelling]
        raise LookupError(f"{self._name} has no {name} tab. Its tabs are {self._book.sheetnames}.")

    def _headers(self, table: Table) -> dict[Column, Any]:
        """The cells of the row that has the most of the table's headers."""
        columns = {spelling: column for column in table.columns for spelling in spellings(column.header)}
        candidates = [
            {columns[cell.value]: cell for cell in row if cell.value in columns}
            for row in self._tab(table.tab).iter_rows()
        ]
        return max(candidates, key=len)


def _type_below(headers: Mapping[Column, Any], distance: int, typed: Typed) -> None:
    for column, value in typed.items():
        if column not in headers:
            raise LookupError(f"This table has no column {column.header!r}.")
        _type(headers[column].offset(distance, 0), value)


def _type(cell: Any, value: object) -> None:
    cell.value = value
    if isinstance(value, str):
        # openpyxl would take a text that starts with = for a formula.
        cell.data_type = "s"


@contextmanager
def edited(source: Path, saved_as: Path) -> Iterator[OpenWorkbook]:
    workbook = OpenWorkbook(source)
    yield workbook
    workbook.save(saved_as)
