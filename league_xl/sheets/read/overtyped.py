"""Finds what has been typed over an order sheet's own columns. Some programs drop the protection that prevents it."""

import io
import re
from collections.abc import Iterator, Sequence
from zipfile import ZipFile

from league_xl.core.orders.tables import Table
from league_xl.core.problems import Problem
from league_xl.core.typed_words import fold, folds
from league_xl.sheets.files import limits
from league_xl.sheets.files.cells import Book, Raw, open_issued
from league_xl.sheets.files.looks import Position
from league_xl.sheets.read import problem_types
from league_xl.sheets.read.layout import Layout, as_header, is_filled
from league_xl.sheets.read.locate import grids_named
from league_xl.sheets.read.values import as_typed

_FORMULA = re.compile(r'<c r="(\w+)"[^>]*><f>')
"""As the tool writes one."""


def overtyped(book: Book, issued: bytes, tables: Sequence[Table]) -> Iterator[Problem]:
    """The first cell of each tab that differs from the workbook as it was issued. Formulas change by themselves."""
    # A table whose only other column is Check has nothing but formulas there.
    tables = [table for table in tables if len(table.shown) > 1 and grids_named(book, table.tab)]
    if not tables:
        return
    original = open_issued(book.file, issued, [table.tab for table in tables])
    for table in tables:
        for grid in grids_named(original, table.tab):
            was, now = Layout(grid, table), Layout(grids_named(book, table.tab)[0], table)
            written = _own_cells(was)
            changed = {
                cell: written[name]
                for name, cell in _own_cells(now).items()
                if name in written and _differs(now.raw(cell), was.raw(written[name]))
            }
            formulas = _formulas(issued, grid.name) if changed else set()
            for cell in [cell for cell, before in changed.items() if before not in formulas][:1]:
                yield problem_types.OVERTYPED.at(book.place(now.grid, *cell), value=_text(now.raw(cell))[:60])


def _differs(now: Raw | None, was: Raw | None) -> bool:
    """A cell that has been cleared orders nothing."""
    return now != was and fold(_text(now)) not in ("", fold(_text(was)))


def _formulas(issued: bytes, tab: str) -> set[Position | None]:
    with ZipFile(io.BytesIO(issued)) as archive:
        text = archive.read(limits.tab_parts(archive)[tab]).decode()
    return set(map(limits.position_of, _FORMULA.findall(text)))


def _own_cells(layout: Layout) -> dict[tuple[str, str], Position]:
    """By the row's first cell and the column's header, since both may have been moved."""
    first = layout.table.columns[0]
    if first not in layout.headers:
        return {}
    shown = {name: header for header in layout.table.shown for name in folds(header)}
    columns = {at: shown[as_header(raw)] for at, raw in layout.grid.rows[layout.top].items() if as_header(raw) in shown}
    rows: dict[str, list[int]] = {}
    for row, entry in layout.entries.items():
        rows.setdefault(fold(_text(layout.raw(entry[first]))), []).append(row)
    return {
        (name, header): (found[0], at)
        for name, found in rows.items()
        if name and len(found) == 1
        for at, header in columns.items()
    }


def _text(raw: Raw | None) -> str:
    return as_typed(raw) if raw is not None and is_filled(raw) else ""
