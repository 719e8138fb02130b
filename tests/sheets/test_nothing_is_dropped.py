"""Whatever is typed on an order sheet or in the office is read as it shows, or is named."""

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

from league_xl.core.dice import Dice
from league_xl.core.i18n import LANGUAGES, speaking
from league_xl.games import GAMES
from league_xl.games.football.sheet.bids import BIDS as BIDS_TAB
from league_xl.games.football.sheet.lineup import LINEUP as LINEUP_TAB
from league_xl.games.football.sheet.sell import SELL as SELL_TAB
from league_xl.games.football.sheet.tactics import TACTICS as TACTICS_TAB
from league_xl.office.config.office_file import read_office
from league_xl.office.storage.folder import Folder
from league_xl.sheets.files.cells import open_book
from league_xl.sheets.read.locate import ORDER_SHEET
from league_xl.sheets.read.reader import read_books
from league_xl.sheets.read.unread_tabs import unread
from league_xl.sheets.workbooks.office_book import DIVISION
from league_xl.sheets.workbooks.order_sheet import START
from tests.support.books import as_bytes, from_text
from tests.support.league import League
from tests.support.random_sheets import views_by_kind
from tests.support.sheets import issue

LINEUP = "Player | Zone | Level | Check\nAda | DF | 5\nBob | MF | 4\nCy | | 3"
OTHER_LINEUP = LINEUP.replace("DF", "FW")
TACTICS = """
Offside trap | no | Its help.
Rounds away | | Its help.
|
Zone | Home | Motivation | Hard play | Check
DF | | 4
MF
FW | 2
"""
BIDS = "Lot | Bid | Player | Check\n1 | 500 | Ada\n2 | | Bob"
NO_BIDS = BIDS.replace("500", "")


def read(book, *tables, game="football"):
    """The first table's rows, and each problem's severity, code and place."""
    data = book if isinstance(book, bytes) else as_bytes(book)
    known = GAMES[game].tables
    opened = open_book("f", data, [table.tab for table in known], others=True)
    [(sheet, problems)] = read_books([(opened, tables)])
    problems += unread(opened, tables, known, ORDER_SHEET)
    rows = [tuple(row.values.get(column) for column in tables[0].columns) for row in sheet[tables[0]].rows]
    return rows, {f"{p.severity} {p.code} {p.place.cell or p.place.tab}" for p in problems}


@pytest.mark.parametrize("name", ["Lineup (2)", "Lineup_2", "Copy of Lineup", "Copie de Composition", "Plan B"])
def test_a_copy_of_a_tab_is_an_error_only_if_it_differs(name):
    assert read(from_text(Lineup=LINEUP, **{name: OTHER_LINEUP}), LINEUP_TAB)[1] == {f"error tab-twice {name}"}
    assert read(from_text(Lineup=LINEUP, **{name: LINEUP}), LINEUP_TAB)[1] == set()


def test_a_tab_under_both_its_names_is_an_error_only_if_the_two_differ():
    french = "Joueur | Zone\nADA | défense\nBob | MT\nCy"
    rows = [("Ada", "DF"), ("Bob", "MF"), ("Cy", None)]
    assert read(from_text(Lineup=LINEUP, Composition=french), LINEUP_TAB) == (rows, set())
    assert read(from_text(Lineup=OTHER_LINEUP, Composition=french), LINEUP_TAB)[1] == {"error tab-twice None"}


def test_a_copy_of_one_car_s_tab_is_compared_with_that_car():
    cars = [table for table in GAMES["f1"].tables if table.tab.startswith("Car ")]
    first = "\n".join(column.header for column in cars[0].labels)
    second = first.replace("Tyres", "Tyres | 6")
    for name, expected in (("Wet", set()), ("Car 2 (2)", set()), ("Car 1 (2)", {"error tab-twice Car 1 (2)"})):
        assert read(from_text(**{"Car 1": first, "Car 2": second, name: second}), *cars, game="f1")[1] == expected


