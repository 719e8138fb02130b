"""Football and F1 play on, whoever joins, leaves or is liquidated."""

from dataclasses import replace

import pytest

from league_xl.core.round import Team
from league_xl.games.football.model import Phase
from league_xl.games.football.rules import Rules
from tests.support.games import f1
from tests.support.games.football import GAME, Season, Y
from tests.support.league import League
from tests.support.rulings import ruled

GONE = {"waiting": True, "left": True}


def last_round(divisions, **rules):
    return Season(*[Y] * len(divisions), divisions=divisions, rules=Rules(**rules)).jump(Phase.AUCTION, 2, 3)


def mark(season, *teams, **fields):
    for team in teams:
        season.teams[team] = replace(season.teams.get(team, Team(team, f"Club {team}", waiting=True)), **fields)


def first_matchday(season):
    """The clubs of the next season, which has been published and has played a matchday."""
    season.until(Phase.LEAGUE).play()
    assert len(GAME.publish(season.state, [], season.context).standings.rows) == len(season.state.clubs)
    assert [team.id for team in season.teams.values() if not team.left] == list(season.state.clubs)
    return list(season.state.clubs)


@pytest.mark.parametrize("leavers", [(1, 2), (1, 2, 3)])
def test_football_keeps_enough_of_the_clubs_that_leave_to_make_up_a_season(leavers):
    season = last_round([1, 1, 1])
    mark(season, *leavers, leaving=True)
    assert "Club 2 keeps its place" in str(list(map(str, season.play().alerts)))
    assert first_matchday(season) == [2, 3]


def test_a_vacant_club_is_the_first_to_go():
    season = last_round([1, 1, 1])
    mark(season, 1, leaving=True)
    mark(season, 2, leaving=True, vacant=True)
    assert first_matchday(season) == [1, 3]


@pytest.mark.parametrize("after_the_last_round", [False, True])
def test_a_club_that_was_kept_leaves_as_soon_as_a_new_one_is_added(after_the_last_round):
    season = last_round([1, 1, 1])
    mark(season, 1, 2, leaving=True)
    if after_the_last_round:
        season.play()
    mark(season, 4)
    assert first_matchday(season) == [3, 4]
    assert (season.cash[1], season.cash[2]) == (0, 0)


@pytest.mark.parametrize("at_founding", [False, True])
def test_a_football_newcomer_that_has_gone_never_plays(at_founding):
    season = last_round([1, 1])
    mark(season, 3)
    if at_founding:
        season.play()
    mark(season, 4, **GONE)
    assert first_matchday(season) == [1, 2, 3]
    assert season.cash.get(4, 0) == 0


def test_a_newcomer_that_gives_up_before_founding_its_squad_owes_nothing_and_never_plays():
    season = last_round([1, 1, 1])
    mark(season, 4)
    season.play()
    mark(season, 4, leaving=True)
    assert (season.day.phase, GAME.duty(season.view(4)).tables) == (Phase.FOUNDING, ())
    assert first_matchday(season) == [1, 2, 3]
    assert (season.cash[4], [result.round for result in season.state.results]) == (0, [season.round - 1])


@pytest.mark.slow
def test_the_books_balance_when_a_newcomer_is_withdrawn_before_founding(tmp_path):
    league = League.founded(tmp_path / "L", ("Lyon", "Metz"), auction_rounds=1, liquidation_points=0)
    with league.office() as office:
        office.add("Teams", "Team", ("Pau",))
    for _round in range(6):
        league.ok("round", "--use-defaults", "--force")
    assert len(league.master().rows("Standings", "Division")) == 3
    league.rule("Pau", "withdraw")
    league.ok("round", "--use-defaults", "--force")
    assert {row["Team"] for row in league.master().rows("Standings", "Division")} == {"Lyon", "Metz"}
    league.ok("audit")
    league.ok("verify")


@pytest.mark.rule("football-171", "football-172")
def test_when_every_club_is_liquidated_all_start_again_in_the_lowest_division():
    season = last_round([1, 1, 2, 2], liquidation_points=200, rebuild_points=200)
    assert first_matchday(season) == [1, 2, 3, 4]
    assert {str(club.division) for club in season.state.clubs.values()} == {"2"}


@pytest.mark.rule("football-168")
@pytest.mark.parametrize("leavers", [(1, 2), (3, 4), (5, 6), (1, 2, 3, 4)])
def test_a_division_that_departures_empty_leaves_no_club_alone(leavers):
    season = last_round([1, 1, 2, 2, 3, 3])
    mark(season, *leavers, leaving=True)
    playing = first_matchday(season)
    assert {team for result in season.state.results for team in (result.home, result.away)} == set(playing)
    assert set(playing) == set(range(1, 7)) - set(leavers)


@pytest.mark.rule("football-70")
def test_a_squad_that_rulings_reduce_to_one_banned_player_still_plays():
    season = Season(Y, Y)
    for name in season.names()[1:]:
        season.state = ruled(GAME, season.state, season.context, 1, "move", name, "Club 2")
    season.state = ruled(GAME, season.state, season.context, 1, "correct", "GK1", "Banned 9")
    season.until(Phase.FOUNDING)
    assert [finish.fate for finish in season.state.finishes if finish.team == "Club 1"] == ["Liquidated"]


def with_teams(paddock, *teams):
    paddock.context = replace(paddock.context, teams={**paddock.context.teams, **{team.id: team for team in teams}})
    return paddock


@pytest.mark.rule("f1-10.9")
@pytest.mark.parametrize("played", ["table", "simulated"])
@pytest.mark.parametrize("staying", [0, 1])
def test_f1_plays_a_season_with_one_team_or_none_and_then_takes_newcomers(staying, played):
    paddock = f1.Paddock(weeks=[1], played=played)
    with_teams(paddock, *(replace(team, leaving=team.id > staying) for team in paddock.context.teams.values()))
    while paddock.state.season < 3:
        paddock.play({0: {"Results": {"Simulate": "yes"}}})
        f1.GAME.publish(paddock.closing or paddock.state, [], paddock.context)
    with_teams(paddock, Team(4, "Team 4", waiting=True), Team(5, "Team 5", **GONE)).play()
    assert list(paddock.state.stables) == [*range(1, staying + 1), 4]


@pytest.mark.rule("f1-8.14.1", "f1-10.9")
def test_f1_has_a_maker_and_a_place_on_the_grid_for_every_newcomer():
    paddock = f1.Paddock(teams=2, weeks=[1], played="simulated").play()
    with_teams(paddock, *(Team(n, f"Team {n}", waiting=True) for n in range(3, 9))).play()
    assert len({stable.contract.maker for stable in paddock.state.stables.values()}) == 8
    assert sorted(result.grid for result in paddock.play().closing.races[0].results) == list(range(1, 17))


@pytest.mark.rule("f1-10.7")
def test_an_f1_team_whose_engines_a_ruling_has_taken_buys_two_to_start():
    paddock = f1.Paddock(cash=0).give((50, 0))
    paddock.state = ruled(f1.GAME, paddock.state, paddock.context, 1, "move", "E1", "Team 2")
    assert list(paddock.play().units()) == ["E2", "E3"]
