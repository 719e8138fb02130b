"""An order sheet's verdict is never green for what `check` refuses, and never red for what it takes."""

import os

import pytest

from league_xl.games import GAMES
from tests.support.random_sheets import random_sheets, show_in_gnumeric, show_in_libreoffice, tally, views_by_kind

SHEETS = int(os.environ.get("RANDOM_SHEETS", "12"))
"""For each game. `make verdicts` asks for 300."""


@pytest.fixture(params=GAMES)
def game(request):
    return GAMES[request.param]


@pytest.mark.slow
def test_the_verdict_on_a_sheet_changed_at_random_agrees_with_check(game, libreoffice, tmp_path):
    trials = random_sheets(game, range(SHEETS), tmp_path)
    show_in_libreoffice(trials, libreoffice)
    print(f"\n{game.key}: {tally(trials)}")
    assert [str(trial) for trial in trials if not trial.agrees] == []
    # The test would prove little if the sheets were nearly all of one kind, or the verdict seldom made up its mind.
    refused = [trial for trial in trials if trial.answer == "refused"]
    assert SHEETS / 6 <= len(refused) <= SHEETS * 5 / 6
    assert len([trial for trial in trials if trial.light == "unsure"]) <= 3 + SHEETS / 5


def test_a_valid_sheet_of_each_kind_is_green_in_gnumeric_unless_check_warns(game, program, tmp_path):
    trials = random_sheets(game, range(len(views_by_kind(game.key))), tmp_path, changes=False)
    show_in_gnumeric(trials, program("ssconvert"))
    allowed = {("taken", "green"), ("warned", "amber")}
    assert [str(trial) for trial in trials if (trial.answer, trial.light) not in allowed] == []
