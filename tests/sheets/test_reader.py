import io
import random
import zipfile
from datetime import date, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from league_xl.core.orders.tables import YES_OR_NO, Column, Kind, Table
from league_xl.core.problems import Refusal
from league_xl.sheets.files.cells import open_book
from league_xl.sheets.read.locate import ORDER_SHEET, Conventions
from league_xl.sheets.read.reader import read_books
from tests.support.books import as_bytes, from_text

NAME = Column("Name", Kind.TEXT, "", required=True, length=12)
COUNT = Column("Count", Kind.WHOLE, "", high=5000)
WHEN = Column("When", Kind.MOMENT, "")
TRAP = Column("Trap", Kind.CHOICE, "", choices=YES_OR_NO)
TABLE = Table("Orders", (NAME, COUNT), (TRAP,))
CLEAN = """
Trap | yes
Name | Count
Léa | 3
Bob |
"""


def read(book, table=TABLE, conventions=ORDER_SHEET):
    data = book if isinstance(book, bytes) else as_bytes(book)
    [(sheet, problems)] = read_books([(open_book("f.xlsx", data, ["Orders"]), [table])], None, conventions)
    tab = sheet[table]
    rows = [tuple(row.values.get(column) for column in table.columns) for row in tab.rows]
    return rows, tab.labels.text(TRAP), [(problem.code, problem.place.cell) for problem in problems]


def one_cell(value, column):
    book = from_text(Orders=f"Name | {column.header}\nBob")
    book.active["B2"] = value
    rows, _label, problems = read(book, Table("Orders", (NAME, column)))
    return problems[0][0] if problems else rows[0][1]


def rewritten(change):
    out = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(as_bytes(from_text(Orders=CLEAN)))) as source,
        zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as target,
    ):
        for name in source.namelist():
            target.writestr(name, change(source.read(name)) if "worksheets/" in name else source.read(name))
    return out.getvalue()


def refusal(data):
    with pytest.raises(Refusal) as raised:
        open_book("f.xlsx", data, ["Orders"])
    [problem] = raised.value.problems
    return problem.code, problem.place.tab, problem.place.cell


@pytest.mark.parametrize(
    "tabs",
    [
        {"Orders": CLEAN},
        {"Notes": "hello", "orders - Table 1": CLEAN},
        {
            "Orders": 'My orders\n|\n| Notes | COUNT | name: | | trap | OUI\n| fast | "3,0" | Le\u0301a\n'
            + "|\n" * 100
            + "| | | Bob"
        },
        {"Orders": CLEAN.replace("Trap | yes", "") + "\nTrap | x"},
    ],
)
def test_a_table_is_found_wherever_it_has_been_moved(tabs):
    assert read(from_text(**tabs)) == ([("Léa", 3), ("Bob", None)], "yes", [])


@pytest.mark.parametrize("extension", ["xlsx", "ods", "xls"])
def test_any_format_is_read_under_any_name(libreoffice, tmp_path, extension):
    from_text(Orders=CLEAN).save(tmp_path / "f.xlsx")
    [saved] = libreoffice.save_as([tmp_path / "f.xlsx"], extension)
    assert read(saved.read_bytes()) == ([("Léa", 3), ("Bob", None)], "yes", [])


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        *[(3, 3), (3.0, 3), ("3", 3), ("3,0", 3), ("1 200", 1200), ("1\u202f200", 1200), ("120 K", 120), (" ", None)],
        *[
            ("two", "not-whole"),
            (2.7, "not-whole"),
            (True, "not-whole"),
            (date(2027, 1, 3), "not-whole"),
            (1e300, "not-whole"),
        ],
        *[(-1, "out-of-range"), ("−1", "out-of-range"), (5001, "out-of-range"), ("1,200", "two-readings")],
        *[("#N/A", "error-value"), ("=1+2", "not-calculated")],
    ],
)
def test_whole_numbers(value, expected):
    assert one_cell(value, COUNT) == expected


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        (datetime(2027, 1, 3, 20, 30), datetime(2027, 1, 3, 20, 30)),
        (date(2027, 1, 3), datetime(2027, 1, 3, 23, 59)),
        ("2027-01-03", datetime(2027, 1, 3, 23, 59)),
        ("31/01/2027 20h", datetime(2027, 1, 31, 20)),
        ("03/01/2027", "two-readings"),
        ("Friday", "not-a-date"),
        (46000, "not-a-date"),
        ("9999-01-01", "not-a-date"),
    ],
)
def test_dates(value, expected):
    assert one_cell(value, WHEN) == expected


