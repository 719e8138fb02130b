"""Quidditch as the office sees it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import ceil

from league_xl.core.competition.standings import HEAD_TO_HEAD
from league_xl.core.forecast import Measure, mean
from league_xl.core.game import AnyGame
from league_xl.core.game_parts import ComputerCoach
from league_xl.core.i18n import N_
from league_xl.core.layout.page import Page
from league_xl.core.league_rules.figure_tables import rules_arguments
from league_xl.core.round import Context
from league_xl.core.settings import settings_of
from league_xl.core.turn_based.game import Tournament
from league_xl.core.turn_based.model import last_turn
from league_xl.core.turn_based.season.length import Pace
from league_xl.games.quidditch import rulings
from league_xl.games.quidditch.action import Report
from league_xl.games.quidditch.captain.coach import captain, in_earnest, light_captain
from league_xl.games.quidditch.facts import MATCH_FACTS
from league_xl.games.quidditch.figure_tables import FIGURE_TABLES
from league_xl.games.quidditch.gazette.correspondent import QuidditchCorrespondent
from league_xl.games.quidditch.match.referee import play
from league_xl.games.quidditch.model import Match, Secrets, Squad, State
from league_xl.games.quidditch.orders import Orders
from league_xl.games.quidditch.pitch import pitch_page, progress
from league_xl.games.quidditch.rosters import ROSTERS, rosters_listing, squad_from_roster
from league_xl.games.quidditch.rules import Rules, conflicts
from league_xl.games.quidditch.sheet import whole_sheet
from league_xl.games.quidditch.squads import rested
from league_xl.games.quidditch.view import View


class Quidditch(Tournament[Rules, State, View, Squad, Match, Orders]):
    key = "quidditch"
    title = N_("Quidditch")
    settings = settings_of(Rules)
    figure_tables = FIGURE_TABLES
    rosters = ROSTERS
    tables = whole_sheet.TABLES
    state_type = State
    orders_type = Orders
    event_type = Report
    correspondent = QuidditchCorrespondent()
    margin = N_("Points difference")
    margin_is_score = True
    corrections = rulings.CORRECTIONS
    tie_breaks = (margin, HEAD_TO_HEAD)
    match_facts = MATCH_FACTS

    conflicts = staticmethod(conflicts)
    duty = staticmethod(whole_sheet.duty)
    as_issued = staticmethod(whole_sheet.as_issued)
    lay_out = staticmethod(whole_sheet.lay_out)
    check = staticmethod(whole_sheet.check)
    default_orders = staticmethod(whole_sheet.default_orders)
    coach = ComputerCoach(captain, ("{} QC", "Envol {}", "{}"), shortcut=in_earnest, light=light_captain)
    squad_from_roster = staticmethod(squad_from_roster)
    play = staticmethod(play)
    squad_after_matchday = staticmethod(rested)
    rule_on_player = staticmethod(rulings.on_player)
    progress = staticmethod(progress)
    rosters_listing = staticmethod(rosters_listing)

    def rules(self, context: Context) -> Rules:
        return Rules(**rules_arguments(context.settings))

    def views(self, state: State, context: Context) -> dict[int, View]:
        rules = self.rules(context)
        return {
            team: View(
                assignment,
                context.round,
                rules,
                state.squads.get(team),
                state.squads[assignment.opponent] if assignment.fixture else None,
                match.seen_by(match.fixture.teams.index(team)) if match else None,
            )
            for team, (assignment, match) in self.assignments(state, context).items()
        }

    def pace(self, rules: Rules) -> Pace:
        at_a_time = last_turn(1, rules.turns_per_round, rules.max_turns)
        return Pace(
            lambda turns: ceil(turns / at_a_time),
            first_ending=rules.snitch_first + 3,
            ending_percent=50,
            max_turns=rules.max_turns,
        )

    def squad_for_season(self, before: Squad | None, orders: Orders) -> Squad:
        return Squad(orders.players, before.lineup if before else ())

    def orders_up_to(self, orders: Orders, turn: int) -> Orders:
        plan = orders.plan
        if not plan:
            return orders
        rows = tuple(row for row in plan.orders if (row.turn or 1) <= turn)
        reactions = tuple(row for row in plan.reactions if (row.turn or 1) <= turn)
        return replace(orders, plan=replace(plan, orders=rows, reactions=reactions))

    def match_without_secrets(self, match: Match, rules: Rules) -> Match:
        """A Snitch whose zone is still one side's secret has to be spotted again."""
        public = replace(match.seen_by(None), secrets=[Secrets(high=rules.snitch_faces) for _secrets in match.secrets])
        return public if public.snitch else replace(public, spotted_on=0, spotted_in="")

    def squad_measures(self, squads: Sequence[Squad]) -> dict[Measure, float]:
        points = [sum(player.skills.values()) for squad in squads for player in squad.players]
        return {Measure(N_("Skill points of a player")): mean(sum(points), len(points))}

    def pitch(self, matches: Sequence[Match], names: Mapping[int, str], rules: Rules) -> Page:
        return pitch_page([match.seen_by(None) for match in matches], names, rules)


GAME: AnyGame = Quidditch()
