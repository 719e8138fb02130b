"""A league's own tables, in the referee, the sheet and the computer coach."""

import pytest

from league_xl.core.dice import Dice
from league_xl.games.football.market.values import federation_value
from league_xl.games.football.match.discipline import card_risks
from league_xl.games.football.match.play import play
from league_xl.games.football.match.shootout import save_chance
from league_xl.games.football.model import Day, Fixture, Phase
from league_xl.games.football.rules import Rules
from league_xl.games.football.sheet.squad import completed, squad_price
from tests.support.books import Book
from tests.support.games.football import (
    GAME,
    RULES,
    Season,
    X,
    Y,
    error_codes,
    loaded,
    settings_from,
    side,
    squad,
    squad_sheet,
    view,
    with_tables,
)
from tests.support.sheets import issue

STEEP = with_tables(
    player_price={1: 50, 2: 120, 3: 200, 5: 700, 6: 650, 10: 3000}, keeper_price={1: 300, 5: 1500, 9: 5000}
)


def founding(rules):
    return view((), rules=rules, day=Day(0, Phase.FOUNDING))


@pytest.mark.parametrize("table", GAME.figure_tables, ids=lambda table: table.key)
def test_a_row_replaces_its_level_and_no_other(table):
    first, last = table.levels
    usual = [table.figure(settings_from(RULES), level) for level in range(first, last + 1)]
    assert all(table.values[0] <= figure <= table.values[1] for figure in usual)
    own = settings_from(with_tables(**{table.key: {first + 1: 17}}))
    assert usual[1] != 17
    assert [table.figure(own, level) for level in range(first, last + 1)] == [usual[0], 17, *usual[2:]]


@pytest.mark.rule("football-20", "football-23")
@pytest.mark.parametrize(
    ("tables", "score"),
    [({}, (0, 0)), ({"gk_save": {5: 55}}, (4, 0)), ({"gk_save": {5: 56, 4: 55}}, (0, 4))],
)
def test_the_referee_reads_the_table_of_saves(tables, score):
    """X has a GK of level 4 and Y one of level 5, and each has 4 shots. Every die for a save shows 56."""
    match = play(Fixture(1, 1, 2), side(X), side(Y, 2), with_tables(**tables), loaded({"keeper": 56}))
    assert match.score == score


@pytest.mark.rule("football-51", "football-114", "football-157")
def test_risks_values_and_penalties_follow_their_tables():
    rules = with_tables(
        booking_risk={3: 9000}, sending_off_risk={3: 2000}, value_age={8: 70}, right_dive={4: 9}, wrong_dive={4: 8}
    )
    assert card_risks(3, rules) == (8000, 2000)
    assert [federation_value(squad("MF 5", MF1={"age": age})[0], rules) for age in (7, 8)] == [50, 350]
    assert [save_chance(4, right_way, rules) for right_way in (True, False)] == [9, 8]


@pytest.mark.rule("football-72", "football-92", "football-97", "football-174")
def test_a_break_follows_the_tables():
    rules = with_tables(
        Rules(fair_play_prize=0, spotless_bonus=0),
        income={1: 111},
        prize_division_1={1: 900, 4: 7},
        training_points={1: 0},
        loss_age={1: 6},
        gk_loss_age={1: 4},
    )
    season = Season(Y, Y, Y, Y, rules=rules).jump(Phase.BREAK, 2)
    assert season.view().pv == 0
    season.play()
    assert season.paid("Income") == [111]
    assert sorted(amount for team in season.teams for amount in season.paid("Prizes", team)) == [7, 100, 200, 900]
    assert [season.player(name).level for name in ("GK1", "MF1")] == [5 - 4, 6 - 3]


@pytest.mark.rule("football-13", "football-14")
def test_the_founding_sheet_prices_players_by_the_table(tmp_path):
    sheet = squad_sheet("GK 5, DF 5 4 4 4, MF 6 6 5, FW 6 5 5")
    # 1,500 for the GK, 700 at level 5, 650 at level 6, and 400 at level 4, which has no row.
    book = Book(issue(GAME, founding(STEEP), tmp_path / "new.xlsx", sheet), values=True)
    assert book.label("Squad", "Budget left (K)").value == 6000 - 1500 - 4 * 700 - 3 * 650 - 3 * 400
    assert "50 / 120 / 200 / 400 / 700" in book.text("Squad")
    assert error_codes(founding(STEEP), sheet) == ["over-budget"]
    assert error_codes(founding(RULES), sheet) == []


@pytest.mark.rule("football-13")
def test_the_computer_and_a_repair_keep_to_the_budget():
    for seed in "abc":
        sheet = GAME.coach.fill_in(founding(STEEP), Dice(seed), True)
        assert error_codes(founding(STEEP), sheet) == []
    too_dear = GAME.check(founding(RULES), squad_sheet(Y)).orders.recruits
    assert 5500 < squad_price(completed(founding(STEEP), too_dear), STEEP) <= 6000


def test_prices_that_leave_no_squad_within_the_budget_conflict():
    assert list(GAME.conflicts(settings_from(with_tables(player_price={1: 581})))) == ["founding_budget"]
    assert not GAME.conflicts(settings_from(with_tables(player_price={1: 580})))
