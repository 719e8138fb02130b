import shutil

import pytest

from tests.support.books import Book, editing
from tests.support.league import League

pytestmark = pytest.mark.slow


def results(league):
    master = league.master()
    return [master.rows(tab, first) for tab, first in (("Results", "Round"), ("Ledger", "Entry"), ("Rosters", "Team"))]


def undo(league, *options):
    return league.ok("undo", "--reason", "Wrong sheet", *options)


def inbox(league):
    return {name: data for name, data in league.files().items() if name.startswith("inbox/")}


def test_undo_restores_the_league_and_its_inbox_and_is_listed(league):
    assert "[nothing-to-undo]" in league.refused("undo", "--reason", "x")
    league.rule("Lyon", "fine", value=50)
    league.ok("autofill")
    before, sheets = results(league), inbox(league)
    league.ok("round")
    first = results(league)
    assert "[address-in-ruling]" in league.refused("undo", "--reason", "Ask me@example.org")
    assert "[no-reason]" in league.refused("undo", "--reason", " ")
    undo(league)
    assert (results(league), inbox(league)) == (before, sheets)
    assert [(row["Round"], row["Ruling"], row["Reason"]) for row in league.rulings()] == [(1, "undo", "Wrong sheet")]
    league.ok("round")
    assert (results(league), inbox(league)) == (first, {})
    assert len(list((league.path / "private/received/round-01").iterdir())) == 4
    assert "[nothing-received]" in league.refused("round")


def test_played_again_a_round_keeps_its_office_and_lists_the_differences(league, tmp_path):
    league.play()
    first = results(league)
    undo(league)
    league.set_rules(gate_fixed_1=300)
    league.rule("Lyon", "correct", "Faure", "Level 1")
    assert league.codes("warning") == ["office-waits", "office-waits"]
    league.ok("publish")
    other = league.copy(tmp_path / "other")
    assert "gate_fixed_1 is 300 instead of 30" in league.ok("round")
    assert results(league)[:2] == first[:2]
    assert [(row["Round"], row["Ruling"]) for row in league.rulings()] == [(1, "undo"), (2, "correct")]
    assert league.master().cell("Rules", "Rule", "gate_fixed_1", "From round").value == 2

    other.ok("round", "--accept", "office.xlsx")
    assert results(other)[1] != first[1]
    assert "the office" in other.rulings()[-1]["Value"]
    for either in (league, other):
        either.ok("verify")
        either.ok("audit")


def test_replacing_a_sheet_takes_accept_and_changes_only_its_match(league):
    league.play()
    first = league.master().rows("Match reports", "Round")
    original = (league.path / "private/received/round-01/computer-lyon-r01.xlsx").read_bytes()
    undo(league)
    with editing(league.inbox / "computer-lyon-r01.xlsx") as sheet:
        sheet.zones(Faure=None, Frêle="FW")
        sheet.points("Hard play", DF=5, MF=5)
    assert "[replaces-sheet]" in league.refused("round")
    league.ok("round", "--accept", "computer-lyon-r01.xlsx")
    again = league.master().rows("Match reports", "Round")
    assert again != first
    assert [row for row in again if "Lyon" not in row["Match"]] == [row for row in first if "Lyon" not in row["Match"]]
    assert league.rulings()[0]["Value"] == "Played again with a new sheet for Lyon"
    assert original in league.files().values()


def test_what_was_defaulted_repaired_or_chosen_needs_no_option_again(league):
    league.ok("autofill", "--team", "Brest")
    with league.reply("Lyon") as sheet:
        sheet.zones(Gardy="FW")
    for points in (1, 2):
        with league.reply("Metz", f"metz-{points}") as sheet:
            sheet.points("Motivation", FW=points)
    league.ok("round", "--use-defaults", "--accept", "metz-1.xlsx")
    first = results(league)
    undo(league)
    (league.inbox / "metz-1.xlsx").unlink()
    assert (league.codes(), league.check()["missing"]) == ([], [])
    with league.reply("Nîmes") as sheet:
        sheet.points("Motivation", FW=7)
    assert league.codes() == ["replaces-sheet"]
    (league.inbox / "Nîmes.xlsx").unlink()
    league.ok("round")
    assert results(league) == first


