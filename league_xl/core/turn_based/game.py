"""Runs the season. A game adds its squads, its matches and its sheets."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from copy import deepcopy
from dataclasses import replace
from typing import Generic, TypeVar

from league_xl.core.competition.standings import LOT
from league_xl.core.dice import Dice
from league_xl.core.forecast import Measure, Placing
from league_xl.core.game import Game
from league_xl.core.game_parts import Calendar, Export, Rulings, Simulation
from league_xl.core.i18n import N_, Message, msg, nmsg
from league_xl.core.layout.page import Page
from league_xl.core.layout.publication import Listing, Publication
from league_xl.core.orders.tables import Column, Row
from league_xl.core.problems import Problem
from league_xl.core.round import Context, Note, Opening, Outcome, Stage, View
from league_xl.core.round_draft import RoundDraft
from league_xl.core.rulings import SUBJECT, Overruled, Ruling, Verb, without_miss
from league_xl.core.turn_based import model
from league_xl.core.turn_based.match_log import MatchLog
from league_xl.core.turn_based.model import Assignment, DayKind, Fixture, Honour, Report, Result, Season, Task
from league_xl.core.turn_based.public import Public
from league_xl.core.turn_based.rulings import VERBS, awarded, score_awarded
from league_xl.core.turn_based.season import forecast
from league_xl.core.turn_based.season.draw import FEWEST_TEAMS, drawn, next_day, undrawn
from league_xl.core.turn_based.season.entries import entries, leaves_at_close, stopgaps
from league_xl.core.turn_based.season.table import next_pools, pool_name, tables

Rules = TypeVar("Rules", bound=model.Rules)
State = TypeVar("State", bound=model.State)
Match = TypeVar("Match", bound=model.Match)
Squad = TypeVar("Squad")
Orders = TypeVar("Orders")
RESULT, SQUAD, LOG = N_("Result"), N_("Squad"), N_("Match log")


class Tournament(Game[State, View, Orders, Report], Generic[Rules, State, View, Squad, Match, Orders]):
    has_divisions = True
    event_type = Report
    corrections: tuple[Column, ...]
    """What a ruling can correct of a player."""
    margin: str
    """The name of the verdicts' margin."""
    margin_is_score: bool
    tie_breaks: tuple[str, ...]

    def __init__(self) -> None:
        self.rulings = Rulings(VERBS, self.corrections, self._rule, self._awards)
        self.simulation = Simulation(self._without_secrets, self._placings, self._measures)
        self.export = Export(self._disclosed)
        self.calendar = Calendar(tuple(kind.value for kind in DayKind), self._rounds)

    @abstractmethod
    def rules(self, context: Context) -> Rules: ...

    @abstractmethod
    def squad_from_roster(self, rows: Sequence[Row], rules: Rules, problems: list[Problem]) -> Squad:
        """A squad from the office's Rosters tab."""

    @abstractmethod
    def squad_for_season(self, before: Squad | None, orders: Orders) -> Squad:
        """The squad that a team starts a season with."""

    @abstractmethod
    def play(
        self,
        match: Match | Fixture,
        squads: Sequence[Squad],
        orders: Sequence[Orders],
        rules: Rules,
        dice: Dice,
        match_log: MatchLog,
    ) -> Match:
        """One round of a match, or of a fixture that now begins. The sequences go by side."""

    @abstractmethod
    def squad_after_matchday(
        self, squad: Squad, played: tuple[Match, int] | None, rules: Rules
    ) -> tuple[Squad, list[Message]]:
        """A squad after a matchday, and its news. `played` is its match and its side."""

    @abstractmethod
    def rule_on_player(self, state: State, ruling: Ruling, rules: Rules) -> State:
        """Corrects or moves a player."""

    @abstractmethod
    def orders_up_to(self, orders: Orders, turn: int) -> Orders:
        """Without the orders for later turns."""

    @abstractmethod
    def match_without_secrets(self, match: Match, rules: Rules) -> Match:
        """Without its stored plans, and without what only the league's own dice know."""

    @abstractmethod
    def squad_measures(self, squads: Sequence[Squad]) -> dict[Measure, float]: ...

    @abstractmethod
    def progress(self, match: Match) -> tuple[tuple[int, int], str]:
        """The score, and how the match stands."""

    @abstractmethod
    def pitch(self, matches: Sequence[Match], names: Mapping[int, str], rules: Rules) -> Page: ...

    @abstractmethod
    def rosters_listing(self, state: State, names: Mapping[int, str]) -> Listing: ...

    def open(self, context: Context, rosters: Mapping[int, Sequence[Row]], dice: Dice) -> Opening[State]:
        rules, problems = self.rules(context), list[Problem]()
        squads = {team: self.squad_from_roster(rows, rules, problems) for team, rows in sorted(rosters.items())}
        season = Season(1, {team.id: (team.division, team.group) for team in context.teams.values()})
        return Opening(
            self.state_type(drawn(season, rules, dice, squads=not rosters), squads), int(bool(rosters)), 0, problems
        )

    def stage(self, state: State, context: Context) -> Stage:
        season = state.season
        title = msg("The season is over") if season.over else season.day.title
        return Stage(season.number, title, bool(season.results or state.matches), season.over)

    def _rounds(self, state: State, context: Context) -> Mapping[int, tuple[str, Message]]:
        """Nobody knows how many rounds a matchday will take, so it ends with the next round or the first kick-off."""
        season, days = state.season, dict(state.season.rounds)
        if not season.over:
            days[context.round] = season.today
        if season.day.kind is DayKind.SQUADS and season.fixtures:
            days[context.round + 1] = season.today + 1
        return {round_: (season.days[day].kind.value, season.days[day].title) for round_, day in days.items()}

    def assignments(self, state: State, context: Context) -> dict[int, tuple[Assignment, Match | None]]:
        """For each team: what this round is, and the match that it is playing or has just played."""
        season, names = state.season, context.names
        shown = {team: match for match in state.matches or state.previous for team in match.fixture.teams}
        if season.day.kind is DayKind.SQUADS:
            teams = sorted(entries(season, context))
            return {team: (Assignment(team, Task.SQUAD, names), shown.get(team)) for team in teams}
        fixtures = {team: fixture for fixture in season.fixtures if fixture.day == season.day for team in fixture.teams}
        found = {}
        for team in sorted(season.pools):
            done = team not in fixtures or season.result(fixtures[team])
            task = Task.NOTHING if done else Task.PLAY if state.matches else Task.KICK_OFF
            found[team] = (Assignment(team, task, names, fixtures.get(team)), shown.get(team))
        return found

    def resolve(
        self, state: State, orders: Mapping[int, Orders], missed: frozenset[int], context: Context, dice: Dice
    ) -> Outcome[State, Report]:
        draft, rules, reports = RoundDraft(context), self.rules(context), list[Report]()
        season = replace(state.season, rounds={**state.season.rounds, context.round: state.season.today})
        state = replace(state, season=_with_misses(season, missed, rules, draft))
        if season.day.kind is DayKind.SQUADS:
            state = self._found(state, orders, draft, dice)
        else:
            state = self._matchday(state, orders, draft, dice, reports)
        closing = None
        if state.season.over:
            closing, state = self._close(state, draft, dice)
        return Outcome(state, reports, dict(draft.notes), (), draft.alerts, draft.teams, closing)

    def _rule(self, state: State, ruling: Ruling, context: Context) -> Outcome[State, Report]:
        season = state.season
        if ruling.verb is Verb.EXCUSE:
            missed = season.missed | {ruling.team: without_miss(ruling, season.missed.get(ruling.team, ()))}
            return Outcome(replace(state, season=replace(season, missed=missed)))
        if ruling.verb is Verb.AWARD:
            season, result = awarded(season, ruling, context.round, margin_is_score=self.margin_is_score)
            matches, previous = deepcopy(state.matches), deepcopy(state.previous)
            for match in (match for match in (*matches, *previous) if match.fixture == result.fixture):
                match.verdict = replace(result.verdict, turns=match.verdict.turns if match.verdict else match.turn - 1)
            return Outcome(replace(state, season=season, matches=matches, previous=previous))
        if not {ruling.team, ruling.other or ruling.team} <= state.squads.keys():
            raise Overruled(SUBJECT, msg("That club has not founded its squad yet."))
        return Outcome(self.rule_on_player(state, ruling, self.rules(context)))

    def _awards(self, state: State, ruling: Ruling, context: Context) -> dict[Fixture, tuple[int, int]]:
        fixture, score = score_awarded(state.season, ruling, context.round)
        return {fixture: score}

    def _disclosed(
        self, orders: Mapping[int, Orders], outcome: Outcome[State, Report], context: Context
    ) -> dict[int, Orders]:
        state = outcome.closing or outcome.state
        turns = {
            team: match.verdict.turns if match.verdict else match.turn - 1
            for match in state.matches or state.previous
            for team in match.fixture.teams
        }
        return {team: self.orders_up_to(own, turns.get(team, 0)) for team, own in orders.items()}

    def _without_secrets(self, state: State, context: Context) -> State:
        return replace(
            state, matches=tuple(self.match_without_secrets(match, self.rules(context)) for match in state.matches)
        )

    def _placings(self, state: State, context: Context) -> list[Placing] | None:
        season, rules = state.season, self.rules(context)
        return forecast.placings(season, tables(season, rules, self.tie_breaks), rules) if season.over else None

    def _measures(self, closing: State, context: Context) -> dict[Measure, float]:
        return forecast.measures(closing.season) | self.squad_measures(list(closing.squads.values()))

    def _found(self, state: State, orders: Mapping[int, Orders], draft: RoundDraft, dice: Dice) -> State:
        season, context, rules = state.season, draft.context, self.rules(draft.context)
        pools = entries(season, context)
        for team in sorted(season.pools.keys() - pools.keys()):
            draft.teams[team] = replace(context.teams[team], left=True)
        if pools != season.pools:
            season = drawn(replace(season, pools=pools), rules, dice, squads=True)
        for team, (division, group) in season.pools.items():
            own = replace(context.teams[team], division=division, group=group, waiting=False)
            draft.teams |= {team: own} if own != context.teams[team] else {}
            draft.tell(team, SQUAD, msg("Your squad is registered. The master's Rosters tab lists it."))
        squads = {team: self.squad_for_season(state.squads.get(team), orders[team]) for team in season.pools}
        if len(pools) < FEWEST_TEAMS:
            draft.alerts.append(msg("The season cannot begin with fewer than 2 teams. Add a team to the office."))
            return self.state_type(season, squads)
        return self.state_type(next_day(season, dice), squads)

    def _matchday(
        self, state: State, orders: Mapping[int, Orders], draft: RoundDraft, dice: Dice, reports: list[Report]
    ) -> State:
        season, rules, matches = state.season, self.rules(draft.context), list[Match]()
        today = {match.fixture: match for match in state.matches}
        for fixture in (fixture for fixture in season.fixtures if fixture.day == season.day):
            if season.result(fixture):
                matches += [today[fixture]] if fixture in today else []
                continue
            own, match_log = dice.at("match", season.today, *fixture.teams), MatchLog()
            squads, sent = [state.squads[team] for team in fixture.teams], [orders[team] for team in fixture.teams]
            matches.append(
                match := self.play(deepcopy(today.get(fixture, fixture)), squads, sent, rules, own, match_log)
            )
            reports.append(Report(draft.context.round, fixture, tuple(match_log.entries)))
            if match.verdict:
                season = replace(
                    season, results=(*season.results, result_of(fixture, match.verdict, draft.context.round, own))
                )
            self._tell(match, season, match_log, draft)
        if not all(match.verdict for match in matches):
            return replace(state, season=season, matches=tuple(matches))
        played, squads_after = {team: (m, side) for m in matches for side, team in enumerate(m.fixture.teams)}, {}
        for team, squad in state.squads.items():
            squads_after[team], news = self.squad_after_matchday(squad, played.get(team), rules)
            draft.notes[team] += [Note(SQUAD, text) for text in news]
        return self.state_type(next_day(season, dice), squads_after, (), tuple(matches))

    def _tell(self, match: Match, season: Season, match_log: MatchLog, draft: RoundDraft) -> None:
        (home, away), (ours, theirs) = match.fixture.teams, self.progress(match)[0]
        template = (
            N_("Final score: {home} {ours}, {away} {theirs}.")
            if match.verdict
            else N_("So far: {home} {ours}, {away} {theirs}.")
        )
        lines = [msg(template, home=draft.names[home], away=draft.names[away], ours=ours, theirs=theirs)]
        if match.verdict and (last := season.results[-1]).decided_by and last.winner:
            lines.append(
                msg("{team} goes through: {reason}.", team=draft.names[last.winner], reason=msg(last.decided_by))
            )
        log = [Note(LOG, msg("Turn {turn}. {text} ({rule})", **vars(line)), detail=True) for line in match_log.entries]
        for side, team in enumerate(match.fixture.teams):
            draft.notes[team] += [
                *(Note(RESULT, line) for line in lines),
                *(note for to, note in match_log.private_notes if to == side),
                *log,
            ]

    def _close(self, state: State, draft: RoundDraft, dice: Dice) -> tuple[State, State]:
        """The finished season, and the next one."""
        season, context, rules = state.season, draft.context, self.rules(draft.context)
        final = tables(season, rules, self.tie_breaks)
        winners = [
            (msg("Division {division}", division=pool_name(pool)), places[0].team) for pool, places in final.items()
        ]
        winners += [(msg("Cup"), season.winner(tie) or tie.first) for tie in season.ties[-1:]]
        honours = (*season.honours, *(Honour(season.number, title, draft.names[team]) for title, team in winners))
        pools = next_pools(final, rules, across_gaps=not context.played_before("0.2.0"))
        for team in season.pools:
            if leaves_at_close(context.teams[team], context):
                draft.teams[team] = replace(context.teams[team], left=True)
                del pools[team]
        waiting = stopgaps(season, context) if len(pools) < FEWEST_TEAMS else {}
        following = drawn(
            Season(season.number + 1, pools | waiting, honours=honours), rules, dice.at("next season"), squads=True
        )
        squads = {team: squad for team, squad in state.squads.items() if team in pools}
        return replace(state, season=replace(season, honours=honours)), self.state_type(
            following, squads, (), state.previous
        )

    def publish(self, state: State, events: Sequence[Report], context: Context) -> Publication:
        rules, names = self.rules(context), context.names
        if state.season.day.kind is DayKind.SQUADS:
            state = _without_dropouts(state, context)
        own = Public(state.season, rules, tables(state.season, rules, self.tie_breaks), names, context.round)
        shown, (rounds, races) = state.matches or state.previous, own.title_race()
        return Publication(
            headlines=own.headlines(),
            latest=own.latest([(match.fixture, *self.progress(match)) for match in shown]),
            standings=own.standings(self.margin),
            listings=[
                *(own.fixtures(), own.results(), own.log(events), self.rosters_listing(state, names)),
                *(tab for tab in (own.cup(), own.honours()) if tab.rows),
            ],
            rounds=rounds,
            races=races,
            drawings=[self.pitch(shown, names, rules)] if shown else [],
        )


