"""Each game's own rulings, in memory."""

from dataclasses import replace

import pytest

from league_xl.core.rulings import Overruled
from league_xl.games import GAMES
from league_xl.games.football.model import Phase
from league_xl.testing.playthrough import new_context, play_rounds
from tests.support.games.f1 import Paddock, evolve
from tests.support.games.tournament import TurnBasedLeague
from tests.support.rulings import ruled

FOOTBALL = GAMES["football"]
F1 = GAMES["f1"]


def football_until(test, **settings):
    return next(
        played for played in play_rounds(FOOTBALL, new_context(FOOTBALL, 4, **settings), "rulings") if test(played)
    )


def rule(league, *words, **options):
    league.state = ruled(getattr(league, "game", F1), league.state, league.context, *words, **options)
    return league


def test_football_an_awarded_cup_tie_puts_its_new_winner_in_the_next_round():
    played = football_until(lambda played: played.state.played(Phase.CUP), cup_min_clubs=2)
    tie = played.state.ties[0]
    round_ = played.state.played(Phase.CUP)[0].round
    loser = tie.first + tie.second - tie.winner
    with pytest.raises(Overruled):
        ruled(FOOTBALL, played.state, played.context, loser, "award", value="1-1", round=round_)
    state = ruled(FOOTBALL, played.state, played.context, loser, "award", value="3-0", round=round_)
    final = [fixture for fixture in state.fixtures if fixture.phase is Phase.CUP][-1]
    assert {final.home, final.away} == {loser, state.ties[1].winner} == {state.ties[2].first, state.ties[2].second}

    later = football_until(lambda played: len(played.state.played(Phase.CUP)) == 3, cup_min_clubs=2)
    with pytest.raises(Overruled):
        ruled(FOOTBALL, later.state, later.context, loser, "award", value="3-0", round=round_)
    tie = later.state.ties[2]
    second = tie.first + tie.second - tie.winner
    state = ruled(FOOTBALL, later.state, later.context, second, "award", value="3-0", round=final.round)
    assert [honour.team for honour in state.honours if honour.major] == [f"Team {second}"]


@pytest.mark.rule("football-129")
def test_football_only_a_ruling_waives_a_wait():
    played = football_until(lambda played: played.context.round == 1)
    club = played.state.clubs[1]
    club = replace(club, players=(replace(club.players[0], wait=5), *club.players[1:]))
    state = replace(played.state, clubs=played.state.clubs | {1: club})
    assert ruled(FOOTBALL, state, played.context, 1, "waive", club.players[0].name).clubs[1].players[0].wait == 0


@pytest.mark.rule("football-112")
def test_football_an_export_has_no_losing_bid():
    played = football_until(lambda played: sum(1 in orders.bids for orders in played.orders.values()) > 1)
    told = FOOTBALL.export.disclosed(played.orders, played.outcome, played.context)
    lot = played.outcome.state.lots[0]
    assert [(team, orders.bids[1]) for team, orders in told.items() if 1 in orders.bids] == [(lot.leader, lot.bid)]
    assert FOOTBALL.resolve(played.state, told, frozenset(), played.context, played.dice).state == played.outcome.state


def test_f1_an_engine_is_corrected_within_its_limits_or_moved_and_then_races():
    league = rule(Paddock().give((50, 0), (10, 2)), 1, "correct", "e2", "km left 25,5; Outings 1; Power 4")
    engine = league.units()["E2"]
    assert (engine.metres, engine.outings, engine.model.ratings.power) == (25_500, 1, 4)
    with pytest.raises(Overruled):
        rule(league, 1, "correct", "E2", "km left 9999")
    rule(league, 1, "move", "E1", "Team 2")
    assert (list(league.units()), league.units(2)["E1"].maker) == (["E2"], league.maker(1).name)
    league.play()
    with pytest.raises(Overruled):
        rule(league, 1, "correct", "E2", "Outings 0")
    league.finish()


def test_f1_a_waived_evolution_is_ready_for_the_next_race():
    league = Paddock(makers={"A": {"CP": 12}}).race().race({1: evolve(Power=2)})
    week = league.view().race.week
    assert league.maker().models[-1].ready > week
    assert rule(league, 1, "waive", "Mk2").maker().models[-1].ready == week


def test_f1_an_award_reorders_a_race_even_the_seasons_last():
    league = Paddock(weeks=(1, 3)).race()
    rule(league, 1, "award", "1", "disqualified", round=1)
    rule(league, 2, "award", "2", "1", round=2)
    assert [(r.team, r.car, r.place) for r in league.state.races[0].results][:3] == [(2, 2, 1), (1, 2, 2), (2, 1, 3)]
    rule(league, 1, "award", "2", "disqualified", round=3).race()
    assert [r.place for r in league.closing.races[1].results if r.team == 1] == [1, None]
    assert league.closing.honours[0].team == "Team 2"


@pytest.mark.slow
@pytest.mark.parametrize("game", ["soule", "quidditch"])
@pytest.mark.parametrize("rounds_before", [0, 1])
def test_a_forfeit_ends_a_match_and_the_others_go_on(game, rounds_before):
    league = TurnBasedLeague(game, teams=4, turns_per_round=1)
    for _round in range(rounds_before):
        league.play()
    home = league.home
    away = league.away
    rule(league, away, "award", value="1-0", round=league.context.round)
    assert [team for team, view in league.views.items() if not league.game.duty(view).tables] == sorted((home, away))
    closing = league.finish_season()
    assert (closing.season.results[0].winner, closing.season.results[0].verdict.score) == (away, (0, 1))


@pytest.mark.parametrize("game", ["soule", "quidditch"])
def test_an_awarded_cup_tie_changes_the_final(game):
    league = TurnBasedLeague(game, teams=4, turns_per_round="all", meetings=1, cup="yes")
    while league.state.season.day.number != 2 or league.state.season.day.kind != "Cup":
        league.play(computer=True)
    result = league.state.season.results[-1]
    loser = sum(result.fixture.teams) - result.winner
    rule(league, loser, "award", value="10-0", round=result.round)
    assert loser in (league.home, league.away)
    assert league.state.season.results[-1].as_played == result.verdict.score


def test_soule_a_players_points_change_at_once_and_his_name_between_matches():
    league = TurnBasedLeague("soule")
    first = league.state.squads[1].players[0].name
    rule(league, 1, "correct", first, "Player Gaston")
    rule(league, 1, "move", "Gaston", "Team 2")
    assert league.state.squads[2].players[-1].name == "Gaston"
    league.play()
    name = league.match.sides[0][0].name
    assert rule(league, league.home, "correct", name, "PP 1").match.sides[0][0].pp == 1
    with pytest.raises(Overruled):
        rule(league, league.home, "correct", name, "Player Léon")


def test_quidditch_a_corrected_build_stays_legal_and_counts_in_the_match():
    league = TurnBasedLeague("quidditch").play()
    player = league.match.flyers[0].player
    skills = dict(player.skills)
    best, worst = (pick(skills.keys() - {"EXP"}, key=lambda skill: (skills[skill], skill)) for pick in (max, min))
    with pytest.raises(Overruled):
        rule(league, league.home, "correct", player.name, f"{worst} {skills[worst] + 1}")
    rule(league, league.home, "correct", player.name, f"{worst} {skills[worst] + 1}; {best} {skills[best] - 1}")
    assert league.match.flyers[0].player.skills[worst] == skills[worst] + 1
    league.finish_season()


def test_an_excused_miss_is_no_longer_counted():
    league = TurnBasedLeague("soule").play(missed=[1])
    assert rule(league, 1, "excuse", round=1).play(missed=[1]).outcome.alerts == []
