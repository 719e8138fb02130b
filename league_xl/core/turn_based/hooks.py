"""What a turn-based game supplies: its squads and its matches. `Tournament` calls these to run the season."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Generic, TypeVar

from league_xl.core.dice import Dice
from league_xl.core.forecast import Measure
from league_xl.core.i18n import Message
from league_xl.core.layout.page import Page
from league_xl.core.layout.publication import Listing
from league_xl.core.orders.tables import Column, Row, Table
from league_xl.core.problems import Problem
from league_xl.core.round import Context
from league_xl.core.rulings import Ruling
from league_xl.core.turn_based import model
from league_xl.core.turn_based.gazette.correspondent import AnyCorrespondent
from league_xl.core.turn_based.match_facts import MatchFacts
from league_xl.core.turn_based.match_log import MatchLog
from league_xl.core.turn_based.model import Fixture
from league_xl.core.turn_based.season.length import Pace

Rules = TypeVar("Rules", bound=model.Rules)
State = TypeVar("State", bound=model.State)
Match = TypeVar("Match", bound=model.Match)
Squad = TypeVar("Squad")
Orders = TypeVar("Orders")


class Hooks(ABC, Generic[Rules, State, Squad, Match, Orders]):
    state_type: type[State]
    event_type: Any
    """`Report`, or the game's own with the type of its turns."""
    correspondent: AnyCorrespondent | None = None
    corrections: tuple[Column, ...]
    """What a ruling can correct of a player."""
    margin: str
    """The name of the verdicts' margin."""
    margin_is_score: bool
    """Whether the margin is the difference in score, so that an awarded score changes it."""
    tie_breaks: tuple[str, ...]
    """HEAD_TO_HEAD and `margin`, in the order in which they separate teams that are level on points."""
    match_facts: MatchFacts
    rosters: Table
    """The office's Rosters tab."""

    @abstractmethod
    def rules(self, context: Context) -> Rules:
        """The league's settings."""

    @abstractmethod
    def squad_from_roster(self, rows: Sequence[Row], rules: Rules, problems: list[Problem]) -> Squad:
        """A squad from the office's Rosters tab."""

    @abstractmethod
    def squad_for_season(self, before: Squad | None, orders: Orders) -> Squad:
        """The squad that a team starts a season with."""

    @abstractmethod
    def play(
        self,
        match: Match | Fixture,
        squads: Sequence[Squad],
        orders: Sequence[Orders],
        rules: Rules,
        dice: Dice,
        match_log: MatchLog,
    ) -> Match:
        """One round of a match, or of a fixture that now begins. The sequences go by side."""

    @abstractmethod
    def squad_after_matchday(
        self, squad: Squad, played: tuple[Match, int] | None, rules: Rules
    ) -> tuple[Squad, list[Message]]:
        """A squad after a matchday, and its news. `played` is its match and its side."""

    @abstractmethod
    def rule_on_player(self, state: State, ruling: Ruling, rules: Rules) -> State:
        """Corrects or moves a player."""

    @abstractmethod
    def orders_up_to(self, orders: Orders, turn: int) -> Orders:
        """Without the orders for later turns."""

    @abstractmethod
    def match_without_secrets(self, match: Match, rules: Rules) -> Match:
        """Without its stored plans, and without what only the league's own dice know."""

    @abstractmethod
    def squad_measures(self, squads: Sequence[Squad]) -> dict[Measure, float]:
        """How strong the squads are, for `simulate`."""

    @abstractmethod
    def progress(self, match: Match) -> tuple[tuple[int, int], str]:
        """The score, and how the match stands."""

    @abstractmethod
    def pitch(self, matches: Sequence[Match], names: Mapping[int, str], rules: Rules) -> Page:
        """The master's drawing of the matches."""

    @abstractmethod
    def rosters_listing(self, state: State, names: Mapping[int, str]) -> Listing:
        """The master's Rosters tab."""

    def pace(self, rules: Rules) -> Pace | None:
        """How long its matches go on. With one, `start` gives the season's likely length."""
        return None


AnyHooks = Hooks[Any, Any, Any, Any, Any]