def test_every_bad_cell_is_reported_once_in_one_pass():
    book = from_text(Orders="Trap | maybe\nName | Count\nA | two\nB | -1\n| 2\nFar too long a name | 9999")
    assert sorted(read(book)[2], key=lambda problem: problem[1]) == [
        ("required", "A5"),
        ("too-long", "A6"),
        ("not-a-choice", "B1"),
        ("not-whole", "B3"),
        ("out-of-range", "B4"),
        ("out-of-range", "B6"),
    ]


def test_problems_stay_with_their_own_book():
    books = [
        open_book(name, as_bytes(from_text(Orders=text)), ["Orders"])
        for name, text in (("a", CLEAN), ("b", CLEAN + "Cy | -1"))
    ]
    [(_first, none), (_second, [problem])] = read_books([(book, [TABLE]) for book in books])
    assert (none, str(problem.place)) == ([], "b, Orders!B5")


@pytest.mark.parametrize(
    ("tabs", "code"),
    [
        ({"Other": CLEAN}, "missing-tab"),
        ({"Orders - 1": CLEAN, "Orders - 2": CLEAN + "Cy"}, "tab-twice"),
        ({"Orders": CLEAN.replace("Count", "Amount")}, "missing-column"),
        ({"Orders": CLEAN.replace("Count", "Count | count")}, "header-twice"),
        ({"Orders": CLEAN.replace("Trap", "Trip")}, "missing-label"),
    ],
)
def test_a_broken_layout_is_named(tabs, code):
    assert [found for found, _cell in read(from_text(**tabs))[2]] == [code]


def test_a_number_merged_down_counts_once_on_an_order_sheet_and_for_each_row_in_the_office():
    book = from_text(Orders=CLEAN)
    book.active.merge_cells("B3:B4")
    assert read(book)[0] == [("Léa", 3), ("Bob", None)]
    assert read(book, conventions=Conventions(merged_numbers_repeat=True))[0] == [("Léa", 3), ("Bob", 3)]


def test_formatting_far_away_is_harmless_and_a_value_there_is_named():
    def with_row(cell):
        return rewritten(lambda xml: xml.replace(b"</sheetData>", b'<row r="1048576">' + cell + b"</row></sheetData>"))

    assert read(with_row(b'<c r="XFD1048576" s="0"/>'))[2] == []
    assert refusal(with_row(b'<c r="XFD1048576"><v>1</v></c>')) == ("stray-value", "Orders", "XFD1048576")
    assert refusal(with_row(b"<c><v>1</v></c>")) == ("stray-value", "Orders", "A1048576")


def test_files_past_the_limits_are_refused():
    assert refusal(b"x" * (10 * 2**20 + 1))[0] == "file-too-big"
    assert refusal(rewritten(lambda xml: xml + b" " * 51 * 2**20))[0] == "file-too-big"


def test_a_column_that_is_formatted_to_the_last_row_is_read():
    row = b'<row r="%d" spans="1:2" ht="15" customHeight="1"><c r="B%d" s="0"/></row>'
    rows = b"".join(row % (n, n) for n in range(5, 2**20 + 1))
    assert len(rows) > 50 * 2**20
    assert read(rewritten(lambda xml: xml.replace(b"</sheetData>", rows + b"</sheetData>"))) == read(rewritten(bytes))


def test_a_size_refusal_names_its_cause():
    assert refusal(rewritten(lambda xml: xml + b" " * 51 * 2**20))[:2] == ("file-too-big", "Orders")
    with zipfile.ZipFile(stream := io.BytesIO(rewritten(bytes)), "a") as archive:
        archive.writestr("xl/media/image1.png", random.Random(1).randbytes(10 * 2**20))
    with pytest.raises(Refusal, match="Remove the pictures"):
        open_book("f.xlsx", stream.getvalue(), ["Orders"])


@pytest.mark.parametrize(
    "data", [b"", b"Name;Count\nBob;3", b"%PDF-1.7", as_bytes(from_text(Orders=CLEAN))[:-200]], ids=range(4)
)
def test_what_is_not_a_workbook_is_refused(data):
    assert refusal(data)[0] == "unreadable-file"


@given(st.integers(0, 900), st.binary(max_size=6))
def test_damage_inside_a_tab_is_a_refusal_or_a_reading_and_never_a_crash(at, junk):
    try:
        rows, _label, _problems = read(rewritten(lambda xml: xml[:at] + junk + xml[at + 3 :]))
    except Refusal as refused:
        assert refused.problems[0].code in ("unreadable-file", "stray-value")
    else:
        assert len(rows) <= 3
