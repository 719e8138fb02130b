"""A soule or Quidditch sheet that comes back with its plan filled in."""

import openpyxl
import pytest

from tests.support.games.tournament import TurnBasedLeague
from tests.support.sheets import edit, issue

pytestmark = pytest.mark.slow

PLANS = {
    "soule": {
        "Orders": [
            {"Turn": "1", "If ball": "-1..+1", "1": "+ + - - 0 0 8 8 + + +"},
            {"Turn": "*", **{str(shirt): "G" for shirt in range(1, 12)}},
        ]
    },
    "quidditch": {"Secrets": {"Shot rings": "17 13", "Save rings": "13:1 17:2"}},
}


def values(path):
    book = openpyxl.load_workbook(path, data_only=True)
    texts = (cell for tab in book for row in tab.iter_rows() for cell in row if isinstance(cell.value, str))
    return {(cell.parent.title, cell.coordinate): cell.value for cell in texts if cell.value}


def test_libreoffice_opens_it_with_the_texts_that_were_stored(libreoffice, tmp_path):
    """It works out some formulas again from the stored results of others, which it reads without outer spaces."""
    files = []
    for key, plan in PLANS.items():
        league = TurnBasedLeague(key).play()
        view = league.views[league.home]
        files.append(issue(league.game, view, tmp_path / f"{key}.xlsx", edit(league.game.as_issued(view), plan)))
    assert [values(path) for path in libreoffice.save_as(files)] == [values(path) for path in files]
