from dataclasses import replace

import pytest

from league_xl.core.competition.cup import Tie
from league_xl.core.dice import Dice
from league_xl.games.football.events import Match
from league_xl.games.football.match.shootout import Taker, dive_side, letter, save_chance, shootout
from league_xl.games.football.model import DF, MF, Day, Phase
from league_xl.games.football.rules import Rules
from league_xl.games.football.season import cup
from league_xl.games.football.season.half import training_points
from tests.support.games.football import GAME, RULES, Season, Y, error_codes, loaded, orders_for, squad, view, warnings

CUP = Rules(cup_min_clubs=2, liquidation_points=0)
STRONG = "GK 9, DF 9 9 9 9, MF 9 9 9, FW 9 9 9 9"
ALL_GO_IN = loaded({"keeper": 100})


def cup_days(season):
    return [day for day in season.state.days if day.phase is Phase.CUP]


def played_out(*squads, dice=None, **options):
    return Season(*squads, **{"rules": CUP, **options}).until(Phase.BREAK, 2, dice)


@pytest.mark.rule("football-143", "football-144")
@pytest.mark.parametrize("legs", [1, 2])
@pytest.mark.parametrize("clubs", [2, 3, 5, 8, 13])
def test_cup_days_fall_between_league_days_and_leave_one_winner(clubs, legs):
    season = played_out(*[Y] * clubs, dice=Dice("cup"), rules=replace(CUP, cup_legs=legs))
    phases = [day.phase for day in season.state.days if day.phase in (Phase.LEAGUE, Phase.CUP)]
    assert (phases[0], phases[-1]) == (Phase.LEAGUE, Phase.LEAGUE)
    cup_matches = [event for event in season.events if isinstance(event, Match) and event.phase is Phase.CUP]
    assert len(cup_matches) == (clubs - 2) * legs + 1
    assert len(cup.still_in(season.state)) == 1
    assert all(tie.stage == 1 for tie in season.state.ties if tie.second is None)


def test_the_game_master_may_place_cup_days_or_go_without():
    assert cup_days(Season(*[Y] * 12, rules=Rules(cup_min_clubs=13))) == []
    assert len(cup_days(Season(*[Y] * 13))) == 4
    assert [day.round for day in cup_days(Season(*[Y] * 4, calendar={2: "Cup", 3: "Cup"}))] == [2, 3]


@pytest.mark.rule("football-102", "football-103", "football-142")
@pytest.mark.parametrize("legs", [1, 2])
def test_each_round_pays_once_and_each_tie_won_gives_a_training_point(legs):
    """Example E15."""
    season = played_out(
        STRONG, *[Y] * 7, dice=ALL_GO_IN, rules=replace(CUP, cup_legs=legs, pv_base=0, pv_win=0, pv_draw=0)
    )
    final = season.state.ties[-1]
    assert season.paid("Cup", 1) == [40, 80, 120, 50]
    assert season.paid("Cup", final.first + final.second - 1) == [40, 80, 120]
    assert sum(training_points(season.state, half, season.rules)[1] for half in (1, 2)) == 3
    assert not [
        entry
        for entry in season.entries
        if entry.category == "Gates" and season.state.day(entry.round).phase is Phase.CUP
    ]


@pytest.mark.rule("football-102")
def test_a_bye_pays_nothing():
    season = Season(Y, Y, Y, rules=CUP).until(Phase.CUP)
    season.play()
    [bye] = [tie.first for tie in season.state.ties if tie.second is None]
    assert (season.paid("Cup", bye), training_points(season.state, 1, replace(CUP, pv_draw=0))[bye]) == ([], 3)


@pytest.mark.rule("football-145", "football-150")
def test_bans_cross_competitions_and_cup_goals_make_no_top_scorer():
    season = Season(STRONG, *[Y] * 7, rules=CUP).jump(Phase.CUP)
    season.field({"FW4": None}, loaded({"keeper": 100, ("card", "1-FW1"): 1}), hard={DF: 1})
    assert (season.day.phase, season.player("FW1").banned, season.state.goals) == (Phase.LEAGUE, 1, {})
    tabs = GAME.publish(season.state, season.events, season.context).listings
    assert [tab.rows for tab in tabs if tab.name == "Top scorers"] == [[]]
    served = Season(squad(STRONG, FW1={"banned": 1}), *[Y] * 7, rules=CUP).jump(Phase.CUP)
    served.play()
    assert served.player("FW1").available


