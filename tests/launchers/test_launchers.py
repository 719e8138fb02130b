"""The launchers. The shell's are run, and the text of the Windows one is checked."""

import os
import shutil
import signal
import subprocess
import sys
import zipfile

import pytest

from league_xl.core.i18n import speaking
from league_xl.office.launchers.scripts import BatchScript, ShellScript
from league_xl.office.launchers.upkeep import RUN_THE_LEAGUE, keep_launcher, script_for_this_system
from league_xl.office.storage.folder import Folder
from tests.support.league import run
from tools import ROOT

SUFFIX = script_for_this_system().suffix
NAME = f"Run the league{SUFFIX}"
AWKWARD = '-Hélène & 100% (d\'or) ! ^ "$HOME" `id`'
posix = pytest.mark.skipif(os.name == "nt", reason="it needs a POSIX shell")


def written(folder, script):
    return folder / keep_launcher(Folder(folder), RUN_THE_LEAGUE, script).name


def program_at(path, body):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{body}\n", encoding="utf-8")
    path.chmod(0o755)
    return str(path)


def python_that(tmp_path, does):
    return program_at(tmp_path / AWKWARD / "python", f'[ "$2" = -c ] && exit 0\n{does}')


def environment(**variables):
    return os.environ | {"DISPLAY": "", "WAYLAND_DISPLAY": "", "PYTHONPATH": str(ROOT), **variables}


def clicked(launcher, **variables):
    options = {"cwd": launcher.parent, "env": environment(**variables), "encoding": "utf-8"}
    return subprocess.run([launcher], input="", capture_output=True, check=False, **options)


@pytest.mark.slow
@posix
def test_it_runs_next_in_a_moved_folder_and_imports_nothing_from_it(league, tmp_path):
    moved = league.path.rename(tmp_path / AWKWARD)
    for module in ("league_xl", "typer", "sitecustomize"):
        (moved / f"{module}.py").write_text("print('intruder')")
    output = clicked(moved / NAME).stdout
    assert ("Nîmes" in output, "intruder" in output) == (True, False)


@posix
@pytest.mark.parametrize("on_macos", [False, True])
def test_awkward_paths_reach_python_whole_even_through_a_link(tmp_path, on_macos):
    folder = tmp_path.resolve() / "leagues" / AWKWARD
    launcher = written(folder, ShellScript(python_that(tmp_path, 'printf "%s\\n" "$@"'), on_macos))
    assert launcher.suffix == (".command" if on_macos else ".sh")
    (tmp_path / "shortcut").symlink_to(launcher)
    for path in (launcher, tmp_path / "shortcut"):
        assert clicked(path).stdout.splitlines()[:5] == ["-P", "-m", "league_xl", "next", f"{folder}/"]


@posix
@pytest.mark.parametrize(("end", "status"), [("exit 3", 3), ("kill -9 $$", 137), ("kill -INT 0", 130)])
def test_the_window_waits_for_enter_after_a_failure_a_crash_or_ctrl_c(tmp_path, end, status):
    launcher = written(tmp_path, ShellScript(python_that(tmp_path, end), on_macos=False))
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "start_new_session": True}
    # A suite that runs in the background ignores Ctrl+C, and so would the launcher.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    with subprocess.Popen([launcher], env=environment(), **pipes) as window:
        signal.signal(signal.SIGINT, before)
        prompt = b"\nPress Enter to finish. "
        assert (window.stdout.read(len(prompt)), window.poll()) == (prompt, None)
        window.communicate(b"\n")
    assert window.returncode == status


@posix
def test_on_a_desktop_it_opens_a_terminal_if_it_has_none(tmp_path):
    launcher = written(tmp_path.resolve() / AWKWARD, ShellScript(sys.executable, on_macos=False))
    program_at(tmp_path / "bin/konsole", 'printf "%s\\n" "$@"')
    (tmp_path / "bin/readlink").symlink_to(shutil.which("readlink"))
    output = clicked(launcher, DISPLAY=":none", PATH=str(tmp_path / "bin")).stdout
    assert output.splitlines() == ["-e", "/bin/sh", str(launcher)]


