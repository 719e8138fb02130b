"""The base class of a turn-based game. It joins the game's own hooks to the season that all such games share."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, Generic

from league_xl.core.dice import Dice
from league_xl.core.forecast import Measure, Placing
from league_xl.core.game import Game
from league_xl.core.game_parts import Calendar, Export, MovingIn, Rulings, SeasonLength, Simulation
from league_xl.core.i18n import msg
from league_xl.core.layout.publication import Publication
from league_xl.core.league_rules.house_rules import PRESS, SHEET_IN_TIME
from league_xl.core.past import Past
from league_xl.core.problems import Problem
from league_xl.core.round import Context, Opening, Outcome, Stage, View
from league_xl.core.rulings import Ruling
from league_xl.core.turn_based import public, rulings
from league_xl.core.turn_based.duties import assignments_of
from league_xl.core.turn_based.gazette.reporter import reporter_for
from league_xl.core.turn_based.hooks import Hooks, Match, Orders, Rules, Squad, State
from league_xl.core.turn_based.match_facts import TURNS_PLAYED
from league_xl.core.turn_based.model import Assignment, DayKind, Report
from league_xl.core.turn_based.season import forecast
from league_xl.core.turn_based.season.draw import calendar
from league_xl.core.turn_based.season.length import likely_length
from league_xl.core.turn_based.season.opening import first_season, moving_in_with
from league_xl.core.turn_based.season.round import resolve


class Tournament(
    Hooks[Rules, State, Squad, Match, Orders],
    Game[State, View, Orders, Report],
    Generic[Rules, State, View, Squad, Match, Orders],
):
    """A game fills in the `Hooks`, and of `Game` only its facts, its views and its order sheets."""

    has_divisions = True
    event_type: Any = Report

    def __init__(self) -> None:
        self.rulings = Rulings(rulings.VERBS, self.corrections, self._rule, rulings.awards)
        self.simulation = Simulation(self._without_secrets, self._placings, self._measures)
        self.facts = (*self.match_facts.offered, TURNS_PLAYED, SHEET_IN_TIME, PRESS)
        self.export = Export(self._disclosed)
        competitions = tuple(kind.value for kind in DayKind if kind is not DayKind.CLOSE)
        self.calendar = Calendar(competitions, calendar, self._length)
        self.moving_in: MovingIn = moving_in_with(self.rosters, self.match_facts)
        if self.correspondent:
            self.reporter = reporter_for(self, self.correspondent)

    def open(self, context: Context, past: Past, dice: Dice) -> Opening[State]:
        """A league that takes over its squads from the office skips round 0, the round of squads."""
        rosters = past.rosters
        rules = self.rules(context)
        problems: list[Problem] = []
        squads = {team: self.squad_from_roster(rows, rules, problems) for team, rows in sorted(rosters.items())}
        [fixtures] = self.moving_in.tabs
        season = first_season(context, past, fixtures.table, self.match_facts, rules, dice, problems)
        first_round = season.imported_rounds + 1 if rosters else 0
        return Opening(self.state_type(season, squads), first_round, cash=0, problems=problems)

    def stage(self, state: State, context: Context) -> Stage:
        season = state.season
        title = msg("The season is over") if season.over else season.day.title
        return Stage(season.number, title, under_way=bool(season.results or state.matches), over=season.over)

    def assignments(self, state: State, context: Context) -> dict[int, tuple[Assignment, Match | None]]:
        """For each team's view: what this round is, and the match that it is playing or has just played."""
        matches = {team: match for match in state.latest_matches for team in match.fixture.teams}
        return {team: (assignment, matches.get(team)) for team, assignment in assignments_of(state, context).items()}

    def resolve(
        self, state: State, orders: Mapping[int, Orders], missed: frozenset[int], context: Context, dice: Dice
    ) -> Outcome[State, Report]:
        return resolve(self, state, orders, self._owing(state, context), missed, context, dice)

    def publish(self, state: State, events: Sequence[Report], context: Context) -> Publication:
        return public.publish(self, state, events, context)

    def _owing(self, state: State, context: Context) -> list[int]:
        """The teams that owe this round a sheet, if a house rule asks."""
        if not any(rule.fact == SHEET_IN_TIME.name for rule in context.house_rules):
            return []
        views = self.views(state, context)
        return [team for team, view in views.items() if self.duty(view).owed]

    def _length(self, state: State, context: Context) -> SeasonLength | None:
        rules = self.rules(context)
        pace = self.pace(rules)
        return likely_length(state.season, rules, pace) if pace else None

    def _rule(self, state: State, ruling: Ruling, context: Context) -> Outcome[State, Report]:
        return Outcome(rulings.apply(self, state, ruling, context))

    def _disclosed(
        self, orders: Mapping[int, Orders], outcome: Outcome[State, Report], context: Context
    ) -> dict[int, Orders]:
        """Orders for turns that were never played stay secret."""
        state = outcome.closing or outcome.state
        turns = {team: match.turns_played for match in state.latest_matches for team in match.fixture.teams}
        return {team: self.orders_up_to(sent, turns.get(team, 0)) for team, sent in orders.items()}

    def _without_secrets(self, state: State, context: Context) -> State:
        rules = self.rules(context)
        return replace(state, matches=tuple(self.match_without_secrets(match, rules) for match in state.matches))

    def _placings(self, state: State, context: Context) -> list[Placing] | None:
        return forecast.placings(state.season, self.rules(context), self.tie_breaks)

    def _measures(self, closing: State, context: Context) -> dict[Measure, float]:
        return forecast.measures(closing.season) | self.squad_measures(list(closing.squads.values()))
