"""Hands the mail that is due to a server, or writes it as drafts, and records what became of each."""

import re
from dataclasses import replace
from functools import partial

from league_xl.core.i18n import _
from league_xl.core.problems import Place, Refusal
from league_xl.core.typed_words import slug
from league_xl.mail.composing import compose
from league_xl.mail.courier import Bounced, open_courier
from league_xl.mail.server import Server, why
from league_xl.office.post import problem_types
from league_xl.office.post.bodies import html_body, plain_body
from league_xl.office.post.due_mail import DueMail
from league_xl.office.post.mailing import Mailing, in_doubt, trusted_address_key
from league_xl.office.post.reissues import sent_with_now
from league_xl.office.progress import Progress
from league_xl.office.storage.folder import DRAFTS, Folder, digest
from league_xl.office.storage.mail_log import MailStatus
from league_xl.office.storage.record import Record


def send_all(server: Server, record: Record, mailing: Mailing, sender: str, progress: Progress) -> None:
    with open_courier(server, sender) as courier:
        for mail in progress(mailing.mails, _("Sending the mail")):
            address = mailing.league.members[mail.seat].email
            data = _composed(mailing, mail, sender, draft=False)
            try:
                courier.send(address, data, partial(_mark, record, mail, MailStatus.IN_DOUBT))
            except Bounced as bounced:
                _mark(record, mail, None)
                problem_type = problem_types.PUT_OFF if bounced.for_now else problem_types.BOUNCED
                mailing.report(problem_type.at(Place(), subject=mail.subject, reason=str(bounced)), mail.seat)
                if bounced.closing:
                    return
            except Refusal as refusal:
                mailing.problems += refusal.problems
                if record.mail_log.status(mail.key) is MailStatus.IN_DOUBT:
                    mailing.report(in_doubt(mail, mailing.league), mail.seat)
                return
            else:
                _mark_as_done(record, mailing, mail, MailStatus.SENT)


def write_drafts(folder: Folder, record: Record, mailing: Mailing, sender: str, subfolder: str) -> None:
    mailing.drafts = subfolder
    _remove_old_drafts(folder, mailing)
    for mail in mailing.mails:
        name = _draft_name(mailing, mail)
        try:
            folder.write(name, _composed(mailing, mail, sender, draft=True))
        except OSError as error:
            mailing.problems.append(problem_types.NOT_SAVED.at(Place(name), reason=why(error)))
            return
        _mark_as_done(record, mailing, mail, MailStatus.DRAFTED)


def _draft_name(mailing: Mailing, mail: DueMail) -> str:
    """Only a receipt's has a _."""
    team = slug(mailing.league.seat_name(mail.seat))[:30].rstrip("-") or "team"
    stem = f"{mailing.drafts}/{mail.seat}-{team}-{slug(_(mail.kind))}"
    return f"{stem}.eml" if mail.files else f"{stem}_{mail.key[:10]}.eml"


def _remove_old_drafts(folder: Folder, mailing: Mailing) -> None:
    """Those of past rounds, and those whose workbook has been replaced or has no coach to go to."""
    outdated = {mail.seat for mail in mailing.mails if mail.issue}
    outdated |= {seat for seat, member in mailing.league.members.items() if not member.team.has_a_coach}
    for name in folder.files(DRAFTS):
        if draft := re.fullmatch(rf"(?P<folder>{DRAFTS}/round-\d+)/(?P<seat>\d+)-.*\.eml", name):
            has_a_workbook = "_" not in name
            if draft["folder"] != mailing.drafts or (has_a_workbook and int(draft["seat"]) in outdated):
                (folder / name).unlink()


def _composed(mailing: Mailing, mail: DueMail, sender: str, *, draft: bool) -> bytes:
    address = mailing.league.members[mail.seat].email
    return compose(
        sender, address, mail.subject, plain_body(mail), mail.files, draft=draft, html=html_body(mail, sender)
    )


def _mark(record: Record, mail: DueMail, status: MailStatus | None) -> None:
    for key in (mail.key, *mail.also):
        record.mail_log.mark(key, status, mail.seat, mail.issue)


def _mark_as_done(record: Record, mailing: Mailing, mail: DueMail, status: MailStatus) -> None:
    _mark(record, mail, status)
    member = mailing.league.members[mail.seat]
    if member.former_email:
        record.mail_log.mark(trusted_address_key(member), status, mail.seat, None)
    if mail.issue and mail.edition:
        round_, _undos = mail.issue
        sent_with = sent_with_now(record.league, mail.seat, round_)
        sent_with = replace(sent_with, edition=mail.edition.digest, articles=mail.edition.articles)
        record.mail_log.keep_sent_with(mail.seat, round_, sent_with)
    # After an upgrade, what is mailed is not the outbox's file byte for byte, and must be known if it comes back.
    for data in mail.files.values():
        record.remember(digest(data))
    mailing.done += 1
