"""Times `league-xl round` as a whole process: python -m benchmarks.round GAME TEAMS"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

RUNS = 7
ROUNDS_BEFORE = 8
LEAGUE_XL = [sys.executable, "-m", "league_xl"]


def measure(command: list[str]) -> tuple[float, float | None]:
    """Seconds, and peak megabytes where the system reports them."""
    began = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        megabytes = None
        if sys.platform != "win32":
            _pid, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
            megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return time.perf_counter() - began, megabytes


def main(game: str, teams: int) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        league = Path(scratch, "league")
        measure(
            [
                *LEAGUE_XL,
                "demo",
                str(league),
                f"--game={game}",
                f"--teams={teams}",
                f"--rounds={ROUNDS_BEFORE}",
                "--seed=1",
            ]
        )
        runs = [measure([*LEAGUE_XL, "round", str(shutil.copytree(league, f"{league}{n}"))]) for n in range(RUNS)]
    times = [seconds for seconds, _megabytes in runs]
    peak = max(megabytes or 0 for _seconds, megabytes in runs)
    memory = f", peak {peak:.0f} MB" if peak else ""
    print(
        f"{game}, {teams} teams: median {statistics.median(times):.2f} s ({min(times):.2f} to {max(times):.2f}){memory}"
    )


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
