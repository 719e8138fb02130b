"""The problem types that both the office's tabs and the order sheets have. Each other one is beside its rule."""

from league_xl.core.i18n import N_
from league_xl.core.problems import ProblemType

LISTED_TWICE = ProblemType("listed-twice", N_('"{name}" is already at {cell}. Change or remove one.'))
NO_TRACK = ProblemType(
    "no-track", N_('"{name}" has no segments on Tracks, so it can only be played at a table.'), "f1-9.14"
)
UNKNOWN_MAKER = ProblemType("unknown-maker", N_('"{name}" is not a maker that you can choose. {hint}'), "f1-8.14.1")
