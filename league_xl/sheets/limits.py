"""Bounds an .xlsx before it is loaded: calamine allocates the whole rectangle up to the farthest value."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import IO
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
    """Raises at a value that is out of bounds."""
    found = {}
    for tab, part in _tab_parts(archive):
        if wanted(tab):
            with archive.open(part) as stream:
                found[tab] = _Scan(tab).run(stream)
    return found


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

    def run(self, stream: IO[bytes]) -> Survey:
        self.parser.ParseFile(stream)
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
        elif name == "f":
            self.found.uncalculated.add((self.row, self.column))
        elif name in ("v", "is"):
            if self.row >= MAX_ROWS or self.column >= MAX_COLUMNS:
                raise StrayValue(self.tab, self.row, self.column)
            # An empty result is a result only for a formula that gives text.
            if self.text_result or name == "is":
                self._has_result()
            else:
                self.parser.CharacterDataHandler = self._has_result
        elif name == "extLst":
            # Extensions have formula elements of their own, which belong to no cell.
            self.row = self.column = -1

    def _has_result(self, _text: str = "") -> None:
        self.found.uncalculated.discard((self.row, self.column))
