"""The computer captain, and what it makes of a new league's game."""

import statistics
from dataclasses import replace

import pytest

from league_xl.core.dice import Dice
from league_xl.core.problems import errors
from league_xl.core.turn_based.model import Assignment, Day, DayKind, Fixture, Task
from league_xl.games.soule.computer.blows import as_row
from league_xl.games.soule.computer.outlook import position_for
from league_xl.games.soule.computer.rows import idea
from league_xl.games.soule.model import Match, Souleur
from league_xl.games.soule.plans import chosen, spelt_out
from league_xl.games.soule.rules import Rules
from league_xl.games.soule.turn import actions
from league_xl.games.soule.view import view_of
from tests.support.games.soule_duels import KNOWN_PLANS, computer, light_computer, tally, untouched
from tests.support.games.soule_forms import LONG_FORM, SHORT_FORM
from tests.support.games.tournament import TurnBasedLeague

FIXTURE = Fixture(Day(DayKind.LEAGUE, 1, 1), 1, 2, first=0)


def match_of(red, blue, ball, turn):
    """Columns count towards Blue's goal. Red starts the odd turns."""
    sides = [[Souleur("", column, 4) for column in side] for side in (red, blue)]
    return Match(FIXTURE, turn, sides=sides, ball=ball, plans=[(), ()])


def reds_row(match, seed):
    rules = Rules(team_size=len(match.sides[0]))
    view = view_of(Assignment(1, Task.PLAY, {}, FIXTURE), 1, rules, None, match)
    return chosen(computer(view, Dice(str(seed))).plans, match.turn, match.ball).orders


def after_a_rush_by_blue(match, row):
    list(actions(match, (spelt_out(match, 0, row, Rules()), ["+"] * len(row)), Rules()))
    return match


@pytest.mark.parametrize("goal", [2, 3, 5])
def test_it_foresees_a_turn_without_blows_as_the_referee_plays_it(goal):
    for n in range(150):
        dice, side = Dice("foresight").at(n), n % 2
        red, blue = ([dice.roll(2 * goal + 1, each, shirt) - goal - 1 for shirt in range(7)] for each in range(2))
        match = match_of(red, blue, dice.roll(2 * goal - 1, "ball") - goal, dice.roll(2, "turn"))
        match.sides[dice.roll(2, "KO") - 1][2].pp = 0
        before = position_for(match, side, goal)
        ours, theirs = idea(before, dice.at("ours")), idea(before.from_their_side(), dice.at("theirs"))
        rows = [as_row(steps, "0") for steps in ((theirs, ours) if side else (ours, theirs))]
        list(actions(match, rows, Rules(goal_column=goal)))
        match.turn += 1
        foreseen, played = before.after(ours, theirs), position_for(match, side, goal)
        assert foreseen.ball == played.ball
        assert foreseen == played or abs(played.ball) == goal


@pytest.mark.parametrize("seed", range(5))
def test_it_scores_with_an_attack_line(seed):
    match = match_of([-1, 0, 1], [-3, -3, -3], ball=0, turn=3)
    assert after_a_rush_by_blue(match, reds_row(match, seed)).ball == 3


@pytest.mark.parametrize("seed", range(5))
def test_it_parries_an_attack_line(seed):
    """Blue's 1 and 3 would score, unless Red's 2 steps out of his goal between them."""
    match = match_of([2, -3, 2], [0, 3, -1], ball=-1, turn=3)
    assert after_a_rush_by_blue(match, reds_row(match, seed)).ball == -1


@pytest.mark.parametrize("seed", range(5))
def test_it_knocks_out_a_parrier_who_stands_between_it_and_a_goal(seed):
    """Blue's 6 would undo the push of Red's 5, before Red's 7 can score."""
    match = match_of([3, 3, 3, 3, 0, -3, 1], [-3, -3, -3, -3, -3, 3, -3], ball=1, turn=3)
    row = reds_row(match, seed)
    assert (row[:4], after_a_rush_by_blue(match, row).ball) == (("6",) * 4, 3)


def test_it_does_not_play_one_position_in_one_way():
    match = match_of([-1, -2, -1, -3, -2, -1, -1, -2, -3, -1, -2], [1, 2] * 5 + [3], ball=0, turn=1)
    assert len({reds_row(match, seed) for seed in range(12)}) >= 10


SETTINGS = [
    {},
    LONG_FORM,
    {"turns_per_round": "all", "max_turns": 100},
    {"turns_per_round": 30, "max_turns": 30, "first_turn_alone": "no"},
    {"goal_column": 2, "team_size": 3, "blow": 20, "max_turns": 1},
    {"goal_column": 5, "full_pp": 1, "stand_in_pp": 1, "injuries": "carry", "days_between": 0, "turns_per_round": 3},
]


@pytest.mark.parametrize("trades", [True, False])
@pytest.mark.parametrize("settings", SETTINGS)
def test_its_sheet_is_legal_and_has_a_row_for_every_turn_wherever_the_ball_is(settings, trades):
    league = TurnBasedLeague("soule", teams=3, **SHORT_FORM | settings)
    while not league.outcome.closing:
        for team, view in league.views.items():
            if view.assignment.task is not Task.NOTHING:
                checked = league.game.check(view, league.game.coach.fill_in(view, league.dice.at(team), trades))
                assert errors(checked.problems) == []
                balls = range(1 - view.rules.goal_column, view.rules.goal_column)
                fits = [chosen(checked.orders.plans, turn, ball) for turn in view.turns for ball in balls]
                assert all(fits) or not view.plays_now
        league.play(computer=True)


def test_a_stand_in_adds_no_row_to_a_turn_that_the_captain_has_planned():
    league = TurnBasedLeague("soule", **SHORT_FORM).play()
    league.play({league.home: {"Orders": [{"Turn": "1", "1": "G"}, {"Turn": "3", "If ball": "+2", "1": "H"}]}})
    view = league.views[league.home]
    plans = league.game.check(view, league.game.coach.fill_in(view, league.dice, False)).orders.plans
    assert (plans[0], [plan.turn for plan in plans]) == (*view.plans, [3, 2])
    assert computer(view, league.dice) == computer(replace(view, plans=()), league.dice)


@pytest.mark.slow
@pytest.mark.parametrize("name", KNOWN_PLANS)
def test_no_known_blind_plan_wins_over_half_its_matches(name):
    assert tally(KNOWN_PLANS[name], computer, "blind", range(200), Rules()).won <= 100


@pytest.mark.slow
def test_an_untouched_sheet_loses_at_most_seven_in_ten_and_far_more_than_it_wins():
    result = tally(untouched, computer, "untouched", range(300), Rules())
    assert 1.5 * result.won < result.lost <= 210


@pytest.mark.slow
def test_its_median_match_has_five_turns_and_most_have_a_goal():
    result = tally(computer, computer, "length", range(100), Rules())
    assert statistics.median(result.turns) >= 5
    assert result.drawn < 25


@pytest.mark.slow
def test_the_light_captain_is_weaker_and_still_beats_a_plain_rush():
    light = tally(light_computer, computer, "light", range(100), Rules())
    rush = tally(KNOWN_PLANS["Everyone forward"], light_computer, "light", range(100), Rules())
    assert (light.won < light.lost, rush.won < rush.lost) == (True, True)
