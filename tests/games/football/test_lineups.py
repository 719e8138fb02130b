from collections import Counter
from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from league_xl.games.football.match.play import line_up
from league_xl.games.football.match.selection import best_lineup
from league_xl.games.football.model import DF, FIELD, FW, GK, MF, SW, Zone
from league_xl.games.football.players import level_in, recruited
from league_xl.games.football.rules import Rules
from league_xl.games.football.sheet.lineup import LINEUP
from league_xl.games.football.sheet.shared.columns import PLAYER
from league_xl.games.football.sheet.whole.fill import as_sheet
from tests.support.games.football import GAME, RULES, X, Y, error_codes, sheet, side, squad, view, warnings
from tests.support.sheets import checked


def check(text, zones=None, *, at_home=False, **tactics):
    lyon = view(text, home=at_home)
    return error_codes(lyon, sheet(lyon, zones, **tactics))


def played(lyon, filled_in):
    orders = GAME.check(lyon, filled_in).orders
    return line_up(recruited(lyon.club, orders.recruits, lyon.rules), orders, lyon.rules)


@pytest.mark.rule("football-8", "football-12", "football-33")
@pytest.mark.parametrize(
    "text", [X, Y, "GK 5, DF 5 5, MF 5 5, FW 5 5 5 5 5 5", "GK 5, SW 5, DF 5 5 5 5 5, MF 5 5, FW 5 5"]
)
def test_any_formation_within_the_limits_is_legal(text):
    assert check(text) == []


@pytest.mark.rule("football-6", "football-33")
def test_each_field_zone_needs_two_players_who_may_be_out_of_position():
    text = "GK 5, DF 10, MF 4 4 4 4, FW 4 4 4 4 4"
    assert check(text) == ["zone-short"]
    assert check(text, {"FW1": "DF"}) == []


@pytest.mark.rule("football-7")
def test_a_libero_needs_two_real_defenders_and_stands_alone():
    assert check("GK 5, SW 5, DF 10, MF 4 4 4 4, FW 4 4 4 4") == ["zone-short"]
    assert check("GK 5, SW 5 5, DF 5 5, MF 4 4 4, FW 4 4 4") == ["libero-count"]


@pytest.mark.rule("football-6", "football-21", "football-29")
@pytest.mark.parametrize(
    ("zones", "code"),
    [
        ({"DF1": "SW", "GK2": None}, "not-a-libero"),
        ({"GK1": None, "GK2": None, "DF1": "GK", "DF2": "DF"}, "not-a-keeper"),
        ({"GK2": "FW", "FW1": None}, "keeper-outfield"),
    ],
)
def test_only_specialists_take_the_goal_or_the_libero_zone(zones, code):
    assert code in check(Y.replace("GK 5", "GK 5 5"), zones)


@pytest.mark.rule("football-19", "football-66")
def test_a_team_is_one_keeper_and_ten_others():
    text = Y.replace("GK 5", "GK 5 5") + " 5"
    assert check(text, {"GK2": None}) == ["team-size"]
    assert check(text, {"GK2": None, "FW1": None, "FW2": None}) == ["team-size"]
    assert check(text, {"FW1": None, "FW2": None}) == ["keeper-count"]
    assert check(text, {"GK1": None, "GK2": None}) == ["keeper-count"]


@pytest.mark.rule("football-9", "football-10")
def test_three_times_the_weakest_zone_is_legal_and_one_more_is_not():
    """Example E1."""
    assert check("GK 1, DF 5 5, MF 8 8 7 7, FW 8 8 7 7") == []
    assert check("GK 1, DF 5 5, MF 8 8 7 7, FW 8 8 8 7") == ["unbalanced"]
    assert check("GK 10, SW 10, DF 1 1, MF 1 1 1, FW 1 1 1 1") == []


@pytest.mark.rule("football-11")
def test_balance_is_tested_with_the_points_in():
    lopsided = "GK 1, DF 5 5, MF 8 8 7 7, FW 8 8 8 7"
    assert check(lopsided, motivation={DF: 1}) == []
    for points in ({"motivation": {FW: 1}}, {"hard": {FW: 1}}, {"home": {FW: 1}, "at_home": True}):
        assert check("GK 1, DF 5 5, MF 8 8 7 7, FW 8 8 7 7", **points) == ["unbalanced"]


@pytest.mark.rule("football-9", "football-84")
def test_a_zone_floors_at_0_and_then_allows_3():
    text = "GK 1, MF 1 1 1, FW 1 1 1 0 0 0 0"
    zones = {"FW4": "DF", "FW5": "DF"}
    assert side(text, zones=zones).totals[DF] == 0
    assert check(text, zones) == []
    assert check(text, zones, motivation={MF: 1}) == ["unbalanced"]


