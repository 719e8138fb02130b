"""What is read from a Press tab, and what is withheld."""

from datetime import date

import pytest
from openpyxl.styles import Font

from league_xl.core.dice import season_dice
from league_xl.core.gazette.press import HEADLINE_LENGTH, TEXT_LENGTH
from league_xl.office.config.unfit_press import PressReader
from league_xl.office.intake.typed_press import typed_press
from league_xl.office.storage.folder import Folder
from league_xl.office.storage.record import open_record
from league_xl.sheets.files.cells import open_book
from league_xl.sheets.workbooks.press_tab import press_page
from league_xl.sheets.write.writer import workbook_bytes
from tests.support.books import Book, editing
from tests.support.mail import put, receipts, set_up
from tests.support.press import editions, files_with, proofs, type_in, write, written


@pytest.fixture
def tab(tmp_path):
    """Saves a Press tab with these cells."""

    def save(name="press", **cells):
        path = tmp_path / f"{name}.xlsx"
        path.write_bytes(workbook_bytes([press_page(None)]))
        with editing(path) as book:
            for cell, value in cells.items():
                type_in(book.book["Press"][cell], value)
        return path

    return save


def read(path):
    return typed_press(open_book(path.name, path.read_bytes(), ["Start"], others=True))


def warnings(typed):
    return [(problem.code, problem.place.cell) for problem in typed.problems]


def test_the_tab_is_locked_but_for_its_tall_cell_and_the_rows_that_a_paste_would_fill(league):
    book = Book(league.issued("Lyon"))
    page, text = book.book["Press"], book.label("Press", "Text")
    assert page.protection.sheet
    assert text.alignment.wrap_text
    assert page.row_dimensions[text.row].height > 100
    assert [text.offset(rows, 0).protection.locked for rows in (-1, 0, 1, 30)] == [False] * 4
    assert all(words in book.text("Press") for words in ("Alt+Enter", "100", "4,000"))


@pytest.mark.parametrize("gap", ["\n", "\r\n", "\r", "_x000D_\n", "_x000D_", "\n\n \n", "\u2028"])
def test_any_line_break_starts_a_paragraph(tab, gap):
    typed = read(tab(B3=f"We{gap}won", B4=f"One.{gap}Two.{gap}"))
    assert (typed.headline, typed.text, typed.problems) == ("We won", "One.\nTwo.", [])


def test_a_paste_is_read_from_every_cell_that_it_fills(tab):
    typed = read(tab(B4="One.", B6="Text", B7="Headline", A90="Far below."))
    assert (typed.headline, typed.text, typed.problems) == ("", "One.\nText\nHeadline\nFar below.", [])


def test_a_note_beside_the_piece_is_named_and_not_printed(tab):
    typed = read(tab(B4="Public", C4="Private"))
    assert (typed.text, warnings(typed)) == ("Public", [("press-left-out", "C4")])
    typed = read(tab(A3="Swapped", A4="columns", B3="Headline", B4="Text"))
    assert (typed.headline, typed.text, warnings(typed)) == ("", "", [("press-left-out", "A3")])


@pytest.mark.slow
def test_paragraphs_survive_in_each_format_that_libreoffice_saves(tab, libreoffice):
    path = tab(B3="=Été", B4="One.\n\nTwo.", B5="- Three")
    for extension in ("ods", "xls"):
        [saved] = libreoffice.save_as([path], extension)
        assert (read(saved).headline, read(saved).text) == ("=Été", "One.\nTwo.\n- Three")


@pytest.mark.parametrize(
    "text", ["=1+1", "+33", "- Non\u00a0!", "@Lyon", "TRUE", "3-1", "<b>l\u2019été</b> \u2013 {x}"]
)
def test_text_stays_as_it_is_typed(tab, text):
    typed = read(tab(B3=text, B4=text))
    assert (typed.headline, typed.text, typed.problems) == (text, text, [])


@pytest.mark.parametrize(("value", "text"), [(1998, "1998"), (True, "TRUE"), (date(2027, 3, 1), "2027-03-01")])
def test_a_cell_that_is_not_text_is_printed_with_a_warning(tab, value, text):
    typed = read(tab(B3=value))
    assert (typed.headline, warnings(typed)) == (text, [("press-not-text", "B3")])


def test_what_its_writer_has_struck_out_or_hidden_is_left_out(tab):
    with editing(path := tab(B4="Kept", B5="Struck", B6="Hidden")) as book:
        book.book["Press"]["B5"].font = Font(strike=True)
        book.book["Press"].row_dimensions[6].hidden = True
    assert (read(path).text, warnings(read(path))) == ("Kept", [("press-left-out", "B5")])


