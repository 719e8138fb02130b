"""A season's draw and results. What a squad and a match are made of is the game's business."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from typing import Any, Protocol

from league_xl.core.competition.cup import Tie, stage_name
from league_xl.core.competition.divisions import Division
from league_xl.core.competition.honours import Honour
from league_xl.core.competition.points import PointsRules
from league_xl.core.i18n import N_, Message, msg
from league_xl.core.league_rules.house_rules import ExtraPoints

HOME, AWAY = SIDES = (0, 1)
WHOLE_MATCH = N_("all")
Pool = tuple[int, str]
"""A Division as a season stores it: its tier and its group."""
Counts = dict[str, tuple[int, int]]
"""What each side did in a match, by the name of a fact. One that is not known is left out."""


class Rules(PointsRules, Protocol):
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
    CLOSE = N_("End of the season")
    """Only for a league that moves in with no match left to play."""


@dataclass(frozen=True)
class Day:
    """A matchday, a stage of the cup, or the round of squads. It lasts until its last match has ended."""

    kind: DayKind
    number: int = 0
    of: int = 0
    catch_up: bool = False
    """It is for postponed matches, and such days are numbered apart."""

    @property
    def title(self) -> Message:
        if self.kind is DayKind.SQUADS:
            return msg("The season's squads")
        if self.kind is DayKind.CUP:
            return stage_name(self.number, self.of)
        if self.kind is DayKind.CLOSE:
            return msg(self.kind)
        if self.catch_up:
            return msg("Catch-up day {day} of {days}", day=self.number, days=self.of)
        return msg("Matchday {day} of {days}", day=self.number, days=self.of)


@dataclass(frozen=True)
class Fixture:
    day: Day
    home: int
    away: int
    first: int
    """The side that goes first on turn 1."""
    postponed_from: int = 0

    @property
    def matchday(self) -> int:
        """As the office's Fixtures tab counts them."""
        return self.postponed_from or self.day.number

    @property
    def teams(self) -> tuple[int, int]:
        return self.home, self.away

    def starting_side(self, turn: int) -> int:
        """The side that goes first on a turn."""
        return (self.first + turn - 1) % len(SIDES)

    def team_ahead(self, home_lead: int) -> int | None:
        """None if they are level."""
        if home_lead == 0:
            return None
        return self.home if home_lead > 0 else self.away


@dataclass(frozen=True)
class Verdict:
    """How a match ended, as the game's referee gives it."""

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
    lost_by_both: bool = False
    counts: Counts = field(default_factory=dict)


@dataclass(frozen=True)
class DrawnTie:
    """A cup tie as a season stores it. Its winner is in the results."""

    stage: int
    first: int
    second: int | None
    """None for a bye."""


@dataclass(frozen=True)
class Season:
    number: int
    pools: dict[int, Pool]
    lots: tuple[int, ...] = ()
    """The teams in the order that was drawn for the last tie-break."""
    days: tuple[Day, ...] = ()
    fixtures: tuple[Fixture, ...] = ()
    ties: tuple[DrawnTie, ...] = ()
    results: tuple[Result, ...] = ()
    today: int = 0
    """Which of `days` is being played."""
    rounds: dict[int, int] = field(default_factory=dict)
    """The day that each played round belonged to."""
    missed: dict[int, tuple[int, ...]] = field(default_factory=dict)
    """The rounds for which each team owed a sheet and sent none."""
    honours: tuple[Honour, ...] = ()
    extra_points: tuple[ExtraPoints, ...] = ()
    moved_in: bool = False
    """The seasons before it were played elsewhere."""
    from_office: bool = False
    """Its calendar is that of the office's Fixtures tab."""
    imported_rounds: int = 0
    """The rounds from 1 to this one were played elsewhere."""

    @property
    def is_first_here(self) -> bool:
        return self.number == 1 or self.moved_in

    @property
    def over(self) -> bool:
        return self.today == len(self.days)

    @property
    def day(self) -> Day:
        return self.days[min(self.today, len(self.days) - 1)]

    @property
    def divisions(self) -> dict[int, Division]:
        return {team: Division(*pool) for team, pool in self.pools.items()}

    @property
    def todays_fixtures(self) -> list[Fixture]:
        day = self.day
        return [fixture for fixture in self.fixtures if fixture.day == day]

    @property
    def cup_ties(self) -> list[Tie]:
        """Each with its winner, once that is known."""
        return [Tie(tie.stage, tie.first, tie.second, self._winner(tie)) for tie in self.ties]

    def result(self, fixture: Fixture) -> Result | None:
        return next((result for result in self.results if result.fixture == fixture), None)

    def is_imported(self, result: Result) -> bool:
        return result.round <= self.imported_rounds

    def _winner(self, tie: DrawnTie) -> int | None:
        if tie.second is None:
            return tie.first
        for result in self.results:
            day = result.fixture.day
            if day.kind is DayKind.CUP and day.number == tie.stage and result.fixture.home == tie.first:
                return result.winner
        return None


@dataclass
class Match:
    """A game's match adds its own fields to these. A round plays on a copy."""

    fixture: Fixture
    turn: int = 1
    """The one to be played next."""
    verdict: Verdict | None = None
    deeds: list[tuple[int, str]] | None = None
    """Those of its `MatchLog`s so far. None if they are not being counted."""

    @property
    def turns_played(self) -> int:
        return self.verdict.turns if self.verdict else self.turn - 1


@dataclass(frozen=True)
class State:
    """A game declares the last three again with its own types, so that they can be stored."""

    season: Season
    squads: Mapping[int, Any]
    matches: Sequence[Any] = ()
    """Today's, once they have begun."""
    previous: Sequence[Any] = ()
    """The last matchday's."""

    @property
    def latest_matches(self) -> Sequence[Any]:
        return self.matches or self.previous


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
    turns: Sequence[Any] = ()
    """The facts behind the lines, for the gazette. A game declares them again with its own type, to store them."""


class Task(Enum):
    SQUAD = auto()
    """Found a squad, or change it for the new season."""
    KICK_OFF = auto()
    """Line up for a match, and order its first turns."""
    PLAY = auto()
    """Order the next turns of a match that is under way."""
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
        """For a team that is known to have one."""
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
    last = max_turns
    if isinstance(turns_per_round, int):
        last = min(max_turns, turn + turns_per_round - 1)
    return max(turn, last)


def as_pools(divisions: Mapping[int, Division]) -> dict[int, Pool]:
    return {team: (division.tier, division.group) for team, division in divisions.items()}
