"""Shares a list of jobs with a second process: this one takes them from the front, and that one from the back.

The process is spawned on every system, so Linux tests what Windows runs. If it fails, this one does every job. It has
one thread and never reads its stdin, since on Windows that can hang NumPy's import. It is no ProcessPoolExecutor,
because that hangs under Wine.
"""

import gc
import multiprocessing
import os
import pickle
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from functools import cache, partial
from types import ModuleType
from typing import Any, Generic, TypeVar

T = TypeVar("T")
_IN_HAND = 2
"""With one job waiting behind the one that it is doing, the second process is never idle."""
_PIPE_IN_USE = threading.Lock()


def _serve(pipe: Any) -> None:
    """The second process is sent a list of jobs, and then the number of each that it is to do."""
    gc.set_threshold(200_000)
    # The command itself answers Ctrl+C.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # The pipe closes when the command ends or is killed. A job that fails here fails there too, and is reported there.
    with suppress(Exception):
        jobs: Sequence[Callable[[], object]] = ()
        while True:
            message = pipe.recv()
            if isinstance(message, int):
                pipe.send(jobs[message]())
            else:
                jobs = message


@cache
def _pipe() -> Any:
    """Starts the second process."""
    # Otherwise the new Python would first look for its modules in the current folder, which may be an inbox.
    os.environ["PYTHONSAFEPATH"] = "1"
    ours, theirs = multiprocessing.Pipe()
    # It would also run the main script again, and somebody's own might play a round.
    script, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
    try:
        multiprocessing.get_context("spawn").Process(target=_serve, args=(theirs,), daemon=True).start()
    finally:
        sys.modules["__main__"] = script
        theirs.close()
    return ours


class _Sharing(Generic[T]):
    def __init__(self, jobs: Sequence[Callable[[], T]]) -> None:
        self._jobs = jobs
        self._front = 0
        self._theirs: dict[int, T] = {}

    def start_second_process(self) -> None:
        if (os.cpu_count() or 1) > 1:
            with suppress(OSError):
                threading.Thread(target=self._hand_out, args=(_pipe(), pickle.dumps(self._jobs)), daemon=True).start()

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


def warm_up(*needed: object) -> None:
    """Lets the second process import what these need, while this one does its own work."""
    _Sharing([partial(len, needed)]).start_second_process()


def shared(jobs: Sequence[Callable[[], T]], *, worth_it: bool) -> Generator[tuple[int, T], None, None]:
    """Each job's number and result, as it is done. The second process starts at once, and this one when it is asked."""
    sharing = _Sharing(jobs)
    if worth_it:
        sharing.start_second_process()
    return sharing.results()
