"""Which mails are due, less those that have gone and those that cannot go."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date

from league_xl.core.i18n import msg
from league_xl.core.past import UNKNOWN_TEAM
from league_xl.core.problems import Place, Problem, Refusal, errors, suggestion
from league_xl.core.typed_words import fold, tidy
from league_xl.mail.composing import ADDRESS
from league_xl.office.config.problem_types import BAD_ADDRESS
from league_xl.office.output.output_files import OutputFiles
from league_xl.office.post import problem_types
from league_xl.office.post.attached_masters import masters_to_send
from league_xl.office.post.due_mail import DueMail, mail_key
from league_xl.office.post.note_replies import note_replies
from league_xl.office.post.receipts import receipts, with_receipts_merged
from league_xl.office.post.workbook_mails import reminders, workbook_mails
from league_xl.office.review.review import Review
from league_xl.office.storage.folder import Folder, digest, quoted
from league_xl.office.storage.league import League, Member
from league_xl.office.storage.mail_log import MailLog, MailStatus
from league_xl.office.storage.record import Record


@dataclass(frozen=True)
class SendOptions:
    remind: bool = False
    again: Sequence[str] = ()
    """Teams whose mail is due even if it has gone."""
    remind_once: Collection[int] = ()
    """Seats that are reminded if they owe orders, unless they have had this one reminder of the round."""


@dataclass
class Mailing:
    league: League
    mails: list[DueMail] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    done: int = 0
    """How many have been sent, or written as drafts."""
    drafts: str = ""
    """The folder that they were written to, for want of a server."""
    workbooks: dict[int, str] = field(default_factory=dict)
    """The key of each seat's workbook mail, whether it has gone or not."""

    def report(self, problem: Problem, seat: int) -> None:
        problem = replace(problem, team=self.league.seat_name(seat))
        if problem not in self.problems:
            self.problems.append(problem)


def mailing_due(
    folder: Folder,
    record: Record,
    review: Review,
    output: OutputFiles,
    options: SendOptions,
    today: date,
    *,
    drafting: bool,
) -> Mailing:
    league = review.league
    _require_a_published_office(review, record.league)
    again = {_seat_named(name, league) for name in options.again}
    masters = masters_to_send(folder, record, output)
    mails = [*workbook_mails(folder, record, review, output, masters), *receipts(review)]
    mails += note_replies(review, record)
    if options.remind:
        mails += reminders(review, output, today)
    mails += _single_reminders(review, output, options.remind_once, today, record.mail_log)

    mailing = Mailing(league, workbooks={mail.seat: mail.key for mail in mails if mail.issue})
    for seat in sorted(again):
        if league.members[seat].team.by_computer:
            mailing.report(problem_types.NO_MAIL_FOR_THE_COMPUTER.at(Place()), seat)
    for mail in {mail.key: mail for mail in mails}.values():
        member = league.members[mail.seat]
        status = None if mail.seat in again else record.mail_log.status(mail.key)
        if not member.team.has_a_coach or status is MailStatus.SENT or (status and drafting):
            continue
        if problem := _address_problem(member, record.mail_log, confirmed=mail.seat in again):
            mailing.report(problem, mail.seat)
        elif status is MailStatus.IN_DOUBT:
            mailing.report(in_doubt(mail, league), mail.seat)
        else:
            mailing.mails.append(mail)
    mailing.mails = with_receipts_merged(mailing.mails)
    if any(mail.issue for mail in mailing.mails):
        mailing.problems += masters.warnings()
    return mailing


def _single_reminders(
    review: Review, output: OutputFiles, seats: Collection[int], today: date, log: MailLog
) -> Iterator[DueMail]:
    """Each also stands for the day's reminder, so that with those of the game master a coach gets one a day at most."""
    if not seats:
        return
    for mail in reminders(review, output, today):
        if mail.seat in seats and not log.status(mail.key):
            key = mail_key(review, mail.seat, f"{review.context.round}/once", mail.kind)
            yield replace(mail, key=key, also=(mail.key,))


def _require_a_published_office(review: Review, recorded: League) -> None:
    if problems := errors(review.pending.problems):
        raise Refusal(*problems, advice=msg("Correct office.xlsx, save it, and send again."))
    # A new coach must not be sent the old key, nor the old coach anything.
    for seat, member in review.league.members.items():
        if seat in recorded.members and member.coaches != recorded.members[seat].coaches:
            raise Refusal(problem_types.PUBLISH_FIRST.at(Place()))


def _seat_named(name: str, league: League) -> int:
    seat = league.seats.get(fold(name))
    if seat is None or seat not in league.members:
        hint = suggestion(name, map(league.seat_name, league.members), msg("See league-xl status."))
        raise Refusal(UNKNOWN_TEAM.at(Place(), name=tidy(name), hint=hint))
    return seat


def _address_problem(member: Member, log: MailLog, *, confirmed: bool) -> Problem | None:
    """With `confirmed`, the game master has said that the address is the present coach's."""
    if not member.email:
        return problem_types.NO_ADDRESS.at(Place())
    if not ADDRESS.fullmatch(member.email):
        return BAD_ADDRESS.at(Place(), address=member.email)
    may_be_the_old_coachs = member.email.lower() == member.former_email.lower()
    if may_be_the_old_coachs and not (confirmed or log.status(trusted_address_key(member))):
        return problem_types.SAME_ADDRESS.at(Place(), team=quoted(member.team.name))
    return None


def in_doubt(mail: DueMail, league: League) -> Problem:
    return problem_types.IN_DOUBT.at(Place(), subject=mail.subject, team=quoted(league.seat_name(mail.seat)))


def trusted_address_key(member: Member) -> str:
    """Marked as sent once a mail has gone to an address under the present key."""
    return digest(f"address/{member.team.id}/{member.coaches}/{member.email.lower()}".encode())
