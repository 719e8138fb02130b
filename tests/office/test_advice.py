"""A round that cannot be played ends with one piece of advice, about what must be put right first."""

from league_xl.office.storage.folder import quoted
from tests.support.books import editing
from tests.support.league import TEAMS
from tests.support.replies import answer, mail, saved


def advice(league, *options):
    """With the league's folder left out of any command."""
    output = league.refused("round", *options).partition("Nothing was changed. ")[2].strip()
    return output.replace(f" {quoted(str(league.path))}", "")


def set_deadline(league, deadline):
    with league.office() as office:
        office.add("Calendar", "Round", (1, deadline))


def send_two_sheets(league, team):
    for points in (1, 2):
        (league.inbox / f"{team}-{points}.xlsx").write_bytes(saved(league, team, points))


def test_the_master_comes_before_the_office_and_the_office_before_the_inbox(league):
    send_two_sheets(league, "Lyon")
    assert advice(league).startswith("Leave one sheet for each team in the inbox")
    league.set_rules(home_points=99)
    assert advice(league) == "Correct office.xlsx, save it, and run the round again."
    with editing(league.path / "master.xlsx") as master:
        master.book.create_sheet("Notes")
    assert advice(league).startswith("The master has been edited. Run league-xl round --accept-edits")


def test_a_lost_office_is_to_be_written_again(league):
    (league.path / "office.xlsx").unlink()
    assert advice(league) == "Put office.xlsx back, or write a new one with: league-xl office"


def test_what_no_option_gets_past_comes_before_a_late_sheet(league):
    set_deadline(league, "2020-01-01 20:00")
    mail(league, "late", saved(league, "Lyon", 1), 0)
    assert advice(league).startswith("Let a late sheet count with: league-xl round --accept FILE")
    send_two_sheets(league, "Metz")
    assert advice(league).startswith("Leave one sheet for each team in the inbox")


def test_before_the_deadline_the_advice_has_every_option_that_it_takes_to_play(league):
    set_deadline(league, "2199-01-01 20:00")
    answer(league, "Lyon", "Nîmes", "Brest")
    command = "league-xl round --use-defaults --force"
    assert advice(league) == f"Wait for the deadline, or for orders from Metz. To play now: {command}"
    assert advice(league, "--force") == f"Put the right sheets in the inbox. To play without waiting: {command}"


def test_after_an_undo_a_new_sheet_is_to_be_removed_or_accepted(league):
    answer(league, *TEAMS)
    league.ok("round")
    league.ok("undo", "--reason", "A test")
    (league.inbox / "new.xlsx").write_bytes(saved(league, "Lyon", 3))
    assert advice(league) == "Remove the new sheet, or let it count with: league-xl round --accept FILE"


def test_an_edit_that_cannot_be_accepted_says_how_else_to_change_its_tab(league):
    league.play()
    ways = {
        "Standings": "use the ruling award or points",
        "Results": "use the ruling: award",
        "Revenue": "add a row to the Ledger",
        "Rules": "Change it in office.xlsx",
        "Fixtures": "It is worked out from the record",
    }
    with editing(league.path / "master.xlsx") as master:
        for tab in ways:
            master.book[tab]["B4"] = "typed"
    messages = {p["tab"]: p["message"] for p in league.check()["problems"] if p["code"] == "cannot-edit"}
    assert {tab for tab, way in ways.items() if way in messages[tab]} == ways.keys()
    assert advice(league).endswith("go on without its edits: league-xl round --discard-edits")
