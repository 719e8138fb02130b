"""Players, clubs, orders and matches, as they are stored."""

from dataclasses import dataclass, field
from enum import StrEnum

from league_xl.core.fixtures import Pairing
from league_xl.core.i18n import N_, Message, msg


class Zone(StrEnum):
    GK = N_("GK")
    SW = N_("SW")
    DF = N_("DF")
    MF = N_("MF")
    FW = N_("FW")

    @property
    def label(self) -> Message:
        return msg(self.value)


GK, SW, DF, MF, FW = Zone
KEEPERS = (GK, SW)
FIELD = (DF, MF, FW)
Points = dict[Zone, int]
Lineup = dict[str, Zone]
"""The zone of each player who plays, by id."""


@dataclass(frozen=True)
class Offence:
    pd: int
    matches_left: int


@dataclass(frozen=True)
class Player:
    id: str
    name: str
    position: Zone
    level: int
    age: int = 1
    trainee_matches: int = 0
    """Matches still to play before he is formed."""
    libero_matches: int = 0
    """Matches still to play as SW before he is formed as one."""
    qualified: tuple[Zone, ...] = ()
    foreign_matches: Points = field(default_factory=dict)
    offences: tuple[Offence, ...] = ()
    banned: int = 0
    injured: int = 0
    excluded: bool = False

    @property
    def pd(self) -> int:
        return sum(offence.pd for offence in self.offences)

    @property
    def available(self) -> bool:
        return not (self.banned or self.injured or self.excluded)


@dataclass(frozen=True)
class Club:
    id: int
    division: int
    lot: int
    """Drawn for the season: the last tie-break."""
    players: tuple[Player, ...] = ()
    recruited: int = 0
    """Numbers the club's new players, so that one club's orders never shift another's ids."""
    trainees_found: int = 0
    motivation_used: int = 0
    last_lineup: Lineup = field(default_factory=dict)
    last_trap: bool = False
    missed: tuple[int, ...] = ()
    """The rounds for which it owed orders and sent none."""
    absence: tuple[int, int] = (0, 0)
    """The round in which its coach announced an absence, and the last round of it."""


@dataclass(frozen=True)
class Result:
    round: int
    home: int
    away: int
    home_goals: int
    away_goals: int
    home_fair_play: int = 0
    away_fair_play: int = 0


@dataclass(frozen=True)
class State:
    season: int
    clubs: dict[int, Club]
    fixtures: tuple[Pairing, ...]
    results: tuple[Result, ...] = ()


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
class Orders:
    recruits: tuple[Recruit, ...] = ()
    lineup: Lineup = field(default_factory=dict)
    tactics: Tactics = field(default_factory=Tactics)
    rounds_away: int = 0


class Happening(StrEnum):
    GOAL = N_("Goal")
    BOOKING = N_("Booking")
    SENDING_OFF = N_("Sending-off")
    INJURY = N_("Injury")


@dataclass(frozen=True)
class Incident:
    what: Happening
    team: int
    player: str | None
    """None for a federation stand-in."""
    name: str
    minute: int | None = None
    matches_out: int = 0


@dataclass(frozen=True)
class Match:
    """The public report. It has no line-up and no zone's figures."""

    round: int
    division: int
    home: int
    away: int
    home_shots: int
    away_shots: int
    incidents: tuple[Incident, ...]

    def count(self, what: Happening, team: int) -> int:
        return sum(incident.what is what and incident.team == team for incident in self.incidents)

    @property
    def score(self) -> tuple[int, int]:
        return self.count(Happening.GOAL, self.home), self.count(Happening.GOAL, self.away)
