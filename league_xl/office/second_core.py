"""Shares a list of jobs with a second process: this one takes them from the front, and that one from the back.

It is a plain child process on every system, so Linux tests what Windows runs. If it fails, this one does every job.
"""

import gc
import os
import pickle
import queue
import subprocess
import sys
import threading
from collections.abc import Callable, Generator
from contextlib import suppress
from functools import cache
from itertools import count
from typing import Any, TypeVar

T = TypeVar("T")
Jobs = Callable[[], Callable[[int], T]]
"""Something that can be pickled, and that each process calls once for the function that does job number n."""


class _Helper:
    def __init__(self) -> None:
        command = [sys.executable, "-P", "-c", f"from {__name__} import serve; serve()"]
        pipe = subprocess.PIPE
        self._process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL)
        self._orders, self._batches = queue.SimpleQueue[bytes](), count()
        self._current: tuple[int, dict[int, Any]] = (-1, {})
        for work in (self._write, self._read):
            threading.Thread(target=work, daemon=True).start()

    def give(self, jobs: Jobs[Any] | None, total: int) -> dict[int, Any]:
        """Ends any earlier batch. Returns where this one's results will appear."""
        self._current = (next(self._batches), {})
        self._orders.put(pickle.dumps((self._current[0], jobs, total)))
        return self._current[1]

    def _write(self) -> None:
        assert self._process.stdin
        with suppress(OSError):
            while True:
                self._process.stdin.write(self._orders.get())
                self._process.stdin.flush()

    def _read(self) -> None:
        assert self._process.stdout
        with suppress(OSError, EOFError, pickle.UnpicklingError):
            while True:
                batch, n, result = pickle.load(self._process.stdout)
                if batch == (current := self._current)[0]:
                    current[1][n] = result


@cache
def _helper() -> _Helper:
    return _Helper()


def _has_a_second_core() -> bool:
    return (os.cpu_count() or 1) > 1


def warm_up(imports: Jobs[Any]) -> None:
    """Lets the second process do its imports while this one does its own."""
    if _has_a_second_core():
        _helper().give(imports, 0)


def shared(jobs: Jobs[T], total: int, *, worth_it: bool) -> Generator[tuple[int, T], None, None]:
    """Each job's number and result, as it is done. The second process starts at once, and this one when it is asked."""
    helper = _helper() if worth_it and _has_a_second_core() else None
    return _meeting(jobs, total, helper.give(jobs, total) if helper else {}, helper)


def _meeting(
    jobs: Jobs[T], total: int, theirs: dict[int, T], helper: _Helper | None
) -> Generator[tuple[int, T], None, None]:
    do, front, back = jobs(), 0, total - 1
    try:
        while front <= back:
            if back in theirs:
                yield back, theirs.pop(back)
                back -= 1
            else:
                yield front, do(front)
                front += 1
    finally:
        if helper:
            helper.give(None, 0)


def serve() -> None:
    gc.set_threshold(200_000)
    orders = queue.SimpleQueue[tuple[int, Jobs[Any] | None, int]]()

    def listen() -> None:
        # The pipe closes when the command ends, or is killed.
        try:
            while True:
                orders.put(pickle.load(sys.stdin.buffer))
        finally:
            os._exit(0)

    threading.Thread(target=listen, daemon=True).start()
    while True:
        batch, jobs, total = orders.get()
        do = jobs() if jobs else None
        for n in reversed(range(total)):
            if not (do and orders.empty()):
                break
            sys.stdout.buffer.write(pickle.dumps((batch, n, do(n))))
            sys.stdout.buffer.flush()
