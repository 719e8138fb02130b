"""Soule as the office sees it."""

from collections.abc import Sequence
from dataclasses import replace

from league_xl.core.competition.standings import HEAD_TO_HEAD
from league_xl.core.dice import Dice
from league_xl.core.forecast import Measure, mean
from league_xl.core.game import AnyGame
from league_xl.core.game_parts import ComputerCoach
from league_xl.core.i18n import N_
from league_xl.core.league_rules.figure_tables import rules_arguments
from league_xl.core.round import Context
from league_xl.core.settings import settings_of
from league_xl.core.turn_based.game import Tournament
from league_xl.core.turn_based.match_log import MatchLog
from league_xl.core.turn_based.model import Fixture
from league_xl.core.turn_based.season.length import Pace
from league_xl.games.soule import referee, rulings
from league_xl.games.soule.computer.captain import captain, earnest_orders, light_orders
from league_xl.games.soule.facts import MATCH_FACTS
from league_xl.games.soule.gazette.correspondent import SouleCorrespondent
from league_xl.games.soule.model import Match, Orders, Report, Squad, State
from league_xl.games.soule.pitch import pitch_page, progress
from league_xl.games.soule.rosters import ROSTERS, rosters_listing, squad_from_roster
from league_xl.games.soule.rules import FIGURE_TABLES, Rules, conflicts
from league_xl.games.soule.sheet import whole_sheet
from league_xl.games.soule.squads import rested
from league_xl.games.soule.view import View, view_of


class Soule(Tournament[Rules, State, View, Squad, Match, Orders]):
    key = "soule"
    title = N_("Soule")
    settings = settings_of(Rules)
    figure_tables = FIGURE_TABLES
    rosters = ROSTERS
    tables = whole_sheet.TABLES
    state_type = State
    orders_type = Orders
    event_type = Report
    margin = N_("KO difference")
    margin_is_score = False
    corrections = rulings.CORRECTIONS
    tie_breaks = (HEAD_TO_HEAD, margin)
    match_facts = MATCH_FACTS
    correspondent = SouleCorrespondent()

    conflicts = staticmethod(conflicts)
    duty = staticmethod(whole_sheet.duty)
    as_issued = staticmethod(whole_sheet.as_issued)
    lay_out = staticmethod(whole_sheet.lay_out)
    check = staticmethod(whole_sheet.check)
    default_orders = staticmethod(whole_sheet.default_orders)
    coach = ComputerCoach(captain, ("{}-le-Haut", "{}", "{}-le-Vieux"), earnest_orders, light_orders)
    squad_from_roster = staticmethod(squad_from_roster)
    squad_after_matchday = staticmethod(rested)
    rule_on_player = staticmethod(rulings.on_player)
    progress = staticmethod(progress)
    pitch = staticmethod(pitch_page)
    rosters_listing = staticmethod(rosters_listing)

    def rules(self, context: Context) -> Rules:
        return Rules(**rules_arguments(context.settings))

    def views(self, state: State, context: Context) -> dict[int, View]:
        rules = self.rules(context)
        return {
            team: view_of(assignment, context.round, rules, state.squads.get(team), match)
            for team, (assignment, match) in self.assignments(state, context).items()
        }

    def pace(self, rules: Rules) -> Pace:
        return Pace(rules.rounds_for, first_ending=rules.goal_column + 1, ending_percent=40, max_turns=rules.max_turns)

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
