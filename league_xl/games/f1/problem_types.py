"""What can be wrong with F1's office tabs, a team's orders, or the results of a race at a table."""

from league_xl.core.i18n import N_
from league_xl.core.problems import ProblemType, warning

LISTED_TWICE = ProblemType("listed-twice", N_('"{name}" is already at {cell}. Change or remove one.'))
UNKNOWN_CIRCUIT = ProblemType("unknown-circuit", N_('"{name}" is not on the Circuits tab. {hint}'), "f1-9.15")
SHORT_CORNER = ProblemType("short-corner", N_("With these stops, a corner needs at least {cells} cells."), "f1-9.15")
CORNER_AT_LINE = ProblemType(
    "corner-at-line", N_("A circuit's first and last segments must be straights. Add one, or clear this."), "f1-9.15"
)
NO_LENGTH = ProblemType(
    "no-length", N_("Give this circuit its segments on Tracks, or its metres a lap here."), "f1-9.15"
)
TWO_LENGTHS = ProblemType("two-lengths", N_("Its segments make a lap of {metres} m. Clear this cell."), "f1-9.15")
CIRCUIT_SIZE = ProblemType(
    "circuit-size",
    N_("A lap needs {least} cells, and has {cells}. It may be {metres} m at most, and a race {most} cells."),
    "f1-9.15",
)
NO_TRACK = ProblemType(
    "no-track", N_('"{name}" has no segments on Tracks, so it can only be played at a table.'), "f1-9.14"
)
NO_RACE = ProblemType("no-race", N_("The season's next race must come after week {week}."), "f1-10.8")
RACE_BEGUN = ProblemType(
    "race-begun",
    N_("Race {number} was at {name}, in week {week}. It must keep that place in the order until the season ends."),
    "f1-10.8",
)
ALREADY_LISTED = ProblemType(
    "already-listed",
    N_("{name} is already in play, so its ratings and CP cannot be changed here. Put this cell back to: {before}"),
    "f1-8.14.1",
)
BAD_PRIORITY = ProblemType("bad-priority", N_('"{word}" is not one of {words}. Put commas between them.'), "f1-8.13")
ODD_LIFE = ProblemType("odd-life", N_("Life must be a multiple of 10 km."), "f1-8.8.4")
PAST_LIMITS = ProblemType("past-limits", N_("{header} must be from {low} to {high}."))
ONE_CHAMPIONSHIP = warning("one-championship", N_("F1 has no divisions: every team races in one championship."))

UNKNOWN_MAKER = ProblemType("unknown-maker", N_('"{name}" is not a maker that you can choose. {hint}'), "f1-8.14.1")
