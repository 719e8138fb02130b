"""The master's tabs as pages: their order, their links, their keys, and the game master's own."""

import re

import pytest

from league_xl.core.gazette.colours import given_colours
from league_xl.core.i18n import speaking
from league_xl.core.layout.page import Style
from league_xl.core.layout.publication import Listing, figures, text
from league_xl.core.round import Team
from league_xl.games import GAMES
from league_xl.sheets.master.setting_words import setting_names, table_names
from league_xl.site.links import Links
from league_xl.site.tabs.grid import listing_grid
from league_xl.site.tabs.row_order import coming_and_past, newest_first
from league_xl.site.tabs.tables import listing_html
from tests.support.league import TEAMS, League
from tests.support.web_pages import WebPage, dead_links, web_pages

CLUBS = {1: Team(1, "Brest - Nord", former_names=("Lyon",)), 2: Team(2, "Metz"), 3: Team(3, "Lyon")}
LINKS = Links("", CLUBS, {number: given_colours(number) for number in CLUBS})
PUBLIC_TABS = ("Public notes", "Public-notes", "Public notes!", *(f"Public notes {n}" for n in range(14, 22)))


def shown(columns, *rows, abbreviations=(), **options):
    return WebPage(listing_html(Listing("List", "", columns, rows, **options), LINKS, dict(abbreviations)))


def test_a_name_is_linked_in_a_column_of_teams_and_nowhere_else():
    page = shown(text("Player", "From", "To", "Match"), ("Metz", "Federation", "Lyon", "Brest - Nord - Lyon"))
    assert page.links == ["teams/03-lyon.html", "teams/01-lyon.html", "teams/03-lyon.html"]
    assert page.texts.count("Metz") == 1


def test_a_score_stands_between_its_teams():
    page = shown([*text("Home", "Away"), *figures("Home score", "Away score")], ("Metz", "Lyon", 0, 120))
    assert page.texts[1:] == ["Home", "Score", "Away", "Metz", "0 - 120", "Lyon"]


def test_points_come_forward_only_when_a_phone_would_not_reach_them():
    def headers(maker):
        page = shown([*text("Team", "Maker"), ("Points", Style.TOTAL)], ("Metz", maker, 9))
        return page.texts[1:4]

    assert headers("Alcyon") == ["Team", "Maker", "Points"]
    assert headers("W" * 30) == ["Team", "Points", "Maker"]


def test_the_key_has_the_short_headers_and_the_abbreviations_in_use():
    abbreviations = {"PE": "energy", "PP": "health", "K": "thousands"}
    page = shown(
        [*text("Player"), *figures("PE", "Won")], ("KOPP", 3, 1), short={"Won": "W"}, abbreviations=abbreviations
    )
    assert page.texts[-5:] == ["1", "PE", "energy", "W", "Won"]


def grid(rounds, strong=()):
    rows = [(round_, letter) for round_, letter in zip(rounds, "abcdef", strict=False)]
    return listing_grid(Listing("List", "", [*figures("Round"), *text("Note")], rows, frozenset(strong)))


def letters(grid):
    return "".join(grid.columns[1].cells)


def test_the_newest_round_comes_first_and_keeps_its_own_order():
    assert letters(newest_first(grid([None, 2, 2, 9, 10, 10]))) == "efdbca"
    assert newest_first(grid([1, 2], strong=[0])).strong == {1}


@pytest.mark.parametrize(
    ("rounds", "strong", "expected"),
    [
        ([1, 2, 5, 6], [], ["cd", "ba"]),
        ([1, 2, 2, None], [1, 2], ["bcd", "a"]),
        ([1, None, None], [], ["bc", "a"]),
        ([1, 2, 3], [], ["", "cba"]),
    ],
)
def test_fixtures_open_on_what_is_under_way_or_next(rounds, strong, expected):
    assert [letters(part) for part in coming_and_past(grid(rounds, strong), 4)] == expected


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("language", ["en", "fr"])
def test_no_two_settings_have_the_same_name_in_words(game, language):
    with speaking(language):
        for names in (setting_names(GAMES[game]), table_names(GAMES[game].figure_tables)):
            assert len(set(names.values())) == len(names)


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    league = League.founded(tmp_path_factory.mktemp("tabs") / "Amis")
    league.rule(TEAMS[0], "fine", value=7, reason="The first")
    league.play()
    league.rule(TEAMS[1], "fine", value=8, reason="The second")
    league.set_rules(gate_fixed_1=300)
    with league.office() as office:
        office.add("Tables", "Table", ("gk_save", 3, 55))
        for name in PUBLIC_TABS:
            office.book.create_sheet(name)["A1"] = f"<b>{name}\nIts second paragraph."
        office.book[PUBLIC_TABS[0]].append(["Prize", "A hamper.\nAnd a cup."])
    league.play()
    return league


@pytest.fixture(scope="module")
def pages(played):
    return web_pages(played.path / "site")


def rounds_on(page):
    return list(dict.fromkeys(int(found[1]) for text in page.texts if (found := re.match(r"Round (\d+)", text))))


@pytest.mark.slow
def test_each_list_opens_on_the_newest_or_the_next(pages):
    assert [rounds_on(pages[name]) for name in ("results.html", "ledger.html", "match-reports.html")] == [[2, 1]] * 3
    entries = [int(anchor.removeprefix("entry-")) for anchor in pages["ledger.html"].anchors]
    assert entries == list(range(len(entries), 0, -1))
    assert [text for text in pages["rulings.html"].texts if text.startswith("The ")][-2:] == ["The second", "The first"]
    fixtures = rounds_on(pages["fixtures.html"])
    assert (fixtures[0], fixtures[-2:]) == (3, [2, 1])


def test_the_summary_is_a_link_away_and_the_gazette_tab_has_no_page(played, pages):
    assert "summary.html" in pages["index.html"].links
    assert played.master().label("Summary", "Dice hash").value in pages["summary.html"].texts
    assert "Gazette" in played.master().book.sheetnames
    assert "gazette.html" not in pages


def test_settings_are_in_words_on_the_site_and_keep_their_keys_in_the_master(played, pages):
    rules = pages["rules.html"].texts
    assert rules[rules.index("K of every gate in division 1.") + 1] == "300"
    assert "% of shots that a GK saves, by his level." in pages["tables.html"].texts
    assert 'From round 2, "K of every gate in division 1" is 300 instead of 30.' in pages["index.html"].texts
    assert [text for page in pages.values() for text in page.texts if re.search("gate_fixed|gk_save", text)] == []
    assert played.master().cell("Rules", "Rule", "gate_fixed_1", "Value").value == 300
    played.ok("audit")


def test_each_public_tab_has_a_page_of_its_own_in_paragraphs(played, pages):
    for name in PUBLIC_TABS:
        [address] = [address for address, page in pages.items() if f"<b>{name}" in page.texts]
        html = (played.path / "site" / address).read_text("utf-8")
        assert f"<p>&lt;b&gt;{name}</p><p>Its second paragraph.</p>" in html
    assert "<p>A hamper.</p><p>And a cup.</p></td>" in (played.path / "site/public-notes.html").read_text("utf-8")
    assert dead_links(pages) == []
