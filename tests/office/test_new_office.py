"""`office`, for a league that has lost its office or has outlived it."""

import shutil

import pytest

from league_xl.games import GAMES
from tests.support.books import Book
from tests.support.league import League


def swap(league):
    (league.path / "office-new.xlsx").replace(league.path / "office.xlsx")


@pytest.fixture
def running(league):
    with league.office() as office:
        office.label("League", "Time zone").value = "Europe/Paris"
        office.label("Mail", "SMTP server").value = "smtp.example.org"
        office.add("Calendar", "Round", (2, "2027-03-01 20:00"))
        office.add("Teams", "Team", ("=Nice", "Vacant", None, 2, "fr"))
        office.cell("Teams", "Team", "Metz", "Leaves").value = "yes"
        office.book.create_sheet("Public news")["B2"] = "Welcome"
    league.set_rules(home_points=8)
    league.rules(("Lyon", "rename", None, "Gones"), ("Lyon", "fine", None, 20), ("Brest", "grant", None, 5, "Later", 9))
    league.play()
    return league


@pytest.mark.slow
@pytest.mark.parametrize("lost", ["nothing", "office", "office and backups"])
def test_the_new_office_describes_the_same_league(running, lost):
    before = running.files()
    if lost != "nothing":
        (running.path / "office.xlsx").unlink()
        assert "league-xl office" in running.refused("round") + running.refused("new", "--game", "football")
    if lost == "office and backups":
        shutil.rmtree(running.path / "private/backups")
    output = running.ok("office")
    assert ("waiting for its round" in output) == (lost == "office and backups")
    assert running.files().get("office.xlsx") == (before["office.xlsx"] if lost == "nothing" else None)

    office = Book(running.path / "office-new.xlsx")
    whole = lost != "office and backups"
    assert office.label("Mail", "SMTP server").value == ("smtp.example.org" if whole else None)
    rulings = [row[2] for row in office.book["Rulings"].iter_rows(min_row=4, values_only=True)]
    assert rulings == (["rename", "fine", "grant"] if whole else ["rename", "fine"])
    swap(running)
    assert running.codes() == []
    assert running.codes("warning") == (["ruling-waits"] if whole else [])
    running.ok("publish")
    drawn = {name: data for name, data in running.files().items() if name.startswith(("outbox", "site", "master"))}
    assert drawn == {name: before[name] for name in drawn}


def test_changes_that_have_not_been_published_go_into_the_new_office(league):
    league.set_rules(home_points=8)
    league.ok("office")
    assert league.codes("warning") == ["rule-changed", "new-office-unread"]
    swap(league)
    assert league.codes("warning") == ["rule-changed"]


def test_a_faulty_office_gives_the_recorded_values_and_says_so(league):
    league.set_rules(home_points="many")
    assert "[office-not-copied]" in league.ok("office")
    swap(league)
    assert league.check()["problems"] == []


def test_an_earlier_new_office_is_kept(league):
    (league.path / "office-new.xlsx").write_bytes(b"my work")
    league.ok("office")
    assert (league.path / "private/kept/office-new.xlsx").read_bytes() == b"my work"


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("game", GAMES)
def test_in_every_game_and_language_it_changes_nothing(game, language, tmp_path):
    league = League(tmp_path / "L")
    league.ok("demo", "--game", game, "--lang", language, "--teams", 2, "--rounds", 0)
    master = (league.path / "master.xlsx").read_bytes()
    (league.path / "office.xlsx").unlink()
    shutil.rmtree(league.path / "private/backups")
    league.ok("office")
    swap(league)
    assert [problem for problem in league.check()["problems"] if problem["file"] == "office.xlsx"] == []
    league.ok("publish")
    assert (league.path / "master.xlsx").read_bytes() == master
