"""The game master's own pieces, and the paragraphs of his Public tabs."""

import shutil
from pathlib import Path

import pytest

from tests.support.books import Book
from tests.support.league import League, run
from tests.support.press import editions, files_with, proofs

TAB = "Gazette"
WORDS = "The cup is drawn next week, and the deadline is on Friday as usual."


def test_each_row_goes_in_its_rounds_edition_and_a_pasted_text_runs_on(league):
    league.type_rows(TAB, (2, "Later", "x"), (1, "First", "One.\r\nTwo."), (None, None, "Three."), (1, "Second", "y"))
    assert proofs(league) == [(None, "First", "One.\nTwo.\nThree."), (None, "Second", "y")]
    league.play()
    league.play()
    assert editions(league) == {1: ["First", "Second"], 2: ["Later"]}


@pytest.mark.slow
def test_a_row_with_no_round_is_printed_once_and_may_be_corrected_or_typed_over(league):
    league.type_rows(TAB, (None, "Nwes", WORDS))
    league.play()
    assert proofs(league) == []
    league.type_rows(TAB, (None, "News", WORDS))
    league.play()
    assert editions(league) == {1: ["News"], 2: []}
    league.type_rows(TAB, (None, "Other news", "Something else altogether."))
    league.ok("publish")
    assert editions(league) == {1: ["News"], 2: ["Other news"]}
    league.ok("undo", "--reason", "A test")
    league.ok("round")
    league.play()
    assert editions(league) == {1: ["News"], 2: ["Other news"], 3: []}


def test_a_text_typed_under_a_printed_piece_is_a_new_one(league):
    league.type_rows(TAB, (None, None, WORDS), (None, None, "Its end."))
    league.play()
    league.type_rows(TAB, (None, None, WORDS), (None, None, "Its end."), (None, None, "New."), (None, None, "More."))
    assert proofs(league) == [(None, "", "New.\nMore.")]
    league.ok("publish")
    league.type_rows(TAB, (None, None, WORDS), (None, None, "Its close."), (None, None, "New."), (None, None, "More."))
    assert proofs(league) == [(None, "", f"{WORDS}\nIts close.")]


@pytest.mark.slow
def test_a_changed_row_rewrites_its_edition_a_deleted_one_stays_and_a_cleared_one_goes(league):
    league.type_rows(TAB, (1, "Alpha", "x"), (1, "Beta", "y"), (3, "Dropped", "z"))
    league.play()
    league.play()
    league.type_rows(TAB, (1, "Alpha", "x"), (1, "Gamma", "Other words"))
    assert (proofs(league), league.codes("warning")) == ([(None, "Gamma", "Other words")], ["edition-changed"])
    league.ok("publish")
    assert (files_with(league, "Beta"), files_with(league, "Gamma")) == (set(), {"site/gazette/round-01.html"})
    league.type_rows(TAB)
    league.play()
    assert editions(league) == {1: ["Alpha", "Gamma"], 2: [], 3: []}
    league.type_rows(TAB, (1, "Alpha", "x"), (1,))
    league.ok("publish")
    assert editions(league) == {1: ["Alpha"], 2: [], 3: []}
    assert files_with(league, "Gamma") == set()


@pytest.mark.slow
def test_a_welcome_is_on_the_first_page_and_is_not_repeated(tmp_path):
    league = League.ready(tmp_path / "Amis")
    league.type_rows(TAB, (None, "Welcome", "All."), (0, "Before our time", "x"))
    assert proofs(league) == [(None, "Welcome", "All.")]
    assert ("no-such-edition", TAB, "A5") in league.problems("warning")
    league.ok("start")
    assert editions(league) == {None: ["Welcome"]}
    league.play()
    assert editions(league) == {1: []}


def test_no_fault_stops_the_round_and_a_new_office_keeps_every_row(league):
    rows = [(1, "Write to me", "gm@example.org"), ("soon", "When", "x"), (None, "=Sound", "One.\nTwo.")]
    league.type_rows(TAB, *rows)
    assert sorted(league.problems("warning")) == [("no-such-edition", TAB, "A5"), ("press-withheld", TAB, "C4")]
    league.play()
    league.renew_office()
    assert list(Book(league.path / "office.xlsx").book[TAB].values)[3:] == rows
    league.ok("publish")
    assert editions(league) == {1: ["=Sound"]}
    assert files_with(league, "gm@example.org") == set()

    (league.path / "office.xlsx").unlink()
    shutil.rmtree(league.path / "private/backups")
    league.renew_office()
    assert list(Book(league.path / "office.xlsx").book[TAB].values)[3:] == [(1, "=Sound", "One.\nTwo.")]


def test_an_old_offices_notes_under_that_name_stay_private(tmp_path):
    shutil.unpack_archive(Path(__file__).parents[2] / "leagues/soule-format-1.zip", tmp_path / "L")
    league = League(tmp_path / "L")
    with league.office() as office:
        notes = office.book.create_sheet(TAB)
        notes.append(("Round", "Text"))
        notes.append((1, "Whispers"))
    assert "not-that-tab" in league.ok("publish")
    assert files_with(league, "Whispers") == set()
    with league.office() as office:
        office.book[TAB]["A900000"] = "Far away"
    assert "press-not-read" in league.ok("publish")


def test_a_public_tab_keeps_its_paragraphs_in_a_row_that_is_tall_enough(league):
    with league.office() as office:
        office.book.create_sheet("Public notes")["A1"] = "One._x000D_\nTwo.\r\n\nThree."
    league.ok("publish")
    notes = league.master().book["Public notes"]
    assert notes["A1"].value == "One.\nTwo.\n\nThree."
    assert notes.row_dimensions[1].height >= 4 * 15


def test_a_demo_has_an_editorial_and_a_piece_that_are_plainly_the_computers(tmp_path):
    assert run("demo", tmp_path / "D", "--game", "soule", "--teams", 2, "--rounds", 2, "--seed", 1).exit_code == 0
    league = League(tmp_path / "D")
    assert ["computer" in headline for headline in editions(league)[league.last_round]] == [True, True]
    assert league.check()["problems"] == []