@pytest.mark.parametrize(
    ("tab", "text", "asked", "expected"),
    [
        ("Mine", BIDS, True, {"error tab-not-read Mine"}),
        ("My bids", "Lot | Bid\n1 | 500", True, {"error tab-not-read My bids"}),
        ("Mine", "Lot | Bid\n1 | 500", True, {"warning tab-not-read Mine"}),
        ("Mine", NO_BIDS, True, set()),
        ("Bids", BIDS, False, {"error tab-not-asked Bids"}),
        ("Bids", NO_BIDS, False, set()),
        ("Notes", "Player | Position | Level | Zone | Form\nAda | DF | 5 | FW | good", True, set()),
        ("Notes", "|" * 200 + "far away", True, set()),
    ],
)
def test_orders_on_a_tab_that_is_not_read_are_an_error_and_notes_are_not(tab, text, asked, expected):
    tables = (LINEUP_TAB, BIDS_TAB) if asked else (LINEUP_TAB,)
    problems = read(from_text(Lineup=LINEUP, **{tab: text}), *tables)[1]
    assert problems - {"warning no-optional-tab Bids"} == expected


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ("Check\nDF | | 4", "Check | Bonus\nDF | | 4 | | | 1", {"warning column-not-read F4"}),
        ("Check\nDF | | 4", "Check | Notes to self\nDF | | 4 | | | press", set()),
        ("Check\nDF | | 4", "Check | Bonus\nDF | | 4", set()),
        ("DF | | 4", "DF | | 4 | | | 1", {"warning value-not-read F5"}),
        ("no | Its help.", "no | yes", {"warning value-not-read C1"}),
        ("away | | Its help.", "away | | 2", {"error value-moved B2", "warning value-not-read C2"}),
        ("|\nZone", "| 2\nZone", {"warning value-not-read B3"}),
        ("Rounds away | ", "Round away | 2", {"error misspelt-header A2"}),
        ("MF\n", "Zone | Home | Motivation | Hard play\nMF\n", {"warning headers-again A6"}),
    ],
)
def test_a_value_beside_the_cells_that_are_read_is_named_and_changes_no_order(before, after, expected):
    clean = read(from_text(Tactics=TACTICS), TACTICS_TAB)[0]
    assert read(from_text(Tactics=TACTICS.replace(before, after)), TACTICS_TAB) == (clean, expected)


def test_a_row_on_a_label_s_line_is_named():
    text = TACTICS.replace("Rounds away | | Its help.", "|") + "Rounds away | 1 | | 3"
    assert read(from_text(Tactics=text), TACTICS_TAB)[1] == {"warning value-not-read D8"}


def test_a_second_table_with_its_columns_in_another_order_is_an_error():
    book = from_text(Bids=BIDS + "\n|\nBid | Lot\n2 | 1")
    assert "error second-table A5" in read(book, BIDS_TAB)[1]


@pytest.mark.slow
def test_merged_hidden_and_struck_cells_in_every_format(in_every_format):
    book = from_text(Tactics=TACTICS, Lineup=LINEUP, Bids=BIDS + "\n3 | 700\n4 | 800")
    book["Tactics"].merge_cells("C5:C6")
    book["Tactics"].merge_cells("B7:C7")
    book["Lineup"].merge_cells("B3:B4")
    # LibreOffice can keep what lies under a merged cell.
    book["Lineup"].merged_cells.add("C2:C3")
    book["Bids"].merged_cells.add("B4:B5")
    book["Bids"]["B2"].font = Font(strike=True)
    book["Bids"].row_dimensions[4].hidden = True
    book["Lineup"].column_dimensions["B"].hidden = True
    for data in in_every_format(book):
        opened = [read(data, table) for table in (TACTICS_TAB, LINEUP_TAB, BIDS_TAB)]
        tactics, lineup, bids = ((rows, {p for p in found if "not-asked" not in p}) for rows, found in opened)
        assert tactics == (
            [("DF", None, 4, None), ("MF", None, None, None), ("FW", 2, None, None)],
            {"warning merged-cells C5", "warning merged-cells B7"},
        )
        assert lineup == (
            [("Ada", "DF"), ("Bob", "MF"), ("Cy", "MF")],
            {"warning merged-cells B3", "warning hidden-value B2"},
        )
        assert bids[0] == [(1, None), (2, None), (3, 700), (4, None)]
        assert bids[1] >= {"warning struck-through B2", "warning hidden-value B4", "warning merged-cells B4"}


def test_a_value_under_a_merged_cell_is_named():
    book = from_text(Lineup=LINEUP)
    book.active.merged_cells.add("B2:B3")
    assert read(book, LINEUP_TAB) == (
        [("Ada", "DF"), ("Bob", "DF"), ("Cy", None)],
        {"warning merged-cells B2", "warning under-a-merge B3"},
    )


def test_a_word_merged_across_columns_is_an_error():
    book = from_text(Sell="Player | To | Price\nAda")
    book.active.merge_cells("A2:B2")
    assert read(book, SELL_TAB)[1] == {"error merged-across A2"}


def test_a_cell_that_is_partly_struck_through_is_an_error():
    book = from_text(Bids=BIDS)
    book.active["B2"] = CellRichText(TextBlock(InlineFont(strike=True), "100"), " 200")
    assert read(book, BIDS_TAB) == ([(1, None), (2, None)], {"error partly-struck B2"})


