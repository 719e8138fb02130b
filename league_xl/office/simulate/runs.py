"""Plays as many runs as are asked for or as there is time for, in two processes."""

import time
from contextlib import closing
from functools import partial

from league_xl.core.i18n import _
from league_xl.office.parallel import shared
from league_xl.office.progress import Progress
from league_xl.office.simulate.play_ahead import PlayAhead, RunResult

SECONDS = 30
"""With no number of runs given, it plays as many as it can in that time."""
FEWEST_RUNS = 10
MOST_RUNS = 1000


def play_runs(play_ahead: PlayAhead, runs: int | None, progress: Progress) -> list[list[RunResult]]:
    """Progress is that of the runs or of the time allowed, whichever is further on."""
    total = runs or MOST_RUNS
    began = time.monotonic()
    done: dict[int, list[RunResult]] = {}

    def is_out_of_time(share: float) -> bool:
        return not runs and len(done) >= FEWEST_RUNS * share and time.monotonic() > began + SECONDS * share

    jobs = [partial(play_ahead.run, number) for number in range(total)]
    with closing(shared(jobs, worth_it=total >= FEWEST_RUNS)) as results:
        for percent in progress(range(1, 101), _("Playing ahead")):
            share = percent / 100
            while len(done) < total * share and not is_out_of_time(share):
                number, result = next(results)
                done[number] = result
    return [done[number] for number in sorted(done)]
