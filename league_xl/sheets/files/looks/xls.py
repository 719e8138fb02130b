"""The looks of an .xls, from the few records of [MS-XLS] that give them."""

import io
from collections.abc import Iterator
from struct import unpack_from

import olefile

from league_xl.sheets.files.limits import MAX_COLUMNS
from league_xl.sheets.files.looks import Looks, is_percent

SIGNATURE: bytes = olefile.MAGIC
_END, _FONT, _TAB, _STYLE, _FORMAT, _ROW, _COLUMNS, _NUMBERS = 0x0A, 0x31, 0x85, 0xE0, 0x41E, 0x208, 0x7D, 0xBD
_ONE_CELL = (0x06, 0xFD, 0x203, 0x204, 0x205, 0x27E)
"""Formula, LabelSst, Number, Label, BoolErr and RK. Each starts with its row, its column and its style."""
_STRUCK_FONT, _HIDDEN_ROW, _HIDDEN_COLUMN, _WIDE_CHARACTERS = 0x08, 0x20, 0x01, 0x01


def looks_in_order(data: bytes) -> list[Looks]:
    """One for each tab. A file from before Excel 97 has none."""
    with olefile.OleFileIO(io.BytesIO(data)) as file:
        stream = file.openstream("Workbook").read() if file.exists("Workbook") else b""
    percent_formats = {9: True, 10: True}
    struck_fonts: list[bool] = []
    styles: list[tuple[int, int]] = []
    starts: list[int] = []
    for kind, record in _records(stream, 0):
        if kind == _FONT:
            struck_fonts.append(bool(record[2] & _STRUCK_FONT))
        elif kind == _FORMAT:
            code = record[5:].decode("utf-16-le" if record[4] & _WIDE_CHARACTERS else "latin-1", "replace")
            percent_formats[unpack_from("<H", record)[0]] = is_percent(code)
        elif kind == _STYLE:
            styles.append(unpack_from("<2H", record))
        elif kind == _TAB:
            starts.append(unpack_from("<I", record)[0])
    # There is no font number 4.
    struck_fonts.insert(4, False)
    percent = {style for style, (_font, code) in enumerate(styles) if percent_formats.get(code)}
    struck = {style for style, (font, _code) in enumerate(styles) if font < len(struck_fonts) and struck_fonts[font]}
    return [_looks(_records(stream, start), percent, struck) for start in starts]


def _records(stream: bytes, start: int) -> Iterator[tuple[int, bytes]]:
    while start + 4 <= len(stream):
        kind, size = unpack_from("<2H", stream, start)
        if kind == _END:
            return
        yield kind, stream[start + 4 : start + 4 + size]
        start += 4 + size


def _looks(records: Iterator[tuple[int, bytes]], percent: set[int], struck: set[int]) -> Looks:
    looks = Looks()
    for kind, record in records:
        if kind == _ROW and record[12] & _HIDDEN_ROW:
            looks.hidden_rows.add(unpack_from("<H", record)[0])
        elif kind == _COLUMNS:
            first, last, width, _style, flags = unpack_from("<5H", record)
            if flags & _HIDDEN_COLUMN or not width:
                looks.hidden_columns.update(range(first, min(last + 1, MAX_COLUMNS)))
        for row, column, style in _cells(kind, record):
            if style in percent:
                looks.percent.add((row, column))
            if style in struck:
                looks.struck.add((row, column))
    return looks


def _cells(kind: int, record: bytes) -> Iterator[tuple[int, int, int]]:
    if kind in _ONE_CELL:
        yield unpack_from("<3H", record)
    elif kind == _NUMBERS:
        # MulRk: a row and its first column, six bytes for each cell, then its last column.
        row, first = unpack_from("<2H", record)
        for column, start in enumerate(range(4, len(record) - 2, 6), first):
            yield row, column, unpack_from("<H", record, start)[0]
