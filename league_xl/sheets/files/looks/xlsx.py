"""The looks of an .xlsx."""

import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from league_xl.sheets.files.limits import MAX_COLUMNS, MAX_ROWS, TooMuch, position_of
from league_xl.sheets.files.looks import Looks, Position, is_percent

# The formats that a file names by number alone. Those of dates depend on the reader's country, and are given as ISO.
_BUILT_IN = {
    **{1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 9: "0%", 10: "0.00%", 11: "0.00E+00", 12: "# ?/?", 13: "# ??/??"},
    **{14: "yyyy-mm-dd", 15: "d-mmm-yy", 16: "d-mmm", 17: "mmm-yy", 18: "h:mm AM/PM", 19: "h:mm:ss AM/PM", 20: "h:mm"},
    **{21: "h:mm:ss", 22: "yyyy-mm-dd hh:mm", 45: "mm:ss", 46: "[h]:mm:ss", 47: "mm:ss", 48: "##0.0E+0", 49: "@"},
    **dict.fromkeys((5, 6, 37, 38, 41, 42), "#,##0"),
    **dict.fromkeys((7, 8, 39, 40, 43, 44), "#,##0.00"),
}
# A search is many times quicker for a pattern that begins with a word, so these are not joined into one.
_OUT_OF_SIGHT = [
    re.compile(pattern) for pattern in (rb"hidden\s*=\s*.[1t]", rb""" ht=["'][01][."']""", rb""" width=["'][01][."']""")
]
_STROKE = re.compile(rb"strike(?: val=|\s*/?>)")
_STYLE_NUMBER = re.compile(rb" s=.(\d+)")
_MOST_TAGS = 3_000_000
_LOWEST_ROW, _NARROWEST_COLUMN = 2, 0.5
"""In points and in characters. Nothing can be read in less."""


@dataclass(frozen=True)
class Style:
    number_format: str = "General"
    font: Element | None = None
    fill: Element | None = None


@dataclass(frozen=True)
class StyledCell:
    position: Position
    style: Style
    fonts: list[Element | None]
    """One for each run of its text."""


class Styles:
    """A workbook's styles, which say how the cells of its tabs look."""

    def __init__(self, archive: ZipFile) -> None:
        self._texts = part_named(archive, "xl/sharedStrings.xml")
        self._struck_texts = bool(_STROKE.search(self._texts))
        self.root = ElementTree.XML(part_named(archive, "xl/styles.xml") or "<styleSheet/>")
        formats = _BUILT_IN | {
            int(code.attrib["numFmtId"]): code.get("formatCode", "") for code in self.root.iterfind("{*}numFmts/*")
        }
        fonts = dict(enumerate(self.root.iterfind("{*}fonts/*")))
        fills = dict(enumerate(self.root.iterfind("{*}fills/*")))
        self._styles = {
            number: Style(
                formats.get(int(style.get("numFmtId", 0)), "General"),
                fonts.get(int(style.get("fontId", 0))),
                fills.get(int(style.get("fillId", 0))),
            )
            for number, style in enumerate(self.root.iterfind("{*}cellXfs/*"))
        }
        self._percent_or_struck = {
            str(number).encode()
            for number, style in self._styles.items()
            if is_percent(style.number_format) or _is_struck(style.font)
        }

    def are_plain_on(self, tab: bytes) -> bool:
        """A quick search, which spares an ordinary tab from being parsed."""
        if self._struck_texts or _STROKE.search(tab) or any(pattern.search(tab) for pattern in _OUT_OF_SIGHT):
            return False
        return not self._percent_or_struck or self._percent_or_struck.isdisjoint(_STYLE_NUMBER.findall(tab))

    def looks_of(self, tab: bytes) -> Looks:
        looks = Looks()
        for cell in self.cells(tab, looks):
            if is_percent(cell.style.number_format):
                looks.percent.add(cell.position)
            looks.note_strokes(cell.position, [_is_struck(font) for font in cell.fonts])
        return looks

    def cells(self, tab: bytes, looks: Looks) -> Iterator[StyledCell]:
        """The cells that hold something. Adds the hidden rows and columns to `looks` on the way."""
        row = -1
        for _event, element in ElementTree.iterparse(io.BytesIO(tab)):
            name = element.tag.rpartition("}")[2]
            if name == "col" and _is_hidden(element, "width", _NARROWEST_COLUMN):
                first, last = int(element.attrib["min"]), int(element.attrib["max"])
                looks.hidden_columns.update(range(max(0, first - 1), min(MAX_COLUMNS, last)))
            elif name == "row":
                # A row or a cell with no address follows the one before.
                row, column = int(element.get("r", row + 2)) - 1, -1
                if row < MAX_ROWS and _is_hidden(element, "ht", _LOWEST_ROW):
                    looks.hidden_rows.add(row)
                for cell in element:
                    row, column = position_of(cell.get("r", "")) or (row, column + 1)
                    if len(cell):
                        style = self._styles.get(int(cell.get("s", 0)), Style())
                        yield StyledCell((row, column), style, self._fonts(cell, style))
                element.clear()

    def _fonts(self, cell: Element, style: Style) -> list[Element | None]:
        """A run with no font of its own has the cell's."""
        if cell.get("t") == "s":
            runs = self._shared_runs.get(cell.findtext("{*}v", ""), [])
        else:
            runs = _fonts_of_runs(cell.find("{*}is"))
        return [style.font if font is None else font for font in runs] or [style.font]

    @cached_property
    def _shared_runs(self) -> dict[str, list[Element | None]]:
        if b"rPr" not in self._texts:
            return {}
        if self._texts.count(b"<") > _MOST_TAGS:
            raise TooMuch
        texts = (text for _event, text in ElementTree.iterparse(io.BytesIO(self._texts)) if text.tag.endswith("si"))
        runs = {}
        for number, text in enumerate(texts):
            runs[str(number)] = _fonts_of_runs(text)
            text.clear()
        return runs


def part_named(archive: ZipFile, name: str) -> bytes:
    """In any letter case. Empty if there is none."""
    return next((archive.read(part) for part in archive.namelist() if part.lower() == name.lower()), b"")


def _fonts_of_runs(text: Element | None) -> list[Element | None]:
    runs = [] if text is None else text.findall("{*}r")
    return [run.find("{*}rPr") for run in runs if run.findtext("{*}t", "").strip()]


def _is_struck(font: Element | None) -> bool:
    if font is None:
        return False
    return any(look.tag.endswith("strike") and look.get("val") not in ("0", "false") for look in font)


def _is_hidden(line: Element, size: str, least: float) -> bool:
    """A row that is filtered out, or in a collapsed group, is marked as hidden too."""
    return line.get("hidden") in ("1", "true") or float(line.get(size, least)) < least
