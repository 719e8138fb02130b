"""Makes the folder match the record. It can be cut short and run again, and it destroys nobody's work."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from league_xl.core.names import tidy
from league_xl.core.problems import Refusal
from league_xl.office.drawing import Drawing, draw
from league_xl.office.folder import INBOX, KEPT, OUTBOX, RECEIVED, RECORD, Folder, digest
from league_xl.office.progress import Progress
from league_xl.office.record import Record


@dataclass
class Delivery:
    drawing: Drawing
    written: list[str] = field(default_factory=list)
    filed: list[str] = field(default_factory=list)
    kept: dict[str, str] = field(default_factory=dict)
    """Files that someone had edited, and where they are now."""
    failed: dict[str, str] = field(default_factory=dict)
    """Files that are still to be written or moved, and why."""


class Resumed(Exception):
    """An earlier command had been cut short. It was finished, and nothing else was done."""

    def __init__(self, delivery: Delivery) -> None:
        super().__init__()
        self.delivery = delivery


def resume(folder: Folder, record: Record, progress: Progress) -> None:
    if record.unfinished:
        raise Resumed(deliver(folder, record, progress))


def deliver(folder: Folder, record: Record, progress: Progress) -> Delivery:
    delivery = Delivery(draw(folder, record, progress))
    files = delivery.drawing.files

    @contextmanager
    def attempt(name: str) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            delivery.failed[name] = error.strerror or str(error)
        except sqlite3.OperationalError as error:
            delivery.failed[name] = str(error)
        except Refusal as refusal:
            delivery.failed[name] = str(refusal.problems[0].message)

    last = record.last
    spent = {(receipt.file, receipt.digest) for receipt in last.receipts if not receipt.held}
    names = {file for file, _digest in spent}
    for name in folder.files(INBOX) if record.unfiled else ():
        with attempt(name):
            # A file that has changed since is a new arrival, and stays.
            if tidy(name) in names and (tidy(name), digest(folder.read(name))) in spent:
                delivery.filed.append(folder.put_away(name, f"{RECEIVED}/round-{last.round:02}"))

    with attempt(RECORD):
        record.will_write(map(digest, files.values()), unfiled=bool(delivery.failed))
    for name in [*files, *(name for name in folder.files(OUTBOX) if name not in files)]:
        with attempt(name):
            if (folder / name).is_file() and not record.wrote(digest((folder / name).read_bytes())):
                delivery.kept[name] = folder.put_away(name, KEPT)
            if name in files:
                folder.write(name, files[name])
                delivery.written.append(name)
            else:
                (folder / name).unlink(missing_ok=True)
    with attempt(INBOX):
        (folder / INBOX).mkdir(exist_ok=True)
    if not delivery.failed:
        with attempt(RECORD):
            record.finished()
    return delivery
