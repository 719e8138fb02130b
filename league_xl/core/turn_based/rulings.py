"""Awarding a match that has ended, or one of today's as a forfeit."""

from dataclasses import replace

from league_xl.core import rulings
from league_xl.core.i18n import N_, msg
from league_xl.core.rulings import Overruled, Ruling, Verb
from league_xl.core.turn_based.model import DayKind, Fixture, Result, Season, State, Verdict

VERBS = {
    Verb.CORRECT: (N_("A player"), N_("A heading, then its new value"), N_("Sets any of: {columns}.")),
    Verb.MOVE: (N_("A player"), N_("His new team"), N_("Between two matchdays only.")),
    Verb.AWARD: (
        "",
        N_("Such as: 1-0"),
        N_("Needs Round. The team's score comes first. A match of this round ends at once."),
    ),
}


def score_awarded(season: Season, ruling: Ruling, round_: int) -> tuple[Fixture, tuple[int, int]]:
    """The match that an award is about, and its score with the home side's first."""
    day = season.today if ruling.round == round_ else season.rounds.get(ruling.round or 0)
    found = [f for f in season.fixtures if day is not None and f.day == season.days[day] and ruling.team in f.teams]
    if not found:
        raise Overruled(rulings.ROUND, msg("This team played no league or cup match in that round of this season."))
    fixture, (ours, theirs) = found[0], rulings.score_of(ruling)
    return fixture, (ours, theirs) if ruling.team == fixture.home else (theirs, ours)


def awarded(season: Season, ruling: Ruling, round_: int, *, margin_is_score: bool) -> tuple[Season, Result]:
    fixture, (home, away) = score_awarded(season, ruling, round_)
    if fixture.day.kind is DayKind.CUP and home == away:
        raise Overruled(rulings.VALUE, msg("A cup tie needs a winner."))
    old = season.result(fixture)
    played = old.verdict if old else Verdict((0, 0), 0, 0, ())
    result = Result(
        fixture,
        old.round if old else round_,
        replace(played, score=(home, away), margin=home - away if margin_is_score else played.margin),
        fixture.teams[home < away] if home != away else None,
        awarded=True,
        as_played=(old.as_played if old.awarded else played.score) if old else None,
    )
    results = tuple(result if own is old else own for own in season.results) if old else (*season.results, result)
    season = replace(season, results=results)
    if fixture.day.kind is DayKind.CUP and old and old.winner and result.winner and old.winner != result.winner:
        season = _in_its_place(season, fixture.day.number, {old.winner: result.winner})
    return season, result


def _in_its_place(season: Season, stage: int, swap: dict[int, int]) -> Season:
    later = {n for n, day in enumerate(season.days) if day.kind is DayKind.CUP and day.number > stage}
    days = {season.days[n] for n in later}
    if later & set(season.rounds.values()) or any(result.fixture.day in days for result in season.results):
        raise Overruled(rulings.ROUND, msg("The tie's winner has played the next round of the cup. Undo that first."))
    ties = (
        replace(t, first=swap.get(t.first, t.first), second=t.second and swap.get(t.second, t.second))
        if t.stage > stage
        else t
        for t in season.ties
    )
    fixtures = (
        replace(f, home=swap.get(f.home, f.home), away=swap.get(f.away, f.away)) if f.day in days else f
        for f in season.fixtures
    )
    return replace(season, ties=tuple(ties), fixtures=tuple(fixtures))


def refuse_during_match(state: State, *teams: int) -> None:
    """A match knows its players by name, until its matchday ends."""
    if any(team in match.fixture.teams for match in state.matches for team in teams):
        raise Overruled(rulings.VERB, msg("That cannot change during a match. Rule on it when the matchday has ended."))
