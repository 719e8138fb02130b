"""From a row of cells to an order for each shirt. The formulas follow `shirt_cells.py` and `plans.chosen`."""

from collections.abc import Sequence
from typing import NamedTuple

from league_xl.core.i18n import _
from league_xl.core.layout.formula import (
    IF,
    INDEX,
    LEN,
    MAX,
    MOD,
    OR,
    SUBSTITUTE,
    Formula,
    Term,
    first_of,
    in_array,
    joined,
    phrase,
    row_numbers,
)
from league_xl.core.orders.form import Form
from league_xl.core.orders.word_list import UNREADABLE, WordList
from league_xl.core.turn_based.form_words import lower_text, substituted, trimmed
from league_xl.core.turn_based.turns import EVERY_TURN_NUMBER
from league_xl.games.soule.model import HELPERS
from league_xl.games.soule.rules import Rules
from league_xl.games.soule.sheet.orders import PlanCells
from league_xl.games.soule.sheet.practice.position import ORDER_NUMBERS, ByShirt, Side
from league_xl.games.soule.sheet.shared import WRONG_COUNT
from league_xl.games.soule.sheet.shirt_cells import ONLY_ONE_ORDER, order_words

_BAR = "|"
"""A row is handled as one text, with this between its cells."""
_WIDTH = 100
"""More than a whole row of known words takes."""


class TypedRow(NamedTuple):
    orders: list[Formula]
    """The number of each shirt's."""
    problem: Formula
    """What is wrong with it in words, or nothing."""


def one_text(form: Form, cells: Sequence[Formula]) -> Formula:
    """In lower case. An error value in a cell becomes a word that is not an order."""
    text = lower_text(joined(*[part for cell in cells for part in (_BAR, cell)][1:]))
    return form.work(Formula(f'IFERROR({text.text},"?{_BAR * (len(cells) - 1)}?")', text.value))


def is_empty(text: Formula) -> Formula:
    return substituted(text, {_BAR: "", " ": ""}).eq("")


def in_words(text: Formula) -> Formula:
    """As a captain would write it."""
    spaced = trimmed(SUBSTITUTE(text, _BAR, " "))
    return Formula(f"UPPER({spaced.text})", spaced.value.upper())


def for_everyone(word: Term, rules: Rules) -> Formula:
    """The text of a row that has this word under each shirt."""
    text = joined(word, _BAR)
    repeated = Formula(f"REPT({text.text},{rules.team_size - 1})", text.value * (rules.team_size - 1))
    return joined(repeated, word)


def fitting_row(form: Form, plan: PlanCells, turn: int, ball: Formula) -> Formula:
    """Which row of the Orders tab a turn plays, from 1, or 0. `ball` is from the captain's own view."""
    count = len(plan.turns.value)
    fits = (plan.lows <= ball) * (plan.highs > ball - 1)
    # The best row has the highest mark: one for this turn before one for every turn, and then the first.
    step = count + 1
    # MOD then gets its number back from its mark.
    marks = fits * (plan.turns.eq(turn) * 2 + plan.turns.eq(EVERY_TURN_NUMBER)) * step - row_numbers(count)
    return form.work(in_array(MOD(0 - MAX(0, marks), step)))


def text_of_row(form: Form, plan: PlanCells, row: Formula) -> Formula:
    return one_text(form, [INDEX(cells, MAX(1, row)) for cells in plan.shirts])


def read_row(form: Form, rules: Rules, text: Formula, side: Side) -> TypedRow:
    numbers = {word.lower(): ORDER_NUMBERS[order] for word, order in order_words(rules).items()}
    known = WordList(numbers, lambda lines: INDEX(form.constants([lines]), 1))
    words = _word_for_each_shirt(form, rules, text)
    # With wide gaps between them, each word is alone in one stretch of the text.
    padded = Formula(f'SUBSTITUTE({words.text},"{_BAR}",REPT(" ",{_WIDTH}))', words.value.replace(_BAR, " " * _WIDTH))
    orders = ByShirt(form)
    for start in range(0, rules.team_size * _WIDTH, _WIDTH):
        word = Formula(f"MID({padded.text},{start + 1},{_WIDTH})", padded.value[start : start + _WIDTH])
        orders.add(known.number_in(word))

    count = form.work(LEN(words) - LEN(SUBSTITUTE(words, _BAR, "")) + 1)
    unknown = _first_shirt(form, orders.range.eq(UNREADABLE))
    missing = _first_shirt(form, orders.range.eq(0) * (side.pp.range > 0))
    not_understood = _(
        "Shirt {shirt}'s order is not understood. Use +, -, 0, a shirt, H, G or AUTO: one in each cell, "
        "or a whole string alone under 1."
    )
    problem = first_of(
        (count.eq(1), phrase(_(ONLY_ONE_ORDER.text), size=rules.team_size)),
        (count.ne(rules.team_size), phrase(_(WRONG_COUNT.text), count=count, size=rules.team_size)),
        (unknown > 0, phrase(not_understood, shirt=unknown)),
        (missing > 0, phrase(_("Shirt {shirt} has no order. Type 0 if he is to wait."), shirt=missing)),
    )
    return TypedRow(orders.cells, form.work(problem))


def _word_for_each_shirt(form: Form, rules: Rules, text: Formula) -> Formula:
    """A string under shirt 1 is spread over the row, if the other cells are empty. One helper there is for them all."""
    before, _bar, after = text.value.partition(_BAR)
    bar = f'FIND("{_BAR}",{text.text})'
    first_cell = Formula(f"LEFT({text.text},{bar}-1)", before)
    other_cells = Formula(f"MID({text.text},{bar}+1,LEN({text.text}))", after)
    string = form.work(trimmed(substituted(first_cell, {",": " ", ";": " "})))
    is_helper = OR(*(string.eq(helper.lower()) for helper in HELPERS))
    spread = IF(is_helper, for_everyone(string, rules), SUBSTITUTE(string, " ", _BAR))
    return form.work(IF(is_empty(other_cells), spread, text))


def _first_shirt(form: Form, tests: Formula) -> Formula:
    """The first for which the test holds, or 0."""
    step = len(tests.value) + 1
    return form.work(in_array(MOD(0 - MAX(tests * (step - row_numbers(step - 1))), step)))
