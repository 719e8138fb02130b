"""The columns that several tabs have."""

from dataclasses import replace

from league_xl.core.i18n import N_
from league_xl.core.orders.tables import NO, YES, Column, Kind
from league_xl.games.football.model import DF, FW, GK, MF, SW, Lineup

HIGHEST_PRICE = 9_999_999
ZONE_WORDS = {
    GK.value: ("GB", "keeper", "goalkeeper", "gardien"),
    SW.value: ("LB", "sweeper", "libéro", "libero"),
    DF.value: ("defence", "defender", "défense", "défenseur"),
    MF.value: ("MT", "midfield", "milieu"),
    FW.value: ("AV", "forward", "avant"),
}

PLAYER = Column(N_("Player"), Kind.TEXT, N_("The player's name."), required=True)
POSITION = Column(N_("Position"), Kind.CHOICE, N_("GK, SW, DF, MF or FW."), required=True, choices=ZONE_WORDS)
LEVEL = Column(N_("Level"), Kind.WHOLE, N_("His level, or 0 for a trainee."), required=True)
ZONE = Column(
    N_("Zone"),
    Kind.CHOICE,
    N_("Where he plays: GK, SW, DF, MF or FW. Blank for the bench."),
    choices=ZONE_WORDS,
    blanks=("-", "\u2013", "bench", "banc"),
)
NEW_ZONE = replace(ZONE, help=N_("Where he plays this round, if he does."), dispensable=True)
PRICE = Column(
    N_("Price"),
    Kind.WHOLE,
    N_("In K: as agreed with the other coach, or the lowest that you take at auction."),
    high=HIGHEST_PRICE,
)


def yes_or_no(flag: bool) -> str:
    return YES if flag else NO


def zone_of(player_id: str, lineup: Lineup) -> str | None:
    """What his Zone cell holds."""
    return lineup[player_id].value if player_id in lineup else None
