"""What the office and a game hand each other in a round.

The office knows rounds, seats and sheets, and nothing of matches. A round may be a matchday, a race or a few turns.
"""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any, Generic, TypeVar

from league_xl.core.i18n import N_, Message
from league_xl.core.league_rules.house_rules import PRESS, Fact, Facts, HouseRule
from league_xl.core.money.ledger import Entry, balances
from league_xl.core.orders.tables import Column, Kind, Stored, Table
from league_xl.core.problems import Problem
from league_xl.core.settings import Figure

State = TypeVar("State")
View = TypeVar("View")
Orders = TypeVar("Orders")
Event = TypeVar("Event")

GAME_MASTER = 0
"""The seat of a game master who owes a sheet, such as the results of a race at a table. A team's seat is its id."""
GAME_MASTER_NAME = N_("Game master")
TEAM = Column(N_("Team"), Kind.TEXT, N_("The team's name."), required=True)


@dataclass(frozen=True)
class Team:
    """All that a game may know of a team: no address and no key."""

    id: int
    name: str
    division: int = 1
    group: str = ""
    vacant: bool = False
    coached_since: int = 0
    waiting: bool = False
    """It has been added to the office, and the game has not yet taken it in."""
    leaving: bool = False
    """It is to leave the league when the season ends."""
    left: bool = False
    former_names: tuple[str, ...] = ()
    by_computer: bool = False
    """The computer plays it in earnest, so it owes no sheet. That is public."""

    @property
    def has_a_coach(self) -> bool:
        """A person, to whom its mail can go."""
        return not (self.vacant or self.by_computer)

    @property
    def names(self) -> tuple[str, ...]:
        return (*self.former_names, self.name)


@dataclass(frozen=True)
class Context:
    """What the office tells a game of the league."""

    round: int
    """The round to be played next."""
    settings: Mapping[str, Figure]
    teams: Mapping[int, Team]
    cash: Mapping[int, int]
    deadlines: Mapping[int, datetime] = field(default_factory=dict)
    competitions: Mapping[int, str] = field(default_factory=dict)
    """What the game master wants played in which round."""
    office: Mapping[str, Stored] = field(default_factory=dict)
    """The game's own office tabs, as they last were without an error."""
    house_rules: tuple[HouseRule, ...] = ()
    """Those that have stopped too. Each knows its rounds."""
    exempt: frozenset[int] = frozenset()
    """Only for `resolve`: the teams that were excused, or whose sheet is the computer's or was accepted late."""
    for_treasurer: bool = False
    """What is published goes to the private folder, so closed books are opened."""
    reports: bool = True
    """A simulation reads none, so a game need not write them."""
    version: str = ""
    """Only when a stored round is checked: the league-xl that played it."""
    printed: frozenset[int] = frozenset()
    """Only for `resolve`: the teams whose piece is printed in this round's gazette."""

    def played_before(self, version: str) -> bool:
        """A rule that has been corrected keeps its old reading for such a round, so that the round can be verified."""
        return bool(self.version) and _numbers(self.version) < _numbers(version)

    @property
    def names(self) -> dict[int, str]:
        return {team.id: team.name for team in self.teams.values()}

    @property
    def computers_teams(self) -> list[str]:
        """The names of those that the computer plays."""
        return [team.name for team in self.teams.values() if team.by_computer and not team.left]

    def sheet_in_time(self, team: int, missed: Container[int]) -> bool | None:
        """For a team that owes this round a sheet. None where it is neither to be rewarded nor blamed."""
        if team in self.exempt or self.teams[team].vacant:
            return None
        return team not in missed

    def rules_about(self, fact: Fact) -> list[HouseRule]:
        """The house rules in force that ask about it."""
        return [rule for rule in self.house_rules if rule.fact == fact.name and rule.is_in_force(self.round)]

    def press_facts(self, team: int) -> Facts:
        return {PRESS.name: int(team in self.printed)}

    def after(self, outcome: "Outcome[Any, Any]") -> "Context":
        """That of the next round."""
        cash = balances(self.cash, outcome.entries)
        teams = {**self.teams, **outcome.teams}
        return replace(self, round=self.round + 1, cash=cash, teams=teams)

    def teams_next_season(self) -> dict[int, Team]:
        """For the outcome that ends a season: those that were leaving have left, and those that waited are in."""
        return {
            team.id: replace(team, waiting=False, left=team.leaving) for team in self.teams.values() if not team.left
        }

    def newcomers(self, playing: Container[int]) -> list[Team]:
        """The teams that wait to join those that are `playing`."""
        return [team for team in self.teams.values() if team.id not in playing and not (team.left or team.leaving)]


def _numbers(version: str) -> list[int]:
    return [int(part) for part in version.split(".") if part.isdecimal()]


@dataclass(frozen=True)
class Opening(Generic[State]):
    """How a new league begins."""

    state: State
    round: int = 1
    """The first one to be played. A game that founds its teams in a round of their own starts at 0."""
    cash: int = 0
    """What each team starts with, unless the office says otherwise."""
    problems: Sequence[Problem] = ()


@dataclass(frozen=True)
class Stage:
    """Where a season stands."""

    season: int
    title: Message
    under_way: bool
    """The season has results, so the settings that score them are fixed."""
    over: bool
    """True only of an outcome's `closing` state."""


@dataclass(frozen=True)
class Duty:
    """What one seat has to do this round."""

    title: Message
    tables: tuple[Table, ...] = ()
    owed: bool = False
    """The round waits for this sheet."""
    optional: bool = False
    """With no sheet, nothing is done in the seat's name."""


@dataclass(frozen=True)
class Checked(Generic[Orders]):
    """`orders` are always legal: where the sheet was not, `repairs` say what was done about it."""

    orders: Orders
    problems: Sequence[Problem] = ()
    repairs: Sequence[Message] = ()


@dataclass(frozen=True)
class Note:
    """A line of a team's private report."""

    topic: str
    text: Message
    detail: bool = False
    """A line of a long log, which goes after the news."""
    earlier: int | None = None
    """The round of a report that may never have reached the coach."""


@dataclass(frozen=True)
class Outcome(Generic[State, Event]):
    """What a round, or a ruling, has brought about."""

    state: State
    events: Sequence[Event] = ()
    """What everyone may know. `publish` is given the whole season's."""
    notes: Mapping[int, Sequence[Note]] = field(default_factory=dict)
    """Each seat's private news."""
    entries: Sequence[Entry] = ()
    """The payments, for the ledger."""
    alerts: Sequence[Message] = ()
    """For the game master alone."""
    teams: Mapping[int, Team] = field(default_factory=dict)
    """Teams that have changed name or division, or left."""
    closing: State | None = None
    """When `state` opens a new season: the old one, for its final master."""
