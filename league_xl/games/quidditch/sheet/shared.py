"""The columns and problem types that several tabs have, and the numbers that formulas know roles and deeds by."""

from league_xl.core.i18n import N_
from league_xl.core.layout.formula import OR, Formula
from league_xl.core.orders.tables import Column, Kind
from league_xl.core.problems import ProblemType
from league_xl.games.quidditch.deeds import ACTIONS, BEATER, CHASER, FOULS, KEEPER, SEEKER, Deed, Role

_ROLE_WORDS = {KEEPER: "gardien", CHASER: "poursuiveur", BEATER: "batteur", SEEKER: "attrapeur"}

PLAYER = Column(N_("Player"), Kind.TEXT, N_("The player's name."))
ROLE = Column(
    N_("Role"),
    Kind.CHOICE,
    N_("It never changes."),
    required=True,
    choices={role.value: (_ROLE_WORDS[role],) for role in Role},
)

LISTED_TWICE = ProblemType("listed-twice", N_('"{name}" is already at {cell}. Change or remove one.'))
UNKNOWN_PLAYER = ProblemType("unknown-player", N_('"{name}" is not in your squad. {hint}'))
UNKNOWN_WORD = ProblemType("unknown-word", N_('"{name}" is not in this cell\'s list. {hint}'), "quidditch-60")
UNKNOWN_TARGET = ProblemType(
    "unknown-target", N_('"{name}" is not a player that this can be aimed at. {hint}'), "quidditch-60"
)

ROLE_NUMBERS = {role: number for number, role in enumerate(Role, 1)}
"""Each one's place in the drop-down. A blank is 0."""
DEED_NUMBERS = {deed: number for number, deed in enumerate((*ACTIONS, *FOULS), 1)}
"""An action's place in its drop-down, and after those the fouls. A blank is 0."""


def is_role(number: Formula, *roles: Role) -> Formula:
    return OR(*(number.eq(ROLE_NUMBERS[role]) for role in roles))


def is_deed(number: Formula, *deeds: Deed) -> Formula:
    return OR(*(number.eq(DEED_NUMBERS[deed]) for deed in deeds))
