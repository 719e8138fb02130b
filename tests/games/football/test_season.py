from dataclasses import replace

import pytest

from league_xl.core.competition.divisions import Division
from league_xl.games.football.match.discipline import ban_for
from league_xl.games.football.match.gates import appeals, gate, split
from league_xl.games.football.model import DF, FW, MF, SW, Offence, Result
from league_xl.games.football.players import level_in
from league_xl.games.football.rules import Rules
from league_xl.games.football.season.table import tables
from tests.support.games.football import GAME, RULES, Season, Y, error_codes, loaded, sheet, squad

DEEP = Y + " 1"
BENCH = {"FW4": None}
YELLOW = loaded({("card", "1-FW1"): 100})
RED = loaded({("card", "1-FW1"): 1})


def long_season(players=DEEP):
    return Season(players, *[Y] * 15, rules=Rules(cup_min_clubs=999))


def levels(player):
    return [level_in(player, zone, RULES) for zone in (DF, MF, FW)]


@pytest.mark.rule("football-62")
@pytest.mark.parametrize(("dice", "pd"), [(YELLOW, 4), (RED, 10)])
def test_cards_give_disciplinary_points(dice, pd):
    season = long_season()
    season.field(BENCH, dice, hard={DF: 1})
    assert season.player("FW1").pd == pd


@pytest.mark.rule("football-63")
def test_each_threshold_bans_once():
    """Example E9."""
    steps = ((4, 8), (8, 12), (12, 16), (16, 20), (24, 34))
    assert [ban_for(before, after, RULES) for before, after in steps] == [0, 1, 0, 2, 4]
    season = long_season(squad(DEEP, FW1={"offences": (Offence(36, 12),)}))
    season.field(BENCH, YELLOW, hard={DF: 1})
    for _round in range(13):
        season.play()
    assert (season.player("FW1").pd, season.player("FW1").available) == (0, False)


@pytest.mark.rule("football-63", "football-71")
def test_a_ban_starts_with_the_very_next_match_and_is_served_by_missing_it():
    season = long_season()
    season.field(BENCH, RED, hard={DF: 1})
    assert error_codes(season.view(), sheet(season.view(), BENCH)) == ["player-unavailable"]
    season.field({"FW1": None})
    assert error_codes(season.view(), sheet(season.view(), BENCH)) == []


@pytest.mark.rule("football-64")
def test_points_stay_for_twelve_matches():
    season = long_season()
    season.field(BENCH, YELLOW, hard={DF: 1})
    held = []
    for _round in range(13):
        held.append(season.player("FW1").pd)
        season.play()
    assert held == [4] * 12 + [0]


@pytest.mark.rule("football-58", "football-71")
def test_a_ban_and_an_injury_run_together_and_a_bye_serves_neither():
    season = Season(squad(DEEP, FW1={"banned": 2, "injured": 3}), Y, Y)
    missed = 0
    while not season.player("FW1").available:
        if season.view().opponent:
            missed += 1
        season.play()
    assert missed == 3


@pytest.mark.rule("football-26", "football-30", "football-32")
def test_six_matches_in_one_zone_qualify_for_life():
    """Example E10."""
    season = long_season()
    for zone in ("MF", "DF", "MF", "MF", "MF", "MF"):
        season.field({**BENCH, "FW1": zone})
    assert levels(season.player("FW1")) == [5, 5, 6]
    season.field({**BENCH, "FW1": "MF"})
    assert levels(season.player("FW1")) == [5, 6, 6]


@pytest.mark.rule("football-31", "football-32", "football-65")
def test_the_end_of_the_season_clears_counts_and_points_but_not_qualifications():
    """Example E10."""
    record = {"foreign_matches": {MF: 5, DF: 6}, "qualified": (DF,), "offences": (Offence(8, 12),), "injured": 3}
    season = Season(squad(Y + " 9", FW4={**record, "injured": 9}), Y, rules=Rules(liquidation_points=0))
    while season.state.season == 1:
        season.play()
    player = season.player("FW4")
    assert (player.foreign_matches, player.qualified, player.pd, player.available) == ({}, (DF,), 0, True)


@pytest.mark.rule("football-44", "football-46")
def test_thirty_motivation_must_last_the_season():
    season = long_season()
    left = []
    for points in (7, 7, 7, 7, 2, 0):
        season.field(BENCH, motivation={MF: points})
        left.append(season.view().motivation_left)
    assert left == [23, 16, 9, 2, 0, 0]


@pytest.mark.rule("football-82", "football-83", "football-84")
def test_a_trainee_plays_four_matches_at_0_and_is_then_level_2():
    """Example E11."""
    season = long_season(Y + " 0")
    season.play()
    for zone in ("FW", "MF", "FW", "FW"):
        assert levels(season.player("FW4")) == [-1, -1, 0]
        season.field({"FW1": None, "FW4": zone})
    assert levels(season.player("FW4")) == [1, 1, 2]
    assert season.player("FW4").foreign_matches == {MF: 1}


@pytest.mark.rule("football-85", "football-86", "football-87")
def test_a_trainee_libero_needs_four_matches_as_one():
    """Example E12."""
    season = long_season(Y + ", SW 0")
    for zone in ("SW", "DF", "SW", "SW"):
        season.field({"DF1": None, "SW1": zone})
    assert [level_in(season.player("SW1"), SW, RULES), *levels(season.player("SW1"))] == [0, 2, 1, 1]
    season.field({"DF1": None, "SW1": "SW"})
    assert level_in(season.player("SW1"), SW, RULES) == 2


