"""Points and amounts that may be negative, as people type them."""

import pytest

from league_xl.core.orders.tables import Row
from league_xl.core.rulings import VALUE
from league_xl.games import GAMES
from league_xl.office.config.signed_figures import POINTS_LIMITS, POINTS_UNITS, signed_figure
from league_xl.sheets.read.values import as_typed


def points(raw):
    return signed_figure(Row({VALUE: as_typed(raw)}), VALUE, POINTS_LIMITS, units=POINTS_UNITS)


@pytest.mark.parametrize(
    "typed", [-3, -3.0, "-3", "- 3", "\u2212 3", "\u20133", "\u20143", "-3 points", "-3pts", "-3,0"]
)
def test_a_deduction(typed):
    assert points(typed) == -3


@pytest.mark.parametrize("typed", [2, "+2", "+ 2", " 2 "])
def test_an_addition(typed):
    assert points(typed) == 2


@pytest.mark.parametrize("typed", ["-", "--3", "+-3", "3-", "-1.5", "three", "3-0", "(3)"])
def test_what_is_no_whole_number_is_quoted_as_it_was_typed(typed):
    problem = points(typed)
    assert (problem.code, problem.message.values["value"]) == ("not-whole", typed)


def test_a_figure_past_the_limit():
    assert points(-1000).code == "out-of-range"


@pytest.mark.parametrize(
    ("game", "typed", "amount"),
    [
        ("football", "-20 K", -20),
        ("football", "- 1 200", -1200),
        ("f1", "-$1.5M", -1_500_000),
        ("f1", "$-500,000", -500_000),
        ("f1", "+900 k$", 900_000),
    ],
)
def test_money(game, typed, amount):
    assert signed_figure(Row({VALUE: typed}), VALUE, (-(10**9), 10**9), GAMES[game].money) == amount