def hosts(tiers, half=1, **rules):
    """Who hosts, over many draws, when clubs 1 and 2 meet in the first of two cup rounds."""
    season = Season(*[Y] * 4, divisions=[*tiers, *tiers], rules=replace(CUP, **rules))
    legs = (0,) if season.rules.cup_legs == 1 else (1, 2)
    state = replace(
        season.state, fixtures=(), days=tuple(Day(n, Phase.CUP, half, 1, 2, leg) for n, leg in enumerate(legs))
    )
    draws = [cup.with_stage(state, 1, [(1, 2)], season.rules, Dice(str(n))).fixtures for n in range(12)]
    return {tuple(None if fixture.neutral else fixture.home for fixture in fixtures) for fixtures in draws}


@pytest.mark.rule("football-151", "football-152")
def test_the_club_drawn_first_hosts_unless_it_meets_an_underdog():
    assert hosts((1, 2)) == hosts((3, 4)) == hosts((2, 3), half=2) == {(1,), (2,)}
    assert hosts((1, 3)) == hosts((2, 3)) == hosts((2, 4)) == hosts((1, 3), half=2) == {(2,)}


@pytest.mark.rule("football-146", "football-147")
def test_the_other_ways_to_host():
    assert hosts((1, 3), cup_hosting="draw") == {(1,), (2,)}
    assert hosts((1, 2), cup_hosting="rank") == {(2,)}
    assert hosts((1, 3), cup_hosting="neutral") == {(None,)}
    assert hosts((1, 3), cup_legs=2) == {(1, 2), (2, 1)}


@pytest.mark.rule("football-153")
def test_the_final_is_one_match_where_nobody_has_home_points():
    season = Season(Y, Y, rules=replace(CUP, cup_legs=2))
    [final] = cup_days(season)
    season.round = final.round
    assert [season.view(team).allowance() for team in (1, 2)] == [view().allowance()._replace(home=0, motivation=7)] * 2


@pytest.mark.rule("football-148", "football-149")
@pytest.mark.parametrize(
    ("first_leg", "second_leg", "winner"),
    [((2, 0), (1, 0), 1), ((2, 1), (1, 0), 2), ((0, 0), (1, 1), 1), ((2, 1), (2, 1), None), ((1, 1), (1, 1), None)],
)
def test_aggregate_goals_decide_and_then_away_goals(first_leg, second_leg, winner):
    tie = cup.after_leg(Tie(1, 1, 2), 1, first_leg, last=False)
    assert (tie.winner, cup.after_leg(tie, 2, second_leg, last=True).winner) == (None, winner)


@pytest.mark.rule("football-149", "football-156", "football-160")
def test_a_level_tie_goes_to_the_coaches_kicks_and_dives():
    season = Season(Y, Y, rules=CUP).jump(Phase.CUP, 2)
    season.order(
        {1: {"cells": {"Kicks": "ggggg", "Dives": "D D D D D"}}, 2: {"cells": {"Kicks": "RRRRR", "Dives": "DDDDD"}}},
        loaded({"penalty": 50}),
    )
    [match] = season.events
    assert (match.score, season.state.ties[0].winner, sorted(match.penalties)) == ((0, 0), 1, [0, 3])


@pytest.mark.rule("football-157")
def test_the_table_of_penalty_saves():
    assert [save_chance(level, True, RULES) for level in range(11)] == [55, 59, 63, 67, 71, 75, 79, 83, 87, 91, 95]
    assert [save_chance(level, False, RULES) for level in range(11)] == list(range(11))


@pytest.mark.rule("football-159", "football-160", "football-162")
def test_dives_follow_the_last_kick_and_lists_repeat():
    """Example E16b."""
    kicks = [letter("GDDGD", turn, Dice("")) for turn in range(6)]
    dives = [dive_side(letter("DOMGM", turn, Dice("")), [None, *kicks][turn], Dice("")) for turn in range(6)]
    assert ("".join(kicks), "".join(dives)) == ("GDDGDG", "DDDGGD")
    assert (
        {dive_side("M", None, Dice(str(n))) for n in range(20)}
        == {letter("", n, Dice("")) for n in range(20)}
        == {"G", "D"}
    )


@pytest.mark.rule("football-154", "football-155")
@pytest.mark.parametrize(
    ("first", "second", "kicks"),
    [("GGGGG", "DDDDD", 6), ("GGGGG", "GGGDD", 9), ("GGGGD", "GGGGG", 10), ("GGGGGGG", "GGGGGGD", 14)],
)
def test_five_kicks_each_until_it_is_decided_and_then_one_each(first, second, kicks):
    takers = [Taker(1, 5, first, "D"), Taker(2, 5, second, "D")]  # a kick to the left always scores
    assert len(shootout(takers, RULES, loaded({"toss": 1, "penalty": 50}))) == kicks


