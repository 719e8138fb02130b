"""Jobs shared with a second process."""

import os
import time
from dataclasses import dataclass

import pytest

from league_xl.office import second_core
from tools import ROOT


@dataclass
class Squares:
    """The first process dawdles, so that the second gets some."""

    first: int
    fails: bool = False

    def __call__(self):
        return self.square

    def square(self, n):
        if os.getpid() == self.first:
            time.sleep(0.01)
        elif self.fails:
            os._exit(1)
        return n * n, os.getpid()


@pytest.fixture(autouse=True)
def _own_process(monkeypatch):
    monkeypatch.setattr("os.cpu_count", lambda: 2)
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    second_core._helper.cache_clear()
    yield
    second_core._helper.cache_clear()


def test_each_job_is_reported_once_and_both_processes_take_some():
    done = list(second_core.shared(Squares(os.getpid()), 5000, worth_it=True))
    assert sorted((n, square) for n, (square, _process) in done) == [(n, n * n) for n in range(5000)]
    assert len({process for _n, (_square, process) in done}) == 2


def test_if_the_second_process_dies_the_first_does_it_all():
    done = dict(second_core.shared(Squares(os.getpid(), fails=True), 150, worth_it=True))
    assert done == {n: (n * n, os.getpid()) for n in range(150)}
