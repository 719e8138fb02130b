"""Makes the folder match the record. It can be cut short and run again, and it destroys nobody's work."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from league_xl.core.problems import Refusal
from league_xl.core.typed_words import tidy
from league_xl.office.output.output_files import OutputFiles, build_files
from league_xl.office.progress import Progress
from league_xl.office.storage.backup import back_up
from league_xl.office.storage.folder import (
    BACKUPS,
    INBOX,
    KEPT,
    MASTER,
    RECORD,
    Folder,
    digest,
    received,
    short_file_name,
)
from league_xl.office.storage.league import FileMove
from league_xl.office.storage.record import Record


@dataclass
class FolderUpdate:
    output: OutputFiles
    written: list[str] = field(default_factory=list)
    filed: list[str] = field(default_factory=list)
    returned: list[str] = field(default_factory=list)
    kept: dict[str, str] = field(default_factory=dict)
    """Files that someone had edited, and where they are now."""
    failed: dict[str, str] = field(default_factory=dict)
    """Files that are still to be written or moved, and why."""

    @contextmanager
    def attempt(self, name: str) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self.failed[name] = error.strerror or str(error)
        except sqlite3.OperationalError as error:
            self.failed[name] = str(error)
        except Refusal as refusal:
            self.failed[name] = str(refusal.problems[0].message)


class Resumed(Exception):
    """An earlier command had been cut short. It was finished, and nothing else was done."""

    def __init__(self, update: FolderUpdate) -> None:
        super().__init__()
        self.update = update


def resume_if_unfinished(folder: Folder, record: Record, progress: Progress) -> None:
    if record.unfinished:
        raise Resumed(update_folder(folder, record, progress))


def update_folder(folder: Folder, record: Record, progress: Progress) -> FolderUpdate:
    update = FolderUpdate(build_files(folder, record, progress))
    output, moves = update.output, record.moves
    with update.attempt(INBOX):
        (folder / INBOX).mkdir(exist_ok=True)
    if moves:
        (_bring_back if moves[0].back else _file_away)(folder, moves, update)
    with update.attempt(RECORD):
        digests = map(digest, output.files.values())
        record.will_write(digests, output.edition, output.files[MASTER], moves if update.failed else ())
    # A file that the record does not know as its own would be taken for somebody's work.
    if RECORD in update.failed:
        return update
    for name in [*output.files, *output.outdated]:
        with update.attempt(name):
            if (folder / name).is_file() and not record.wrote(digest((folder / name).read_bytes())):
                update.kept[name] = folder.put_away(name, KEPT)
            if name in output.files:
                folder.write(name, output.files[name])
                update.written.append(name)
            else:
                (folder / name).unlink(missing_ok=True)
    with update.attempt(BACKUPS):
        back_up(folder, record, output.current)
    if not update.failed:
        with update.attempt(RECORD):
            record.finished()
    return update


def _file_away(folder: Folder, moves: Sequence[FileMove], update: FolderUpdate) -> None:
    spent, target = {move.file: move.digest for move in moves}, received(moves[0].round)
    there = folder.by_digest(target) if (folder / target).exists() else {}
    for name in folder.files(INBOX):
        with update.attempt(name):
            # A file that has changed since is a new arrival, and stays.
            if tidy(name) in spent and (own := digest(folder.read(name))) == spent[tidy(name)]:
                if own in there and short_file_name(name) in map(short_file_name, there[own]):
                    (folder / name).unlink()
                    update.filed.append(there[own][0])
                else:
                    update.filed.append(folder.put_away(name, target))


def _bring_back(folder: Folder, moves: Sequence[FileMove], update: FolderUpdate) -> None:
    """As copies: the game master is about to correct one, and the record of what came must stay."""
    with update.attempt(INBOX):
        there, inbox = folder.by_digest(received(moves[0].round)), set(folder.by_digest(INBOX))
        for move in moves:
            if move.digest in there and move.digest not in inbox:
                name = folder.unused(f"{INBOX}/{PurePosixPath(move.file).name}")
                folder.write(name, (folder / there[move.digest][0]).read_bytes())
                inbox.add(move.digest)
                update.returned.append(name)
