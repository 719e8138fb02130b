"""The words that a cell may hold, each with its number, in a form that formulas can search."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from league_xl.core.layout.formula import Formula, as_text

UNREADABLE = -1
"""What formulas make of a cell that the reader would refuse."""
_DIGITS = 4
_LINES_A_CELL = 400
"""A cell holds 32,767 characters."""
# `as_text` leaves neither a no-break space nor a new line in a text, so these can mark where a word starts and ends.
_START, _END = "\u00a0", "\n"

Constant = Callable[[str], Formula]
"""Gives a text a cell."""


@dataclass(init=False)
class WordList:
    """One text with a line for each word. A cell for each would be slow to write, and MATCH takes * for a pattern."""

    numbers: dict[str, int]

    def __init__(self, numbers: Mapping[str, int], constant: Constant) -> None:
        """The words are in lower case. An empty cell is number 0."""
        self.numbers = {**numbers, "": 0}
        lines = [f"{str(number).zfill(_DIGITS)}{_START}{word}{_END}" for word, number in self.numbers.items()]
        starts = range(0, len(lines), _LINES_A_CELL)
        self._texts = [constant("".join(lines[start : start + _LINES_A_CELL])).text for start in starts]

    def number_in(self, cell: Formula) -> Formula:
        text = as_text(cell)
        # LEN passes on an error value in the cell.
        formula = f"{UNREADABLE}+0*LEN({cell.text})"
        for lines in self._texts:
            formula = f"IFERROR(VALUE(MID({lines},{_find(text.text, lines)}-{_DIGITS},{_DIGITS})),{formula})"
        return Formula(formula, self.numbers.get(text.value.lower(), UNREADABLE))

    def lacks(self, text: str) -> str:
        """A formula that is 1 for a text that is none of the words, and otherwise 0."""
        return "*".join(f"ISERROR({_find(text, lines)})" for lines in self._texts)


def _find(text: str, lines: str) -> str:
    return f'FIND("{_START}"&LOWER({text})&CHAR(10),{lines})'
