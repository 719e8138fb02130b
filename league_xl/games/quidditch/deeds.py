"""The roles, the skills, and what each action and foul takes."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from league_xl.core.i18n import N_


class Role(StrEnum):
    KEEPER = N_("Keeper")
    CHASER = N_("Chaser")
    BEATER = N_("Beater")
    SEEKER = N_("Seeker")


KEEPER, CHASER, BEATER, SEEKER = Role
STARTERS = (KEEPER, CHASER, CHASER, BEATER, SEEKER)


class Skill(StrEnum):
    AGI = N_("AGI")
    EXP = N_("EXP")
    STR = N_("STR")
    PRE = N_("PRE")
    SPD = N_("SPD")


AGI, EXP, STR, PRE, SPD = Skill


class Deed(StrEnum):
    """An action or a foul. REST and SUB are orders too."""

    REST = N_("REST")
    MOVE = N_("MOVE")
    SUB = N_("SUB")
    PASS = N_("PASS")
    SHOOT = N_("SHOOT")
    RECOVER = N_("RECOVER")
    ASSIST = N_("ASSIST")
    THROW = N_("THROW")
    STUDY = N_("STUDY")
    UNSETTLE = N_("UNSETTLE")
    ENCOURAGE = N_("ENCOURAGE")
    HIT = N_("HIT")
    READ = N_("READ")
    MENACE = N_("MENACE")
    PROTECT = N_("PROTECT")
    SURVEY = N_("SURVEY")
    SPOT = N_("SPOT")
    CATCH = N_("CATCH")
    RALLY = N_("RALLY")
    DODGE = N_("DODGE")
    INTERCEPT = N_("INTERCEPT")
    DEFLECT = N_("DEFLECT")
    SAVE = N_("SAVE")
    CARRY = N_("CARRY")
    HOLD_ON = N_("HOLD-ON")
    REACH = N_("REACH")
    POTION = N_("POTION")
    ELBOW = N_("ELBOW")
    HARASS = N_("HARASS")
    TAIL_GRAB = N_("TAIL-GRAB")
    BROOM_LOCK = N_("BROOM-LOCK")
    CLUB = N_("CLUB")

    @property
    def spec(self) -> "Spec":
        return _SPECS[self]

    @property
    def rule(self) -> str:
        return f"quidditch-{self.spec.rule}"


class Aim(Enum):
    NOBODY = auto()
    FRIEND = auto()
    FOE = auto()


@dataclass(frozen=True)
class Spec:
    rule: int
    french: str
    roles: tuple[Role, ...] = tuple(Role)
    skills: tuple[Skill, ...] = ()
    """None rolls no die, and EXP alone rolls a d10."""
    aim: Aim = Aim.NOBODY


_FRIEND, _FOE = Aim.FRIEND, Aim.FOE
_HANDLERS = (CHASER, SEEKER)
_SPECS = {
    Deed.REST: Spec(4, "repos"),
    Deed.MOVE: Spec(22, "se déplacer", (KEEPER, *_HANDLERS)),
    Deed.SUB: Spec(54, "remplacer", aim=_FRIEND),
    Deed.PASS: Spec(25, "passer", _HANDLERS, (STR, PRE), _FRIEND),
    Deed.SHOOT: Spec(42, "tirer", (CHASER,)),
    Deed.RECOVER: Spec(26, "récupérer", _HANDLERS, (AGI, PRE)),
    Deed.ASSIST: Spec(40, "analyser la zone de tir", (CHASER,), (EXP,), _FRIEND),
    Deed.THROW: Spec(39, "relancer", (KEEPER,), (STR, PRE), _FRIEND),
    Deed.STUDY: Spec(35, "analyser l'adversaire", (KEEPER,), (EXP,), _FOE),
    Deed.UNSETTLE: Spec(37, "déstabiliser", (KEEPER,), (PRE, SPD), _FOE),
    Deed.ENCOURAGE: Spec(38, "encourager", (KEEPER,), (AGI, STR), _FRIEND),
    Deed.HIT: Spec(31, "cogner", (BEATER,), (STR, PRE), _FOE),
    Deed.READ: Spec(30, "analyser la trajectoire", (BEATER,), (EXP,)),
    Deed.MENACE: Spec(33, "jouer de la batte", (BEATER,), (AGI, STR), _FOE),
    Deed.PROTECT: Spec(34, "protéger", (BEATER,), aim=_FRIEND),
    Deed.SURVEY: Spec(27, "analyser le terrain", (SEEKER,), (EXP,)),
    Deed.SPOT: Spec(28, "repérer", (SEEKER,), (STR, SPD)),
    Deed.CATCH: Spec(29, "capturer", (SEEKER,)),
    Deed.RALLY: Spec(43, "mobiliser"),
    Deed.DODGE: Spec(24, "esquiver", skills=(AGI, SPD)),
    Deed.INTERCEPT: Spec(41, "intercepter", (CHASER,), (STR, SPD)),
    Deed.DEFLECT: Spec(32, "dévier", (BEATER,), (PRE, SPD), _FOE),
    Deed.SAVE: Spec(36, "arrêter", (KEEPER,)),
    Deed.CARRY: Spec(44, "déplacement avant une passe", _HANDLERS),
    Deed.HOLD_ON: Spec(48, "pognensac", (CHASER,)),
    Deed.REACH: Spec(49, "rembarrage", (KEEPER,)),
    Deed.POTION: Spec(45, "potion"),
    Deed.ELBOW: Spec(46, "coudoyage", aim=_FOE),
    Deed.HARASS: Spec(47, "harcèlement", aim=_FOE),
    Deed.TAIL_GRAB: Spec(50, "hochequeue", aim=_FOE),
    Deed.BROOM_LOCK: Spec(51, "croc-en-manche", aim=_FOE),
    Deed.CLUB: Spec(52, "attaque directe", (BEATER,), aim=_FOE),
}
REACTIONS = (Deed.DODGE, Deed.INTERCEPT, Deed.DEFLECT, Deed.SAVE)
RIDERS = {Deed.CARRY: Deed.PASS, Deed.HOLD_ON: Deed.SHOOT}
"""Fouls that ride on an action. REACH rides on a reaction."""
LONE_FOULS = (Deed.POTION, Deed.ELBOW, Deed.HARASS, Deed.TAIL_GRAB, Deed.BROOM_LOCK, Deed.CLUB)
FOULS = (*RIDERS, *LONE_FOULS)
"""Those that the Orders tab offers."""
ACTIONS = tuple(deed for deed in Deed if deed not in (*REACTIONS, *FOULS, Deed.REACH))
PASSES = (Deed.PASS, Deed.THROW, Deed.ASSIST)
PLAYS = (*PASSES, Deed.SHOOT)
HUNTS = (Deed.SURVEY, Deed.SPOT, Deed.CATCH)
RINGS = (13, 15, 17)
"""Each is known by its height, in metres."""
STANCES = range(1, 7)
STRATEGIES = 3
"""How many of the stances would protect a player."""
