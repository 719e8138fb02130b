"""What a captain can order, and the words that orders are made of."""

from dataclasses import dataclass, field
from enum import StrEnum

from league_xl.core.i18n import N_
from league_xl.games.quidditch.deeds import Deed, Role, Skill


class When(StrEnum):
    ALWAYS = N_("always")
    I_HAVE_BALL = N_("I have ball")
    WE_HAVE_BALL = N_("we have ball")
    THEY_HAVE_BALL = N_("they have ball")
    BALL_LOOSE = N_("ball loose")
    CAN_SHOOT = N_("can shoot")
    THEY_CAN_SHOOT = N_("they can shoot")
    RECEIVING = N_("receiving")
    TARGETED = N_("I am targeted")
    SNITCH_ABSENT = N_("snitch absent")
    SNITCH_HIDDEN = N_("snitch hidden")
    SNITCH_SPOTTED = N_("snitch spotted")
    LEADING = N_("leading")
    LEVEL = N_("level")
    TRAILING = N_("trailing")


class Who(StrEnum):
    PARTNER = N_("PARTNER")
    HOLDER = N_("HOLDER")
    SEEKER = N_("SEEKER")
    KEEPER = N_("KEEPER")
    NATURAL = N_("NATURAL")
    NEAREST = N_("NEAREST")
    WEAKEST = N_("WEAKEST")


PE_AT_MOST, TURN_FROM = N_("PE<="), N_("turn>=")
"""Conditions that a number follows."""
BALL, SNITCH, GOAL = N_("BALL"), N_("SNITCH"), N_("GOAL")
AHEAD, MARK = N_("AHEAD "), N_("MARK ")
"""Moves that a number or a player follows."""
HALVE = N_("HALVE")


@dataclass(frozen=True)
class Player:
    name: str
    role: Role
    skills: dict[Skill, int]
    leadership: int = 0
    captain: bool = False
    earned: int = 0
    """The part of his EXP that matches have given him, on top of his points."""


@dataclass(frozen=True)
class Order:
    player: str
    deed: Deed
    turn: int | None = None
    """None stands for every turn."""
    when: tuple[str, ...] = ()
    move: str = ""
    target: str = ""
    choice: str = ""
    rider: Deed | None = None
    keep: int = 0


@dataclass(frozen=True)
class Reaction:
    """A player's standing orders for dodging, and for his role's own reaction."""

    player: str
    turn: int | None = None
    dodge_keep: int | None = 1
    """None never dodges."""
    reacts: bool = True
    own_half: bool = False
    keep: int | None = None
    """None is the usual for his role."""
    cover: str = ""
    targets: tuple[str, ...] = ()
    longest: int | None = None
    reach: bool = False


@dataclass(frozen=True)
class Rings:
    """Those listed are used one by one. After that a ring is drawn, with the weights if there are any."""

    listed: tuple[int, ...] = ()
    weights: dict[int, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Plan:
    orders: tuple[Order, ...] = ()
    reactions: tuple[Reaction, ...] = ()
    shots: Rings = Rings()
    saves: Rings = Rings()
    restart: str = ""
    strategies: dict[str, tuple[int, ...]] = field(default_factory=dict)


@dataclass(frozen=True)
class Orders:
    players: tuple[Player, ...] = ()
    lineup: tuple[str, ...] = ()
    plan: Plan | None = None
    """None until the captain has sent one for this match."""
