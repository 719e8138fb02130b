"""Teams that join and leave a soule or Quidditch league, between its seasons."""

from dataclasses import replace

import pytest

from league_xl.core.competition.divisions import Division
from league_xl.core.round import Team
from league_xl.core.turn_based.model import DayKind
from league_xl.core.turn_based.season.table import tables
from tests.support.games.tournament import TurnBasedLeague

pytestmark = pytest.mark.parametrize("key", ["soule", "quidditch"])


def short_league(key, teams, divisions=1):
    return TurnBasedLeague(key, teams, divisions, turns_per_round="all", meetings=1, cup="no", max_turns=3)


def change(league, team, **fields):
    before = league.context.teams.get(team, Team(team, f"Team {team}", waiting=True))
    league.context = replace(league.context, teams={**league.context.teams, team: replace(before, **fields)})


def published(league):
    """The teams that the master names in the tabs of this season."""
    master = league.game.publish(league.state, [], league.context)
    listings = [listing for listing in (master.standings, *master.listings) if listing.name != "Honours"]
    cells = {cell for listing in listings for row in listing.rows for cell in row}
    return [team.id for team in league.context.teams.values() if team.name in cells]


def playing(league):
    return sorted({team for fixture in league.state.season.fixtures for team in fixture.teams})


def test_a_newcomer_that_was_drawn_and_then_removed_never_plays(key):
    league = short_league(key, 2)
    change(league, 2, leaving=True)
    change(league, 3)
    league.finish_season()
    assert published(league) == [1, 3]
    change(league, 3, left=True)
    change(league, 4)
    assert published(league) == sorted(league.views) == [1, 4]
    league.play()
    assert published(league) == playing(league) == [1, 4]
    assert (league.context.teams[3].waiting, league.context.teams[4].waiting) == (True, False)


def test_a_team_that_is_told_to_leave_between_seasons_does_not_play_another(key):
    league = short_league(key, 3)
    league.finish_season()
    change(league, 2, leaving=True)
    assert published(league) == sorted(league.views) == [1, 3]
    league.play()
    assert (playing(league), league.context.teams[2].left) == ([1, 3], True)


def test_a_round_of_squads_that_an_older_version_played_keeps_the_team_that_was_to_leave(key):
    league = short_league(key, 3)
    league.finish_season()
    change(league, 2, leaving=True)
    league.context = replace(league.context, version="0.1.0")
    assert playing(league.play()) == [1, 2, 3]


def test_a_founder_that_is_to_leave_plays_out_the_first_season(key):
    league = TurnBasedLeague(key, 3, founded=False)
    change(league, 2, leaving=True)
    assert playing(league.play()) == [1, 2, 3]


def test_a_team_that_plays_although_it_has_left_goes_when_the_season_ends(key):
    league = short_league(key, 3)
    change(league, 3, left=True)
    league.finish_season()
    assert playing(league) == [1, 2]


@pytest.mark.parametrize("leavers", [(2,), (1, 2)])
def test_with_too_few_teams_the_season_ends_and_the_next_waits_for_newcomers(key, leavers):
    league = short_league(key, 2)
    for team in leavers:
        change(league, team, leaving=True)
    assert league.finish_season().season.honours
    assert "Add a team" in str(league.play().outcome.alerts[0])
    assert [kind for kind, _title in league.game.calendar.rounds(league.state, league.context).values()] == [
        DayKind.SQUADS
    ] * 2
    assert published(league) == [team for team in (1, 2) if team not in leavers]
    for team in leavers:
        change(league, team + 2)
    assert len(league.finish_season().season.results) == 1


@pytest.mark.rule("soule-26", "quidditch-59")
def test_teams_go_up_and_down_across_a_division_that_departures_have_emptied(key):
    league = short_league(key, 6, divisions=3)
    for team in (3, 4):
        change(league, team, leaving=True)
    league.context = replace(league.context, settings={**league.context.settings, "promoted": 0})
    league.finish_season()
    league.context = replace(league.context, settings={**league.context.settings, "promoted": 1})
    final = tables(league.finish_season().season, league.game.rules(league.context), league.game.tie_breaks)
    last = final[Division(1)][-1].team
    first = final[Division(3)][0].team
    assert [league.state.season.pools[team] for team in (last, first)] == [(3, ""), (1, "")]
