"""Football as the office sees it."""

from collections.abc import Mapping

from league_xl.core.dice import Dice
from league_xl.core.form import Form
from league_xl.core.game import Money
from league_xl.core.i18n import N_, Message
from league_xl.core.settings import Figure, Setting, settings_of
from league_xl.core.tables import Sheet, Table
from league_xl.games.football import coach, orders, public, rules, season, tabs, view
from league_xl.games.football.form_match import match_form
from league_xl.games.football.form_squad import squad_form
from league_xl.games.football.model import Match, Orders, State


class Football:
    key = "football"
    title = N_("Football")
    settings: tuple[Setting, ...] = settings_of(rules.Rules)
    money: Money | None = Money(N_("K"), (season.GATES, season.TRAINEES))
    competitions: tuple[str, ...] = (public.LEAGUE,)
    rosters = tabs.ROSTERS
    tables: tuple[Table, ...] = (tabs.SQUAD, tabs.LINEUP, tabs.TACTICS, tabs.TRAINEES)
    state_type = State
    orders_type = Orders
    event_type = Match

    open = staticmethod(season.open_season)
    stage = staticmethod(season.stage)
    views = staticmethod(view.views)
    duty = staticmethod(view.duty)
    draft = staticmethod(orders.draft)
    check = staticmethod(orders.check)
    default_orders = staticmethod(orders.default_orders)
    resolve = staticmethod(season.resolve)
    publish = staticmethod(public.publish)

    def conflicts(self, settings: Mapping[str, Figure]) -> Mapping[str, Message]:
        return rules.conflicts(rules.rules_from(settings))

    def calendar(self, state: State) -> Mapping[int, Message]:
        return {round_: season.round_title(state, round_) for round_ in range(season.last_round(state) + 1)}

    def lay_out(self, own: view.View, sheet: Sheet, form: Form) -> None:
        if own.round == view.FOUNDING:
            squad_form(own, sheet, form)
        elif own.opponent:
            match_form(own, own.opponent, sheet, form)

    def coach(self, own: view.View, dice: Dice) -> Sheet:
        return orders.as_sheet(own, coach.coach(own, dice))
