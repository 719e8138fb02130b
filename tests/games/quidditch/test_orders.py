"""Rest, substitutions, growth, and which order a player takes."""

import pytest

from league_xl.games.quidditch.deeds import Skill
from league_xl.games.quidditch.match.choosing import choose
from league_xl.games.quidditch.rules import Rules
from league_xl.games.quidditch.squads import rested
from tests.support.quidditch import PASS, Pitch, chase, do, passing, squad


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
