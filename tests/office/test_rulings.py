import shutil

import pytest

from tests.support.books import Book
from tests.support.league import all_xml


def cash(league, team):
    return next(row["Closing"] for row in league.master().rows("Revenue", "Team") if row["Team"] == team)


def player(league, name, team="Lyon"):
    rows = league.master().rows("Rosters", "Team")
    return next((row for row in rows if (row["Team"], row["Player"]) == (team, name)), None)


@pytest.mark.slow
def test_payments_apply_once_and_are_published_with_their_reason(league):
    league.rule("lyon", "fine", value="50 K", reason="Insults")
    league.rule("Metz", "grant", value=30, round=1)
    league.rule("Brest", "pay", "Metz", 5)
    league.ok("publish")
    league.ok("publish")
    assert [cash(league, team) for team in ("Lyon", "Metz", "Brest")] == [450, 535, 495]
    assert "Insults" in league.report("Lyon")
    assert "Insults" not in league.report("Nîmes")
    league.play()
    master = league.master()
    assert [e["Amount"] for e in master.rows("Ledger", "Entry") if e["Category"] == "Rulings"] == [50, 30, 5]
    first = master.rows("Rulings", "Round")[0]
    assert [first[key] for key in ("Round", "Team", "Ruling", "Value", "Reason")] == [1, "Lyon", "fine", 50, "Insults"]
    league.ok("audit")
    assert "1 round and 3 rulings" in league.ok("verify")


def test_a_ruling_for_a_later_round_waits_for_it(league):
    league.rule("Lyon", "fine", value=50, round=2)
    assert "[ruling-waits]" in league.ok("publish")
    assert cash(league, "Lyon") == 500
    league.play()
    assert [row["Round"] for row in league.master().rows("Rulings", "Round")] == [2]


@pytest.mark.rule("football-127")
def test_every_faulty_ruling_is_named_by_its_cell(league):
    rows = [
        (("Lyon", "fine", None, 50, None), "required", "F"),
        (("Lyon", "fine", None, 50, "Write to me@example.org"), "address-in-ruling", "F"),
        (("Lyom", "fine", None, 50), "unknown-team", "B"),
        (("Lyon", "punish"), "not-a-choice", "C"),
        (("Lyon", "fine"), "required", "E"),
        (("Lyon", "fine", None, -5), "out-of-range", "E"),
        (("Lyon", "grant", None, "lots"), "not-whole", "E"),
        (("Lyon", "fine", None, 501), "bad-ruling", "E"),
        (("Lyon", "correct", "Dupond", "Level 5"), "bad-ruling", "D"),
        (("Lyon", "correct", "Dupont", "Level 11"), "bad-ruling", "E"),
        (("Lyon", "correct", "Dupont", "Height 2"), "bad-ruling", "E"),
        (("Lyon", "correct", "Dupont", "Player Denis"), "bad-ruling", "E"),
        (("Lyon", "move", "Dupont", "Lyon"), "bad-ruling", "E"),
        (("Lyon", "waive", "Dupont"), "bad-ruling", "D"),
        (("Lyon", "award", None, "3-0"), "required", "A"),
        (("Lyon", "excuse", None, None, "Ill", 0), "bad-ruling", "A"),
        (("Lyon", "rename", None, "metz"), "bad-ruling", "E"),
        (("Lyon", "rename", None, "Federation"), "bad-ruling", "E"),
        (("Metz", "move", "Gant", "Brest"), None, None),
        (("Metz", "move", "Gant", "Nîmes"), "rulings-clash", "C"),
    ]
    league.rules(*(row for row, _code, _column in rows))
    expected = [(code, "Rulings", f"{column}{n}") for n, (_row, code, column) in enumerate(rows, 4) if code]
    assert sorted(league.problems()) == sorted(expected)
    league.refused("publish")
    league.refused("round", "--use-defaults", "--force")


