"""Football as the office sees it."""

from collections.abc import Mapping, Sequence
from typing import Any

from league_xl.core.dice import Dice
from league_xl.core.game import AnyGame, Context, Money, OfficeTab
from league_xl.core.i18n import N_, Message
from league_xl.core.orders.tables import Column, Sheet, Table
from league_xl.core.problems import Problem
from league_xl.core.rulings import Verb
from league_xl.core.settings import Figure, Setting, settings_of
from league_xl.games.football import rules, view
from league_xl.games.football.coach import coach
from league_xl.games.football.events import Event
from league_xl.games.football.market.auction import without_losing_bids
from league_xl.games.football.model import Phase, State
from league_xl.games.football.orders import AUCTION_NAME, Orders
from league_xl.games.football.public import audit, publish
from league_xl.games.football.season import calendar, forecast, round_draft, rulings
from league_xl.games.football.season.round import open_league, resolve, stage
from league_xl.games.football.sheet import fill, tabs
from league_xl.games.football.sheet.check import check
from league_xl.games.football.sheet.form import lay_out


class Football:
    key = "football"
    title = N_("Football")
    settings: tuple[Setting, ...] = settings_of(rules.Rules)
    money: Money | None = Money(N_("K"), round_draft.CATEGORIES, audit.dues, audit.UNCHECKED)
    competitions: tuple[str, ...] = (Phase.LEAGUE.value, Phase.CUP.value)
    reserved_names: tuple[str, ...] = (AUCTION_NAME,)
    rosters = tabs.ROSTERS
    office_tabs: tuple[OfficeTab, ...] = ()
    tables: tuple[Table, ...] = tabs.ORDER_TABLES
    verbs: Mapping[Verb, tuple[str, str, str]] = rulings.VERBS
    corrections: tuple[Column, ...] = rulings.CORRECTIONS
    demo_names: tuple[str, ...] = ("{}", "AS {}", "Olympique {}", "Stade {}", "US {}", "Racing {}", "FC {}")
    has_divisions = True
    state_type = State
    orders_type = Orders
    event_type: Any = Event

    open = staticmethod(open_league)
    stage = staticmethod(stage)
    views = staticmethod(view.views)
    duty = staticmethod(fill.duty)
    draft = staticmethod(fill.draft)
    lay_out = staticmethod(lay_out)
    check = staticmethod(check)
    default_orders = staticmethod(fill.default_orders)
    resolve = staticmethod(resolve)
    rule = staticmethod(rulings.rule)
    awards = staticmethod(rulings.awards)
    disclosed = staticmethod(without_losing_bids)
    without_secrets = staticmethod(forecast.without_secrets)
    placings = staticmethod(forecast.placings)
    measures = staticmethod(forecast.measures)
    publish = staticmethod(publish)

    def conflicts(self, settings: Mapping[str, Figure]) -> Mapping[str, Message]:
        return rules.conflicts(rules.rules_from(settings))

    def check_office(self, sheet: Sheet, state: State | None, context: Context) -> Sequence[Problem]:
        return ()

    def calendar(self, state: State, context: Context) -> Mapping[int, tuple[str, Message]]:
        return {day.round: (day.phase.value, calendar.title(day)) for day in state.days}

    def coach(self, own: view.View, dice: Dice, trades: bool) -> Sheet:
        return fill.as_sheet(own, coach(own, dice, trades))

    def left_out(self, context: Context) -> Sequence[Message]:
        return ()

    def computer_orders(self, own: view.View, dice: Dice) -> Orders:
        """They are legal as they are, and going through a sheet would take most of a simulation."""
        return coach(own, dice, True)


GAME: AnyGame = Football()
