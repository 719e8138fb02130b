"""The Turn column of a plan: a turn that is still to come, or every turn."""

from collections.abc import Sequence

from league_xl.core.i18n import _
from league_xl.core.layout.formula import IF, SUMPRODUCT, Formula
from league_xl.core.layout.page import Content, Limit, Page
from league_xl.core.orders.form import UNREADABLE, Form, as_text
from league_xl.core.orders.tables import Column

EVERY_TURN = "*"
EVERY_TURN_NUMBER = 999
"""What formulas make of it: more than any match has turns."""


def turn_words(first: int, max_turns: int) -> dict[str, int | None]:
    return {EVERY_TURN: None, **{str(turn): turn for turn in range(first, max(first, max_turns) + 1)}}


def suggested(
    form: Form, page: Page, row: int, at: int, column: Column, typed: Sequence[Content], words: Sequence[str]
) -> list[Formula]:
    """Input cells whose drop-down does not stop a captain from typing something else."""
    page.limits.append(Limit((row, at, row + len(typed) - 1, at), form.constants(words), _(column.help), strict=False))
    return form.input(page, row, at, column, typed)


def turn_number(form: Form, cell: Formula, first: int, max_turns: int) -> Formula:
    """The turn in a cell, or EVERY_TURN_NUMBER. It is 0 for a blank, and UNREADABLE for anything else."""
    turns, text = turn_words(first, max_turns), as_text(cell)
    numbers = form.constants([(turn or EVERY_TURN_NUMBER) - UNREADABLE for turn in turns.values()])
    found = SUMPRODUCT(form.constants(list(turns)).eq(text) * numbers) + UNREADABLE
    return form.work(IF(text.eq(""), 0, found))
