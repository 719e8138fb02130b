"""The check of the Orders tab's rows, as formulas."""

from collections.abc import Sequence
from typing import NamedTuple

from league_xl.core.i18n import _
from league_xl.core.layout.formula import AND, IF, INDEX, MAX, MIN, OR, SUM, SUMPRODUCT, Formula, first_of, row_numbers
from league_xl.core.orders.form import Form, as_text
from league_xl.core.orders.form_parts import says
from league_xl.core.turn_based.form_words import (
    cells_among,
    lower_text,
    spaced_words,
    substituted,
    trimmed,
    word_counts,
)
from league_xl.core.turn_based.turns import EVERY_TURN_NUMBER, turn_number
from league_xl.games.soule import problem_types
from league_xl.games.soule.model import AUTO, GUARD, HIT
from league_xl.games.soule.sheet.words import RANGE_MARK, RANGE_WORDS, ball_columns, order_words
from league_xl.games.soule.view import View


class _Row(NamedTuple):
    fault: Formula
    turn: Formula
    """0 for a row with no orders."""
    low: Formula
    high: Formula
    """With `low`: the ball's columns that it fits."""


def plan_faults(view: View, form: Form, rows: Sequence[Sequence[Formula]]) -> list[Formula]:
    """Each row's fault. A row is its cells: Turn, If ball, then each shirt's."""
    read = [_row(view, form, turn, ball, cells) for turn, ball, *cells in rows]
    turns, turn = form.column([row.turn for row in read])
    lows, low = form.column([row.low for row in read])
    highs, high = form.column([row.high for row in read])
    for n in range(1, len(read)):
        above = turns.eq(turn[n]) * (row_numbers(len(read)) <= n)
        hidden = SUMPRODUCT(above * (lows <= low[n]) * (highs > high[n] - 1)) > 0
        form.warn(AND(turn[n] > 0, hidden), _("a row is never played, because one above it fits whenever it does."))
    if view.plays_now:
        for_now = turns.eq(view.turn) + turns.eq(EVERY_TURN_NUMBER)
        none_fits = form.work(SUMPRODUCT(for_now * (lows <= view.ball) * (highs > view.ball - 1)).eq(0))
        sound = SUM(*(row.fault.ne("") * 1 for row in read)).eq(0)
        form.refuse(AND(none_fits, sound, MAX(turns) > 0), says(problem_types.NONE_FITS, turn=view.turn))
        form.warn(none_fits, says(problem_types.NO_ROW, turn=view.turn))
    return [row.fault for row in read]


def _row(view: View, form: Form, turn: Formula, ball: Formula, cells: Sequence[Formula]) -> _Row:
    rules, size, known = view.rules, len(cells), order_words(view.rules)
    filled = [as_text(cell).ne("") * 1 for cell in cells]
    others, first_filled = form.work(SUM(*filled[1:])), form.work(filled[0])
    used = others + first_filled > 0
    words, known_words, helpers = word_counts(form, spaced_words(cells[0]), known, (AUTO, HIT, GUARD))
    # Those who are KO need no order.
    excused = SUM(0, *(1 - filled[shirt - 1] for shirt in sorted(view.knocked_out)))
    number, (ball_is_bad, low, high) = turn_number(form, turn, view.turn, rules.max_turns), _ball(view, form, ball)
    unknown = _("Use +, -, 0, a shirt, H, G or AUTO.")
    as_a_string = first_of(
        (known_words < words, unknown),
        (OR(AND(words.eq(1), helpers.eq(1)), words.eq(size)), ""),
        otherwise=says(problem_types.WRONG_COUNT, count=words, size=size),
    )
    fault = first_of(
        (number < 0, says(problem_types.BAD_TURN, next=view.turn, last=rules.max_turns)),
        (ball_is_bad, says(problem_types.BAD_BALL, most=rules.goal_column - 1)),
        (others.eq(0), as_a_string),
        (words > 1, _("Give one string in the first cell, or one order in each.")),
        (cells_among(form, cells, known) < others + first_filled, unknown),
        (others + first_filled + excused < size, _("Every standing player needs an order.")),
    )
    return _Row(form.work(IF(used, fault, "")), IF(used, IF(number.eq(0), view.turn, number), 0), low, high)


def _ball(view: View, form: Form, cell: Formula) -> tuple[Formula, Formula, Formula]:
    """Whether If ball is wrong, and its lowest and highest column."""
    columns = ball_columns(view.rules)
    text = form.work(substituted(lower_text(cell), dict.fromkeys(RANGE_WORDS, RANGE_MARK)))
    before, mark, after = text.value.partition(RANGE_MARK)
    at = f'FIND("{RANGE_MARK}",{text.text})'
    ends = (
        Formula(f"IFERROR(LEFT({text.text},{at}-1),{text.text})", before),
        Formula(f"IFERROR(MID({text.text},{at}+{len(RANGE_MARK)},99),{text.text})", after if mark else before),
    )
    found = [form.work(form.find(trimmed(end), list(columns))) for end in ends]
    named = [INDEX(form.constants([0, *columns.values()]), number + 1) for number in found]
    blank, most = text.eq(""), view.rules.goal_column - 1
    return AND(text.ne(""), MIN(*found).eq(0)), IF(blank, -most, MIN(*named)), IF(blank, most, MAX(*named))
