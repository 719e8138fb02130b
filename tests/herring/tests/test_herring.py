"""Run these once the package is installed. The expected figures come from the rules in docs/adding-a-game.md."""

from herring.game import GAME
from herring.rules import Haul, Season, fish, season_after
from herring.sheet import BOATS, FLEET

from league_xl.testing import GameContract, TrialLeague
from league_xl.toolkit import Dice

SHOALS = {"The Bay": 100, "The Sandbank": 200, "The Reef": 300, "The Open Sea": 400}
FIRST_TRIP = Season(number=1, trip=1, shoals=SHOALS, crates={1: 0, 2: 0})


class TestHerring(GameContract):
    game = GAME


def test_a_sheet_with_too_many_boats_is_refused(tmp_path):
    league = TrialLeague.started(tmp_path / "League", GAME, ["Gulls", "Terns"], settings={"fleet": 3})
    with league.reply("Gulls") as sheet:
        sheet.type_in_row(FLEET, "The Reef", {BOATS: 4})
    assert league.problems() == [("too-many-boats", "B6")]


class AlwaysTwo(Dice):
    def roll(self, sides, *labels):
        return 2


def test_boats_share_a_shoal_unless_the_storm_die_is_within_the_distance():
    """herring-4 and herring-5. A 2 brings a storm to the Reef, and not to the Sandbank."""
    in_port = dict.fromkeys(SHOALS, 0)
    orders = {1: in_port | {"The Sandbank": 2, "The Reef": 3}, 2: in_port | {"The Sandbank": 1}}
    assert fish(FIRST_TRIP, orders, AlwaysTwo("secret")) == [
        Haul(1, 1, "The Sandbank", boats=2, crates=133),
        Haul(1, 2, "The Sandbank", boats=1, crates=66),
        Haul(1, 1, "The Reef", boats=3, crates=0),
    ]


def test_a_shoal_is_a_die_and_twice_the_distance_times_20_crates_for_each_team():
    """herring-2."""
    shoals = season_after(FIRST_TRIP, [], AlwaysTwo("secret")).shoals
    assert shoals == {"The Bay": 80, "The Sandbank": 160, "The Reef": 240, "The Open Sea": 320}


def test_the_busiest_ground_is_closed_unless_another_was_as_busy():
    """herring-6."""
    hauls = [Haul(1, 1, "The Bay", boats=3, crates=100), Haul(1, 2, "The Reef", boats=2, crates=300)]
    assert season_after(FIRST_TRIP, hauls, Dice("secret")).closed == "The Bay"
    hauls.append(Haul(1, 1, "The Reef", boats=1, crates=100))
    assert season_after(FIRST_TRIP, hauls, Dice("secret")).closed == ""
