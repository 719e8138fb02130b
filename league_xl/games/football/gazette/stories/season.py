"""The stories of a season's landmarks: its founding round, its breaks and its close."""

from collections.abc import Iterator, Sequence

from league_xl.core.competition.cup import cup_winner
from league_xl.core.competition.divisions import Division
from league_xl.core.gazette.name_lists import in_words
from league_xl.core.gazette.news import Angle, Story
from league_xl.core.gazette.phrases import Phrase, Writer, team_name
from league_xl.core.i18n import Message
from league_xl.games.football.gazette.meetings import fixtures_left
from league_xl.games.football.gazette.stories.names import MOST_NAMED, list_of_teams
from league_xl.games.football.gazette.stories.telling import angle, league_name, story_of, weight_in
from league_xl.games.football.gazette.stories.titles import about_leader, runner_up
from league_xl.games.football.gazette.wordings import season_phrases as phrases
from league_xl.games.football.model import Finish, Phase, State
from league_xl.games.football.public.source import Source
from league_xl.games.football.season.half import best_keeper_of, fairest_of
from league_xl.games.football.season.pyramid import LIQUIDATED, PROMOTED, RELEGATED

_FATES = ((PROMOTED, 90, phrases.PROMOTED), (RELEGATED, 82, phrases.RELEGATED), (LIQUIDATED, 80, phrases.LIQUIDATED))


def season_stories(source: Source, before: State, writer: Writer) -> Iterator[Story]:
    day = source.state.day(source.last_round)
    if day.phase is Phase.FOUNDING:
        yield story_of(writer, list(_founding(source, before)))
    elif day.phase is Phase.BREAK:
        for division in source.tables:
            facts = _final_awards(source, division) if day.ends_season else _half_way(source, division)
            yield story_of(writer, [*facts, *_fair_play(source, division, day.half)])
    elif day is source.state.days[-1]:
        for division in source.tables:
            yield from _fates(source, division, writer)
        yield story_of(writer, list(_curtain(source)))


def state_of_play(source: Source, writer: Writer) -> Iterator[Story]:
    """For a league that has just moved in, and for a round in which nothing happened."""
    for division, table in source.tables.items():
        if any(row.tally.played for row in table):
            yield story_of(writer, list(_leaders(source, division, phrases.LEADERS, 30)))


def _founding(source: Source, before: State) -> Iterator[Angle]:
    state = source.state
    yield angle(70, phrases.SEASON_OPENS, season=state.season, clubs=len(state.clubs))
    had_squads = {team for team, club in before.clubs.items() if club.players}
    if squads := [len(club.players) for team, club in state.clubs.items() if club.players and team not in had_squads]:
        yield angle(0, phrases.SQUADS_FOUNDED, clubs=len(squads), players=sum(squads))
    first = next(fixture for fixture in fixtures_left(source) if fixture.phase is Phase.LEAGUE)
    team, other = (team_name(side, source.names) for side in (first.home, first.away))
    yield angle(0, phrases.PROGRAMME, team=team, other=other, matchdays=state.day(first.round).of)


def _half_way(source: Source, division: Division) -> Iterator[Angle]:
    return _leaders(source, division, phrases.HALF_WAY, 66)


def _leaders(source: Source, division: Division, phrase: Phrase, weight: int) -> Iterator[Angle]:
    yield angle(weight_in(division, weight), phrase, **about_leader(source, division))
    yield from runner_up(source, source.tables[division])
    yield from _top_scorers(source, division, phrases.LEADING_SCORER)


def _top_scorers(source: Source, division: Division, phrase: Phrase) -> Iterator[Angle]:
    scorers = source.scorers[division]
    best = [scorer for scorer in scorers if scorer.goals == scorers[0].goals]
    if 1 < len(best) <= MOST_NAMED:
        players = in_words([f"{scorer.name} ({source.names[scorer.team]})" for scorer in best])
        yield angle(0, phrases.SCORERS_LEVEL, players=players, goals=best[0].goals)
    elif len(best) == 1:
        team, league = team_name(best[0].team, source.names), league_name(source, division)
        yield angle(weight_in(division, 72), phrase, player=best[0].name, team=team, league=league, goals=best[0].goals)


def _final_awards(source: Source, division: Division) -> Iterator[Angle]:
    """The title has had its own story, so a sole top scorer leads this one."""
    facts = [angle(weight_in(division, 64), phrases.CHAMPIONS, **about_leader(source, division))]
    facts += _top_scorers(source, division, phrases.TOP_SCORER)
    yield from sorted(facts, key=lambda fact: -fact.weight)
    keepers = _winners(source, best_keeper_of(division))
    if len(keepers) == 1:
        team, player = keepers[0]
        yield angle(0, phrases.BEST_KEEPER, team=team_name(team, source.names), player=player)


def _fair_play(source: Source, division: Division, half: int) -> Iterator[Angle]:
    teams = [team for team, _player in _winners(source, fairest_of(division, half))]
    if 0 < len(teams) <= MOST_NAMED:
        yield Angle(0, phrases.FAIR_PLAY, list_of_teams(teams, source.names))


def _winners(source: Source, title: Message) -> list[tuple[int, str]]:
    """This season's: each team, and its player if the honour is his."""
    won = (honour for honour in source.state.honours if honour.season == source.state.season and honour.title == title)
    return [(source.team_named[honour.team], honour.player) for honour in won]


def _fates(source: Source, division: Division, writer: Writer) -> Iterator[Story]:
    state, table = source.state, source.tables[division]
    finishes = [finish for finish in state.finishes if (finish.season, finish.division) == (state.season, division)]
    for fate, weight, phrase in _FATES:
        met = [finish for finish in finishes if finish.fate == fate]
        if not met:
            continue
        teams = list_of_teams([table[finish.rank - 1].team for finish in met], source.names)
        facts = [angle(weight - division.tier, phrase, **teams, league=league_name(source, division))]
        shown = met[0] if fate == PROMOTED else met[-1]
        team = team_name(table[shown.rank - 1].team, source.names)
        facts.append(angle(0, phrases.FINISH, team=team, rank=shown.rank, points=shown.points))
        if fate == PROMOTED:
            facts += _over_the_line(source, phrases.JUST_MISSED, finishes, met[-1], met[-1].rank + 1)
        elif fate == RELEGATED:
            facts += _over_the_line(source, phrases.JUST_SAFE, finishes, met[0], met[0].rank - 1)
        yield story_of(writer, facts)


def _over_the_line(
    source: Source, phrase: Phrase, finishes: Sequence[Finish], moved: Finish, rank: int
) -> Iterator[Angle]:
    """The club of that rank, if it stays where it is and points tell it from its neighbour that has `moved`."""
    for finish in finishes:
        if finish.rank == rank and not finish.fate and finish.points != moved.points:
            team = team_name(source.tables[finish.division][rank - 1].team, source.names)
            yield angle(0, phrase, team=team, gap=abs(finish.points - moved.points))


def _curtain(source: Source) -> Iterator[Angle]:
    state = source.state
    highest = min(source.tables)
    champions = about_leader(source, highest)
    results = state.played(Phase.LEAGUE)
    goals = sum(sum(result.score) for result in results)
    yield angle(70, phrases.SEASON_ENDS, **champions, season=state.season, matches=len(results), goals=goals)
    yield angle(0, phrases.CHAMPIONS, **champions)
    holders = cup_winner(state.ties)
    if holders == source.tables[highest][0].team:
        yield angle(0, phrases.DOUBLE, team=champions["team"])
    elif holders:
        yield angle(0, phrases.CUP_HOLDERS, team=team_name(holders, source.names))
