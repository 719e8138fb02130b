"""The web pages in a real browser, and the bulletins."""

import re
from pathlib import Path

import pytest

from league_xl.games import GAMES
from tests.support.league import League, run
from tests.support.mail import attachments, body, parsed

AWKWARD = ("=1+1", "<script>", "[b]x", "../x", "CON", "FC *", "L'Haÿ-les-Roses", "=?utf-8?q?a=0Ab?=")
PHONE = 360


def look(browser, page):
    browser.get(page.as_uri())
    return browser.execute_script("""return {
        width: document.documentElement.scrollWidth,
        loaded: performance.getEntriesByType("resource").length + document.querySelectorAll("script,img,iframe").length,
        links: [...document.links].map(link => link.getAttribute("href")),
        rows: [...document.querySelectorAll("tr")].map(row => [...row.cells].map(cell => cell.textContent)),
        scrolls: [...document.querySelectorAll(".scroll")].some(box => box.scrollWidth > box.clientWidth),
        pictures: [...document.querySelectorAll(".picture svg[role]")].filter(svg => svg.clientHeight).length,
        lines: document.querySelectorAll("polyline").length,
    }""")


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_every_page_fits_a_phone_and_loads_nothing(game, browser, tmp_path):
    assert run("demo", tmp_path / "L", "--game", game, "--teams", 2, "--rounds", 3, "--seed", 1).exit_code == 0
    pages = {path.name: look(browser, path) for path in (tmp_path / "L/site").glob("*.html")}
    for name, page in pages.items():
        at_the_top = {link for link in page["links"] if "/" not in link and "#" not in link}
        assert (name, page["width"], page["loaded"], at_the_top) == (name, PHONE, 0, set(pages))
    wanted = {"football": "match-reports.html", "f1": "lap-chart.html"}.get(game, "log.html")
    assert all(len(pages[name]["rows"]) > 2 for name in ("standings.html", "rosters.html", wanted))
    assert not pages["standings.html"]["scrolls"]
    assert pages[wanted]["lines"] == (4 if game == "f1" else 0)
    if game in ("soule", "quidditch"):
        assert pages["pitch.html"]["pictures"] > 0


@pytest.fixture(scope="module")
def awkward(tmp_path_factory):
    """Each team has players with the same names, and the first has been fined."""
    league = League.new(tmp_path_factory.mktemp("awkward") / "L")
    squad = [*zip(AWKWARD, ("GK", *["DF"] * 3, *["FW"] * 4), strict=True), *((f"M{n}", "MF") for n in range(3))]
    with league.office() as office:
        office.label("League", "League").value = "</title>[url]"
        office.add("Teams", "Team", *[(team, "Coach", f"c{n}@example.org") for n, team in enumerate(AWKWARD)])
        office.add("Rosters", "Team", *[(team, *player, 5) for team in AWKWARD for player in squad])
    league.ok("start", "--seed", 1)
    league.rule("<script>", "fine", value=7, reason="[/code]|<b>")
    league.play()
    return league


@pytest.mark.slow
def test_names_are_text_on_the_pages_with_the_right_totals(awkward, browser):
    site, master = awkward.path / "site", awkward.master()
    entries = master.rows("Ledger", "Entry")
    closing = {
        team: 500 + sum(e["Amount"] * ((e["To"] == team) - (e["From"] == team)) for e in entries) for team in AWKWARD
    }
    assert {row[0]: int(row[1]) for row in look(browser, site / "revenue.html")["rows"][1:-1]} == closing
    assert {row["Team"]: row["Closing"] for row in master.rows("Revenue", "Team")} == closing
    assert [row[0] for row in look(browser, site / "rosters.html")["rows"] if row[0] in AWKWARD].count("<script>") == 9
    assert all(look(browser, page)["loaded"] == 0 for page in site.rglob("*.html"))
    assert "</title>[url]" in browser.title
    awkward.ok("audit")


def test_names_are_text_in_the_bulletins(awkward):
    digest = awkward.master().label("Summary", "Ledger digest").value
    for name, tags in (("bulletin-bbcode.txt", "b|i|u|table|tr|td"), ("bulletin-bbcode-no-tables.txt", "b|i|u|code")):
        text = (awkward.path / "site" / name).read_text("utf-8")
        bare = re.sub(rf"\[(b)\](.*?)\[/b\]|\[/?(?:{tags})\]", lambda found: found[2] or "", text)
        assert (re.findall(r"[\[<][/\w]", bare), "[b]x" in text, text.count("[/code]")) == (
            [],
            False,
            text.count("[code]"),
        )
        assert all(team in bare.replace("\u200b", "") for team in (*AWKWARD, digest))
    text = (awkward.path / "site/bulletin.md").read_text("utf-8")
    assert all(
        escaped in text
        for escaped in (r"| \[b\]x |", r"| FC \* |", "| &lt;script&gt; |", r"\[/code\]\|&lt;b&gt;", digest)
    )


def test_names_are_text_in_mail_and_in_file_names(awkward):
    awkward.ok("mail send")
    drafts = {mail["To"]: mail for mail in (parsed(path.read_bytes()) for path in awkward.path.glob("drafts/*/*.eml"))}
    for n, team in enumerate(AWKWARD):
        mail = drafts[f"c{n}@example.org"]
        assert mail["Subject"].endswith(f" for {team}")
        assert (len(attachments(mail)), "Round 2" in body(mail)) == (2, True)
    for name in (name for name in awkward.files() if not name.startswith("Run the league.")):
        assert re.fullmatch(r"[a-z0-9_/-]+\.[a-z]+", name)
        assert Path(name).stem != "con"


def test_the_site_holds_no_secret_and_leaves_other_files_alone(tmp_path):
    league = League.founded(tmp_path / "L", closed_books="yes")
    (league.path / "site/CNAME").write_text("mine")
    league.play()
    texts = {
        path.relative_to(league.path / "site").as_posix(): path.read_text("utf-8")
        for path in (league.path / "site").rglob("*")
        if path.is_file()
    }
    assert (texts["CNAME"], {"ledger.html", "revenue.html"} & texts.keys()) == ("mine", set())
    assert "Level" not in texts["rosters.html"]
    assert not any(secret in text for text in texts.values() for secret in ("example.org", "Coach 1"))


@pytest.mark.slow
def test_standings_with_a_bonus_and_a_deduction_fit_a_phone_and_a_rules_name_is_text(tmp_path, browser):
    league = League.founded(tmp_path / "L", ("Olympique Lyonnais", "Stade Brestois"))
    with league.office() as office:
        office.add("House rules", "Name", ("<script>", "goals for", 0, None, "league points", 10))
    league.rule("Stade Brestois", "points", value=-12)
    league.play()
    pages = {path.name: look(browser, path) for path in (league.path / "site").glob("*.html")}
    assert {(page["width"], page["loaded"]) for page in pages.values()} == {(PHONE, 0)}
    assert {"B", "Adj", "Pts"} <= set(pages["standings.html"]["rows"][0])
    assert not pages["standings.html"]["scrolls"]
    assert pages["house-rules.html"]["rows"][1][0] == "<script>"
