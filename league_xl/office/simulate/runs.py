"""`simulate`: the chances of the running season, and what a change of rules would do."""

import time
from contextlib import closing
from functools import partial

from league_xl.core.i18n import _
from league_xl.office.parallel import shared
from league_xl.office.progress import Progress
from league_xl.office.simulate.play_ahead import PlayAhead, RunResult

SECONDS, FEWEST_RUNS, MOST_RUNS = 30, 10, 1000
"""With no number of runs given, it plays as many as it can in that time."""


def play_runs(play_ahead: PlayAhead, runs: int | None, progress: Progress) -> list[list[RunResult]]:
    """Progress is that of the runs or of the time allowed, whichever is further on."""
    total, began, futures = runs or MOST_RUNS, time.monotonic(), dict[int, list[RunResult]]()
    jobs = [partial(play_ahead.run, number) for number in range(total)]
    with closing(shared(jobs, worth_it=total >= FEWEST_RUNS)) as done:
        for percent in progress(range(1, 101), _("Playing ahead")):
            share = percent / 100
            while len(futures) < total * share:
                if not runs and len(futures) >= FEWEST_RUNS * share and time.monotonic() > began + SECONDS * share:
                    break
                futures.update([next(done)])
    return [futures[n] for n in sorted(futures)]
