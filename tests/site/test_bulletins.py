"""The edition in the three bulletins and on the master's Gazette tab."""

import io
import re
from dataclasses import replace
from datetime import datetime
from itertools import pairwise

import openpyxl
import pytest
from markdown_it import MarkdownIt

from league_xl.core.gazette.press import TEXT_LENGTH, Piece
from league_xl.core.layout.page import LINE_HEIGHT, Role
from league_xl.core.round import GAME_MASTER
from league_xl.sheets.master.season import PublicTab
from league_xl.sheets.master.workbook import master_of
from league_xl.site.bulletin import bulletins
from tests.support.books import editing
from tests.support.gazettes import latest_gazette
from tests.support.league import League

UNSEEN = "\u200b"
HEADLINE = "=1+1 **won** [b]it[/b] #"
PARAGRAPHS = (
    '=HYPERLINK("http://example.org")',
    "{=1+1}",
    "+1",
    "- a list",
    "+ a list",
    "* a list",
    "1. a list",
    "2) a list",
    "1998.",
    "> a quote",
    "    indented",
    "\tindented",
    "# a heading",
    "===",
    "---",
    "___",
    "```",
    "~~~",
    "| a | b |",
    "[1]: https://example.org",
    "[a link](https://example.org) ![a picture](x.png) <https://example.org> www.example.org example.org",
    "@everyone <@123> :smile: :) $x$ a^b ~~no~~ `code` _yes_ \\",
    "<script>alert(1)</script> &amp; &#60;",
    "[url=https://example.org]x[/url] [/code] [/td] [img]x[/img]",
)
WORDS = [paragraph.strip() for paragraph in PARAGRAPHS]


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    league = League.founded(tmp_path_factory.mktemp("bulletins") / "Amis")
    league.play()
    league.rule("Lyon", "fine", value=7, reason="Late again")
    league.play()
    return league


@pytest.fixture(scope="module")
def edition(played):
    """A master and its gazette, in which a coach and the game master have written the same piece."""
    game, season, gazette = latest_gazette(played.path)
    piece = Piece(1, HEADLINE, "\n".join(PARAGRAPHS))
    gazette = replace(
        gazette, press=[piece], editorials=[replace(piece, team=GAME_MASTER)], deadline=datetime(2027, 3, 5, 20, 30)
    )
    return master_of(game, season, gazette), gazette


def written(edition):
    master, gazette = edition
    return bulletins([master], gazette)


def cells(master):
    book = openpyxl.load_workbook(io.BytesIO(master.book()))
    return [cell for row in book["Gazette"].iter_rows() for cell in row if cell.value is not None]


def holds_in_order(texts, wanted):
    return sum(texts[at : at + len(wanted)] == wanted for at in range(len(texts)))


@pytest.mark.slow
def test_press_stays_paragraphs_of_text_in_markdown(edition):
    markdown = written(edition)["bulletin.md"]
    tokens = MarkdownIt().enable(["table", "strikethrough"]).parse(markdown)
    plain = {"p": [], "h3": []}
    for opening, inline in pairwise(tokens):
        if inline.type == "inline" and inline.level == 1 and {child.type for child in inline.children} == {"text"}:
            words = "".join(child.content for child in inline.children)
            plain.setdefault(opening.tag, []).append(words.replace(UNSEEN, ""))
    assert (holds_in_order(plain["p"], WORDS), plain["h3"].count(HEADLINE)) == (2, 2)


@pytest.mark.parametrize("name", ["bulletin-bbcode.txt", "bulletin-bbcode-no-tables.txt"])
def test_press_stays_paragraphs_of_text_in_bbcode(edition, name):
    bbcode = written(edition)[name]
    paragraphs = bbcode.split("\n\n")
    assert holds_in_order([paragraph.replace(UNSEEN, "") for paragraph in paragraphs], WORDS) == 2
    for paragraph in paragraphs:
        if paragraph.replace(UNSEEN, "") in WORDS:
            assert not re.search(r"[\[<][/\w]|&#?\w+;", paragraph)
    assert ("[b]it" in bbcode, bbcode.count("[/code]")) == (False, bbcode.count("[code]"))


def test_no_bulletin_has_a_link_a_mention_or_a_smiley(edition):
    for text in written(edition).values():
        assert re.findall(r"://|www\.\w|example\.org|@\w|:smile:|:\)", text) == []


def test_press_stays_paragraphs_of_text_on_the_tab(edition):
    found = cells(edition[0])
    assert {cell.data_type for cell in found} == {"s", "n"}
    assert [cell for cell in found if cell.hyperlink] == []
    values = [cell.value for cell in found]
    assert (holds_in_order(values, list(PARAGRAPHS)), values.count(HEADLINE)) == (2, 2)


def test_the_tab_and_the_bulletins_tell_the_whole_edition(edition):
    master, gazette = edition
    wanted = [gazette.headline, "Late again", "Friday 5 March 2027 at 20:30", *dict(gazette.hashes).values()]
    wanted += [str(part) for story in gazette.news.stories for part in (story.headline, *story.sentences)]
    wanted += [" ".join(outing.mark for outing in season.form) for season in gazette.news.teams.values()]
    wanted += [column.name for column in gazette.news.columns]
    assert len(gazette.news.stories) > 1
    for text in ("\n".join(str(cell.value) for cell in cells(master)), *written(edition).values()):
        bare = text.replace(UNSEEN, "").replace("\\", "")
        assert [words for words in wanted if words not in bare] == []
        assert bare.index(gazette.headline) < bare.index("Friday") < bare.index(master.season.dice_hash)


def test_the_longest_paragraph_is_whole_in_rows_that_excel_can_show(played):
    game, season, gazette = latest_gazette(played.path)
    text = " ".join(f"mot{number}" for number in range(TEXT_LENGTH))[:TEXT_LENGTH]
    page = master_of(game, season, replace(gazette, press=[Piece(1, "", text)])).pages[1]
    rows = {row: words for (row, _column), (words, _style) in page.cells.items() if str(words).startswith("mot")}
    assert " ".join(rows.values()) == text.strip()
    for row, words in rows.items():
        assert LINE_HEIGHT * len(words) / (1.2 * sum(page.widths)) <= page.heights[row] <= 409


def test_the_tab_comes_second_and_takes_no_other_tabs_name(played):
    game, season, gazette = latest_gazette(played.path)
    assert played.master().book.sheetnames[:2] == ["Summary", "Gazette"]
    tabs = [PublicTab(name, ((0, 0, "Ours"),)) for name in ("Public Gazette", "gazette")]
    roles = master_of(game, replace(season, public_tabs=tabs), gazette).roles
    assert [roles[name] for name in ("Public Gazette", "gazette", "Gazette 2")] == [
        *[Role.FROM_OFFICE] * 2,
        Role.GAZETTE,
    ]


@pytest.mark.slow
def test_an_edit_to_the_tab_stops_the_round_and_not_the_audit(played, tmp_path):
    league = played.copy(tmp_path / "Amis")
    with editing(league.path / "master.xlsx"):
        pass
    assert league.problems() == []
    with editing(league.path / "master.xlsx") as master:
        master.book["Gazette"]["A4"] = "A better headline"
    assert [place for _code, *place in league.problems()] == [["Gazette", "A4"]]
    assert "Gazette tab of office.xlsx" in " ".join(league.refused("round", "--force").split())
    league.ok("audit")
