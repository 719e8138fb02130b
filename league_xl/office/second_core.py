"""Shares a list of jobs with a second process: this one takes them from the front, and that one from the back.

The process is spawned on every system, so Linux tests what Windows runs. If it fails, this one does every job.
"""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import suppress
from functools import cache, partial
from types import ModuleType
from typing import Generic, TypeVar

T = TypeVar("T")
_IN_HAND = 2
"""With one job waiting behind the one that it is doing, the second process is never idle."""


@cache
def _pool() -> ProcessPoolExecutor:
    # Otherwise the new Python would first look for its modules in the current folder, which may be an inbox.
    os.environ["PYTHONSAFEPATH"] = "1"
    pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), initializer=_prepare)
    # The first job starts the process. It would run the main script again, and somebody's own might play a round.
    script, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
    try:
        pool.submit(int)
    finally:
        sys.modules["__main__"] = script
    return pool


def _prepare() -> None:
    gc.set_threshold(200_000)
    # The command itself answers Ctrl+C.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_the_command, daemon=True).start()


def _end_with_the_command() -> None:
    """A pool's process would wait for ever for a command that has been killed."""
    command = multiprocessing.parent_process()
    assert command
    command.join()
    os._exit(0)


def _submit(job: Callable[[], T], when_done: Callable[[Future[T]], None] | None = None) -> None:
    if (os.cpu_count() or 1) > 1:
        # RuntimeError is a pool that has broken, or that this system cannot have.
        with suppress(OSError, RuntimeError):
            future = _pool().submit(job)
            if when_done:
                future.add_done_callback(when_done)


def warm_up(*needed: object) -> None:
    """Lets the second process import what these need, while this one does its own work."""
    _submit(partial(len, needed))


class _Sharing(Generic[T]):
    """Jobs are handed over one by one and never cancelled: Python 3.11's pool can hang on a cancelled one."""

    def __init__(self, jobs: Sequence[Callable[[], T]]) -> None:
        self._jobs = jobs
        self._front = 0
        self._from_the_back = reversed(range(len(jobs)))
        self._theirs: dict[int, T] = {}

    def hand_over(self) -> None:
        n = next(self._from_the_back, 0)
        if n > self._front:
            _submit(self._jobs[n], partial(self._take_back, n))

    def _take_back(self, n: int, future: Future[T]) -> None:
        if future.exception() is None:
            self._theirs[n] = future.result()
            self.hand_over()

    def results(self) -> Generator[tuple[int, T], None, None]:
        back = len(self._jobs) - 1
        try:
            while self._front <= back:
                if back in self._theirs:
                    yield back, self._theirs.pop(back)
                    back -= 1
                else:
                    yield self._front, self._jobs[self._front]()
                    self._front += 1
        finally:
            self._front = len(self._jobs)


def shared(jobs: Sequence[Callable[[], T]], *, worth_it: bool) -> Generator[tuple[int, T], None, None]:
    """Each job's number and result, as it is done. The second process starts at once, and this one when it is asked."""
    sharing = _Sharing(jobs)
    if worth_it:
        for _job in range(_IN_HAND):
            sharing.hand_over()
    return sharing.results()
