"""Football as the office sees it."""

from collections.abc import Mapping

from league_xl.core.dice import Dice
from league_xl.core.game import AnyGame, Game
from league_xl.core.game_parts import (
    Calendar,
    ComputerCoach,
    Export,
    Money,
    Reporter,
    Rulings,
    SeasonLength,
    Simulation,
)
from league_xl.core.i18n import N_, Message, msg
from league_xl.core.orders.tables import Sheet
from league_xl.core.round import Context
from league_xl.core.settings import Figure, settings_of
from league_xl.games.football import gazette, rules
from league_xl.games.football.coach import coach
from league_xl.games.football.events import Event
from league_xl.games.football.facts import FACTS
from league_xl.games.football.market.auction import without_losing_bids
from league_xl.games.football.model import Phase, State
from league_xl.games.football.moving_in.opening import MOVING_IN, open_league
from league_xl.games.football.orders import AUCTION_NAME, Orders
from league_xl.games.football.public import audit, publish
from league_xl.games.football.rules.figure_tables import FIGURE_TABLES
from league_xl.games.football.season import forecast, round_draft
from league_xl.games.football.season.calendar import title
from league_xl.games.football.season.round import resolve, stage
from league_xl.games.football.season.rulings import CORRECTIONS, VERBS, awards, rule
from league_xl.games.football.sheet.whole import fill
from league_xl.games.football.sheet.whole.check import check
from league_xl.games.football.sheet.whole.duty import ORDER_TABLES, duty
from league_xl.games.football.sheet.whole.layout import lay_out
from league_xl.games.football.view import View, views

_TEAM_NAMES = ("{}", "AS {}", "Olympique {}", "Stade {}", "US {}", "Racing {}", "FC {}")


def _rounds(state: State, context: Context) -> Mapping[int, tuple[str, Message]]:
    return {day.round: (day.phase.value, title(day)) for day in state.days}


def _length(state: State, context: Context) -> SeasonLength:
    in_force = rules.rules_from(context.settings)
    has_cup = any(day.phase is Phase.CUP for day in state.days)
    ways = [
        (in_force.auction_rounds > 1, msg("fewer auction_rounds")),
        (has_cup and in_force.cup_legs > 1, msg("cup_legs at 1")),
        (has_cup, msg("cup_min_clubs at 999 for no cup")),
    ]
    left = sum(day.round >= context.round for day in state.days)
    return SeasonLength(left, ways_to_shorten=tuple(way for helps, way in ways if helps))


def _computer_sheet(view: View, dice: Dice, trades: bool) -> Sheet:
    return fill.as_sheet(view, coach(view, dice, trades))


def _computer_orders(view: View, dice: Dice) -> Orders:
    """They are legal as they are, and going through a sheet would take most of a simulation."""
    return coach(view, dice, True)


def _light_orders(view: View, dice: Dice) -> Orders:
    return coach(view, dice, True, light=True)


class Football(Game[State, View, Orders, Event]):
    key = "football"
    title = N_("Football")
    tables = ORDER_TABLES
    state_type = State
    orders_type = Orders
    event_type = Event

    open = staticmethod(open_league)
    stage = staticmethod(stage)
    views = staticmethod(views)
    duty = staticmethod(duty)
    lay_out = staticmethod(lay_out)
    check = staticmethod(check)
    resolve = staticmethod(resolve)
    publish = staticmethod(publish)

    money = Money(N_("K"), round_draft.CATEGORIES, audit.dues, audit.UNCHECKED, facts=audit.facts)
    rulings = Rulings(VERBS, CORRECTIONS, rule, awards)
    coach = ComputerCoach(_computer_sheet, _TEAM_NAMES, _computer_orders, _light_orders)
    simulation = Simulation(forecast.without_secrets, forecast.placings, forecast.measures)
    export = Export(without_losing_bids)
    reporter = Reporter(gazette.news, gazette.figures)
    calendar = Calendar((Phase.LEAGUE.value, Phase.CUP.value), _rounds, _length)
    moving_in = MOVING_IN
    settings = settings_of(rules.Rules)
    figure_tables = FIGURE_TABLES
    facts = FACTS
    reserved_names = (AUCTION_NAME,)
    has_divisions = True

    as_issued = staticmethod(fill.as_issued)
    default_orders = staticmethod(fill.default_orders)

    def conflicts(self, settings: Mapping[str, Figure]) -> Mapping[str, Message]:
        return rules.conflicts(rules.rules_from(settings))


GAME: AnyGame = Football()
