"""Whatever a game master does, the league can go on or says what to change. `make trust` runs the long version."""

import os

import pytest
from hypothesis import Phase, seed, settings
from hypothesis.stateful import run_state_machine_as_test

from league_xl.games import GAMES
from tests.support.game_master import GameMaster

pytestmark = pytest.mark.slow

LEAGUES = int(os.environ.get("RANDOM_LEAGUES", "2"))
STEPS = int(os.environ.get("RANDOM_STEPS", "10"))


@pytest.mark.parametrize("game", GAMES)
def test_no_game_master_gets_a_league_stuck(game):
    @seed(os.environ.get("RANDOM_SEED", "1") + game)
    def game_master():
        return GameMaster(game)

    # Shrinking would play hundreds of leagues. The steps that led to a failure are printed as they were.
    limits = settings(max_examples=LEAGUES, stateful_step_count=STEPS, phases=[Phase.generate], derandomize=False)
    run_state_machine_as_test(game_master, settings=limits)
