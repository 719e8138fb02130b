"""F1 as the office sees it."""

from collections.abc import Mapping
from typing import Any

from league_xl.core.dice import Dice
from league_xl.core.game import AnyGame, Context, Money, OfficeTab
from league_xl.core.i18n import N_, Message
from league_xl.core.orders.tables import Column, Table
from league_xl.core.rulings import Verb
from league_xl.core.settings import Setting, settings_of
from league_xl.games.f1 import rules, view
from league_xl.games.f1.coach import coach
from league_xl.games.f1.office import tabs as office
from league_xl.games.f1.office.check import check_office
from league_xl.games.f1.orders import Orders
from league_xl.games.f1.public import audit, publish
from league_xl.games.f1.season import forecast, round_draft, rulings
from league_xl.games.f1.season.calendar import days_to_come, title
from league_xl.games.f1.season.round import open_league, resolve, stage, without_idle_wishes
from league_xl.games.f1.sheet import fill, tabs
from league_xl.games.f1.sheet.check import check
from league_xl.games.f1.sheet.form import lay_out
from league_xl.games.f1.state import Event, Phase, State


class F1:
    key = "f1"
    title = N_("F1")
    settings: tuple[Setting, ...] = settings_of(rules.Rules)
    money: Money | None = Money(N_("dollars"), round_draft.CATEGORIES, audit.dues, audit.UNCHECKED, thousand=1000)
    competitions: tuple[str, ...] = tuple(phase.value for phase in Phase)
    reserved_names: tuple[str, ...] = ()
    rosters = office.ROSTERS
    office_tabs: tuple[OfficeTab, ...] = office.OFFICE_TABS
    tables: tuple[Table, ...] = tabs.ORDER_TABLES
    verbs: Mapping[Verb, tuple[str, str, str]] = rulings.VERBS
    corrections: tuple[Column, ...] = rulings.CORRECTIONS
    demo_names: tuple[str, ...] = ("Écurie {}", "{} Racing", "Team {}")
    has_divisions = False
    state_type = State
    orders_type = Orders
    event_type: Any = Event

    conflicts = staticmethod(rules.conflicts)
    check_office = staticmethod(check_office)
    open = staticmethod(open_league)
    stage = staticmethod(stage)
    views = staticmethod(view.views)
    duty = staticmethod(fill.duty)
    draft = staticmethod(fill.draft)
    lay_out = staticmethod(lay_out)
    check = staticmethod(check)
    default_orders = staticmethod(fill.default_orders)
    coach = staticmethod(coach)
    resolve = staticmethod(resolve)
    rule = staticmethod(rulings.rule)
    awards = staticmethod(rulings.awards)
    disclosed = staticmethod(without_idle_wishes)
    without_secrets = staticmethod(forecast.without_secrets)
    left_out = staticmethod(forecast.left_out)
    placings = staticmethod(forecast.placings)
    measures = staticmethod(forecast.measures)
    publish = staticmethod(publish)

    def calendar(self, state: State, context: Context) -> Mapping[int, tuple[str, Message]]:
        return {day.round: (day.phase.value, title(day)) for day in (*state.days, *days_to_come(state, context))}

    def computer_orders(self, own: view.View, dice: Dice) -> Orders:
        return check(own, coach(own, dice, True)).orders


GAME: AnyGame = F1()
