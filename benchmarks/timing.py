"""Times whole processes."""

import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import psutil

LEAGUE_XL = (sys.executable, "-m", "league_xl")
Command = Sequence[str | Path]


def seconds(command: Command) -> float:
    began = time.perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
    return time.perf_counter() - began


def megabytes(command: Command) -> float:
    """The most resident memory of the process and its children together. Looking slows them, so it is not timed."""
    peak = 0
    with psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        while process.poll() is None:
            with suppress(psutil.Error):
                peak = max(
                    peak, sum(member.memory_info().rss for member in (process, *process.children(recursive=True)))
                )
            time.sleep(0.005)
    return peak / 2**20


def copy_of(league: Path) -> Path:
    shutil.rmtree(copy := league.with_name("copy"), ignore_errors=True)
    return Path(shutil.copytree(league, copy))


def medians(commands: Mapping[str, tuple[Command, Path | None]], runs: int) -> dict[str, float]:
    """The commands take turns, so that a slow spell of the machine falls on all. Each gets a copy of its league."""
    times: dict[str, list[float]] = {name: [] for name in commands}
    for _run in range(runs):
        for name, (command, league) in commands.items():
            times[name].append(seconds([*command, copy_of(league)] if league else command))
    return {name: statistics.median(runs) for name, runs in times.items()}