@pytest.mark.rule("football-69", "football-81")
def test_four_trainees_are_free_at_any_time_and_play_at_once():
    season = long_season(Y)
    season.field({"FW1": None}, trainees=[("Ana", "FW", "FW"), ("Bob", "GK", None), ("Cy", "DF", None)])
    assert (season.player("Ana").trainee_matches, season.player("Bob").trainee_matches) == (3, 4)
    bench = dict.fromkeys(("Ana", "Bob", "Cy"))
    season.field(bench, trainees=[("Di", "FW", None), ("Ed", "FW", None)])
    assert [(e.round, e.payer, e.amount) for e in season.entries if e.category == "Trainees"] == [(2, 1, 120)]
    poor = replace(season.view(), cash=119)
    assert error_codes(poor, sheet(poor, {**bench, "Di": None, "Ed": None}, trainees=[("Fi", "FW", None)])) == [
        "overspent"
    ]


@pytest.mark.rule("football-67")
def test_a_stand_in_leaves_after_the_match():
    season = Season(squad(Y, GK1={"injured": 1}), Y)
    season.play()
    assert len(season.state.clubs[1].players) == 11


@pytest.mark.rule("football-98", "football-99", "football-100")
def test_a_gate_follows_both_clubs_last_two_results_and_the_visitor_gets_a_third():
    """Example E13."""
    results = [
        Result(1, 1, 3, 0, 5),
        Result(2, 1, 3, 1, 1),
        Result(2, 4, 2, 0, 1),
        Result(3, 3, 1, 2, 0),
        Result(3, 2, 4, 3, 0),
    ]
    appeal = appeals([1, 2, 3, 4], results, RULES)
    assert (appeal[1], appeal[2]) == (1, 4)
    assert split(gate(1, 5, RULES), RULES) == (40, 20)
    assert [gate(division, 5, RULES) for division in (1, 2, 3, 4)] == [60, 57, 54, 54]
    assert split(62, RULES) == (42, 20)


@pytest.mark.rule("football-96", "football-98", "football-101")
def test_a_season_opens_on_a_draw_and_then_a_win():
    """Example E14."""
    season = Season(Y, Y, Y, Y)
    season.play()
    first = season.events[0]
    assert (season.cash[first.home], season.cash[first.away]) == (500 + 44, 500 + 22)
    assert appeals([1], [], RULES) == {1: 3}
    assert appeals([1, 2], [Result(1, 1, 2, 0, 1)], RULES) == {1: 2, 2: 4}


@pytest.mark.rule("football-139", "football-140")
def test_a_miss_on_the_first_matchday_or_a_second_one_is_flagged():
    season = long_season()
    assert ["first matchday" in str(alert) for alert in season.play(missed=[2]).alerts] == [True]
    assert season.play(missed=[1]).alerts == []
    assert ["Club 1 has missed 2" in str(alert) for alert in season.play(missed=[1]).alerts] == [True]
    assert len(season.events) == 24


@pytest.mark.rule("football-141")
def test_an_announced_absence_owes_no_sheet():
    season = long_season()
    season.field(BENCH, away=2)
    owed = []
    for _round in range(3):
        owed.append(GAME.duty(season.view()).owed)
        season.play()
    assert owed == [False, False, True]


def ranking(*results, rules=RULES):
    state = replace(Season(Y, Y, Y, Y).state, results=tuple(Result(1, *result) for result in results))
    return [(row.team, row.points, row.tie_break) for row in tables(state, rules)[Division(1)]]


@pytest.mark.rule("football-179")
@pytest.mark.parametrize(
    ("results", "reason"),
    [
        ([(2, 3, 2, 0), (1, 4, 3, 2)], "Goal difference"),
        ([(2, 3, 2, 1), (1, 4, 1, 0)], "Goals scored"),
        ([(2, 1, 1, 0), (1, 4, 1, 0), (3, 2, 1, 0), (3, 4, 1, 0)], "Head-to-head"),
        ([(2, 3, 1, 0, 4, 0), (4, 1, 0, 1, 0, 10)], "Fair play"),
    ],
)
def test_tie_breaks_in_their_order(results, reason):
    assert [row for row in ranking(*results) if row[0] in (1, 2)] == [(2, 2, reason), (1, 2, reason)]


@pytest.mark.rule("football-179")
def test_the_lot_comes_last_and_the_order_and_points_are_settings():
    assert {reason for _team, _points, reason in ranking((1, 2, 0, 0), (3, 4, 0, 0))} == {"Drawn lot"}
    rules = Rules(win_points=3, tie_breaks="goals_scored")
    assert ranking((2, 3, 2, 0), (1, 4, 3, 2), rules=rules)[:2] == [(1, 3, "Goals scored"), (2, 3, "Goals scored")]


def test_the_next_sheet_has_the_last_lineup_less_those_who_cannot_play():
    season = long_season("GK 5, DF 5 4 4 4, MF 6 6 5 2, FW 6 5 5 1")
    season.field({"MF1": None, "MF4": "FW", "FW4": None, "DF4": "MF"}, RED, hard={FW: 1})
    lineup = GAME.check(season.view(), GAME.as_issued(season.view())).orders.lineup
    assert (lineup["1-MF4"], lineup["1-DF4"], lineup.get("1-FW1"), lineup["1-MF1"]) == (FW, MF, None, MF)


def test_nothing_public_depends_on_a_clubs_secrets():
    season = long_season(Y + " 0")
    season.play()
    seen = GAME.publish(season.state, season.events, season.context), GAME.views(season.state, season.context)
    players = squad(Y + " 0", FW4={"trainee_matches": 2}, FW1={"foreign_matches": {MF: 3}})
    season.change(1, players=players, motivation_used=20, last_lineup={}, last_trap=True, missed=(1,))
    now = GAME.publish(season.state, season.events, season.context), GAME.views(season.state, season.context)
    assert now[0] == seen[0]
    assert [team for team in now[1] if now[1][team] != seen[1][team]] == [1]
