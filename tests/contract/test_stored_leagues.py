"""Leagues that a released version stored, with the office and the sheets that it wrote."""

import json
import shutil
import sqlite3
import zlib
from contextlib import closing
from dataclasses import replace

import pytest

from league_xl.games import GAMES
from league_xl.office.storage.record import FORMAT
from tests.support.books import Book, editing
from tests.support.league import League
from tests.support.seasons import LEAGUES, play

pytestmark = pytest.mark.slow


@pytest.fixture(params=sorted(LEAGUES.glob("*.zip")), ids=lambda path: path.stem)
def stored(request):
    return request.param


@pytest.fixture
def league(stored, tmp_path):
    shutil.unpack_archive(stored, tmp_path / "L")
    return League(tmp_path / "L")


def figures(master):
    wanted = (("Standings", "Team"), ("Rosters", "Team"), ("Results", "Round"), ("Rulings", "Reason"), ("Ledger", "To"))
    return {tab: master.table(tab, header) for tab, header in wanted if tab in master.book.sheetnames}


def test_each_game_has_a_stored_league_of_this_format():
    assert [game for game in GAMES if not (LEAGUES / f"{game}-format-{FORMAT}.zip").exists()] == []


def test_it_opens_whole(league):
    before = figures(league.master())
    (league.path / "master.xlsx").unlink()
    league.ok("publish")
    for tab, rows in figures(league.master()).items():
        assert [{key: new[key] for key in old} for old, new in zip(before[tab], rows, strict=True)] == before[tab]
    assert (league.path / "master-season-1.xlsx").exists()
    league.ok("audit")
    league.ok("undo", "--reason", "A test")
    league.ok("round")
    play(league)


def test_it_plays_on_with_its_own_office_and_sheets_and_every_round_verifies(league, stored, tmp_path):
    for issued in league.outbox.iterdir():
        with editing(issued, league.inbox / issued.name):
            pass
    assert {problem["code"] for problem in league.check()["problems"] if problem["file"] == "office.xlsx"} == set()
    league.ok("round")
    assert all("Read from " in league.report(team) for team in ("Lyon", "Arènes"))
    assert ("played by league-xl 0.1.0: 0-" in league.ok("verify")) == stored.stem.endswith("format-1")
    league.ok("verify", "--export", tmp_path / "season.json")
    League(tmp_path / "season.json").ok("verify")


def test_a_sheet_that_it_issued_counts_in_full_when_an_earlier_round_is_caught_up_with(league):
    for issued in league.outbox.iterdir():
        with editing(issued, league.inbox / issued.name):
            pass
    league.ok("undo", "--reason", "A test")
    # As in a backup from before that round: the record no longer knows that it was played.
    rewrite(league, "league", lambda body: body.update(replays={}, undos=[]))
    assert league.codes("warning").count("issued-later") == 2
    league.ok("round")
    # A copy that had been sent ahead would not be news.
    league.ok("round")


def rewrite(league, table, change):
    with closing(sqlite3.connect(league.path / "private/league.db")) as record, record:
        for row, data in record.execute(f"SELECT rowid, body FROM {table}").fetchall():
            body = json.loads(zlib.decompress(data))
            change(body)
            changed = zlib.compress(json.dumps(body).encode())
            record.execute(f"UPDATE {table} SET body = ? WHERE rowid = ?", (changed, row))


def test_a_setting_that_it_lacks_takes_the_value_that_plays_as_before(league, stored, monkeypatch):
    """A win's points are taken out of the league, as if a later version had added them with another default."""
    game = GAMES[stored.stem.partition("-")[0]]
    old = next(setting for setting in game.settings if setting.key in ("win_points", "points_1"))
    added = replace(old, default=old.default + 1, as_before=old.default)
    monkeypatch.setattr(game, "settings", tuple(added if setting is old else setting for setting in game.settings))
    for table in ("league", "steps"):
        rewrite(league, table, lambda body: body["settings"].pop(old.key))
    with league.office() as office:
        office.book["Rules"].delete_rows(office.cell("Rules", "Rule", old.key, "Value").row)

    before = figures(league.master())["Standings"]
    league.ok("undo", "--reason", "A test")
    for command in ("publish", "round", "verify", "audit", "office"):
        league.ok(command)
    assert figures(league.master())["Standings"] == before
    assert league.master().cell("Rules", "Rule", old.key, "Value").value == old.default
    assert Book(league.path / "office-new.xlsx").cell("Rules", "Rule", old.key, "Value").value == old.default
