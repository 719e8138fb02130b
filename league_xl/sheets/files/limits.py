"""Bounds an .xlsx before it is loaded: calamine allocates the whole rectangle up to the farthest value."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from xml.etree import ElementTree
from xml.parsers import expat
from zipfile import ZipFile

MEGABYTE = 1024 * 1024
MAX_FILE, MAX_UNZIPPED = 10 * MEGABYTE, 50 * MEGABYTE
MAX_ROWS, MAX_COLUMNS = 5000, 100
MAX_SECONDS = 4
WORKBOOK_PART = "xl/workbook.xml"
_ADDRESS = re.compile(r"([A-Za-z]+)(\d+)")
_LONGEST_HEADING = 1000
_MOST_ELEMENTS, _MOST_TEXT = 1_600_000, 100 * MEGABYTE
_NEAR = rb"(?:[A-Z]|[AB][A-Z])[1-4]?\d{1,3}"
_NO_RESULT = re.compile(rb'<c r="(' + _NEAR + rb')" s="\d+"><f>[^<]*</f><v></v></c>')
"""A formula whose result is left blank, as the tool itself writes one."""
_PLAIN_TEXT = re.compile(rb"<si><t[^<]*</t></si>")
# Anything but an empty cell or one well within bounds, as the usual programs write them, and a formula with a result.
_ODD = re.compile(
    rb"<(?:"
    rb'c(?=[\s>/])(?! r="' + _NEAR + rb'"(?: [st]="\w+")*>| r="[A-Z]+\d+"(?: [st]="\w+")*/>)'
    rb'|f(?=[\s>/])(?![^<]*(?:</f>)?<v>[^<]|(?<=t="str"><f)[^<]*</f><v[>/])'
    rb"|[^\s<>:]+:c[\s>/]"
    rb")"
)


@dataclass
class TooMuch(Exception):
    """A small file that would take too long to check, or too much memory to load."""

    tab: str | None = None
    """None if the cause is its long texts."""


@dataclass
class StrayValue(Exception):
    tab: str
    row: int
    column: int


class Budget:
    """What the tabs of one workbook have taken of the limits so far."""

    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        self._texts = [part for part in archive.infolist() if "sharedstrings" in part.filename.lower()]
        self._elements = self._values = 0

    def admit(self, tab: str, data: bytes, *, parsed_anyway: bool) -> set[tuple[int, int]]:
        """Raises at a value that is out of bounds. Only a tab with something odd in it is parsed.

        Returns the formulas with no stored result, which calamine reads as blank.
        """
        odd = b"<sheetData" not in data or b"<!" in data or _ODD.search(_NO_RESULT.sub(b"<done/>", data))
        elements = self._elements + (data.count(b"<") - data.count(b"</") if odd or parsed_anyway else 0)
        if elements > _MOST_ELEMENTS:
            raise TooMuch(tab)
        self._elements = elements
        uncalculated = _Scan(tab).run(data) if odd else _without_result(data)
        # calamine copies a shared text into each cell that has it.
        values = self._values + data.count(b"/") // 2
        if values * sum(part.file_size for part in self._texts) > _MOST_TEXT and values * self._longest > _MOST_TEXT:
            raise TooMuch
        self._values = values
        return uncalculated

    @cached_property
    def _longest(self) -> int:
        return max(_longest_text(self._archive.read(part)) for part in self._texts)


def _without_result(data: bytes) -> set[tuple[int, int]]:
    return {position for cell in _NO_RESULT.findall(data) if (position := position_of(cell.decode()))}


def _longest_text(data: bytes) -> int:
    tags = data.count(b"<")
    if tags > 2 * _MOST_ELEMENTS:
        raise TooMuch
    plain = _PLAIN_TEXT.findall(data)
    # Each text has four tags, and the file three of its own. With no others, it need not be parsed.
    if plain and tags == 4 * len(plain) + 3 and len(data) - sum(map(len, plain)) < _LONGEST_HEADING:
        return max(map(len, plain))
    parser, starts = expat.ParserCreate(), [0]

    def element(name: str, _attributes: object) -> None:
        if name.rpartition(":")[2] == "si":
            starts.append(parser.CurrentByteIndex)

    parser.StartElementHandler = element
    parser.Parse(data, True)
    return max(end - start for start, end in pairwise([*starts[1:], len(data), len(data)]))


def tab_parts(archive: ZipFile) -> dict[str, str]:
    """The part of the archive that holds each tab."""
    links = {
        link.get("Id"): link.get("Target", "") for link in ElementTree.XML(archive.read("xl/_rels/workbook.xml.rels"))
    }
    parts, found = {name.lower(): name for name in archive.namelist()}, {}
    for tab in ElementTree.XML(archive.read(WORKBOOK_PART)).iterfind(".//{*}sheet"):
        target = next(links[value] for key, value in tab.attrib.items() if key.endswith("}id"))
        found[tab.attrib["name"]] = parts[(target[1:] if target.startswith("/") else f"xl/{target}").lower()]
    return found


@lru_cache(maxsize=4096)
def position_of(address: str) -> tuple[int, int] | None:
    """The row and the column of a cell such as B7, from 0."""
    if not (match := _ADDRESS.fullmatch(address)):
        return None
    column = -1
    for letter in match[1].upper():
        column = (column + 1) * 26 + ord(letter) - ord("A")
    return int(match[2]) - 1, column


class _Scan:
    """A row or a cell with no address follows the one before, as the standard allows."""

    def __init__(self, tab: str) -> None:
        self.tab = tab
        self.row = self.column = -1
        self.text_result = False
        self.uncalculated: set[tuple[int, int]] = set()
        self.parser = expat.ParserCreate()
        self.parser.StartElementHandler = self._element

    def run(self, data: bytes) -> set[tuple[int, int]]:
        self.parser.Parse(data, True)
        return self.uncalculated

    def _element(self, name: str, attributes: dict[str, str]) -> None:
        name = name.rpartition(":")[2]
        self.parser.CharacterDataHandler = None
        if name == "c":
            self.text_result = attributes.get("t") == "str"
            self.row, self.column = position_of(attributes.get("r", "")) or (self.row, self.column + 1)
        elif name == "row":
            self.row, self.column = int(attributes.get("r", self.row + 2)) - 1, -1
        elif name in ("f", "v", "is"):
            if self.row >= MAX_ROWS or self.column >= MAX_COLUMNS:
                raise StrayValue(self.tab, self.row, self.column)
            if name == "f":
                self.uncalculated.add((self.row, self.column))
            # An empty result is a result only for a formula that gives text.
            elif self.text_result or name == "is":
                self._has_result()
            else:
                self.parser.CharacterDataHandler = self._has_result
        elif name == "extLst":
            # Extensions have formula elements of their own, which belong to no cell.
            self.row = self.column = -1

    def _has_result(self, _text: str = "") -> None:
        self.uncalculated.discard((self.row, self.column))
