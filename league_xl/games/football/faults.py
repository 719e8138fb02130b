"""What can be wrong with football orders. The sheet's own formulas show the same words as `check`."""

from league_xl.core.i18n import N_
from league_xl.core.problems import Fault, caution

DUPLICATE_NAME = Fault(
    "duplicate-name", N_("The club already has a player of this name, case and accents aside. Choose another name.")
)
LEVEL_TOO_HIGH = Fault("level-too-high", N_("The highest level is {most}. Lower it."), "football-4")
LEVEL_ZERO = Fault(
    "level-zero", N_("Only a trainee, of age 0, can be at level 0. Change one or the other."), "football-4"
)
OVER_BUDGET = Fault(
    "over-budget", N_("The squad costs {cost} K and you have {budget} K. Lower some levels."), "football-13"
)
BUDGET_LEFT = caution("budget-left", N_("{left} K of the budget are unspent, and will be lost."), "football-16")
SQUAD_TOO_SMALL = Fault("squad-too-small", N_("A squad needs {least} players and has {count}. Add some."), "football-3")
SQUAD_WITHOUT_KEEPER = Fault("no-keeper", N_("A squad needs a GK. Add one."), "football-19")
CANNOT_PAY = Fault(
    "cannot-pay",
    N_("The trainees beyond the free ones cost {cost} K and you have {cash} K. Take fewer."),
    "football-69",
)

UNKNOWN_PLAYER = Fault("unknown-player", N_('"{name}" is not in your squad. {hint}'), "football-133")
STRAY_NAME = caution("stray-name", N_('"{name}" is not in your squad and has no zone, so the row is ignored. {hint}'))
PLAYER_TWICE = Fault("player-twice", N_("This player is listed twice. Clear one of his rows."), "football-133")
UNAVAILABLE = Fault("player-unavailable", N_("He cannot play ({reason}). Clear his zone."), "football-71")
KEEPER_OUTFIELD = Fault("keeper-outfield", N_("A GK plays only in goal. Choose GK or clear his zone."), "football-6")
NOT_A_KEEPER = Fault("not-a-keeper", N_("Only a GK can play in goal. Choose another zone."), "football-6")
NOT_A_LIBERO = Fault("not-a-libero", N_("Only a SW can play in the SW zone. Choose another zone."), "football-29")
KEEPER_COUNT = Fault("keeper-count", N_("You field {count} in goal. Field exactly one GK."), "football-19")
LIBERO_COUNT = Fault("libero-count", N_("You field {count} as SW. Field one at most."), "football-7")
TEAM_SIZE = Fault("team-size", N_("You field {count} players. Field exactly {wanted}."), "football-66")
ZONE_SHORT = Fault(
    "zone-short", N_("{zone} needs at least {least} players and has {count}. Move one there."), "football-6"
)
UNBALANCED = Fault(
    "unbalanced",
    N_(
        "Your strongest zone totals {strongest} and your weakest {weakest}, which allows {cap}. Move players or points."
    ),
    "football-9",
)
CANNOT_BALANCE = caution(
    "cannot-balance", N_("Your squad has no balanced team, so no zone will count for more than {cap}."), "football-70"
)

ZONE_TWICE = Fault("zone-twice", N_("This zone has two rows. Keep one."))
BONUS_ON_KEEPER = Fault("bonus-on-keeper", N_("Home and motivation go to DF, MF or FW only. Move them."), "football-42")
NOT_AT_HOME = Fault("not-at-home", N_("You play away, so you have no home points. Clear them."), "football-42")
VENUE_CHANGED = caution(
    "venue-changed", N_("This sheet was written for another venue, so its home points are set afresh."), "football-42"
)
TOO_MUCH_HOME = Fault(
    "too-much-home", N_("You place {count} home points and have {most}. Take some off."), "football-42"
)
HOME_UNUSED = caution(
    "home-unused", N_("You place {count} of your {most} home points. The rest are lost."), "football-42"
)
TOO_MUCH_MOTIVATION = Fault(
    "too-much-motivation",
    N_("You place {count} motivation and may use {most} in this match. Take some off."),
    "football-45",
)
TOO_MUCH_HARD_PLAY = Fault(
    "too-much-hard-play", N_("You place {count} hard-play points and may use {most}. Take some off."), "football-47"
)
ODD_HARD_PLAY = Fault("odd-hard-play", N_("A level costs {cost} points here. Use a multiple of {cost}."), "football-48")
HARD_PLAY_PAST_CAP = Fault(
    "hard-play-past-cap", N_("Hard play cannot lift him above level {most}. Take some off."), "football-49"
)
HARD_PLAY_ON_NOBODY = Fault("hard-play-on-nobody", N_("You field no SW. Clear these points."), "football-48")
TRAP_WITH_LIBERO = Fault(
    "trap-with-libero", N_("The offside trap cannot be played with a SW. Drop one or the other."), "football-136"
)
