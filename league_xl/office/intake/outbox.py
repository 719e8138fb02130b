"""The outbox, read once for the checks that compare it with the inbox."""

from dataclasses import dataclass, field

from league_xl.office.storage.folder import OUTBOX, Folder, digest
from league_xl.office.storage.record import Record


@dataclass
class Outbox:
    as_issued: dict[str, bytes] = field(default_factory=dict)
    """The files that are still as the tool wrote them, by name."""
    others: list[str] = field(default_factory=list)
    """Those that somebody has saved, or put there."""


def read_outbox(folder: Folder, record: Record) -> Outbox:
    outbox = Outbox()
    for name in folder.files(OUTBOX):
        data = folder.read(name)
        if record.wrote(digest(data)):
            outbox.as_issued[name] = data
        else:
            outbox.others.append(name)
    return outbox
