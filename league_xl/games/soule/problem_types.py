"""What can be wrong with a soule squad, set-up or plan."""

from league_xl.core.i18n import N_
from league_xl.core.problems import Fault, caution

SQUAD_SIZE = Fault("squad-size", N_("A squad has {least} to {most} players, not {count}."), "soule-27")
PLAYER_TWICE = Fault("player-twice", N_('"{name}" is already at {cell}, case and accents aside.'), "soule-27")
UNKNOWN_PLAYER = Fault("unknown-player", N_('"{name}" is not in your squad. {hint}'), "soule-27")
UNFIT = Fault("unfit-player", N_("{name} has no PP, and cannot be picked."), "soule-25")
EMPTY_SHIRT = Fault("empty-shirt", N_("Shirt {shirt} needs a player."), "soule-3")
SHIRT_TWICE = Fault("shirt-twice", N_("Shirt {name} is already at {cell}."), "soule-3")
NO_SUCH_SHIRT = Fault("no-such-shirt", N_("Shirts go from 1 to {size}."), "soule-3")
BAD_COLUMN = Fault("bad-column", N_("Shirt {shirt} needs a column from 1, next to the centre, to {most}."), "soule-8")
PASTED_AND_TYPED = Fault(
    "pasted-and-typed",
    N_(
        "The first cell has the whole set-up, and this one has been changed too. Clear it, or keep to one in each cell."
    ),
    "soule-8",
)
WRONG_COUNT = Fault(
    "wrong-count", N_("This has {count} orders, and needs {size}, with spaces between them."), "soule-6"
)
STRING_AND_CELLS = Fault(
    "string-and-cells", N_("Give the orders either as one string in the first cell, or one in each cell."), "soule-6"
)
MISSING_ORDER = Fault("missing-order", N_("Shirt {shirt} has no order. Type 0 if he is to wait."), "soule-6")
UNKNOWN_ORDER = Fault(
    "unknown-order",
    N_('"{order}" is not an order. Use +, -, 0, an opposing shirt from 1 to {size}, H, G or AUTO.'),
    "soule-7",
)
LETTER_ORDER = Fault(
    "unknown-order",
    N_('"{order}" is the referee on some forums, and a shirt on others. Only a shirt can be struck, by its number.'),
    "soule-7",
)
NOT_KO = caution("not-ko", N_("Shirt {shirt} is not KO. X is read as 0, so he waits."), "soule-21")
OFF_THE_PITCH = caution("off-the-pitch", N_("Shirt {shirt} is in the last column, and will stay there."), "soule-4")
BAD_TURN = Fault("bad-turn", N_("Turn takes a number from {next} to {last}, or * for every turn."), "soule-28")
BAD_BALL = Fault(
    "bad-ball", N_("If ball takes a column from -{most} to +{most}, or a range such as -1..+1."), "soule-28"
)
NO_ROW = caution("no-row", N_("No row fits turn {turn}, so the autopilot will play it."), "soule-28")
NONE_FITS = Fault(
    "no-row-fits",
    N_("No row fits turn {turn}. Check Turn and If ball, or add a row for it: AUTO under shirt 1 is enough."),
    "soule-28",
)
HIDDEN_ROW = caution(
    "hidden-row", N_("The row at {cell} comes first, and fits whenever this one does. Clear one of them."), "soule-28"
)
TURN_GONE = caution("turn-gone", N_("This sheet is from another round, and turn {turn} has been played."), "soule-28")
