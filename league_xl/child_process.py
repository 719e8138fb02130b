"""The one way to run work in another process. A job is a function with no argument, sent over a pipe by pickle.

The process is spawned on every system, so Linux tests what Windows runs. It has one thread and never reads its stdin,
since on Windows that can hang NumPy's import. It is no ProcessPoolExecutor, which cannot stop a job, and hangs under
Wine.
"""

import gc
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from types import ModuleType
from typing import Any, TypeVar

T = TypeVar("T")
Job = Callable[[], T]
_STDERR = 2


class Child:
    """Send its pipe a list of jobs, and then the number of each that it is to do. It sends back each result.

    If a job raises, the process ends, and reading the pipe raises EOFError.
    """

    def __init__(self) -> None:
        # Otherwise the new Python would first look for its modules in the current folder, which may be an inbox.
        os.environ["PYTHONSAFEPATH"] = "1"
        self.pipe, its_end = multiprocessing.Pipe()
        self._process = multiprocessing.get_context("spawn").Process(target=_serve, args=(its_end,), daemon=True)
        # It would also run the main script again, and somebody's own might play a round.
        script = sys.modules["__main__"]
        sys.modules["__main__"] = ModuleType("__main__")
        try:
            self._process.start()
        finally:
            sys.modules["__main__"] = script
            its_end.close()

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self.pipe.close()


def run_apart(job: Job[T], seconds: float) -> T:
    """For a job that may take too long, or crash its process. Those raise TimeoutError and EOFError."""
    child = Child()
    try:
        child.pipe.send([job])
        child.pipe.send(0)
        if not child.pipe.poll(seconds):
            raise TimeoutError
        result: T = child.pipe.recv()
        return result
    finally:
        child.stop()


def _serve(pipe: Any) -> None:
    gc.set_threshold(200_000)
    # The command itself answers Ctrl+C, and says what went wrong. A library that crashes would print over it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.dup2(os.open(os.devnull, os.O_WRONLY), _STDERR)
    # The pipe closes when the command ends or is killed.
    with suppress(Exception):
        jobs: Sequence[Job[object]] = ()
        while True:
            message = pipe.recv()
            if isinstance(message, int):
                pipe.send(jobs[message]())
            else:
                jobs = message
