"""The Turn column of a plan: a turn that is still to come, or every turn.

Both `check` and the sheet's formulas make a number of each cell, and then apply the same rule to it.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from league_xl.core.i18n import N_
from league_xl.core.layout.formula import IF, SUMPRODUCT, Formula
from league_xl.core.layout.page import Content, Page
from league_xl.core.orders.form import UNREADABLE, Form, as_text
from league_xl.core.orders.order_rules import OrderRule
from league_xl.core.orders.tables import Column, Row
from league_xl.core.problems import ProblemType, warning
from league_xl.core.turn_based.form_words import suggested

EVERY_TURN = "*"
EVERY_TURN_NUMBER = 999
"""More than any match has turns."""


def bad_turn_type(rule: str) -> ProblemType:
    """`rule` is the game's own rule about plans."""
    return ProblemType("bad-turn", N_("Turn takes a number from {next} to {last}, or * for every turn."), rule)


def turn_gone_type(rule: str) -> ProblemType:
    return warning("turn-gone", N_("This sheet is from another round, and turn {turn} has been played."), rule)


@dataclass(frozen=True)
class TurnColumn:
    """A game's Turn column, as it stands in one round."""

    column: Column
    bad_turn: ProblemType
    next_turn: int
    last_turn: int
    blank: int
    """The number that an empty cell stands for."""

    def rule(self, number: Formula) -> OrderRule:
        return OrderRule(number.eq(UNREADABLE), self.bad_turn, self.column, next=self.next_turn, last=self.last_turn)

    def read(self, row: Row, *, borrowed: bool) -> int:
        """A sheet that is `borrowed` from another round may name turns that have gone by."""
        text = row.text(self.column)
        if not text:
            return self.blank
        first_turn = 1 if borrowed else self.next_turn
        return _numbers(first_turn, self.last_turn).get(text, UNREADABLE)

    def lay_out(self, form: Form, page: Page, top: int, typed: Sequence[Content]) -> list[Formula]:
        """Input cells in the page's first column. Returns the number in each."""
        numbers = _numbers(self.next_turn, self.last_turn)
        words = form.constants(list(numbers))
        # The sum is 0 when no word matches. Shifting every number makes that come out as UNREADABLE.
        shifted = form.constants([number - UNREADABLE for number in numbers.values()])
        turns = []
        for cell in suggested(form, page, top, 0, self.column, typed, list(numbers)):
            text = as_text(cell)
            number = SUMPRODUCT(words.eq(text) * shifted) + UNREADABLE
            turns.append(form.work(IF(text.eq(""), self.blank, number)))
        return turns


@cache
def _numbers(first_turn: int, last_turn: int) -> dict[str, int]:
    turns = range(first_turn, max(first_turn, last_turn) + 1)
    return {EVERY_TURN: EVERY_TURN_NUMBER, **{str(turn): turn for turn in turns}}


def stored_turn(number: int) -> int | None:
    """A plan stores None for every turn."""
    return None if number == EVERY_TURN_NUMBER else number


def turn_text(turn: int | None) -> str:
    return EVERY_TURN if turn is None else str(turn)
