import os
import subprocess
import sys

import pytest

from tests.support.books import Book
from tests.support.league import League, run


def process(*words, **environment):
    command = [sys.executable, *map(str, words)]
    return subprocess.run(
        command, capture_output=True, env=os.environ | environment, stdin=subprocess.DEVNULL, check=False
    )


@pytest.mark.parametrize("command", ["start", "status", "check", "round", "autofill", "publish"])
def test_a_folder_with_no_league_gets_a_message(command, tmp_path):
    result = run(command, tmp_path / "nowhere")
    assert (result.exit_code, "nowhere" in result.output) == (1, True)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    "words", [("new",), ("new", "--game", "chess"), ("demo", "--teams", "1"), ("demo", "--lang", "xx")]
)
def test_a_wrong_call_exits_2(words, tmp_path):
    assert run(words[0], tmp_path / "L", *words[1:]).exit_code == 2


@pytest.mark.slow
def test_the_folder_defaults_to_the_current_one(league, monkeypatch):
    monkeypatch.chdir(league.path)
    assert run("autofill").output.splitlines()[-1] == "Next: league-xl round"
    output = run("round").output
    assert (
        output.index("Latest results")
        < output.index("Standings")
        < output.index("Wrote master.xlsx")
        < output.index("Next:")
    )


@pytest.mark.slow
def test_demo_leaves_the_next_rounds_sheets_waiting(tmp_path):
    league = League(tmp_path / "L")
    league.ok("demo", "--teams", 13, "--rounds", 2)
    found = league.check()
    assert (found["problems"], found["missing"], len(found["press"])) == ([], [], 1)
    assert {row["Division"] for row in league.master().rows("Standings", "Division")} == {1, 2}
    league.ok("round")
    assert league.last_round == 2
    league.refused("demo")


@pytest.mark.slow
def test_seasons_follow_each_other_through_real_sheets(tmp_path):
    league = League(tmp_path / "L")
    league.ok("demo", "--teams", 3, "--rounds", 17, "--seed", 1)
    archive = league.path / "master-season-1.xlsx"
    final, master = Book(archive, values=True), league.master()
    assert {row["Played"] for row in final.rows("Standings", "Division")} == {4}
    assert "champion" in final.text("Summary")
    assert "season 2" in master.text("Summary")
    assert final.label("Summary", "Dice hash").value != master.label("Summary", "Dice hash").value
    assert [r["Closing"] for r in final.rows("Revenue", "Team")] == [
        r["Opening"] for r in master.rows("Revenue", "Team")
    ]
    assert [r["Team"] for r in master.rows("Past seasons", "Season")] == [
        r["Team"] for r in final.rows("Standings", "Division")
    ]
    assert "Champion, division 1" in master.text("Honours")
    kept = archive.read_bytes()
    archive.unlink()
    league.ok("publish")
    assert archive.read_bytes() == kept


@pytest.mark.slow
def test_a_seed_gives_the_same_league_in_any_process(tmp_path):
    masters = []
    for hash_seed in ("1", "2"):
        folder = tmp_path / hash_seed / "L"
        done = process(
            "-m",
            "league_xl",
            "demo",
            folder,
            "--teams",
            5,
            "--rounds",
            3,
            "--seed",
            7,
            PYTHONHASHSEED=hash_seed,
            PYTHONIOENCODING="ascii",
        )
        assert done.returncode == 0, done.stderr
        masters.append((folder / "master.xlsx").read_bytes())
    assert masters[0] == masters[1]


def test_help_does_not_load_pandas():
    done = process("-X", "importtime", "-m", "league_xl", "--help")
    assert b"autofill" in done.stdout
    assert b"pandas" not in done.stderr


@pytest.mark.skipif(os.name == "nt", reason="Windows allows no control character in a file name")
def test_a_file_name_cannot_steer_the_terminal(league):
    (league.inbox / "\x1b[2J[red]x.xlsx").write_bytes(b"")
    assert "inbox/[2J[red]x.xlsx" in league.refused("check")
    assert "\x1b" not in league.play("--force")
    assert list(league.inbox.iterdir()) == []
