"""The pitch, dice and statuses, and the Quaffle."""

import pytest

from league_xl.games.quidditch.match.referee import lined_up
from league_xl.games.quidditch.orders import Reaction, Rings
from league_xl.games.quidditch.rules import Rules
from league_xl.games.quidditch.zones import GRID, distance, path, sector
from tests.support.games.quidditch import PASS, Pitch, do, passing, squad

pytestmark = pytest.mark.usefixtures("from_both_ends")


@pytest.mark.rule("quidditch-53")
def test_paths_distances_sectors_and_starting_places_are_the_rulebooks():
    assert [path("B2", "C4"), path("B2", "C5"), path("C4", "A7")] == [
        ["C3", "C4"],
        ["B3", "C4", "C5"],
        ["B5", "B6", "A7"],
    ]
    assert (path("GN", "D5"), distance("GN", "A3"), distance("GS", "A3")) == (["D1", "D2", "D3", "D4", "D5"], 3, 5)
    assert [sum(sector(zone) == name for zone in GRID) for name in "NSWEC"] == [8, 8, 5, 5, 9]
    start = lined_up(Pitch().match.fixture, [squad("n"), squad("s")], Pitch().match.lineups, Rules())
    zones = [player.zone for player in start.flyers]
    assert zones == ["GN", "C3", "C3", "C3", "B2", None, "GS", "C5", "C5", "C5", "D6", None]


@pytest.mark.rule("quidditch-1", "quidditch-2", "quidditch-11", "quidditch-25")
def test_a_pass_is_received_or_falls_loose_beside_its_receiver():
    """Worked examples E1 and E2."""
    pitch = passing().turn(PASS, PASS=11)
    assert (pitch.holder, pitch.pe("nc", "nd")) == ("nd", [27, 30])
    failed = [passing().turn(PASS, PASS=12, loose=n) for n in range(1, 9)]
    assert {(pitch.holder, pitch["nc"].pe) for pitch in failed} == {(None, 27)}
    assert sorted(pitch.match.loose for pitch in failed) == ["B5", "B6", "B7", "C5", "C7", "D5", "D6", "D7"]


@pytest.mark.rule("quidditch-13")
@pytest.mark.parametrize(
    ("pe", "die", "holder"), [(21, 11, "nd"), (20, 11, None), (11, 10, "nd"), (10, 10, None), (10, 9, "nd")]
)
def test_fatigue_adds_one_to_the_die_and_then_two(pe, die, holder):
    """Worked example E3."""
    pitch = passing(pe).turn(PASS, PASS=die)
    assert (pitch.holder, pitch["nc"].pe) == (holder, pe - 3)


@pytest.mark.rule("quidditch-14", "quidditch-19", "quidditch-20", "quidditch-21")
@pytest.mark.parametrize(("die", "holder"), [(12, "nd"), (13, None)])
def test_statuses_add_up_and_go_with_the_roll(die, holder):
    """Worked example E4."""
    pitch = passing(10).set("nc", unsettled=True, encouraged=True, rallied=3).turn(PASS, PASS=die)
    assert (pitch.holder, pitch["nc"].pe) == (holder, 7)
    assert (pitch["nc"].unsettled, pitch["nc"].encouraged, pitch["nc"].rallied) == (False, False, 0)


@pytest.mark.rule("quidditch-41")
@pytest.mark.parametrize(("die", "holder", "pe"), [(8, "sc", 28), (9, "nd", 27)])
def test_an_interceptor_ends_on_the_path_whether_or_not_he_succeeds(die, holder, pe):
    """Worked example E5."""
    pitches = [passing(sc="C5").turn(PASS, PASS=11, INTERCEPT=die, relocation=n) for n in (1, 2, 3)]
    assert [(pitch.holder, pitch["sc"].pe, pitch["sc"].zone) for pitch in pitches] == [
        (holder, pe, zone) for zone in ("C4", "C5", "C6")
    ]


@pytest.mark.rule("quidditch-41", "quidditch-16")
def test_the_nearest_intercepts_first_and_only_as_ordered_and_after_a_short_move():
    def thief(*rows, **places):
        return passing(**places).turn(PASS, *rows, PASS=1, INTERCEPT=1).holder

    assert thief(sc="C5", sd="C4") == "sd"
    assert thief(sc=("C5", 5)) == thief(Reaction("sc", reacts=False), sc="C5") == thief(sc="C3") == "nd"
    assert (thief(do("sc", move="C4"), sc="C7"), thief(do("sc", move="C6"), sc="C2")) == ("sc", "nd")
    assert thief(Reaction("sc", own_half=True), sc="C2", nc="C1", nd="C4") == "nd"


