"""Finds a table and its labelled cells wherever they have been moved to, and types their cells."""

from collections.abc import Iterable, Mapping

from league_xl.core.game import Money
from league_xl.core.i18n import _, msg, spellings
from league_xl.core.names import fold, folds
from league_xl.core.problems import Fault, Place, Problem
from league_xl.core.tables import Column, Row, Tab, Table
from league_xl.sheets import faults
from league_xl.sheets.cells import Book, Grid, Raw
from league_xl.sheets.limits import MAX_ROWS
from league_xl.sheets.values import as_typed, shared_out, typed


def grids_named(book: Book, tab: str) -> list[Grid]:
    """Numbers exports the tab "Lineup" as "Lineup - Table 1"."""
    names = folds(tab)
    exact = [grid for grid in book.grids if fold(grid.name) in names]
    return exact or [grid for grid in book.grids if fold(grid.name).partition(" - ")[0] in names]


def read_tab(book: Book, table: Table, problems: list[Problem], money: Money | None, day_first: bool = False) -> Tab:
    grids = grids_named(book, table.tab)
    if len(grids) == 1:
        return _TabReader(book, grids[0], problems, money, day_first).read(table)
    if grids:
        problems.append(
            faults.TAB_TWICE.at(Place(book.file), tab=msg(table.tab), first=grids[0].name, second=grids[1].name)
        )
    else:
        fault = faults.NO_OPTIONAL_TAB if table.optional else faults.MISSING_TAB
        problems.append(fault.at(Place(book.file, _(table.tab)), tab=msg(table.tab)))
    return Tab(broken=True)


def _by_header(columns: Iterable[Column]) -> dict[str, Column]:
    return {name: column for column in columns for name in folds(column.header)}


def _named(raw: Raw, columns: Mapping[str, Column]) -> Column | None:
    if type(raw) in (int, float):
        return columns.get(as_typed(raw))
    return columns.get(fold(raw).rstrip(" :*")) if isinstance(raw, str) and len(raw) < 60 else None


class _TabReader:
    def __init__(self, book: Book, grid: Grid, problems: list[Problem], money: Money | None, day_first: bool) -> None:
        self.day_first = day_first
        self.book, self.grid, self.problems, self.money = book, grid, problems, money

    def read(self, table: Table) -> Tab:
        tab = Tab()
        top, positions = self._header_row(table.columns)
        tab.broken = not self._all_there(table.columns, positions, faults.MISSING_COLUMN, max(0, top))
        tab.headers.places = {column: self.book.place(self.grid, *cells[0]) for column, cells in positions.items()}
        own = {at for cells in positions.values() for _row, at in cells}
        labels = self._labels(table.labels) if table.labels else {}
        self._all_there(table.labels, labels, faults.MISSING_LABEL)
        tab.labels = self._row(
            {column: cells[0] for column, cells in labels.items() if len(cells) == 1}, self.grid.rows
        )
        tab.labels.bad |= {column for column in table.labels if len(labels.get(column, ())) != 1}
        for column in (column for column, value in tab.labels.values.items() if value is None):
            if column not in tab.labels.bad and self._strayed(column, *labels[column][0]):
                self.problems.append(faults.VALUE_MOVED.at(tab.labels.place(column), header=msg(column.header)))
                tab.labels.refuse(column)
        if table.columns and not tab.broken:
            cells = self._unmerged(top, own)
            label_rows = {row for found in labels.values() for row, at in found if at - 1 in own}
            for number in sorted(cells.keys() - label_rows):
                if not own.isdisjoint(cells[number]):
                    row = self._row(
                        {column: (number, found[0][1]) for column, found in positions.items()}, cells, table.columns
                    )
                    if row.bad or any(value is not None for value in row.values.values()):
                        tab.rows.append(row)
        return tab

    def _header_row(self, columns: Iterable[Column]) -> tuple[int, dict[Column, list[tuple[int, int]]]]:
        """The first row with the most headers."""
        headers = _by_header(columns)
        best: tuple[int, dict[Column, list[tuple[int, int]]]] = (-1, {})
        for row, cells in self.grid.rows.items():
            if len(best[1]) == len(set(headers.values())):
                break
            found: dict[Column, list[tuple[int, int]]] = {}
            for at, raw in cells.items():
                if column := _named(raw, headers):
                    found.setdefault(column, []).append((row, at))
            if len(found) > len(best[1]):
                best = (row, found)
        return best

    def _labels(self, columns: Iterable[Column]) -> dict[Column, list[tuple[int, int]]]:
        """Where each label's value is. That value may itself read like a label, as a league called League does."""
        labels = _by_header(columns)
        found: dict[Column, list[tuple[int, int]]] = {}
        for row, cells in self.grid.rows.items():
            taken = -1
            for at, raw in cells.items():
                if at != taken and (column := _named(raw, labels)):
                    taken = at + 1
                    found.setdefault(column, []).append((row, taken))
        return found

    def _strayed(self, column: Column, row: int, at: int) -> bool:
        """An empty value whose help is no longer beside it may have been moved with its column, not left empty."""
        others = {n: raw for n, raw in self.grid.rows[row].items() if n not in (at - 1, at)}
        helps = {n for n, raw in others.items() if raw in spellings(column.help)}
        return bool(helps) and at + 1 not in helps and len(others) > len(helps)

    def _all_there(
        self, columns: Iterable[Column], found: Mapping[Column, list[tuple[int, int]]], missing: Fault, row: int = 0
    ) -> bool:
        before = len(self.problems)
        for column in columns:
            cells = found.get(column, [])
            if not cells and not column.dispensable:
                self.problems.append(missing.at(self.book.place(self.grid, row, 0), header=msg(column.header)))
            elif len(cells) > 1:
                self.problems.append(
                    faults.HEADER_TWICE.at(self.book.place(self.grid, *cells[1]), header=msg(column.header))
                )
        return len(self.problems) == before

    def _unmerged(self, top: int, own: set[int]) -> dict[int, dict[int, Raw]]:
        """A cell merged down several rows, such as one division for four teams, belongs to each of them."""
        cells = {row: dict(values) for row, values in self.grid.rows.items() if row > top}
        for first, at, last, last_at in self.grid.looks.merges:
            if at == last_at and at in own and at in cells.get(first, ()):
                for row in cells.keys() & range(first + 1, min(last + 1, MAX_ROWS)):
                    cells[row][at] = cells[first][at]
        return cells

    def _row(
        self,
        positions: Mapping[Column, tuple[int, int]],
        cells: Mapping[int, Mapping[int, Raw]],
        columns: Iterable[Column] = (),
    ) -> Row:
        row = Row()
        raws = {column: cells.get(number, {}).get(at) for column, (number, at) in positions.items()}
        for column, raw in shared_out(raws, columns).items():
            row.places[column] = self.book.place(
                self.grid, *positions[column if column in positions else column.continues or column]
            )
            value = typed(raw, column, row.places[column], self.money, day_first=self.day_first)
            if isinstance(value, Problem):
                self.problems.append(value)
                row.refuse(column)
            else:
                row.values[column] = value
        return row
