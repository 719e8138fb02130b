"""The If ball column of the Orders tab: a column of the pitch, or a range of them."""

from typing import NamedTuple

from league_xl.core.i18n import N_
from league_xl.core.layout.formula import AND, IF, INDEX, MAX, MIN, Formula
from league_xl.core.orders.form import Form
from league_xl.core.orders.order_rules import OrderRule
from league_xl.core.orders.tables import Column, Kind
from league_xl.core.problems import ProblemType
from league_xl.core.turn_based.form_words import lower_text, substituted, trimmed
from league_xl.games.soule.rules import Rules

IF_BALL = Column(
    N_("If ball"), Kind.TEXT, N_("The ball's column, + in the opposing half, or a range such as -2..0. Blank is any.")
)

BAD_BALL = ProblemType(
    "bad-ball", N_("If ball takes a column from -{most} to +{most}, or a range such as -1..+1."), "soule-28"
)

_RANGE_MARK = ".."
_OTHER_RANGE_MARKS = ("...", "\u2026", "to", "à", "a", "/", ":")


def ball_rule(rules: Rules, is_unreadable: Formula) -> OrderRule:
    return OrderRule(is_unreadable, BAD_BALL, IF_BALL, most=rules.goal_column - 1)


def anywhere(rules: Rules) -> tuple[int, int]:
    """The range that a blank stands for."""
    return 1 - rules.goal_column, rules.goal_column - 1


def _column_words(rules: Rules) -> dict[str, int]:
    """The columns that the ball can be in, with their sign or without."""
    words = [f"{sign}{column}" for column in range(rules.goal_column) for sign in ("", "+", "-")]
    return {word: int(word) for word in words}


def read_range(text: str, rules: Rules) -> tuple[int, int] | None:
    """The lowest and the highest column, or None if the text is blank or cannot be read."""
    if not text:
        return None
    text = text.lower()
    for mark in _OTHER_RANGE_MARKS:
        text = text.replace(mark, _RANGE_MARK)
    columns = _column_words(rules)
    ends = [end.strip() for end in text.split(_RANGE_MARK, 1)]
    if not all(end in columns for end in ends):
        return None
    return min(columns[end] for end in ends), max(columns[end] for end in ends)


class RangeFormulas(NamedTuple):
    is_unreadable: Formula
    low: Formula
    high: Formula


def range_formulas(rules: Rules, form: Form, cell: Formula) -> RangeFormulas:
    """They read a cell as `read_range` does."""
    text = form.work(substituted(lower_text(cell), dict.fromkeys(_OTHER_RANGE_MARKS, _RANGE_MARK)))
    before, mark, after = text.value.partition(_RANGE_MARK)
    at = f'FIND("{_RANGE_MARK}",{text.text})'
    # With no mark, both ends are the whole text.
    ends = (
        Formula(f"IFERROR(LEFT({text.text},{at}-1),{text.text})", before),
        Formula(f"IFERROR(MID({text.text},{at}+{len(_RANGE_MARK)},99),{text.text})", after if mark else before),
    )
    words = _column_words(rules)
    positions = [form.work(form.find(trimmed(end), list(words))) for end in ends]
    columns = [INDEX(form.constants([0, *words.values()]), position + 1) for position in positions]
    lowest, highest = anywhere(rules)
    return RangeFormulas(
        is_unreadable=AND(text.ne(""), MIN(*positions).eq(0)),
        low=IF(text.eq(""), lowest, MIN(*columns)),
        high=IF(text.eq(""), highest, MAX(*columns)),
    )


def offered_ranges(rules: Rules) -> list[str]:
    """For the drop-down: each column, then each longer range."""
    lowest, highest = anywhere(rules)
    columns = range(lowest, highest + 1)
    single = [(column, column) for column in columns]
    longer = [(low, high) for low in columns for high in columns if low < high]
    return [range_text(ball) for ball in (*single, *longer)]


def range_text(ball: tuple[int, int]) -> str:
    low, high = (f"{column:+}" if column else "0" for column in ball)
    return low if low == high else f"{low}{_RANGE_MARK}{high}"