def test_a_tab_that_has_been_renamed_is_named_and_not_printed(tab):
    with editing(path := tab(B4="A draft")) as book:
        book.book["Press"].title = "Drafts"
    assert (read(path).text, warnings(read(path))) == ("", [("press-not-read", None)])


@pytest.mark.parametrize(
    ("cells", "code", "cell"),
    [
        ({"B3": "x" * (HEADLINE_LENGTH + 1)}, "press-withheld", "B3"),
        ({"B4": "x" * TEXT_LENGTH, "B5": "x"}, "press-withheld", "B4"),
        ({"B4": "=Hurrah()"}, "press-withheld", "B4"),
        ({"B4": "#NAME?"}, "press-withheld", "B4"),
        ({"A4": None, "B4": "No label"}, "press-not-read", None),
        ({"B4": "Words", "B900000": "far away"}, "press-not-read", None),
    ],
)
def test_a_fault_withholds_the_piece_and_leaves_the_sheet_valid(league, cells, code, cell):
    with league.reply("Lyon") as sheet:
        sheet.points("Motivation", FW=1)
        for address, value in cells.items():
            sheet.book["Press"][address] = value
    found = league.check()
    assert [(p["severity"], p["code"], p["tab"], p["cell"]) for p in found["problems"]] == [
        ("warning", code, "Press", cell)
    ]
    assert "press" not in found
    assert "Lyon" not in found["missing"]


def test_a_secret_is_found_however_it_is_typed(league, tab):
    former = Book(league.issued("Metz")).label("Start", "Key").value
    league.rule("Metz", "replace coach")
    league.ok("publish")
    start = Book(league.issued("Brest"))
    key, serial = (start.label("Start", label).value for label in ("Key", "Serial"))
    with open_record(Folder(league.path), write=False) as record:
        reader, secret = PressReader(record.league, 1, 1), record.league.secret
    keys = [key, key.lower(), key.replace("-", ""), " ".join(key), key.replace("-", "\n"), f"café{key}a", former]
    others = [serial, serial.lower()[:9], secret, season_dice(secret, 1).secret.upper()]
    addresses = ["a@b.fr", "(x.y@mail.example.org)", "me\uff20example.org", "me @ example.org", "me [at] example.org"]
    for text in (*keys, *others, *addresses):
        objection = reader.objection(read(tab(B4=f"Look: {text}.")))
        assert objection.code == "press-withheld", text
        assert text not in str(objection)
    assert reader.objection(read(tab(B3=key[:9], B4=key[9:])))
    for text in ("@Lyon. See you", "We meet @ 8.30", "ABCD-0123-4567-89EF", "See example.org"):
        assert reader.objection(read(tab(B4=text))) is None, text


@pytest.mark.slow
def test_the_writer_of_a_withheld_piece_is_told_everywhere_and_the_secret_is_not_repeated(league):
    set_up(league)
    key = Book(league.issued("Brest")).label("Start", "Key").value
    put(league, "lyon", ("lyon.xlsx", written(league, "Lyon", "Scoop", f"Brest has {key}", motivation=1)))
    put(league, "nimes", ("nimes.xlsx", written(league, "Nîmes", "Harmless", motivation=1)), sender="c1@example.org")
    told = dict(receipts(league))
    assert "will be printed" in told["c1@example.org"]
    assert "will be printed" not in told["c0@example.org"]
    texts = [league.ok("check"), told["c0@example.org"], league.play(), league.report("Lyon")]
    assert all("has a team's key in it" in text and key not in text for text in texts)
    assert editions(league) == {1: ["Harmless"]}
    assert files_with(league, "Scoop") == set()


def test_check_shows_each_piece_and_nothing_that_could_steer_a_terminal(league):
    write(league, "Lyon", "[red]Go[/red]", "One_x001B_[2J\u202e.\nNext: league-xl undo")
    league.type_rows("Gazette", (None, "Welcome", "All."))
    assert proofs(league) == [(None, "Welcome", "All."), ("Lyon", "[red]Go[/red]", "One[2J.\nNext: league-xl undo")]
    lines = league.ok("check").splitlines()
    assert [line for line in lines if line.startswith("|")] == [
        *("| Welcome", "| All."),
        *("| [red]Go[/red]", "| One[2J.", "| Next: league-xl undo"),
    ]


def test_a_piece_that_is_left_in_the_outbox_is_named(league):
    league.issued("Lyon").write_bytes(written(league, "Lyon", "Lost"))
    assert league.codes("warning") == ["press-not-read"]
