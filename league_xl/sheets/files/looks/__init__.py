"""How a tab looks, where that changes what its cells say. calamine gives only the values."""

import re
from dataclasses import dataclass, field

from league_xl.core.layout.page import Span

Position = tuple[int, int]
"""A row and a column, from 0."""

_LITERALS = re.compile(r'"[^"]*"|[\\_*].|\[[^\]]*\]')


@dataclass
class Looks:
    """Of the cells that hold something, within the limits."""

    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    merges: list[Span] = field(default_factory=list)
    percent: set[Position] = field(default_factory=set)
    """They show 0.25 as 25%."""
    struck: set[Position] = field(default_factory=set)
    partly_struck: set[Position] = field(default_factory=set)

    def note_strokes(self, position: Position, strokes: list[bool]) -> None:
        """`strokes` says, for each run of a cell's text, whether it is struck through."""
        if any(strokes):
            (self.struck if all(strokes) else self.partly_struck).add(position)


def without_literals(number_format: str) -> str:
    """The codes of an Excel number format, less its quoted text, its padding and its [colours]."""
    return _LITERALS.sub("", number_format)


def is_percent(number_format: str) -> bool:
    return "%" in without_literals(number_format)