@pytest.mark.rule("quidditch-25")
def test_a_pass_is_measured_after_the_moves_and_is_skipped_free_if_they_spoil_it():
    assert passing(nd="C7").turn(PASS, do("nd", move="C5"), PASS=12).pe("nc") == [28]
    pitch = passing(20).turn(PASS, do("nd", move="C7"))
    assert (pitch.holder, pitch["nc"].pe, "could not PASS: nd was out of reach" in pitch.owls()) == ("nc", 22, True)
    assert passing(nd="C3", sc="C3").turn(PASS, PASS=14).pe("nc", "sc") == [29, 30]
    assert passing().turn(do("nc", "PASS", "ns"), do("ns", "SURVEY"), PASS=1).holder == "nc"


@pytest.mark.rule("quidditch-15", "quidditch-36", "quidditch-42")
@pytest.mark.parametrize(("guard", "holder", "score", "zone"), [(17, "sk", [0, 0], "GS"), (15, "sd", [30, 0], "C5")])
def test_a_shot_scores_unless_the_keeper_guards_its_ring(guard, holder, score, zone):
    """Worked example E6."""
    pitch = Pitch("nc", nc="C7", sd="E6").turn(do("nc", "SHOOT", choice="17"), south={"saves": Rings((guard,))})
    assert (pitch.holder, pitch.match.score, pitch.match.quaffle) == (holder, score, zone)
    assert pitch.pe("nc", "sk") == [28, 28]


@pytest.mark.rule("quidditch-36", "quidditch-42")
def test_a_shot_needs_the_end_line_and_scores_when_no_save_is_tried():
    def score(*rows, **places):
        rings = Rings((17,))
        return (
            Pitch("nc", **places)
            .turn(do("nc", "SHOOT"), *rows, north={"shots": rings}, south={"saves": rings})
            .match.score[0]
        )

    assert (
        score(nc="A7"),
        score(nc="A6", sk="C7"),
        score(nc="A7", sk="C7"),
        score(Reaction("sk", reacts=False), nc="A7"),
    ) == (0, 0, 30, 30)
    pitch = Pitch("nc", nc="C7", sk="C7").turn(
        do("nc", "SHOOT"), north={"shots": Rings((13, 15))}, south={"restart": "sd"}
    )
    assert (pitch.holder, pitch.match.secrets[0].plan.shots) == ("sd", Rings((15,)))


@pytest.mark.rule("quidditch-39")
@pytest.mark.parametrize(("line", "cost", "best_die"), [(1, 1, 12), (3, 1, 12), (4, 2, 11), (5, 3, 10), (6, 4, 9)])
def test_a_throw_costs_more_and_is_harder_beyond_three_zones(line, cost, best_die):
    """Worked example E7."""
    good, bad = (
        Pitch("nk", nc=f"D{line}").turn(do("nk", "THROW", "nc"), THROW=die) for die in (best_die, best_die + 1)
    )
    assert (good.holder, bad.holder, good["nk"].pe) == ("nc", None, 30 - cost)


@pytest.mark.rule("quidditch-39", "quidditch-26")
def test_a_loose_quaffle_is_played_by_whoever_is_there_before_anyone_recovers_it():
    pitch = Pitch(sc="A2")
    pitch.match.loose = "A1"
    pitch.turn(do("nk", "THROW", "nc"), do("sc", "RECOVER", move="BALL"), THROW=1)
    assert (pitch.holder, pitch["sc"].pe) == ("nc", 29)


@pytest.mark.rule("quidditch-26")
@pytest.mark.parametrize(
    ("turn", "die", "holder", "pe"), [(1, 10, "nc", [28, 28]), (2, 10, "sc", [29, 27]), (1, 11, None, [28, 27])]
)
def test_a_recovery_goes_by_initiative_and_the_forestalled_pays_only_his_move(turn, die, holder, pe):
    pitch = Pitch(turn=turn).turn(*(do(name, "RECOVER", move="BALL") for name in ("nc", "sc")), RECOVER=die)
    assert (pitch.holder, pitch.pe("nc", "sc")) == (holder, pe)


@pytest.mark.rule("quidditch-40", "quidditch-12")
def test_an_assist_cannot_be_intercepted_and_allows_one_shot_from_the_sixth_line():
    def assisted(die=2):
        return passing(sc="C5", sk="C7").turn(do("nc", "ASSIST"), ASSIST=die, INTERCEPT=1)

    assert (assisted().holder, assisted().pe("nc", "sc"), assisted(3).holder) == ("nd", [28, 30], None)
    assert "d10 is 2" in assisted().log
    assert (assisted().turn(do("nd", "SHOOT")).match.score, assisted().turn().turn(do("nd", "SHOOT")).match.score) == (
        [30, 0],
        [0, 0],
    )
    assert passing(nd="C5").turn(do("nc", "ASSIST"), ASSIST=1).holder == "nc"


