"""The teams' pages, the records and the list of editions, in a real browser."""

import re
from collections import Counter

import pytest
from selenium.webdriver.common.by import By

from tests.support.books import Book
from tests.support.league import TEAMS, League

LONG_NAME = "<b>Saint-Remy-en-Bouzemontetcompagnie"
NAMES = (*TEAMS[:3], LONG_NAME)


def site_file(league, pattern):
    [path] = (league.path / "site").glob(pattern)
    return path


def open_team(browser, league, number):
    browser.get(site_file(league, f"teams/{number:02}-*.html").as_uri())


def texts(browser, selector):
    return browser.execute_script(
        "return [...document.querySelectorAll(arguments[0])].map(one => one.textContent.trim())", selector
    )


def figure(text):
    return int(text.replace(",", ""))


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    league = League.founded(tmp_path_factory.mktemp("teams") / "Amis", NAMES)
    league.rules(
        (NAMES[0], "grant", None, 2000), (NAMES[0], "fine", None, 1234, "<i>Late"), (NAMES[0], "pay", NAMES[1], 7)
    )
    for _round in range(2):
        league.play()
    return league


@pytest.mark.slow
@pytest.mark.parametrize("team", NAMES)
def test_each_total_is_the_ledgers_and_opens_on_the_entries_that_make_it(team, played, browser):
    master, expected = played.master(), {}
    for entry in master.rows("Ledger", "Entry"):
        if team in (entry["From"], entry["To"]):
            amount = entry["Amount"] if entry["To"] == team else -entry["Amount"]
            expected.setdefault(entry["Category"], {})[entry["Entry"]] = amount
    open_team(browser, played, NAMES.index(team) + 1)
    found = {}
    for category in browser.find_elements(By.CSS_SELECTOR, ".accounts details"):
        category.find_element(By.TAG_NAME, "summary").click()
        title, total = (part.text for part in category.find_elements(By.CSS_SELECTOR, "summary > *"))
        links = category.find_elements(By.CSS_SELECTOR, "td:first-child a")
        amounts = category.find_elements(By.CSS_SELECTOR, "td:last-child")
        found[title] = {int(link.text): figure(amount.text) for link, amount in zip(links, amounts, strict=True)}
        assert sum(found[title].values()) == figure(total)
        assert all(link.get_attribute("href").endswith(f"/site/ledger.html#entry-{link.text}") for link in links)
    assert found == expected != {}
    [revenue] = [row for row in master.rows("Revenue", "Team") if row["Team"] == team]
    assert [figure(text) for text in texts(browser, ".accounts > p > b")] == [revenue["Opening"], revenue["Closing"]]
    assert browser.execute_script("return document.documentElement.scrollWidth") == 360
    number = links[0].text
    links[0].click()
    assert team in texts(browser, f"#entry-{number}:target")[0]


@pytest.mark.parametrize("team", NAMES)
def test_a_teams_place_results_and_head_to_head_are_the_masters(team, played, browser):
    master, results, balances = played.master(), [], {}
    for row in master.rows("Results", "Round"):
        for side, other in (("Home", "Away"), ("Away", "Home")):
            if row[side] == team:
                scored, conceded = row[f"{side} score"], row[f"{other} score"]
                results.insert(0, (row[other], f"{scored} - {conceded}", f"round-{row['Round']:02}.html"))
                balances.setdefault(row[other], Counter())[(scored < conceded) - (scored > conceded)] += 1
    open_team(browser, played, NAMES.index(team) + 1)
    links = browser.find_elements(By.CSS_SELECTOR, "#results .result a")
    editions = [link.get_attribute("href").rpartition("/site/gazette/")[2] for link in links]
    assert list(zip(texts(browser, "#results .team"), [a.text for a in links], editions, strict=True)) == results
    assert len(results) > 1
    rows = [[other, *(str(balances[other][lead]) for lead in (-1, 0, 1))] for other in sorted(balances)]
    assert texts(browser, ".balances td") == [cell for row in rows for cell in row]
    [standing] = [row for row in master.rows("Standings", "Division") if row["Team"] == team]
    assert re.fullmatch(
        rf"{standing['Rank']}\w\w.* · {standing['Points']} points?", texts(browser, ".club header p")[0]
    )
    assert texts(browser, "h1") == [team]


