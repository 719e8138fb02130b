"""Shares a list of jobs with a second process: this one takes them from the front, and that one from the back.

If the second process fails, this one does every job. So a job that raises there raises here too, and is reported here.
"""

import os
import pickle
import threading
from collections import deque
from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from functools import cache, partial
from importlib import import_module
from typing import Any, Generic, TypeVar

from league_xl.child_process import Child

T = TypeVar("T")
WORTH_A_PROCESS = 8
"""Fewer workbooks than this are read and written in the time that a second process takes to start."""
_IN_HAND = 2
"""With one job waiting behind the one that it is doing, the second process is never idle."""
_PIPE_IN_USE = threading.Lock()


@cache
def _second_process() -> Child:
    return Child()


class _Sharing(Generic[T]):
    def __init__(self, jobs: Sequence[Callable[[], T]], front: int = 0) -> None:
        self._jobs = jobs
        self._front = front
        """The job that this process is at. The other takes only those behind it."""
        self._theirs: dict[int, T] = {}

    def start_second_process(self) -> None:
        if (os.cpu_count() or 1) > 1:
            with suppress(OSError):
                pipe, jobs = _second_process().pipe, pickle.dumps(self._jobs)
                threading.Thread(target=self._hand_out, args=(pipe, jobs), daemon=True).start()

    def _hand_out(self, pipe: Any, jobs: bytes) -> None:
        with _PIPE_IN_USE, suppress(OSError, EOFError):
            pipe.send_bytes(jobs)
            back, asked = len(self._jobs) - 1, deque[int]()
            while asked or back > self._front:
                if back > self._front and len(asked) < _IN_HAND:
                    pipe.send(back)
                    asked.append(back)
                    back -= 1
                else:
                    self._theirs[asked.popleft()] = pipe.recv()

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

    def their_results(self) -> Generator[T | None, None, None]:
        try:
            for number in range(len(self._jobs)):
                self._front = number
                yield self._theirs.pop(number, None)
        finally:
            self._front = len(self._jobs)


def warm_up(*needed: object) -> None:
    """Lets the second process import what these need, while this one does its own work."""
    _Sharing([partial(len, needed)]).start_second_process()


def import_ahead(*modules: str) -> None:
    """As `warm_up`, for modules that this process has not yet imported."""
    ahead([partial(_import, modules)])


def _import(modules: Sequence[str]) -> None:
    for module in modules:
        import_module(module)


def ahead(jobs: Sequence[Callable[[], T]]) -> Generator[T | None, None, None]:
    """Jobs for the second process alone. Gives each result in order, or None if it is not ready: it never waits."""
    sharing = _Sharing(jobs, front=-1)
    sharing.start_second_process()
    return sharing.their_results()


def shared(jobs: Sequence[Callable[[], T]], *, worth_it: bool) -> Generator[tuple[int, T], None, None]:
    """Each job's number and result, as it is done. The second process starts at once, and this one when it is asked."""
    sharing = _Sharing(jobs)
    if worth_it:
        sharing.start_second_process()
    return sharing.results()