def test_several_rounds_come_back_with_their_rulings_and_carry_their_reports(league):
    league.play()
    league.rule("Lyon", "fine", value=50)
    league.set_rules(home_points=6, gate_fixed_1=99)
    league.ok("publish")
    league.play()
    first = results(league)
    undo(league)
    undo(league)
    assert league.last_round == "None played yet"
    league.ok("round")
    league.ok("round")
    assert results(league) == first
    assert "Round 1, in case you were not sent it" in league.report("Lyon")
    with league.reply("Lyon") as sheet:
        sheet.points("Motivation", FW=1)
    league.play()
    assert ("in case you" in league.report("Lyon"), "Round 2, in case you" in league.report("Metz")) == (False, True)
    league.ok("verify")


def test_a_sheet_for_the_next_round_is_checked_afresh_and_keeps_its_purchases(league):
    league.play()
    with league.reply("Lyon") as sheet:
        sheet.add("Trainees", "Player", ("Kid", "FW"))
    undo(league)
    assert "[left-by-undo]" in league.ok("round")
    assert league.codes("warning") == ["overtaken"]
    assert Book(league.issued("Lyon")).label("Start", "Reissue").value == 1
    league.play()
    assert "Kid" in league.master().text("Rosters")


def test_a_round_whose_sheets_are_lost_is_only_taken_back_by_force(league):
    league.play()
    shutil.rmtree(league.path / "private/received")
    assert "[sheet-lost]" in league.refused("undo", "--reason", "x")
    undo(league, "--force")
    assert len(league.check()["missing"]) == 4


def test_rulings_made_after_a_round_come_back_in_their_order_with_or_without_their_rows(league):
    league.play()
    league.rules(("Lyon", "fine", None, 50), ("Metz", "withdraw"), ("Lyon", "correct", "Gardy", "Level 2"))
    league.ok("publish")
    with league.office() as office:
        office.book["Rulings"].delete_rows(4)
        office.book["Teams"].delete_rows(7)
    with editing(league.path / "master.xlsx") as master:
        master.book["Rosters"]["D4"] = 8
    league.ok("publish", "--accept-edits")
    first, rulings = results(league), league.rulings()
    undo(league)
    league.ok("round")
    assert (results(league), league.rulings()[1:], league.codes()) == (first, rulings, [])


def test_a_wrong_ruling_or_edit_is_dropped_only_when_the_game_master_says_so(league, tmp_path):
    league.rule("Lyon", "fine", value=50)
    with editing(league.path / "master.xlsx") as master:
        master.book["Rosters"]["D4"] = 8
    league.play("--accept-edits")
    undo(league)
    with league.office() as office:
        office.book["Rulings"]["E4"] = 5
    league.ok("publish")
    other = league.copy(tmp_path / "other")
    other.ok("round")
    assert ([row["Value"] for row in other.rulings()], other.codes()) == ([50, "Level 8", None], ["ruling-changed"])
    league.ok("round", "--accept", "office.xlsx", "--discard-edits")
    assert [row["Value"] for row in league.rulings()] == [5, "Played again with the office as changed since"]


def test_a_key_is_stopped_while_rounds_are_taken_back_and_their_sheets_still_count(league):
    league.play()
    league.play()
    first, key = results(league), Book(league.issued("Lyon")).label("Start", "Key").value
    undo(league)
    undo(league)
    league.rule("Lyon", "replace coach")
    league.ok("publish")
    new = Book(league.issued("Lyon")).label("Start", "Key").value
    league.ok("round")
    league.ok("round")
    assert (results(league), league.rulings()[-1]["Ruling"]) == (first, "replace coach")
    assert Book(league.issued("Lyon")).label("Start", "Key").value == new != key


def test_a_bid_never_goes_to_another_player_because_the_lots_were_drawn_again(tmp_path):
    league = League.founded(tmp_path / "L", ("Lyon", "Metz"), clubs_per_lot=1, lot_level_low=4, lot_level_high=4)
    league.play()
    league.play()
    stale = shutil.copy(league.issued("Lyon"), tmp_path)
    league.ok("undo", "--reason", "Metz's sale was overlooked")
    with league.reply("Metz") as sheet:
        sheet.add("Sell", "Player", ("Dupont", "Auction", 300))
    league.ok("round", "--accept", "Metz.xlsx")
    assert Book(league.issued("Lyon"), values=True).cell("Bids", "Lot", 1, "Player").value == "Dupont"
    with league.reply("Lyon", source=stale) as sheet:
        sheet.cell("Bids", "Lot", 1, "Bid").value = 480
    assert league.codes() == ["other-lot"]
    league.ok("round", "--use-defaults")
    assert "480" not in league.master().text("Auction")
