"""What can be wrong with a Quidditch squad, line-up or plan."""

from league_xl.core.i18n import N_
from league_xl.core.problems import ProblemType, warning

LISTED_TWICE = ProblemType("listed-twice", N_('"{name}" is already at {cell}. Change or remove one.'))
RESERVED_NAME = ProblemType("reserved-name", N_('Orders use "{name}" as a word of their own. Choose another name.'))
COMMA = ProblemType("comma-in-name", N_("A name cannot have a comma, since commas separate a list of targets."))
NEW_LEADERSHIP = ProblemType(
    "new-leadership", N_("A new captain has {most} points for leadership. Skills cannot move there."), "quidditch-7"
)
TOO_FEW = ProblemType(
    "too-few-players", N_("A squad needs a keeper, two chasers, a beater and a seeker."), "quidditch-53"
)
TOO_MANY = ProblemType("too-many-players", N_("A squad has {most} players at most."), "quidditch-53")
ONE_CAPTAIN = ProblemType("one-captain", N_("Say yes under Captain for exactly one player."), "quidditch-53")
SKILL_CAP = ProblemType("skill-cap", N_("A skill is from 0 to {most}."), "quidditch-6")
FIRST_EXP = ProblemType("first-exp", N_("A new player has {most} EXP at most."), "quidditch-8")
LEADERSHIP = ProblemType("leadership", N_("Only the captain has leadership, and {most} at most."), "quidditch-10")
OVER_BUDGET = ProblemType("over-budget", N_("This build takes {spent} points, and may take {most}."), "quidditch-5")
UNSPENT = warning("unspent-points", N_("This build takes {spent} of its {most} points."), "quidditch-5")
FIXED = ProblemType("fixed", N_("His {header} cannot be changed. Put back {value}."), "quidditch-7")
MOVED_TOO_MUCH = ProblemType("moved-too-much", N_("This moves {moved} points, and may move {most}."), "quidditch-7")

UNKNOWN_PLAYER = ProblemType("unknown-player", N_('"{name}" is not in your squad. {hint}'))
WRONG_ROLE = ProblemType("wrong-role", N_("This place needs a {role}."), "quidditch-53")
LINEUP_SHAPE = ProblemType(
    "lineup-shape", N_("A line-up has a keeper, two chasers, a beater and a seeker."), "quidditch-53"
)

BAD_TURN = ProblemType(
    "bad-turn", N_("Turn takes a number from {next} to {last}, or * for every turn."), "quidditch-60"
)
TURN_GONE = warning(
    "turn-gone", N_("This sheet is from another round, and turn {turn} has been played."), "quidditch-60"
)
NO_PLAYER = ProblemType("no-player", N_("Say which player this row is for."))
UNKNOWN_WORD = ProblemType("unknown-word", N_('"{name}" is not in this cell\'s list. {hint}'), "quidditch-60")
UNKNOWN_TARGET = ProblemType(
    "unknown-target", N_('"{name}" is not a player that this can be aimed at. {hint}'), "quidditch-60"
)
NO_ACTION = ProblemType("no-action", N_("Give this row a move, an action or a foul."), "quidditch-60")
IS_A_REACTION = ProblemType("is-a-reaction", N_("{deed} is a reaction. Set it on the Reactions tab."), "quidditch-60")
NOT_HIS = ProblemType("not-his-action", N_("This player cannot {deed}."), "quidditch-60")
FOUL_AND_ACTION = ProblemType(
    "foul-and-action",
    N_("CARRY goes with PASS, and HOLD-ON with SHOOT. Any other foul takes an empty Action."),
    "quidditch-60",
)
NO_MOVE = ProblemType("no-move", N_("A player who does this cannot also move."), "quidditch-16")
NEEDS_MOVE = ProblemType("needs-move", N_("Say where he goes, under Move to."), "quidditch-22")
OUT_OF_BOUNDS = ProblemType("out-of-bounds", N_("He may not go there."), "quidditch-53")
NO_TARGET = ProblemType("no-target", N_("This action has no target. Clear the cell."), "quidditch-60")
BAD_CHOICE = ProblemType("bad-choice", N_("With this action, Choice takes {what}."), "quidditch-60")
NOT_FOR_HIS_ROLE = ProblemType(
    "not-for-his-role", N_("This is not for a player of his role. Clear the cell."), "quidditch-60"
)
BAD_RINGS = ProblemType("bad-rings", N_("List rings as 17 13 15, or weigh them as 13:1 15:1 17:2."), "quidditch-42")
BAD_STRATEGIES = ProblemType(
    "bad-strategies", N_("Give three different stances from 1 to 6, such as 2 4 5."), "quidditch-34"
)
