"""Workbooks as a coach handles them, with a library that the product does not use for the job."""

import io
from contextlib import contextmanager
from functools import lru_cache

import openpyxl


def from_text(**tabs):
    """A real workbook from text tables, with | between cells. Digits become numbers, unless quoted."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, text in tabs.items():
        tab = book.create_sheet(name)
        for line in text.strip("\n").splitlines():
            tab.append([_cell(word.strip()) for word in line.split("|")])
    return book


def _cell(word):
    if word.startswith('"'):
        return word.strip('"')
    return int(word) if word.lstrip("-").isdigit() else word or None


def as_bytes(book):
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()


@lru_cache(maxsize=8)
def _values(data):
    """Tests look at the same master again and again, and never edit its values."""
    return openpyxl.load_workbook(io.BytesIO(data), data_only=True)


class Book:
    def __init__(self, path, *, values=False):
        self.book = _values(path.read_bytes()) if values else openpyxl.load_workbook(path)

    def label(self, tab, label):
        """The cell to the right of a label."""
        cell = next(cell for row in self.book[tab].iter_rows() for cell in row if cell.value == label)
        return cell.offset(0, 1)

    def headers(self, tab, first):
        row = next(row for row in self.book[tab].iter_rows() if row[0].value == first)
        return {cell.value: cell for cell in row if cell.value is not None}

    def rows(self, tab, first):
        headers = self.headers(tab, first)
        cells = self.book[tab].iter_rows(min_row=headers[first].row + 1, values_only=True)
        rows = [{name: row[cell.column - 1] for name, cell in headers.items()} for row in cells]
        return [row for row in rows if row[first] is not None]

    def table(self, tab, header):
        """The rows of the table that has this header, in any column."""
        return self.rows(tab, next(row[0] for row in self.book[tab].values if header in row))

    def cell(self, tab, first, key, column):
        """In the table whose first header is `first`, the cell of the row that starts with `key`."""
        headers = self.headers(tab, first)
        row = next(r for r in self.book[tab].iter_rows(min_row=headers[first].row + 1) if r[0].value == key)
        return row[headers[column].column - 1]

    def add(self, tab, first, *rows):
        top = self.headers(tab, first)[first].row + 1 + len(self.rows(tab, first))
        for number, values in enumerate(rows, top):
            for column, value in enumerate(values, 1):
                cell = self.book[tab].cell(number, column, value)
                if isinstance(value, str):
                    cell.data_type = "s"

    def zones(self, **zones):
        for player, zone in zones.items():
            self.cell("Lineup", "Player", player, "Zone").value = zone

    def points(self, column, **zones):
        for zone in ("GK", "SW", "DF", "MF", "FW"):
            self.cell("Tactics", "Zone", zone, column.replace("_", " ")).value = zones.get(zone)

    def text(self, tab):
        return "\n".join(str(v) for row in self.book[tab].iter_rows(values_only=True) for v in row if v is not None)


@contextmanager
def editing(source, target=None):
    book = Book(source)
    yield book
    book.book.save(target or source)
