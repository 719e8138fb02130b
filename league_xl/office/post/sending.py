"""`mail send`."""

import re
from functools import partial

from league_xl.core.i18n import _
from league_xl.core.problems import Place, Refusal
from league_xl.core.typed_words import slug
from league_xl.mail.composing import compose
from league_xl.mail.courier import Bounced, open_courier
from league_xl.mail.server import Server, why
from league_xl.office.post import problem_types
from league_xl.office.post.due_mail import DueMail
from league_xl.office.post.mailing import Mailing, trusted_address_key
from league_xl.office.post.reissues import sent_with_now
from league_xl.office.progress import Progress
from league_xl.office.storage.folder import DRAFTS, Folder, digest, quoted
from league_xl.office.storage.mail_log import MailStatus
from league_xl.office.storage.record import Record


def _mark(record: Record, item: DueMail, status: MailStatus | None) -> None:
    for key in (item.key, *item.also):
        record.mail_log.mark(key, status, item.seat, item.issue)


def _done(record: Record, mailing: Mailing, item: DueMail, status: MailStatus) -> None:
    _mark(record, item, status)
    if (member := mailing.league.members[item.seat]).former_email:
        record.mail_log.mark(trusted_address_key(member), status, item.seat, None)
    if item.issue:
        record.mail_log.keep_sent_with(item.seat, item.issue[0], sent_with_now(record.league, item.seat, item.issue[0]))
    # After an upgrade, what is mailed is not the outbox's file byte for byte, and must be known if it comes back.
    for data in item.files.values():
        record.remember(digest(data))
    mailing.done += 1


def _composed(mailing: Mailing, item: DueMail, sender: str, *, draft: bool) -> bytes:
    return compose(sender, mailing.league.members[item.seat].email, item.subject, item.body, item.files, draft=draft)


def write_drafts(folder: Folder, record: Record, mailing: Mailing, sender: str, subfolder: str) -> None:
    """Those of past rounds go, and so does one with a replaced workbook. Only a receipt's name has a _."""
    mailing.drafts, members = subfolder, mailing.league.members
    outdated = {item.seat for item in mailing.items if item.issue} | {
        n for n, own in members.items() if own.team.vacant
    }
    for name in folder.files(DRAFTS):
        if (own := re.fullmatch(rf"({DRAFTS}/round-\d+)/(\d+)-.*\.eml", name)) and (
            own[1] != subfolder or (int(own[2]) in outdated and "_" not in name)
        ):
            (folder / name).unlink()
    for item in mailing.items:
        team = slug(mailing.league.seat_name(item.seat))[:30].rstrip("-") or "team"
        stem = f"{item.seat}-{team}-{slug(_(item.kind))}"
        name = f"{subfolder}/{stem}.eml" if item.files else f"{subfolder}/{stem}_{item.key[:10]}.eml"
        try:
            folder.write(name, _composed(mailing, item, sender, draft=True))
        except OSError as error:
            mailing.problems.append(problem_types.NOT_SAVED.at(Place(name), reason=why(error)))
            return
        _done(record, mailing, item, MailStatus.DRAFTED)


def send_all(server: Server, record: Record, mailing: Mailing, sender: str, progress: Progress) -> None:
    with open_courier(server, sender) as courier:
        for item in progress(mailing.items, _("Sending the mail")):
            to, mail = mailing.league.members[item.seat].email, _composed(mailing, item, sender, draft=False)
            try:
                courier.send(to, mail, partial(_mark, record, item, MailStatus.IN_DOUBT))
            except Bounced as bounced:
                _mark(record, item, None)
                fault = problem_types.PUT_OFF if bounced.for_now else problem_types.BOUNCED
                mailing.report(fault.at(Place(), subject=item.subject, reason=str(bounced)), item.seat)
                if bounced.closing:
                    return
            except Refusal as refusal:
                mailing.problems += refusal.problems
                if record.mail_log.status(item.key) is MailStatus.IN_DOUBT:
                    team = quoted(mailing.league.seat_name(item.seat))
                    mailing.report(problem_types.IN_DOUBT.at(Place(), subject=item.subject, team=team), item.seat)
                return
            else:
                _done(record, mailing, item, MailStatus.SENT)
