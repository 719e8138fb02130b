"""The computer captain, and what a new league's defaults give."""

from dataclasses import replace
from itertools import islice

import pytest

from league_xl.core.dice import Dice
from league_xl.core.problems import errors
from league_xl.core.settings import completed
from league_xl.core.turn_based.model import Assignment, Task
from league_xl.games.quidditch.captain.coach import captain, in_earnest, light_captain
from league_xl.games.quidditch.deeds import BEATER, CHASER, EXP, STARTERS, Deed
from league_xl.games.quidditch.game import GAME
from league_xl.games.quidditch.model import Squad
from league_xl.games.quidditch.orders import Who
from league_xl.games.quidditch.rules import Rules
from league_xl.games.quidditch.squads import usual_player
from league_xl.games.quidditch.view import View
from league_xl.games.quidditch.zones import path
from league_xl.testing.playthrough import new_context, play_rounds
from tests.support.games.quidditch import BUILDS, Pitch, squad
from tests.support.games.quidditch_duels import DEFLECTORS, NINES, absent, duels, players_of, with_squad
from tests.support.games.tournament import TurnBasedLeague
from tests.support.sheets import checked

DICE = Dice("captain")


def squad_view(text=None, **settings):
    players = Squad(players_of(text)) if text else None
    return View(Assignment(1, Task.SQUAD, {1: "Caen"}), 0, Rules(**settings), players, None, None)


def sent(view, dice=DICE, trades=True):
    result = checked(GAME, view, captain(view, dice, trades))
    assert [str(problem) for problem in errors(result.problems)] == []
    assert result.repairs == []
    return result.orders


def norths_view(pitch, **changes):
    assignment = Assignment(1, Task.PLAY, {1: "Caen", 2: "Vire"}, pitch.match.fixture)
    return replace(View(assignment, 2, pitch.rules, squad("n"), squad("s"), pitch.match.seen_by(0)), **changes)


def build(player):
    return tuple(player.skills.values())


@pytest.mark.parametrize(
    "settings",
    [
        {"substitutes": 0, "skill_points": 5, "captain_points": 5, "skill_cap": 1, "first_exp": 0, "snitch_points": 0},
        {"substitutes": 10, "skill_points": 45, "captain_points": 50, "skill_cap": 20, "leadership_cap": 0},
        {"substitutes": 1, "skill_points": 45, "captain_points": 50, "skill_cap": 3, "movable_points": 0},
        {"full_pe": 10, "tired_pe": 0, "weary_pe": 0, "save_pe": 10, "hit_pe": 10, "pass_range": 1, "assist_range": 1},
        {"tired_pe": 99, "first_exp": 9, "pass_range": 10, "assist_range": 10, "snitch_first": 1},
    ],
)
def test_its_sheets_are_legal_and_are_its_shortcut_under_any_settings(settings):
    league = TurnBasedLeague("quidditch", founded=False, meetings=1, cup="no", max_turns=6, **settings)
    for _round in range(4):
        for view in league.views.values():
            assert sent(view) == in_earnest(view, DICE)
            sent(view, trades=False)
        league.play(computer=True)
    assert league.state.season.number == 2


def test_its_squads_differ_and_have_a_full_bench_and_no_point_left():
    squads = [in_earnest(squad_view(), DICE.at(n)).players for n in range(20)]
    assert len({tuple(map(build, players)) for players in squads}) >= 10
    for players in squads:
        assert len(players) == 10
        assert [sum(build(p)) + p.leadership for p in players] == [25 if p.captain else 22 for p in players]


@pytest.mark.rule("quidditch-7")
def test_between_seasons_it_moves_five_points_spends_the_rest_and_fills_the_bench():
    view = squad_view("K42664+3 C32773 C02550 B22783 S92290")
    players = sent(view).players
    assert [player.name for player in players[:5]] == [player.name for player in view.players]
    assert len(players) == 10
    # The second chaser had 10 points unspent. The seeker moves 5 of the 9 that were wasted on PRE, to SPD.
    assert (build(players[2])[1:4], sum(build(players[2]))) == ((2, 9, 9), 22)
    assert build(players[4]) == (9, 2, 2, 4, 5)
    assert sent(view, trades=False).players == view.players


