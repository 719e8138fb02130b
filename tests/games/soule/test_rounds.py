"""Which turns a round plays, and so how long a season can last."""

import pytest

from league_xl.games.soule.rules import Rules
from tests.support.games.soule_forms import SHORT_FORM
from tests.support.games.tournament import TurnBasedLeague

WAIT = {"1": "0 " * 11}


def at_turn_2(**settings):
    return TurnBasedLeague("soule", **SHORT_FORM | settings).play().play()


@pytest.mark.rule("soule-2", "soule-26", "soule-28")
def test_eight_teams_that_never_score_end_their_season_in_36_rounds():
    league = TurnBasedLeague("soule", teams=8, **SHORT_FORM)
    turns = []
    while not league.outcome.closing:
        league.play({team: {"Orders": [{"Turn": "*", **WAIT}]} for team in league.context.teams})
        turns.append(league.match.turns_played if not league.outcome.closing else 7)
    assert turns == [0, 1, 3, 5, 7] * 7
    assert league.context.round == 36


@pytest.mark.rule("soule-28")
@pytest.mark.parametrize(
    ("settings", "first_rounds", "rounds"),
    [
        ({}, [[1], [2, 3]], 5),
        ({"first_turn_alone": "no"}, [[1, 2], [3, 4]], 5),
        ({"turns_per_round": 1}, [[1], [2]], 8),
        ({"turns_per_round": 30}, [[1], [2, 3, 4, 5, 6, 7]], 3),
        ({"turns_per_round": "all"}, [[1, 2, 3, 4, 5, 6, 7]], 1),
    ],
)
def test_the_turns_of_each_round(settings, first_rounds, rounds):
    rules = Rules(**settings)
    assert [list(rules.turns_of_round(turns[0])) for turns in first_rounds] == first_rounds
    assert rules.rounds_for(7) == rounds


@pytest.mark.rule("soule-27")
@pytest.mark.parametrize(("settings", "columns"), [({}, "12321321213"), ({"goal_column": 2, "team_size": 4}, "1222")])
def test_a_new_team_is_placed_as_the_rulebook_says_and_on_the_pitch(settings, columns):
    setup = TurnBasedLeague("soule", **SHORT_FORM | settings).check({}).orders.setup
    assert [column for _name, column in setup] == list(map(int, columns))


def test_the_sheet_goes_out_with_a_row_for_each_turn_of_the_round():
    league = at_turn_2()
    [tab] = league.game.as_issued(league.views[league.home]).tabs.values()
    assert [list(row.values.values()) for row in tab.rows] == [["2"], ["3"]]


@pytest.mark.parametrize(
    ("turns", "codes"), [([], ["no-row"]), (["2"], ["no-row"]), (["2", "3"], []), (["2", "*"], []), (["*"], [])]
)
def test_a_captain_is_warned_once_of_a_turn_that_he_leaves_to_the_autopilot(turns, codes):
    problems = at_turn_2().problems({"Orders": [{"Turn": turn, **WAIT} for turn in turns]})
    assert [code for code, _cell in problems] == codes
