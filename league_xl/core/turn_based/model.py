"""A season's draw and results. What a squad and a match are made of is the game's business."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from typing import Any, Protocol

from league_xl.core.competition.cup import stage_name
from league_xl.core.competition.standings import Scoring
from league_xl.core.i18n import N_, Message, msg

HOME, AWAY = SIDES = (0, 1)
WHOLE_MATCH = N_("all")
Pool = tuple[int, str]
"""A division, and a group within it."""


class Rules(Scoring, Protocol):
    @property
    def meetings(self) -> int: ...
    @property
    def cup(self) -> str: ...
    @property
    def promoted(self) -> int: ...
    @property
    def missed_limit(self) -> int: ...


class DayKind(StrEnum):
    SQUADS = N_("Squads")
    LEAGUE = N_("League")
    CUP = N_("Cup")


@dataclass(frozen=True)
class Day:
    kind: DayKind
    number: int = 0
    of: int = 0

    @property
    def title(self) -> Message:
        if self.kind is DayKind.SQUADS:
            return msg("The season's squads")
        if self.kind is DayKind.CUP:
            return stage_name(self.number, self.of)
        return msg("Matchday {day} of {days}", day=self.number, days=self.of)


@dataclass(frozen=True)
class Fixture:
    day: Day
    home: int
    away: int
    first: int
    """The side that goes first on turn 1."""

    @property
    def teams(self) -> tuple[int, int]:
        return self.home, self.away

    def starting_side(self, turn: int) -> int:
        """The side that goes first on a turn."""
        return (self.first + turn - 1) % len(SIDES)


@dataclass(frozen=True)
class Verdict:
    score: tuple[int, int]
    turns: int
    margin: int
    """What the league's tie-break counts, from the home side's view."""
    level: tuple[tuple[str, int], ...]
    """What settles a drawn cup tie, in order: each criterion's name, and the home side's lead in it."""


@dataclass(frozen=True)
class Result:
    fixture: Fixture
    round: int
    verdict: Verdict
    winner: int | None
    decided_by: str = ""
    awarded: bool = False
    as_played: tuple[int, int] | None = None
    """The score of an awarded match, if it was played to its end."""


@dataclass(frozen=True)
class Tie:
    stage: int
    first: int
    second: int | None


@dataclass(frozen=True)
class Honour:
    season: int
    title: Message
    team: str


@dataclass(frozen=True)
class Season:
    number: int
    pools: dict[int, Pool]
    lots: tuple[int, ...] = ()
    days: tuple[Day, ...] = ()
    fixtures: tuple[Fixture, ...] = ()
    ties: tuple[Tie, ...] = ()
    results: tuple[Result, ...] = ()
    today: int = 0
    rounds: dict[int, int] = field(default_factory=dict)
    """The day that each played round belonged to."""
    missed: dict[int, tuple[int, ...]] = field(default_factory=dict)
    """The rounds for which each team owed a sheet and sent none."""
    honours: tuple[Honour, ...] = ()

    @property
    def over(self) -> bool:
        return self.today == len(self.days)

    @property
    def day(self) -> Day:
        return self.days[min(self.today, len(self.days) - 1)]

    def result(self, fixture: Fixture) -> Result | None:
        return next((result for result in self.results if result.fixture == fixture), None)

    def winner(self, tie: Tie) -> int | None:
        played = (r for r in self.results if (r.fixture.day.kind, r.fixture.day.number) == (DayKind.CUP, tie.stage))
        return (
            tie.first if tie.second is None else next((r.winner for r in played if r.fixture.home == tie.first), None)
        )


@dataclass
class Match:
    """A game's match adds its own fields to these. A round plays on a copy."""

    fixture: Fixture
    turn: int = 1
    """The one to be played next."""
    verdict: Verdict | None = None


@dataclass(frozen=True)
class State:
    """A game declares the last three again with its own types, so that they can be stored."""

    season: Season
    squads: Mapping[int, Any]
    matches: Sequence[Any] = ()
    """Today's, once they have begun."""
    previous: Sequence[Any] = ()
    """The last matchday's."""


@dataclass(frozen=True)
class LogEntry:
    turn: int
    text: Message
    rule: str


@dataclass(frozen=True)
class Report:
    """One round of one match, as everyone may read it."""

    round: int
    fixture: Fixture
    lines: tuple[LogEntry, ...]


class Task(Enum):
    SQUAD = auto()
    KICK_OFF = auto()
    PLAY = auto()
    NOTHING = auto()


@dataclass(frozen=True)
class Assignment:
    """What a round is, for one team."""

    team: int
    task: Task
    names: Mapping[int, str]
    fixture: Fixture | None = None

    @property
    def todays_fixture(self) -> Fixture:
        assert self.fixture
        return self.fixture

    @property
    def side(self) -> int:
        return self.todays_fixture.teams.index(self.team)

    @property
    def opponent(self) -> int:
        return self.todays_fixture.teams[1 - self.side]


def last_turn(turn: int, turns_per_round: int | str, max_turns: int) -> int:
    """The last that a round plays, if it begins with `turn`."""
    return max(turn, min(max_turns, turn + turns_per_round - 1 if isinstance(turns_per_round, int) else max_turns))
