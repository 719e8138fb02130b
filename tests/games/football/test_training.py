from dataclasses import replace

import pytest

from league_xl.games.football.model import DF, MF, Day, Phase, Result
from league_xl.games.football.rules import Rules
from league_xl.games.football.season.half import matches_for_best_keeper, training_points
from league_xl.games.football.season.training import aged, coming_loss
from tests.support.games.football import (
    GAME,
    RULES,
    Season,
    X,
    Y,
    error_codes,
    loaded,
    orders_for,
    squad,
    view,
    warnings,
)

MID = Day(10, Phase.BREAK, 1)
END = Day(23, Phase.BREAK, 2)
NO_CUP = Rules(cup_min_clubs=999, liquidation_points=0)


def at_break(players=X, half=1, pv=10, rules=NO_CUP):
    return Season(players, Y, rules=replace(rules, pv_base=pv)).jump(Phase.BREAK, half)


def check(players, rows, day=MID, pv=10):
    club_view = view(players, day=day, pv=pv)
    return error_codes(club_view, orders_for(club_view, train=rows))


def with_results(season, *results):
    season.state = replace(season.state, results=results)
    return season


@pytest.mark.rule("football-72")
def test_four_wins_and_three_draws_give_14_points_for_that_half_alone():
    """Example E22."""
    scores = [(1, 0)] * 4 + [(2, 2)] * 3 + [(0, 1)] * 2
    season = Season(*[Y] * 10)
    with_results(season, *(Result(n, 1, 2, *score) for n, score in enumerate(scores, 1)))
    assert (training_points(season.state, 1, RULES)[1], training_points(season.state, 2, RULES)[1]) == (14, 3)


@pytest.mark.rule("football-5", "football-73", "football-74", "football-76")
def test_a_level_costs_1_or_2_for_a_keeper_or_libero_and_lasts():
    season = at_break(squad(X, FW1={"qualified": (MF,)}, SW1={"qualified": (MF,)}), pv=7)
    assert error_codes(season.view(), orders_for(season.view(), train=[("GK1", 1), ("SW1", 1), ("FW1", 4)])) == [
        "too-much-training"
    ]
    season.order({1: {"train": [("GK1", 1), ("SW1", 1), ("FW1", 3)]}})
    season.until(Phase.BREAK, 2)
    assert [season.player(name).level for name in ("GK1", "SW1", "FW1")] == [4 + 1, 3 + 1 - 1, 5 + 3 - 1]


@pytest.mark.rule("football-75")
def test_a_libero_trained_as_a_defender_pays_1_and_stays_one():
    season = at_break(pv=3)
    season.order({1: {"train": [("SW1", 3, "yes")]}})
    assert (season.player("SW1").position, season.player("SW1").level) == (DF, 3 + 3 - 1)
    assert check(X, [("FW1", 1, "yes")]) == ["no-libero-to-convert"]


@pytest.mark.rule("football-77", "football-78")
def test_points_are_spent_at_the_breaks_or_lost():
    season = Season(X, Y, rules=NO_CUP)
    trains = []
    while season.state.season == 1:
        club_view = season.view()
        if any(table.tab == "Training" for table in GAME.duty(club_view).tables):
            assert warnings(club_view, orders_for(club_view, train=[])) == ["pv-unused"]
            trains.append((club_view.day.phase, club_view.pv))
        season.order({1: {"train": []}})
    assert trains == [(Phase.BREAK, 3 + 1)] * 2


@pytest.mark.rule("football-79", "football-80")
def test_training_may_pass_10_only_by_the_coming_loss():
    players = squad(X, FW1={"age": 5})
    assert [check(players, [("FW1", gain)]) for gain in (8, 9)] == [[], ["overtrained"]]
    assert [check(players, [("GK1", gain)], pv=20) for gain in (6, 7)] == [[], ["overtrained"]]
    season = at_break(players)
    season.order({1: {"train": [("FW1", 8)]}})
    assert season.player("FW1").level == 10


@pytest.mark.rule("football-87", "football-88", "football-90")
def test_only_a_formed_trainee_trains_and_he_may_reach_10_without_ageing():
    assert check(X + " 0", [("FW5", 1)]) == ["not-formed"]
    half_formed = squad(X, SW1={"level": 2, "age": 0, "libero_matches": 1})
    assert [check(half_formed, [row]) for row in (("SW1", 1), ("SW1", 1, "yes"))] == [["only-as-defender"], []]
    season = at_break(squad(X + " 2", FW5={"age": 0}), half=2)
    season.order({1: {"train": [("FW5", 8)]}})
    assert (season.player("FW5").level, season.player("FW5").age) == (10, 1)


@pytest.mark.rule("football-89", "football-95")
def test_an_unformed_trainee_stays_until_the_end_and_a_veteran_at_0_retires():
    season = at_break(squad(X + " 0 2", FW6={"age": 3}))
    season.order({1: {"train": []}})
    assert season.names()[-1:] == ["FW5"]
    season.jump(Phase.BREAK, 2).order({1: {"train": [], "trainees": [("Next", "FW")]}})
    assert season.names()[-2:] == ["FW4", "Next"]


