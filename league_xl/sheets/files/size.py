"""Brings an .xlsx that is formatted far down within the size limit, or says what makes it too big."""

import io
import re
from collections.abc import Iterator
from typing import IO
from zipfile import ZipFile, ZipInfo, is_zipfile

from league_xl.core.problems import Place, Problem, Refusal
from league_xl.core.typed_words import tidy
from league_xl.sheets.files import limits, problem_types
from league_xl.sheets.files.limits import MAX_FILE, MAX_UNZIPPED, MEGABYTE

_LARGE_TAB, _BLOCK = 2 * MEGABYTE, MEGABYTE // 4
_MOST_WITH_EMPTY_ROWS, _MOST_STYLES = 400 * MEGABYTE, 10 * MEGABYTE
_CONTENT = re.compile(rb"<(?:v|f|is)[ >]")
_PICTURES = ("xl/media/", "Pictures/")


def within_limits(file: str, data: bytes) -> bytes:
    """The same workbook, less the empty rows of its large tabs. Raises a Refusal if it is still too big."""
    if not is_zipfile(io.BytesIO(data)):
        if len(data) > MAX_FILE:
            raise Refusal(too_big(file))
        return data
    with ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        if len(data) > MAX_FILE:
            raise Refusal(_blame(file, archive, max(parts, key=lambda part: part.compress_size)))
        if any(part.filename.lower() == "xl/styles.xml" and part.file_size > _MOST_STYLES for part in parts):
            raise Refusal(problem_types.TOO_MANY_STYLES.at(Place(file)))
        large = {part for part in parts if "worksheets/" in part.filename and part.file_size > _LARGE_TAB}
        if sum(part.file_size for part in parts) > (_MOST_WITH_EMPTY_ROWS if large else MAX_UNZIPPED):
            raise Refusal(_blame(file, archive, max(parts, key=lambda part: part.file_size)))
        return _rewritten(file, archive, large) if large else data


def too_big(file: str, limit: int = MAX_FILE, unzipped: int = MAX_UNZIPPED) -> Problem:
    return problem_types.TOO_BIG.at(Place(file), limit=limit // MEGABYTE, unzipped=unzipped // MEGABYTE)


def _rewritten(file: str, archive: ZipFile, large: set[ZipInfo]) -> bytes:
    kept = dict.fromkeys(archive.infolist(), 0)
    with ZipFile(stream := io.BytesIO(), "w") as copy:
        for part in {part.filename: part for part in kept}.values():
            with archive.open(part) as source, copy.open(part.filename, "w") as target:
                for block in _blocks(source, drop_empty_rows=part in large):
                    kept[part] += target.write(block)
                    if stream.tell() > MAX_UNZIPPED:
                        raise Refusal(_blame(file, archive, max(kept, key=kept.__getitem__)))
    return stream.getvalue()


def _blocks(part: IO[bytes], *, drop_empty_rows: bool) -> Iterator[bytes]:
    """A column that is formatted to the last row can be a million rows of empty cells."""
    rest = b""
    while more := part.read(_BLOCK):
        text = rest + more
        last_row = text.rfind(b"<row ", 1)
        block, rest = (text[:last_row], text[last_row:]) if last_row > 0 else (text, b"")
        # Rows that have their own numbers can go without moving the others.
        whole_rows = last_row > 0 and block.startswith(b'<row r="')
        if not (drop_empty_rows and whole_rows) or _CONTENT.search(block):
            yield block
    yield rest


def _blame(file: str, archive: ZipFile, largest: ZipInfo) -> Problem:
    if largest.filename.startswith(_PICTURES):
        return problem_types.TOO_MANY_PICTURES.at(Place(file), limit=MAX_FILE // MEGABYTE)
    index = [part for part in archive.infolist() if part.filename.startswith((limits.WORKBOOK_PART, "xl/_rels/"))]
    if "worksheets/" in largest.filename and index and all(part.file_size < _LARGE_TAB for part in index):
        for tab, part in limits.tab_parts(archive).items():
            if part == largest.filename:
                return problem_types.TAB_TOO_BIG.at(Place(file, tidy(tab)))
    return too_big(file)
