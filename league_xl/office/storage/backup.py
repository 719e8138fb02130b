"""A zip that, once extracted, is the league's folder."""

import io
import zipfile
from collections.abc import Mapping

from league_xl.core.typed_words import tidy
from league_xl.mail.letter import MAX_MAIL
from league_xl.office.storage.folder import BACKUPS, INBOX, OFFICE, RECORD, Folder, received
from league_xl.office.storage.record import Record
from league_xl.sheets.files.limits import MEGABYTE

BACKUPS_KEPT = 5
SHEETS_KEPT = 10 * MEGABYTE
"""Of past rounds' sheets, which only an undo needs. With them all, a round would get slower every season."""


def back_up(folder: Folder, record: Record, drawn: Mapping[str, bytes]) -> str:
    last, stream = record.last, io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:

        def add(name: str, data: bytes) -> None:
            archive.writestr(zipfile.ZipInfo(tidy(name)), data)

        add(RECORD, record.finished_copy())
        archive.mkdir(INBOX)
        for name, data in drawn.items():
            add(name, data)
        for name in [OFFICE] * (folder / OFFICE).is_file() + folder.files(INBOX):
            if (folder / name).stat().st_size <= MAX_MAIL:
                add(name, (folder / name).read_bytes())
        full = stream.tell() + SHEETS_KEPT
        for round_ in reversed(range(last.next_round)):
            for name in folder.files(received(round_)) if stream.tell() < full else ():
                if (folder / name).stat().st_size <= MAX_MAIL:
                    add(name, (folder / name).read_bytes())

    # The number goes up by one with each round and each undo, so the last name is the latest backup.
    number = last.next_round + 2 * len(record.league.undos)
    name = f"{BACKUPS}/{number:04}-before-round-{last.next_round:02}.zip"
    folder.write(name, stream.getvalue(), durable=True)
    ours = [own for own in folder.files(BACKUPS) if own <= name and "-before-round-" in own]
    for old in ours[:-BACKUPS_KEPT]:
        (folder / old).unlink()
    return name
