"""Turns the teams' sheets into workbooks, on two cores when there are enough of them.

The second process imports this module, so it must not import pandas.
"""

import multiprocessing
import os
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

from league_xl.core.game import AnyGame, Note
from league_xl.core.i18n import _, speaking
from league_xl.core.tables import Sheet
from league_xl.office.progress import Progress
from league_xl.sheets.order_sheet import Cover, order_sheet

_WORTH_A_PROCESS = 8
"""Fewer workbooks than this are written in the time that a second process takes to start."""


@dataclass(frozen=True)
class Job:
    cover: Cover
    notes: Sequence[Note]
    view: Any
    language: str


def workbook(game: AnyGame, job: Job, fill: Callable[[Any], Sheet]) -> bytes:
    with speaking(job.language):
        return order_sheet(job.cover, job.notes, partial(game.lay_out, job.view, fill(job.view)))


def _as_issued(game: AnyGame, job: Job) -> bytes:
    return workbook(game, job, game.draft)


def _batch(game: AnyGame, jobs: Sequence[Job]) -> list[bytes]:
    return [_as_issued(game, job) for job in jobs]


def _follow_parent() -> None:
    """A worker whose command is killed would otherwise wait for work for ever."""

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=wait, daemon=True).start()


@cache
def _second_process() -> ProcessPoolExecutor:
    """Spawned on every system, so that Linux tests what Windows runs."""
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _follow_parent)


def _worth_sharing(workbooks: int) -> bool:
    return workbooks >= _WORTH_A_PROCESS and (os.cpu_count() or 1) > 1


def warm_up(game: AnyGame, workbooks: int) -> None:
    """Lets the second process do its imports while this one reads the inbox."""
    if _worth_sharing(workbooks):
        _second_process().submit(_batch, game, ())


def issue(game: AnyGame, jobs: Sequence[Job], progress: Progress) -> list[bytes]:
    ours = len(jobs) // 2 if _worth_sharing(len(jobs)) else len(jobs)
    theirs = _second_process().submit(_batch, game, jobs[ours:]) if jobs[ours:] else None
    books = [_as_issued(game, job) for job in progress(jobs[:ours], _("Writing the sheets"))]
    return books + (theirs.result() if theirs else [])
