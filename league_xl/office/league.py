"""What the record keeps: the league as the office last described it, and each step that it took."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from league_xl.core.dice import Dice
from league_xl.core.game import GAME_MASTER, GAME_MASTER_NAME, Context, Note, Team
from league_xl.core.i18n import Message, _
from league_xl.core.ledger import Entry
from league_xl.core.names import fold
from league_xl.core.settings import Change, Figure
from league_xl.core.tables import Stored
from league_xl.sheets.master import PublicTab


@dataclass(frozen=True)
class Member:
    team: Team
    coach: str = ""
    email: str = ""
    language: str = ""
    coaches: int = 1
    """How many coaches the team has had. Each has his own key."""


@dataclass(frozen=True)
class League:
    game: str
    names: tuple[str, ...]
    """Its name last, after any that it had before: sheets that bear those still count."""
    language: str
    secret: str
    members: dict[int, Member]
    settings: dict[str, Figure]
    changes: tuple[Change, ...] = ()
    deadlines: dict[int, datetime] = field(default_factory=dict)
    competitions: dict[int, str] = field(default_factory=dict)
    public_tabs: tuple[PublicTab, ...] = ()
    office: dict[str, Stored] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return self.names[-1]

    def seat_name(self, seat: int) -> str:
        return _(GAME_MASTER_NAME) if seat == GAME_MASTER else self.members[seat].team.name

    def keys(self, seat: int) -> list[str]:
        """One for each coach that the seat has had. Only the last is valid."""
        coaches = 1 if seat == GAME_MASTER else self.members[seat].coaches
        digests = (Dice(self.secret).digest("key", self.names[0], seat, n + 1).upper() for n in range(coaches))
        return ["-".join(digits[n : n + 4] for n in range(0, 16, 4)) for digits in digests]

    def key(self, seat: int) -> str:
        return self.keys(seat)[-1]

    @property
    def seats(self) -> dict[str, int]:
        """By folded name, former ones included."""
        teams = {fold(name): seat for seat, member in self.members.items() for name in member.team.names}
        return {fold(self.seat_name(GAME_MASTER)): GAME_MASTER, **teams}

    def context(self, round_: int, cash: Mapping[int, int]) -> Context:
        teams = {seat: member.team for seat, member in self.members.items()}
        return Context(round_, self.settings, teams, cash, self.deadlines, self.competitions, self.office)


@dataclass(frozen=True)
class Receipt:
    """A file that was in the inbox when a round was played."""

    file: str
    digest: str
    used_for: int | None = None
    held: bool = False


@dataclass(frozen=True)
class Step:
    """A round, or the opening of the league, with everything that went into it and came out of it."""

    round: int | None
    season: int
    next_round: int
    cash: dict[int, int]
    version: str
    settings: dict[str, Figure]
    teams: tuple[Team, ...]
    office: dict[str, Stored]
    options: tuple[str, ...] = ()
    receipts: tuple[Receipt, ...] = ()
    alerts: tuple[Message, ...] = ()
    missed: tuple[int, ...] = ()
    notes: dict[int, tuple[Note, ...]] = field(default_factory=dict)


@dataclass(frozen=True)
class Play:
    """The parts of a step whose types belong to the game, and its ledger entries."""

    state: Any
    orders: Mapping[int, Any] = field(default_factory=dict)
    events: Sequence[Any] = ()
    entries: Sequence[Entry] = ()
    closing: Any = None
