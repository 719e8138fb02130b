"""Order sheets that were owed and never came.

The tool only counts and flags them. Replacing a coach is the game master's decision (football-140, soule-28).
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class MissedSheets:
    rounds: tuple[int, ...]
    """All that the team has missed this season."""
    count: int
    """How many of them are held against it."""
    at_limit: bool
    """The game master is to be told."""


def after_miss(earlier: tuple[int, ...], round_: int, limit: int, *, counted_from: int = 0) -> MissedSheets:
    """A team's record once it has missed `round_` too. With `counted_from`, a new coach starts with a clean one."""
    rounds = (*earlier, round_)
    count = sum(missed >= counted_from for missed in rounds)
    return MissedSheets(rounds, count, at_limit=count >= limit)
