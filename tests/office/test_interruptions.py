"""The quick version of benchmarks/interruptions.py."""

import errno
import random
import shutil
import sqlite3
from pathlib import Path

import pytest

from league_xl.office.storage.record import Record
from tests.support.interruptions import COMMANDS, Trial, run
from tests.support.league import League

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module", params=COMMANDS, ids=lambda command: command[0])
def trial(request, tmp_path_factory):
    scratch = tmp_path_factory.mktemp("trial")
    league = League.founded(scratch / "Amis", ("Lyon", "Metz"))
    league.play()
    league.rule("Lyon", "fine", value=5)
    league.ok("autofill")
    return Trial(league.path, request.param, scratch)


def before_each_change(monkeypatch, act):
    for owner, name in [
        (Path, "replace"),
        (Path, "rename"),
        (Record, "commit"),
        (Record, "will_write"),
        (Record, "finished"),
    ]:
        real = getattr(owner, name)

        def changed(*arguments, real=real, **options):
            act()
            return real(*arguments, **options)

        monkeypatch.setattr(owner, name, changed)


def test_stopped_between_any_two_changes_the_league_is_whole(trial, tmp_path, monkeypatch):
    folder, moments = trial.fresh(), []
    with monkeypatch.context() as patch:
        before_each_change(patch, lambda: moments.append(shutil.copytree(folder, tmp_path / str(len(moments)))))
        run(trial.command, folder)
    assert {trial.judged(moment) for moment in moments} == {"before", "after, with files to write"}


def test_a_killed_process_leaves_the_league_whole(trial):
    draw = random.Random(1)
    assert all(trial.killed(draw.uniform(0.2, 1)) for _kill in range(2))


@pytest.mark.parametrize("room", [1, 2, 4, 6])
def test_a_disk_that_fills_up_leaves_the_league_whole(trial, monkeypatch, room):
    folder, left = trial.fresh(), iter(range(room))

    def use_room():
        if next(left, None) is None:
            raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        before_each_change(patch, use_room)
        assert run(trial.command, folder) == 3
    assert trial.judged(folder) == "after, with files to write"


def test_a_record_that_cannot_grow_is_left_as_it_was(trial, monkeypatch):
    folder, connect = trial.fresh(), sqlite3.connect

    def full(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.execute("PRAGMA max_page_count = 1")
        return connection

    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", full)
        code = run(trial.command, folder)
    assert (code, trial.judged(folder)) in ((1, "before"), (3, "after, with files to write"), (0, "after"))


def test_of_two_commands_at_once_one_is_refused_or_waits(trial):
    assert trial.twice_at_once() in ("after", "one after the other")
