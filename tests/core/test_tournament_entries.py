"""Teams that join and leave a soule or Quidditch league, between its seasons."""

from dataclasses import replace

import pytest

from league_xl.core.competition.divisions import Division
from league_xl.core.round import Team
from league_xl.core.turn_based.model import DayKind
from league_xl.core.turn_based.season.table import tables
from tests.support.tournament import Club

pytestmark = pytest.mark.parametrize("key", ["soule", "quidditch"])


def short_league(key, teams, divisions=1):
    return Club(key, teams, divisions, turns_per_round="all", meetings=1, cup="no", max_turns=3)


def change(club, team, **fields):
    before = club.context.teams.get(team, Team(team, f"Team {team}", waiting=True))
    club.context = replace(club.context, teams={**club.context.teams, team: replace(before, **fields)})


def published(club):
    """The teams that the master names in the tabs of this season."""
    master = club.game.publish(club.state, [], club.context)
    listings = [listing for listing in (master.standings, *master.listings) if listing.name != "Honours"]
    cells = {cell for listing in listings for row in listing.rows for cell in row}
    return [team.id for team in club.context.teams.values() if team.name in cells]


def playing(club):
    return sorted({team for fixture in club.state.season.fixtures for team in fixture.teams})


def test_a_newcomer_that_was_drawn_and_then_removed_never_plays(key):
    club = short_league(key, 2)
    change(club, 2, leaving=True)
    change(club, 3)
    club.finish_season()
    assert published(club) == [1, 3]
    change(club, 3, left=True)
    change(club, 4)
    assert published(club) == sorted(club.views) == [1, 4]
    club.play()
    assert published(club) == playing(club) == [1, 4]
    assert (club.context.teams[3].waiting, club.context.teams[4].waiting) == (True, False)


def test_a_team_that_is_told_to_leave_between_seasons_does_not_play_another(key):
    club = short_league(key, 3)
    club.finish_season()
    change(club, 2, leaving=True)
    assert published(club) == sorted(club.views) == [1, 3]
    club.play()
    assert (playing(club), club.context.teams[2].left) == ([1, 3], True)


def test_a_round_of_squads_that_an_older_version_played_keeps_the_team_that_was_to_leave(key):
    club = short_league(key, 3)
    club.finish_season()
    change(club, 2, leaving=True)
    club.context = replace(club.context, version="0.1.0")
    assert playing(club.play()) == [1, 2, 3]


def test_a_founder_that_is_to_leave_plays_out_the_first_season(key):
    club = Club(key, 3, founded=False)
    change(club, 2, leaving=True)
    assert playing(club.play()) == [1, 2, 3]


def test_a_team_that_plays_although_it_has_left_goes_when_the_season_ends(key):
    club = short_league(key, 3)
    change(club, 3, left=True)
    club.finish_season()
    assert playing(club) == [1, 2]


@pytest.mark.parametrize("leavers", [(2,), (1, 2)])
def test_with_too_few_teams_the_season_ends_and_the_next_waits_for_newcomers(key, leavers):
    club = short_league(key, 2)
    for team in leavers:
        change(club, team, leaving=True)
    assert club.finish_season().season.honours
    assert "Add a team" in str(club.play().outcome.alerts[0])
    assert [kind for kind, _title in club.game.calendar.rounds(club.state, club.context).values()] == [
        DayKind.SQUADS
    ] * 2
    assert published(club) == [team for team in (1, 2) if team not in leavers]
    for team in leavers:
        change(club, team + 2)
    assert len(club.finish_season().season.results) == 1


@pytest.mark.rule("soule-26", "quidditch-59")
def test_teams_go_up_and_down_across_a_division_that_departures_have_emptied(key):
    club = short_league(key, 6, divisions=3)
    for team in (3, 4):
        change(club, team, leaving=True)
    club.context = replace(club.context, settings={**club.context.settings, "promoted": 0})
    club.finish_season()
    club.context = replace(club.context, settings={**club.context.settings, "promoted": 1})
    final = tables(club.finish_season().season, club.game.rules(club.context), club.game.tie_breaks)
    last, first = final[Division(1)][-1].team, final[Division(3)][0].team
    assert [club.state.season.pools[team] for team in (last, first)] == [(3, ""), (1, "")]
