"""The worked examples, and each action and foul, with loaded dice.

Players are named by side and role: nk, nc, nd, nb and ns for North's keeper, two chasers, beater and seeker, ne for
its substitute chaser, and the same from sk for South. Whoever has no order rests.
"""

from dataclasses import replace

import pytest

from league_xl.core.tournament.game import Minutes
from league_xl.core.tournament.model import Day, Fixture, Kind
from league_xl.games.quidditch.deeds import BEATER, CHASER, KEEPER, SEEKER, Deed, Skill
from league_xl.games.quidditch.match.choosing import choose
from league_xl.games.quidditch.match.referee import lined_up, play_turn
from league_xl.games.quidditch.match.terms import snitch_present
from league_xl.games.quidditch.model import Squad
from league_xl.games.quidditch.orders import Order, Plan, Player, Reaction, Rings
from league_xl.games.quidditch.rules import Rules
from league_xl.games.quidditch.squads import rested
from league_xl.games.quidditch.zones import GRID, distance, path, sector
from tests.support.dice import Loaded

BUILDS = {KEEPER: (4, 2, 6, 6, 4), CHASER: (3, 2, 7, 7, 3), BEATER: (2, 2, 7, 8, 3), SEEKER: (4, 2, 7, 1, 8)}
ROLES = dict(zip("kcdbse", (KEEPER, CHASER, CHASER, BEATER, SEEKER, CHASER), strict=True))
SEEN, UNSEEN = 50, 51


def squad(side):
    return Squad(
        tuple(
            Player(side + key, role, dict(zip(Skill, BUILDS[role], strict=True)), 3 * (key == "k"), key == "k")
            for key, role in ROLES.items()
        )
    )


def do(name, deed="MOVE", target="", **more):
    return Order(name, Deed(deed), target=target, **more)


class Pitch:
    """North has the initiative on odd turns. The Bludger is after nobody unless `natural` says so."""

    def __init__(self, holder=None, turn=1, rules=None, **places):
        self.rules = Rules(**(rules or {}))
        lineups = [tuple(side + key for key in "kcdbs") for side in "ns"]
        self.match = lined_up(Fixture(Day(Kind.LEAGUE, 1, 1), 1, 2, 0), [squad("n"), squad("s")], lineups, self.rules)
        self.match.turn, self.match.holder = turn, holder and self[holder].id
        for name, place in {"sc": "A5", "sd": "E5", **places}.items():
            for value in place if isinstance(place, tuple) else (place,):
                setattr(self[name], "pe" if isinstance(value, int) else "zone", value)

    def __getitem__(self, name):
        return next(own for own in self.match.flyers if own.name == name)

    def set(self, name, **fields):
        vars(self[name]).update(fields)
        return self

    def turn(self, *rows, natural=None, north=None, south=None, snitch="A4", number=27, playbook=False, **dice):
        for side, letter in enumerate("ns"):
            own = [row for row in rows if row.player[0] == letter]
            rests = [] if playbook else [do(letter + key, "REST") for key in ROLES]
            orders, reactions = ([row for row in own if isinstance(row, kind)] for kind in (Order, Reaction))
            self.match.secrets[side].plan = Plan(
                (*orders, *rests), tuple(reactions), **((south if side else north) or {})
            )
        self.match.natural, self.minutes = natural and self[natural].id, Minutes()
        forced = {"snitch": GRID.index(snitch) + 1, "snitch number": number, **dice}
        play_turn(self.match, self.rules, Loaded("", forced=forced), self.minutes)
        return self

    def pe(self, *names):
        return [self[name].pe for name in names]

    @property
    def holder(self):
        return None if self.match.holder is None else self.match.flyers[self.match.holder].name

    @property
    def log(self):
        return "\n".join(str(line.text) for line in self.minutes.lines)

    def owls(self, side=0):
        return "\n".join(str(note.text) for to, note in self.minutes.private if to == side)


PASS = do("nc", "PASS", "nd")


def passing(pe=30, **places):
    return Pitch("nc", **{"nc": ("C3", pe), "nd": "C6", **places})