@pytest.mark.slow
def test_an_applied_ruling_cannot_be_changed_and_outlasts_its_row(league):
    league.rule("Lyon", "fine", value=50)
    league.ok("publish")
    with league.office() as office:
        office.book["Rulings"]["E4"] = 40
    assert league.problems() == [("ruling-changed", "Rulings", "E4")]
    assert "add a new ruling" in league.refused("publish")
    with league.office() as office:
        office.book["Rulings"].move_range("A4:F4", rows=3)
    assert league.problems() == [("ruling-changed", "Rulings", "E7")]
    with league.office() as office:
        office.book["Rulings"].delete_rows(7)
    assert "[ruling-removed]" in league.ok("publish")
    league.rule("Lyon", "fine", value=50)
    assert "[ruling-back]" in league.ok("publish")
    league.rule("Lyon", "fine", value=50)
    assert (league.codes(), cash(league, "Lyon")) == (["ruling-twice"], 450)


def test_a_player_is_corrected_or_moved_and_the_next_sheet_knows(league):
    league.rule("Lyon", "correct", "dupont", "level=7, Age: 2; Also plays MF, FW; Banned 1")
    league.rule("Lyon", "correct", "Denis", "Player Denys")
    league.rule("Lyon", "move", "Mince", "Metz")
    league.ok("publish")
    dupont = player(league, "Dupont")
    assert [dupont[key] for key in ("Level", "Age", "Also plays", "Status")] == [7, 2, "MF, FW", "banned for 1 match"]
    assert (player(league, "Mince"), player(league, "Mince 2", "Metz")["Level"]) == (None, 1)
    assert "Denys" in Book(league.issued("Lyon")).text("Lineup")
    league.play()


@pytest.mark.slow
def test_an_awarded_result_counts_in_the_table_and_not_at_the_gate(league, tmp_path):
    league.play()
    undisturbed, (home, away) = league.copy(tmp_path / "copy"), league.fixture()
    league.rule(away, "award", value="25-0", round=1)
    league.play()
    undisturbed.play()
    first = league.master().rows("Results", "Round")[0]
    played = undisturbed.master().rows("Results", "Round")[0]
    assert (first["Home"], first["Home score"], first["Away score"]) == (home, 0, 25)
    assert first["As played"] == f"{played['Home score']} - {played['Away score']}"
    assert next(row for row in league.master().rows("Standings", "Division") if row["Team"] == away)["For"] >= 25
    assert league.master().rows("Ledger", "Entry") == undisturbed.master().rows("Ledger", "Entry")
    league.ok("audit")


@pytest.mark.rule("football-70")
def test_a_match_that_is_awarded_beforehand_is_still_played(league):
    league.rule(league.fixture()[0], "award", value="0-5", round=1)
    league.play()
    first = league.master().rows("Results", "Round")[0]
    assert (first["Home score"], first["Away score"], first["As played"] is not None) == (0, 5, True)


@pytest.mark.slow
@pytest.mark.rule("football-140")
def test_an_excused_absence_is_not_owed_or_no_longer_counted(league):
    league.rule("Lyon", "excuse", round=1)
    league.ok("autofill", "--team", "Brest", "--team", "Nîmes")
    assert league.check()["missing"] == ["Metz"]
    league.ok("round", "--use-defaults")
    league.rule("Metz", "excuse", round=1)
    league.ok("autofill", "--team", "Brest", "--team", "Nîmes")
    assert "You may replace" not in league.ok("round", "--use-defaults")
    assert all("You have missed 1 order sheet " in league.report(team) for team in ("Lyon", "Metz"))


@pytest.mark.slow
def test_a_renamed_team_keeps_its_sheets_and_its_money_under_either_name(league):
    league.ok("autofill")
    with league.office() as office:
        office.cell("Teams", "Team", "Lyon", "Team").value = "Lyonnais"
    assert "rename" in league.refused("round")
    league.rule("Lyon", "rename", value="Lyonnais")
    league.rule("Metz", "rename", value="Messins")
    league.ok("round")
    assert {row["Team"] for row in league.master().rows("Revenue", "Team")} == {"Lyonnais", "Messins", "Brest", "Nîmes"}
    assert league.master().rows("Rulings", "Round")[0]["Subject"] == "Lyon"
    league.play()


@pytest.mark.slow
def test_a_replaced_coachs_key_stops_at_once_and_an_undo_does_not_bring_it_back(league, tmp_path):
    league.ok("autofill")
    old = Book(league.issued("Lyon")).label("Start", "Key").value
    league.rule("Lyon", "replace coach")
    assert league.codes() == ["wrong-key"]
    assert "You may replace" not in league.ok("round", "--use-defaults")
    new = Book(league.issued("Lyon")).label("Start", "Key").value
    league.ok("undo", "--reason", "A test")
    assert Book(league.issued("Lyon")).label("Start", "Key").value == new != old
    league.ok("round")
    assert Book(league.issued("Lyon")).label("Start", "Key").value == new
    assert new not in all_xml(league.path / "master.xlsx")


