"""Undo, audit, verify and backups, for every shipped game."""

import json
import os
import re
import shutil
import sqlite3
import subprocess
import sys
import zlib
from contextlib import closing

import pytest

from league_xl.games import GAMES
from league_xl.office.storage.folder import Folder
from league_xl.office.storage.record import open_record
from tests.support.books import Book, editing
from tests.support.league import League, run
from tests.support.seasons import short_season
from tools import ROOT


@pytest.fixture(scope="module", params=GAMES)
def finished(request, tmp_path_factory):
    return short_season(tmp_path_factory.mktemp("season") / "Amis", request.param)


@pytest.fixture
def league(finished, tmp_path):
    return finished.copy(tmp_path / "Amis")


def tabs(path, leave_out=("Summary", "Rulings")):
    book = Book(path, values=True).book
    return {tab.title: list(tab.values) for tab in book if tab.title not in leave_out}


def news(path):
    """The Gazette tab, less the notice of an undo."""
    lines = [row[0] for row in tabs(path)["Gazette"] if row[0]]
    return [line for line in lines if "A test" not in str(line) and line != "From the game master"]


@pytest.mark.slow
def test_an_undo_crosses_the_seasons_end_and_the_round_comes_out_the_same(league, finished):
    league.ok("undo", "--reason", "A test")
    assert not (league.path / "master-season-1.xlsx").exists()
    league.ok("round")
    for name in ("master.xlsx", "master-season-1.xlsx"):
        announcing = ("Summary", "Rulings", "Gazette")
        assert tabs(league.path / name, announcing) == tabs(finished.path / name, announcing)
        assert news(league.path / name) == news(finished.path / name)


def test_a_backup_restores_the_league_in_another_folder(league, tmp_path):
    backups = sorted((league.path / "private/backups").iterdir())
    assert len(backups) <= 5
    (league.path / "private/league.db").write_bytes(b"")
    assert backups[-1].name in league.refused("round")
    shutil.unpack_archive(backups[-1], tmp_path / "elsewhere")
    restored = League(tmp_path / "elsewhere")
    original = league.files()
    restored.ok("undo", "--reason", "A test")
    restored.ok("round")
    assert {name for name in original if "backups" not in name} == {n for n in restored.files() if "backups" not in n}


@pytest.mark.slow
def test_the_first_backup_and_every_sheet_since_give_the_published_season(finished, tmp_path):
    """All the sheets are in the inbox at once, each with its purchases and bids."""
    shutil.unpack_archive(finished.path.parent / "first.zip", tmp_path / "restored")
    restored = League(tmp_path / "restored")
    shutil.copytree(finished.path / "private/received", restored.inbox, dirs_exist_ok=True)
    restored.ok("round")
    shutil.copy(finished.path / "office.xlsx", restored.path)
    while restored.last_round < finished.last_round:
        restored.ok("round")
    for name in ("master.xlsx", "master-season-1.xlsx"):
        assert tabs(restored.path / name) == tabs(finished.path / name)


def test_every_season_passes_its_audit_and_its_replay(finished):
    before = finished.files()
    assert "came out as the record has it" in finished.ok("verify")
    bulletin = before["site/bulletin.md"].decode()
    assert all(digest in bulletin for digest in re.findall(r"Ledger digest: ([\w-]+)", finished.ok("audit")))
    assert finished.files() == before


def test_verify_names_the_first_difference_and_the_version(league):
    with closing(sqlite3.connect(league.path / "private/league.db")) as db, db:
        position, data = db.execute("SELECT position, state FROM steps WHERE played LIMIT 1 OFFSET 1").fetchone()
        text = zlib.decompress(data).replace(b'"season":1', b'"season":9').replace(b'{"number":1', b'{"number":9')
        db.execute("UPDATE steps SET state = ? WHERE position = ?", (zlib.compress(text), position))
    output = league.refused("verify")
    assert "Round 1, played by league-xl 0." in output
    assert "Stored: 9. Played again: 1." in output


@pytest.mark.slow
def test_an_export_checks_against_the_master_and_holds_no_other_secret(league, tmp_path):
    file = tmp_path / "season.json"
    master = league.path / "master-season-1.xlsx"
    assert "[season-not-over]" in league.refused("verify", "--export", file, "--season", 2)
    league.ok("verify", "--export", file)
    assert "[file-exists]" in league.refused("verify", "--export", file)
    assert "[exported]" in league.refused("undo", "--reason", "A test")
    with open_record(Folder(league.path), write=False) as record:
        recorded = record.league
    keys = [recorded.key(seat) for seat in recorded.members]
    secrets = [recorded.secret, "example.org", "Coach-", ".xlsx", *keys]
    assert [secret for secret in secrets if secret in file.read_text("utf-8")] == []

    result = run("verify", file, "--master", master)
    assert (result.exit_code, Book(master).label("Summary", "Dice hash").value in result.output) == (0, True)
    assert "[not-as-played]" in run("verify", file, "--master", league.path / "master.xlsx").output
    with editing(master) as book:
        # As in the master of an earlier version.
        book.book["Results"].delete_cols(book.book["Results"].max_column)
    assert run("verify", file, "--master", master).exit_code == 0
    with editing(master) as book:
        book.book["Results"]["E4"] = "99"
    assert "Results!E4" in run("verify", file, "--master", master).output
    season = json.loads(file.read_bytes())
    for forged, code in (({**season, "secret": "0" * 64}, "difference"), ({**season, "turns": []}, "not-an-export")):
        file.write_text(json.dumps(forged))
        output = run("verify", file, "--master", master).output
        assert f"[{code}]" in output or "Summary!" in output


@pytest.mark.slow
def test_results_do_not_depend_on_the_hash_seed():
    command = [sys.executable, "-c", "from tests.support.fingerprints import print_fingerprints; print_fingerprints(8)"]
    runs = [
        subprocess.run(command, cwd=ROOT, env=os.environ | {"PYTHONHASHSEED": seed}, capture_output=True, check=True)
        for seed in ("1", "2")
    ]
    assert runs[0].stdout == runs[1].stdout != b""
