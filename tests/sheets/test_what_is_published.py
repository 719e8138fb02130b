"""Only what the game master sees is published: a Public tab as it shows, and a comment without its wrapping."""

import io
import zipfile
from datetime import date, datetime, time, timedelta

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.comments import Comment
from openpyxl.formatting.rule import CellIsRule, DataBarRule
from openpyxl.styles import Color, Font, PatternFill

from league_xl.core.i18n import speaking
from league_xl.sheets.files.cells import open_book
from league_xl.sheets.files.comments import words_of
from league_xl.sheets.master.published import read_master
from league_xl.sheets.read.number_formats import formatted
from league_xl.sheets.workbooks.public_tabs import public_tabs
from tests.support.books import as_bytes, from_text

NAVY = PatternFill("solid", fgColor="1F3A5F")


def published(data):
    problems = []
    tabs = public_tabs(open_book("office.xlsx", data, ["Public"]), data, problems)
    return [value for tab in tabs for _row, _column, value in tab.cells], [(p.code, p.place.cell) for p in problems]


def with_secrets():
    book = from_text(Public="\n".join(["Seen | secret | secret", *["secret"] * 11, "Title | secret", "Red"]))
    tab = book.active
    tab.column_dimensions["C"].hidden = True
    tab["B1"].number_format = ";;;"
    tab["A2"].font = Font(color="FFFFFF")
    tab["A3"].font = Font(color=Color(theme=0, tint=-0.05))
    tab["A4"].font, tab["A4"].fill = Font(color="1F3A5F"), NAVY
    tab["A5"].number_format = "[White]@"
    tab["A6"] = CellRichText("Half ", TextBlock(InlineFont(color="FFFFFFFF"), "secret"))
    tab.conditional_formatting.add("A7", CellIsRule("notEqual", ["1"], font=Font(color="FFFFFF")))
    tab.row_dimensions[8].hidden = True
    tab.row_dimensions[9].height = 0.75
    tab["A10"].font = Font(size=1)
    tab["A11"].font = Font(strike=True)
    tab["A12"], tab["A12"].number_format = 7, '"";"";""'
    tab.merged_cells.add("A13:B13")
    tab["A13"].font, tab["A13"].fill = Font(color="FFFFFF"), NAVY
    tab.conditional_formatting.add("A14", CellIsRule("notEqual", ["1"], font=Font(color="C00000")))
    tab["A15"], tab["A15"].number_format = 0.254, "0%"
    tab["A16"], tab["A16"].number_format = datetime(2027, 1, 8, 20, 30), "dd/mm/yyyy"
    tab["A17"], tab["A17"].number_format = 2.71828, "0.0"
    return book


@pytest.mark.slow
def test_a_public_tab_is_published_as_it_shows_or_not_at_all(in_every_format):
    as_written, resaved, *others = map(published, in_every_format(with_secrets()))
    assert as_written == resaved == (["Seen", "Title", "Red", "25%", "08/01/2027", 2.7], [("not-published", "A2")])
    assert others == [([], [("not-published", None)])] * 2


def test_a_figure_that_shows_only_as_a_bar_is_not_published():
    book = from_text(Public="Cash | 1200")
    book.active.conditional_formatting.add("B1:B9", DataBarRule("min", None, "max", None, "638EC6", showValue=False))
    assert published(as_bytes(book)) == (["Cash"], [("not-published", "B1")])


@pytest.mark.parametrize(
    ("value", "number_format", "expected"),
    [
        *[(1 / 3, "General", 0.333333333), (-12, "General", -12), ("007", "General", "007"), ("a", "0.00", "a")],
        *[(2.5, "0", 3), (-2.345, "0.00", -2.35), (2, "0.00", "2.00"), (7, "000", "007"), (0.5, "#.0", ".5")],
        *[(1234567, "#,##0", "1,234,567"), (1234567, '0.0,," M"', "1.2 M"), (12345, "0.0E+00", "1.2E+4")],
        *[(0.12345, "0.0%", "12.3%"), (1200, "#,##0\\ [$€-40C]", "1,200 €"), (-5, "0;[Red](0)", "(5)")],
        *[(0, "0;-0;;@", ""), (-1, "0;;0", ""), (5, ";;", ""), ("a", ";;", "a"), ("a", "0;0;0;", "")],
        *[(5, '"***"', "***"), ("a", ';;;"***"', "***"), (5, ";;;**", ""), (500, '[>100]"many";0', "many")],
        (date(2027, 1, 8), "dddd d mmmm yyyy", "Friday 8 January 2027"),
        (date(2027, 1, 8), "mm/yy", "01/27"),
        (datetime(2027, 1, 8, 20, 4, 59, 999999), "yyyy-mm-dd hh:mm", "2027-01-08 20:05"),
        (time(20, 5), "h:mm AM/PM", "8:05 PM"),
        (timedelta(hours=26, minutes=3), "[h]:mm", "26:03"),
    ],
)
def test_a_cell_shows_what_its_number_format_lets_it(value, number_format, expected):
    assert formatted(value, number_format) == expected


def test_a_french_league_has_french_figures_and_months():
    with speaking("fr"):
        assert formatted(1234.5, "#,##0.00") == "1\u00a0234,50"
        assert formatted(date(2027, 8, 1), "d mmmm") == "1 août"


NOTICE = (
    "[Commentaire à thread]\n\nUn avis pour les anciennes versions : https://go.microsoft.com/fwlink/?linkid=870924"
)


@pytest.mark.parametrize(
    ("comment", "author", "expected"),
    [
        ("Jean Roy:\nA slip", "Jean Roy", "A slip"),
        ("Jean Roy : A slip", "Jean Roy", "A slip"),
        ("Jean Roy:\r\nA slip", "Unknown Author", "A slip"),
        ("Wrong since round 3:\nA slip", "Jean Roy", "Wrong since round 3: A slip"),
        ("A slip\n\t-Jean Roy", "", "A slip"),
        ("======\nID#AAAAb\nJean Roy    (2027-01-08 20:00:00)\nA slip", "", "A slip"),
        (NOTICE + "\n\nCommentaire\u00a0:\n    A slip\nRéponse\u00a0:\n    Agreed", "tc={1}", "A slip Agreed"),
    ],
)
def test_a_comment_is_taken_without_its_author_or_its_notice(comment, author, expected):
    assert words_of(comment, author) == expected


def test_a_threaded_comment_comes_from_its_own_part():
    book = from_text(Other="a", Rosters="Level\n5")
    book["Rosters"]["A2"].comment = Comment("A notice in any language", "tc={1}")
    link = b'<Relationship Id="t" Type="x/threadedComment" Target="../threadedComments/one.xml"/></Relationships>'
    thread = '<threadedComment ref="A2"><text>{}</text></threadedComment>'
    with zipfile.ZipFile(io.BytesIO(as_bytes(book))) as source, zipfile.ZipFile(out := io.BytesIO(), "w") as target:
        for name in source.namelist():
            part = source.read(name)
            target.writestr(name, part.replace(b"</Relationships>", link) if "sheet2.xml.rels" in name else part)
        target.writestr("xl/threadedComments/one.xml", f"<all>{thread.format('A slip.')}{thread.format('Yes.')}</all>")
    assert read_master("master.xlsx", out.getvalue())["Rosters"].rows[1][0].comment == "A slip. Yes."
