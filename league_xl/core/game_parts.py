"""The parts that a game may have or lack. A command that needs a missing one says so."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from league_xl.core.dice import Dice
from league_xl.core.forecast import Measure, Placing
from league_xl.core.gazette.history import SeasonFigures
from league_xl.core.gazette.news import News
from league_xl.core.i18n import Message, _
from league_xl.core.league_rules.house_rules import Facts
from league_xl.core.money.audit import Due, Evidence
from league_xl.core.orders.tables import Column, Sheet, Table
from league_xl.core.problems import Problem
from league_xl.core.round import Context, Event, Orders, Outcome, State, View
from league_xl.core.rulings import Ruling, Verb
from league_xl.core.settings import Figure


@dataclass(frozen=True)
class Money:
    """Gives the master its Ledger and accounts, and the game master fines and grants."""

    unit: str
    categories: tuple[str, ...]
    dues: Callable[[Evidence], Iterable[Due]]
    """The payments that a master's other tabs call for."""
    unchecked: tuple[str, ...]
    """The rules whose payments `dues` cannot give."""
    thousand: int = 1
    """What a K after a typed figure multiplies it by: 1 where the unit is itself the K."""
    facts: Callable[[Evidence], Iterable[tuple[int, int, Facts]]] = lambda master: ()
    """For the house rules that give cash: each round, team and facts, as played here, that a master's tabs show."""


@dataclass(frozen=True)
class Rulings(Generic[State, Event]):
    """The rulings that change the game's own state. Any game takes a new name, a new coach or a withdrawal."""

    verbs: Mapping[Verb, tuple[str, str, str]]
    """Each with its Subject, its Value and its effect, for the office's Help tab."""
    corrections: tuple[Column, ...]
    """What a ruling can correct. The first is the name of a row of the master's Rosters tab."""
    apply: Callable[[State, Ruling, Context], Outcome[State, Event]]
    """It may raise Overruled. It sees payments and excuses too, but the office itself moves any money."""
    awards: Callable[[State, Ruling, Context], Mapping[Any, Hashable]]
    """What an award decides, such as a match, and how. Two awards clash if they differ on the same thing."""


@dataclass(frozen=True)
class ComputerCoach(Generic[View, Orders]):
    """For `autofill`, `demo` and `simulate`."""

    fill_in: Callable[[View, Dice, bool], Sheet]
    """Its sheet. The last argument says whether it may spend and sell."""
    team_names: tuple[str, ...] = ("{}",)
    """Patterns that make a demo team's name of a town's."""
    shortcut: Callable[[View, Dice], Orders] | None = None
    """A faster way to what `check` makes of its sheet, when it may spend and sell."""
    light: Callable[[View, Dice], Orders] | None = None
    """The legal orders of a quicker coach, who may play less well. `simulate` then uses it, and says so."""


@dataclass(frozen=True)
class Simulation(Generic[State]):
    """For `simulate`, which needs a computer coach too."""

    without_secrets: Callable[[State, Context], State]
    """With no order that is still to be played, and nothing of the league's own dice."""
    placings: Callable[[State, Context], list[Placing] | None]
    """The season's final table, once it is known."""
    measures: Callable[[State, Context], dict[Measure, float]]
    """A finished season's figures of scoring and of squads."""
    left_out: Callable[[Context], Sequence[Message]] = lambda context: ()
    """What a simulation cannot play."""


@dataclass(frozen=True)
class Export(Generic[State, Orders, Event]):
    """For `export`, which publishes a finished season's orders."""

    disclosed: Callable[[Mapping[int, Orders], Outcome[State, Event], Context], Mapping[int, Orders]]
    """A round's orders without those that took no effect, such as losing bids. They must play the same."""


@dataclass(frozen=True)
class Reporter(Generic[State, Event]):
    """For the gazette and the teams' pages. Like `publish`, it is given the season's events, and shows no secret."""

    news: Callable[[State, State | None, Sequence[Event], Context], News]
    """Of the round before the context's. The second state is from before it, and is None if there is none to tell."""
    figures: Callable[[State, Sequence[Event], Context], SeasonFigures]


@dataclass(frozen=True)
class SeasonLength:
    rounds: int
    """Those that are left, with the next one."""
    is_certain: bool = True
    ways_to_shorten: tuple[Message, ...] = ()
    """Each names a setting, such as "meetings at 1"."""


@dataclass(frozen=True)
class Calendar(Generic[State]):
    """The rounds to come. An empty one suits a game that does not know them ahead."""

    competitions: tuple[str, ...] = ()
    """What the game master may ask for on the office's Calendar tab."""
    rounds: Callable[[State, Context], Mapping[int, tuple[str, Message]]] = lambda state, context: {}
    """The competition and the title of each of the season's rounds, as far as they are known."""
    length: Callable[[State, Context], SeasonLength | None] = lambda state, context: None
    """For `start`, which says when the season is likely to end."""


@dataclass(frozen=True)
class OfficeTab:
    table: Table
    note: str
    rows: Sequence[Mapping[Column, Figure]] = ()
    """What a new office has in it."""
    translated: Column | None = None
    """Its names are the game's own texts, which a new office has in its language. The game must read them in any."""

    def new_rows(self) -> list[dict[Column, Figure]]:
        """In the present language."""
        return [
            {column: _(str(value)) if column == self.translated else value for column, value in row.items()}
            for row in self.rows
        ]


@dataclass(frozen=True)
class OfficeTabs(Generic[State]):
    """The tabs that a game adds to the office, such as its circuits. They are read every round."""

    tabs: tuple[OfficeTab, ...] = ()
    check: Callable[[Sheet, State | None, Context], Sequence[Problem]] = lambda sheet, state, context: ()
    """Their problems. Before the start there is no state."""


@dataclass(frozen=True)
class MovingIn:
    """What the office can say of a league that is already running. `open` is given it all, as a `Past`."""

    rosters: Table
    """Its first column is TEAM."""
    team_columns: tuple[Column, ...] = ()
    """What the Teams tab gains. Each is dispensable."""
    tabs: tuple[OfficeTab, ...] = ()
    """Others that only `start` reads, such as Fixtures. Each is optional."""
