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

UNKNOWN_ENGINE = ProblemType("unknown-engine", N_('"{name}" is not an engine on your sheet. {hint}'))
NO_SUCH_ENGINE = ProblemType(
    "engine-not-there", N_("You will not have {name} this weekend. Buy or keep it, or choose another."), "f1-8.7"
)
UNKNOWN_MODEL = ProblemType("unknown-model", N_('"{name}" is not a model that you can buy now. {hint}'), "f1-8.7.1")
ALREADY_OWNED = ProblemType("already-owned", N_("You have this engine already. Buy on a row below your stock."))
NOT_OWNED = ProblemType("not-owned", N_("You do not have this engine. Clear the cell."))
TOO_MANY_ENGINES = ProblemType(
    "too-many-engines", N_("You may hold {most} engines. Scrap one, or buy fewer."), "f1-8.7"
)
WEEKEND_LIMIT = ProblemType(
    "weekend-limit", N_("You may name {most} engines for a weekend, spares included."), "f1-8.7"
)
ONE_CAR_A_SESSION = ProblemType(
    "engine-twice", N_("Car 1 has this engine for the same session. Choose another."), "f1-8.7"
)
SPENT_ENGINE = ProblemType("spent-engine", N_("{name} has under {km} km left, and cannot start a race."), "f1-8.6")
SPENT_BY_QUALIFYING = warning(
    "spent-by-qualifying", N_("Qualifying will leave {name} under {km} km, so another engine will race."), "f1-8.6"
)
TOO_MANY_TESTS = ProblemType("too-many-tests", N_("You may test {most} laps a round."), "f1-8.8.2.1.1")
TEST_TOO_LONG = ProblemType("test-too-long", N_("This engine would run out of km before its last test lap."), "f1-8.6")
IDLE_TEST = warning(
    "idle-test", N_("A test only runs in an evolution in its first month, and {name} is not one."), "f1-8.17.2.2"
)
BAD_TRADE = ProblemType(
    "bad-trade", N_("This trade would take the engine's power or strength past its limits."), "f1-8.2.1"
)
NO_TURBO = ProblemType(
    "no-turbo", N_("A pit trade needs a turbo engine, and a turbo point if you give one up."), "f1-8.4.2"
)
TWO_TRADES = ProblemType(
    "two-trades", N_("The pit trade made for qualifying binds the race. Clear this one."), "f1-8.4.2"
)
WEAR_POINTS = ProblemType(
    "wear-points", N_("Tyres, brakes, fuel and body add up to {total}. A car has {most} points."), "f1-9.2"
)
WEAR_UNSPENT = warning(
    "wear-unspent", N_("Tyres, brakes, fuel and body use {total} of a car's {most} points."), "f1-9.2"
)
OVERSPENT = ProblemType(
    "overspent",
    N_("Your orders cost more than your cash. Engines that you need to start are bought for you, even on credit."),
    "f1-10.7",
)

PAST_CAP = ProblemType("past-cap", N_("You can add {most} at most."), "f1-8.8.4")
NOT_ENOUGH_CP = ProblemType("not-enough-cp", N_("This evolution costs more than the {cp} CP in the bank."), "f1-8.8.4")
BELOW_MINIMUM = ProblemType("below-minimum", N_("You can remove {most} at most."), "f1-8.16.4")
NOT_AN_OWNER = ProblemType("not-an-owner", N_("Only a factory's owner can move points. Clear this cell."), "f1-8.16.4")
NO_ELEMENT = ProblemType("no-element", N_("Choose the element that these points are for."))

UNKNOWN_MAKER = ProblemType("unknown-maker", N_('"{name}" is not a maker that you can choose. {hint}'), "f1-8.14.1")
UNKNOWN_CUSTOMER = ProblemType(
    "unknown-customer", N_('"{name}" is not a team that you can supply. {hint}'), "f1-8.16.5"
)
NO_PRICE = ProblemType(
    "no-price", N_("This is a factory. Give the price that you have agreed with its owner."), "f1-8.16.5"
)
LIST_PRICE = ProblemType("list-price", N_("Only a factory takes an agreed price. Clear this cell."), "f1-8.9.1")
HAS_FACTORY = ProblemType(
    "has-factory", N_("A team with a factory needs no other maker, and no second factory."), "f1-8.16.1"
)
UNDER_CONTRACT = ProblemType(
    "under-contract",
    N_("Your contract is still running. To choose another maker, say yes to Break contract."),
    "f1-8.12",
)
NO_NEW_CONTRACT = ProblemType(
    "no-new-contract", N_("You sign no contract this winter, so you cannot set its terms. Clear this cell."), "f1-8.10"
)
NO_OLD_MODEL = ProblemType(
    "no-old-model", N_("You list what an old model gives up. Choose that model here, or clear the list."), "f1-8.17.1"
)
BAD_PARTNERSHIP = ProblemType(
    "bad-partnership", N_("A partnership is from {low} to {high}, as a plain number, or blank."), "f1-8.15.1.1"
)
LONG_CONTRACT = ProblemType("long-contract", N_("A contract lasts {most} seasons at most."), "f1-8.10")
SAME_DRIVER = ProblemType("same-driver", N_("Give the two drivers different names."))
RESEARCH_LEFT_BEHIND = warning(
    "research-left-behind", N_("This race's research dice go to the maker that you are leaving."), "f1-8.8"
)
