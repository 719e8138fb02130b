"""Which mails are due, less those that have gone and those that cannot go."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date

from league_xl.core.i18n import msg
from league_xl.core.problems import Place, Problem, Refusal, errors, suggestion
from league_xl.core.typed_words import fold, tidy
from league_xl.mail.composing import ADDRESS
from league_xl.office.config.problem_types import BAD_ADDRESS, UNKNOWN_TEAM
from league_xl.office.output.output_files import OutputFiles
from league_xl.office.post import problem_types
from league_xl.office.post.due_mail import DueMail
from league_xl.office.post.receipts import receipts, together
from league_xl.office.post.workbook_mails import reminders, workbook_mails
from league_xl.office.review.review import Review
from league_xl.office.storage.folder import Folder, digest, quoted
from league_xl.office.storage.league import League, Member
from league_xl.office.storage.mail_log import MailStatus
from league_xl.office.storage.record import Record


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
    items = [*workbook_mails(folder, record, review, output), *receipts(review)]
    items += reminders(review, output, today) if options.remind else ()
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
            and not record.mail_log.status(trusted_address_key(member))
        ):
            mailing.report(problem_types.SAME_ADDRESS.at(Place(), team=quoted(member.team.name)), item.seat)
        elif status is MailStatus.IN_DOUBT:
            mailing.report(
                problem_types.IN_DOUBT.at(Place(), subject=item.subject, team=quoted(member.team.name)), item.seat
            )
        else:
            mailing.items.append(item)
    mailing.items = together(mailing.items)
    return mailing


def trusted_address_key(member: Member) -> str:
    """Marked as sent once a mail has gone to an address under the present key."""
    return digest(f"address/{member.team.id}/{member.coaches}/{member.email.lower()}".encode())
