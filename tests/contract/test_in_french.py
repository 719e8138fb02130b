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

ROUNDS = {"football": 16, "f1": 14, "soule": 12, "quidditch": 12}


@pytest.fixture(scope="module", params=GAMES)
def game(request):
    return GAMES[request.param]


def test_what_is_stored_is_the_same_in_each_language_and_all_of_it_is_translated(game, monkeypatch):
    def played():
        context = new_context(
            game, 4 if game.key == "football" else 2, **{"cup_min_clubs": 2} if game.key == "football" else {}
        )
        return list(islice(play_rounds(game, context, "languages"), ROUNDS[game.key]))

    english, french, missed = played(), i18n.catalogue("fr", None), set()
    monkeypatch.setattr(french, "gettext", lambda text: french._catalog.get(text) or missed.add(text) or text)
    with speaking("fr"):
        assert played() == english
        duties, events = set(), []
        for turn in english:
            events += turn.outcome.events
            for notes in turn.outcome.notes.values():
                assert all(str(note.text) and i18n._(note.topic) for note in notes)
            for view in game.views(turn.state, turn.context).values():
                if (kind := game.duty(view).tables) not in duties:
                    duties.add(kind)
                    game.lay_out(view, game.as_issued(view), form := Form())
                    cells = (c for page in (*form.pages, form.workings) for c, _style in page.cells.values())
                    texts = (
                        text
                        for c in cells
                        if isinstance(c, Formula)
                        for text in re.findall(r'"((?:[^"]|"")*)"', c.text)
                    )
                    assert max(map(len, texts), default=0) <= 255, "Excel's limit for a text in a formula"
        game.publish(english[-1].state, english[-1].outcome.events, english[-1].context)
    assert {text for text in missed if re.search("[A-Za-z]{2}", re.sub(r"{.*?}|Mk\d+", "", text))} == set()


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
        assert "Ready" not in "".join(archive.read(name).decode() for name in archive.namelist())
