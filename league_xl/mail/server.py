"""How to reach a mail server, and what can go wrong with it."""

import ssl
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import StrEnum

from league_xl.core.i18n import N_
from league_xl.core.names import tidy
from league_xl.core.problems import Fault, Place, Refusal

TIMEOUT = 60
PASSWORD_VARIABLE = "LEAGUE_XL_PASSWORD"
THIS_COMPUTER = ("localhost", "127.0.0.1", "::1")

UNREACHABLE = Fault(
    "mail-server", N_("{host}, port {port}, did not answer as expected ({reason}). Check its name, port and security.")
)
UNTRUSTED = Fault(
    "mail-certificate", N_("The certificate of {host} cannot be trusted ({reason}), so nothing was sent to it.")
)
LOGIN_REFUSED = Fault(
    "mail-login", N_("{host} refused the password of {user}. Many providers need an app password for this.")
)
NO_FOLDER = Fault("mail-folder", N_('The mailbox has no folder "{folder}". It has: {folders}.'))


class Security(StrEnum):
    TLS = N_("TLS")
    STARTTLS = N_("STARTTLS")
    NONE = N_("none")


@dataclass(frozen=True)
class Server:
    host: str
    port: int
    security: Security
    user: str
    password: Callable[[], str]
    """Asked for only once the connection is safe."""
    place: Place

    def refused_login(self) -> Refusal:
        return Refusal(LOGIN_REFUSED.at(self.place, host=self.host, user=self.user))

    @contextmanager
    def reached(self, *errors: type[Exception]) -> Iterator[None]:
        failures: tuple[type[Exception], ...] = (OSError, UnicodeError, *errors)
        try:
            yield
        except ssl.SSLCertVerificationError as error:
            raise Refusal(UNTRUSTED.at(self.place, host=self.host, reason=error.verify_message)) from error
        except failures as error:
            raise Refusal(UNREACHABLE.at(self.place, host=self.host, port=self.port, reason=why(error))) from error


def why(error: object) -> str:
    words = error.decode(errors="replace") if isinstance(error, bytes) else getattr(error, "strerror", None) or error
    return tidy(str(words))[:200]
