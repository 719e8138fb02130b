"""What the tool does for a soule or Quidditch captain who has sent nothing."""

from dataclasses import replace

import pytest

from league_xl.core.problems import errors
from league_xl.core.turn_based.model import Task
from tests.support.games.tournament import TurnBasedLeague

FOULS = {f"quidditch-{rule}" for rule in range(44, 53)}
RALLY = "quidditch-43"


def autofilled(league, view):
    checked = league.game.check(view, league.game.coach.fill_in(view, league.dice.at(view.round), False))
    assert errors(checked.problems) == []
    return checked.orders


def by_default(league, view):
    return league.game.default_orders(view)


STAND_INS = pytest.mark.parametrize("stand_in", [autofilled, by_default])


def two_seasons(league, stand_in):
    """Plays up to the second season's end, and gives the rule of each entry of the log."""
    rules = set()
    while league.state.season.number < 3:
        orders = {team: stand_in(league, view) for team, view in league.views.items() if league.game.duty(view).tables}
        outcome = league.game.resolve(
            league.state, orders, frozenset(), league.context, league.dice.at(league.context.round)
        )
        league.state, league.context = outcome.state, replace(league.context, round=league.context.round + 1)
        rules |= {entry.rule for report in outcome.events for entry in report.lines}
    return rules


@STAND_INS
def test_a_soule_captain_finds_his_squad_and_his_set_up_as_he_left_them(stand_in):
    league = TurnBasedLeague("soule", meetings=1, max_turns=6)
    team = league.home
    league.play({team: {"Setup": {1: {"Column": "3 2 1 3 2 1 3 2 1 3 2"}}}})
    players = league.state.squads[team].players
    setup = league.match.setups[0]
    two_seasons(league, stand_in)
    assert (league.state.squads[team].players, league.state.squads[team].setup) == (players, setup)


@STAND_INS
def test_a_quidditch_team_neither_fouls_nor_rallies_and_only_gains_experience(stand_in):
    def builds():
        players = league.state.squads[1].players
        return [replace(p, earned=0, skills=p.skills | {"EXP": p.skills["EXP"] - p.earned}) for p in players]

    league = TurnBasedLeague("quidditch")
    before = builds()
    assert two_seasons(league, stand_in) & {*FOULS, RALLY} == set()
    assert builds() == before


@STAND_INS
def test_a_stored_soule_plan_is_kept_whether_or_not_it_covers_the_turn(stand_in):
    for turn in ("*", "3"):
        league = TurnBasedLeague("soule").play()
        team = league.home
        league.play({team: {"Orders": [{"Turn": "1", "1": "G"}, {"Turn": turn, "1": "H"}]}})
        [stored] = league.views[team].plans
        plans = stand_in(league, league.views[team]).plans
        assert [plan for plan in plans if plan.turn != 2 or turn == "*"] == [stored]


@STAND_INS
def test_a_stored_quidditch_plan_is_kept(stand_in):
    league = TurnBasedLeague("quidditch")
    team = league.home
    keeper = league.views[league.home].players[0].name
    rows = [{"Player": keeper, "Action": "RALLY", "Turn": "12"}]
    league.play({team: {"Orders": rows, "Secrets": {"Save rings": "13:1 17:3"}}})
    view = league.views[team]
    assert (view.assignment.task, len(view.plan.orders)) == (Task.PLAY, 1)
    assert stand_in(league, view).plan == view.plan
