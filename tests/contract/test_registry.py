"""Games from other packages: how they are found, what is said of a broken one, and whose words each may change."""

import importlib
import pickle
import sys

import pytest
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo

from league_xl.core.i18n import _, nmsg, speaking, spellings
from league_xl.core.typed_words import folds
from league_xl.games import game_keys, installed_entry_points, load_game
from league_xl.testing import TrialLeague
from tests.support.league import run

SOUND = """
from pathlib import Path
from tests.contract.race import Race

class Darts(Race):
    key = {key!r}
    title = {key!r}.title()
    translations = Path(__file__).with_suffix("")

GAME = Darts()
"""
DARTS = SOUND.format(key="darts")


class Site:
    """A folder of packages, each of one module, laid out as pip leaves them."""

    def __init__(self, folder):
        self.folder = folder

    def install(self, module, key, source):
        metadata = self.folder / f"{module}-1.0.dist-info"
        metadata.mkdir(exist_ok=True)
        (metadata / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {module}\nVersion: 1.0\n")
        (metadata / "entry_points.txt").write_text(f"[league_xl.games]\n{key} = {module}:GAME\n")
        (self.folder / f"{module}.py").write_text(source)
        self.start_afresh()

    def uninstall(self, module):
        (self.folder / f"{module}-1.0.dist-info/entry_points.txt").unlink()
        self.start_afresh()

    def catalogue_path(self, module, key):
        path = self.folder / module / "fr/LC_MESSAGES" / f"{key}.mo"
        path.parent.mkdir(parents=True)
        return path

    def translate(self, module, key, texts):
        catalogue = Catalog("fr")
        for text, french in texts.items():
            catalogue.add(text, french)
        with self.catalogue_path(module, key).open("wb") as file:
            write_mo(file, catalogue)

    def start_afresh(self):
        """As the next command would, in a process of its own."""
        installed_entry_points.cache_clear()
        for path in self.folder.glob("*.py"):
            sys.modules.pop(path.stem, None)
        importlib.invalidate_caches()


@pytest.fixture
def site(tmp_path, packages_in, monkeypatch):
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    site = Site(tmp_path / "site")
    site.folder.mkdir()
    with packages_in(site.folder):
        yield site
    site.start_afresh()


def test_installed_games_come_after_the_shipped_ones_and_only_the_one_asked_for_is_imported(site):
    site.install("darts_game", "darts", DARTS)
    site.install("bowls_game", "bowls", SOUND.format(key="bowls"))
    assert game_keys()[:4] == ["football", "f1", "soule", "quidditch"]
    assert [key for key in game_keys() if key in ("darts", "bowls")] == ["bowls", "darts"]
    assert load_game("darts").title == "Darts"
    assert "bowls_game" not in sys.modules


BREAKAGES = {
    "uninstalled": ("game-not-installed", "is not installed", "n'est pas installé"),
    "import nothing_of_the_kind": ("game-does-not-load", "nothing_of_the_kind", "n'a pas pu être chargé"),
    "raise SystemExit(2)": ("game-does-not-load", "SystemExit: 2", "SystemExit: 2"),
    "del GAME": ("game-does-not-load", "no attribute 'GAME'", "no attribute 'GAME'"),
    "Darts.__bases__ = Race.__bases__": ("game-does-not-load", "Darts does not set tables", "pas pu être chargé"),
    "GAME = Darts": ("not-a-game", "darts_game:GAME", "ce n'est pas un jeu"),
    "Darts.key = 'arrows'": ("game-has-another-key", 'is "arrows"', "la clé de ce jeu"),
}
"""A line that is added to the game's module, with the problem's code and a part of its text in each language."""


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_league_whose_game_cannot_be_loaded_is_told_why_and_plays_on_once_it_can(site, tmp_path, language):
    site.install("darts_game", "darts", DARTS)
    league = TrialLeague.started(tmp_path / "L", load_game("darts"), ["Red", "Blue"], language=language)
    for breakage, (code, english, french) in BREAKAGES.items():
        if breakage == "uninstalled":
            site.uninstall("darts_game")
        else:
            site.install("darts_game", "darts", DARTS + breakage)
        for command in ("round", "status", "publish", "office", "verify", "audit", "mail send"):
            output = league.refused(command)
            assert f"[{code}]" in output
            assert {"en": english, "fr": french}[language] in output
    site.install("darts_game", "darts", DARTS)
    league.run("round", "--use-defaults", "--force")


def test_a_broken_game_cannot_found_a_league(site, tmp_path):
    site.install("darts_game", "darts", "import nothing_of_the_kind")
    assert "[game-does-not-load]" in TrialLeague(tmp_path / "L").refused("new", "--game", "darts")


def test_a_damaged_catalogue_is_refused_before_any_text_needs_it(site, tmp_path):
    site.install("darts_game", "darts", DARTS)
    site.catalogue_path("darts_game", "darts").write_bytes(b"not a catalogue")
    assert "[game-does-not-load]" in TrialLeague(tmp_path / "L").refused("new", "--game", "darts")


def test_a_package_cannot_take_the_name_of_a_shipped_game(site, league):
    site.install("other_football", "Football", SOUND.format(key="football"))
    output = league.refused("round", "--use-defaults", "--force")
    assert "league-xl, other_football" in output
    assert "[game-name-taken]" in output
    assert "Plusieurs paquets" in run("--lang", "fr", "status", league.path).output
    assert "other_football" not in sys.modules


def test_two_packages_cannot_share_a_name(site, tmp_path):
    site.install("darts_game", "darts", DARTS)
    site.install("more_darts", "darts", DARTS)
    assert "darts_game, more_darts" in TrialLeague(tmp_path / "L").refused("new", "--game", "darts")


def test_broken_packages_do_not_stop_a_league_of_another_game(site, tmp_path):
    site.install("bowls_game", "bowls", "raise RuntimeError")
    site.install("other_football", "football", "raise RuntimeError")
    site.install("darts_game", "darts", DARTS)
    for key in ("soule", "darts"):
        league = TrialLeague.started(tmp_path / key, load_game(key), ["Red", "Blue"])
        league.run("round", "--use-defaults", "--force")
        league.run("audit")


def test_a_module_that_an_office_names_as_its_game_is_not_imported(site, blank):
    (site.folder / "stray_module.py").write_text(DARTS)
    for name in ("stray_module", "stray_module:GAME"):
        with blank.office() as office:
            office.label("League", "Game").value = name
        assert "[unknown-game]" in blank.refused("start")
    assert "stray_module" not in sys.modules


@pytest.fixture
def two_catalogues(site):
    site.install("darts_game", "darts", DARTS)
    site.install("bowls_game", "bowls", SOUND.format(key="bowls"))
    plurals = ("{n} fléchette", "{n} de fléchettes", "{n} fléchettes")
    darts = {"Aim point": "Cible", "Team": "Bande", ("{n} dart", "{n} darts"): plurals}
    site.translate("darts_game", "darts", darts)
    site.translate("bowls_game", "bowls", {"Aim point": "Cochonnet"})


def test_a_games_catalogue_counts_only_in_its_own_leagues(two_catalogues):
    with speaking("fr"):
        for key, french in (("darts", "Cible"), ("bowls", "Cochonnet"), ("soule", "Aim point"), ("darts", "Cible")):
            load_game(key)
            assert _("Aim point") == french
            assert set(spellings("Aim point")) == {"Aim point", french}
            assert folds("Aim point") == {"aim point", french.lower()}


def test_a_games_catalogue_has_plurals_and_cannot_change_the_words_of_league_xl(two_catalogues):
    load_game("darts")
    with speaking("fr"):
        assert _("Team") == "Équipe"
        assert [str(nmsg("{n} dart", "{n} darts", n)) for n in (0, 2)] == ["0 fléchette", "2 fléchettes"]


def test_a_game_that_is_sent_to_a_second_process_brings_its_catalogue(two_catalogues):
    sent = pickle.dumps(load_game("darts"))
    load_game("soule")
    pickle.loads(sent)
    with speaking("fr"):
        assert _("Aim point") == "Cible"
