"""Gives a page's cells to XlsxWriter: one by one, or all at once, which is several times quicker.

A test holds the two ways equal. They use XlsxWriter's private `_prepare_formula`, `_write_rows`, `_get_xf_index` and
`_get_shared_string_index`, and a few of a worksheet's fields, so pyproject.toml bounds its version.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from datetime import datetime
from math import isfinite
from typing import Any

from xlsxwriter.worksheet import FORMULA_ERROR_CODES, Worksheet

from league_xl.core.layout.formula import Formula
from league_xl.core.layout.page import Content, Page, Style, address, column_letters

FormatOf = Callable[[Style, bool], Any]
"""XlsxWriter's format for a style, in a strong row or in an ordinary one."""
_LONG_TEXT, _LONG_NUMBER = 16_000, 10**15
"""XlsxWriter may have to cut a longer text, and round a longer number."""


class CellByCell(Worksheet):  # type: ignore[misc]
    """XlsxWriter's usual way. It knows every kind of value, and a chart can read its cells."""

    def fill(self, page: Page, format_of: FormatOf) -> None:
        for row, height in page.heights.items():
            self.set_row(row, height)
        for span in page.merges:
            self.merge_range(*span, "", format_of(page.cells[span[:2]][1], False))
        self.put_cells(page, format_of)

    def put_cells(self, page: Page, format_of: FormatOf) -> None:
        """Never with `write`, which would take a name that starts with = for a formula."""
        for (row, column), (content, style) in page.cells.items():
            look = format_of(style, row in page.strong_rows)
            if isinstance(content, Formula):
                self.write_formula(row, column, content.text, look, "" if content.value is None else content.value)
            elif content is None or content == "":
                self.write_blank(row, column, None, look)
            elif isinstance(content, str):
                self.write_string(row, column, content, look)
            elif isinstance(content, datetime):
                self.write_datetime(row, column, content, look)
            elif isinstance(content, bool):
                self.write_boolean(row, column, content, look)
            else:
                self.write_number(row, column, content, look)

    def _prepare_formula(self, formula: str, expand_future_functions: bool = False) -> str:
        """Our formulas use no recent function, so it need not search them."""
        return formula.removeprefix("{").removeprefix("=").removesuffix("}")


class _Unusual(Exception):
    """A value that is left to XlsxWriter, such as a date."""


class AllAtOnce(CellByCell):
    """Makes the XML of the rows in one pass. A page with an unusual value goes cell by cell after all."""

    _rows = ""

    def put_cells(self, page: Page, format_of: FormatOf) -> None:
        try:
            self._rows = "".join(self._rows_of(page, format_of))
        except _Unusual:
            super().put_cells(page, format_of)
            return
        if page.cells:
            # From these two corners, XlsxWriter knows how large the tab is.
            columns = {column for _row, column in page.cells}
            self.write_blank(min(page.cells)[0], min(columns), None, format_of(Style.PLAIN, False))
            self.write_blank(max(page.cells)[0], max(columns), None, format_of(Style.PLAIN, False))

    def _write_rows(self) -> None:
        if self._rows:
            self.fh.write(self._rows)
        else:
            super()._write_rows()

    def _rows_of(self, page: Page, format_of: FormatOf) -> Iterator[str]:
        rows: defaultdict[int, dict[int, tuple[Content, Style]]] = defaultdict(dict, {row: {} for row in page.heights})
        for (row, column), cell in page.cells.items():
            rows[row][column] = cell
        ordinary, strong = _Looks(format_of, strong=False), _Looks(format_of, strong=True)
        merged = _under_merges(page, ordinary)
        for row in sorted(rows.keys() | merged.keys()):
            number = str(row + 1)
            looks = strong if row in page.strong_rows else ordinary
            cells = merged.get(row, {})
            for column, (content, style) in rows[row].items():
                cells[column] = self._cell(column_letters(column) + number, looks[style], content)
            yield f'<row r="{number}"{self._height(row)}>{"".join([cells[column] for column in sorted(cells)])}</row>'

    def _height(self, row: int) -> str:
        """XlsxWriter has rounded it to whole pixels, of which there are four to three points."""
        if row not in self.row_sizes:
            return ""
        pixels, hidden = self.row_sizes[row]
        if hidden:
            raise _Unusual
        return "" if pixels == self.default_row_height else f' ht="{pixels * 0.75:.16g}" customHeight="1"'

    def _cell(self, at: str, look: str, content: Content) -> str:
        if content is None or content == "":
            return f'<c r="{at}" s="{look}"/>'
        if type(content) is int and abs(content) < _LONG_NUMBER:
            return f'<c r="{at}" s="{look}"><v>{content}</v></c>'
        if isinstance(content, str) and len(content) < _LONG_TEXT:
            return f'<c r="{at}" s="{look}" t="s"><v>{self.str_table._get_shared_string_index(content)}</v></c>'
        if type(content) is float and isfinite(content):
            return f'<c r="{at}" s="{look}"><v>{content:.16G}</v></c>'
        if type(content) is Formula:
            array = f' t="array" ref="{at}"' if content.text.startswith("{") else ""
            kind, result = _result(content.value)
            text = _escaped(self._prepare_formula(content.text))
            return f'<c r="{at}" s="{look}"{kind}><f{array}>{text}</f><v>{result}</v></c>'
        raise _Unusual


class _Looks(dict[Style, str]):
    """The number of each style in the workbook, found when it is first needed."""

    def __init__(self, format_of: FormatOf, strong: bool) -> None:
        self._format_of, self._strong = format_of, strong

    def __missing__(self, style: Style) -> str:
        self[style] = str(self._format_of(style, self._strong)._get_xf_index())
        return self[style]


def _under_merges(page: Page, looks: _Looks) -> dict[int, dict[int, str]]:
    """By row and column. Each is blank, and has the style of the cell that is shown, for the sake of its borders."""
    rows: dict[int, dict[int, str]] = {}
    for first, left, last, right in page.merges:
        look = looks[page.cells[first, left][1]]
        for row in range(first, last + 1):
            for column in range(left, right + 1):
                rows.setdefault(row, {})[column] = f'<c r="{address(row, column)}" s="{look}"/>'
    return rows


def _result(value: object) -> tuple[str, str]:
    """A formula's stored result: the attribute that gives its kind, and its text."""
    if value is None or value == "":
        return "", ""
    if isinstance(value, bool):
        return ' t="b"', str(int(value))
    if isinstance(value, str):
        return ' t="e"' if value in FORMULA_ERROR_CODES else ' t="str"', _escaped(value)
    return "", str(value)


def _escaped(text: str) -> str:
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
