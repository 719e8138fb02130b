"""The problem types that more than one tab has."""

from league_xl.core.i18n import N_
from league_xl.core.problems import ProblemType

PLAYER_TWICE = ProblemType("player-twice", N_('"{name}" is already at {cell}, case and accents aside.'), "soule-27")
WRONG_COUNT = ProblemType(
    "wrong-count", N_("This has {count} orders, and needs {size}, with spaces between them."), "soule-6"
)

STRING_LENGTH = 120
"""Of a cell that takes a word for every shirt, pasted as one string."""
