"""A league's own figures, on the office's Tables tab."""

import pytest

from league_xl.office.storage.folder import Folder
from league_xl.office.storage.record import open_record
from tests.support.books import Book
from tests.support.league import League


def figures(league):
    with open_record(Folder(league.path), write=False) as record:
        return {key: value for key, value in record.league.settings.items() if " " in key}


def changes(league):
    with open_record(Folder(league.path), write=False) as record:
        return [(change.round, change.key, change.before, change.after) for change in record.league.changes]


@pytest.mark.slow
def test_a_figure_is_added_changed_and_removed_from_the_next_round(league):
    league.type_rows("Tables", ("GK save", 5, "60 %"), ("income", "II", "300 K"))
    assert league.problems("warning") == [("rule-changed", "Tables", "C4"), ("rule-changed", "Tables", "C5")]
    league.play()
    assert figures(league) == {"gk_save 5": 60, "income 2": 300}
    assert league.codes("warning") == []

    league.type_rows("Tables", ("gk_save", 5, 70))
    assert league.problems("warning") == [("rule-changed", "Tables", "C4"), ("rule-changed", "Tables", None)]
    league.play()
    assert figures(league) == {"gk_save 5": 70}
    assert changes(league)[2:] == [(2, "gk_save 5", 60, 70), (2, "income 2", 300, "")]
    league.ok("verify")


def test_each_faulty_row_is_named_and_the_figures_in_force_stay(league):
    league.type_rows("Tables", ("gk_save", 5, 60))
    league.ok("publish")
    rows = [
        (("gk_sav", 5, 60), "unknown-table", "A4"),
        (("gk_save", 16, 60), "out-of-range", "B5"),
        (("gk_save", 1, 101), "out-of-range", "C6"),
        (("gk_save", 1, 50), "rule-twice", "B7"),
        (("gk_save", 2, "half"), "not-whole", "C8"),
        (("gk_save", 3, None), "required", "C9"),
        (("gk_save", None, 5), "required", "B10"),
        (("gk_save", 4, -1), "out-of-range", "C11"),
    ]
    league.type_rows("Tables", *(row for row, _code, _cell in rows))
    assert set(league.problems()) == {(code, "Tables", cell) for _row, code, cell in rows}
    assert league.codes("warning") == []
    league.refused("publish")


def test_a_tab_that_has_gone_matters_only_if_the_league_had_figures(league):
    with league.office() as office:
        del office.book["Tables"]
    assert league.check()["problems"] == []
    league.renew_office()
    league.type_rows("Tables", ("gk_save", 5, 60))
    league.ok("publish")
    with league.office() as office:
        del office.book["Tables"]
    assert league.problems() == [("tab-has-gone", "Tables", None)]
    league.renew_office()
    assert Book(league.path / "office.xlsx").rows("Tables", "Table") == [{"Table": "gk_save", "Level": 5, "Value": 60}]
    assert league.check()["problems"] == []


def test_notes_on_a_tab_of_the_same_name_stop_no_round(league):
    with league.office() as office:
        del office.book["Tables"]
        office.book.create_sheet("Tables")["A1"] = "Who sits where at the league's dinner"
    assert league.codes() == []
    assert league.problems("warning") == [("not-that-tab", "Tables", None)]


@pytest.mark.slow
def test_a_round_is_played_again_with_the_figures_that_it_had(league):
    league.type_rows("Tables", ("gk_save", 5, 100))
    league.play()
    results = league.master().rows("Results", "Round")
    league.type_rows("Tables", ("sw_stop", 1, 0))
    league.ok("undo", "--reason", "A test")
    assert league.problems("warning") == [("office-waits", "Tables", None)]
    league.ok("round")
    assert league.master().rows("Results", "Round") == results
    assert {result["Home score"] + result["Away score"] for result in results} == {0}
    assert figures(league) == {"sw_stop 1": 0}
    league.ok("verify")


@pytest.mark.parametrize(
    ("language", "tab", "help_tab"), [("en", "Tables", "Tables help"), ("fr", "Barèmes", "Aide barèmes")]
)
def test_a_league_starts_with_its_figures_and_the_help_lists_each_table(tmp_path, language, tab, help_tab):
    league = League(tmp_path / "Amis")
    league.ok("new", "--game", "football", "--lang", language)
    with league.office() as office:
        teams_tab = office.book.sheetnames[1]
        assert "gk_save" in office.text(help_tab)
    league.type_rows(teams_tab, ("Lyon",), ("Metz",))
    league.type_rows(tab, ("gk_save", 5, 60))
    league.ok("start")
    assert (figures(league), changes(league)) == ({"gk_save 5": 60}, [])
