"""Gathers from the record what a round's gazette says."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from league_xl.core.game import AnyGame
from league_xl.core.gazette.colours import given_colours
from league_xl.core.gazette.edition import Gazette
from league_xl.core.gazette.history import History, SeasonFigures
from league_xl.core.gazette.news import Meeting, News, TeamSeason
from league_xl.core.i18n import _
from league_xl.core.round import Context
from league_xl.office.output.master_contents import PlayedSoFar, final_context, played_so_far, season_from
from league_xl.office.output.printed_press import editorials_of, press_of
from league_xl.office.storage.league import Step
from league_xl.office.storage.record import Record, RoundPlace
from league_xl.sheets.master.season import Season
from league_xl.sheets.master.summary import hashes_of, notices_of


@dataclass(frozen=True)
class RoundFacts:
    """All that a gazette is written from. It is read once, and serves every language."""

    played: PlayedSoFar
    """The round's own season."""
    before: Any
    """The state that the edition before showed. None until a round has been played."""
    next_season: PlayedSoFar | None
    """After a season's last round."""
    history: History
    """Of the seasons before."""
    place: RoundPlace | None
    seasons: Sequence[Season]
    """What the masters show of the round's own season, and of the next if it has opened."""

    @property
    def round(self) -> int | None:
        return self.place.round if self.place else None


def round_facts(record: Record, place: RoundPlace | None) -> RoundFacts:
    """With the rulings that were published before the next round."""
    now = played_so_far(record, up_to=place.last_position if place else None)
    running = season_from(record, now)
    if place is None:
        return RoundFacts(now, None, None, History(), None, [running])
    before = record.state_before(place.position)
    history = history_before(record, place.season)
    if now.stage.season == place.season:
        return RoundFacts(now, before, None, history, place, [running])
    ended = played_so_far(record, past=place.season)
    return RoundFacts(ended, before, now, history, place, [season_from(record, ended), running])


def history_before(record: Record, season: int) -> History:
    stored = record.opening(season).history
    if stored is not None:
        return stored
    if season <= record.league.first_season:
        return History()
    # Version 0.1.0 ended that season, and kept none.
    step, state = record.closing(season - 1)
    figures = season_figures(record.game, state, record.events(season - 1), final_context(step))
    return history_before(record, season - 1).with_season(figures)


def season_figures(game: AnyGame, state: Any, events: Sequence[Any], context: Context) -> SeasonFigures:
    return game.reporter.figures(state, events, context) if game.reporter else SeasonFigures()


def gazette_of(record: Record, facts: RoundFacts) -> Gazette:
    """In the present language."""
    game, league, played = record.game, record.league, facts.played
    following = facts.next_season or played
    figures = season_figures(game, played.state, played.events, played.context)
    stage = ""
    if facts.round is not None:
        stage = str(game.stage(facts.before, replace(played.context, round=facts.round)).title)
    teams, news = following.context.teams, _news(game, facts)
    return Gazette(
        league=league.name,
        game=_(game.title),
        season=played.stage.season,
        round=facts.round,
        stage=stage,
        teams=teams,
        colours={team: league.colours_of(team) or given_colours(team) for team in teams},
        news=news,
        records_broken=facts.history.broken_in(facts.round, figures) if facts.round is not None else (),
        history=facts.history.with_season(figures),
        editorials=editorials_of(league, facts.round),
        press=press_of(league, _step_of(record, facts.place)) if facts.place else (),
        notices=notices_of(game, facts.seasons[-1], news.teams),
        lasting_notices=notices_of(game, facts.seasons[-1], news.teams, with_next=False),
        season_over=facts.next_season is not None,
        next_round=following.context.round,
        next_stage=str(following.stage.title),
        deadline=league.deadlines.get(following.context.round),
        zone=league.zone,
        hashes=hashes_of(facts.seasons[0]),
        abbreviations=facts.seasons[0].publication.abbreviations,
    )


def _step_of(record: Record, place: RoundPlace) -> Step:
    """The last one has already been read."""
    return record.last if place.position == record.rounds[-1].last_position else record.step_at(place.position)


def _news(game: AnyGame, facts: RoundFacts) -> News:
    played, following = facts.played, facts.next_season
    if game.reporter is None:
        return _plain_news(game, played)
    news = game.reporter.news(played.state, facts.before, played.events, played.context)
    news = replace(news, stories=sorted(news.stories, key=lambda story: -story.weight))
    if following is None:
        return news
    ahead = game.reporter.news(following.state, None, following.events, following.context)
    teams = dict(news.teams)
    for team, new in ahead.teams.items():
        teams[team] = replace(new, outings=news.teams.get(team, TeamSeason()).outings)
    return replace(news, coming=ahead.coming, previews=ahead.previews, teams=teams)


def _plain_news(game: AnyGame, played: PlayedSoFar) -> News:
    """For a game with no reporter: its own lists of results and standings."""
    public, round_ = game.publish(played.state, played.events, played.context), played.context.round
    return News(
        columns=[listing for listing in (public.latest, public.standings) if listing.rows],
        coming=[Meeting(round_, str(played.stage.title), home, away) for home, away in public.next_matches],
    )
