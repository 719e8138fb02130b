"""What can be wrong with a soule squad, set-up or plan."""

from league_xl.core.i18n import N_
from league_xl.core.problems import ProblemType, warning

SQUAD_SIZE = ProblemType("squad-size", N_("A squad has {least} to {most} players, not {count}."), "soule-27")
PLAYER_TWICE = ProblemType("player-twice", N_('"{name}" is already at {cell}, case and accents aside.'), "soule-27")
UNKNOWN_PLAYER = ProblemType("unknown-player", N_('"{name}" is not in your squad. {hint}'), "soule-27")
UNFIT = ProblemType("unfit-player", N_("{name} has no PP, and cannot be picked."), "soule-25")
EMPTY_SHIRT = ProblemType("empty-shirt", N_("Shirt {shirt} needs a player."), "soule-3")
SHIRT_TWICE = ProblemType("shirt-twice", N_("Shirt {name} is already at {cell}."), "soule-3")
NO_SUCH_SHIRT = ProblemType("no-such-shirt", N_("Shirts go from 1 to {size}."), "soule-3")
BAD_COLUMN = ProblemType(
    "bad-column", N_("Shirt {shirt} needs a column from 1, next to the centre, to {most}."), "soule-8"
)
PASTED_AND_TYPED = ProblemType(
    "pasted-and-typed",
    N_(
        "The first cell has the whole set-up, and this one has been changed too. Clear it, or keep to one in each cell."
    ),
    "soule-8",
)
WRONG_COUNT = ProblemType(
    "wrong-count", N_("This has {count} orders, and needs {size}, with spaces between them."), "soule-6"
)
STRING_AND_CELLS = ProblemType(
    "string-and-cells", N_("Give the orders either as one string in the first cell, or one in each cell."), "soule-6"
)
MISSING_ORDER = ProblemType("missing-order", N_("Shirt {shirt} has no order. Type 0 if he is to wait."), "soule-6")
UNKNOWN_ORDER = ProblemType(
    "unknown-order",
    N_('"{order}" is not an order. Use +, -, 0, an opposing shirt from 1 to {size}, H, G or AUTO.'),
    "soule-7",
)
LETTER_ORDER = ProblemType(
    "unknown-order",
    N_('"{order}" is the referee on some forums, and a shirt on others. Only a shirt can be struck, by its number.'),
    "soule-7",
)
NOT_KO = warning("not-ko", N_("Shirt {shirt} is not KO. X is read as 0, so he waits."), "soule-21")
OFF_THE_PITCH = warning("off-the-pitch", N_("Shirt {shirt} is in the last column, and will stay there."), "soule-4")
BAD_TURN = ProblemType("bad-turn", N_("Turn takes a number from {next} to {last}, or * for every turn."), "soule-28")
BAD_BALL = ProblemType(
    "bad-ball", N_("If ball takes a column from -{most} to +{most}, or a range such as -1..+1."), "soule-28"
)
NO_ROW = warning("no-row", N_("No row fits turn {turn}, so the autopilot will play it."), "soule-28")
NONE_FITS = ProblemType(
    "no-row-fits",
    N_("No row fits turn {turn}. Check Turn and If ball, or add a row for it: AUTO under shirt 1 is enough."),
    "soule-28",
)
HIDDEN_ROW = warning(
    "hidden-row", N_("The row at {cell} comes first, and fits whenever this one does. Clear one of them."), "soule-28"
)
TURN_GONE = warning("turn-gone", N_("This sheet is from another round, and turn {turn} has been played."), "soule-28")
