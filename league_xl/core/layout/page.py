"""One tab of a workbook as plain data. The sheets package decides what it looks like."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from enum import Enum, auto
from functools import cache, lru_cache
from math import ceil

from league_xl.core.layout.formula import Formula
from league_xl.core.layout.picture import Picture, Replay

Content = Formula | str | int | float | bool | datetime | None
Span = tuple[int, int, int, int]
"""First row, first column, last row, last column, from 0."""
LINE_HEIGHT = 15
_TALLEST_ROW = 409
"""Excel allows no more."""
IMAGE_SCALE = 0.75
"""A workbook shows an image smaller than it is drawn, so that it stays sharp on a phone and on paper."""


class Style(Enum):
    # A style is looked up for each cell that is written, and Enum's own hash is slow.
    __hash__ = object.__hash__

    PLAIN = auto()
    TITLE = auto()
    NOTE = auto()
    PROSE = auto()
    HEADER = auto()
    CENTRED_HEADER = auto()
    LABEL = auto()
    TEXT = auto()
    LONG_TEXT = auto()
    CENTRED = auto()
    NUMBER = auto()
    TOTAL = auto()
    FIGURE = auto()
    MONEY = auto()
    AMOUNT = auto()
    PERCENT = auto()
    CHANCE = auto()
    DECIMAL = auto()
    HUNDREDTHS = auto()
    THOUSANDS = auto()
    DISTANCE = auto()
    MOMENT = auto()
    INPUT_TEXT = auto()
    INPUT_PROSE = auto()
    PASTED_PROSE = auto()
    INPUT_CHOICE = auto()
    INPUT_NUMBER = auto()
    INPUT_MONEY = auto()
    INPUT_MOMENT = auto()
    CLOSED = auto()
    TICK_BOXES = auto()
    FIELD = auto()
    FIELD_STRIPE = auto()
    FIELD_MARK = auto()
    HOME_PIECE = auto()
    AWAY_PIECE = auto()
    BOX = auto()
    STRONG_BOX = auto()
    VERDICT = auto()
    FAULT = auto()
    LEAD_HEADLINE = auto()
    HEADLINE = auto()
    STRONG_PROSE = auto()


class Light(Enum):
    RED = auto()
    AMBER = auto()
    HOME_PIECE = auto()
    AWAY_PIECE = auto()
    FIELD_MARK = auto()


class Role(Enum):
    """What a tab of the master is for. Code goes by this, since a tab's name depends on the game and the language."""

    STANDINGS = auto()
    RESULTS = auto()
    MATCH_REPORTS = auto()
    FROM_RESULTS = auto()
    """Any other that only the results decide, such as the cup's bracket."""
    TITLE_RACE = auto()
    CHARTS = auto()
    ROSTERS = auto()
    LEDGER = auto()
    REVENUE = auto()
    TOTALS = auto()
    STATEMENTS = auto()
    FROM_OFFICE = auto()
    """The rules, the rulings, the calendar and the game master's own tabs."""
    GAZETTE = auto()
    OTHER = auto()


@dataclass(frozen=True)
class Limit:
    """What a spreadsheet lets people type: an item of a range, or a whole number between two."""

    span: Span
    allowed: Formula | tuple[int, int]
    help: str
    strict: bool = True
    """Otherwise the list only suggests."""


@dataclass(frozen=True)
class Alert:
    """Colours cells while a test holds. Google Sheets lets the test see its own tab only."""

    span: Span
    test: str
    light: Light


@dataclass(frozen=True)
class Chart:
    """Draws some rows of a tab, each as a bar or as a line."""

    title: str
    tab: str
    name_column: int
    values: Span
    lines: tuple[int, str, str] | None = None
    """For lines: the row that labels the points, and the names of the two axes."""
    lowest: int = 0
    places: bool = False
    """The lowest figure is the best, and goes on top."""
    margins: tuple[int, int] | None = None
    """How many rows down and columns across from each figure its margin of error is."""
    shares: bool = False
    """The axis is in percent."""


