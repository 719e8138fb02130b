"""A mail as it was received: who it claims to be from, when the server got it, and what is attached."""

import base64
import email
import email.policy
import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from email.message import EmailMessage
from email.utils import format_datetime, parseaddr, parsedate_to_datetime
from typing import cast

from league_xl.core.names import tidy

MAX_MAIL = 25 * 1024 * 1024
MAX_PARTS = 500
OURS, TOO_BIG = "X-League-XL", "X-League-XL-Too-Big"
_DEEPEST = 5
_SERIAL = re.compile(r"by league-xl id (\d{1,10})")


@dataclass(frozen=True)
class Letter:
    sender: str = ""
    """Anyone can claim any."""
    subject: str = ""
    arrived: datetime | None = None
    serial: int = 0
    """The server's own order, which settles two arrivals in one second."""
    attachments: tuple[tuple[str, bytes], ...] = ()
    has_link: bool = False
    automatic: bool = False
    """A bounce, an out-of-office reply or one of the tool's own mails. What it carries is nobody's orders."""
    too_big: bool = False


def stamped(data: bytes, arrived: datetime, serial: int) -> bytes:
    """With the time that the mailbox gives for it, in the header where any server would put that."""
    return f"Received: by league-xl id {serial}; {format_datetime(arrived)}\r\n".encode() + data


def read_letter(data: bytes) -> Letter:
    """Raises ValueError if it cannot be taken apart."""
    too_big = len(data) > MAX_MAIL or data.count(b"\n--") > 2 * MAX_PARTS
    try:
        message = _parsed(re.split(rb"\n\r?\n", data[:100_000], maxsplit=1)[0] if too_big else data)
        sender = parseaddr(str(message.get("From", "")))[1].lower()
        stamp = str(message.get("Received", ""))
        automatic = (
            OURS in message
            or message.get_content_type() == "multipart/report"
            or sender.startswith(("mailer-daemon@", "postmaster@"))
            or str(message.get("Auto-Submitted", "")).lower().startswith("auto-replied")
        )
        parts = [] if too_big or automatic else list(_leaves(message, 0))
        return Letter(
            tidy(sender),
            tidy(str(message.get("Subject", "")))[:80],
            # Only a mail that has passed through no server goes by its sender's clock.
            _moment(stamp.rpartition(";")[2] if stamp else str(message.get("Date", ""))),
            int(serial[1]) if (serial := _SERIAL.match(stamp)) else 0,
            tuple((name, body) for name, body, is_text in parts if not is_text),
            any(is_text and b"https://" in body for _name, body, is_text in parts),
            automatic,
            too_big or TOO_BIG in message,
        )
    except Exception as error:
        # The header parser fails on malformed input with errors of many kinds.
        raise ValueError from error


def _parsed(data: bytes) -> EmailMessage:
    return email.message_from_bytes(data.removeprefix(b"\xef\xbb\xbf"), policy=email.policy.default)


def _leaves(message: EmailMessage, depth: int) -> Iterator[tuple[str, bytes, bool]]:
    """Those of forwarded mails too, whether they are attached as messages or as files."""
    for part in message.walk():
        if part.is_multipart():
            # Against the standard, some programs encode an attached mail. The parser takes that for its text.
            if (
                part.get_content_maintype() == "message"
                and part["Content-Transfer-Encoding"] == "base64"
                and depth < _DEEPEST
            ):
                yield from _leaves(
                    _parsed(base64.b64decode(cast(EmailMessage, part.get_payload(0)).as_bytes())), depth + 1
                )
            continue
        name, body = tidy(part.get_filename() or "")[:80], cast(bytes, part.get_payload(decode=True) or b"")
        if name.lower().endswith(".eml") and depth < _DEEPEST and body.count(b"\n--") <= MAX_PARTS:
            yield from _leaves(_parsed(body), depth + 1)
        else:
            yield name, body, not name and part.get_content_maintype() == "text"


def _moment(text: str) -> datetime | None:
    try:
        moment = parsedate_to_datetime(text.strip())
    except (ValueError, OverflowError):
        return None
    return (moment if moment.tzinfo else moment.replace(tzinfo=UTC)) if 1990 < moment.year < 2200 else None
