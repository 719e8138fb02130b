"""What a cell's comment says, without the names, dates and notices that programs put around it."""

import posixpath
import re
from xml.etree import ElementTree
from zipfile import ZipFile

from league_xl.core.typed_words import fold, tidy
from league_xl.sheets.files.limits import tab_parts
from league_xl.sheets.files.looks.xlsx import part_named

_NOTICE = re.compile(r"\A.*?linkid=870924\S*\s*", re.DOTALL | re.IGNORECASE)
"""Excel's notice on a threaded comment ends with this link in every language."""
_NOTICE_HEADING = re.compile(r"^\S[^\n]{0,30}[:\uff1a][ \t]*$", re.MULTILINE)
_FIRST_LINE = re.compile(r"\A([^\n]{1,60}):\n")
_GOOGLE_HEADING = re.compile(r"^(?:={6}|-{6})\nID#.*\n.*\n", re.MULTILINE)
_GOOGLE_SIGNATURE = re.compile(r"^\t-.*(?:\n-{4})?$", re.MULTILINE)
_MOST_WORDS_IN_A_NAME = 5


def threaded_comments(archive: ZipFile) -> dict[str, dict[str, str]]:
    """By tab and cell: each comment, followed by its replies."""
    threads: dict[str, dict[str, str]] = {}
    for tab, part in tab_parts(archive).items():
        folder, name = posixpath.split(part)
        links = ElementTree.XML(part_named(archive, f"{folder}/_rels/{name}.rels") or "<none/>")
        for link in (link for link in links if link.get("Type", "").endswith("/threadedComment")):
            target = posixpath.normpath(posixpath.join("/", folder, link.get("Target", ""))).lstrip("/")
            for comment in ElementTree.XML(part_named(archive, target) or "<none/>").iterfind("{*}threadedComment"):
                texts, cell = threads.setdefault(tab, {}), comment.get("ref", "")
                texts[cell] = tidy(f"{texts.get(cell, '')} {comment.findtext('{*}text', '')}")
    return threads


def words_of(comment: str, author: str | None) -> str:
    """Of an ordinary comment, or of a threaded one that another program has saved as that."""
    text = comment.replace("\r\n", "\n").replace("\r", "\n")
    if notice := _NOTICE.match(text):
        return tidy(_NOTICE_HEADING.sub("", text[notice.end() :]))
    text = _GOOGLE_SIGNATURE.sub("", _GOOGLE_HEADING.sub("", text))
    if author and (signed := re.match(rf"{re.escape(author)}\s*:", text)):
        return tidy(text[signed.end() :])
    if (line := _FIRST_LINE.match(text)) and _is_a_name(line[1]):
        return tidy(text[line.end() :])
    return tidy(text)


def _is_a_name(line: str) -> bool:
    """Excel starts a comment with its author's, and other programs keep that line but lose the author."""
    words = fold(line).split()
    return len(words) <= _MOST_WORDS_IN_A_NAME and not any(word.isdigit() for word in words)
