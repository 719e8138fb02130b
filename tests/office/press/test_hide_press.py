"""The ruling `hide press`."""

import pytest

from tests.support.books import editing
from tests.support.league import League, all_xml
from tests.support.press import editions, files_with, proofs, write

pytestmark = pytest.mark.slow

SLUR = "Scoundrels"


def test_it_withholds_a_piece_before_the_round_and_from_the_copies_sent_ahead(league):
    write(league, "Lyon", SLUR)
    write(league, "Lyon", SLUR, name="ahead", round_=2)
    write(league, "Metz", "Polite")
    league.rule("Lyon", "hide press", reason="Manners", round=1)
    assert proofs(league) == [("Metz", "Polite", "")]
    league.play()
    assert "The game master has withheld this piece." in league.report("Lyon")
    assert "Manners" in league.report("Lyon")
    league.play()
    assert editions(league) == {1: ["Polite"], 2: []}
    assert files_with(league, SLUR) == set()
    league.ok("verify")


def test_it_takes_a_piece_out_of_every_file_and_an_undo_does_not_bring_it_back(league):
    write(league, "Lyon", SLUR)
    league.play()
    assert {"master.xlsx", "site/index.html", "site/gazette/round-01.html"} < files_with(league, SLUR)
    league.rule("Lyon", "hide press", round=1)
    league.ok("publish")
    assert files_with(league, SLUR) == set()
    assert "hide press" in league.report("Lyon")
    league.ok("undo", "--reason", "A test")
    assert proofs(league) == []
    league.ok("round")
    assert files_with(league, SLUR) == set()


def test_it_rewrites_a_past_edition_with_the_next_round(league):
    write(league, "Lyon", SLUR)
    league.play()
    league.play()
    assert files_with(league, SLUR) == {"site/gazette/round-01.html"}
    league.rule("Lyon", "hide press", round=1)
    league.play()
    assert files_with(league, SLUR) == set()


def test_one_that_names_no_piece_says_so(league):
    write(league, "Lyon", SLUR)
    league.play()
    league.play()
    for row, message in [
        ((2, "Lyon"), "Its last one is in round 1"),
        ((1, "Metz"), "No gazette has printed a piece of Metz"),
        ((None, "Lyon"), "needs its Round"),
    ]:
        league.type_rows("Rulings", (*row, "hide press", None, None, "Manners"))
        assert message in league.refused("publish")
    league.type_rows("Rulings", (3, "Metz", "hide press", None, None, "Manners"))
    assert (league.codes(), league.codes("warning")) == ([], ["ruling", "no-piece-to-hide"])


def test_a_finished_seasons_master_loses_it_even_if_it_has_been_edited_and_no_export_has_it(tmp_path):
    league = League.new(tmp_path / "Soule", "soule")
    with league.office() as office:
        office.add("Teams", "Team", ("Lyon",), ("Metz",))
    league.set_rules(turns_per_round="all")
    league.ok("start", "--seed", 1)
    while not list(league.path.glob("master-*.xlsx")):
        write(league, "Lyon", SLUR)
        league.play("--use-defaults")
    [archive] = league.path.glob("master-*.xlsx")
    assert archive.name in files_with(league, SLUR)
    league.rules(*(("Lyon", "hide press", None, None, "Manners", round_) for round_ in editions(league)))
    edited = league.copy(tmp_path / "edited")
    league.ok("publish")
    assert files_with(league, SLUR) == set()
    league.ok("verify", "--export", tmp_path / "season.json")
    assert SLUR not in (tmp_path / "season.json").read_text("utf-8")

    with editing(edited.path / archive.name) as master:
        master.book["Summary"]["H1"] = "My note"
    edited.ok("publish")
    assert archive.name not in files_with(edited, SLUR)
    assert "My note" in all_xml(edited.path / "private/kept" / archive.name)
