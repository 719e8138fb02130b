"""The files of a zip."""

import io
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from enum import Enum, auto

from league_xl.core.i18n import msg
from league_xl.mail.wrapper import Allowance, File, damaged

_HAS_PASSWORD = 0x1


class ZipKind(Enum):
    """Workbooks and other documents are zips too."""

    WORKBOOK = auto()
    NUMBERS = auto()
    DOCUMENT = auto()
    ARCHIVE = auto()
    DAMAGED = auto()


def kind_of_zip(data: bytes) -> ZipKind:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            names = {name.lower().replace("\\", "/") for name in archive.namelist()}
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        return ZipKind.DAMAGED
    # An OpenDocument file starts with its type, which is not compressed.
    if any(name.startswith("xl/") for name in names) or b"opendocument.spreadsheet" in data[:200]:
        return ZipKind.WORKBOOK
    if names & {"[content_types].xml", "mimetype"}:
        return ZipKind.WORKBOOK if "content.xml" in names and b"opendocument" not in data[:200] else ZipKind.DOCUMENT
    if any(name.endswith((".iwa", ".numbers/index.zip")) for name in names):
        return ZipKind.NUMBERS
    return ZipKind.ARCHIVE


def files_of_zip(data: bytes, allowance: Allowance) -> Iterator[File]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = [member for member in archive.infolist() if not _is_litter(member.filename)]
        allowance.spend(parts=len(members), size=sum(member.file_size for member in members))
        for member in members:
            yield _extracted(archive, member)


def _is_litter(path: str) -> bool:
    """A folder, a lock file, or what a Mac adds."""
    name = _last_name(path)
    return not name or name.startswith(("._", "~$", ".~lock", ".DS_Store"))


def _last_name(path: str) -> str:
    return path.replace("\\", "/").rpartition("/")[2]


def _extracted(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> File:
    name = _last_name(member.filename)
    # A Mac writes names in UTF-8 without saying so.
    with suppress(UnicodeError):
        name = name.encode("cp437").decode()
    if member.flag_bits & _HAS_PASSWORD:
        return File(name, why_not=msg("It is in a zip that has a password. It must be sent without one."))
    # With the other methods, the library unpacks all that there is, whatever size the zip declares.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        return File(name, why_not=msg("It is in a zip of a kind that is not opened. It must be sent by itself."))
    try:
        with archive.open(member) as stream:
            return File(name, stream.read(member.file_size + 1))
    except Exception:
        # Damage shows as errors of many kinds, and must not cost the zip's other files.
        return File(name, why_not=damaged())
