"""The game master's rulings on misses, points, matches and players. An award for today's match is a forfeit."""

from copy import deepcopy
from dataclasses import replace
from typing import Any

from league_xl.core import rulings
from league_xl.core.competition.awarded_matches import (
    Reversal,
    awarded_score,
    next_stage_played,
    no_such_match,
    tie_needs_a_winner,
)
from league_xl.core.competition.extra_points import POINTS_VERB, after_award, after_excuse, ruled_points
from league_xl.core.i18n import N_, msg
from league_xl.core.league_rules.house_rules import Facts
from league_xl.core.round import Context
from league_xl.core.rulings import Overruled, Ruling, Verb
from league_xl.core.turn_based import model
from league_xl.core.turn_based.hooks import AnyHooks, Hooks, State
from league_xl.core.turn_based.model import DayKind, Fixture, Result, Season, Verdict

VERBS = {
    Verb.CORRECT: (N_("A player"), N_("A heading, then its new value"), N_("Sets any of: {columns}.")),
    Verb.MOVE: (N_("A player"), N_("His new team"), N_("Between two matchdays only.")),
    Verb.AWARD: (
        "",
        N_("Such as: 1-0, or: both lose"),
        N_("Needs Round. The team's score comes first. A match of this round ends at once."),
    ),
    Verb.POINTS: POINTS_VERB,
}
_NOT_PLAYED = Verdict(score=(0, 0), turns=0, margin=0, level=())


def apply(game: Hooks[Any, State, Any, Any, Any], state: State, ruling: Ruling, context: Context) -> State:
    if ruling.verb is Verb.EXCUSE:
        return replace(state, season=_excused(state.season, ruling))
    if ruling.verb is Verb.AWARD:
        return _awarded(game, state, ruling, context)
    if ruling.verb is Verb.POINTS:
        return replace(state, season=_with_points(state.season, ruling, context.round))
    if ruling.team not in state.squads or (ruling.other and ruling.other not in state.squads):
        raise Overruled(rulings.SUBJECT, msg("That club has not founded its squad yet."))
    return game.rule_on_player(state, ruling, game.rules(context))


def awards(state: model.State, ruling: Ruling, context: Context) -> dict[Fixture, tuple[int, int] | None]:
    """The match that an award is about, and its score."""
    fixture = _fixture_of(state.season, ruling, context.round)
    return {fixture: _score(ruling, fixture)}


def refuse_during_match(state: model.State, *teams: int) -> None:
    """A match knows its players by name, until its matchday ends."""
    if any(team in match.fixture.teams for match in state.matches for team in teams):
        raise Overruled(rulings.VERB, msg("That cannot change during a match. Rule on it when the matchday has ended."))


def _excused(season: Season, ruling: Ruling) -> Season:
    rounds = rulings.without_miss(ruling, season.missed.get(ruling.team, ()))
    kept = after_excuse(season.extra_points, ruling)
    return replace(season, missed=season.missed | {ruling.team: rounds}, extra_points=kept)


def _with_points(season: Season, ruling: Ruling, next_round: int) -> Season:
    if ruling.team not in season.pools:
        raise Overruled(rulings.TEAM, msg("That club has not founded its squad yet."))
    if ruling.round and ruling.round < min(season.rounds, default=next_round):
        raise Overruled(rulings.ROUND, msg("That round's season is over. Clear Round to change this season's table."))
    return replace(season, extra_points=(*season.extra_points, ruled_points(ruling, next_round)))


def _score(ruling: Ruling, fixture: Fixture) -> tuple[int, int] | None:
    """None if both teams lose."""
    return None if rulings.is_lost_by_both(ruling) else awarded_score(ruling, fixture.home)


def _fixture_of(season: Season, ruling: Ruling, next_round: int) -> Fixture:
    day = season.today if ruling.round == next_round else season.rounds.get(ruling.round or 0)
    if day is not None:
        for fixture in season.fixtures:
            if fixture.day == season.days[day] and ruling.team in fixture.teams:
                return fixture
    raise no_such_match()


def _awarded(game: AnyHooks, state: State, ruling: Ruling, context: Context) -> State:
    season = state.season
    fixture = _fixture_of(season, ruling, context.round)
    old = season.result(fixture)
    new = _awarded_result(fixture, old, _score(ruling, fixture), context.round, game.margin_is_score)
    if old:
        season = replace(season, results=tuple(new if result is old else result for result in season.results))
    else:
        season = replace(season, results=(*season.results, new))
    if fixture.day.kind is DayKind.CUP:
        if not new.winner:
            raise tie_needs_a_winner()
        if old and old.winner and old.winner != new.winner:
            season = _after_reversal(season, fixture.day.number, Reversal(old.winner, new.winner))
    else:
        season = _with_new_bonuses(game, season, new, context)

    matches = deepcopy(state.matches)
    previous = deepcopy(state.previous)
    for match in (*matches, *previous):
        if match.fixture == fixture:
            match.verdict = replace(new.verdict, turns=match.turns_played)
    return replace(state, season=season, matches=matches, previous=previous)


def _awarded_result(
    fixture: Fixture, old: Result | None, awarded: tuple[int, int] | None, next_round: int, margin_is_score: bool
) -> Result:
    score = awarded or (0, 0)
    lead = score[0] - score[1]
    verdict = replace(old.verdict if old else _NOT_PLAYED, score=score)
    if margin_is_score:
        verdict = replace(verdict, margin=lead)
    new = Result(fixture, next_round, verdict, fixture.team_ahead(lead), awarded=True, lost_by_both=awarded is None)
    if old is None:
        return new
    as_played = old.as_played if old.awarded else old.verdict.score
    return replace(new, round=old.round, as_played=as_played, counts=old.counts)


def _with_new_bonuses(game: AnyHooks, season: Season, result: Result, context: Context) -> Season:
    facts: dict[int, Facts] = {team: {} for team in result.fixture.teams}
    if not result.lost_by_both:
        facts |= game.match_facts.by_team(result, game.rules(context))
    extra = after_award(season.extra_points, context.house_rules, game.match_facts.offered, result.round, facts)
    return replace(season, extra_points=extra)


def _after_reversal(season: Season, stage: int, reversal: Reversal) -> Season:
    later_days = {day for day in season.days if day.kind is DayKind.CUP and day.number > stage}
    days_begun = {season.days[day] for day in season.rounds.values()}
    days_with_results = {result.fixture.day for result in season.results}
    if later_days & (days_begun | days_with_results):
        raise next_stage_played()
    ties = (reversal.of_tie(tie) if tie.stage > stage else tie for tie in season.ties)
    fixtures = (reversal.of_fixture(fixture) if fixture.day in later_days else fixture for fixture in season.fixtures)
    return replace(season, ties=tuple(ties), fixtures=tuple(fixtures))
