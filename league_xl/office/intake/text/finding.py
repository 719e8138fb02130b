"""Finds the blocks in what a mail says, and in .txt files."""

import codecs
from collections.abc import Iterator
from contextlib import contextmanager

from league_xl.core.i18n import msg
from league_xl.core.problems import Place, Refusal
from league_xl.mail.body import MAX_BODY, bodies
from league_xl.mail.wrapper import MEGABYTE, File
from league_xl.office.intake import problem_types
from league_xl.office.intake.files.attachments import Contents
from league_xl.office.intake.text.marks import MarkedBlock, marked_blocks
from league_xl.sheets.text.blocks import find_blocks


def is_text_file(name: str) -> bool:
    return name.lower().endswith(".txt")


def blocks_of_file(name: str, data: bytes) -> list[MarkedBlock]:
    """Raises a Refusal if it has a block and is not UTF-8: a guess at its accents could name another player."""
    try:
        text = data.decode("utf-8-sig")
        if "\0" not in text:
            return marked_blocks(text, name)
    except UnicodeDecodeError:
        pass
    letters = data.removeprefix(codecs.BOM_UTF16_LE).removeprefix(codecs.BOM_UTF16_BE).replace(b"\0", b"")
    if find_blocks(letters.decode("latin-1"), name):
        raise Refusal(problem_types.NOT_UTF8.at(Place(name)))
    return []


def blocks_in(contents: Contents) -> list[tuple[File, MarkedBlock]]:
    """Those of a mail's text, and then those of its files. What cannot be read is added to `contents`."""
    found: list[tuple[File, MarkedBlock]] = []
    for body in bodies(contents.parcel.files):
        text = File("", letters=body.letters)
        with _or_unread(contents, text):
            found += [(text, block) for block in marked_blocks(body.text)]
        if body.cut:
            why = msg("Only the first {limit} MB of a mail's text is read.", limit=MAX_BODY // MEGABYTE)
            contents.add_stand_ins([(text, why)])
    for file in contents.parcel.files:
        if is_text_file(file.name) and not file.why_not:
            with _or_unread(contents, file):
                found += [(file, block) for block in blocks_of_file(file.name, file.data)]
    return found


@contextmanager
def _or_unread(contents: Contents, file: File) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        contents.unread.append((file, refusal.problems[0].message))
