"""What can be wrong with football orders. The sheet's own formulas show the same words as `check`."""

from league_xl.core.i18n import N_
from league_xl.core.problems import ProblemType, warning

DUPLICATE_NAME = ProblemType(
    "duplicate-name", N_("The club already has a player of this name, case and accents aside. Choose another name.")
)
LEVEL_TOO_HIGH = ProblemType("level-too-high", N_("The highest level is {most}. Lower it."), "football-4")
LEVEL_ZERO = ProblemType(
    "level-zero", N_("Only a trainee, of age 0, can be at level 0. Change one or the other."), "football-4"
)
OVER_BUDGET = ProblemType(
    "over-budget", N_("The squad costs {cost} K and you have {budget} K. Lower some levels."), "football-13"
)
BUDGET_LEFT = warning("budget-left", N_("{left} K of the budget are unspent, and will be lost."), "football-16")
SQUAD_TOO_SMALL = ProblemType(
    "squad-too-small", N_("A squad needs {least} players and has {count}. Add some."), "football-3"
)
SQUAD_WITHOUT_KEEPER = ProblemType("no-keeper", N_("A squad needs a GK. Add one."), "football-19")
POSITION_SHORT = warning(
    "position-short",
    N_("Every team fields at least {least} as {zone}, and your squad has {count}. Others would play out of position."),
    "football-6",
)
SQUAD_UNBALANCED = warning(
    "squad-unbalanced",
    N_(
        "By position, your strongest zone totals {strongest} and your weakest {weakest}. "
        "In a match, the balance rule would allow only {cap}."
    ),
    "football-9",
)
CANNOT_PAY = ProblemType(
    "cannot-pay",
    N_("The trainees beyond the free ones cost {cost} K and you have {cash} K. Take fewer."),
    "football-69",
)

UNKNOWN_PLAYER = ProblemType("unknown-player", N_('"{name}" is not in your squad. {hint}'), "football-133")
STRAY_NAME = warning("stray-name", N_('"{name}" is not in your squad and has no zone, so the row is ignored. {hint}'))
PLAYER_TWICE = ProblemType("player-twice", N_("This player is listed twice. Clear one of his rows."), "football-133")
UNAVAILABLE = ProblemType("player-unavailable", N_("He cannot play ({reason}). Clear his zone."), "football-71")
KEEPER_OUTFIELD = ProblemType(
    "keeper-outfield", N_("A GK plays only in goal. Choose GK or clear his zone."), "football-6"
)
NOT_A_KEEPER = ProblemType("not-a-keeper", N_("Only a GK can play in goal. Choose another zone."), "football-6")
NOT_A_LIBERO = ProblemType("not-a-libero", N_("Only a SW can play in the SW zone. Choose another zone."), "football-29")
KEEPER_COUNT = ProblemType("keeper-count", N_("You field {count} in goal. Field exactly one GK."), "football-19")
LIBERO_COUNT = ProblemType("libero-count", N_("You field {count} as SW. Field one at most."), "football-7")
TEAM_SIZE = ProblemType("team-size", N_("You field {count} players. Field exactly {wanted}."), "football-66")
ZONE_SHORT = ProblemType(
    "zone-short", N_("{zone} needs at least {least} players and has {count}. Move one there."), "football-6"
)
UNBALANCED = ProblemType(
    "unbalanced",
    N_(
        "Your strongest zone totals {strongest} and your weakest {weakest}, which allows {cap}. Move players or points."
    ),
    "football-9",
)
CANNOT_BALANCE = warning(
    "cannot-balance", N_("Your squad has no balanced team, so no zone will count for more than {cap}."), "football-70"
)

ZONE_TWICE = ProblemType("zone-twice", N_("This zone has two rows. Keep one."))
BONUS_ON_KEEPER = ProblemType(
    "bonus-on-keeper", N_("Home and motivation go to DF, MF or FW only. Move them."), "football-42"
)
NOT_AT_HOME = ProblemType(
    "not-at-home", N_("You are not at home, so you have no home points. Clear them."), "football-42"
)
VENUE_CHANGED = warning(
    "venue-changed", N_("This sheet was written for another venue, so its home points are set afresh."), "football-42"
)
TOO_MUCH_HOME = ProblemType(
    "too-much-home", N_("You place {count} home points and have {most}. Take some off."), "football-42"
)
HOME_UNUSED = warning(
    "home-unused", N_("You place {count} of your {most} home points. The rest are lost."), "football-42"
)
TOO_MUCH_MOTIVATION = ProblemType(
    "too-much-motivation",
    N_("You place {count} motivation and may use {most} in this match. Take some off."),
    "football-45",
)
TOO_MUCH_HARD_PLAY = ProblemType(
    "too-much-hard-play", N_("You place {count} hard-play points and may use {most}. Take some off."), "football-47"
)
ODD_HARD_PLAY = ProblemType(
    "odd-hard-play", N_("A level costs {cost} points here. Use a multiple of {cost}."), "football-48"
)
HARD_PLAY_PAST_CAP = ProblemType(
    "hard-play-past-cap", N_("Hard play cannot lift him above level {most}. Take some off."), "football-49"
)
HARD_PLAY_ON_NOBODY = ProblemType("hard-play-on-nobody", N_("You field no SW. Clear these points."), "football-48")
TRAP_WITH_LIBERO = ProblemType(
    "trap-with-libero", N_("The offside trap cannot be played with a SW. Drop one or the other."), "football-136"
)

