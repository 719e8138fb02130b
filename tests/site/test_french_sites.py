"""The whole site of a French league in each game, with the longest names that a team can have."""

import re
import shutil

import pytest

from league_xl.core.i18n import speaking
from league_xl.core.orders.tables import NAME_LENGTH
from league_xl.games import GAMES
from tests.support.league import League
from tests.support.seasons import SHORT, play
from tests.support.web_pages import dead_links, web_pages
from tools.locale import translations

PHONE = 360
WIDEST = "W" * NAME_LENGTH
FIRST_NAME = "Amicale sportive des anciens de Quimper"
RENAMED = "Union des coteaux - vallée de Chevreuse"
CHANGES = {
    "football": {"gate_fixed_1": 31},
    "f1": {"points_2": 9},
    "soule": {"standing_days": 2},
    "quidditch": {"catch_pe": 2},
}
NAMED = ("Équipe", "Domicile", "Extérieur", "Joueur", "Pilote", "De → Vers")
COUNTED = ("Score", "Points", "Pts", "Montant", "Clôture")
LOOK = """
const [named, counted] = arguments, seen = element => element.getClientRects().length;
const cells = [...document.querySelectorAll(".scoreline > *, .bracket td")].filter(seen).map(cell => ["line", cell]);
for (const table of document.querySelectorAll("table:has(thead)")) {
    const headers = [...table.tHead.rows[0].cells].flatMap(cell => Array(cell.colSpan).fill(cell));
    headers.forEach((header, at) => {
        const words = header.textContent.trim();
        if (!seen(header) || !(counted.includes(words) || (at < 5 && named.includes(words)))) return;
        for (const row of table.rows) if (row.cells.length == headers.length) cells.push([words, row.cells[at]]);
    });
}
const edge = cell => Math.min(innerWidth, cell.closest(".scroll")?.getBoundingClientRect().right ?? Infinity) + 1;
const isCut = cell => cell.getBoundingClientRect().right > edge(cell) || cell.scrollWidth > cell.clientWidth + 1;
return {
    width: document.documentElement.scrollWidth,
    loaded: performance.getEntriesByType("resource").length + document.querySelectorAll("script,img,iframe").length,
    shown: [...new Set(cells.map(([words]) => words))],
    cut: [...new Set(cells.filter(([, cell]) => isCut(cell)).map(([words]) => words))],
    navigation: document.querySelector("nav").offsetHeight,
    links: [...document.links].map(link => link.href),
    anchors: [...document.querySelectorAll("[id]")].map(element => element.id),
}"""


@pytest.fixture(scope="module", params=GAMES)
def league(request, tmp_path_factory):
    # A command goes on in its league's language, which would outlast it here.
    with speaking("en"):
        return french_season(tmp_path_factory.mktemp("french") / "Amis", request.param)


def french_season(path, game):
    """Beside it are copies of its site: at the start, after an undo, late in the season, and at the season's end."""
    league = League.new(path, game)
    league.game = game

    def keep(name):
        shutil.rmtree(league.path.parent / name, ignore_errors=True)
        shutil.copytree(league.path / "site", league.path.parent / name)

    with league.office() as office:
        office.label("League", "Language").value = "fr"
        office.add("Teams", "Team", (WIDEST,), (FIRST_NAME,))
        office.add("Calendar", "Round", (1, "2099-01-10 20:00"))
        if game == "f1":
            office.book["Races"].delete_rows(6, 99)
    league.set_rules(**SHORT[game])
    league.ok("start", "--seed", 2)
    keep("start")
    play(league)
    league.rule(FIRST_NAME, "rename", value=RENAMED, reason="Une fusion")
    league.set_rules(**CHANGES[game])
    league.play("--force")
    league.ok("undo", "--reason", "Une erreur")
    keep("undone")
    league.ok("round", "--force")
    while not (league.path / "master-season-1.xlsx").exists():
        keep("late")
        play(league)
    keep("ended")
    return league


def site(league, moment):
    return league.path.parent / moment


@pytest.fixture(scope="module")
def looks(league, browser):
    """By address, late in the season."""
    looks = {}
    for path in sorted(site(league, "late").rglob("*.html")):
        browser.get(path.as_uri())
        looks[path.relative_to(site(league, "late")).as_posix()] = browser.execute_script(LOOK, NAMED, COUNTED)
    return looks


@pytest.mark.slow
def test_names_scores_and_points_show_on_a_phone_without_scrolling(league, looks):
    assert {address: look["cut"] for address, look in looks.items() if look["cut"]} == {}
    assert {address: look["width"] for address, look in looks.items() if look["width"] != PHONE} == {}
    results = {"Pilote", "Équipe", "Points"} if league.game == "f1" else {"Domicile", "Score", "Extérieur"}
    assert results <= set(looks["resultats.html"]["shown"])
    assert {"Équipe", "Pts"} <= set(looks["index.html"]["shown"])
    assert {"Équipe", "Points" if league.game == "f1" else "Pts"} <= set(looks["classement.html"]["shown"])


def test_a_page_loads_nothing_and_its_navigation_takes_one_line(looks):
    assert {look["loaded"] for look in looks.values()} == {0}
    assert max(look["navigation"] for look in looks.values()) < 50


def test_the_browser_finds_no_dead_link_and_a_way_to_every_page(league, looks):
    top = site(league, "late").as_uri() + "/"
    links = {link.removeprefix(top).partition("#")[::2] for look in looks.values() for link in look["links"]}
    assert {address for address, _anchor in links} == set(looks)
    assert [link for link in links if link[1] and link[1] not in looks[link[0]]["anchors"]] == []


@pytest.mark.parametrize("moment", ["start", "undone", "ended"])
def test_no_link_is_dead_after_a_renaming_an_undo_or_a_seasons_end(league, moment):
    pages = web_pages(site(league, moment))
    assert dead_links(pages) == []
    assert ("gazette/round-00.html" in pages) == (moment != "start")


def words_of(texts):
    return {word for text in texts for word in re.findall(r"[^\W\d]{2,}", re.sub(r"\{\w+", "", text).lower())}


@pytest.fixture(scope="module")
def english():
    """The words of the English texts that no French one has."""
    known = translations("fr").values()

    def texts(forms):
        return [forms] if isinstance(forms, str) else forms

    french = words_of(text for message in known for text in texts(message.string))
    return words_of(text for message in known for text in texts(message.id)) - french


@pytest.mark.parametrize("moment", ["start", "late", "ended"])
def test_no_page_has_an_english_word_a_key_a_tag_or_a_date_in_figures(league, moment, english):
    found = {}
    for address, page in web_pages(site(league, moment)).items():
        # Hashes and seals are hexadecimal, and can spell anything.
        texts = [re.sub(r"\b[0-9a-f]{64}\b|\b[0-9A-F]{4}(-[0-9A-F]{4})+\b", "", text) for text in page.texts]
        strays = {word for word in words_of(texts) if word in english or "_" in word}
        strays |= {text for text in texts if re.search(r"\d{4}-\d\d-\d\d|<\w|&#?\w+;", text)}
        found |= dict.fromkeys(strays, address)
    assert found == {}
    assert {"nothing", "round", "the"} & english


def test_the_deadline_is_written_in_french(league):
    pages = web_pages(site(league, "undone"))
    for address in ("index.html", "calendrier.html", "resume.html"):
        assert "samedi 10 janvier 2099 à 20 h 00" in " ".join(pages[address].texts).replace("\u00a0", " ")
