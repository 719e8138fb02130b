"""Bounds an .xlsx before it is loaded: calamine allocates the whole rectangle up to the farthest value."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from xml.etree import ElementTree
from xml.parsers import expat
from zipfile import ZipFile

MEGABYTE = 1024 * 1024
MAX_FILE, MAX_UNZIPPED = 10 * MEGABYTE, 50 * MEGABYTE
MAX_ROWS, MAX_COLUMNS = 5000, 100
MAX_SECONDS = 4
WORKBOOK_PART = "xl/workbook.xml"
_TRUE = ("1", "true")
_ADDRESS = re.compile(r"([A-Za-z]+)(\d+)")
_MOST_ELEMENTS, _MOST_TEXT = 1_600_000, 100 * MEGABYTE
# Anything but an empty cell or one well within bounds, as the usual programs write them, and a formula with a result.
_ODD = re.compile(
    rb"<(?:"
    rb'c(?=[\s>/])(?! r="(?:[A-Z]|[AB][A-Z])[1-4]?\d{1,3}"(?: [st]="\w+")*>| r="[A-Z]+\d+"(?: [st]="\w+")*/>)'
    rb'|f(?=[\s>/])(?![^<]*(?:</f>)?<v>[^<]|(?<=t="str"><f)[^<]*</f><v[>/])'
    rb"|[^\s<>:]+:c[\s>/]"
    rb")"
)
_HIDDEN = re.compile(rb"hidden\s*=\s*.[1t]")


class TooMuch(Exception):
    """A small file that would take too long to check, or too much memory to load."""


@dataclass
class StrayValue(Exception):
    tab: str
    row: int
    column: int


@dataclass
class Survey:
    """What calamine does not tell of a tab."""

    uncalculated: set[tuple[int, int]] = field(default_factory=set)
    """Formulas with no stored result, which it reads as blank."""
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)


def survey(archive: ZipFile, wanted: Callable[[str], bool]) -> dict[str, Survey]:
    """Raises at a value that is out of bounds. Only a tab with something odd in it is parsed."""
    found, elements, values = {}, 0, 0
    for tab, part in _tab_parts(archive):
        if not wanted(tab):
            continue
        data = archive.read(part)
        values += data.count(b"/") // 2
        if b"<sheetData" not in data or _ODD.search(data) or _HIDDEN.search(data):
            elements += data.count(b"<") - data.count(b"</")
            if elements > _MOST_ELEMENTS:
                raise TooMuch
            found[tab] = _Scan(tab).run(data)
    # calamine copies a shared text into each cell that has it.
    for texts in (own for own in archive.infolist() if "sharedstrings" in own.filename.lower()):
        if values * texts.file_size > _MOST_TEXT and values * _longest_text(archive.read(texts)) > _MOST_TEXT:
            raise TooMuch
    return found


def _longest_text(data: bytes) -> int:
    if data.count(b"<") > 2 * _MOST_ELEMENTS:
        raise TooMuch
    parser, starts = expat.ParserCreate(), [0]

    def element(name: str, _attributes: object) -> None:
        if name.rpartition(":")[2] == "si":
            starts.append(parser.CurrentByteIndex)

    parser.StartElementHandler = element
    parser.Parse(data, True)
    return max(end - start for start, end in pairwise([*starts[1:], len(data), len(data)]))


def _tab_parts(archive: ZipFile) -> Iterator[tuple[str, str]]:
    links = {
        link.get("Id"): link.get("Target", "") for link in ElementTree.XML(archive.read("xl/_rels/workbook.xml.rels"))
    }
    parts = {name.lower(): name for name in archive.namelist()}
    for tab in ElementTree.XML(archive.read(WORKBOOK_PART)).iterfind(".//{*}sheet"):
        target = next(links[value] for key, value in tab.attrib.items() if key.endswith("}id"))
        yield tab.attrib["name"], parts[(target[1:] if target.startswith("/") else f"xl/{target}").lower()]


class _Scan:
    """A row or a cell with no address follows the one before, as the standard allows."""

    def __init__(self, tab: str) -> None:
        self.tab = tab
        self.row = self.column = -1
        self.text_result = False
        self.found = Survey()
        self.parser = expat.ParserCreate()
        self.parser.StartElementHandler = self._element

    def run(self, data: bytes) -> Survey:
        self.parser.Parse(data, True)
        return self.found

    def _element(self, name: str, attributes: dict[str, str]) -> None:
        name = name.rpartition(":")[2]
        self.parser.CharacterDataHandler = None
        if name == "c":
            self.text_result = attributes.get("t") == "str"
            if address := _ADDRESS.fullmatch(attributes.get("r", "")):
                self.row, self.column = int(address[2]) - 1, -1
                for letter in address[1].upper():
                    self.column = (self.column + 1) * 26 + ord(letter) - ord("A")
            else:
                self.column += 1
        elif name == "row":
            self.row, self.column = int(attributes.get("r", self.row + 2)) - 1, -1
            if attributes.get("hidden") in _TRUE and self.row < MAX_ROWS:
                self.found.hidden_rows.add(self.row)
        elif name == "col" and attributes.get("hidden") in _TRUE:
            self.found.hidden_columns.update(
                range(int(attributes["min"]) - 1, min(MAX_COLUMNS, int(attributes["max"])))
            )
        elif name in ("f", "v", "is"):
            if self.row >= MAX_ROWS or self.column >= MAX_COLUMNS:
                raise StrayValue(self.tab, self.row, self.column)
            if name == "f":
                self.found.uncalculated.add((self.row, self.column))
            # An empty result is a result only for a formula that gives text.
            elif self.text_result or name == "is":
                self._has_result()
            else:
                self.parser.CharacterDataHandler = self._has_result
        elif name == "extLst":
            # Extensions have formula elements of their own, which belong to no cell.
            self.row = self.column = -1

    def _has_result(self, _text: str = "") -> None:
        self.found.uncalculated.discard((self.row, self.column))