def test_a_shootout_ends_even_if_every_kick_is_certain():
    kicks = shootout([Taker(1, 0, "G", "D"), Taker(2, 0, "G", "D")], RULES, Dice(""))
    assert kicks.count((1, True)) != kicks.count((2, True))


@pytest.mark.rule("football-158", "football-159", "football-161")
def test_kicks_and_dives_take_only_their_own_letters_and_a_short_list_is_warned_of():
    """Example E16."""
    club_view = view(day=Day(1, Phase.CUP, 1, 1, 3))

    def typed(kicks, dives):
        return orders_for(club_view, cells={"Kicks": kicks, "Dives": dives})

    assert GAME.check(club_view, typed("GDDGD", "DOMGM")).problems == []
    assert error_codes(club_view, typed("GDDGM", "DOMGM")) == ["bad-letters"]
    assert error_codes(club_view, typed("GDDGD", "DOMGX")) == ["bad-letters"]
    assert warnings(club_view, typed("GDDG", None)) == ["short-list"]


def friendly_day():
    season = Season(*[Y + " 0"] * 4, rules=CUP).until(Phase.CUP)
    season.play(dice=Dice("cup"))
    season.round = cup_days(season)[1].round
    return season, *sorted(season.teams.keys() - cup.still_in(season.state))


def friendly(other, venue, hard_play="no", **orders):
    return {"cells": {"Opponent": f"Club {other}", "Venue": venue, "Hard play agreed": hard_play}, **orders}


def friendlies(season):
    return [event for event in season.events if event.phase is Phase.FRIENDLY]


@pytest.mark.rule("football-188")
@pytest.mark.parametrize(("venue", "reason"), [("home", "disagree on the venue"), (None, "did not name you")])
def test_a_friendly_is_optional_and_needs_both_clubs_to_agree(venue, reason):
    season, one, other = friendly_day()
    assert not GAME.duty(season.view(one)).owed
    orders = {one: friendly(other, "home")}
    if venue:
        orders[other] = friendly(one, venue)
    season.order(orders)
    assert friendlies(season) == []
    assert reason in season.news(one)


@pytest.mark.rule("football-189")
def test_a_friendly_has_no_motivation_and_hard_play_only_by_agreement():
    season, one, other = friendly_day()
    club_view = season.view(one)
    bench = {"FW4": None}
    assert error_codes(
        club_view, orders_for(club_view, **friendly(other, "away", zones=bench, motivation={MF: 1}))
    ) == ["too-much-motivation"]
    assert error_codes(club_view, orders_for(club_view, **friendly(other, "away", zones=bench, hard={MF: 1}))) == [
        "too-much-hard-play"
    ]
    season.order(
        {one: friendly(other, "away", "yes", zones=bench, hard={MF: 5}), other: friendly(one, "home")},
        loaded({"card": 1}),
    )
    assert (friendlies(season)[0].home, friendlies(season)[0].incidents) == (other, ())


@pytest.mark.rule("football-190", "football-191")
def test_a_friendly_is_shown_leaves_no_trace_and_reveals_no_lineup():
    season, one, other = friendly_day()
    before = season.state.clubs[one]
    cash = season.cash[one]
    rough = friendly(other, "neutral", "yes", zones={"FW1": None}, hard={MF: 10})
    season.order({one: rough, other: friendly(one, "neutral", "yes")}, loaded({"card": 1000, "injury": 1}))
    assert sum(incident.team == one for incident in friendlies(season)[0].incidents) == 10 + 11
    assert (season.state.clubs[one].players, season.cash[one]) == (before.players, cash)
    assert Phase.FRIENDLY not in {result.phase for result in season.state.results}
    assert season.news(one).count("GK 5: GK1 5") == 1
    assert "Hard play +10" not in season.news(other)


@pytest.mark.rule("football-142")
@pytest.mark.parametrize(("clubs", "legs"), [(7, 1), (8, 1), (9, 2), (10, 1), (11, 2), (12, 1)])
def test_a_new_league_has_a_cup_from_8_clubs(clubs, legs):
    season = Season(*[Y] * clubs, rules=Rules(cup_legs=legs)).until(Phase.BREAK, 2)
    ties = [tie for tie in season.state.ties if tie.second]
    winners = [honour for honour in season.state.honours if str(honour.title) == "Cup winner"]
    # Every tie puts one club out.
    assert (len(ties), len(winners)) == ((clubs - 1, 1) if clubs >= 8 else (0, 0))
    assert len(season.state.played(Phase.LEAGUE)) == clubs * (clubs - 1)
