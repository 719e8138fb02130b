"""Names what is on a tab that is read, and is left out or could be taken for something else."""

from collections.abc import Iterator
from functools import cached_property

from league_xl.core.i18n import msg
from league_xl.core.orders.tables import Column, Kind
from league_xl.core.problems import Place, Problem
from league_xl.core.typed_words import fold
from league_xl.sheets.files.cells import Book, Raw
from league_xl.sheets.files.looks import Position
from league_xl.sheets.read import problem_types
from league_xl.sheets.read.layout import Layout, is_filled
from league_xl.sheets.read.locate import Conventions
from league_xl.sheets.read.values import as_typed

_NOTES = ("note", "comment", "remark", "remarque")
_LONGEST_VALUE = 40


def unread_cells(book: Book, layout: Layout, conventions: Conventions) -> Iterator[Problem]:
    """Warnings, one for each column or each kind."""
    finder = _Finder(book, layout)
    yield from finder.columns()
    yield from finder.beside_labels()
    for row in list(layout.other_header_rows)[:1]:
        yield problem_types.HEADERS_AGAIN.at(finder.place((row, min(layout.read_columns))))
    yield from finder.struck()
    yield from finder.hidden()
    yield from finder.merged(conventions)


def _is_value(raw: Raw | None) -> bool:
    """Not a sentence, such as a label's help or a remark."""
    if raw is None or not is_filled(raw):
        return False
    return len(as_typed(raw)) <= _LONGEST_VALUE and not as_typed(raw).endswith(".")


class _Finder:
    def __init__(self, book: Book, layout: Layout) -> None:
        self.book, self.layout, self.looks = book, layout, layout.grid.looks

    @cached_property
    def cells(self) -> dict[Position, Column]:
        """Those that are read."""
        layout = self.layout
        return {
            position: column
            for entry in (layout.label_entry, *layout.entries.values())
            for column, position in entry.items()
        }

    def place(self, position: Position) -> Place:
        return self.book.place(self.layout.grid, *position)

    def text(self, position: Position) -> str:
        raw = self.layout.raw(position)
        return "" if raw is None else as_typed(raw)[:60]

    def columns(self) -> Iterator[Problem]:
        layout = self.layout
        if not layout.headers:
            return
        unknown = layout.unknown_headers()
        headed = {at for at, raw in layout.grid.rows[layout.top].items() if is_filled(raw)}
        used = {at for row, cells in layout.grid.rows.items() if row > layout.top for at in cells}
        for at in sorted((used - headed) | unknown.keys()):
            position, _raw = next(layout.below(at), (None, None))
            if position and at not in unknown:
                yield problem_types.UNREAD_VALUE.at(self.place(position), value=self.text(position))
            elif position and not fold(unknown[at]).startswith(_NOTES) and (layout.top, at) not in layout.misspelt:
                yield problem_types.UNREAD_COLUMN.at(self.place((layout.top, at)), header=unknown[at][:60])

    def beside_labels(self) -> Iterator[Problem]:
        """A second value to the right of a label's, or one just under it."""
        layout = self.layout
        for row, at in layout.label_entry.values():
            if layout.headers and (row == layout.top or row in layout.entries):
                continue
            around = [(row, column) for column in layout.grid.rows[row] if column > at]
            if not is_filled(layout.raw((row + 1, at - 1))) and row + 1 != layout.top:
                around.append((row + 1, at))
            for position in around:
                is_label = (position[0], position[1] + 1) in layout.label_entry.values()
                if position not in self.cells and not is_label and _is_value(layout.raw(position)):
                    yield problem_types.UNREAD_VALUE.at(self.place(position), value=self.text(position))

    def struck(self) -> Iterator[Problem]:
        struck = [position for position in sorted(self.looks.struck) if position in self.cells and self.text(position)]
        if struck:
            yield problem_types.STRUCK.at(self.place(struck[0]), value=self.text(struck[0]), count=len(struck))

    def hidden(self) -> Iterator[Problem]:
        layout = self.layout
        if not (layout.grid.hidden or self.looks.hidden_rows or self.looks.hidden_columns):
            return
        # The first column is often filled in by the tool, and alone it orders nothing.
        names = layout.table.columns[:1] if len(layout.table.columns) > 1 else ()
        for (row, at), column in self.cells.items():
            out_of_sight = layout.grid.hidden or row in self.looks.hidden_rows or at in self.looks.hidden_columns
            if out_of_sight and column not in names and is_filled(layout.shown((row, at))):
                yield problem_types.HIDDEN.at(self.place((row, at)), value=self.text((row, at)))
                return

    def merged(self, conventions: Conventions) -> Iterator[Problem]:
        layout, named = self.layout, set()
        for position, owner in sorted(layout.covered.items()):
            if position not in self.cells:
                continue
            if is_filled(layout.raw(position)) and layout.raw(position) != layout.raw(owner):
                yield problem_types.UNDER_A_MERGE.at(self.place(position), value=self.text(position))
            if owner in named or owner not in self.cells or not is_filled(layout.shown(owner)):
                continue
            named.add(owner)
            down, about = layout.merged_down_from(position), {"value": self.text(owner)}
            if down and conventions.merged_numbers_repeat:
                continue
            if self.cells[position].kind is Kind.WHOLE:
                yield problem_types.MERGED_ONCE.at(self.place(owner), header=msg(self.cells[owner].header), **about)
            elif down:
                yield problem_types.MERGED_DOWN.at(self.place(owner), **about)