def test_no_page_names_a_coach(played):
    pages = [path.read_text("utf-8") for path in (played.path / "site/teams").iterdir()]
    assert len(pages) == len(NAMES) + 1
    assert [page for page in pages if re.search(r"Coach \d|example\.org", page)] == []


@pytest.mark.slow
def test_closed_books_show_no_money(tmp_path, browser):
    league = League.founded(tmp_path / "Amis", closed_books="yes")
    league.play()
    for number, team in enumerate(TEAMS, 1):
        open_team(browser, league, number)
        assert (texts(browser, "h1"), texts(browser, ".accounts, a[href*=ledger]")) == ([team], [])
        assert not re.search(r"Accounts|Balance|\b500\b|\d K\b", texts(browser, "main")[0])


@pytest.fixture(scope="module")
def seasons(tmp_path_factory):
    """A league after its first round, and when its season has just ended. Nîmes are renamed, and leave for Arles."""
    league = League.founded(tmp_path_factory.mktemp("seasons") / "Amis", TEAMS[:2], auction_rounds=1)
    with league.office() as office:
        office.add("Teams", "Team", ("Arles", "Coach 9", "c9@example.org"))
    league.rules(("Nîmes", "withdraw"), ("Nîmes", "rename", None, "Arènes"))
    league.play()
    early = league.copy(league.path.with_name("early"))
    while not (league.path / "master-season-1.xlsx").exists():
        league.play()
    return early, league


@pytest.mark.slow
def test_teams_that_wait_or_have_left_have_pages(seasons, browser):
    early, ended = seasons
    for league, number, status in (
        (early, 2, "Leaves when the season ends"),
        (early, 3, "Waiting to join the league"),
        (ended, 2, "Has left the league"),
    ):
        open_team(browser, league, number)
        assert status in texts(browser, ".note")
        browser.get(site_file(league, "teams/index.html").as_uri())
        assert sorted(texts(browser, ".clubs .team")) == ["Arles", "Arènes", "Lyon"]


def test_a_renamed_team_keeps_its_address(seasons, browser):
    browser.get(site_file(seasons[1], "teams/02-nimes.html").as_uri())
    assert texts(browser, "h1") == ["Arènes"]
    assert "Formerly: Nîmes" in texts(browser, ".note")


def test_editions_are_listed_by_season_and_newest_first(seasons, browser, tmp_path):
    league = seasons[1].copy(tmp_path / "Amis")
    league.play()
    last = league.last_round
    browser.get(site_file(league, "gazette/index.html").as_uri())
    earlier = [f"Round {round_}" for round_ in range(last - 1, 0, -1)]
    assert texts(browser, "main h2, .editions b") == ["Season 2", f"Round {last}", "Season 1", *earlier]


def test_the_champions_are_among_the_records_and_honours(seasons, browser):
    league = seasons[1]
    champions = Book(league.path / "master-season-1.xlsx", values=True).rows("Standings", "Division")[0]
    browser.get(site_file(league, "gazette/records.html").as_uri())
    assert texts(browser, "h3 + .rows li:first-child > div > *") == ["Champion, division 1", champions["Team"]]
    winners = Counter(row["Team"] for row in league.master().rows("Honours", "Season"))
    assert Counter(texts(browser, "h3 + .rows .team")) == winners
    [record] = [" ".join(text.split()) for text in texts(browser, ".rows li") if "Most points in a season" in text]
    assert re.search(rf"{champions['Points']} points? {champions['Team']} · Season 1", record)


def test_a_seasons_last_bulletin_has_the_final_table_and_both_seasons_hashes(seasons):
    league = seasons[1]
    ended, begun = Book(league.path / "master-season-1.xlsx", values=True), league.master()
    bulletin = (league.path / "site/bulletin.md").read_text("utf-8")
    for master in (ended, begun):
        assert all(master.label("Summary", label).value in bulletin for label in ("Dice hash", "Ledger digest"))
    for row in ended.rows("Standings", "Division"):
        columns = ("Rank", "Team", "Played", "Won", "Drawn", "Lost", "For", "Against")
        assert " | ".join(str(row[column]) for column in columns) in bulletin
