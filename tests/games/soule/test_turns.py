"""The rulebook's worked examples, and the rest of a turn."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from league_xl.core.league_rules.figure_tables import OwnFigures
from league_xl.core.turn_based.match_log import MatchLog
from league_xl.core.turn_based.model import Day, DayKind, Fixture
from league_xl.games.soule.model import Match, Orders, Plan, Player, Souleur, Squad, column_name
from league_xl.games.soule.plans import spelt_out
from league_xl.games.soule.referee import play
from league_xl.games.soule.rules import Rules
from league_xl.games.soule.squads import days_to_fitness, recovered
from tests.support.games.soule_forms import LONG_FORM

COLUMNS = {column_name(column): column for column in range(-3, 4)}
FIXTURE = Fixture(Day(DayKind.LEAGUE, 1, 1), 1, 2, first=0)


def position(red, blue, ball="0", turn=1):
    """A player is a column, such as 1G, or a column and his PP, such as 0:3."""
    sides = [[word.partition(":") for word in side.split()] for side in (red, blue)]
    players = [[Souleur("", COLUMNS[column], int(pp or 4)) for column, _colon, pp in side] for side in sides]
    return Match(FIXTURE, turn, sides=players, ball=COLUMNS[ball])


def turn(match, red, blue, **settings):
    match_log = MatchLog(by_name=False)
    size = len(match.sides[0])
    orders = [Orders(plans=(Plan(None, None, tuple((text or "0 " * size).split())),)) for text in (red, blue)]
    play(match, [], orders, Rules(**LONG_FORM | settings), match_log)
    match.log = [str(entry.text) for entry in match_log.entries]
    return match


def columns(match):
    return [" ".join(column_name(player.column) for player in side) for side in match.sides], column_name(match.ball)


def health(match):
    return [[player.pp for player in side] for side in match.sides]


@pytest.mark.rule("soule-1", "soule-3", "soule-4", "soule-7", "soule-8", "soule-10", "soule-12", "soule-19")
def test_the_sources_first_turn_pushes_the_ball_once_and_hurts_nobody():
    """Worked example E1."""
    squad = Squad(tuple(Player(str(n), 4) for n in range(11)))
    setups = [
        Orders(setup=tuple((str(n), int(d)) for n, d in enumerate(text.split())))
        for text in ("3 1 1 1 1 1 1 1 1 3 3", "3 " * 11)
    ]
    match = play(FIXTURE, [squad, squad], setups, Rules(), MatchLog())
    assert (match.turn, columns(match)[0][0]) == (1, "3G 1G 1G 1G 1G 1G 1G 1G 1G 3G 3G")
    turn(match, "+ + - - 0 0 8 8 + + +", None)
    assert columns(match) == (["2G 0 2G 2G 1G 1G 1G 1G 0 2G 2G", " ".join(["3D"] * 11)], "1D")
    assert [line for line in match.log if "pushes" in line] == ["R2 advances to 0 and pushes the ball to 1D."]
    assert (health(match), len(match.log)) == ([[4] * 11] * 2, 2 + 22)


@pytest.mark.rule("soule-11", "soule-13", "soule-16")
def test_only_an_advance_into_its_column_moves_the_ball():
    """Worked example E2."""
    assert columns(turn(position("1G 1G 1G", "1D 1D 1D"), "+ 0 +", "- + 0")) == (["0 1G 0", "2D 0 1D"], "1D")
    assert columns(turn(position("1D", "1G"), "-", "-")) == (["0", "0"], "0")


@pytest.mark.rule("soule-13")
def test_a_player_who_leaves_the_balls_column_leaves_the_ball_there():
    """Worked example E3."""
    assert columns(turn(position("1G", "3D", "1G"), "+", "0")) == (["0", "3D"], "1G")


@pytest.mark.rule("soule-14")
def test_an_opponents_advance_pushes_the_ball_back():
    """Worked example E4."""
    assert columns(turn(position("1G", "2D"), "+", "+")) == (["0", "1D"], "0")


@pytest.mark.rule("soule-15")
def test_a_line_of_players_pushes_the_ball_on_unless_it_is_parried():
    """Worked example E5."""
    assert columns(turn(position("2G 1G 0", "3D 3D 3D", "1G"), "+ + +", None)) == (["1G 0 1D", "3D 3D 3D"], "2D")
    assert columns(turn(position("2G 1G 0", "3D 2D 3D", "1G"), "+ + +", "0 + 0"))[1] == "0"


def scrum():
    return position("1G 0 1G 2G 2G 1G 3G", "2D 2D 3D 2D 0 1D 1D")


@pytest.mark.rule("soule-17", "soule-20")
def test_a_blow_lands_only_in_the_strikers_column():
    """Worked example E6."""
    match = turn(scrum(), "5 " * 7, "2 " * 7)
    assert health(match) == [[4, 3, 4, 4, 4, 4, 4], [4, 4, 4, 4, 3, 4, 4]]
    assert (sum("misses" in line for line in match.log), columns(match)) == (12, columns(scrum()))


@pytest.mark.rule("soule-17", "soule-18", "soule-20", "soule-21", "soule-24")
def test_blows_add_up_to_a_knock_out_and_beyond():
    """Worked examples E7 and E8."""
    blows = "0 0 0 0 2 2 2"
    match = turn(scrum(), "0 + 0 0 0 0 0", blows)
    assert (match.sides[0][1], match.ball) == (Souleur("", 1, 2, struck=True), 0)
    assert turn(match, None, blows).sides[0][1].pp == 0
    assert turn(match, "0 + 0 0 0 0 0", blows).sides[0][1] == Souleur("", 1, -2, struck=True)
    assert turn(turn(match, None, blows), None, blows).sides[0][1].pp == -4
    repeated = turn(turn(scrum(), "0 + 0 0 0 0 0", blows), "0 + 0 0 0 0 0", blows)
    assert repeated.sides[0][1] == Souleur("", 2, 2, struck=True)


@pytest.mark.rule("soule-5", "soule-17")
def test_the_column_counts_at_the_instant_of_the_blow():
    """Worked example E9."""
    match = turn(position("1G 0 1G", "0 0 0", "2D"), "0 - +", "2 2 3")
    assert (columns(match)[0][0], health(match)[0]) == ("1G 1G 0", [4, 3, 3])


@pytest.mark.rule("soule-21")
def test_a_player_knocked_out_before_his_turn_loses_his_order():
    """Worked example E10."""
    match = turn(position("0 0 0 0", "1D 1D 0:3 0"), "3 3 3 4", "- - - -")
    assert (columns(match)[0][1], health(match)[1]) == ("2D 2D 0 1D", [4, 4, 0, 3])


@pytest.mark.rule("soule-22", "soule-23", "soule-24")
@pytest.mark.parametrize(
    ("pp", "days", "after_a_week"),
    [
        (3, [2], 4),
        (2, [2, 4], 4),
        (1, [2, 4, 6], 4),
        (0, [3, 5, 7, 9], 3),
        (-1, [4, 7, 9, 11, 13], 1),
        (-2, [4, 8, 11, 13, 15, 17], -1),
    ],
)
def test_each_pp_comes_back_after_its_own_number_of_days(pp, days, after_a_week):
    """Worked example E11."""
    player = Player("", pp)
    rules = Rules()
    assert [(recovered(player, day - 1, rules).pp, recovered(player, day, rules).pp) for day in days] == [
        (n, n + 1) for n in range(pp, 4)
    ]
    assert (recovered(player, 7, rules).pp, days_to_fitness(player, rules)) == (after_a_week, days[-1])


def test_a_leagues_own_recovery_days_replace_only_their_levels():
    rules = Rules(tables=OwnFigures((("recovery_days 2", 10), ("deep_recovery_days 2", 1))))
    assert days_to_fitness(Player("", -2), rules) == 1 + 4 + 3 + 2 + 10 + 2
    assert recovered(Player("", 1), 7, rules) == Player("", 2, days=5)


@pytest.mark.rule("soule-5", "soule-6")
def test_the_sides_alternate_shirt_by_shirt_and_take_turns_to_start():
    match = position("3G 3G", "3D 3D")
    assert [line.split()[0] for line in turn(match, None, None).log] == ["Red", "Blue", "R1", "B1", "R2", "B2"]
    assert [line.split()[0] for line in turn(match, None, None).log] == ["Blue", "Red", "B1", "R1", "B2", "R2"]


@pytest.mark.rule("soule-2")
def test_a_goal_ends_the_match_at_once():
    match = turn(position("1D 0", "3D 0", "2D"), "+ 2", "0 2")
    assert (match.verdict.score, health(match)) == ((1, 0), [[4, 4], [4, 4]])
    assert turn(position("3G", "1G", "2G"), "0", "+").verdict.score == (0, 1)


@pytest.mark.rule("soule-2", "soule-4")
def test_a_match_is_drawn_after_the_last_turn_and_nobody_leaves_the_pitch():
    match = turn(position("3G", "3G", turn=29), "-", "+")
    assert (columns(match)[0], match.verdict) == (["3G", "3G"], None)
    assert (turn(match, "0", "0").verdict.score, match.verdict.turns) == ((0, 0), 30)


@pytest.mark.rule("soule-29")
@pytest.mark.parametrize(
    ("red", "blue", "helper", "spelt"),
    [
        ("0 1D 2D", "0:3 0:2 0:2", "H", "2 0 0"),
        ("0 1D 2D", "0:0 1D 3D", "H", "0 2 0"),
        ("3G 1G 1D", "3D 3D 3D", "G", "+ 0 -"),
        ("1G 0 0", "3D 3D 3D", "AUTO", "+ + +"),
        ("2G 0 1D", "3D 0 3D", "AUTO", "+ 2 -"),
        ("1G:0 1G 0", "3D 3D 3D", "AUTO", "0 + +"),
    ],
)
def test_a_helper_becomes_the_order_that_suits_the_position(red, blue, helper, spelt):
    assert spelt_out(position(red, blue), 0, [helper] * 3, Rules(**LONG_FORM)) == spelt.split()


@pytest.mark.rule("soule-16", "soule-29")
def test_helpers_are_mirrored_for_blue():
    assert spelt_out(position("3G 3G 3G", "3D 1D 1G"), 1, ["G"] * 3, Rules()) == ["+", "0", "-"]


@pytest.mark.rule("soule-29")
@pytest.mark.parametrize(
    ("side", "turn_number", "spelt"),
    [(0, 1, "- + + - 1 0"), (0, 2, "- + + + + 0"), (1, 1, "- + + + + 0"), (1, 2, "- + + - 1 0")],
)
def test_the_defensive_autopilot_pushes_and_at_the_centre_advances_only_with_the_last_word(side, turn_number, spelt):
    """Shirt 2 pushes, and shirt 3 counts on it. An opponent has reached the goal column, where shirt 6 lies KO."""
    red, blue = "0 1G 0 2G 3G 3G:0", "3G 2D 2D 2D 2D 2D"
    if side == 1:
        red, blue = (text.translate(str.maketrans("GD", "DG")) for text in (blue, red))
    orders = spelt_out(position(red, blue, turn=turn_number), side, ["AUTO"] * 6, Rules())
    assert orders == spelt.split()


@pytest.mark.rule("soule-29")
@pytest.mark.parametrize(("ball", "spelt"), [("1G", "- - + +"), ("1D", "+ - - 0")])
def test_the_defensive_autopilot_never_falls_back_from_a_ball_in_its_own_half(ball, spelt):
    assert spelt_out(position("0 1G 2G 3G", "3D " * 4, ball), 0, ["AUTO"] * 4, Rules()) == spelt.split()


orders = st.lists(
    st.sampled_from(["+", "+", "-", "0", "H", "G", "AUTO", "1", "2", "3", "4", "5"]), min_size=5, max_size=5
).map(" ".join)


@given(st.lists(st.tuples(orders, orders), min_size=30, max_size=30))
def test_any_match_ends_on_the_pitch_and_never_before_turn_3(turns):
    match = position("1G 1G 1G 2G 3G", "1D 1D 2D 2D 3D")
    for red, blue in turns:
        if not match.verdict:
            turn(match, red, blue)
    assert 3 <= match.verdict.turns <= 30
    assert all(abs(player.column) <= 3 and -4 <= player.pp <= 4 for side in match.sides for player in side)


@pytest.mark.rule("soule-4")
def test_a_player_may_step_into_either_goal_column_and_no_further():
    match = position("2G 2D", "2D 2G")
    for _again in range(2):
        assert columns(turn(match, "- +", "- +")) == (["3G 3D", "3D 3G"], "0")
    assert sum("cannot leave the pitch" in line for line in match.log) == 4


@pytest.mark.rule("soule-6", "soule-17", "soule-20", "soule-21")
def test_the_log_names_who_struck_whom():
    assert turn(position("0 1G:3 2G", "1D 0:1 1G"), "2 1 0", "1 0 2").log == [
        "Red plays: 2 1 0",
        "Blue plays: 1 0 2",
        "R1 strikes B2, who is KO with 0 PP.",
        "B1, on 1D, swings at R1 and misses.",
        "R2, on 1G, swings at B1 and misses.",
        "B2 is KO.",
        "R3 waits on 2G.",
        "B3 strikes R2, who has 2 PP.",
    ]


@pytest.mark.rule("soule-8", "soule-25")
def test_each_side_sets_up_its_own_players_in_its_own_half():
    squads = [Squad((Player("Paul", pp),)) for pp in (1, 3)]
    match_log = MatchLog(by_name=False)
    match = play(FIXTURE, squads, [Orders(setup=(("Paul", n),)) for n in (1, 2)], Rules(injuries="carry"), match_log)
    assert (columns(match)[0], health(match)) == (["1G", "2D"], [[1], [3]])
    assert [str(entry.text) for entry in match_log.entries] == ["Red sets up: 1", "Blue sets up: 2"]


@pytest.mark.rule("soule-28", "soule-29")
def test_each_sides_helpers_look_at_its_own_opponents():
    assert turn(position("0 1G:2", "1G 0"), "H H", "H H").log[:2] == ["Red plays: 2 1", "Blue plays: 2 1"]
    assert turn(position("0 3G", "3D 0"), "H H", "H H").log[:2] == ["Red plays: 2 0", "Blue plays: 0 1"]


@pytest.mark.rule("soule-28")
@pytest.mark.parametrize(("ball", "on_autopilot"), [("1D", 1), ("1G", 0)])
def test_if_ball_counts_towards_each_sides_opposing_goal(ball, on_autopilot):
    match_log = MatchLog()
    play(
        position("3G", "3D", ball), [], [Orders(plans=(Plan(None, (1, 2), ("0",)),))] * 2, Rules(**LONG_FORM), match_log
    )
    assert [side for side, _note in match_log.private_notes] == [on_autopilot]
