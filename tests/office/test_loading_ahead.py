"""The second process loads workbooks of the inbox. That must change nothing but the time."""

import pickle

import pytest

from league_xl.games import GAMES
from league_xl.office.intake.files import loading
from league_xl.office.parallel import WORTH_A_PROCESS
from league_xl.office.storage.folder import INBOX, Folder
from tests.support.league import TEAMS
from tests.support.wrappers import zipped

GAME = GAMES["football"]


@pytest.fixture(autouse=True)
def _all_done_ahead(monkeypatch):
    monkeypatch.setattr(loading, "ahead", lambda jobs: [pickle.loads(pickle.dumps(job())) for job in jobs])
    monkeypatch.setattr(loading, "WORTH_A_PROCESS", 1)


def test_loose_and_wrapped_workbooks_are_loaded_and_faulty_files_are_left(league):
    first, second = (league.issued(team).read_bytes() for team in TEAMS[:2])
    folder = Folder(league.path)
    files = {"a.xlsx": first, "b.zip": zipped(("b.xlsx", second)), "c.xlsx": first[:-99], "d.txt": b"Hello"}
    for name, data in files.items():
        folder.write(f"{INBOX}/{name}", data)
    loaders = list(loading.loaders(folder, [*folder.files(INBOX), "gone.xlsx"], GAME))
    assert [len(loader.loaded) for loader in loaders] == [1, 1, 0, 0, 0]
    # A file that has changed since is loaded afresh.
    assert loaders[0].book("x", second) == loading.Loader(GAME).book("x", second)
    assert loaders[1].book("x", second) == loading.Loader(GAME).book("x", second)
    assert [len(loader.loaded) for loader in loaders[:2]] == [1, 0]


def test_check_says_the_same(league, monkeypatch):
    for team in TEAMS[:3]:
        (league.path / INBOX / f"{team}.xlsx").write_bytes(league.issued(team).read_bytes())
    (league.path / INBOX / "cut.xlsx").write_bytes(league.issued(TEAMS[3]).read_bytes()[:-99])
    with_loading_ahead = league.check()
    assert "unreadable-file" in league.codes()
    monkeypatch.setattr(loading, "WORTH_A_PROCESS", WORTH_A_PROCESS)
    assert league.check() == with_loading_ahead
