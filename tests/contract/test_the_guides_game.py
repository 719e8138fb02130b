"""Herring, the game of docs/adding-a-game.md, installed with pip as a league would install it."""

import importlib
import os
import pickle
import re
import shutil
import subprocess
import sys

import pytest
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po

from league_xl import read_frames, toolkit
from league_xl.core import rulings
from league_xl.core.i18n import speaking
from league_xl.core.round import TEAM
from league_xl.games import load_game
from league_xl.sheets.workbooks.office_book import LEAVES, TEAMS
from league_xl.testing import TrialLeague
from tests.support.books import Book
from tests.support.sheets import shown_verdicts
from tools import ROOT

PROJECT = ROOT / "tests" / "herring"
MODULES = sorted((PROJECT / "herring").glob("*.py"))
GUIDE = (ROOT / "docs" / "adding-a-game.md").read_text(encoding="utf-8")


def python(site, *words):
    """In a process of its own, from a folder where only the installed Herring can be imported."""
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(site), str(ROOT)]), "PYTHONUTF8": "1"}
    command = [sys.executable, *map(str, words)]
    done = subprocess.run(command, cwd=site.parent, env=environment, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def site(tmp_path_factory, packages_in):
    site = tmp_path_factory.mktemp("herring") / "site"
    python(site, "-m", "pip", "install", "--no-deps", "--no-build-isolation", "--no-index", "--target", site, PROJECT)
    with packages_in(site):
        yield site


@pytest.fixture
def tab(site):
    """The module that declares the Fleet tab."""
    return importlib.import_module("herring.sheet")


def started(folder, language="en"):
    teams = ["Gulls", "Terns"]
    return TrialLeague.started(folder / "L", load_game("herring"), teams, language=language, settings={"trips": 2})


@pytest.mark.slow
def test_it_passes_the_contract_suite_and_its_own_tests_with_none_skipped(site):
    tests = shutil.copytree(PROJECT / "tests", site.parent / "its_tests")
    output = python(site, "-m", "pytest", "-v", "--basetemp", site.parent / "scratch", tests)
    assert "TestHerring::test_no_workbook_holds_a_secret_that_is_not_its_own PASSED" in output
    assert "skipped" not in output


@pytest.mark.slow
@pytest.mark.parametrize(("language", "bay"), [("en", "The Bay"), ("fr", "La Baie")])
def test_the_real_command_plays_a_round_from_sheets_that_were_filled_in_by_hand(site, tab, tmp_path, language, bay):
    league = started(tmp_path, language)
    for team, boats in (("Gulls", 3), ("Terns", 1)):
        with league.reply(team) as sheet:
            sheet.type_in_row(tab.FLEET, "The Bay", {tab.BOATS: boats})
            [shoal] = [row[2] for row in sheet.rows("Fleet") if row[0] == bay]
    assert bay in python(site, "-m", "league_xl", "round", league.path)
    # No storm reaches the Bay (herring-4), so the four boats share its shoal (herring-5).
    assert league.published("Standings") == [("Gulls", shoal * 3 // 4), ("Terns", shoal // 4)]
    assert league.published("Results")[0] == (1, "Gulls", bay, 3, shoal * 3 // 4)


def test_the_second_process_writes_french_sheets_too(site, tmp_path):
    job = "from league_xl.core import i18n; i18n.adopt('fr'); print(i18n._('Boats'))"
    sent = "import pickle, sys; pickle.loads(bytes.fromhex(sys.argv[1]))"
    assert python(site, "-c", f"{sent}; {job}", pickle.dumps(load_game("herring")).hex()).strip() == "Bateaux"
    league = TrialLeague(tmp_path / "L")
    league.run("demo", "--game", "herring", "--teams", 8, "--rounds", 1, "--lang", "fr")
    assert ["Flotte" in Book(path).book.sheetnames for path in (league.path / "outbox").iterdir()] == [True] * 8


@pytest.mark.slow
def test_the_sheet_and_check_refuse_the_same_orders(site, tab, tmp_path, libreoffice):
    league = started(tmp_path, "fr")
    with league.reply("Gulls") as sheet:
        sheet.type_in_row(tab.FLEET, "The Bay", {tab.BOATS: 1})
    league.run("round", "--use-defaults", "--force")
    cases = {
        (0, 2, 2, 1): ([], "Prêt à envoyer."),
        (1, 0, 0, 0): ([("ground-closed", "B4")], "Ce lieu est fermé."),
        (0, 2, 3, 1): ([("too-many-boats", "B6")], "Vous envoyez 6 bateaux, mais vous n'en avez que 5."),
    }
    files = []
    for boats, (problems, _verdict) in cases.items():
        with league.reply("Gulls") as sheet:
            sheet.type_rows(tab.FLEET, *({tab.BOATS: count} for count in boats))
        assert league.problems() == problems
        files.append(shutil.copy(league.path / "inbox/gulls-r02.xlsx", tmp_path / f"{len(files)}.xlsx"))
    for verdict, (_problems, expected) in zip(shown_verdicts(files, libreoffice), cases.values(), strict=True):
        assert expected in verdict

    # The row that would take the fleet past its five boats is dropped.
    league.run("round", "--use-defaults")
    closing = Book(league.path / "master-season-1.xlsx", values=True).rows("Résultats", "Sortie")
    assert [(row["Lieu de pêche"], row["Bateaux"]) for row in closing[1:]] == [("Le Haut-Fond", 2), ("Le Récif", 3)]


def test_every_other_command_works_across_the_end_of_a_season(site, tmp_path):
    league = started(tmp_path)
    league.run("mail send", "--yes")
    assert len(list(league.path.glob("drafts/*/*.eml"))) == 2
    with league.office() as office:
        office.type_rows(TEAMS, {LEAVES: "yes"}, {}, {TEAM: "Auks"})
    league.run("publish")
    for _trip in range(2):
        league.run("autofill")
        league.run("round")
    assert league.published("Standings") == [("Terns", 0), ("Auks", 0)]
    assert "season 2, round 3: Trip 1" in league.run("status")

    final_table = Book(league.path / "master-season-1.xlsx", values=True).rows("Standings", "Team")
    league.run("undo", "--reason", "A test")
    assert "season 1, round 2: Trip 2" in league.run("status")
    league.run("round")
    assert Book(league.path / "master-season-1.xlsx", values=True).rows("Standings", "Team") == final_table
    assert "came out as the record has it" in league.run("verify")
    league.run("office")
    assert Book(league.path / "office-new.xlsx").cell("Rules", "Rule", "trips", "Value").value == 2


def test_a_command_that_needs_a_part_which_it_lacks_says_so(site, tmp_path):
    league = started(tmp_path)
    assert "The game Herring has no simulation of its seasons" in league.refused("simulate")
    assert "The game Herring has no export of its seasons" in league.refused("verify", "--export", tmp_path / "s.json")
    assert "no money" in league.run("audit")
    with league.office() as office:
        fine = {rulings.TEAM: "Gulls", rulings.VERB: "fine", rulings.VALUE: 5, rulings.REASON: "Late"}
        office.type_rows(rulings.TABLE, fine)
    assert "[no-such-ruling]" in league.refused("publish")


def test_read_frames_knows_its_french_sheet(site, tmp_path):
    issued = started(tmp_path, "fr").issued("Gulls")
    load_game("football")
    assert list(read_frames(issued)["Fleet"].columns) == ["Fishing ground", "Boats"]


def test_every_text_is_shown_as_its_po_file_has_it(site):
    folder = PROJECT / "herring"
    keywords = {"_": None, "N_": None, "msg": None, "nmsg": (1, 2)}
    texts = {text for _file, _line, text, _comments, _context in extract_from_dir(folder, keywords=keywords)}
    with (folder / "locale/fr/LC_MESSAGES/herring.po").open("rb") as file:
        french = {message.id: message.string for message in read_po(file) if message.id}
    assert french.keys() == texts
    load_game("herring")
    with speaking("fr"):
        assert {text: toolkit._(text) for text in texts} == french, "run: pybabel compile"


def test_it_is_under_250_lines_and_imports_only_the_toolkit():
    sources = [path.read_text(encoding="utf-8") for path in MODULES]
    assert sum(len(source.splitlines()) for source in sources) < 250
    imports = {line for source in sources for line in re.findall(r"^(?:from|import) league_xl.*", source, re.MULTILINE)}
    assert [line for line in imports if "toolkit" not in line] == []


def test_the_guide_quotes_the_package_as_it_is_and_leaves_out_no_line():
    code = [path.read_text(encoding="utf-8") for path in MODULES if path.name != "__init__.py"]
    others = [(PROJECT / name).read_text(encoding="utf-8") for name in ("pyproject.toml", "tests/test_herring.py")]
    quotations = re.findall(r"```(?:python|toml)\n(.*?)```", GUIDE, re.DOTALL)
    assert [quotation for quotation in quotations if not any(quotation in file for file in (*code, *others))] == []
    assert set("\n".join(code).splitlines()) - set("\n".join(quotations).splitlines()) == set()


def test_the_guide_mentions_every_name_of_the_toolkit_and_no_other():
    mentioned = set(re.findall(r"\bxl\.(\w+)", GUIDE.replace("league_xl.", "").replace("league-xl.", "")))
    assert mentioned | {"_", "N_", "msg", "nmsg"} == set(toolkit.__all__)
