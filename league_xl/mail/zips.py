"""The files of a zip."""

import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from enum import Enum, auto

from league_xl.core.i18n import msg
from league_xl.mail.wrapper import ZIP, Allowance, File, damaged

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
            members = archive.infolist()
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        return ZipKind.DAMAGED
    # In a zip that is cut off, the library may find a workbook that lies inside it, and nothing else.
    if members and min(member.header_offset for member in members) > len(ZIP):
        return ZipKind.DAMAGED
    names = {member.filename.lower().replace("\\", "/") for member in members}
    if names & {"xl/workbook.xml", "xl/workbook.bin"}:
        return ZipKind.WORKBOOK
    if {"mimetype", "content.xml"} <= names:
        # An OpenDocument file usually starts with its type, which is not compressed.
        is_other = re.search(rb"opendocument\.(?!spreadsheet)", data[:200])
        return ZipKind.DOCUMENT if is_other else ZipKind.WORKBOOK
    if names & {"[content_types].xml", "mimetype"}:
        return ZipKind.DOCUMENT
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