def test_a_hidden_tab_counts_and_is_named():
    book = from_text(Notes="x", Bids=BIDS)
    book["Bids"].sheet_state = "hidden"
    assert read(book, BIDS_TAB) == ([(1, 500), (2, None)], {"warning hidden-value B2"})


def test_a_differing_copy_stops_the_round(league):
    with league.reply("Lyon") as sheet:
        sheet.book.copy_worksheet(sheet.book["Lineup"]).title = "Plan B"
        sheet.cell("Plan B", "Player", "Dior", "Zone").value = "FW"
    assert league.problems() == [("tab-twice", "Plan B", None)]


def test_an_order_typed_in_a_locked_column_is_named(league):
    with league.reply("Lyon") as sheet:
        sheet.points("Motivation", FW=1)
        cell = sheet.cell("Lineup", "Player", "Dior", "Position")
        cell.value = "FW"
    assert league.problems("warning") == [("value-not-read", "Lineup", cell.coordinate)]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_nothing_that_the_tool_writes_on_a_sheet_is_named(game, tmp_path):
    for n, views in enumerate(views_by_kind(game.key)):
        with speaking(LANGUAGES[n % 2]):
            data = issue(
                game, views[0], tmp_path / "f.xlsx", game.coach.fill_in(views[0], Dice("x"), True)
            ).read_bytes()
        book = open_book("f", data, [table.tab for table in (START, *game.tables)], others=True)
        assert list(unread(book, (START, *game.duty(views[0]).tables), game.tables, ORDER_SHEET)) == []


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("game", GAMES)
def test_a_new_office_lacks_only_its_teams(tmp_path, game, language):
    League(tmp_path).ok("new", "--game", game, "--lang", language)
    assert [problem.code for problem in read_office(Folder(tmp_path)).problems] == ["too-few-teams"]


def office_problems(league):
    return {f"{p.severity} {p.code} {p.place.tab}" for p in read_office(Folder(league.path)).problems}


def test_the_office_s_copied_and_renamed_tabs_are_errors(league):
    league.rule("Lyon", "fine", value=10)
    with league.office() as office:
        office.add("Calendar", "Round", (1, "2027-01-08"))
        for tab, name in (("Teams", "Clubs"), ("Rules", "Rules (2)"), ("Calendar", "Public dates")):
            office.book.copy_worksheet(office.book[tab]).title = name
        office.cell("Clubs", "Team", "Lyon", "Coach").value = "Another"
        office.book["Calendar"].title, office.book["Rulings"].title = "Dates", "Sanctions"
        office.book.create_sheet("Scorers").append(["Team", "Player", "Goals"])
    assert office_problems(league) == {
        *("error tab-twice Clubs", "error tab-not-read Sanctions"),
        *("error tab-not-read Dates", "error tab-not-read Public dates"),
    }


@pytest.mark.parametrize(
    ("header", "typed", "expected"),
    [
        *[("Leaves", typed, "error misspelt-header Teams") for typed in ("Leaves?", "Leave")],
        *[("Cash", typed, "error misspelt-header Teams") for typed in ("Cashh", "Cash (K)")],
        ("Cash", "Points brought forward", "warning column-not-read Teams"),
    ],
)
def test_an_office_column_that_is_not_read_is_named(league, header, typed, expected):
    with league.office() as office:
        office.cell("Teams", "Team", "Lyon", header).value = 1
        office.headers("Teams", "Team")[header].value = typed
    assert office_problems(league) == {expected}


def test_a_division_merged_down_the_office_belongs_to_each_team(league):
    with league.office() as office:
        cell = office.cell("Teams", "Team", "Brest", "Division")
        cell.value = 2
        office.book["Teams"].merge_cells(f"{cell.coordinate}:{cell.offset(1, 0).coordinate}")
    office = read_office(Folder(league.path))
    assert ([row.values[DIVISION] for row in office.teams.values()], office.problems) == ([None, None, 2, 2], [])


def test_a_change_to_what_only_start_reads_is_named(league):
    with league.office() as office:
        office.cell("Teams", "Team", "Lyon", "Cash").value = 900
        office.cell("Teams", "Team", "Metz", "Division").value = 2
        office.cell("Teams", "Team", "Brest", "Division").value = 1
        office.cell("Rosters", "Team", "Lyon", "Level").value = 9
        office.add("Rosters", "Team", ("Game master", "Ada", "DF", 1))
    places = [("Teams", "G4"), ("Teams", "D7"), ("Rosters", "A4")]
    assert league.problems("warning") == [("read-at-the-start", *place) for place in places]