@pytest.mark.rule("quidditch-16", "quidditch-22")
def test_a_move_costs_one_a_zone_and_more_than_three_drops_the_action():
    assert Pitch().turn(do("nc", move="E7")).pe("nc") == [26]
    near, far = (Pitch(ns=zone).turn(do("ns", "RECOVER", move="BALL"), RECOVER=1) for zone in ("A1", "C7"))
    assert [(pitch.holder, pitch["ns"].pe) for pitch in (near, far)] == [("ns", 26)] * 2
    pitch = Pitch(nc="A1")
    pitch.match.loose = "A5"
    pitch.turn(do("nc", "RECOVER", move="BALL"), RECOVER=1)
    assert (pitch.holder, pitch["nc"].zone, pitch["nc"].pe) == (None, "A5", 26)
    assert (
        passing().turn(do("nc", move="C4"))["nc"].zone
        == Pitch(nc=("C3", 3)).turn(do("nc", move="C7"))["nc"].zone
        == "C3"
    )


@pytest.mark.rule("quidditch-23")
def test_a_keeper_keeps_to_his_half_may_carry_and_has_no_short_cut():
    assert [Pitch("nk").turn(do("nk", move=zone)).match.quaffle for zone in ("A4", "A5")] == ["A4", "GN"]
    assert Pitch(nk="A1").turn(do("nk", move="E1")).pe("nk") == [26]


@pytest.mark.rule("quidditch-35")
def test_a_studied_chaser_cannot_aim_at_the_lowest_ring():
    pitch = Pitch("nc", nc="C7").turn(do("sk", "STUDY", "nc"), STUDY=2)
    assert (
        pitch.pe("sk"),
        "at the 13 m" in pitch.turn(do("nc", "SHOOT", choice="13")).log,
        "shoots at" in pitch.log,
    ) == ([28], False, True)
    assert Pitch(nc="C5").turn(do("sk", "STUDY", "nc"), STUDY=1).pe("sk") == [30]


@pytest.mark.rule("quidditch-14", "quidditch-19", "quidditch-20", "quidditch-37", "quidditch-38")
@pytest.mark.parametrize(
    ("deed", "keeper", "zone", "best_die"), [("UNSETTLE", "sk", "C5", 8), ("ENCOURAGE", "nk", "C3", 18)]
)
def test_a_keeper_moves_the_next_die_by_five_however_often_he_tries(deed, keeper, zone, best_die):
    def passed(status_die, pass_die):
        pitch = Pitch("nc", nc=zone, nd="D4")
        for _again in range(2):
            pitch.turn(do(keeper, deed, "nc"), **{deed: status_die})
        assert pitch[keeper].pe == 26
        return pitch.turn(PASS, PASS=pass_die).holder == "nd"

    assert (passed(10, best_die), passed(10, best_die + 1)) == (True, False)
    assert (passed(11, 13), passed(11, 14)) == (True, False)


@pytest.mark.rule("quidditch-10", "quidditch-21", "quidditch-43")
def test_the_captain_rallies_those_on_the_pitch_once():
    pitch = passing().turn(do("nk", "RALLY"))
    assert (pitch.pe("nk"), [pitch[name].rallied for name in ("nk", "nc", "ne", "sc")]) == ([28], [3, 3, 0, 0])
    assert (pitch.turn(do("nk", "RALLY"), PASS, PASS=14).holder, pitch.pe("nk")) == ("nd", [30])


@pytest.mark.rule("quidditch-15", "quidditch-42")
def test_a_goal_uses_up_a_ring_of_the_shooters_own_list_and_is_logged_for_his_side():
    pitch = Pitch("nc", nc="C7", sk="C7").turn(do("nc", "SHOOT"), north={"shots": Rings((13, 15)), "restart": "nd"})
    assert "Goal for North: 30 - 0." in pitch.log
    assert [(secrets.plan.shots, secrets.plan.restart) for secrets in pitch.match.secrets] == [
        (Rings((15,)), "nd"),
        (Rings(), ""),
    ]


@pytest.mark.rule("quidditch-4", "quidditch-38")
def test_a_keeper_whose_team_mate_flies_out_of_reach_of_his_encouragement_rests():
    def after(*orders):
        return Pitch("sc", nc="C3").set("nk", pe=20).turn(do("nc", move="C6"), *orders)

    pitch = after(do("nk", "ENCOURAGE", "nc"))
    assert "could not ENCOURAGE: nc was out of reach" in pitch.owls()
    assert pitch["nk"].pe == after(do("nk", "REST"))["nk"].pe == 20 + Rules().pitch_rest
