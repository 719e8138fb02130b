"""A league gives the same results in any language, and shows nothing in another."""

import re
import zipfile
from itertools import islice

import pytest

from league_xl.core import i18n
from league_xl.core.i18n import speaking
from league_xl.core.layout.formula import Formula
from league_xl.core.orders.form import Form
from league_xl.games import GAMES
from league_xl.office.storage.folder import Folder
from league_xl.office.storage.record import open_record
from league_xl.testing.playthrough import new_context, play_rounds
from tests.support.books import Book
from tests.support.league import League, run

pytestmark = pytest.mark.slow

ROUNDS = {"football": 16, "f1": 14, "soule": 12, "quidditch": 12}


@pytest.fixture(scope="module", params=GAMES)
def game(request):
    return GAMES[request.param]


def first_rounds(game):
    context = new_context(game, 4, cup_min_clubs=2) if game.key == "football" else new_context(game, 2)
    return list(islice(play_rounds(game, context, "languages"), ROUNDS[game.key]))


def texts_in_formulas(form):
    for page in (*form.pages, form.workings):
        for content, _style in page.cells.values():
            if isinstance(content, Formula):
                yield from re.findall(r'"((?:[^"]|"")*)"', content.text)


@pytest.fixture
def untranslated(monkeypatch):
    """The texts that are asked of the French catalogue during the test, and that it lacks."""
    catalogue = i18n.catalogue("fr", None)
    missed = set()

    def gettext(text):
        if text not in catalogue._catalog:
            missed.add(text)
        return catalogue._catalog.get(text, text)

    monkeypatch.setattr(catalogue, "gettext", gettext)
    return missed


def test_what_is_stored_is_the_same_in_each_language_and_all_of_it_is_translated(game, untranslated):
    english = first_rounds(game)
    with speaking("fr"):
        assert first_rounds(game) == english
        kinds_laid_out = set()
        for played in english:
            for notes in played.outcome.notes.values():
                assert all(str(note.text) and i18n._(note.topic) for note in notes)
            for view in game.views(played.state, played.context).values():
                tables = game.duty(view).tables
                if tables not in kinds_laid_out:
                    kinds_laid_out.add(tables)
                    form = Form()
                    game.lay_out(view, game.as_issued(view), form)
                    longest = max(map(len, texts_in_formulas(form)), default=0)
                    assert longest <= 255, "Excel's limit for a text in a formula"
        last = english[-1]
        game.publish(last.state, last.outcome.events, last.context)
    assert {text for text in untranslated if re.search("[A-Za-z]{2}", re.sub(r"{.*?}|Mk\d+", "", text))} == set()


def demo(game, language, path):
    result = run("demo", path, "--game", game.key, "--teams", 2, "--rounds", 3, "--seed", 5, "--lang", language)
    assert result.exit_code == 0, result.output
    return League(path)


@pytest.fixture(scope="module")
def french(game, tmp_path_factory):
    return demo(game, "fr", tmp_path_factory.mktemp("fr") / "Amis")


def test_french_sheets_give_the_results_of_english_ones(game, french, tmp_path):
    def outcomes(league):
        with open_record(Folder(league.path), write=False) as record:
            return [record.step(position)[1] for position in record.positions()]

    assert outcomes(french) == outcomes(demo(game, "en", tmp_path / "Amis"))
    assert "Classement" in french.master().book.sheetnames
    assert "Ronde 3" in french.ok("status").replace("ronde", "Ronde")
    french.ok("audit")


def test_a_french_sheets_formulas_give_what_is_stored(french, libreoffice):
    sheet = min(french.inbox.iterdir())
    assert libreoffice.differences([sheet, french.path / "master.xlsx"]) == []
    assert Book(sheet, values=True).label("Accueil", "Verdict").value.startswith("Prêt")
    with zipfile.ZipFile(sheet) as archive:
        assert "Ready" not in "".join(archive.read(name).decode(errors="replace") for name in archive.namelist())
