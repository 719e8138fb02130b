"""F1 as the office sees it."""

from collections.abc import Mapping

from league_xl.core.game import AnyGame, Game
from league_xl.core.game_parts import (
    Calendar,
    ComputerCoach,
    Export,
    Money,
    MovingIn,
    OfficeTabs,
    Reporter,
    Rulings,
    SeasonLength,
    Simulation,
)
from league_xl.core.i18n import N_, Message, msg
from league_xl.core.round import Context
from league_xl.core.settings import Figure, settings_of
from league_xl.games.f1 import forecast, gazette, rules
from league_xl.games.f1.coach import coach, computer_orders
from league_xl.games.f1.export import without_idle_wishes
from league_xl.games.f1.gazette.figures import season_figures
from league_xl.games.f1.moving_in.opening import open_league
from league_xl.games.f1.moving_in.tabs import START_TABS
from league_xl.games.f1.office.check import check_office
from league_xl.games.f1.office.tabs import OFFICE_TABS, ROSTERS
from league_xl.games.f1.orders import Orders
from league_xl.games.f1.public import audit, publish
from league_xl.games.f1.rules.tables import FIGURE_TABLES, table_conflicts
from league_xl.games.f1.rulings import CORRECTIONS, VERBS, awards, rule
from league_xl.games.f1.season import round_draft
from league_xl.games.f1.season.calendar import days_to_come, title
from league_xl.games.f1.season.facts import FACTS
from league_xl.games.f1.season.round import resolve, stage
from league_xl.games.f1.sheet import order_sheet
from league_xl.games.f1.sheet.defaults import default_orders
from league_xl.games.f1.state import Event, Phase, State
from league_xl.games.f1.view import View, views


def _rounds(state: State, context: Context) -> Mapping[int, tuple[str, Message]]:
    return {day.round: (day.phase.value, title(day)) for day in (*state.days, *days_to_come(state, context))}


def _length(state: State, context: Context) -> SeasonLength:
    return SeasonLength(len(days_to_come(state, context)), ways_to_shorten=(msg("fewer rows on the Races tab"),))


def _conflicts(settings: Mapping[str, Figure]) -> dict[str, Message]:
    return rules.conflicts(settings) | table_conflicts(settings)


class F1(Game[State, View, Orders, Event]):
    key = "f1"
    title = N_("F1")
    tables = order_sheet.ORDER_TABLES
    state_type = State
    orders_type = Orders
    event_type = Event

    open = staticmethod(open_league)
    stage = staticmethod(stage)
    views = staticmethod(views)
    duty = staticmethod(order_sheet.duty)
    lay_out = staticmethod(order_sheet.lay_out)
    check = staticmethod(order_sheet.check)
    resolve = staticmethod(resolve)
    publish = staticmethod(publish)

    money = Money(N_("dollars"), round_draft.CATEGORIES, audit.dues, audit.UNCHECKED, thousand=1000, facts=audit.facts)
    rulings = Rulings(VERBS, CORRECTIONS, rule, awards)
    coach = ComputerCoach(coach, ("Écurie {}", "{} Racing", "Team {}"), shortcut=computer_orders)
    simulation = Simulation(forecast.without_secrets, forecast.placings, forecast.measures, forecast.left_out)
    reporter = Reporter(gazette.news, season_figures)
    export = Export(without_idle_wishes)
    calendar = Calendar(tuple(phase.value for phase in Phase), _rounds, _length)
    office = OfficeTabs(OFFICE_TABS, check_office)
    moving_in = MovingIn(ROSTERS, tabs=START_TABS)
    settings = settings_of(rules.Rules)
    figure_tables = FIGURE_TABLES
    facts = FACTS

    conflicts = staticmethod(_conflicts)
    as_issued = staticmethod(order_sheet.as_issued)
    default_orders = staticmethod(default_orders)


GAME: AnyGame = F1()