@pytest.mark.rule("football-25", "football-26", "football-27")
def test_out_of_position_costs_a_level_but_a_libero_defends_at_full_level():
    libero, forward = squad("SW 6, FW 6")
    assert [level_in(libero, zone, RULES) for zone in (SW, DF, MF, FW)] == [6, 6, 5, 5]
    assert [level_in(forward, zone, RULES) for zone in FIELD] == [5, 5, 6]
    assert side(Y, zones={"FW1": "DF"}).totals == {GK: 5, SW: 0, DF: 22, MF: 17, FW: 10}


@pytest.mark.rule("football-42")
def test_six_home_points_for_the_host_and_the_field_zones_only():
    assert check(Y, at_home=True, home={DF: 1, MF: 2, FW: 3}) == []
    assert check(Y, at_home=True, home={DF: 4, FW: 3}) == ["too-much-home"]
    assert check(Y, at_home=True, home={GK: 2}) == ["bonus-on-keeper"]
    assert check(Y, home={FW: 1}) == ["not-at-home"]
    lyon = view(home=True)
    assert warnings(lyon, sheet(lyon, home={FW: 5})) == ["home-unused"]


@pytest.mark.rule("football-43", "football-44")
def test_points_raise_the_zone_and_not_its_players():
    team = side(Y, home={FW: 6}, motivation={FW: 2, DF: 1})
    assert (team.totals[FW], team.totals[DF]) == (24, 18)
    assert [starter.level for starter in team.starters if starter.zone is FW] == [6, 5, 5]


@pytest.mark.rule("football-44", "football-45")
def test_motivation_is_limited_by_the_match_and_by_what_is_left():
    assert check(Y, motivation={DF: 3, FW: 4}) == []
    assert check(Y, motivation={DF: 4, FW: 4}) == ["too-much-motivation"]
    assert check(X, motivation={SW: 1}) == ["bonus-on-keeper"]
    lyon = view(motivation_used=28)
    assert [error_codes(lyon, sheet(lyon, motivation={FW: n})) for n in (2, 3)] == [[], ["too-much-motivation"]]


@pytest.mark.rule("football-47", "football-48")
def test_ten_hard_play_points_and_two_for_a_keepers_level():
    assert check(X, hard={GK: 2, SW: 4, DF: 2, MF: 1, FW: 1}) == []
    assert side(X, hard_play={GK: 2, SW: 4, DF: 2}).totals == {GK: 5, SW: 5, DF: 13, MF: 14, FW: 21}
    assert check(Y, hard={DF: 6, FW: 5}) == ["too-much-hard-play"]
    assert check(Y, hard={GK: 3}) == ["odd-hard-play"]
    assert check(Y, hard={SW: 2}) == ["hard-play-on-nobody"]


@pytest.mark.rule("football-49")
def test_hard_play_stops_at_level_10():
    text = Y.replace("GK 5", "GK 9")
    assert [check(text, hard={GK: points}) for points in (2, 4)] == [[], ["hard-play-past-cap"]]


@pytest.mark.rule("football-135", "football-136")
def test_the_trap_forbids_a_libero_unless_he_plays_as_a_defender():
    assert check(X, trap=True) == ["trap-with-libero"]
    lyon = view(X)
    assert played(lyon, sheet(lyon, {"SW1": "DF"}, trap=True)).tactics.trap
    repaired = played(lyon, sheet(lyon, trap=True))
    assert (repaired.totals[SW], repaired.tactics.trap) == (3, False)


@pytest.mark.rule("football-133")
def test_a_misspelt_name_is_suggested_and_never_guessed():
    lyon = view(squad(Y, DF1={"name": "Dupont"}))
    typed = sheet(lyon)
    typed[LINEUP].rows[1].values[PLAYER] = "Dupond"
    [problem] = checked(GAME, lyon, typed).problems
    assert (problem.code, str(problem.message)) == (
        "unknown-player",
        '"Dupond" is not in your squad. Did you mean "Dupont"?',
    )


@pytest.mark.rule("football-71")
@pytest.mark.parametrize("reason", [{"banned": 1}, {"injured": 2}, {"excluded": True}])
def test_an_unavailable_player_is_refused_and_replaced(reason):
    lyon = view(squad(Y + " 2", FW1=reason))
    result = checked(GAME, lyon, sheet(lyon, {"FW4": None}))
    assert [problem.code for problem in result.problems] == ["player-unavailable"]
    assert list(map(str, result.repairs)) == ["FW1 was left on the bench.", "FW4 was put in FW."]


@pytest.mark.rule("football-66", "football-67")
def test_a_short_club_gets_level_0_stand_ins_where_it_needs_them():
    lyon = view(squad(Y, GK1={"injured": 1}, FW1={"banned": 1}, FW2={"banned": 1}))
    typed = sheet(lyon, {"GK1": None, "FW1": None, "FW2": None}, motivation={FW: 1})
    assert error_codes(lyon, typed) == []
    team = played(lyon, typed)
    assert len(team.starters) == 11
    assert [(s.zone, s.level) for s in team.starters if s.player is None] == [(GK, 0), (FW, 0), (DF, 0)]


