"""Which turns a round plays, and so how long a season can last."""

import pytest

from league_xl.games.soule.rules import Rules
from tests.support.games.soule_forms import SHORT_FORM
from tests.support.games.tournament import TurnBasedLeague
from tests.support.sheets import stored_verdict

WAIT = {"1": "0 " * 11}


def at_turn_2(**settings):
    return TurnBasedLeague("soule", **SHORT_FORM | settings).play().play()


@pytest.mark.slow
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


@pytest.mark.parametrize(("turns_per_round", "named"), [(1, "turn 2"), (2, "turns 2 to 3"), (30, "turns 2 to 7")])
def test_the_duty_and_a_blank_sheets_warning_name_all_the_rounds_turns(turns_per_round, named):
    league = at_turn_2(turns_per_round=turns_per_round)
    game, view = league.game, league.views[league.home]
    [problem] = league.check({}).problems
    assert str(game.duty(view).title).startswith(f"{named.capitalize()} against")
    assert f"fits {named}, so" in str(problem.message)
    assert str(problem.message) in stored_verdict(game, view, game.as_issued(view))


@pytest.mark.rule("soule-28")
@pytest.mark.parametrize(
    ("first_turn_alone", "turns", "owed"),
    [
        ("yes", ["1", "2"], True),
        ("yes", ["1", "3"], True),
        ("yes", ["1", "2", "3"], False),
        ("yes", ["*"], False),
        ("no", ["1", "2", "3"], False),
        ("no", ["1", "2", "4"], True),
    ],
)
def test_a_plan_must_cover_the_round_to_spare_a_sheet_except_in_an_older_league(first_turn_alone, turns, owed):
    league = TurnBasedLeague("soule", **SHORT_FORM | {"first_turn_alone": first_turn_alone}).play()
    league.play({league.home: {"Orders": [{"Turn": turn, **WAIT} for turn in turns]}})
    duty = league.game.duty(league.views[league.home])
    assert (duty.owed, duty.optional) == (owed, not owed)


def test_a_captain_who_owes_a_sheet_and_sends_none_still_has_his_row_played():
    league = TurnBasedLeague("soule", **SHORT_FORM).play()
    league.play({league.home: {"Orders": [{"Turn": turn, **WAIT} for turn in ("1", "2")]}})
    assert [plan.turn for plan in league.game.default_orders(league.views[league.home]).plans] == [2]
