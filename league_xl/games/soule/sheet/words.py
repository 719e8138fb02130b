"""The words of a plan, as captains type them."""

from league_xl.games.soule.model import AUTO, BACK, FORWARD, GUARD, HIT, WAIT
from league_xl.games.soule.rules import Rules

KO_MARK = "X"
RANGE_MARK = ".."
RANGE_WORDS = ("...", "\u2026", "to", "à", "a", "/", ":")
"""What else may come between the two ends of a range."""


def order_words(rules: Rules) -> dict[str, str]:
    """In upper case. The drop-down has those that stand for themselves."""
    own = (FORWARD, BACK, WAIT, *map(str, range(1, rules.team_size + 1)), HIT, GUARD, AUTO)
    return {word: word for word in own} | {"F": FORWARD, "R": BACK, "W": WAIT, "\u2014": BACK, KO_MARK: WAIT}


def ball_columns(rules: Rules) -> dict[str, int]:
    """The columns that the ball can be in, with their sign or without."""
    return {f"{sign}{n}": int(f"{sign}{n}") for n in range(rules.goal_column) for sign in ("", "+", "-")}


def ball_range(text: str, rules: Rules) -> tuple[int, int] | None:
    text, columns = text.lower(), ball_columns(rules)
    for word in RANGE_WORDS:
        text = text.replace(word, RANGE_MARK)
    ends = [end.strip() for end in text.split(RANGE_MARK, 1)]
    if not all(end in columns for end in ends):
        return None
    return min(columns[end] for end in ends), max(columns[end] for end in ends)


def ball_text(ball: tuple[int, int]) -> str:
    low, high = (f"{column:+}" if column else "0" for column in ball)
    return low if low == high else f"{low}..{high}"


def ball_options(rules: Rules) -> list[str]:
    columns = range(1 - rules.goal_column, rules.goal_column)
    ranges = sorted(
        ((low, high) for low in columns for high in columns if low <= high), key=lambda own: own[1] > own[0]
    )
    return [ball_text(own) for own in ranges]
