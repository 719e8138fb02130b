import shutil

import pytest
from openpyxl.comments import Comment

from tests.support.books import editing

pytestmark = pytest.mark.slow


@pytest.fixture
def played(_after_a_round, tmp_path):
    return _after_a_round.copy(tmp_path / "Amis")


@pytest.fixture(scope="module")
def _after_a_round(_started, tmp_path_factory):
    league = _started.copy(tmp_path_factory.mktemp("edits") / "Amis")
    # Lyon keeps the line-up that it was issued with. Autofill's may be so lopsided that one more level breaks it.
    with league.reply("Lyon"):
        pass
    league.play()
    league.ok("autofill")
    return league


def master_of(league):
    return editing(league.path / "master.xlsx")


def roster_cell(master, team, name, header):
    row = next(row for row in master.book["Rosters"].iter_rows() if (row[0].value, row[1].value) == (team, name))
    return row[master.headers("Rosters", "Team")[header].column - 1]


def kept(league):
    return [path.read_bytes() for path in (league.path / "private/kept").iterdir()]


def test_edits_stop_the_round_and_become_rulings_when_accepted(played):
    with played.reply("Lyon"):
        pass
    with master_of(played) as master:
        level = roster_cell(master, "Lyon", "Dupont", "Level")
        team = roster_cell(master, "Lyon", "Mince", "Team")
        level.value, level.comment, team.value = 8, Comment("Mistyped at the start", "GM"), "metz"
        master.add(
            "Ledger",
            "Entry",
            (5, 1, "Lyon", "Federation", 40, "Fines", None, "Late"),
            (6, None, "Federation", "Metz", 10, None, None, "Best report"),
            (7, None, "Brest", "Lyon", "3", None, None, "A bet"),
        )
    edited = (played.path / "master.xlsx").read_bytes()
    cells = [("Rosters", level.coordinate), ("Rosters", team.coordinate), *(("Ledger", f"E{n}") for n in (8, 9, 10))]
    assert played.problems() == [("master-edited", *cell) for cell in cells]
    assert "--accept-edits" in played.refused("round", "--use-defaults", "--force")
    played.ok("round", "--accept-edits")
    rulings = [[row[key] for key in ("Team", "Ruling", "Subject", "Value", "Reason")] for row in played.rulings()]
    assert rulings == [
        ["Lyon", "correct", "Dupont", "Level 8", "Mistyped at the start"],
        ["Lyon", "move", "Mince", "Metz", "Corrected by the game master."],
        ["Lyon", "fine", None, 40, "Late"],
        ["Metz", "grant", None, 10, "Best report"],
        ["Brest", "pay", "Lyon", 3, "A bet"],
    ]
    assert (roster_cell(played.master(), "Lyon", "Dupont", "Level").value, kept(played)) == (8, [edited])

    results = played.master().rows("Results", "Round")
    played.ok("undo", "--reason", "A test")
    assert roster_cell(played.master(), "Lyon", "Dupont", "Level").value == 5
    played.ok("round")
    assert (played.master().rows("Results", "Round"), len(played.rulings())) == (results, 6)


def test_accepted_edits_are_validated_like_any_ruling(played):
    with master_of(played) as master:
        edits = (
            ("Dupont", "Level", 99),
            ("Denis", "Age", "old"),
            ("Dumas", "Team", "Paris"),
            ("Dior", "Level", "=5+1"),
        )
        cells = [roster_cell(master, "Lyon", name, header) for name, header, _value in edits]
        for cell, (_name, _header, value) in zip(cells, edits, strict=True):
            cell.value = value
        master.add("Ledger", "Entry", (5, 1, "Lyon", "Federation", 40), (6, 1, "Lyon", "Metz", 9999, None, None, "Why"))
    errors = {(p["code"], p["cell"]) for p in played.check("--accept-edits")["problems"] if p["severity"] == "error"}
    codes = ("bad-ruling", "not-whole", "unknown-team", "not-calculated")
    assert errors == {
        *zip(codes, (cell.coordinate for cell in cells), strict=True),
        ("required", "H8"),
        ("bad-ruling", "E9"),
    }
    played.refused("round", "--accept-edits")


@pytest.mark.parametrize(
    ("tab", "cell", "remedy"),
    [("Results", "F4", "award"), ("Standings", "K4", "award"), ("Revenue", "C5", "fine"), ("Ledger", "E4", "grant")],
)
def test_results_and_totals_cannot_be_edited(played, tab, cell, remedy):
    with master_of(played) as master:
        master.book[tab][cell] = 77
    assert played.problems() == [("cannot-edit", tab, cell)]
    assert remedy in played.refused("round", "--accept-edits")


def test_discarded_edits_change_nothing_and_the_file_is_kept(played, tmp_path):
    undisturbed = played.copy(tmp_path / "copy")
    with master_of(played) as master:
        master.book["Rosters"].delete_rows(5)
        master.book.create_sheet("Mine")["A1"] = "x"
        master.book["Summary"]["A3"].comment = Comment("Hm", "GM")
    edited = (played.path / "master.xlsx").read_bytes()
    assert {tab for _code, tab, _cell in played.problems()} == {"Rosters", "Mine", "Summary"}
    played.ok("round", "--discard-edits")
    undisturbed.ok("round")
    assert (played.files()["master.xlsx"], kept(played)) == (undisturbed.files()["master.xlsx"], [edited])


def test_sorting_filtering_and_saving_in_another_program_are_no_edits(played, libreoffice):
    with master_of(played) as master:
        for tab in (master.book[name] for name in ("Rosters", "Ledger", "Standings", "Statements")):
            rows = sorted(tab.iter_rows(min_row=4, values_only=True), key=lambda row: str(row[::-1]))
            for n, values in enumerate(rows, 4):
                for at, value in enumerate(values, 1):
                    tab.cell(n, at).value = value
            tab.row_dimensions[5].hidden = True
    [saved] = libreoffice.save_as([played.path / "master.xlsx"])
    shutil.copy(saved, played.path / "master.xlsx")
    assert played.check()["problems"] == []


def test_an_older_master_is_recognised_and_a_newer_one_stops_the_round(played, tmp_path):
    earlier = played.copy(tmp_path / "earlier")
    played.play()
    shutil.copy(played.path / "master.xlsx", tmp_path)
    with editing(earlier.path / "master.xlsx", played.path / "master.xlsx"):
        pass
    assert (played.codes(), played.codes("warning")) == ([], ["older-master"])
    shutil.copy(tmp_path / "master.xlsx", earlier.path)
    assert earlier.codes() == ["other-master"]
    (earlier.path / "master.xlsx").write_bytes(b"junk")
    assert "[master-unreadable]" in earlier.ok("round")
    assert kept(earlier) == [b"junk"]
