"""What the office needs from a game.

The office knows rounds, seats and sheets, and nothing of matches. A round may be a matchday, a race or a few turns.
"""

from collections.abc import Callable, Container, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Generic, Protocol, TypeVar

from league_xl.core.dice import Dice
from league_xl.core.forecast import Measure, Placing
from league_xl.core.i18n import N_, Message
from league_xl.core.layout.publication import Publication
from league_xl.core.money.audit import Due, Evidence
from league_xl.core.money.ledger import Entry
from league_xl.core.orders.form import Form
from league_xl.core.orders.tables import Column, Kind, Row, Sheet, Stored, Table
from league_xl.core.problems import Problem
from league_xl.core.rulings import Ruling, Verb
from league_xl.core.settings import Figure, Setting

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

    @property
    def names(self) -> tuple[str, ...]:
        return (*self.former_names, self.name)


@dataclass(frozen=True)
class OfficeTab:
    """A tab that a game adds to the office, such as its circuits. It is read every round."""

    table: Table
    note: str
    rows: Sequence[Mapping[Column, Figure]]
    """What a new office has in it."""


@dataclass(frozen=True)
class Context:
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
    for_treasurer: bool = False
    """What is published goes to the private folder, so closed books are opened."""
    reports: bool = True
    """A simulation reads none, so a game need not write them."""
    version: str = ""
    """Only when a stored round is checked: the league-xl that played it."""

    def played_before(self, version: str) -> bool:
        """A rule that has been corrected keeps its old reading for such a round, so that the round can be verified."""
        return bool(self.version) and _numbers(self.version) < _numbers(version)

    @property
    def names(self) -> dict[int, str]:
        return {team.id: team.name for team in self.teams.values()}

    def newcomers(self, playing: Container[int]) -> list[Team]:
        """The teams that wait to join those that are `playing`."""
        return [team for team in self.teams.values() if team.id not in playing and not (team.left or team.leaving)]


def _numbers(version: str) -> list[int]:
    return [int(part) for part in version.split(".") if part.isdecimal()]


@dataclass(frozen=True)
class Opening(Generic[State]):
    state: State
    round: int
    cash: int
    problems: Sequence[Problem] = ()


@dataclass(frozen=True)
class Stage:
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
    state: State
    events: Sequence[Event] = ()
    notes: Mapping[int, Sequence[Note]] = field(default_factory=dict)
    entries: Sequence[Entry] = ()
    alerts: Sequence[Message] = ()
    """For the game master alone."""
    teams: Mapping[int, Team] = field(default_factory=dict)
    """Teams that have changed name or division, or left."""
    closing: State | None = None
    """When `state` opens a new season: the old one, for its final master."""


@dataclass(frozen=True)
class Money:
    unit: str
    categories: tuple[str, ...]
    dues: Callable[[Evidence], Iterable[Due]]
    """The payments that a master's other tabs call for."""
    unchecked: tuple[str, ...]
    """The rules whose payments `dues` cannot give."""
    thousand: int = 1
    """What a K after a typed figure multiplies it by: 1 where the unit is itself the K."""


class Game(Protocol[State, View, Orders, Event]):
    key: str
    title: str
    settings: tuple[Setting, ...]
    money: Money | None
    competitions: tuple[str, ...]
    reserved_names: tuple[str, ...]
    """Words of its order sheets that no team may be called."""
    rosters: Table
    """The office tab that takes over a running league. Its first column is TEAM."""
    office_tabs: tuple[OfficeTab, ...]
    tables: tuple[Table, ...]
    """Every table that an order sheet can have."""
    verbs: Mapping[Verb, tuple[str, str, str]]
    """The rulings that it takes beside payments and those of any game, each with its Subject, Value and effect."""
    corrections: tuple[Column, ...]
    """What a ruling can correct. The first is the name of a row of the master's Rosters tab."""
    demo_names: tuple[str, ...]
    """Patterns that make a team's name of a town's."""
    has_divisions: bool
    state_type: type[State]
    orders_type: type[Orders]
    event_type: Any
    """A dataclass, or a union of them."""

    def conflicts(self, settings: Mapping[str, Figure], /) -> Mapping[str, Message]:
        """The settings that are within their limits but do not fit the others."""

    def check_office(self, sheet: Sheet, state: State | None, context: Context, /) -> Sequence[Problem]:
        """The problems of the game's own office tabs. Before the start there is no state."""

    def open(self, context: Context, rosters: Mapping[int, Sequence[Row]], dice: Dice, /) -> Opening[State]: ...

    def stage(self, state: State, context: Context, /) -> Stage: ...

    def calendar(self, state: State, context: Context, /) -> Mapping[int, tuple[str, Message]]:
        """The competition and the title of each of the season's rounds, as far as they are known."""

    def views(self, state: State, context: Context, /) -> Mapping[int, View]:
        """What each seat that gets a workbook may know. Everything that takes a view can therefore leak nothing."""

    def duty(self, view: View, /) -> Duty: ...

    def draft(self, view: View, /) -> Sheet:
        """The input cells as they are issued."""

    def lay_out(self, view: View, sheet: Sheet, form: Form, /) -> None:
        """Add this round's tabs to an order sheet."""

    def check(self, view: View, sheet: Sheet, /) -> Checked[Orders]: ...

    def default_orders(self, view: View, /) -> Orders: ...

    def coach(self, view: View, dice: Dice, trades: bool, /) -> Sheet:
        """The computer coach's sheet. Without `trades`, it neither spends nor sells."""

    def computer_orders(self, view: View, dice: Dice, /) -> Orders:
        """What `check` makes of the computer coach's sheet, with trades."""

    def without_secrets(self, state: State, context: Context, /) -> State:
        """For a simulation: with no order that is still to be played, and nothing of the league's own dice."""

    def left_out(self, context: Context, /) -> Sequence[Message]:
        """What a simulation cannot play."""

    def placings(self, state: State, context: Context, /) -> list[Placing] | None:
        """The season's final table, once it is known."""

    def measures(self, closing: State, context: Context, /) -> dict[Measure, float]:
        """A finished season's figures of scoring and of squads."""

    def resolve(
        self, state: State, orders: Mapping[int, Orders], missed: frozenset[int], context: Context, dice: Dice, /
    ) -> Outcome[State, Event]:
        """Play one round. Every seat with tables has orders; those in `missed` owed a sheet and sent none."""

    def rule(self, state: State, ruling: Ruling, context: Context, /) -> Outcome[State, Event]:
        """Applies a ruling to the state, or raises Overruled. The office itself moves any money."""

    def awards(self, state: State, ruling: Ruling, context: Context, /) -> Mapping[Any, Hashable]:
        """What an award decides, such as a match, and how. Two awards clash if they differ on the same thing."""

    def disclosed(
        self, orders: Mapping[int, Orders], outcome: Outcome[State, Event], context: Context, /
    ) -> Mapping[int, Orders]:
        """A round's orders without those that took no effect, such as losing bids. They must play the same."""

    def publish(self, state: State, events: Sequence[Event], context: Context, /) -> Publication:
        """The season so far, for everyone to see."""


AnyGame = Game[Any, Any, Any, Any]