@pytest.mark.rule("football-5", "football-92", "football-93", "football-94")
def test_the_table_of_ageing():
    keeper, libero, forward = squad("GK 10, SW 10, FW 10")

    def losses(player):
        return [tuple(coming_loss(replace(player, age=age), day, RULES) for day in (MID, END)) for age in range(8)]

    assert losses(forward) == losses(libero) == [(0, 0), (1, 1), (1, 1), (2, 2), (2, 2), (3, 3), (3, 3), (3, 3)]
    assert losses(keeper) == [(0, 0), (0, 1), (0, 2), (0, 2), (0, 3), (0, 3), (0, 4), (0, 4)]
    assert [coming_loss(forward, day, Rules(loss_age_1=3)) for day in (MID, END)] == [1, 2]
    assert [aged(forward, day, RULES).age for day in (MID, END)] == [1, 2]


@pytest.mark.rule("football-139")
def test_with_no_sheet_the_points_are_spent_for_the_club():
    season = at_break(Y, pv=6)
    season.play(missed=[1])
    assert sum(p.level * (2 if p.name == "GK1" else 1) for p in season.state.clubs[1].players) == 60 + 6 - 10


@pytest.mark.rule("football-97", "football-174", "football-175")
def test_income_comes_at_each_break_and_prizes_in_time_for_the_last_transfers():
    season = Season(*[Y] * 16, divisions=[1] * 4 + [2] * 4 + ["3A"] * 4 + ["3B"] * 4, rules=NO_CUP)
    season.until(Phase.BREAK, 2)
    before = dict(season.cash)
    planned = {team: season.view(team).cash for team in season.teams}
    season.play()
    assert planned == season.cash != before
    assert [season.paid("Income", team) for team in (1, 5, 9, 13)] == [[350] * 2, [325] * 2, [300] * 2, [300] * 2]
    prizes = [entry.amount for entry in season.entries if entry.rule == "football-174"]
    assert prizes == [300, 200, 100, 200, 140, 70, 150, 100, 50, 150, 100, 50]


@pytest.mark.rule("football-184", "football-185", "football-186", "football-187")
def test_fair_play_pays_every_tied_club_and_more_to_the_spotless():
    """Example E19."""
    season = Season(*[Y] * 6, divisions=[1, 1, 1, 1, 2, 2], rules=NO_CUP)
    cup = Result(2, 2, 5, 0, 0, 4, 0, Phase.CUP)
    with_results(season, Result(1, 1, 3, 0, 0, 0, 4), Result(1, 2, 4, 0, 0, 0, 10), Result(1, 5, 6, 0, 0, 8, 10), cup)
    season.jump(Phase.BREAK).play()
    assert [sum(season.paid("Prizes", team)) for team in season.teams] == [75, 50, 0, 0, 50, 0]
    season.jump(Phase.BREAK, 2).play()
    assert len([e for e in season.entries if e.round == season.round - 1 and e.rule == "football-187"]) == 6


@pytest.mark.rule("football-185")
def test_a_booking_counts_4_against_a_club_and_a_sending_off_10():
    season = Season(Y, Y)
    season.field(dice=loaded({("card", "1-FW1"): 1, ("card", "1-FW2"): 100}), hard={DF: 1})
    [result] = season.state.results
    assert result.home_fair_play + result.away_fair_play == 14


def awarded(players=Y, **tallies):
    season = Season(players, Y, *[Y] * 8, rules=NO_CUP).jump(Phase.BREAK, 2)
    season.state = replace(season.state, **{name: {"1": counts} for name, counts in tallies.items()})
    before = {p.id: p.level for club in season.state.clubs.values() for p in club.players}
    after = {p.id: p.level for team in season.teams for p in season.view(team).club.players}
    return {key: after[key] - level for key, level in before.items() if after[key] != level}


@pytest.mark.rule("football-176")
def test_the_top_scorer_gains_2_and_the_next_1_within_10():
    assert awarded(goals={"1-FW1": 9, "2-FW1": 7, "2-MF1": 7, "2-FW2": 3}) == {"1-FW1": 2, "2-FW1": 1, "2-MF1": 1}
    assert awarded(goals={"1-FW1": 9, "2-FW1": 9, "2-MF1": 7}) == {"1-FW1": 2, "2-FW1": 2}
    assert awarded(squad(Y, FW1={"level": 10}), goals={"1-FW1": 9}) == {"1-FW1": 1}


@pytest.mark.rule("football-177", "football-178")
def test_the_best_keeper_by_ratio_among_those_who_played_enough():
    """Example E17."""
    assert [matches_for_best_keeper(clubs) for clubs in (10, 12)] == [8, 10]
    played = {"1-GK1": 7, "2-GK1": 8, "3-GK1": 18}
    conceded = {"1-GK1": 0, "2-GK1": 8, "3-GK1": 17}
    assert awarded(kept_goal=played, conceded=conceded) == {"3-GK1": 1}