@pytest.mark.rule("quidditch-53")
def test_the_pitch():
    assert [path("B2", "C4"), path("B2", "C5"), path("C4", "A7")] == [
        ["C3", "C4"],
        ["B3", "C4", "C5"],
        ["B5", "B6", "A7"],
    ]
    assert (path("GN", "D5"), distance("GN", "A3"), distance("GS", "A3")) == (["D1", "D2", "D3", "D4", "D5"], 3, 5)
    assert [sum(sector(zone) == name for zone in GRID) for name in "NSWEC"] == [8, 8, 5, 5, 9]
    start = lined_up(Pitch().match.fixture, [squad("n"), squad("s")], Pitch().match.lineups, Rules())
    assert [own.zone for own in start.flyers] == [
        "GN",
        "C3",
        "C3",
        "C3",
        "B2",
        None,
        "GS",
        "C5",
        "C5",
        "C5",
        "D6",
        None,
    ]


@pytest.mark.rule("quidditch-1", "quidditch-2", "quidditch-11", "quidditch-25")
def test_e1_and_e2_a_pass():
    pitch = passing().turn(PASS, PASS=11)
    assert (pitch.holder, pitch.pe("nc", "nd")) == ("nd", [27, 30])
    failed = [passing().turn(PASS, PASS=12, loose=n) for n in range(1, 9)]
    assert {(own.holder, own["nc"].pe) for own in failed} == {(None, 27)}
    assert [own.match.loose for own in failed] == ["B5", "C5", "D5", "B6", "D6", "B7", "C7", "D7"]


@pytest.mark.rule("quidditch-13")
@pytest.mark.parametrize(
    ("pe", "die", "holder"), [(21, 11, "nd"), (20, 11, None), (11, 10, "nd"), (10, 10, None), (10, 9, "nd")]
)
def test_e3_fatigue(pe, die, holder):
    pitch = passing(pe).turn(PASS, PASS=die)
    assert (pitch.holder, pitch["nc"].pe) == (holder, pe - 3)


@pytest.mark.rule("quidditch-14", "quidditch-19", "quidditch-20", "quidditch-21")
@pytest.mark.parametrize(("die", "holder"), [(12, "nd"), (13, None)])
def test_e4_statuses_add_up_and_go_with_the_roll(die, holder):
    pitch = passing(10).set("nc", unsettled=True, encouraged=True, rallied=3).turn(PASS, PASS=die)
    assert (pitch.holder, pitch["nc"].pe) == (holder, 7)
    assert (pitch["nc"].unsettled, pitch["nc"].encouraged, pitch["nc"].rallied) == (False, False, 0)


