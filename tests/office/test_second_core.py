"""Jobs shared with a second process."""

import os
import subprocess
import sys
from functools import partial

import pytest

from league_xl.office import second_core
from tests.support.jobs import square
from tools import ROOT


@pytest.fixture(autouse=True)
def _own_process(monkeypatch):
    monkeypatch.setattr("os.cpu_count", lambda: 2)
    second_core._pool.cache_clear()
    yield
    second_core._pool().shutdown()
    second_core._pool.cache_clear()


def squares(count, fails=False):
    return [partial(square, n, os.getpid(), fails) for n in range(count)]


def test_each_job_is_reported_once_and_both_processes_take_some():
    done = list(second_core.shared(squares(5000), worth_it=True))
    assert sorted((n, square) for n, (square, _process) in done) == [(n, n * n) for n in range(5000)]
    assert len({process for _n, (_square, process) in done}) == 2


def test_if_the_second_process_dies_the_first_does_it_all():
    for _batch in range(2):
        done = dict(second_core.shared(squares(150, fails=True), worth_it=True))
        assert done == {n: (n * n, os.getpid()) for n in range(150)}


def test_the_second_process_imports_numpy_and_ends_when_the_command_is_killed():
    script = (
        "import os, sys, numpy; from league_xl.office.second_core import _pool; "
        "_pool().submit(numpy.zeros, 1).result(); print(_pool().submit(os.getpid).result(), flush=True); input()"
    )
    pipe = subprocess.PIPE
    with subprocess.Popen([sys.executable, "-c", script], cwd=ROOT, stdin=pipe, stdout=pipe, stderr=pipe) as command:
        second = int(command.stdout.readline())
        assert second != command.pid
        command.kill()
        # The pipes close only when every process that holds them has ended.
        command.communicate(timeout=120)


def test_a_script_that_calls_the_tool_is_not_run_twice(tmp_path):
    script = tmp_path / "script.py"
    script.write_text("from league_xl.office.second_core import _pool; print('run'); _pool().submit(int).result()")
    printed = subprocess.check_output([sys.executable, script], env=os.environ | {"PYTHONPATH": str(ROOT)})
    assert printed.split() == [b"run"]
