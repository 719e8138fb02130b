"""Writes mails, and hands them to an SMTP server."""

import base64
import email.policy
import re
import smtplib
import ssl
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from email.message import EmailMessage
from email.utils import formatdate, make_msgid

from league_xl.core.names import tidy
from league_xl.mail.letter import OURS
from league_xl.mail.server import TIMEOUT, Security, Server, why

ADDRESS = re.compile(r"[A-Za-z0-9!#$%&'*+/^_`{|}~.-]+@[A-Za-z0-9.-]+")
"""One that a header and an envelope both take as it is."""
_XLSX = ("application", "vnd.openxmlformats-officedocument.spreadsheetml.sheet")
_ACCEPTED = 250, 251


class Bounced(Exception):
    """The server has said that it will not take this mail."""


def compose(sender: str, to: str, subject: str, body: str, files: Mapping[str, bytes], *, draft: bool) -> bytes:
    message = EmailMessage(policy=email.policy.SMTP)
    if sender:
        message["From"] = sender
    # A mail program would decode "=?" in a team's name as the start of other text.
    message["To"], message["Subject"] = to, tidy(subject).replace("=?", "= ?")
    if draft:
        message["X-Unsent"] = "1"
    else:
        message["Date"], message["Message-ID"] = formatdate(localtime=True), make_msgid(domain=sender.partition("@")[2])
        message["Auto-Submitted"] = "auto-generated"
    message[OURS] = "1"
    message.set_content(body, cte="quoted-printable")
    for name, data in files.items():
        message.add_attachment(data, *_XLSX, filename=name)
    return message.as_bytes()


class Courier:
    def __init__(self, client: smtplib.SMTP, sender: str) -> None:
        self._client, self._sender = client, sender

    def send(self, to: str, data: bytes, point_of_no_return: Callable[[], None]) -> None:
        """If the line drops after `point_of_no_return` is called, nobody can tell whether the mail went."""
        client = self._client
        code, reply = client.mail(self._sender)
        if code in _ACCEPTED:
            code, reply = client.rcpt(to)
        if code in _ACCEPTED:
            point_of_no_return()
            try:
                code, reply = client.data(data)
            except smtplib.SMTPDataError as error:
                code, reply = error.smtp_code, str(error.smtp_error).encode()
        if code < 0:
            raise smtplib.SMTPServerDisconnected(why(reply))
        if code not in _ACCEPTED:
            with suppress(OSError):
                client.rset()
            raise Bounced(f"{code} {why(reply)}")


@contextmanager
def open_courier(server: Server, sender: str) -> Iterator[Courier]:
    # smtplib's own default checks no certificate, and would look up and send this computer's name.
    checked, name = ssl.create_default_context(), "[127.0.0.1]"
    with server.reached():
        client = (
            smtplib.SMTP_SSL(server.host, server.port, name, timeout=TIMEOUT, context=checked)
            if server.security is Security.TLS
            else smtplib.SMTP(server.host, server.port, name, timeout=TIMEOUT)
        )
        with closing(client):
            if server.security is Security.STARTTLS:
                client.starttls(context=checked)
            client.ehlo_or_helo_if_needed()
            if client.has_extn("auth"):
                _log_in(client, server)
            yield Courier(client, sender)
            with suppress(OSError):
                client.quit()


def _log_in(client: smtplib.SMTP, server: Server) -> None:
    password = server.password()
    if (server.user + password).isascii():
        try:
            client.login(server.user, password)
        except smtplib.SMTPAuthenticationError:
            raise server.refused_login() from None
    # smtplib can only send a password that has no accent.
    elif client.docmd("AUTH PLAIN", base64.b64encode(f"\0{server.user}\0{password}".encode()).decode())[0] != 235:
        raise server.refused_login()
