"""The reader's own tests of an input cell, as formulas: its kind, its limits, and whether a formula can read it at all.

The reader takes more than a formula can: "1 200", "$1.5M", or a name with any accent. So each run of input cells has
two formulas. One finds a cell that only the reader can judge, and the other a cell that the reader would refuse.
"""

import re
import string
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from league_xl.core.layout.formula import Formula, as_text, in_array, shown
from league_xl.core.layout.page import Page, column_letters
from league_xl.core.orders.tables import Column, Kind
from league_xl.core.orders.word_list import Constant, WordList
from league_xl.core.typed_words import tidy

_ACCENTED_LETTERS = "àáâãäåăçćčèéêëěğìíîïñńòóôõöőřśşšùúûüýÿźž"
ACCENTED = _ACCENTED_LETTERS + "\u2019\u2013\u2212"
"""No spreadsheet function strips accents, so these are replaced one by one. Excel nests 64 calls at most."""
_ASCII = string.ascii_lowercase + string.digits + string.punctuation + " "
_NO_NUMBER = string.ascii_lowercase + _ACCENTED_LETTERS + string.punctuation + " "
# The reader changes none of the last few, so a formula need not either.
_NAMES = _ASCII + ACCENTED + "øłđ«»°€£\u2026\u2014"
_DATES = range(30_000, 50_000)
"""To a formula, a date from 1982 to 2036 is one of these numbers. The reader sees a date, and refuses it."""
_EMPTY_ROW = 60_000


@dataclass
class Inputs:
    """Input cells of one column, one under the other."""

    page: Page
    at: int
    first: int
    count: int
    column: Column
    listed: WordList | None = None
    """The words of their drop-down, if they have one."""

    @property
    def place(self) -> str:
        """Less the row's number."""
        return f"{self.page.name}!{column_letters(self.at)}"

    def last_unsure(self, constant: Constant) -> Formula:
        """The row of the last cell that formulas cannot read as the reader does, or 0."""
        cells, text = self._cells.text, self._text
        if self.column.kind is Kind.WHOLE:
            known, unusual = _NO_NUMBER, f"(1-{_plain_number(text)})"
        elif self.listed:
            known, unusual = _ASCII, self.listed.lacks(text)
        else:
            known, unusual = _NAMES, "1"
        # A row for each cell, and a column for each character. Gnumeric needs both arguments of MID to be that size.
        across = f"COLUMN($A${_EMPTY_ROW}:${column_letters(self.column.length - 1)}${_EMPTY_ROW})"
        letters = f'MID(LOWER({text})&REPT(" ",{across}),{across}+0*ROW({cells}),1)'
        tests = [f"ISERROR(FIND({letters},{constant(known).text}))*{unusual}"]
        if self._may_hide_a_date:
            tests.append(f"ISNUMBER({cells})*({cells}>={_DATES.start})*({cells}<{_DATES.stop})")
        if self.column.kind is Kind.TEXT:
            # A time of day, or a fraction, whose decimal mark depends on the computer.
            tests.append(f"ISNUMBER({cells})*IFERROR(MOD({cells},1)>0,FALSE)")
        if "%" in self.column.units:
            # To a formula, 25% is 0.25. The reader takes the first and refuses the second.
            tests.append(f"ISNUMBER({cells})*({cells}>0)*({cells}<=1)")
        # TRUE is of type 4. In a cell formatted as text or money, LibreOffice knows it only as a formula, of type 8.
        formatted = self._may_hide_a_date or (self.column.kind is Kind.CHOICE and "true" not in self.column.words)
        logicals = self._one_by_one("(MOD(TYPE({0}),16)>2)*(MAX({0})<2)") if formatted else []
        return self._last(tests, logicals, lambda value: self._is_unsure(value, known))

    def last_refused(self) -> Formula:
        """The row of the last cell that the reader would refuse, or 0. It counts only if no cell is unsure."""
        column, text = self.column, self._text
        if column.kind is Kind.WHOLE:
            number = f"VALUE({text})"
            wrong = f"({number}<{column.low})+({number}>{column.high})+(MOD({number},1)>0)>0"
            test = f'IFERROR({wrong},({text}<>"")*({text}<>"-"))'
        elif column.kind is Kind.CHOICE and self.listed:
            test = self.listed.lacks(text)
        else:
            test = f"(LEN({text})>{column.length})"
        logicals = self._one_by_one("ISLOGICAL({})") if column.kind is Kind.WHOLE and not self._may_hide_a_date else []
        return self._last([test], logicals, self._is_refused)

    def _one_by_one(self, test: str) -> list[str]:
        """For each cell, its row if the test holds. In a range, LibreOffice would take TRUE for 1."""
        start = self._cells.text.rpartition("!")[0] + "!" + column_letters(self.at)
        rows = range(self.first + 1, self.first + self.count + 1)
        return [test.format(f"{start}{row}") + f"*{row}" for row in rows]

    @cached_property
    def _cells(self) -> Formula:
        """It is first asked for once the sheet is whole, when the run can grow no more."""
        return self.page.down(self.at, self.first, self.count)

    @cached_property
    def _text(self) -> str:
        return as_text(Formula(self._cells.text, None)).text

    @property
    def _may_hide_a_date(self) -> bool:
        return self.column.kind is Kind.TEXT or self.column.high >= _DATES.start

    def _last(self, tests: list[str], more: list[str], holds: Callable[[Any], bool]) -> Formula:
        cells = self._cells
        terms = [*(f"{test}*ROW({cells.text})" for test in tests), *more]
        rows = (row for row, value in enumerate(cells.value, self.first + 1) if value is not None and holds(value))
        return in_array(Formula(f"MAX({','.join(terms)})", max(rows, default=0)))

    def _is_unsure(self, value: Any, known: str) -> bool:
        text = tidy(shown(value)).lower()
        if isinstance(value, int):
            return (self._may_hide_a_date and value in _DATES) or ("%" in self.column.units and value == 1)
        if self.listed and text in self.listed.numbers:
            return False
        if self.column.kind is Kind.WHOLE and re.fullmatch("0|-?[1-9][0-9]*", text):
            return False
        return not set(text) <= set(known)

    def _is_refused(self, value: Any) -> bool:
        column, text = self.column, tidy(shown(value)).lower()
        if text == "":
            return False
        if column.kind is Kind.WHOLE:
            return text != "-" and not (text.isdecimal() and column.low <= int(text) <= column.high)
        if column.kind is Kind.CHOICE and self.listed:
            return text not in self.listed.numbers
        return len(text) > column.length


def _plain_number(text: str) -> str:
    """Whether a text is a number as the spreadsheet itself would write it."""
    return f'IFERROR(VALUE({text})&""={text},FALSE)'