@pytest.mark.slow
@pytest.mark.rule("football-168")
def test_a_withdrawn_team_plays_out_its_season_by_default_and_leaves(league):
    league.ok("autofill")
    league.rule("Metz", "withdraw")
    assert "withdrawn" in league.codes("warning")
    assert "Default orders for: Metz" in league.ok("round")
    league.rules(("Lyon", "withdraw"), ("Brest", "withdraw"))
    assert league.problems() == [("bad-ruling", "Rulings", "B6")]
    with league.office() as office:
        office.book["Rulings"].delete_rows(5, 2)
    while not (league.path / "master-season-1.xlsx").exists():
        shutil.copy(league.issued("Lyon"), league.inbox)
        league.ok("round", "--use-defaults")
    assert "Metz" not in {row["Team"] for row in league.master().rows("Standings", "Division")}
    assert league.codes() == []


def test_a_row_is_reused_for_another_ruling_but_not_for_one_like_it(league):
    league.rule("Lyon", "fine", value=5, reason="Lat")
    league.ok("publish")
    with league.office() as office:
        office.book["Rulings"].move_range("A4:F4", rows=1)
        office.book["Rulings"]["A5"], office.book["Rulings"]["F5"] = 1, "Late"
    assert league.codes() == ["ruling-changed"]
    with league.office() as office:
        office.book["Rulings"].delete_rows(5)
    league.rule("Metz", "rename", value="Messins", reason="Asked")
    league.ok("publish")
    assert [row["Ruling"] for row in league.rulings()] == ["fine", "rename"]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (("Lyon", "correct", "Dupont", "Level 7; Age 2"), ("Lyon", "correct", "dupont", "Level 8")),
        (("Lyon", "move", "Dupont", "Metz"), ("Lyon", "move", "Dupont", "Brest")),
        (("Lyon", "rename", None, "Lions"), ("Lyon", "rename", None, "Gones")),
        (("Lyon", "rename", None, "Lions"), ("Metz", "rename", None, "LIONS")),
    ],
)
def test_two_new_rulings_that_contradict_each_other_are_refused_by_both_rows(league, first, second):
    league.rules(first, second)
    [problem] = [problem for problem in league.check()["problems"] if problem["severity"] == "error"]
    assert (problem["code"], problem["cell"]) == ("rulings-clash", "C5")
    assert "office.xlsx, Rulings!C4" in problem["message"]
    league.refused("publish")


def test_rulings_on_different_figures_or_in_turn_do_not_clash(league):
    league.rules(("Lyon", "correct", "Dupont", "Level 7"), ("Lyon", "correct", "Dupont", "Age 2"))
    league.ok("publish")
    league.rule("Lyon", "correct", "Dupont", "Level 8", "Second thoughts")
    league.ok("publish")
    [player] = [
        row for row in league.master().rows("Rosters", "Team") if (row["Team"], row["Player"]) == ("Lyon", "Dupont")
    ]
    assert player["Level"] == 8


def test_awards_clash_before_their_match_is_played(league):
    league.rules(*((team, "award", None, "0-3", "A reason", 1) for team in league.fixture()))
    assert league.codes() == ["rulings-clash"]


@pytest.mark.slow
def test_an_applied_award_is_replaced_only_by_one_that_names_the_same_team(league, tmp_path):
    home, away = league.fixture()
    league.play()
    league.rules((home, "award", None, "0-3", "A reason", 1))
    league.ok("publish")
    both = league.copy(tmp_path / "both")
    both.rule(away, "award", value="0-3", round=1)
    assert "office.xlsx, Rulings!C4" in both.refused("publish")
    league.rules((home, "award", None, "1-0", "On appeal", 1), (away, "award", None, "0-1", "On appeal", 1))
    league.ok("publish")
    assert [row["Won"] for row in league.master().rows("Standings", "Division") if row["Team"] in (home, away)] == [
        1,
        0,
    ]
