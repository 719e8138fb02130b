"""A zip that, once extracted, is the league's folder."""

import io
import zipfile
from collections.abc import Iterable, Mapping
from pathlib import Path

from league_xl.core.typed_words import tidy
from league_xl.mail.letter import MAX_MAIL
from league_xl.office.storage.folder import BACKUPS, INBOX, OFFICE, RECORD, Folder, received
from league_xl.office.storage.record import Record
from league_xl.sheets.files.limits import MEGABYTE

BACKUPS_KEPT = 5
SHEETS_KEPT = 10 * MEGABYTE
"""Of past rounds' sheets, which only an undo needs. With them all, a round would get slower every season."""


def back_up(folder: Folder, record: Record, written: Mapping[str, bytes]) -> str:
    """`written` are the files that the tool has just made. Returns the backup's name."""
    next_round = record.last.next_round
    # The number goes up by one with each round and each undo, so the last name is the latest backup.
    number = next_round + 2 * len(record.league.undos)
    name = f"{BACKUPS}/{number:04}-before-round-{next_round:02}.zip"
    folder.write(name, _zipped(folder, record, written), durable=True)
    backups = [backup for backup in folder.files(BACKUPS) if backup <= name and "-before-round-" in backup]
    for old in backups[:-BACKUPS_KEPT]:
        (folder / old).unlink()
    return name


def is_backup(path: Path) -> bool:
    """Whatever its name. A file that cannot be opened as a zip is none."""
    try:
        with zipfile.ZipFile(path) as archive:
            return RECORD in archive.namelist()
    except (OSError, ValueError, NotImplementedError, zipfile.BadZipFile):
        return False


def _zipped(folder: Folder, record: Record, written: Mapping[str, bytes]) -> bytes:
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:

        def add(name: str, data: bytes) -> None:
            archive.writestr(zipfile.ZipInfo(tidy(name)), data)

        def add_files(names: Iterable[str]) -> None:
            for name in names:
                if (folder / name).stat().st_size <= MAX_MAIL:
                    add(name, (folder / name).read_bytes())

        add(RECORD, record.finished_copy())
        archive.mkdir(INBOX)
        for name, data in written.items():
            add(name, data)
        if (folder / OFFICE).is_file():
            add_files([OFFICE])
        add_files(folder.files(INBOX))
        full = stream.tell() + SHEETS_KEPT
        for round_ in reversed(range(record.last.next_round)):
            if stream.tell() < full:
                add_files(folder.files(received(round_)))
    return stream.getvalue()
