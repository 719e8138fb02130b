"""Interrupts a command, and checks that the league is then wholly before it or wholly after."""

import io
import shutil
import sqlite3
import subprocess
import sys
import time
import zipfile
from contextlib import closing, suppress
from pathlib import Path

from typer.testing import CliRunner

from league_xl.cli.app import app
from league_xl.office.storage.folder import RECORD

COMMANDS = (["round"], ["undo", "--reason", "A test"])
# The imports come before the signal, so that every kill falls in the command's own work.
_CHILD = (
    "import sys, league_xl.cli.printing.summary, league_xl.cli.app as cli; [*league_xl.games.GAMES.values()];"
    "print(flush=True); sys.stdin.readline(); cli.app(sys.argv[1:])"
)
Contents = dict[str, object]


def contents(folder: Path) -> Contents:
    """Every file, with each record as its rows: SQLite also stores how many transactions it took."""
    if (folder / f"{RECORD}-journal").exists():
        with closing(sqlite3.connect(folder / RECORD)) as connection:
            connection.execute("SELECT count(*) FROM league")
    paths = (path for path in folder.rglob("*") if path.is_file() and not path.name.endswith("-journal"))
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
    return {name: _opened(name, data) for name, data in files.items()}


def _opened(name: str, data: bytes) -> object:
    if name == RECORD:
        with closing(sqlite3.connect(":memory:")) as connection:
            connection.deserialize(data)
            return list(connection.iterdump())
    if name.endswith(".zip"):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return {member: _opened(member, archive.read(member)) for member in archive.namelist()}
    return data


def run(command: list[str], folder: Path) -> int:
    return CliRunner().invoke(app, [*command, str(folder)], catch_exceptions=False).exit_code


class Trial:
    """One command on copies of one league."""

    def __init__(self, league: Path, command: list[str], scratch: Path) -> None:
        self.league = league
        self.command = command
        self.copy = scratch / "copy"
        self.before = contents(league)
        assert run(command, self.fresh()) == 0
        self.after = contents(self.copy)
        self._seconds = 0.0

    def fresh(self, copy: Path | None = None) -> Path:
        copy = copy or self.copy
        shutil.rmtree(copy, ignore_errors=True)
        return Path(shutil.copytree(self.league, copy))

    def judged(self, folder: Path) -> str:
        """How an interrupted league stood. One more command must make it the same as an uninterrupted one."""
        as_left = contents(folder)
        if as_left == self.after:
            return "after"
        assert run(self.command, folder) == 0
        again = contents(folder)
        assert again == self.after, [name for name in {*again, *self.after} if again.get(name) != self.after.get(name)]
        if as_left[RECORD] != self.before[RECORD]:
            return "after, with files to write"
        assert as_left == self.before
        return "before"

    def _ready(self, folder: Path) -> "subprocess.Popen[bytes]":
        command = [sys.executable, "-c", _CHILD, *self.command, str(folder)]
        process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        assert process.stdout
        process.stdout.readline()
        return process

    def killed(self, share: float) -> str:
        """After that share of the time that the command takes."""
        if not self._seconds:
            with self._ready(self.fresh()) as process:
                assert process.stdin and process.stdout
                began = time.perf_counter()
                process.stdin.close()
                process.stdout.readline()
                self._seconds = time.perf_counter() - began
                process.stdout.read()
        with self._ready(self.fresh()) as process:
            assert process.stdin
            process.stdin.close()
            time.sleep(share * self._seconds)
            process.kill()
        return self.judged(self.copy)

    def twice_at_once(self) -> str:
        folder = self.fresh()
        processes = [self._ready(folder), self._ready(folder)]
        for process in processes:
            assert process.stdin
            process.stdin.close()
        for process in processes:
            with process:
                assert process.stdout and b"Traceback" not in process.stdout.read()
        codes = sorted(process.returncode for process in processes)
        if codes == [0, 0] and self.command[0] == "undo":
            # One ended before the other stopped waiting.
            twice = self.fresh(self.copy.with_name("twice"))
            assert [run(self.command, twice), run(self.command, twice)] == [0, 0]
            assert contents(self.copy) == contents(twice)
            return "one after the other"
        assert codes == [0, 1]
        return self.judged(self.copy)

    def on_a_full_disk(self, disk: Path, share: float) -> str:
        """With that share of the room that the command needs."""
        folder = self.fresh(disk / "league")
        ballast = disk / "ballast"
        needed = sum(path.stat().st_size for path in folder.rglob("*"))
        with suppress(OSError):
            ballast.write_bytes(bytes(max(0, shutil.disk_usage(disk).free - int(share**2 * needed))))
        assert run(self.command, folder) in (0, 1, 3)
        ballast.unlink()
        return self.judged(folder)
