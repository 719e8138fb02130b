"""What a coach can order."""

from dataclasses import dataclass, field
from enum import StrEnum

from league_xl.core.i18n import N_
from league_xl.games.football.model import Lineup, Player, Points, Zone

AUCTION = -2
"""Where a listed player is sold to, beside a club's id and the ledger's FEDERATION."""
AUCTION_NAME = N_("Auction")


class Venue(StrEnum):
    HOME = N_("home")
    AWAY = N_("away")
    NEUTRAL = N_("neutral")


@dataclass(frozen=True)
class Recruit:
    name: str
    position: Zone
    level: int = 0


@dataclass(frozen=True)
class Tactics:
    home: Points = field(default_factory=dict)
    motivation: Points = field(default_factory=dict)
    hard_play: Points = field(default_factory=dict)
    trap: bool = False


@dataclass(frozen=True)
class Signing:
    """His position and level are as the buyer typed them, and serve only to check the buyer's own sheet."""

    seller: int
    name: str
    price: int
    position: Zone | None = None
    level: int | None = None

    @property
    def expected(self) -> Player:
        return Player(f"signing/{self.seller}/{self.name}", self.name, self.position or Zone.MF, self.level or 0)


@dataclass(frozen=True)
class Sale:
    player: str
    to: int
    """A club's id, AUCTION or FEDERATION."""
    price: int = 0

    @property
    def is_to_a_club(self) -> bool:
        return self.to > 0


@dataclass(frozen=True)
class Drill:
    """One player's training."""

    levels: int
    as_defender: bool = False


@dataclass(frozen=True)
class Friendly:
    opponent: int
    venue: Venue
    hard_play: bool = False


@dataclass(frozen=True)
class Orders:
    recruits: tuple[Recruit, ...] = ()
    """A founding squad, or new trainees."""
    lineup: Lineup = field(default_factory=dict)
    tactics: Tactics = field(default_factory=Tactics)
    rounds_away: int = 0
    kicks: str = ""
    dives: str = ""
    friendly: Friendly | None = None
    signings: tuple[Signing, ...] = ()
    sales: tuple[Sale, ...] = ()
    scouting: tuple[int, ...] = ()
    """A club of each match that is watched."""
    training: dict[str, Drill] = field(default_factory=dict)
    """By player."""
    bids: dict[int, int] = field(default_factory=dict)
    """By lot."""
    rebuild: bool = False
    new_name: str = ""