@pytest.mark.rule("football-70")
def test_a_squad_with_no_balanced_team_still_plays():
    lyon = view("GK 1, DF 0 0 0, MF 0 0 0, FW 10 0 0 0")
    assert (error_codes(lyon, sheet(lyon)), warnings(lyon, sheet(lyon))) == ([], ["cannot-balance"])
    assert played(lyon, sheet(lyon)).totals[FW] == 3


def test_repair_moves_points_to_the_weak_zone_before_it_cuts():
    lyon = view("GK 1, DF 5 5, MF 8 8 7 7, FW 8 8 7 7")
    team = played(lyon, sheet(lyon, motivation={FW: 4}))
    assert (team.tactics.motivation, team.totals[DF], team.totals[FW]) == ({DF: 1, FW: 3}, 11, 33)
    lyon = view("GK 1, DF 4 4, MF 8 8 7 7, FW 6 6 6 6")
    assert [played(lyon, sheet(lyon)).totals[zone] for zone in FIELD] == [8, 24, 24]


def test_repair_drops_hard_play_that_cannot_count_with_its_risk():
    lyon = view(Y.replace("GK 5", "GK 9"))
    assert played(lyon, sheet(lyon, hard={GK: 5, SW: 2, MF: 1})).tactics.hard_play == {GK: 2, MF: 1}


@pytest.mark.rule("football-139")
def test_default_orders_are_the_strongest_team_with_home_points_and_nothing_else():
    lyon = view("GK 2 5, DF 5 4 4 4 1, MF 6 6 5 2, FW 6 5 5 3", home=True)
    orders = GAME.default_orders(lyon)
    assert {key[2:] for key in orders.lineup} == {p.name for p in lyon.club.players} - {"GK1", "DF5", "MF4", "FW4"}
    assert sum(orders.tactics.home.values()) == 6
    assert (orders.tactics.motivation, orders.tactics.hard_play, orders.tactics.trap) == ({}, {}, False)
    assert GAME.default_orders(replace(lyon, opponent=replace(lyon.opponent, players=squad(X)))) == orders


@pytest.mark.slow
@pytest.mark.rule("football-139")
@settings(max_examples=25)
@given(st.lists(st.tuples(st.sampled_from([SW, DF, MF, FW]), st.integers(1, 10)), min_size=6, max_size=7))
def test_the_search_finds_what_trying_every_team_finds(outfield):
    rules = Rules(team_size=7)
    players = tuple(replace(squad(f"{zone} {level}")[0], id=str(n)) for n, (zone, level) in enumerate(outfield))

    def strength(zones):
        counts = Counter(zones)
        totals = Counter()
        for player, zone in zip(players, zones, strict=True):
            if zone:
                is_at_ease = zone is player.position or (player.position, zone) == (SW, DF)
                totals[zone] += player.level if is_at_ease else player.level - 1
        field = [totals[zone] for zone in FIELD]
        legal = all(counts[zone] == 2 for zone in FIELD) and max(field) <= 3 * max(1, min(field))
        return totals.total() if legal else -1

    best = max(map(strength, product((None, *FIELD), repeat=len(players))))
    lineup = best_lineup(players, rules, 0)
    assert strength([lineup.get(player.id) for player in players]) == best


ZONES = st.sampled_from([None, *(zone.value for zone in Zone)])
POINTS = st.dictionaries(st.sampled_from(Zone), st.integers(0, 12))


@pytest.mark.slow
@given(
    st.lists(ZONES, min_size=14, max_size=14),
    st.sets(st.integers(0, 13), max_size=6),
    POINTS,
    POINTS,
    POINTS,
    st.booleans(),
)
def test_any_sheet_is_repaired_into_a_legal_team(zones, hurt, home, motivation, hard, trap):
    players = squad("GK 9 1, SW 3, DF 6 5 1, MF 5 5 4, FW 5 5 4 10 0")
    lyon = view(tuple(replace(p, injured=int(n in hurt)) for n, p in enumerate(players)), home=trap)
    typed = sheet(
        lyon,
        {p.name: z for p, z in zip(players, zones, strict=True)},
        home=home,
        motivation=motivation,
        hard=hard,
        trap=trap,
    )
    assert set(error_codes(lyon, as_sheet(lyon, GAME.check(lyon, typed).orders))) <= {"unbalanced"}
    team = played(lyon, typed)
    field = [team.totals[zone] for zone in FIELD]
    assert len(team.starters) == 11
    assert max(field) <= 3 * max(1, min(field))
