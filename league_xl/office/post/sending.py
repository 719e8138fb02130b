"""`mail send`."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date
from functools import partial

from league_xl.core.i18n import _, msg
from league_xl.core.problems import Place, Problem, Refusal, errors, suggestion
from league_xl.core.typed_words import fold, slug, tidy
from league_xl.mail.composing import ADDRESS, compose
from league_xl.mail.courier import Bounced, open_courier
from league_xl.mail.server import Server, why
from league_xl.office.config.mail_settings import mail_settings
from league_xl.office.config.problem_types import BAD_ADDRESS, UNKNOWN_TEAM
from league_xl.office.output.folder_update import resume_if_unfinished
from league_xl.office.output.output_files import OutputFiles, build_files
from league_xl.office.post import correspondence, problem_types
from league_xl.office.post.correspondence import DueMail
from league_xl.office.post.reissues import sent_with_now
from league_xl.office.progress import Progress, silently
from league_xl.office.review.review import Options, Review, review_round
from league_xl.office.storage.backup import back_up
from league_xl.office.storage.folder import DRAFTS, Folder, digest, quoted
from league_xl.office.storage.league import League, Member
from league_xl.office.storage.mail_log import MailStatus
from league_xl.office.storage.record import Record, open_record


@dataclass(frozen=True)
class SendOptions:
    remind: bool = False
    again: Sequence[str] = ()
    """Teams whose mail is due even if it has gone."""


@dataclass
class Mailing:
    league: League
    items: list[DueMail] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    done: int = 0
    drafts: str = ""
    """The folder that they were written to, for want of a server."""

    def report(self, problem: Problem, seat: int) -> None:
        if (own := replace(problem, team=self.league.seat_name(seat))) not in self.problems:
            self.problems.append(own)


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
        settings, review = mail_settings(folder, password), review_round(folder, record, Options(), progress)
        server = settings.smtp()
        output = build_files(folder, record, progress)
        mailing = _due(folder, record, review, output, options, today, drafting=server is None)
        if server is None:
            _draft(folder, record, mailing, settings.address, f"{DRAFTS}/round-{review.context.round:02}")
        elif mailing.items:
            confirm(mailing)
            _post(server, record, mailing, settings.address, progress)
        if mailing.done:
            # Otherwise a restored league would send it all again. The mail has gone, whatever becomes of this.
            with suppress(OSError):
                back_up(folder, record, output.current)
        return mailing


def _due(
    folder: Folder,
    record: Record,
    review: Review,
    output: OutputFiles,
    options: SendOptions,
    today: date,
    *,
    drafting: bool,
) -> Mailing:
    league, issued = review.league, record.league
    if problems := errors(review.pending.problems):
        raise Refusal(*problems, advice=msg("Correct office.xlsx, save it, and send again."))
    # A new coach must not be sent the old key, nor the old coach anything.
    if any(
        own.coaches != issued.members[seat].coaches for seat, own in league.members.items() if seat in issued.members
    ):
        raise Refusal(problem_types.PUBLISH_FIRST.at(Place()))
    for name in (name for name in options.again if league.seats.get(fold(name)) not in league.members):
        hint = suggestion(name, map(league.seat_name, league.members), msg("See league-xl status."))
        raise Refusal(UNKNOWN_TEAM.at(Place(), name=tidy(name), hint=hint))

    mailing = Mailing(league)
    again = {league.seats[fold(name)] for name in options.again}
    items = [*correspondence.workbooks(folder, record, review, output), *correspondence.receipts(review)]
    items += correspondence.reminders(review, output, today) if options.remind else ()
    for item in {item.key: item for item in items}.values():
        member, status = league.members[item.seat], None if item.seat in again else record.mail_log.status(item.key)
        if member.team.vacant or status is MailStatus.SENT or (status and drafting):
            continue
        if not member.email:
            mailing.report(problem_types.NO_ADDRESS.at(Place()), item.seat)
        elif not ADDRESS.fullmatch(member.email):
            mailing.report(BAD_ADDRESS.at(Place(), address=member.email), item.seat)
        elif (
            member.email.lower() == member.former_email.lower()
            and item.seat not in again
            and not record.mail_log.status(_trust(member))
        ):
            mailing.report(problem_types.SAME_ADDRESS.at(Place(), team=quoted(member.team.name)), item.seat)
        elif status is MailStatus.IN_DOUBT:
            mailing.report(
                problem_types.IN_DOUBT.at(Place(), subject=item.subject, team=quoted(member.team.name)), item.seat
            )
        else:
            mailing.items.append(item)
    mailing.items = correspondence.together(mailing.items)
    return mailing


def _trust(member: Member) -> str:
    """Marked as sent once a mail has gone to an address under the present key."""
    return digest(f"address/{member.team.id}/{member.coaches}/{member.email.lower()}".encode())


def _mark(record: Record, item: DueMail, status: MailStatus | None) -> None:
    for key in (item.key, *item.also):
        record.mail_log.mark(key, status, item.seat, item.issue)


def _done(record: Record, mailing: Mailing, item: DueMail, status: MailStatus) -> None:
    _mark(record, item, status)
    if (member := mailing.league.members[item.seat]).former_email:
        record.mail_log.mark(_trust(member), status, item.seat, None)
    if item.issue:
        record.mail_log.keep_sent_with(item.seat, item.issue[0], sent_with_now(record.league, item.seat, item.issue[0]))
    # After an upgrade, what is mailed is not the outbox's file byte for byte, and must be known if it comes back.
    for data in item.files.values():
        record.remember(digest(data))
    mailing.done += 1


def _composed(mailing: Mailing, item: DueMail, sender: str, *, draft: bool) -> bytes:
    return compose(sender, mailing.league.members[item.seat].email, item.subject, item.body, item.files, draft=draft)


def _draft(folder: Folder, record: Record, mailing: Mailing, sender: str, subfolder: str) -> None:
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


def _post(server: Server, record: Record, mailing: Mailing, sender: str, progress: Progress) -> None:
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
