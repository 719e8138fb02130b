"""With open books, the Buy tab shows a player's position and level, and `check` needs neither."""

import subprocess
from dataclasses import replace

import pytest

from league_xl.core.i18n import speaking
from league_xl.games.football.model import GK, MF
from tests.support.books import Book, editing
from tests.support.games.football import GAME, Y, orders_for, squad, view
from tests.support.league import all_xml
from tests.support.sheets import issue, read

AT_PAU = squad("GK 7, MF 10 0 3", 3, MF1={"name": "Zoé *"}, MF3={"name": "P107"})
BOUGHT = [("zoe *", "Pau", 1), ("GK1", "Pau", 1), ("MF2", "Pau", 1), ("p107", "Pau", 1)]
FIGURES = [(MF, 10), (GK, 7), (MF, 0), (MF, 3)]


def lyon(at_pau=AT_PAU, **rules):
    seen = view(Y)
    clubs = {**seen.market.clubs, 3: replace(seen.market.clubs[3], players=at_pau)}
    return replace(seen, market=replace(seen.market, clubs=clubs), rules=replace(seen.rules, **rules))


def shown(path):
    return [(row["Position"], row["Level"]) for row in Book(path, values=True).rows("Buy", "Player")]


def as_checked(path):
    sheet, problems = read(GAME, lyon(), path)
    result = GAME.check(lyon(), sheet)
    assert [*problems, *result.problems] == []
    return [(signing.position, signing.level) for signing in result.orders.signings]


@pytest.fixture
def typed(tmp_path):
    """As openpyxl saves it: with no formula's result."""
    with editing(issue(GAME, lyon(), tmp_path / "typed.xlsx")) as book:
        book.add("Buy", "Player", *BOUGHT)
    return tmp_path / "typed.xlsx"


def test_a_sheet_saved_with_no_recalculation_is_read_with_the_players_figures(typed):
    assert as_checked(typed) == FIGURES


@pytest.mark.slow
def test_libreoffice_shows_the_figures(typed, libreoffice):
    assert shown(libreoffice.save_as([typed])[0]) == FIGURES
    assert as_checked(libreoffice.save_as([typed], "ods")[0]) == FIGURES


def test_gnumeric_shows_the_figures(typed, program, tmp_path):
    subprocess.run([program("ssconvert"), "--recalc", typed, tmp_path / "again.xlsx"], check=True)
    assert shown(tmp_path / "again.xlsx") == as_checked(tmp_path / "again.xlsx") == FIGURES


def test_the_stored_figures_are_right_in_both_languages(tmp_path):
    sheet = orders_for(lyon(), buy=BOUGHT)
    assert shown(issue(GAME, lyon(), tmp_path / "en.xlsx", sheet)) == FIGURES
    with speaking("fr"):
        french = issue(GAME, lyon(), tmp_path / "fr.xlsx", sheet)
    assert [row["Position"] for row in Book(french, values=True).rows("Achat", "Joueur")] == ["MT", "GB", "MT", "MT"]
    assert as_checked(french) == FIGURES


def test_a_figure_that_is_typed_counts(tmp_path):
    with editing(issue(GAME, lyon(), tmp_path / "typed.xlsx")) as book:
        book.add("Buy", "Player", ("GK1", "Pau", 1, "MF", 4))
    assert as_checked(tmp_path / "typed.xlsx") == [(MF, 4)]


def test_with_closed_books_neither_the_sheet_nor_check_knows_a_level(tmp_path):
    weaker = tuple(replace(player, level=1) for player in AT_PAU)
    views = [lyon(players, closed_books="yes") for players in (AT_PAU, weaker)]
    first, second = (all_xml(issue(GAME, seen, tmp_path / "sheet.xlsx")) for seen in views)
    assert first == second
    [signing] = GAME.check(views[0], orders_for(views[0], buy=BOUGHT[:1])).orders.signings
    assert (signing.position, signing.level) == (None, None)
