"""Version 0.1.0, which a round is measured against. It comes from the git history, and runs on this same Python."""

import io
import subprocess
import sys
import zipfile
from pathlib import Path

from benchmarks.timing import Program

COMMIT = "4e81589"
_PLAY = """
import pathlib, sys
from benchmarks.round import league_at
league_at(pathlib.Path(sys.argv[1]), "football", int(sys.argv[2]), sys.argv[3])
"""


def reference_round(folder: Path, clubs: int, title: str) -> Program:
    """On a league that it has played itself, with its own benchmark, up to the round with that title."""
    home = (folder / "reference").resolve()
    source = _source_in(home)
    Program((sys.executable, "-P", "-c", _PLAY, home, str(clubs), title), source=source).seconds()
    # Without -P, Python would take league_xl from the current folder.
    return Program((sys.executable, "-P", "-m", "league_xl", "round"), home / f"football-{clubs}-season-1", source)


def _source_in(home: Path) -> Path:
    source = home / "source"
    if not source.exists():
        command = ("git", "archive", "--format=zip", COMMIT, "league_xl", "benchmarks")
        archive = subprocess.run(command, cwd=Path(__file__).parents[1], stdout=subprocess.PIPE, check=False)
        if archive.returncode:
            sys.exit(f"The reference is commit {COMMIT}, so this needs a clone with its history: git fetch --unshallow")
        zipfile.ZipFile(io.BytesIO(archive.stdout)).extractall(home / "unfinished")
        (home / "unfinished").rename(source)
    return source
