"""The tables of football's order sheets, and of the office's Rosters tab."""

from league_xl.core.game import TEAM
from league_xl.core.i18n import N_
from league_xl.core.tables import YES_OR_NO, Column, Kind, Table
from league_xl.games.football.model import DF, FW, GK, MF, SW

_ZONES = {
    GK.value: ("GB", "keeper", "goalkeeper", "gardien"),
    SW.value: ("LB", "sweeper", "libéro", "libero"),
    DF.value: ("defence", "defender", "défense", "défenseur"),
    MF.value: ("MT", "midfield", "milieu"),
    FW.value: ("AV", "forward", "avant"),
}

PLAYER = Column(N_("Player"), Kind.TEXT, N_("The player's name."), required=True)
POSITION = Column(N_("Position"), Kind.CHOICE, N_("GK, SW, DF, MF or FW."), required=True, choices=_ZONES)
LEVEL = Column(N_("Level"), Kind.WHOLE, N_("His level, or 0 for a trainee."), required=True)
AGE = Column(
    N_("Age"), Kind.WHOLE, N_("0 for a trainee, 1 for age I, and so on. Blank is 1, or 0 at level 0."), high=30
)
ZONE = Column(
    N_("Zone"),
    Kind.CHOICE,
    N_("Where he plays: GK, SW, DF, MF or FW. Blank for the bench."),
    choices=_ZONES,
    blanks=("-", "bench", "banc"),
)
TACTICS_ZONE = Column(N_("Zone"), Kind.CHOICE, N_("The zone that gets this row's points."), True, choices=_ZONES)
HOME = Column(N_("Home"), Kind.WHOLE, N_("Home points for this zone: DF, MF or FW, at home only."), blanks=("-",))
MOTIVATION = Column(N_("Motivation"), Kind.WHOLE, N_("Motivation for this zone: DF, MF or FW."), blanks=("-",))
HARD_PLAY = Column(N_("Hard play"), Kind.WHOLE, N_("Hard-play points for this zone. They risk cards."), blanks=("-",))
TRAP = Column(
    N_("Offside trap"), Kind.CHOICE, N_("Fewer FW shots against you, more MF shots. Not with a SW."), choices=YES_OR_NO
)
ROUNDS_AWAY = Column(
    N_("Rounds away"),
    Kind.WHOLE,
    N_("How many rounds after this one you will miss. No sheet is owed then."),
    high=10,
    dispensable=True,
)

SQUAD = Table(N_("Squad"), (PLAYER, POSITION, LEVEL))
LINEUP = Table(N_("Lineup"), (PLAYER, ZONE))
TACTICS = Table(N_("Tactics"), (TACTICS_ZONE, HOME, MOTIVATION, HARD_PLAY), (TRAP, ROUNDS_AWAY))
TRAINEES = Table(N_("Trainees"), (PLAYER, POSITION, ZONE), optional=True, spends=True)
ROSTERS = Table(N_("Rosters"), (TEAM, PLAYER, POSITION, LEVEL, AGE), optional=True)
