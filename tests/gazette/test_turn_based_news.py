"""What soule and Quidditch share of the gazette: tables, awards, titles and what is to come."""

from dataclasses import replace
from functools import cache

import pytest

from league_xl.core.competition.points import Ending
from league_xl.core.dice import Dice
from league_xl.core.i18n import LANGUAGES, speaking
from league_xl.games.soule.game import GAME
from league_xl.games.soule.model import Plan
from league_xl.testing.playthrough import play_on
from tests.support.games.soule_forms import LONG_FORM
from tests.support.games.tournament import TurnBasedLeague
from tests.support.rulings import ruled
from tests.support.stories import sentences_of
from tests.support.turn_based_stories import Edition, SharedFacts, editions


@cache
def season():
    return list(editions(GAME, 6, "shared", divisions=2, seasons=2, **LONG_FORM | {"meetings": 1, "max_turns": 5}))


def lead(edition):
    return max(edition.news().stories, key=lambda story: story.weight)


@pytest.mark.slow
def test_every_edition_has_the_score_of_each_match_of_its_matchday():
    for edition, day_began in season():
        meetings = [story.meeting for story in edition.news().stories if story.meeting]
        assert [meeting.teams for meeting in meetings] == [
            fixture.teams for fixture in day_began.season.todays_fixtures
        ]
        over = {result.fixture: result.verdict.score for result in edition.state.season.results}
        for meeting, fixture in zip(meetings, day_began.season.todays_fixtures, strict=True):
            assert (meeting.score, bool(meeting.endings)) == (over.get(fixture, (0, 0)), fixture in over)


def test_movement_counts_from_the_start_of_the_matchday():
    moved = 0
    for edition, day_began in season():
        started = {team for result in day_began.season.results for team in result.fixture.teams}
        for table, now, before in zip(edition.news().tables, edition.tables(), edition.tables(day_began), strict=True):
            assert [(place.team, place.points) for place in table.places] == now
            ranks = {team: rank for rank, (team, _points) in enumerate(before, 1) if started & dict(before).keys()}
            assert [place.rank_before for place in table.places] == [ranks.get(team) for team, _points in now]
            moved += bool(ranks) and list(ranks) != list(dict(now))
    assert moved


def test_what_is_to_come_is_what_the_next_round_plays():
    for (edition, _day), (following, _next_day) in zip(season(), season()[1:], strict=False):
        if not edition.state.season.over:
            news = edition.news()
            played = [report.fixture.teams for report in following.events if report.round == following.round]
            assert [(meeting.round, meeting.teams) for meeting in news.coming] == [(following.round, t) for t in played]
            for home, away in played:
                assert (news.teams[home].next.opponent, news.teams[away].next.opponent) == (away, home)


def test_the_squads_the_title_and_the_cup_lead_their_rounds():
    first_season = [edition for edition, _day in season() if edition.state.season.number == 1]
    league_over = next(edition for edition in first_season if edition.news().progress == (3, 3))
    leads = [lead(edition) for edition in (first_season[0], league_over, first_season[-1])]
    assert [story.headline.fact for story in leads] == ["squads", "champions", "cup won"]
    assert "relegated" in [sentence.fact for sentence in leads[1].sentences]


def test_a_team_keeps_its_honours_under_a_new_name():
    edition, _day = season()[-1]
    winner = edition.state.season.results[-1].winner
    team = edition.context.teams[winner]
    teams = {**edition.context.teams, winner: replace(team, name="Arènes", former_names=(team.name,))}
    assert replace(edition, context=replace(edition.context, teams=teams)).news().teams[winner].honours[0] == (2, "Cup")


def test_a_cup_tie_that_ended_level_is_a_win_for_the_team_that_went_through():
    *_earlier, (edition, _day) = editions(GAME, 2, "level", meetings=1, cup="yes", max_turns=1)
    story, result = lead(edition), edition.state.season.results[-1]
    assert (story.meeting.score, story.headline.fact) == ((0, 0), "cup won")
    assert story.meeting.endings[result.fixture.teams.index(result.winner)] is Ending.WIN
    assert story.sentences[-2].fact in ("tie break", "settled by lot")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("value", "fact"), [("2-0", "awarded"), ("1-1", "awarded draw"), ("both lose", "both lose")])
