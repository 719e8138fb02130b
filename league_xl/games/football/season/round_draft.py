"""A round in progress: the clubs and their cash as they now stand, and what has happened so far."""

from typing import Any

from league_xl.core import round_draft, rulings
from league_xl.core.frozen import changed
from league_xl.core.i18n import N_, Message
from league_xl.core.league_rules.house_rules import Facts
from league_xl.core.money.ledger import FOUNDING
from league_xl.core.round import Context, Outcome, Team
from league_xl.games.football.events import Event, Move, Way
from league_xl.games.football.market.values import committed, set_aside
from league_xl.games.football.model import Club, Honour, Player, State
from league_xl.games.football.rules import rules_from

# The ledger's categories.
GATES = N_("Gates")
INCOME = N_("Income")
PRIZES = N_("Prizes")
CUP = N_("Cup")
TRANSFERS = N_("Transfers")
SOLD_OUT = N_("Federation sales")
AUCTIONS = N_("Auctions")
TRAINEES = N_("Trainees")
SCOUTING = N_("Scouting")
CATEGORIES = (GATES, INCOME, PRIZES, CUP, TRANSFERS, SOLD_OUT, AUCTIONS, TRAINEES, SCOUTING, FOUNDING, rulings.CATEGORY)

# The topics of a club's report.
SQUAD = N_("Squad")
TEAM = N_("Your team")
RESULT = N_("Result")
MARKET = N_("Market")
SEASON = N_("Season")
MISSED_ORDERS = N_("Missed orders")


class RoundDraft(round_draft.RoundDraft):
    def __init__(self, state: State, context: Context) -> None:
        super().__init__(context)
        self._state = state
        self.rules = rules_from(context.settings)
        self.day = state.day(context.round)
        self.clubs = dict(state.clubs)
        self.events: list[Event] = []
        self._closing: State | None = None

    @property
    def state(self) -> State:
        """Its clubs are the live ones."""
        return changed(self._state, clubs=self.clubs)

    def set(self, **fields: Any) -> None:
        """Changes fields of the state."""
        self._state = changed(self._state, **fields)

    def change(self, team: int, **fields: Any) -> None:
        """Changes fields of a club."""
        self.clubs[team] = changed(self.clubs[team], **fields)

    def team(self, team: int) -> Team:
        """With what this round has changed of its name or its place in the league."""
        return self.teams.get(team, self.context.teams[team])

    def spare(self, club: Club, change: int = 0) -> int:
        """What a club could still spend after `change`: its leading bids and due trainees come first (football-127)."""
        return self.cash[club.id] + change - committed(self._state.lots, club.id) - set_aside(club, self.rules)

    def moved(
        self,
        way: Way,
        player: Player,
        seller: int | None,
        buyer: int | None = None,
        price: int | None = None,
        lot: int = 0,
    ) -> None:
        self.events.append(
            Move(self.day.round, way, player.name, player.position, player.level, seller, buyer, price, lot)
        )

    def count_house_rules(self, team: int, facts: Facts) -> None:
        """Both their cash and their points."""
        if earned := self.apply_house_rules(team, facts):
            self.set(extra_points=(*self._state.extra_points, *earned))

    def honour(self, title: Message, team: int, player: str = "", *, major: bool = False) -> None:
        self.set(honours=(*self._state.honours, Honour(self._state.season, title, self.names[team], player, major)))

    def turn_season(self, finished: State, following: State) -> None:
        self._closing = finished
        self._state = following
        self.clubs = following.clubs

    def outcome(self) -> Outcome[State, Event]:
        return Outcome(self.state, self.events, dict(self.notes), self.entries, self.alerts, self.teams, self._closing)