@pytest.mark.rule("quidditch-41")
@pytest.mark.parametrize(("die", "holder", "pe"), [(8, "sc", 28), (9, "nd", 27)])
def test_e5_an_interception(die, holder, pe):
    pitches = [passing(sc="C5").turn(PASS, PASS=11, INTERCEPT=die, relocation=n) for n in (1, 2, 3)]
    assert [(own.holder, own["sc"].pe, own["sc"].zone) for own in pitches] == [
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
def test_e6_a_shot(guard, holder, score, zone):
    pitch = Pitch("nc", nc="C7", sd="E6").turn(do("nc", "SHOOT", choice="17"), south={"saves": Rings((guard,))})
    assert (pitch.holder, pitch.match.score, pitch.match.quaffle, pitch.pe("nc", "sk")) == (
        holder,
        score,
        zone,
        [28, 28],
    )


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
def test_e7_a_throw(line, cost, best_die):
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
    assert [(own.holder, own["ns"].pe) for own in (near, far)] == [("ns", 26)] * 2
    pitch = Pitch(nc="A1")
    pitch.match.loose = "A5"
    assert (pitch.turn(do("nc", "RECOVER", move="BALL"), RECOVER=1).holder, pitch["nc"].zone, pitch["nc"].pe) == (
        None,
        "A5",
        26,
    )
    assert (
        passing().turn(do("nc", move="C4"))["nc"].zone
        == Pitch(nc=("C3", 3)).turn(do("nc", move="C7"))["nc"].zone
        == "C3"
    )


@pytest.mark.rule("quidditch-23")
def test_a_keeper_keeps_to_his_half_may_carry_and_has_no_short_cut():
    assert [Pitch("nk").turn(do("nk", move=zone)).match.quaffle for zone in ("A4", "A5")] == ["A4", "GN"]
    assert Pitch(nk="A1").turn(do("nk", move="E1")).pe("nk") == [26]


HIT = do("nb", "HIT", "sc")
NO_DEFLECTION = Reaction("sb", reacts=False)


@pytest.mark.rule("quidditch-18", "quidditch-24", "quidditch-31")
@pytest.mark.parametrize(("natural", "pe"), [(None, 26), ("sc", 27)])
def test_e8_a_hit_stuns(natural, pe):
    pitch = Pitch(turn=4, sc="C7").turn(HIT, NO_DEFLECTION, natural=natural, HIT=12, DODGE=7)
    assert (pitch.pe("nb", "sc"), pitch["nb"].zone, pitch.match.bludger) == ([pe, 27], "C4", "C7")
    assert (pitch.turn(do("sc", move="B7"))["sc"].zone, pitch["sc"].pe) == ("C7", 27)
    assert pitch.turn(do("sc", move="B7"))["sc"].zone == "B7"


@pytest.mark.rule("quidditch-24", "quidditch-31", "quidditch-55")
def test_a_failed_hit_leaves_the_natural_attack_and_a_dodge_costs_a_beater_two():
    pitch = Pitch(sc="C7").turn(HIT, NO_DEFLECTION, natural="sb", HIT=13, DODGE=5)
    assert (pitch.pe("sc", "sb"), pitch["sb"].stunned(2), pitch.match.bludger) == ([30, 28], False, "C5")
    assert Pitch(sc=1).turn(natural="sc", DODGE=1)["sc"].zone is None
    assert Pitch().turn(Reaction("sc", dodge_keep=None), natural="sc", DODGE=1).pe("sc") == [28]


@pytest.mark.rule("quidditch-55")
def test_the_natural_target_is_an_unstunned_player_within_four_of_the_bludger():
    def targets(n):
        pitch = Pitch().set("nc", stunned_until=2)
        pitch.match.bludger = "A1"
        return pitch.match.flyers[pitch.turn(**{"natural target": n}).match.natural].name

    assert {targets(n) for n in range(1, 11)} == {"nk", "nd", "nb", "ns", "sc", "sd", "sb"}


@pytest.mark.rule("quidditch-32")
def test_e9_a_deflection():
    def deflected(die, relocation=1, **orders):
        rows = (HIT, Reaction("sb", targets=("nc",), **orders))
        return Pitch(sc="C7", nc="A5").turn(*rows, HIT=12, DEFLECT=die, DODGE=20, relocation=relocation)

    pitch = deflected(7)
    assert (pitch.pe("sb", "sc", "nc"), pitch.match.bludger) == ([26, 30, 27], "A5")
    assert [deflected(7, n)["sb"].zone for n in range(1, 5)] == ["C4", "C5", "C6", "C7"]
    assert [own.match.bludger for own in (deflected(8), deflected(1, cover="ss"), deflected(1, longest=1))] == [
        "C7"
    ] * 3


@pytest.mark.rule("quidditch-31")
def test_e10_a_hit_costs_at_least_one():
    assert Pitch(sc="C4").turn(HIT, natural="sc").pe("nb") == [29]


@pytest.mark.rule("quidditch-30")
def test_reading_the_bludger_beats_the_initiative():
    def hitter(die):
        pitch = Pitch(turn=2).turn(do("sb", "READ"), READ=die)
        assert pitch["sb"].pe == 27
        pitch.turn(HIT, do("sb", "HIT", "nc"), NO_DEFLECTION, Reaction("nb", reacts=False))
        return [name for name in ("nb", "sb") if f"{name} ({name[0].upper()}): HIT" in pitch.log]

    assert (hitter(2), hitter(3)) == (["sb"], ["nb"])


@pytest.mark.rule("quidditch-33")
@pytest.mark.parametrize(("zone", "die", "pe"), [("C7", 8, 19), ("C7", 9, 22), ("C6", 9, 19)])
def test_e11_a_menace(zone, die, pe):
    assert Pitch(sc=(zone, 20)).turn(do("nb", "MENACE", "sc"), MENACE=die).pe("nb", "sc") == [27, pe]


@pytest.mark.rule("quidditch-34")
@pytest.mark.parametrize(("stance", "pe"), [("2", 25), ("1", 17)])
def test_e12_protection(stance, pe):
    pitch = Pitch(nc=20).turn(
        do("nb", "PROTECT", "nc", choice=stance), natural="nc", south={"strategies": {"nc": (2, 4, 5)}}, DODGE=20
    )
    assert pitch.pe("nb", "nc") == [27, pe]


@pytest.mark.rule("quidditch-28")
def test_e13_spotting():
    found = [Pitch(turn=10).turn(do("ns", "SPOT", choice="NCWE"), SPOT=15, relocation=n) for n in range(1, 6)]
    assert [(own["ns"].pe, own["ns"].zone) for own in found] == [(27, f"A{n}") for n in range(2, 7)]
    pitch = found[0]
    assert ("west stands" in pitch.log, "A4" in pitch.log, "The Snitch is on A4" in pitch.owls()) == (True, False, True)
    assert [pitch.match.seen_by(side).snitch for side in (0, 1, None)] == ["A4", None, None]
    assert pitch.turn().match.seen_by(None).snitch == "A4"

    missed, elsewhere = (
        Pitch(turn=10).turn(do("ns", "SPOT", choice="NCWE"), SPOT=die, snitch=zone)
        for die, zone in ((16, "A4"), (15, "C7"))
    )
    assert (missed["ns"].pe, missed.log) == (26, elsewhere.log)
    assert ("The search fails" in missed.owls(), "not in N, C, W, E" in elsewhere.owls()) == (True, True)
    assert elsewhere.turn(do("ns", "SPOT"), SPOT=1, snitch="C7").pe("ns") == [25]


def chase(**places):
    pitch = Pitch(turn=12, ns="A4", **places)
    pitch.match.snitch, pitch.match.spotted_on, pitch.match.spotted_in = "A4", 10, "W"
    return pitch


@pytest.mark.rule("quidditch-29", "quidditch-56")
def test_e14_halving_the_snitchs_number():
    pitch, hints = chase(), []
    while not pitch.match.verdict:
        hints.append(pitch.turn(do("ns", "CATCH", choice="HALVE")).owls().partition("tries ")[2])
        assert ("tried" in pitch.log) == bool(pitch.match.verdict)
    assert hints == ["20: higher.", "30: lower.", "25: higher.", "27: right."]
    assert (pitch["ns"].pe, pitch.match.verdict.score, pitch.match.verdict.turns) == (18, (30, 0), 15)


@pytest.mark.rule("quidditch-29", "quidditch-56")
def test_of_two_right_guesses_the_faster_catches_and_the_books_pay_150():
    def score(speed):
        pitch = chase(ss="A4", rules={"snitch_points": "books"})
        pitch["ns"].player.skills[Skill.SPD] = speed
        return pitch.turn(*(do(name, "CATCH", choice="27") for name in ("ns", "ss"))).match.score

    assert (score(9), score(8)) == ([150, 0], [0, 150])
    assert Pitch(turn=10, ns="A4").turn(do("ns", "CATCH", choice="27")).match.verdict is None


@pytest.mark.rule("quidditch-56", "quidditch-58")
def test_the_snitchs_turns_and_the_last_one():
    assert [turn for turn in range(1, 25) if snitch_present(Pitch(turn=turn).match, Rules())] == [
        *range(10, 14),
        *range(16, 20),
        *range(22, 25),
    ]
    assert (Pitch(turn=23).turn().match.verdict, Pitch(turn=24).turn().match.verdict.score) == (None, (0, 0))


@pytest.mark.rule("quidditch-12", "quidditch-27")
def test_e15_a_survey():
    fresh, tired = (Pitch(ns=pe).turn(do("ns", "SURVEY"), SURVEY=2) for pe in (30, 20))
    assert (fresh.pe("ns"), tired.pe("ns"), "will not next appear" in fresh.owls(), tired.owls()) == (
        [28],
        [18],
        True,
        "",
    )
    assert Pitch(turn=10).turn(do("ns", "SURVEY"), SURVEY=1).pe("ns") == [30]
    pitch = Pitch(rules={"survey_reveals": "sector"})
    for _turn in range(4):
        pitch.turn(do("ns", "SURVEY"), SURVEY=1)
    assert {sector(zone) for zone in pitch.match.secrets[0].ruled_out[0]} == set("NSEC")


@pytest.mark.rule("quidditch-1", "quidditch-4", "quidditch-18")
def test_e16_rest():
    assert Pitch(nc=29, nd=10, ne=10, se=10).set("se", stunned_until=1).turn().pe("nc", "nd", "ne", "se") == [
        30,
        12,
        13,
        10,
    ]


@pytest.mark.rule("quidditch-3", "quidditch-54")
def test_e17_a_player_with_no_energy_goes_off_and_is_replaced():
    pitch = Pitch("nc", nc=("C7", 2), sk="C7").turn(do("nc", "SHOOT"))
    assert (pitch.match.score, pitch["nc"].pe, pitch["nc"].zone) == ([30, 0], 0, None)
    assert (pitch.turn().pe("nc"), pitch["ne"].zone in ("A1", "A2", "A3")) == ([3], True)
    assert Pitch("nk", nk=1).turn(natural="nk").match.loose == "C1"


@pytest.mark.rule("quidditch-54")
def test_a_substitute_acts_at_once_but_not_for_the_holder():
    change = do("nd", "SUB", "ne", move="A3")
    pitch = Pitch().turn(change, do("ne", "RECOVER", move="BALL"), RECOVER=1)
    assert (pitch.holder, pitch["ne"].pe, pitch["nd"].zone) == ("ne", 27, None)
    assert Pitch("nd").turn(change)["ne"].zone is None
    assert Pitch().set("nd", stunned_until=1).turn(change)["ne"].zone == "A3"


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

    assert [passed(10, best_die), passed(10, best_die + 1), passed(11, 13), passed(11, 14)] == [
        True,
        False,
        True,
        False,
    ]


@pytest.mark.rule("quidditch-10", "quidditch-21", "quidditch-43")
def test_the_captain_rallies_those_on_the_pitch_once():
    pitch = passing().turn(do("nk", "RALLY"))
    assert (pitch.pe("nk"), [pitch[name].rallied for name in ("nk", "nc", "ne", "sc")]) == ([28], [3, 3, 0, 0])
    assert (pitch.turn(do("nk", "RALLY"), PASS, PASS=14).holder, pitch.pe("nk")) == ("nd", [30])


@pytest.mark.rule("quidditch-47", "quidditch-50")
def test_e18_harassment_and_a_tail_grab():
    def harassed(die, wait=0):
        pitch = passing(sc="A3").turn(do("sc", "HARASS", "nc", choice="PRE"), referee=UNSEEN)
        for _turn in range(wait):
            pitch.match.stalled = 0
            pitch.turn()
        return pitch.turn(PASS, PASS=die).holder

    assert [harassed(4), harassed(5), harassed(5, 1), harassed(11, 2)] == ["nd", None, None, "nd"]
    grabbed = passing(sc="B3").turn(do("sc", "TAIL-GRAB", "nc"), PASS, referee=UNSEEN, PASS=30)
    assert "d30 is 30+3 against 14" in grabbed.log


@pytest.mark.rule("quidditch-17", "quidditch-46")
def test_e19_an_elbow():
    elbow = do("nc", "ELBOW", "sc")
    assert Pitch(sc=("C4", 20)).turn(elbow, referee=UNSEEN).pe("sc", "nc") == [19, 30]
    pitch = Pitch(turn=5, sc="C4").turn(elbow, referee=SEEN)
    assert (pitch["sc"].pe, pitch["nc"].zone, pitch["ne"].zone) == (30, None, None)
    assert pitch.turn()["ne"].zone is not None
    assert [pitch.turn(do("ne", "SUB", "nc"))["nc"].zone is not None for _turn in (7, 8, 9)] == [False, False, True]
    assert "ELBOW" not in Pitch(sc="C5").turn(elbow).log


@pytest.mark.rule("quidditch-45")
def test_e20_a_potion():
    assert [Pitch(nc=pe).turn(do("nc", "POTION"), referee=UNSEEN)["nc"].pe for pe in (28, 10)] == [30, 14]
    pitch = Pitch("nc", nc=10, sc="A3", sd="E6").turn(do("nc", "POTION"), referee=SEEN)
    assert (pitch["nc"].pe, pitch["nc"].off_until, pitch.holder) == (10, 3, "sc")


@pytest.mark.rule("quidditch-44")
@pytest.mark.parametrize(("referee", "holder", "off"), [(UNSEEN, "nd", 0), (SEEN, "sc", 3)])
def test_a_carry(referee, holder, off):
    pitch = passing(nd="C7").turn(replace(PASS, move="C5", rider=Deed.CARRY), referee=referee, PASS=1)
    assert (pitch.holder, pitch["nc"].pe, pitch["nc"].off_until) == (holder, 26, off)


@pytest.mark.rule("quidditch-48")
@pytest.mark.parametrize(("referee", "guard", "holder", "off"), [(UNSEEN, 17, "nc", 0), (SEEN, 15, "sc", 5)])
def test_holding_on(referee, guard, holder, off):
    pitch = Pitch("nc", nc="A7").turn(
        do("nc", "SHOOT", choice="17", rider=Deed.HOLD_ON), referee=referee, south={"saves": Rings((guard,))}
    )
    assert (pitch.holder, pitch.match.score, pitch["nc"].pe, pitch["nc"].off_until) == (holder, [0, 0], 28, off)


@pytest.mark.rule("quidditch-49")
@pytest.mark.parametrize(
    ("referee", "aim", "score", "off"),
    [(UNSEEN, "13", 0, 0), (UNSEEN, "15", 0, 0), (UNSEEN, "17", 30, 0), (SEEN, "13", 30, 5)],
)
def test_a_reach(referee, aim, score, off):
    rows = (do("nc", "SHOOT", choice=aim), Reaction("sk", reach=True))
    pitch = Pitch("nc", nc="A7").turn(*rows, referee=referee, south={"saves": Rings((13,))}, reach=1)
    assert (pitch.match.score[0], pitch["sk"].off_until) == (score, off)


@pytest.mark.rule("quidditch-50", "quidditch-51", "quidditch-57")
@pytest.mark.parametrize("foul", ["TAIL-GRAB", "BROOM-LOCK"])
@pytest.mark.parametrize(("guard", "score"), [(13, 0), (15, 30)])
def test_a_penalty(foul, guard, score):
    pitch = Pitch("nd", sc=("C4", 20), sd=25).turn(
        do("nc", foul, "sc"), referee=SEEN, south={"shots": Rings((13,))}, north={"saves": Rings((guard,))}
    )
    assert (pitch.match.score, pitch.pe("sd", "nk"), pitch.holder, pitch["nc"].zone) == (
        [0, score],
        [23, 28],
        "nd",
        "C3",
    )


@pytest.mark.rule("quidditch-51", "quidditch-52")
@pytest.mark.parametrize(
    ("name", "foul", "turns", "replaceable"), [("nc", "BROOM-LOCK", 2, True), ("nb", "CLUB", 3, False)]
)
def test_lost_turns(name, foul, turns, replaceable):
    def fouled():
        return Pitch(sc=("C4", 10)).turn(do(name, foul, "sc"), referee=UNSEEN)

    pitch = fouled()
    assert [pitch.turn(do("sc", move="C5"))["sc"].zone for _turn in range(turns + 1)] == ["C4"] * turns + ["C5"]
    assert pitch["sc"].pe == 10 + 2 * (turns + 1) - 1
    assert (fouled().turn(do("sc", "SUB", "se"))["sc"].zone is None) == replaceable


@pytest.mark.rule("quidditch-52")
def test_a_beater_seen_clubbing_is_off_for_the_match():
    pitch = Pitch(sc="C4").turn(do("nb", "CLUB", "sc"), referee=SEEN)
    while not pitch.match.verdict:
        assert pitch.turn()["nb"].zone is None


@pytest.mark.rule("quidditch-57")
def test_a_holder_who_sits_on_the_quaffle_loses_it():
    pitch = Pitch("nc", sd="D4")
    assert [pitch.turn().holder for _turn in range(3)] == ["nc", "nc", "sd"]
    pitch = Pitch("nc", sd="D4").set("nc", stunned_until=1)
    assert [pitch.turn().holder for _turn in range(4)] == ["nc", "nc", "nc", "sd"]


@pytest.mark.rule("quidditch-9")
def test_three_turns_on_the_pitch_earn_a_point_of_experience():
    pitch = Pitch().turn().turn().turn(do("nd", "SUB", "ne"))
    grown = rested(squad("n"), (pitch.match, 0), Rules())[0].players
    assert [(own.skills[Skill.EXP], own.earned) for own in grown] == [(3, 1), (3, 1), (2, 0), (3, 1), (3, 1), (2, 0)]


@pytest.mark.rule("quidditch-60")
def test_a_player_takes_his_first_row_that_fits():
    def goes(*rows, **places):
        return Pitch("sc", **places).turn(*rows)["nc"].zone

    assert goes(do("nc", move="A1"), do("nc", move="A2", turn=1), do("nc", move="A3", turn=2)) == "A2"
    assert goes(do("nc", move="A1", when=("leading",)), do("nc", move="A2", when=("they have ball", "level"))) == "A2"
    assert goes(do("nc", move="A1", keep=29), do("nc", "SHOOT"), do("nc", move="MARK HOLDER", when=("PE<=30",))) == "A5"
    assert (goes(do("nc", move="GOAL")), goes(do("nc", move="AHEAD 1")), goes(do("nc", move="SNITCH"))) == (
        "C7",
        "B6",
        "C3",
    )
    assert passing(nd="A3").turn(do("nd", move="AHEAD 3", when=("receiving",)), PASS, PASS=1)["nd"].zone == "A6"


@pytest.mark.rule("quidditch-61")
@pytest.mark.parametrize(
    ("pitch", "expected"),
    [
        (Pitch(), {"nc": ("RECOVER", "C4"), "nb": ("HIT", "sb")}),
        (Pitch("nc", nb=10), {"nc": ("PASS", "nd"), "nd": ("MOVE", "C6")}),
        (Pitch("nd", nd="B7", nb=10), {"nd": ("SHOOT", "B7")}),
        (Pitch("nk", nc=20, nb=10), {"nk": ("THROW", "nd"), "nd": ("MOVE", "C4")}),
        (Pitch("sd", sd="D4", nd="D3", turn=10), {"nc": ("MOVE", "D2"), "nb": ("HIT", "sd"), "ns": ("SPOT", "B2")}),
        (Pitch("sd", nc=14, nd=14, nb=10, ns=14, turn=10), {}),
        (
            chase(nc=(8, "A1"), nd="C4"),
            {"nc": ("SUB", "ne"), "nb": ("HIT", "ss"), "ns": ("CATCH", "A4"), "nd": ("PASS", "nc")},
        ),
    ],
)
def test_the_default_playbook(pitch, expected):
    acts = choose(pitch.match, 0, Rules(), substitutions=True).acts
    assert {act.player.name: (act.deed, act.target.name if act.target else act.to) for act in acts} == expected


@pytest.mark.rule("quidditch-44", "quidditch-28", "quidditch-22")
def test_neither_a_carry_with_no_pass_nor_a_search_takes_the_quaffle_up_the_pitch():
    carried = Pitch("nc", nc="C4", nd="A1").turn(replace(PASS, move="C7", rider=Deed.CARRY), referee=UNSEEN)
    searched = Pitch("ns", turn=10).turn(do("ns", "SPOT"), SPOT=1, snitch="C7")
    assert [(own.holder, own.match.quaffle) for own in (carried, searched)] == [(None, "C4"), (None, "B2")]


@pytest.mark.rule("quidditch-28")
def test_a_published_sector_is_the_only_one_left_to_search():
    pitch = Pitch(turn=10).turn(do("ns", "SPOT"), SPOT=1).turn(do("ss", "SPOT"), SPOT=20)
    assert pitch.pe("ss") == [29]
