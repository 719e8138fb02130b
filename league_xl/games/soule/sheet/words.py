"""The words of a plan, as captains type them."""

import re

from league_xl.games.soule.model import AUTO, BACK, FORWARD, GUARD, HIT, WAIT
from league_xl.games.soule.rules import Rules

KO_MARK = "X"
_RANGE = re.compile(r"([+-]?\d)(?: ?(?:\.\.+|\u2026|to|à|/|:) ?([+-]?\d))?")


def order_words(rules: Rules) -> dict[str, str]:
    """In upper case. The drop-down has those that stand for themselves."""
    own = (FORWARD, BACK, WAIT, *map(str, range(1, rules.team_size + 1)), HIT, GUARD, AUTO)
    return {word: word for word in own} | {"F": FORWARD, "R": BACK, "W": WAIT, "\u2014": BACK, KO_MARK: WAIT}


def ball_range(text: str, rules: Rules) -> tuple[int, int] | None:
    if found := _RANGE.fullmatch(text):
        low, high = sorted(int(number) for number in (found[1], found[2] or found[1]))
        return (low, high) if -rules.goal_column < low and high < rules.goal_column else None
    return None


def ball_text(ball: tuple[int, int]) -> str:
    low, high = (f"{column:+}" if column else "0" for column in ball)
    return low if low == high else f"{low}..{high}"


def ball_options(rules: Rules) -> list[str]:
    columns = range(1 - rules.goal_column, rules.goal_column)
    ranges = sorted(
        ((low, high) for low in columns for high in columns if low <= high), key=lambda own: own[1] > own[0]
    )
    return [ball_text(own) for own in ranges]
