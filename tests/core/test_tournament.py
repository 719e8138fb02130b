"""The league and the cup that soule and Quidditch share."""

from dataclasses import replace
from itertools import islice

import pytest

from league_xl.core.competition.divisions import Division
from league_xl.core.dice import Dice
from league_xl.core.round import Team
from league_xl.core.turn_based.model import Day, DayKind, Fixture, Result, Season, Task, Verdict
from league_xl.core.turn_based.season.matchday import result_of
from league_xl.core.turn_based.season.table import tables
from league_xl.games import GAMES
from tests.support.books import Book
from tests.support.games.computer_matches import results
from tests.support.games.tournament import TurnBasedLeague
from tests.support.league import League, run

BOTH = pytest.mark.parametrize("key", ["soule", "quidditch"])


def table(key, *matches):
    """Each match is home, away, their scores, and the home side's margin."""
    game = GAMES[key]
    day = Day(DayKind.LEAGUE, 1, 1)
    played = [
        Result(Fixture(day, home, away, 0), 1, Verdict((home_score, away_score), 9, margin, ()), None)
        for home, away, home_score, away_score, margin in matches
    ]
    season = Season(1, dict.fromkeys((1, 2, 3), (1, "")), lots=(1, 2, 3), results=tuple(played))
    rules = game.rules(TurnBasedLeague(key, founded=False).context)
    return [(row.team, row.points, row.tie_break) for row in tables(season, rules, game.tie_breaks)[Division(1)]]


@pytest.mark.rule("soule-26")
def test_soules_table_goes_by_points_then_head_to_head_then_knock_outs():
    assert table("soule", (3, 2, 1, 0, -5), (2, 1, 1, 0, 5)) == [
        (3, 3, "Head-to-head"),
        (2, 3, "Head-to-head"),
        (1, 0, ""),
    ]
    assert table("soule", (2, 3, 0, 0, -1))[:2] == [(3, 1, "KO difference"), (2, 1, "KO difference")]


@pytest.mark.rule("quidditch-59")
def test_quidditchs_table_goes_by_points_then_difference_then_head_to_head():
    assert [team for team, *_rest in table("quidditch", (3, 2, 30, 0, 30), (2, 1, 90, 0, 90))] == [2, 3, 1]
    assert table("quidditch", (3, 2, 30, 0, 30), (2, 1, 60, 0, 60))[:2] == [
        (3, 2, "Head-to-head"),
        (2, 2, "Head-to-head"),
    ]


@pytest.mark.rule("soule-26", "quidditch-58")
def test_a_draw_stands_in_the_league_and_is_settled_in_the_cup():
    def winner(kind, *leads):
        verdict = Verdict((0, 0), 9, 0, tuple(zip("ab", leads, strict=True)))
        result = result_of(Fixture(Day(kind, 1, 1), 1, 2, 0), verdict, 1, Dice(""))
        return result.winner, result.decided_by

    assert winner(DayKind.LEAGUE, 1, 1) == (None, "")
    assert winner(DayKind.CUP, -1, 5) == (2, "a")
    assert winner(DayKind.CUP, 0, 5) == (1, "b")
    assert winner(DayKind.CUP, 0, 0)[1] == "Drawn lot"


@BOTH
def test_a_matchday_waits_for_its_last_match_and_those_who_are_done_send_nothing(key):
    league = TurnBasedLeague(key, teams=7)
    waited = False
    while league.state.season.day.number <= 3:
        over = {team for match in league.state.matches if match.verdict for team in match.fixture.teams}
        idle = {team for team, view in league.views.items() if not league.game.duty(view).tables}
        assert len(idle - over) == 1
        assert over <= idle
        waited |= bool(over)
        league.play(computer=True)
    assert (waited, len(league.state.season.results)) == (True, 9)
    assert {view.assignment.task for view in league.views.values()} == {Task.KICK_OFF, Task.NOTHING}


@BOTH
def test_a_season_has_both_meetings_then_a_cup_and_teams_go_up_down_in_and_out(key):
    league = TurnBasedLeague(key, teams=5, divisions=2, turns_per_round="all")
    teams = {**league.context.teams, 6: Team(6, "Team 6", waiting=True)}
    league.context = replace(league.context, teams=teams)
    season = league.finish_season().season
    fixtures = [result.fixture for result in season.results]
    meetings = [fixture for fixture in fixtures if fixture.day.kind is DayKind.LEAGUE]
    cup = [fixture for fixture in fixtures if fixture.day.kind is DayKind.CUP]
    both_ways = [(1, 2), (1, 3), (2, 1), (2, 3), (3, 1), (3, 2), (4, 5), (5, 4)]
    assert sorted(fixture.teams for fixture in meetings) == both_ways
    assert sorted((fixture.teams[fixture.first], fixture.teams[1 - fixture.first]) for fixture in meetings) == both_ways
    assert (len(cup), season.honours[-1].team) == (4, f"Team {season.results[-1].winner}")

    final = tables(season, league.game.rules(league.context), league.game.tie_breaks)
    down = final[Division(1)][-1].team
    up = final[Division(2)][0].team
    assert [league.game.duty(league.views[team]).owed for team in (1, 6)] == [False, True]
    league.play(computer=True)
    assert [league.context.teams[team].division for team in (down, up, 6)] == [2, 1, 2]

    league.context = replace(
        league.context, teams={**league.context.teams, 6: replace(league.context.teams[6], leaving=True)}
    )
    league.finish_season()
    assert league.context.teams[6].left is True
    assert 6 not in league.views


@pytest.mark.slow
@BOTH
def test_every_computer_match_ends_and_few_are_drawn_out(key):
    lengths = [result.verdict.turns for result, _rounds in islice(results(key), 40)]
    assert min(lengths) >= {"soule": 3, "quidditch": 26}[key]
    assert sorted(lengths)[20] < {"soule": 20, "quidditch": 35}[key]


@pytest.mark.slow
@BOTH
def test_a_demo_plays_a_whole_season_through_real_sheets_and_starts_the_next(key, tmp_path):
    assert run("demo", tmp_path / "L", "--game", key, "--teams", 2, "--rounds", 7, "--seed", 1).exit_code == 0
    league = League(tmp_path / "L")
    first = Book(tmp_path / "L" / "master-season-1.xlsx", values=True)
    assert [row["Competition"] for row in first.rows("Results", "Round")] == ["League"]
    assert [row["Played"] for row in first.rows("Standings", "Division")] == [1, 1]
    assert "season 2" in league.master().text("Summary")
