"""The tables of football's order sheets, and of the office's Rosters tab."""

from dataclasses import replace

from league_xl.core.i18n import N_
from league_xl.core.orders.tables import CHECK, YES_OR_NO, Column, Kind, Table
from league_xl.core.round import TEAM
from league_xl.games.football.model import DF, FW, MF, SW
from league_xl.games.football.orders import Venue
from league_xl.games.football.sheet.bids import BIDS
from league_xl.games.football.sheet.shared.columns import HIGHEST_PRICE, ZONE_WORDS
from league_xl.games.football.sheet.shared.columns import LEVEL as LEVEL
from league_xl.games.football.sheet.shared.columns import PLAYER as PLAYER
from league_xl.games.football.sheet.shared.columns import POSITION as POSITION

AGE = Column(
    N_("Age"),
    Kind.WHOLE,
    N_("0 for a trainee, 1 for age I, and so on. Blank is 1, or 0 at level 0."),
    high=30,
    roman=True,
)
ZONE = Column(
    N_("Zone"),
    Kind.CHOICE,
    N_("Where he plays: GK, SW, DF, MF or FW. Blank for the bench."),
    choices=ZONE_WORDS,
    blanks=("-", "\u2013", "bench", "banc"),
)
TACTICS_ZONE = Column(N_("Zone"), Kind.CHOICE, N_("The zone that gets this row's points."), True, choices=ZONE_WORDS)
HOME = Column(N_("Home"), Kind.WHOLE, N_("Home points for this zone: DF, MF or FW, at home only."))
MOTIVATION = Column(N_("Motivation"), Kind.WHOLE, N_("Motivation for this zone: DF, MF or FW."))
HARD_PLAY = Column(N_("Hard play"), Kind.WHOLE, N_("Hard-play points for this zone. They risk cards."))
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

NEW_ZONE = replace(ZONE, help=N_("Where he plays this round, if he does."), dispensable=True)
ALSO_PLAYS = Column(
    N_("Also plays"),
    Kind.TEXT,
    N_("Other zones that he is qualified in, such as MF, FW."),
    dispensable=True,
    continues=POSITION,
)

KICKS = Column(N_("Kicks"), Kind.TEXT, N_("A letter for each kick: G for left, D for right."))
DIVES = Column(
    N_("Dives"), Kind.TEXT, N_("A letter for each dive: G, D, M (the side of the last kick faced) or O (the other).")
)
OPPONENT = Column(N_("Opponent"), Kind.TEXT, N_("A club that is out of the cup. Blank for no friendly."))
_VENUES = {Venue.HOME.value: ("domicile",), Venue.AWAY.value: ("extérieur",), Venue.NEUTRAL.value: ("neutre",)}
VENUE = Column(N_("Venue"), Kind.CHOICE, N_("Where you play, as agreed with its coach."), choices=_VENUES)
HARD_PLAY_AGREED = Column(
    N_("Hard play agreed"), Kind.CHOICE, N_("It counts only if both of you say yes."), choices=YES_OR_NO
)

FROM = Column(N_("From"), Kind.TEXT, N_("The club that sells him."), required=True)
TO = Column(N_("To"), Kind.TEXT, N_("A club, Federation or, at a break, Auction. Blank keeps him."))
PRICE = Column(
    N_("Price"),
    Kind.WHOLE,
    N_("In K: as agreed with the other coach, or the lowest that you take at auction."),
    high=HIGHEST_PRICE,
)
# A player of several zones (football-32) is counted on in the first.
_SEVERAL_ZONES = {
    SW.value: ("SW/MF", "SW/FW", "SW/MF/FW", "LB/MT", "LB/AV", "LB/MT/AV"),
    DF.value: ("DF/MF", "DF/FW", "DF/MF/FW", "DF/MT", "DF/AV", "DF/MT/AV"),
    MF.value: ("MF/DF", "MF/FW", "MT/DF", "MT/AV"),
    FW.value: ("FW/DF", "FW/MF", "AV/DF", "AV/MT"),
}
TOLD_POSITION = replace(
    POSITION,
    required=False,
    help=N_("His position, so that your sheet can count on him."),
    choices={zone: words + _SEVERAL_ZONES.get(zone, ()) for zone, words in ZONE_WORDS.items()},
)
TOLD_LEVEL = replace(LEVEL, required=False, help=N_("His level, so that your sheet can count on him."))
WATCH = Column(N_("Watch"), Kind.TEXT, N_("Either club of the match that you want to watch."))
GAIN = Column(N_("Gain"), Kind.WHOLE, N_("The levels that he gains."))
NEW_GAIN = replace(GAIN, help=N_("At a break: the levels that you train him by."), dispensable=True)
AS_DEFENDER = Column(
    N_("As DF"), Kind.CHOICE, N_("With a Gain: trains a SW at a DF's price, for good."), choices=YES_OR_NO
)
REBUILD = Column(
    N_("Start again"),
    Kind.CHOICE,
    N_("Give up this squad, and found a new one in the lowest division."),
    choices=YES_OR_NO,
)
NEW_NAME = Column(
    N_("New name"), Kind.TEXT, N_("For a coach who took over this season: the club's next name."), dispensable=True
)

SQUAD = Table(N_("Squad"), (PLAYER, POSITION, LEVEL), shown=(N_("Cost (K)"), CHECK))
FRIENDLY = Table(N_("Friendly"), labels=(OPPONENT, VENUE, HARD_PLAY_AGREED), optional=True)
LINEUP = Table(N_("Lineup"), (PLAYER, ZONE), shown=(N_("Position"), N_("Level"), N_("Plays at"), N_("Status"), CHECK))
TACTICS = Table(
    N_("Tactics"),
    (TACTICS_ZONE, HOME, MOTIVATION, HARD_PLAY),
    (TRAP, ROUNDS_AWAY),
    shown=(N_("Players"), N_("Levels"), N_("Total"), CHECK),
)
PENALTIES = Table(N_("Penalties"), labels=(KICKS, DIVES), optional=True)
TRAINING = Table(
    N_("Training"),
    (PLAYER, GAIN, AS_DEFENDER),
    spends=True,
    shown=(N_("Position"), N_("Age"), N_("Level"), N_("Ageing"), N_("New level"), N_("PV"), CHECK),
)
TRAINEES = Table(N_("Trainees"), (PLAYER, POSITION, NEW_ZONE), optional=True, spends=True, shown=(CHECK,))
BUY = Table(
    N_("Buy"),
    (PLAYER, FROM, PRICE, TOLD_POSITION, TOLD_LEVEL, NEW_ZONE, NEW_GAIN),
    optional=True,
    spends=True,
    shown=(CHECK,),
)
SELL = Table(
    N_("Sell"),
    (PLAYER, TO, PRICE),
    optional=True,
    spends=True,
    shown=(N_("Value"), N_("Position"), N_("Level"), N_("Age"), CHECK),
)
SCOUTING = Table(N_("Scouting"), (WATCH,), optional=True, spends=True, shown=(CHECK,))
CLUB = Table(N_("Club"), labels=(REBUILD, NEW_NAME), optional=True, spends=True)
ORDER_TABLES = (SQUAD, FRIENDLY, LINEUP, TACTICS, PENALTIES, TRAINING, BIDS, TRAINEES, BUY, SELL, SCOUTING, CLUB)
ROSTERS = Table(N_("Rosters"), (TEAM, PLAYER, POSITION, LEVEL, AGE, ALSO_PLAYS), optional=True)
