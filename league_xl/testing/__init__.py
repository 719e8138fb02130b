"""What any game is tested with, whether it ships with league-xl or is a league's own.

It needs pytest, which the extra `league-xl[testing]` installs. docs/adding-a-game.md shows how it is used.
"""

import pytest

# pytest shows the values in a failed assertion only for the modules that it is told of before they are imported.
pytest.register_assert_rewrite("league_xl.testing.contract")

from league_xl.testing.contract import GameContract  # noqa: E402
from league_xl.testing.playthrough import new_context, play_rounds  # noqa: E402
from league_xl.testing.trial_league import TrialLeague  # noqa: E402

__all__ = ["GameContract", "TrialLeague", "new_context", "play_rounds"]
