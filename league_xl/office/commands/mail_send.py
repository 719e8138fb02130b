"""`mail send`: sends the mail that is due or, with no server, writes it as drafts."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date

from league_xl.office.config.mail_settings import mail_settings
from league_xl.office.output.folder_update import resume_if_unfinished
from league_xl.office.output.output_files import build_files
from league_xl.office.post.mailing import Mailing, SendOptions, mailing_due
from league_xl.office.post.sending import send_all, write_drafts
from league_xl.office.progress import Progress, silently
from league_xl.office.review.options import Options
from league_xl.office.review.review import review_round
from league_xl.office.storage.backup import back_up
from league_xl.office.storage.folder import DRAFTS, Folder
from league_xl.office.storage.record import open_record


def send(
    folder: Folder,
    options: SendOptions,
    password: Callable[[], str],
    confirm: Callable[[Mailing], None],
    today: date,
    progress: Progress = silently,
) -> Mailing:
    with open_record(folder, write=True) as record:
        resume_if_unfinished(folder, record, progress)
        settings = mail_settings(folder, password)
        review = review_round(folder, record, Options(), progress)
        server = settings.smtp()
        output = build_files(folder, record, progress)
        mailing = mailing_due(folder, record, review, output, options, today, drafting=server is None)
        if server is None:
            write_drafts(folder, record, mailing, settings.address, f"{DRAFTS}/round-{review.context.round:02}")
        elif mailing.mails:
            confirm(mailing)
            send_all(server, record, mailing, settings.address, progress)
        if mailing.done:
            # Otherwise a restored league would send it all again. The mail has gone, whatever becomes of this.
            with suppress(OSError):
                back_up(folder, record, output.current)
        return mailing