@posix
@pytest.mark.parametrize("python_is_left", [False, True])
def test_it_says_what_to_do_when_league_xl_has_gone(tmp_path, python_is_left):
    python = program_at(tmp_path / "python", "exit 1") if python_is_left else str(tmp_path / AWKWARD)
    with speaking("fr"):
        done = clicked(written(tmp_path, ShellScript(python, on_macos=False)))
    assert done.returncode == 1
    assert [words in done.stdout for words in (python, "Réinstallez-le", "league-xl next", "Entrée")] == [True] * 4


@pytest.mark.parametrize(
    ("python", "named"),
    [
        (r"C:\Users\Hélène\.league-xl\Scripts\python.exe", r"%USERPROFILE%\.league-xl\Scripts\python.exe"),
        (r"c:\users\hélène\x\pythonw.exe", r"%USERPROFILE%\x\python.exe"),
        (r"C:\Users\Hélène2\python.exe", r"C:\Users\Hélène2\python.exe"),
        (r"\\nas\R&D 100% (é) ! ^ '\python.exe", r"\\nas\R&D 100%% (é) ! ^ '\python.exe"),
    ],
)
def test_the_windows_launcher(tmp_path, python, named):
    with speaking("fr"):
        launcher = written(tmp_path, BatchScript(python, r"C:\Users\Hélène"))
    lines = launcher.read_bytes().decode("utf-8").split("\r\n")
    assert (launcher.name, lines[0], "\n" in "".join(lines)) == ("Gérer la ligue.cmd", "@echo off", False)
    assert f'set "league_xl_python={named}"' in lines
    assert '"%league_xl_python%" -P -m league_xl next "%~dp0." & echo. & pause & exit /b' in lines
    code_page = next(n for n, line in enumerate(lines) if "65001" in line)
    assert "".join(lines[: code_page + 1]).isascii()
    assert "setlocal DisableDelayedExpansion" in lines[:code_page]


def test_new_writes_it_in_the_leagues_language(tmp_path):
    output = run("new", tmp_path / "L", "--game", "soule", "--lang", "fr").output
    assert sorted(path.name for path in (tmp_path / "L").iterdir()) == [f"Gérer la ligue{SUFFIX}", "office.xlsx"]
    assert f"Gérer la ligue{SUFFIX}" in output


def test_a_restored_backup_gets_one_from_a_command_that_writes(league, tmp_path):
    with zipfile.ZipFile(max((league.path / "private/backups").iterdir())) as backup:
        backup.extractall(tmp_path / "restored")
    for command in ("status", "check", "verify", "round"):
        run(command, tmp_path / "restored")
        assert not (tmp_path / "restored" / NAME).exists()
    run("publish", tmp_path / "restored")
    assert (tmp_path / "restored" / NAME).read_bytes() == (league.path / NAME).read_bytes()
    assert league.codes("warning") == []


@pytest.mark.parametrize("kind", [lambda python: ShellScript(python, False), lambda python: BatchScript(python, "/h")])
def test_it_follows_python_under_the_same_name_and_an_edited_one_is_never_lost(tmp_path, kind):
    with speaking("fr"):
        launcher = written(tmp_path, kind("first"))
    assert written(tmp_path, kind("second")) == launcher
    assert (b"second" in launcher.read_bytes(), list(tmp_path.iterdir())) == (True, [launcher])

    edited = launcher.read_bytes().replace(b" next ", b" --lang en next ")
    launcher.write_bytes(edited)
    assert written(tmp_path, kind("second")).read_bytes() == edited
    file = keep_launcher(Folder(tmp_path), RUN_THE_LEAGUE, kind("third"))
    assert ((tmp_path / file.kept).read_bytes(), b"third" in launcher.read_bytes()) == (edited, True)


@posix
def test_it_gets_back_the_right_to_run(tmp_path):
    written(tmp_path, script_for_this_system()).chmod(0o644)
    assert os.access(written(tmp_path, script_for_this_system()), os.X_OK)


def test_one_that_cannot_be_written_fails_no_command(league):
    (league.path / NAME).unlink()
    (league.path / NAME).mkdir()
    assert "Could not write the launcher" in league.ok("office")
