"""The columns that several tabs have."""

from league_xl.core.i18n import N_
from league_xl.core.orders.tables import Column, Kind
from league_xl.games.football.model import DF, FW, GK, MF, SW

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
