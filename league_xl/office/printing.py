"""Turns the teams' sheets into workbooks, on two cores when there are enough of them.

The second process imports this module, so it must not import pandas.
"""

import multiprocessing
import os
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import Any

from league_xl.core.game import AnyGame, Note
from league_xl.core.i18n import _
from league_xl.core.tables import Sheet
from league_xl.office.progress import Progress
from league_xl.sheets.order_sheet import Cover, order_sheet

_HEAD_START = 4
"""About how many workbooks are written while a second process starts."""
_WORTH_A_PROCESS = 3 * _HEAD_START


@dataclass(frozen=True)
class Job:
    cover: Cover
    notes: Sequence[Note]
    view: Any


def workbook(game: AnyGame, job: Job, sheet: Sheet) -> bytes:
    return order_sheet(job.cover, job.notes, partial(game.lay_out, job.view, sheet))


def _as_issued(game: AnyGame, job: Job) -> bytes:
    return workbook(game, job, game.draft(job.view))


def _batch(game: AnyGame, jobs: Sequence[Job]) -> list[bytes]:
    return [_as_issued(game, job) for job in jobs]


def issue(game: AnyGame, jobs: Sequence[Job], progress: Progress) -> list[bytes]:
    def here(share: Sequence[Job]) -> list[bytes]:
        return [_as_issued(game, job) for job in progress(share, _("Writing the sheets"))]

    if len(jobs) < _WORTH_A_PROCESS or (os.cpu_count() or 1) < 2:
        return here(jobs)
    ours = (len(jobs) + _HEAD_START) // 2
    # Spawned on every system, so that Linux tests what Windows runs.
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        theirs = pool.submit(_batch, game, jobs[ours:])
        return here(jobs[:ours]) + theirs.result()
