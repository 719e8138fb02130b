"""The Turn column of a plan: a turn that is still to come, or every turn."""

from collections.abc import Sequence

from league_xl.core.form import Form, as_text, whole
from league_xl.core.formula import IF, OR, Formula
from league_xl.core.i18n import _
from league_xl.core.page import Content, Limit, Page
from league_xl.core.tables import Column

EVERY_TURN = "*"


def turn_words(first: int, max_turns: int) -> dict[str, int | None]:
    return {EVERY_TURN: None, **{str(turn): turn for turn in range(first, max(first, max_turns) + 1)}}


def suggested(
    form: Form, page: Page, row: int, at: int, column: Column, typed: Sequence[Content], words: Sequence[str]
) -> list[Formula]:
    """Input cells whose drop-down does not stop a captain from typing something else."""
    page.limits.append(Limit((row, at, row + len(typed) - 1, at), form.constants(words), _(column.help), strict=False))
    return form.input(page, row, at, column, typed)


def is_bad_turn(cell: Formula, first: int, max_turns: int) -> Formula:
    free = OR(as_text(cell).eq(""), as_text(cell).eq(EVERY_TURN))
    return IF(free, 0, OR(whole(cell) < first, whole(cell) > max(first, max_turns)))
