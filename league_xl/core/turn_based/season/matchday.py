"""A matchday's matches, which go on side by side until the last has ended."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from league_xl.core.competition.standings import LOT
from league_xl.core.dice import Dice
from league_xl.core.frozen import working_copy
from league_xl.core.i18n import N_, Message, msg
from league_xl.core.round import Note
from league_xl.core.turn_based.match_log import MatchLog
from league_xl.core.turn_based.model import DayKind, Fixture, Match, Result, Verdict
from league_xl.core.turn_based.season.draw import next_day
from league_xl.core.turn_based.season.house_rules import count_deeds, final_counts, reward_result
from league_xl.core.turn_based.season.round_draft import LOG, RESULT, SQUAD, RoundDraft


def play_matches(draft: RoundDraft, orders: Mapping[int, Any]) -> None:
    """One round of each of today's matches that has no result yet."""
    begun = {match.fixture: match for match in draft.state.matches}
    matches = []
    for fixture in draft.season.todays_fixtures:
        if not draft.season.result(fixture):
            matches.append(_play(draft, fixture, begun.get(fixture), orders))
        elif fixture in begun:
            matches.append(begun[fixture])
    draft.state = replace(draft.state, matches=tuple(matches))


def _play(draft: RoundDraft, fixture: Fixture, begun: Match | None, orders: Mapping[int, Any]) -> Match:
    dice = draft.dice.at("match", draft.season.today, *fixture.teams)
    squads = [draft.state.squads[team] for team in fixture.teams]
    sent = [orders[team] for team in fixture.teams]
    match_log = _new_log(draft, fixture)
    match: Match = draft.game.play(working_copy(begun or fixture), squads, sent, draft.rules, dice, match_log)
    lines, turns = tuple(match_log.entries), tuple(match_log.turns)
    draft.reports.append(draft.game.event_type(draft.context.round, fixture, lines, turns))
    count_deeds(draft, match, match_log, kicks_off=begun is None)
    if match.verdict:
        result = result_of(fixture, match.verdict, draft.context.round, dice)
        result = replace(result, counts=final_counts(draft, match))
        draft.season = replace(draft.season, results=(*draft.season.results, result))
        reward_result(draft, result)
    if draft.context.reports:
        _tell_teams(draft, match, match_log)
    return match


def _new_log(draft: RoundDraft, fixture: Fixture) -> MatchLog:
    is_old = draft.context.played_before("0.2.0")
    names = [draft.names[team] for team in fixture.teams]
    reports = draft.context.reports
    return MatchLog(names, by_name=not is_old, keeps_turns=reports and not is_old, keeps_lines=reports)


def result_of(fixture: Fixture, verdict: Verdict, round_: int, dice: Dice) -> Result:
    """A draw stands in the league. In the cup, the game's own criteria settle it, and last of all a lot."""
    criteria = [("", verdict.score[0] - verdict.score[1])]
    if fixture.day.kind is DayKind.CUP:
        criteria += [*verdict.level, (LOT, dice.pick((1, -1), "lot"))]
    for reason, home_lead in criteria:
        if winner := fixture.team_ahead(home_lead):
            return Result(fixture, round_, verdict, winner, reason)
    return Result(fixture, round_, verdict, winner=None)


def _tell_teams(draft: RoundDraft, match: Match, match_log: MatchLog) -> None:
    """Each gets the score, then what is for its side alone, then the whole log."""
    news = [Note(RESULT, text) for text in _score_news(draft, match)]
    log = [
        Note(LOG, msg("Turn {turn}. {text} ({rule})", turn=entry.turn, text=entry.text, rule=entry.rule), detail=True)
        for entry in match_log.entries
    ]
    for side, team in enumerate(match.fixture.teams):
        private = [note for reader, note in match_log.private_notes if reader == side]
        draft.notes[team] += [*news, *private, *log]


def _score_news(draft: RoundDraft, match: Match) -> list[Message]:
    result = draft.season.result(match.fixture)
    if result:
        template = N_("Final score: {home} {ours}, {away} {theirs}.")
    else:
        template = N_("So far: {home} {ours}, {away} {theirs}.")
    home, away = (draft.names[team] for team in match.fixture.teams)
    (home_score, away_score), _state = draft.game.progress(match)
    news = [msg(template, home=home, away=away, ours=home_score, theirs=away_score)]
    if result and result.decided_by and result.winner:
        news.append(
            msg("{team} goes through: {reason}.", team=draft.names[result.winner], reason=msg(result.decided_by))
        )
    return news


def end_matchday(draft: RoundDraft) -> None:
    """Every squad recovers or grows, whether it played or not, and the season moves on."""
    matches = draft.state.matches
    played = {team: (match, side) for match in matches for side, team in enumerate(match.fixture.teams)}
    squads = {}
    for team, squad in draft.state.squads.items():
        squads[team], news = draft.game.squad_after_matchday(squad, played.get(team), draft.rules)
        draft.notes[team] += [Note(SQUAD, text) for text in news]
    draft.state = draft.game.state_type(next_day(draft.season, draft.dice), squads, matches=(), previous=matches)
