"""Soule as the office sees it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from league_xl.core.competition.standings import HEAD_TO_HEAD
from league_xl.core.dice import Dice
from league_xl.core.forecast import Measure, mean
from league_xl.core.game import AnyGame
from league_xl.core.game_parts import ComputerCoach
from league_xl.core.i18n import N_
from league_xl.core.orders.problem_log import ProblemLog
from league_xl.core.orders.tables import Row
from league_xl.core.problems import Problem
from league_xl.core.round import TEAM, Context
from league_xl.core.settings import settings_of
from league_xl.core.turn_based.game import Tournament
from league_xl.core.turn_based.match_log import MatchLog
from league_xl.core.turn_based.model import Fixture
from league_xl.games.soule import problem_types, referee, rulings
from league_xl.games.soule.captain import captain
from league_xl.games.soule.model import Match, Orders, Squad, State
from league_xl.games.soule.pitch import pitch_page, progress, rosters_listing
from league_xl.games.soule.rules import Rules, conflicts
from league_xl.games.soule.sheet import fill, tabs
from league_xl.games.soule.sheet.form import lay_out
from league_xl.games.soule.sheet.whole_sheet import check, players_of
from league_xl.games.soule.squads import rested
from league_xl.games.soule.view import View, view_of


class Soule(Tournament[Rules, State, View, Squad, Match, Orders]):
    key = "soule"
    title = N_("Soule")
    settings = settings_of(Rules)
    rosters = tabs.ROSTERS
    tables = tabs.ORDER_TABLES
    state_type = State
    orders_type = Orders
    margin = N_("KO difference")
    margin_is_score = False
    corrections = rulings.CORRECTIONS
    tie_breaks = (HEAD_TO_HEAD, margin)

    conflicts = staticmethod(conflicts)
    duty = staticmethod(fill.duty)
    as_issued = staticmethod(fill.as_issued)
    lay_out = staticmethod(lay_out)
    check = staticmethod(check)
    default_orders = staticmethod(fill.default_orders)
    coach = ComputerCoach(captain, ("{} Sangliers", "{}", "{} Loups"))
    squad_after_matchday = staticmethod(rested)
    rule_on_player = staticmethod(rulings.on_player)
    progress = staticmethod(progress)
    pitch = staticmethod(pitch_page)
    rosters_listing = staticmethod(rosters_listing)

    def rules(self, context: Context) -> Rules:
        settings: Mapping[str, Any] = context.settings
        return Rules(**settings)

    def views(self, state: State, context: Context) -> dict[int, View]:
        rules = self.rules(context)
        return {
            team: view_of(assignment, context.round, rules, state.squads.get(team), match)
            for team, (assignment, match) in self.assignments(state, context).items()
        }

    def squad_from_roster(self, rows: Sequence[Row], rules: Rules, problems: list[Problem]) -> Squad:
        players = players_of(rows, rules, found := ProblemLog(problems))
        if not rules.team_size <= len(players) <= rules.squad_size:
            found.report(
                problem_types.SQUAD_SIZE,
                rows[0],
                TEAM,
                least=rules.team_size,
                most=rules.squad_size,
                count=len(players),
            )
        return Squad(tuple(players))

    def squad_for_season(self, before: Squad | None, orders: Orders) -> Squad:
        return Squad(orders.players, before.setup if before else ())

    def orders_up_to(self, orders: Orders, turn: int) -> Orders:
        return replace(orders, plans=tuple(plan for plan in orders.plans if (plan.turn or 1) <= turn))

    def match_without_secrets(self, match: Match, rules: Rules) -> Match:
        return replace(match, plans=[() for _plans in match.plans])

    def squad_measures(self, squads: Sequence[Squad]) -> dict[Measure, float]:
        players = [player for squad in squads for player in squad.players]
        return {Measure(N_("PP of a player")): mean(sum(player.pp for player in players), len(players))}

    def play(
        self,
        match: Match | Fixture,
        squads: Sequence[Squad],
        orders: Sequence[Orders],
        rules: Rules,
        dice: Dice,
        match_log: MatchLog,
    ) -> Match:
        return referee.play(match, squads, orders, rules, match_log)


GAME: AnyGame = Soule()
