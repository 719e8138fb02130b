"""The tables of Quidditch's order sheets, and of the office's Rosters tab."""

from collections.abc import Iterable
from dataclasses import replace

from league_xl.core.i18n import N_
from league_xl.core.orders.tables import CHECK, NO, YES, YES_OR_NO, Column, Kind, Table
from league_xl.core.round import TEAM
from league_xl.games.quidditch.deeds import ACTIONS, LONE_FOULS, REACTIONS, RIDERS, Deed, Role, Skill

OWN_HALF, ALWAYS, NEVER = N_("own half"), N_("always"), N_("never")
_ROLES = dict(zip(map(str, Role), (("gardien",), ("poursuiveur",), ("batteur",), ("attrapeur",)), strict=True))
_SKILL_HELP = (N_("Agility."), N_("Experience."), N_("Strength."), N_("Precision."), N_("Speed."))


def _deeds(deeds: Iterable[Deed]) -> dict[str, tuple[str, ...]]:
    return {deed.value: (deed.spec.french,) for deed in deeds}


PLAYER = Column(N_("Player"), Kind.TEXT, N_("The player's name."))
ROLE = Column(N_("Role"), Kind.CHOICE, N_("It never changes."), required=True, choices=_ROLES)
SKILLS = {skill: Column(skill.value, Kind.WHOLE, text, high=20) for skill, text in zip(Skill, _SKILL_HELP, strict=True)}
LEADERSHIP = Column(N_("Leadership"), Kind.WHOLE, N_("The captain's: what RALLY takes off each die."), high=10)
CAPTAIN = Column(N_("Captain"), Kind.CHOICE, N_("Yes for one player."), choices=YES_OR_NO)
NAME = replace(PLAYER, required=True)
SQUAD = Table(N_("Squad"), (NAME, ROLE, *SKILLS.values(), LEADERSHIP, CAPTAIN), shown=(N_("Points left"), CHECK))
ROSTERS = Table(N_("Rosters"), (TEAM, *SQUAD.columns), optional=True)
LINEUP = Table(N_("Lineup"), (ROLE, PLAYER), shown=(*Skill, CHECK))

TURN = Column(N_("Turn"), Kind.TEXT, N_("A turn's number. * or blank is every turn."))
WHEN = Column(N_("When"), Kind.TEXT, N_("A condition. Blank is always."))
ALSO = Column(N_("And"), Kind.TEXT, N_("A second condition."))
MOVE = Column(N_("Move to"), Kind.TEXT, N_("A zone, BALL, SNITCH, GOAL, AHEAD n or MARK somebody."), length=50)
# Reactions are read too, so that the message can say where they belong.
ACTION = Column(N_("Action"), Kind.CHOICE, N_("What he does."), choices=_deeds((*ACTIONS, *REACTIONS)))
TARGET = Column(N_("Target"), Kind.TEXT, N_("A player, or a word such as NEAREST. Blank is the obvious one."))
CHOICE = Column(N_("Choice"), Kind.TEXT, N_("A ring, sectors, the Snitch's number, a stance or a skill."))
FOUL = Column(N_("Foul"), Kind.CHOICE, N_("The referee sees half of them."), choices=_deeds((*RIDERS, *LONE_FOULS)))
KEEP = Column(N_("Keep PE"), Kind.WHOLE, N_("He does it only if it leaves him this much."), high=99)
# The simple case comes first, so that it fits a phone.
ORDERS = Table(
    N_("Orders"),
    (TURN, PLAYER, ACTION, TARGET, MOVE, CHOICE, WHEN, ALSO, FOUL, KEEP),
    shown=(N_("PE"), N_("Chance"), N_("Playable"), CHECK),
)

DODGE = Column(N_("Dodge"), Kind.TEXT, N_("Always, never, or the PE to keep. Blank keeps 1."))
REACT = Column(
    N_("React"),
    Kind.CHOICE,
    N_("Whether he saves, intercepts or deflects. A chaser may do so only in his own half."),
    choices={YES: YES_OR_NO[YES], NO: YES_OR_NO[NO], OWN_HALF: ("notre moitié",)},
)
COVER = Column(N_("Cover"), Kind.TEXT, N_("Beaters: the only team-mate to deflect for. Blank is all."))
TARGETS = Column(N_("Targets"), Kind.TEXT, N_("Beaters: whom to deflect at, in order, with commas."), length=200)
LONGEST = Column(N_("Longest"), Kind.WHOLE, N_("Beaters: the longest deflection."), high=10)
REACH = Column(N_("Reach"), Kind.CHOICE, N_("Keepers: yes to commit the REACH foul on each save."), choices=YES_OR_NO)
REACTIONS_TAB = Table(
    N_("Reactions"), (TURN, PLAYER, DODGE, REACT, KEEP, COVER, TARGETS, LONGEST, REACH), optional=True, shown=(CHECK,)
)

SHOTS = Column(
    N_("Shot rings"), Kind.TEXT, N_("In order, as 17 13 15, or with weights, as 13:1 15:1 17:2."), length=120
)
SAVES = Column(N_("Save rings"), Kind.TEXT, N_("The same for your keeper. Blank draws evenly."), length=120)
RESTART = Column(N_("Restart"), Kind.TEXT, N_("The chaser who gets the Quaffle after you concede."))
OPPONENT = Column(N_("Opponent"), Kind.TEXT, N_("A player of the other team."), required=True)
STRATEGIES = Column(N_("Strategies"), Kind.TEXT, N_("The three stances, of 1 to 6, that would protect him."))
SECRETS = Table(N_("Secrets"), (OPPONENT, STRATEGIES), (SHOTS, SAVES, RESTART), optional=True, shown=(CHECK,))

ORDER_TABLES = (SQUAD, LINEUP, ORDERS, REACTIONS_TAB, SECRETS)
