"""Loads the cells of the inbox's workbooks. The second process does some while this one is busy with other work.

It only saves time: whatever it has not done, or has had any trouble with, is loaded and reported here as usual.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import PurePosixPath

from league_xl.core.game import AnyGame
from league_xl.core.problems import Refusal
from league_xl.mail.unpacking import may_be_a_workbook, unpack
from league_xl.office.parallel import WORTH_A_PROCESS, ahead
from league_xl.office.storage.folder import Folder, digest
from league_xl.sheets.files.cells import Book, Grid, is_xlsx, open_book
from league_xl.sheets.files.limits import MEGABYTE
from league_xl.sheets.workbooks.order_sheet import START

_LARGEST_FILE = MEGABYTE // 2
"""All those that are handed over are in memory together."""
_MOST_IN_A_FILE = 3
"""A zip of many is left to this process, which knows how many may count."""


@dataclass(frozen=True)
class Loader:
    """For the workbooks of one file."""

    game: AnyGame
    loaded: dict[str, list[Grid]] = field(default_factory=dict)
    """By the workbook's digest, so that a file which has changed since is loaded afresh."""

    def book(self, name: str, data: bytes) -> Book:
        if self.loaded and (grids := self.loaded.pop(digest(data), None)) is not None:
            return Book(name, grids)
        return open_book(name, data, [table.tab for table in (START, *self.game.tables)], others=True)


def loaders(folder: Folder, files: Sequence[str], game: AnyGame) -> Iterator[Loader]:
    """One for each file, in order. The second process starts at once."""
    if len(files) < WORTH_A_PROCESS:
        return (Loader(game) for _file in files)
    # It is given the bytes: on Windows, a file that it had open could not be moved.
    jobs = [partial(_grids_by_digest, file, _if_small(folder, file), game) for file in files]
    return (Loader(game, loaded or {}) for loaded in ahead(jobs))


def _if_small(folder: Folder, file: str) -> bytes:
    with suppress(Refusal):
        data = folder.read(file, _LARGEST_FILE)
        if len(data) <= _LARGEST_FILE:
            return data
    return b""


def _grids_by_digest(file: str, data: bytes, game: AnyGame) -> dict[str, list[Grid]]:
    loaded = {}
    with suppress(Exception):
        for workbook in _workbooks_in(file, data)[:_MOST_IN_A_FILE]:
            # Any other format needs a process of its own.
            if is_xlsx(workbook):
                loaded[digest(workbook)] = Loader(game).book(file, workbook).grids
    return loaded


def _workbooks_in(file: str, data: bytes) -> list[bytes]:
    parcels = unpack(PurePosixPath(file).name, data)
    if parcels is None:
        return [data]
    return [attached.data for parcel in parcels for attached in parcel.files if may_be_a_workbook(attached)]
