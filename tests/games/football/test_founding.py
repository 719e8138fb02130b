import pytest
from hypothesis import given
from hypothesis import strategies as st

from league_xl.core.orders.tables import Sheet, filled
from league_xl.games.football.model import GK, MF, SW, Zone
from league_xl.games.football.orders import Recruit
from league_xl.games.football.players import build_price
from league_xl.games.football.sheet.shared.columns import PLAYER, POSITION
from league_xl.games.football.sheet.squad import SQUAD, squad_price
from league_xl.games.football.sheet.whole.fill import as_sheet
from tests.support.games.football import GAME, RULES, Season, X, Y, error_codes, founding_view, squad_sheet, warnings
from tests.support.sheets import checked


@pytest.mark.rule("football-2")
def test_there_are_five_positions():
    assert list(POSITION.choices) == ["GK", "SW", "DF", "MF", "FW"]


@pytest.mark.rule("football-14")
def test_a_keeper_or_libero_costs_double():
    """Example E2."""
    assert [build_price(position, 6, RULES) for position in (MF, GK, SW)] == [600, 1200, 1200]


@pytest.mark.rule("football-13")
@pytest.mark.parametrize("text", [X, Y])
def test_a_squad_may_spend_the_budget_exactly(text):
    """Example E3b."""
    result = checked(GAME, founding_view(), squad_sheet(text))
    assert (result.problems, result.repairs) == ([], [])
    assert squad_price(result.orders.recruits, RULES) == 6000


@pytest.mark.rule("football-3", "football-4", "football-13", "football-19")
@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("GK 5, DF 5 4 4 4, MF 6 6 5, FW 6 5 6", "over-budget"),
        ("GK 5, DF 5 4 4, MF 6 6 5, FW 6 5 5", "squad-too-small"),
        ("DF 5 5 4 4 4, MF 6 6 5, FW 6 5 5", "no-keeper"),
        ("GK 1, DF 11 4 4 4, MF 6 6 5, FW 6 5 1", "level-too-high"),
    ],
)
def test_an_illegal_squad_gets_one_error(text, code):
    assert error_codes(founding_view(), squad_sheet(text)) == [code]


@pytest.mark.rule("football-3")
def test_names_that_differ_only_by_case_or_accent_are_one_name():
    sheet = squad_sheet(Y + " 0")
    sheet[SQUAD].rows[1].values[PLAYER] = "René"
    sheet[SQUAD].rows[2].values[PLAYER] = "rene"
    assert error_codes(founding_view(), sheet) == ["duplicate-name"]


@pytest.mark.rule("football-15", "football-91")
def test_any_mix_is_allowed_and_level_0_is_a_trainee():
    season = Season(None, None)
    season.play({1: squad_sheet("GK 10 0, SW 1, FW 10 10 10 5 1 1 1 0")})
    assert (season.player("GK1").age, season.player("GK2").age, season.player("GK2").trainee_matches) == (1, 0, 4)


@pytest.mark.rule("football-6", "football-9", "football-15")
@pytest.mark.parametrize(
    ("text", "codes"),
    [
        ("GK 5, FW 5 5 5 5 5 5 5 5 5 5", ["position-short", "position-short", "squad-unbalanced"]),
        ("GK 5, DF 4 4 4 4 4, MF 10, FW 5 5 5 5", ["position-short"]),
        ("GK 5, DF 4 3, MF 6 6 5 5, FW 6 5 5 5", ["squad-unbalanced"]),
        ("GK 5, DF 4 4, MF 6 6 6 6, FW 5 5 4 4", []),
    ],
)
def test_a_lopsided_squad_is_legal_but_gets_a_warning(text, codes):
    assert error_codes(founding_view(), squad_sheet(text)) == []
    assert warnings(founding_view(), squad_sheet(text)) == codes


@pytest.mark.rule("football-16", "football-96")
def test_unspent_budget_never_joins_the_500_k():
    cheap = squad_sheet("GK 1, DF 1 1 1 1, MF 1 1 1, FW 1 1 1")
    assert warnings(founding_view(), cheap) == ["budget-left"]
    season = Season(None, None)
    season.play({1: cheap})
    assert season.cash == {1: 500, 2: 500}


@pytest.mark.rule("football-69", "football-81")
def test_founding_trainees_use_the_free_four_and_the_rest_cost_cash():
    season = Season(None, None)
    season.play({1: squad_sheet(Y + " 0 0 0 0 0 0")})
    assert season.cash[1] == 500 - 2 * 120
    assert error_codes(founding_view(), squad_sheet(Y + " 0" * 8)) == []
    assert error_codes(founding_view(), squad_sheet(Y + " 0" * 9)) == ["cannot-pay"]


@pytest.mark.rule("football-139")
def test_a_club_that_sends_no_squad_gets_a_full_one():
    recruits = GAME.default_orders(founding_view()).recruits
    assert (len(recruits), squad_price(recruits, RULES)) == (11, 6000)


def test_a_squad_over_budget_is_trimmed_and_told_so():
    result = GAME.check(founding_view(), squad_sheet("GK 5, DF 5 4 4 4, MF 6 6 5, FW 7 5 5"))
    assert Recruit("FW1", Zone.FW, 6) in result.orders.recruits
    assert list(map(str, result.repairs)) == ["FW1 was given level 6."]


@given(st.lists(st.tuples(st.text("abAé", max_size=4), st.sampled_from(Zone), st.integers(0, 12)), max_size=70))
def test_any_founding_sheet_is_repaired_into_a_legal_one(rows):
    lyon = founding_view()
    typed = Sheet({SQUAD: filled(dict(zip(SQUAD.columns, row, strict=True)) for row in rows)})
    assert error_codes(lyon, as_sheet(lyon, GAME.check(lyon, typed).orders)) == []
