"""The tables of soule's order sheets, and of the office's Rosters tab."""

from dataclasses import replace
from functools import cache

from league_xl.core.i18n import N_
from league_xl.core.orders.tables import CHECK, Column, Kind, Table
from league_xl.core.round import TEAM
from league_xl.games.soule.rules import MOST_PLAYERS

_A_STRING = 120

PLAYER = Column(N_("Player"), Kind.TEXT, N_("The player's name."), required=True)
SHIRT = Column(N_("Shirt"), Kind.WHOLE, N_("It sets the order in which he acts."), required=True, low=1)
WEARER = replace(PLAYER, required=False, help=N_("A player of your squad."))
COLUMN = Column(
    N_("Column"),
    Kind.TEXT,
    N_("1 is next to the centre. The first cell also takes the whole set-up."),
    length=_A_STRING,
)
TURN = Column(N_("Turn"), Kind.TEXT, N_("A turn's number, or * for every turn. Blank is the next."))
IF_BALL = Column(
    N_("If ball"), Kind.TEXT, N_("The ball's column, + in the opposing half, or a range such as -2..0. Blank is any.")
)
SHIRTS = tuple(
    Column(str(shirt), Kind.TEXT, N_("+, -, 0, the shirt to strike, H, G or AUTO."), length=_A_STRING)
    for shirt in range(1, MOST_PLAYERS + 1)
)

SQUAD = Table(N_("Squad"), (PLAYER,), shown=(CHECK,))
SETUP = Table(N_("Setup"), (SHIRT, WEARER, COLUMN), shown=(N_("PP"), CHECK))
ROSTERS = Table(N_("Rosters"), (TEAM, PLAYER), optional=True)


@cache
def orders_table(team_size: int) -> Table:
    return Table(N_("Orders"), (TURN, IF_BALL, *SHIRTS[:team_size]), shown=(CHECK,))


ORDER_TABLES = (SQUAD, SETUP, orders_table(MOST_PLAYERS))