@pytest.mark.parametrize("when", ["before the kick-off", "under way", "a matchday later"])
def test_an_awarded_match_is_told_as_awarded(when, value, fact, language):
    second_day = next(number for number, (edition, _day) in enumerate(season()) if edition.state.season.today == 2)
    last, _day = season()[{"before the kick-off": 0, "under way": 2, "a matchday later": second_day + 1}[when]]
    fixture = last.state.season.fixtures[0]
    is_past = when == "a matchday later"
    round_ = 1 if is_past else last.context.round
    state = ruled(GAME, last.state, last.context, fixture.away, "award", value=value, round=round_)
    played = next(play_on(GAME, state, last.context, "shared"))
    events = [*last.events, *played.outcome.events]
    edition = Edition(GAME, played.outcome.state, last.state, events, played.next_context)
    with speaking(language):
        [story] = [story for story in edition.news().stories if story.meeting and story.meeting.awarded]
        assert [sentence.fact for sentence in story.sentences] == ([fact, "as played"] if is_past else [fact])
        assert (story.teams, story.turns) == (fixture.teams, ())
        for sentence in sentences_of(story):
            SharedFacts(edition, last.state).check(sentence, story)


def test_a_season_that_has_not_begun_has_its_first_matches_and_no_story():
    edition, _day = season()[0]
    news = GAME.reporter.news(edition.before, None, [], replace(edition.context, round=0))
    assert (news.stories, news.progress) == ([], (0, 3))
    assert [(meeting.round, meeting.teams) for meeting in news.coming] == [
        (1, fixture.teams) for fixture in edition.state.season.todays_fixtures
    ]


def next_edition(last, orders):
    """After a round in which those teams give every player that order."""
    given = {}
    for team, view in GAME.views(last.state, last.context).items():
        given[team] = replace(GAME.default_orders(view), plans=(Plan(None, None, (orders[team],) * 11),))
    outcome = GAME.resolve(last.state, given, frozenset(), last.context, Dice("orders"))
    events = [*last.events, *outcome.events]
    return Edition(GAME, outcome.closing or outcome.state, last.state, events, last.context.after(outcome))


def checked_facts(edition):
    """Of the sentences that the game's own correspondent did not write."""
    shared, found = SharedFacts(edition, edition.before), []
    for story in edition.news().stories:
        for sentence in filter(shared.knows, story.sentences):
            shared.check(sentence, story)
            found.append(sentence.fact)
    return found


def test_teams_that_never_move_are_parted_by_the_tie_break_and_the_lot():
    squads, _day = next(editions(GAME, 2, "idle", meetings=1, cup="yes", turns_per_round="all", max_turns=2))
    league = next_edition(squads, {1: "0", 2: "0"})
    assert checked_facts(league) == ["champions", "level runner up", "top all the same"]
    assert checked_facts(next_edition(league, {1: "0", 2: "0"}))[-2:] == ["settled by lot", "cup won"]


def test_league_and_cup_make_a_double():
    squads, _day = next(editions(GAME, 2, "double", meetings=1, cup="yes", turns_per_round="all"))
    final = next_edition(next_edition(squads, {1: "AUTO", 2: "-"}), {1: "AUTO", 2: "-"})
    assert checked_facts(final) == ["season over", "double", "cup won"]


@pytest.mark.parametrize("key", ["soule", "quidditch"])
def test_a_league_that_moves_in_has_its_last_scores_and_its_form(key):
    league = TurnBasedLeague(key, 4, turns_per_round="all", meetings=1)
    columns = ("Matchday", "Home", "Away", "Home score", "Away score")
    rows = [(1, "Team 1", "Team 2", 0, 1), (1, "Team 3", "Team 4", 0, 0)]
    assert league.move_in(league.tab("Rosters"), [dict(zip(columns, row, strict=True)) for row in rows]) == []
    news = league.game.reporter.news(league.state, None, [], league.context)
    told = [(story.sentences[0].fact, story.meeting.score) for story in news.stories]
    assert told == [("won earlier", (0, 1)), ("drawn earlier", (0, 0))]
    assert [[outing.mark for outing in news.teams[team].form] for team in (1, 2, 3)] == [["L"], ["W"], ["D"]]
    assert news.progress == (1, 3)


def test_a_season_with_one_team_waits():
    last, _day = season()[0]
    teams = {team.id: replace(team, left=team.id > 1) for team in last.context.teams.values()}
    opening = replace(last, state=last.before, context=replace(last.context, round=0, teams=teams))
    news = next_edition(opening, {1: "0"}).news()
    assert ([story.headline.fact for story in news.stories], news.coming) == (["too few teams"], [])