def result_of(fixture: Fixture, verdict: model.Verdict, round_: int, dice: Dice) -> Result:
    criteria = [("", verdict.score[0] - verdict.score[1])]
    if fixture.day.kind is DayKind.CUP:
        criteria += [*verdict.level, (LOT, dice.pick((1, -1), "lot"))]
    reason, lead = next(((reason, lead) for reason, lead in criteria if lead), ("", 0))
    return Result(fixture, round_, verdict, fixture.teams[lead < 0] if lead else None, reason)


def _without_dropouts(state: State, context: Context) -> State:
    """A draw that has a team which will not play is void."""
    entered = entries(state.season, context)
    if state.season.pools.keys() <= entered.keys():
        return state
    squads = {team: squad for team, squad in state.squads.items() if team in entered}
    return replace(state, season=undrawn(state.season, entered), squads=squads)


def _with_misses(season: Season, missed: frozenset[int], rules: model.Rules, draft: RoundDraft) -> Season:
    """The tool counts and flags misses. Replacing the captain is the game master's decision."""
    rounds = season.missed | {team: (*season.missed.get(team, ()), draft.context.round) for team in sorted(missed)}
    for team in (team for team in sorted(missed) if len(rounds[team]) >= rules.missed_limit):
        draft.alerts.append(
            nmsg(
                "{team} has missed {n} sheet this season.",
                "{team} has missed {n} sheets this season.",
                len(rounds[team]),
                team=draft.names[team],
            )
        )
    return replace(season, missed=rounds)