def test_it_starts_its_best_players_and_the_stand_in_the_usual_ones():
    players = Squad(players_of("K20992+3 C92551 C00994 B00499 S92290 C00994 S40909"))
    view = norths_view(Pitch(), squad=players, match=None)
    view = replace(view, assignment=replace(view.assignment, task=Task.KICK_OFF))
    assert sent(view).lineup == ("K0", "C2", "C5", "B3", "S6")
    assert sent(view, trades=False).lineup == ("K0", "C1", "C2", "B3", "S4")


@pytest.mark.parametrize(
    ("rival", "targets"), [("B00499", []), ("B00796", [Who.SEEKER]), ("B22990", [Who.SEEKER, Who.HOLDER])]
)
def test_its_beater_hits_only_if_he_does_it_as_well_as_theirs_deflects(rival, targets):
    # His STR and PRE make 15.
    rivals = [players_of(rival)[0] if player.role is BEATER else player for player in squad("s").players]
    orders = sent(norths_view(Pitch(), opponents=Squad(tuple(rivals)))).plan.orders
    assert [order.target for order in orders if order.deed is Deed.HIT] == targets


def test_its_next_pass_goes_round_the_defence():
    pitch = Pitch("nc", turn=4, nc="C3", nd="C3", sc="B4", sd="E7")
    [run] = [order for order in sent(norths_view(pitch)).plan.orders if order.turn]
    assert (run.player, run.turn, run.move[1]) == ("nd", 4, "6")
    assert {"B4", "C5"}.isdisjoint(path("C3", run.move))


def test_a_veteran_assists_and_his_partner_shoots_on_the_next_turn():
    pitch = Pitch("nc", turn=4, nc="C3", nd="C3")
    pitch["nc"].player.skills[EXP] = 9
    rows = [order for order in sent(norths_view(pitch)).plan.orders if order.turn]
    pitch.turn(*rows, ASSIST=9)
    assert (pitch.holder, pitch["nd"].assisted_on) == ("nd", 5)


def test_the_light_captain_keeps_one_plan_for_the_match():
    league = TurnBasedLeague("quidditch")
    view = league.views[league.home]
    assert light_captain(view, DICE) == sent(view)
    view = league.play(computer=True).views[league.home]
    assert light_captain(view, DICE).plan == view.plan is not None


@pytest.mark.rule("quidditch-61")
def test_an_older_league_keeps_its_usual_builds():
    older = Rules(usual_builds=completed({}, GAME.settings)["usual_builds"])
    assert {role: build(usual_player("Kim", role, older)) for role in STARTERS} == BUILDS
    chaser = usual_player("Kim", CHASER, Rules())
    assert [chaser.skills[skill] for skill in Deed.PASS.spec.skills] == [9, 9]


@pytest.mark.slow
@pytest.mark.parametrize("players", [NINES, DEFLECTORS])
def test_a_squad_without_orders_loses_more_than_it_wins(players):
    leads = [duel.lead for duel in duels(with_squad(players_of(players)), range(60))]
    assert sum(lead > 0 for lead in leads) < sum(lead < 0 for lead in leads)


@pytest.mark.slow
def test_computers_score_three_goals_and_seldom_draw_and_both_balls_count():
    played = duels(in_earnest, range(100))
    assert sum(duel.goals_for + duel.goals_against for duel in played) >= 3 * len(played)
    assert sum(duel.lead == 0 for duel in played) <= 0.15 * len(played)
    lost_with_the_snitch = sum(duel.snitch * duel.lead < 0 for duel in played)
    won_by_the_snitch = sum(duel.lead * (duel.goals_for - duel.goals_against) <= 0 for duel in played)
    assert min(lost_with_the_snitch, won_by_the_snitch) >= 0.1 * len(played)


@pytest.mark.slow
def test_two_absent_captains_score_well_too():
    played = duels(absent, range(100), absent)
    assert sum(duel.goals_for + duel.goals_against for duel in played) >= 2.75 * len(played)


@pytest.mark.slow
def test_a_season_of_eight_teams_takes_forty_rounds_at_most():
    rounds = islice(play_rounds(GAME, new_context(GAME, 8), "length"), 40)
    assert any(played.outcome.closing for played in rounds)
