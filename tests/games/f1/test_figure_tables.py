"""A league's own figures by place, rank and level."""

import re
from collections import Counter

import pytest

from league_xl.core.layout.formula import Formula
from league_xl.core.orders.form import Form
from league_xl.games.f1.rules import rules_from
from league_xl.games.f1.season.standings import constructors
from tests.support.games.f1 import GAME, M, Paddock, buy, evolve
from tests.support.sheets import GREEN, RED, edit, stale_results, verdicts


def table(name, *figures, first=1):
    return {f"{name} {level}": figure for level, figure in enumerate(figures, first)}


def texts(view, edits=None):
    form = Form()
    GAME.lay_out(view, edit(GAME.as_issued(view), edits or {}), form)
    cells = [content for page in (*form.pages, *form.handouts) for content, _style in page.cells.values()]
    return [cell.value if isinstance(cell, Formula) else cell for cell in cells]


@pytest.mark.rule("f1-10.1", "f1-10.4")
def test_points_reach_past_the_tenth_place_and_earn_their_prize():
    paddock = Paddock(6, **table("points", 25, 18, 15, 12, 10, 8, 6, 4, 3, 2, 1)).race()
    standings = constructors(paddock.state, rules_from(paddock.context.settings))
    assert [line.points for line in standings] == [43, 27, 18, 10, 5, 1]
    assert paddock.paid("10.4", team=6) == 50_000


@pytest.mark.rule("f1-10.3", "f1-10.4", "f1-10.5")
def test_prizes_and_sponsors_follow_the_tables_and_other_levels_the_rules():
    figures = {"race_prize 1": M, "season_prize 2": 7 * M, "sponsorship 8": 3 * M}
    paddock = Paddock(weeks=[1], rosters={2: {"Popularity": 9}}, **figures).race()
    assert paddock.paid("10.4") == M + 8 * 50_000
    assert [paddock.paid("10.5", team) for team in (1, 2, 3)] == [4 * M, 7 * M, 2 * M]
    assert [paddock.paid("10.3", team) for team in (1, 2)] == [3 * M - 500_000, 1_850_000 - 500_000]


@pytest.mark.rule("f1-8.9.1", "f1-8.16.3")
def test_an_engines_price_goes_by_its_value():
    paddock = Paddock(rosters={2: {"Factory": "yes"}}, **{"engine_price 50": 2 * M}).play()
    assert (paddock.paid("8.9.1"), paddock.paid("8.16.3", team=2)) == (-2 * 2 * M, -2 * 1_500_000)


@pytest.mark.rule("f1-8.8.2")
@pytest.mark.parametrize(("power", "week"), [(1, 4 + 1), (2, 4 + 8)])
def test_an_evolution_waits_as_the_table_says_and_the_sheet_foretells_it(power, week):
    paddock = Paddock(makers={"A": {"CP": 4}}, **{"evolution_weeks 2": 1}).race()
    assert f"In week {week}. This is week 4." in texts(paddock.view(), evolve(Power=power))
    assert paddock.play({1: evolve(Power=power)}).maker().models[-1].ready == week


@pytest.mark.slow
def test_the_sheets_bill_follows_the_price_of_an_evolved_engine(libreoffice, tmp_path):
    # A point of power makes the value 52, and one of life 51. The owner pays 75%, and has $10M.
    figures = {"engine_price 52": 8 * M, "evolution_weeks 2": 1}
    factory = Paddock(makers={"A": {"CP": 4}}, rosters={1: {"Factory": "yes"}}, **figures)
    orders = [({**evolve(Power=1), **buy("E1", "E2")}, RED), ({**evolve(Life=1), **buy("E1", "E2")}, GREEN)]
    cases = [(factory.view(), orders), (factory.race().view(), [(evolve(Power=1), GREEN)])]
    expected, checked, shown = verdicts(GAME, cases, libreoffice, tmp_path)
    assert checked == expected
    assert shown == expected
    assert stale_results(GAME, cases, libreoffice, tmp_path) == []


@pytest.mark.rule("f1-9.1")
def test_a_die_may_have_more_faces_or_fewer():
    gearbox = rules_from({**table("gear_1", 1, 1, 2, 2), **table("gear_3", 5, 6, 7, 8, 0, 0, 0, 0)}).gearbox
    assert (gearbox.die(1), gearbox.die(2), gearbox.die(3)) == ((1, 1, 2, 2), (2, 3, 3, 4, 4, 4), (5, 6, 7, 8))


@pytest.mark.rule("f1-9.1", "f1-9.13")
def test_a_simulated_race_rolls_the_leagues_dice_though_another_has_just_used_the_usual_ones():
    Paddock(played="simulated").play()
    paddock = Paddock(played="simulated", **table("gear_4", 13, 14, 0, 0, 0, 0), **table("gear_6", 50, first=11)).play()
    log = "\n".join(paddock.report(team) for team in (1, 2, 3))
    assert Counter(re.findall(r"Gear 4, rolls (\d+)", log)).keys() == {"13", "14"}
    assert any(result.place for result in paddock.state.races[0].results)


def test_the_cards_show_only_the_dice_that_differ():
    cards = texts(Paddock(**table("gear_1", 1, 2, 3)).play().view())
    assert [text for text in cards if "die for gear" in str(text)] == ["This league's die for gear 1: 1, 2, 3."] * 2


@pytest.mark.parametrize(
    ("figures", "keys"),
    [
        (table("gear_1", 1, 1, 2, 2), []),
        (table("gear_1", 0, 0), ["gear_1 1"]),
        (table("gear_3", 5, 6, 7, 8, 9, 10), ["gear_3 6"]),
        ({"points 12": 1}, ["points 12"]),
        ({"points 1": 7}, ["points 1"]),
    ],
)
def test_figures_that_cannot_be_are_refused_at_a_row_of_the_tables_tab(figures, keys):
    defaults = {setting.key: setting.default for setting in GAME.settings}
    assert list(GAME.conflicts(defaults | figures)) == keys