@cache
def column_letters(column: int) -> str:
    return (column_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


@lru_cache(maxsize=8192)
def address(row: int, column: int) -> str:
    return f"{column_letters(column)}{row + 1}"


@cache
def _prefix(tab: str) -> str:
    return f"{tab}!" if tab.isalpha() else "'" + tab.replace("'", "''") + "'!"


@dataclass
class Page:
    name: str
    widths: Sequence[float] = ()
    cells: dict[tuple[int, int], tuple[Content, Style]] = field(default_factory=dict)
    heights: dict[int, float] = field(default_factory=dict)
    merges: list[Span] = field(default_factory=list)
    limits: list[Limit] = field(default_factory=list)
    tips: dict[tuple[int, int], str] = field(default_factory=dict)
    alerts: list[Alert] = field(default_factory=list)
    charts: dict[tuple[int, int], Chart] = field(default_factory=dict)
    images: dict[tuple[int, int], Picture] = field(default_factory=dict)
    """Only a workbook shows these, each from its cell. Their labels can have nothing but digits."""
    strong_rows: set[int] = field(default_factory=set)
    column_styles: dict[int, Style] = field(default_factory=dict)
    short: Mapping[str, str] = field(default_factory=dict)
    """Headers for a narrow screen, as a Listing has them."""
    breaks: list[int] = field(default_factory=list)
    upright: bool = False
    """It is printed so, however wide it is."""
    header_row: int | None = None
    """Printed on every page."""
    frozen_rows: int = 0
    filter: Span | None = None
    locked: bool = False
    hidden: bool = False
    role: Role = Role.OTHER
    pictures: list[Picture] = field(default_factory=list)
    """Only the site shows these, above the cells."""
    replays: list[Replay] = field(default_factory=list)
    """The site shows these instead of the cells."""
    in_words: "Page | None" = None
    """The site shows this instead of a tab whose cells are keys for a program to read."""

    def put(self, row: int, column: int, content: Content, style: Style = Style.PLAIN, span: int = 1) -> None:
        self.cells[row, column] = (content, style)
        if span > 1:
            self.merges.append((row, column, row, column + span - 1))

    def put_down(self, column: int, contents: Sequence[Content]) -> None:
        """From the top row."""
        for row, content in enumerate(contents):
            self.cells[row, column] = (content, Style.PLAIN)

    def cell(self, row: int, column: int, content: Content, style: Style = Style.PLAIN, span: int = 1) -> Formula:
        """Fill a cell and return a reference to it."""
        self.put(row, column, content, style, span)
        value = content.value if isinstance(content, Formula) else content
        return Formula(_prefix(self.name) + address(row, column), value)

    def down(self, column: int, first: int, count: int) -> Formula:
        """A reference to cells that are already filled."""
        letters = column_letters(column)
        values = self._values([(row, column) for row in range(first, first + count)])
        return Formula(f"{_prefix(self.name)}${letters}${first + 1}:${letters}${first + count}", values)

    def across(self, row: int, first: int, count: int) -> Formula:
        values = self._values([(row, column) for column in range(first, first + count)])
        return Formula(f"{_prefix(self.name)}{address(row, first)}:{address(row, first + count - 1)}", values)

    def title(self, text: str) -> None:
        self.put(0, 0, text, Style.TITLE, len(self.widths))
        self.heights[0] = 30

    def paragraph(self, row: int, text: str, style: Style = Style.NOTE, column: int = 0) -> None:
        """Text up to the page's right edge. No spreadsheet fits a row to merged cells, so this does."""
        self.put(row, column, text, style, len(self.widths) - column)
        self.fit(row, text, sum(self.widths[column:]))

    def fit(self, row: int, text: str, width: float) -> None:
        lines = sum(max(1, ceil(len(line) / (width * 0.98))) for line in text.split("\n"))
        height = min(_TALLEST_ROW, LINE_HEIGHT * lines + 4)
        self.heights[row] = max(height, self.heights.get(row, 0))

    def labelled(self, row: int, label: str, content: Content, style: Style = Style.LONG_TEXT) -> Formula:
        self.put(row, 0, label, Style.LABEL)
        self.fit(row, content if isinstance(content, str) else "", sum(self.widths[1:]))
        return self.cell(row, 1, content, style, len(self.widths) - 1)

    def _values(self, places: Sequence[tuple[int, int]]) -> list[object]:
        contents = [self.cells[place][0] if place in self.cells else None for place in places]
        return [content.value if isinstance(content, Formula) else content for content in contents]
