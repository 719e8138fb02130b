"""Jobs that run in a second process."""

import multiprocessing
import os
import subprocess
import sys
import time
from functools import partial

import pytest

from league_xl.child_process import run_apart
from league_xl.office import parallel
from tests.support.jobs import square
from tools import ROOT


@pytest.fixture(autouse=True)
def _new_process(monkeypatch):
    monkeypatch.setattr("os.cpu_count", lambda: 2)
    parallel._second_process.cache_clear()
    yield
    parallel._second_process.cache_clear()


def squares(count, fails=False):
    return [partial(square, n, os.getpid(), fails) for n in range(count)]


def test_each_job_is_reported_once_and_both_processes_take_some():
    done = list(parallel.shared(squares(5000), worth_it=True))
    assert sorted((n, square) for n, (square, _process) in done) == [(n, n * n) for n in range(5000)]
    assert len({process for _n, (_square, process) in done}) == 2


@pytest.mark.slow
def test_if_the_second_process_dies_the_first_does_it_all():
    for _batch in range(2):
        done = dict(parallel.shared(squares(150, fails=True), worth_it=True))
        assert done == {n: (n * n, os.getpid()) for n in range(150)}


def test_a_job_that_runs_apart_gives_its_result():
    assert run_apart(os.getpid, seconds=600) != os.getpid()


def test_a_job_that_crashes_or_never_ends_costs_only_its_own_process(capfd):
    running = multiprocessing.active_children()
    with pytest.raises(EOFError):
        run_apart(partial(os._exit, 1), seconds=600)
    with pytest.raises(TimeoutError):
        run_apart(partial(time.sleep, 10**6), seconds=0.01)
    assert run_apart(partial(os.write, 2, b"noise"), seconds=600) == len(b"noise")
    assert capfd.readouterr().err == ""
    assert not [child for child in multiprocessing.active_children() if child not in running]


SCRIPT = """
import numpy
from functools import partial
from league_xl.child_process import Child

print("run")
pipe = Child().pipe
pipe.send([partial(numpy.zeros, 3)])
pipe.send(0)
print(len(pipe.recv()), flush=True)
input()
"""


def test_it_imports_numpy_does_not_run_the_script_again_and_ends_when_that_is_killed(tmp_path):
    (tmp_path / "script.py").write_text(SCRIPT)
    pipe, environment = subprocess.PIPE, os.environ | {"PYTHONPATH": str(ROOT)}
    with subprocess.Popen(
        [sys.executable, tmp_path / "script.py"], env=environment, stdin=pipe, stdout=pipe
    ) as command:
        assert [command.stdout.readline().strip() for _line in range(2)] == [b"run", b"3"]
        command.kill()
        # The pipe closes only when every process that holds it has ended.
        assert command.communicate(timeout=120)[0] == b""


def test_jobs_done_ahead_come_in_order_and_none_is_waited_for(tmp_path):
    assert next(parallel.ahead([partial(sum, range(10**7))])) is None
    done = tmp_path / "done"
    results = parallel.ahead([done.touch, *[partial(abs, -n) for n in range(5)]])
    while not done.exists():
        time.sleep(0.01)
    # The second process works from the back, and is asked for a job only once the last but one has been received.
    assert list(results)[2:] == [1, 2, 3, 4]
