"""`mail fetch`."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, date

from league_xl.core.i18n import _
from league_xl.core.names import slug
from league_xl.core.problems import Place, Problem, Refusal
from league_xl.mail.letter import Letter, read_letter, stamped
from league_xl.mail.mailbox import open_mailbox
from league_xl.office import mail_faults
from league_xl.office.delivery import resume
from league_xl.office.folder import INBOX, Folder, digest
from league_xl.office.mail_settings import mail_settings
from league_xl.office.progress import Progress, silently
from league_xl.office.record import open_record

MOST_AT_ONCE = 1000


@dataclass
class Fetched:
    letters: dict[str, Letter] = field(default_factory=dict)
    """By file."""
    passed_over: int = 0
    failure: tuple[Problem, ...] = ()


def fetch(folder: Folder, password: Callable[[], str], since: date | None, progress: Progress = silently) -> Fetched:
    """Mail from before `since` is passed over, until an earlier `since` asks for it."""
    fetched = Fetched()
    if since and since > date.today():
        raise Refusal(mail_faults.FUTURE.at(Place(), day=since.isoformat()))
    with open_record(folder, write=True) as record:
        resume(folder, record, progress)
        settings, post = mail_settings(folder, password), record.post
        server, known = settings.imap(), post.fetched()
        try:
            with open_mailbox(server, settings.folder) as mailbox:
                box = digest(f"{server.host}/{server.user}/{settings.folder}/{mailbox.validity}".lower().encode())[:16]
                new = [number for number in mailbox.numbers() if f"{box}/{number}" not in known]
                wanted = (
                    sorted({*new} & {*mailbox.numbers(since)})
                    if since
                    else [n for n in new if f"-{box}/{n}" not in known]
                )
                if len(wanted) > MOST_AT_ONCE:
                    raise Refusal(mail_faults.TOO_MUCH_MAIL.at(server.place, count=len(wanted), most=MOST_AT_ONCE))
                passed = [key for number in sorted({*new} - {*wanted}) if (key := f"-{box}/{number}") not in known]
                post.mark_fetched(passed)
                fetched.passed_over = len(passed)
                for number in progress(wanted, _("Fetching the mail")):
                    if not (mail := mailbox.fetch(number)):
                        continue
                    # A mail is known by its content too, for when it moves or the server numbers it again.
                    (arrived, data), letter = mail, Letter()
                    if (content := digest(data)) not in known:
                        with suppress(ValueError):
                            letter = read_letter(stamped(data, arrived, number))
                        who = slug(letter.sender.partition("@")[0])[:30]
                        name = f"{INBOX}/{arrived.astimezone(UTC):%Y-%m-%d}-{who or 'mail'}-{content[:6]}.eml"
                        folder.write(name, stamped(data, arrived, number), durable=True)
                        fetched.letters[name] = letter
                    known.add(content)
                    post.mark_fetched((f"{box}/{number}", content))
        except Refusal as refusal:
            if not fetched.letters:
                raise
            fetched.failure = refusal.problems
    return fetched
