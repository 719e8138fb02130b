"""The standard library's mail parser, made to take headers as mail programs really write them."""

import email.policy
import re
from email.headerregistry import HeaderRegistry
from email.message import Message
from email.parser import BytesParser

_LONGEST = 4000
"""No real header that is read comes near this, and the parser takes minutes over a hostile one."""
_BLANK_LINE = re.compile(rb"\r?\n\r?\n|\r\r|\r?\n[ \t]+\r?\n(?![ \t]|[\w.-]+:)")
"""A line of spaces ends the head too, unless more of the head follows."""
_HEADER = re.compile(rb"([\w.-]+)[ \t]*:(.*)")


class _Lenient(email.policy.Compat32):
    """compat32 leaves headers as text. The default policy parses them, and fails on many that are malformed."""

    def header_fetch_parse(self, name: str, value: str) -> str:
        return " ".join(text_of(value[:_LONGEST].encode("utf-8", "surrogateescape")).split())


LENIENT = _Lenient()


def text_of(data: bytes) -> str:
    """Text that does not say how it is encoded is UTF-8, or else comes from a western Windows."""
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def in_words(header: str) -> str:
    """With any `=?utf-8?...?=` decoded."""
    try:
        return str(HeaderRegistry()("Subject", header))
    except UnicodeError:
        return header


def head_and_body(data: bytes) -> tuple[bytes, bytes]:
    """The head is mended, because the parser takes all that follows one faulty line for the body."""
    blank = _BLANK_LINE.search(data)
    head, body = (data[: blank.start()], data[blank.end() :]) if blank else (data, b"")
    lines = []
    for line in head.splitlines():
        if header := _HEADER.fullmatch(line):
            lines.append(header[1] + b":" + header[2])
        elif not line.startswith((b"From ", b">From ")):
            lines.append(b" " + line)
    return b"\r\n".join(lines) + b"\r\n\r\n", body


def without_framing(data: bytes) -> bytes:
    """Less what a program may save before a mail: a byte order mark, or the length that starts Apple Mail's .emlx."""
    if re.match(rb"[^\r\n]*\r\r\n", data):
        # It has been saved as text on Windows, which doubles the carriage returns.
        data = data.replace(b"\r\r\n", b"\r\n")
    return re.sub(rb"\A(\xef\xbb\xbf)?(\d+ *\n)?\s*", b"", data)


def headers_of(data: bytes) -> Message:
    head, _body = head_and_body(without_framing(data[:200_000]))
    return BytesParser(policy=LENIENT).parsebytes(head, headersonly=True)
