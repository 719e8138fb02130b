import openpyxl
import pytest

from tests.support.books import Book
from tests.support.league import League, all_xml

AWKWARD = ("=1+1", "FC *", "FC ?", "<r>x</r>", "[b]x", "007", "../x", "CON", "L'Haÿ-les-Roses", "Key", "7", ">5", "a&b")


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    league = League.founded(tmp_path_factory.mktemp("master") / "A&B", AWKWARD, name="A&B <league>")
    league.output = league.play() + league.play()
    return league


@pytest.mark.slow
def test_the_master_has_the_tabs_and_columns_that_users_rely_on(played):
    master = played.master()
    expected = {
        "Standings": "Division, Rank, Team, Played, Won, Drawn, Lost, For, Against, Points, Tie-break",
        "Fixtures": "Round, Competition, Home, Away",
        "Results": "Round, Competition, Home, Away, Home score, Away score, Home shots, Away shots",
        "Match reports": "Round, Match, Minute, Event, Player",
        "Top scorers": "Division, Player, Goals",
        "Rosters": "Team, Player, Position, Level, Age",
        "Ledger": "Entry, Round, From, To, Amount, Category, Rule, Note",
        "Revenue": "Team, Opening, Gates, Closing",
        "Rules": "Rule, Value, From round, Origin, Meaning",
    }
    for tab, text in expected.items():
        headers = text.split(", ")
        assert set(headers) <= set(master.headers(tab, headers[0]))
        page = master.book[tab]
        assert page.freeze_panes
        assert page.auto_filter.ref
        assert page.print_title_rows
        assert page.sheet_properties.pageSetUpPr.fitToPage
    assert master.label("Summary", "Round").value == 2
    assert len(master.label("Summary", "Dice hash").value) == 64
    assert all_xml(played.path / "master.xlsx").count("<c:chartSpace") == 2


def test_the_tabs_agree_with_each_other(played):
    master = played.master()
    goals = sum(row["Home score"] + row["Away score"] for row in master.rows("Results", "Round"))
    assert goals == sum(row["For"] for row in master.rows("Standings", "Division")) > 0
    assert goals == sum(row["Goals"] for row in master.rows("Top scorers", "Division"))
    assert goals == sum(row["Event"] == "Goal" for row in master.rows("Match reports", "Round"))


@pytest.mark.slow
def test_revenue_is_live_and_right_whatever_teams_are_called(played, libreoffice):
    path = played.path / "master.xlsx"
    assert libreoffice.differences([path]) == []
    master = played.master()
    for row in master.rows("Revenue", "Team"):
        gates = sum(entry["Amount"] for entry in master.rows("Ledger", "Entry") if entry["To"] == row["Team"])
        assert (row["Opening"], row["Gates"], row["Closing"]) == (500, gates, 500 + gates)
    assert Book(path).cell("Revenue", "Team", "FC *", "Gates").value.startswith("=SUMPRODUCT")


def test_names_stay_text_in_cells_file_names_and_the_terminal(played):
    book = openpyxl.load_workbook(played.path / "master.xlsx")
    assert not any(
        cell.data_type == "f"
        for tab in book
        if tab.title not in ("Revenue", "Totals")
        for row in tab.iter_rows()
        for cell in row
    )
    names = {row["Team"] for row in played.master().rows("Standings", "Division")}
    assert names == set(AWKWARD)
    assert len(list(played.outbox.iterdir())) == len(AWKWARD)
    assert all(name in played.output for name in AWKWARD)


def test_a_public_tab_of_the_office_is_copied_as_values_and_nothing_hidden_is(league):
    with league.office() as office:
        news, hidden = office.book.create_sheet("Public news"), office.book.create_sheet("Publicity")
        news.append(["Cup final in May", 12, "Metz pays late"])
        news.append(["Brest pays late"])
        hidden.append(["Nîmes pays late"])
        news.column_dimensions["C"].hidden = news.row_dimensions[2].hidden = True
        hidden.sheet_state = "hidden"
        office.book.create_sheet("My notes").append(["Lyon pays late"])
    assert "Public news" in league.ok("publish")
    assert league.master().text("Public news") == "Cup final in May\n12"
    assert "pays late" not in all_xml(league.path / "master.xlsx")
