"""The hunt for the Snitch."""

import pytest

from league_xl.games.quidditch.deeds import Skill
from league_xl.games.quidditch.match.terms import snitch_present
from league_xl.games.quidditch.rules import Rules
from league_xl.games.quidditch.zones import sector
from tests.support.games.quidditch import Pitch, chase, do

pytestmark = pytest.mark.usefixtures("from_both_ends")


@pytest.mark.rule("quidditch-28")
def test_a_search_pays_for_each_sector_and_tells_only_his_side_the_zone():
    """Worked example E13."""
    found = [Pitch(turn=10).turn(do("ns", "SPOT", choice="NCWE"), SPOT=15, relocation=n) for n in range(1, 6)]
    assert sorted((pitch["ns"].pe, pitch["ns"].zone) for pitch in found) == [(27, f"A{n}") for n in range(2, 7)]
    pitch = next(pitch for pitch in found if pitch["ns"].zone == "A2")
    assert ("west stands" in pitch.log, "A4" in pitch.log, "The Snitch is on A4" in pitch.owls()) == (True, False, True)
    assert [pitch.snitch_known_to(side) for side in (0, 1, None)] == ["A4", None, None]
    assert pitch.turn().snitch_known_to(None) == "A4"

    missed, elsewhere = (
        Pitch(turn=10).turn(do("ns", "SPOT", choice="NCWE"), SPOT=die, snitch=zone)
        for die, zone in ((16, "A4"), (15, "C7"))
    )
    assert (missed["ns"].pe, missed.log) == (26, elsewhere.log)
    assert ("The search fails" in missed.owls(), "not in N, C, W, E" in elsewhere.owls()) == (True, True)
    assert elsewhere.turn(do("ns", "SPOT"), SPOT=1, snitch="C7").pe("ns") == [25]


@pytest.mark.rule("quidditch-29", "quidditch-56")
def test_halving_closes_in_on_the_snitchs_number():
    """Worked example E14."""
    pitch = chase()
    hints = []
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
    assert [turn for turn in range(1, 25) if snitch_present(Pitch(turn=turn).match, Pitch().rules)] == [
        *range(10, 14),
        *range(16, 20),
        *range(22, 25),
    ]
    assert (Pitch(turn=23).turn().match.verdict, Pitch(turn=24).turn().match.verdict.score) == (None, (0, 0))


@pytest.mark.rule("quidditch-56")
def test_a_new_leagues_snitch_comes_late_and_twice():
    rules = Rules()
    turns = [turn for turn in range(1, rules.max_turns + 1) if snitch_present(Pitch(turn=turn).match, rules)]
    assert turns == [*range(25, 29), *range(31, 35)]


@pytest.mark.rule("quidditch-12", "quidditch-27")
def test_a_survey_rules_out_a_place_while_the_snitch_is_absent():
    """Worked example E15."""
    fresh, tired = (Pitch(ns=pe).turn(do("ns", "SURVEY"), SURVEY=2) for pe in (30, 20))
    assert (fresh.pe("ns"), tired.pe("ns")) == ([28], [18])
    assert "will not next appear" in fresh.owls()
    assert tired.owls() == ""
    assert Pitch(turn=10).turn(do("ns", "SURVEY"), SURVEY=1).pe("ns") == [30]
    pitch = Pitch(rules={"survey_reveals": "sector"})
    for _turn in range(4):
        pitch.turn(do("ns", "SURVEY"), SURVEY=1)
    assert {sector(zone) for zone in pitch.match.secrets[0].ruled_out[0]} == set("NSEC")


@pytest.mark.rule("quidditch-28")
def test_a_published_sector_is_the_only_one_left_to_search():
    pitch = Pitch(turn=10).turn(do("ns", "SPOT"), SPOT=1).turn(do("ss", "SPOT"), SPOT=20)
    assert pitch.pe("ss") == [29]


@pytest.mark.rule("quidditch-28", "quidditch-60")
def test_a_failed_search_rules_sectors_out_for_his_own_side_alone():
    pitch = Pitch(turn=10).turn(do("ns", "SPOT", choice="NCWE"), SPOT=1, snitch="C7").set("ns", pe=2)
    pitch.turn(do("ns", "SPOT"), do("ss", "SPOT"), SPOT=20, snitch="C7")
    assert pitch.pe("ns", "ss") == [1, 25]


@pytest.mark.rule("quidditch-56", "quidditch-60")
def test_on_the_turn_after_a_search_only_the_spotters_side_can_fly_to_the_snitch():
    pitch = Pitch(turn=10).turn(do("ns", "SPOT"), SPOT=1).turn(do("nc", move="SNITCH"), do("sd", move="SNITCH"))
    assert (pitch["nc"].zone, pitch["sd"].zone) == ("A4", "E5")


@pytest.mark.rule("quidditch-29")
def test_a_hint_belongs_to_the_side_that_guessed():
    pitch = chase().turn(do("ns", "CATCH", choice="20"))
    with pitch.refereed() as match:
        known = [match.seen_by(pitch.side(reader)).secrets[pitch.side(0)].low for reader in (0, 1)]
    assert (known, [(secrets.low, secrets.high) for secrets in pitch.match.secrets]) == ([21, 1], [(21, 40), (1, 40)])


@pytest.mark.rule("quidditch-27")
def test_a_seeker_is_told_when_there_is_nothing_left_to_rule_out():
    pitch = Pitch(rules={"survey_reveals": "sector"})
    for _turn in range(5):
        pitch.turn(do("ns", "SURVEY"), SURVEY=1)
    assert ("nothing left to rule out" in pitch.owls(), pitch.owls(1)) == (True, "")


@pytest.mark.rule("quidditch-56", "quidditch-58")
def test_the_catch_and_the_energy_left_are_kept_to_settle_a_drawn_cup_tie():
    pitch = chase(nc=20, se=25).turn(do("ns", "CATCH", choice="27"))
    assert "30 for North" in pitch.log
    assert pitch.match.verdict.level == (("the Snitch", 1), ("PE left", (20 + 27) - (25 + 30)))