DIVISION_OF_ONE = ProblemType(
    "division-of-one", N_("Division {division} has one club. Give it an opponent, or move it.")
)
DIVISION_SIZE = warning(
    "division-size", N_("Division {division} has {count} clubs. The default figures are tuned for {least} to {most}.")
)
BAD_QUALIFICATION = ProblemType(
    "bad-qualification", N_("Name the other zones that he plays without loss: DF, MF or FW."), "football-32"
)

BAD_LETTERS = ProblemType("bad-letters", N_("{list} takes only the letters {letters}."), "football-158")
SHORT_LIST = warning("short-list", N_("{list} has fewer than {least} letters, so they will repeat."), "football-161")
NO_VENUE = ProblemType("no-venue", N_("A friendly needs a venue. Choose one."), "football-188")

UNKNOWN_CLUB = ProblemType("unknown-club", N_('"{name}" is not in the list of this cell. {hint}'))
NOT_AT_CLUB = ProblemType("not-at-club", N_('{team} has no player "{name}". {hint}'), "football-106")
SIGNING_UNDESCRIBED = ProblemType(
    "signing-undescribed", N_("To field or train him at once, give his position and level."), "football-107"
)
NO_BUYER = ProblemType("no-buyer", N_("A price needs a buyer. Choose one, or clear the price."))
STILL_NEW = ProblemType(
    "still-new", N_("He is too new to move, except to the federation. Matches to wait: {matches}."), "football-128"
)
PRICE_TOO_LOW = ProblemType(
    "price-too-low", N_("The price must be above his value, {value} K. Raise it."), "football-110"
)
RESERVE_TOO_LOW = ProblemType(
    "reserve-too-low", N_("A listed player needs a price above his value, {value} K."), "football-122"
)
SOLD_AND_FIELDED = ProblemType(
    "sold-and-fielded", N_("You are selling him, and sales come before the match. Clear his zone."), "football-108"
)
TOO_FEW_LEFT = ProblemType(
    "too-few-left",
    N_("You would lack {least} players with a GK. Sell fewer, take trainees, or describe your signings."),
    "football-124",
)
DEALS_UNPAID = ProblemType(
    "deals-unpaid",
    N_("Your deals are {short} K short. Sales to the federation come after them, too late to help."),
    "football-127",
)
OVERSPENT = ProblemType(
    "overspent", N_("These orders are {short} K short, and a club may not be in debt. Spend less."), "football-127"
)
SCOUTED_TWICE = ProblemType("scouted-twice", N_("You already watch this match. Clear this row."), "football-131")

NOT_FORMED = ProblemType(
    "not-formed", N_("A trainee cannot be trained until he is formed. Clear his levels."), "football-88"
)
ONLY_AS_DEFENDER = ProblemType(
    "only-as-defender", N_("Until he is formed as a SW, he can be trained only as a DF."), "football-87"
)
NO_LIBERO_TO_CONVERT = ProblemType(
    "no-libero-to-convert", N_("Only a SW can be trained as a DF. Clear this cell."), "football-75"
)
OVERTRAINED = ProblemType("overtrained", N_("He can gain at most {most} at this break. Lower it."), "football-80")
TRAINED_AND_SOLD = ProblemType(
    "trained-and-sold", N_("Deals come before training, so he will have gone. Clear his levels.")
)
TOO_MUCH_TRAINING = ProblemType(
    "too-much-training", N_("You spend {count} PV and have {most}. Take some off."), "football-72"
)
PV_UNUSED = warning("pv-unused", N_("You spend {count} of your {most} PV. The rest are lost."), "football-78")
CANNOT_REBUILD = warning(
    "cannot-rebuild", N_("You may start again only if your squad ends the season under {limit} points."), "football-173"
)
NAME_TAKEN = ProblemType("name-taken", N_("This name is taken. Choose another."), "football-165")
NOT_A_REPLACEMENT = ProblemType(
    "not-a-replacement", N_("Only a coach who took over this season may rename a club."), "football-165"
)
