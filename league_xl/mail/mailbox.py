"""An IMAP folder, opened read-only: nothing in it is deleted, moved or marked as read."""

import imaplib
import re
import ssl
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import date, datetime
from email.utils import parsedate_to_datetime

from imap_tools import AND, BaseMailBox, MailBox, MailBoxStartTls, MailBoxUnencrypted
from imap_tools.errors import ImapToolsError, MailboxFolderSelectError, MailboxLoginError

from league_xl.core.i18n import listed
from league_xl.core.names import tidy
from league_xl.core.problems import Refusal
from league_xl.mail.letter import MAX_MAIL, TOO_BIG
from league_xl.mail.server import NO_FOLDER, TIMEOUT, Security, Server


class Mailbox:
    def __init__(self, box: BaseMailBox) -> None:
        self._box = box
        self.validity = (box.client.response("UIDVALIDITY")[1][0] or b"").decode()
        """When it changes, the server has numbered the folder's mail again."""

    def numbers(self, since: date | None = None) -> list[int]:
        return sorted(map(int, self._box.uids(AND(date_gte=since) if since else "ALL")))

    def fetch(self, number: int) -> tuple[datetime, bytes] | None:
        """When the server got it, and the mail: only its headers if it is too big. None if it has gone meanwhile."""
        about = b" ".join(own for own in self._ask(number, "(INTERNALDATE RFC822.SIZE)") if isinstance(own, bytes))
        arrived, size = re.search(rb'INTERNALDATE "([^"]+)"', about), re.search(rb"RFC822.SIZE (\d+)", about)
        if not (arrived and size):
            return None
        whole = int(size[1]) <= MAX_MAIL
        parts = self._ask(number, "(BODY.PEEK[])" if whole else "(BODY.PEEK[HEADER])")
        data = next((own[1] for own in parts if isinstance(own, tuple)), None)
        moment = parsedate_to_datetime(arrived[1].decode().strip().replace("-", " ", 2))
        return data and (moment, data if whole else f"{TOO_BIG}: yes\r\n".encode() + data)

    def _ask(self, number: int, what: str) -> list[object]:
        status, parts = self._box.client.uid("FETCH", str(number), what)
        if status != "OK":
            raise imaplib.IMAP4.error(status)
        return parts


@contextmanager
def open_mailbox(server: Server, folder: str) -> Iterator[Mailbox]:
    with server.reached(imaplib.IMAP4.error, ImapToolsError):
        # imaplib's own default checks no certificate.
        kind = MailBox if server.security is Security.TLS else MailBoxStartTls
        box: BaseMailBox = (
            MailBoxUnencrypted(server.host, server.port, TIMEOUT)
            if server.security is Security.NONE
            else kind(server.host, server.port, TIMEOUT, ssl_context=ssl.create_default_context())
        )
        try:
            _log_in(box, server)
            try:
                box.folder.set(folder, readonly=True)
            except MailboxFolderSelectError as error:
                names = listed(tidy(own.name) for own in box.folder.list())
                raise Refusal(NO_FOLDER.at(server.place, folder=folder, folders=names)) from error
            yield Mailbox(box)
        finally:
            with suppress(OSError, imaplib.IMAP4.error):
                box.client.logout()


def _log_in(box: BaseMailBox, server: Server) -> None:
    password = server.password()
    try:
        (box.login if (server.user + password).isascii() else box.login_utf8)(server.user, password, None)
    except imaplib.IMAP4.abort:
        raise
    except (MailboxLoginError, imaplib.IMAP4.error):
        raise server.refused_login() from None
