"""Times whole processes."""

import os
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

LEAGUE_XL = (sys.executable, "-m", "league_xl")
_QUIET = subprocess.DEVNULL


@dataclass(frozen=True)
class Program:
    command: Sequence[str | Path]
    league: Path | None = None
    """Each run is given a fresh copy of it."""
    source: Path | None = None
    """Where its league_xl is, if that is not this one."""

    def seconds(self) -> float:
        command = self._with_a_copy()
        began = time.perf_counter()
        subprocess.run(command, env=self._environment(), stdout=_QUIET, stderr=_QUIET, check=True)
        return time.perf_counter() - began

    def megabytes(self) -> float:
        """The most resident memory of the process and its children together. Looking slows them, so it is not timed."""
        peak = 0
        with psutil.Popen(self._with_a_copy(), env=self._environment(), stdout=_QUIET, stderr=_QUIET) as process:
            while process.poll() is None:
                with suppress(psutil.Error):
                    family = (process, *process.children(recursive=True))
                    peak = max(peak, sum(member.memory_info().rss for member in family))
                time.sleep(0.005)
        return peak / 2**20

    def _with_a_copy(self) -> Sequence[str | Path]:
        return [*self.command, copy_of(self.league)] if self.league else self.command

    def _environment(self) -> dict[str, str]:
        """As for a user, what one run compiles is kept for the next."""
        environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
        return environment | ({"PYTHONPATH": str(self.source)} if self.source else {})


def copy_of(league: Path) -> Path:
    shutil.rmtree(copy := league.with_name("copy"), ignore_errors=True)
    return Path(shutil.copytree(league, copy))


def medians(programs: Mapping[str, Program], runs: int) -> dict[str, float]:
    """The programs take turns, so that a slow spell of the machine falls on all."""
    times: dict[str, list[float]] = {name: [] for name in programs}
    for _run in range(runs):
        for name, program in programs.items():
            times[name].append(program.seconds())
    return {name: statistics.median(runs) for name, runs in times.items()}
