"""The mails that carry a team's workbook: the round's own, a correction, or a reminder."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from pathlib import PurePosixPath

from league_xl.core.i18n import N_, _, speaking
from league_xl.core.round import GAME_MASTER
from league_xl.mail.letter import shortened
from league_xl.office.intake.submissions import SheetStatus
from league_xl.office.output.output_files import OutputFiles
from league_xl.office.post import reissues
from league_xl.office.post.due_mail import DueMail, mail_key, mail_to, subject_for
from league_xl.office.review.review import Review
from league_xl.office.storage.folder import MASTER, Folder, archived, digest
from league_xl.office.storage.league import League
from league_xl.office.storage.record import Record

_WORKBOOK = N_("workbook")


def _deadline(league: League, round_: int) -> list[str]:
    due = league.deadline_text(round_)
    return [_("Deadline: {when}.").format(when=due)] if due else []


def workbook_mails(folder: Folder, record: Record, review: Review, output: OutputFiles) -> Iterator[DueMail]:
    """They are drawn from the record, so a file that has been swapped in the outbox cannot go to the wrong coach."""
    round_, season, masters = review.context.round, output.season.stage.season, {MASTER: output.current[MASTER]}
    final = archived(MASTER, season - 1)
    if output.new_season:
        data = output.archives.get(final) or folder.read(final)
        masters |= {final: data} if final in output.archives or record.wrote(digest(data)) else {}
    for submission in (
        submission
        for submission in review.submissions
        if submission.seat != GAME_MASTER and submission.seat in output.sheets
    ):
        book = output.current[name := output.sheets[submission.seat]]
        with speaking(record.league.language_of(submission.seat)):
            lines = [_("Round {round}: {title}").format(round=round_, title=review.stage.title), ""]
            lines += (
                [
                    f"{submission.duty.title}.",
                    _("Fill in the attached workbook, save it, and send it back as an attachment.")
                    if submission.duty.owed and not review.replay
                    else _("This round you owe no sheet. Send it only if you have orders to give."),
                    *_deadline(record.league, round_),
                    "",
                    _("Your news is on its Report tab. Keep it to yourself: it has your team's key."),
                ]
                if submission.duty.tables
                else [_("Nothing to send this round. Your news is on the Report tab.")]
            )
            lines.append(
                _("{file} has the results and the standings, and is the same for everyone.").format(file=MASTER)
            )
            files, issue = {PurePosixPath(name).name: book, **masters}, (round_, review.league.reissues(round_))
            item = mail_to(
                review, submission.seat, _edition(folder, record, review, submission.seat, output), _WORKBOOK, lines
            )
            item = replace(item, files=files, issue=issue)
            item = _corrected(item, review, record)
        yield item


def _edition(folder: Folder, record: Record, review: Review, seat: int, output: OutputFiles) -> str:
    """What tells a team's workbook from one that it has had already."""
    # A round that is taken back twice for one reason gives the same workbook twice.
    again = f"/{len(review.league.undos)}" if review.league.reissues(review.context.round + 1) > 1 else ""
    name = output.sheets[seat]
    drawn = digest(output.current[name])
    # A new version of the tool draws it differently, which is no reason to send it again.
    if not record.wrote(drawn) and (folder / name).is_file():
        published = digest(folder.read(name)) + again
        if record.mail_log.status(mail_key(review, seat, published, _WORKBOOK)):
            return published
    return drawn + again


def _corrected(item: DueMail, review: Review, record: Record) -> DueMail:
    """A workbook that replaces another says so, and why."""
    league, round_, post = record.league, review.context.round, record.mail_log
    why = list(reissues.after_an_undo(league, round_))
    sent, now = post.sent_with(item.seat, round_), reissues.sent_with_now(league, item.seat, round_)
    if sent:
        republished = (sent.address, sent.undos) == (now.address, now.undos)
    else:
        republished = not why and post.has_had_a_workbook(item.seat, (round_, league.reissues(round_)))
    if republished and not post.status(item.key):
        why = [*reissues.since_it_was_sent(league, item.seat, round_, sent), *why]
    if not why:
        return item
    lines = [
        _("This is a correction. It replaces any workbook that you were sent for this round or a later one."),
        *dict.fromkeys(correction.sentence for correction in why),
    ]
    subject = subject_for(review, item.seat, _("corrected workbook")) + f" ({shortened(why[0].brief)})"
    return replace(item, subject=subject, body="\n".join([*lines, "", item.body]))


def reminders(review: Review, output: OutputFiles, today: date) -> Iterator[DueMail]:
    """One a day at most."""
    late = [
        *review.missing,
        *(
            submission
            for submission in review.submissions
            if submission.status is SheetStatus.FAULTY and not review.replay
        ),
    ]
    for submission in (
        submission for submission in late if submission.seat != GAME_MASTER and submission.seat in output.sheets
    ):
        name = output.sheets[submission.seat]
        with speaking(review.league.language_of(submission.seat)):
            lines = [
                _("No valid sheet of yours has come for round {round}.").format(round=review.context.round),
                *_deadline(review.league, review.context.round),
                _("Your workbook is attached again."),
            ]
            files = {PurePosixPath(name).name: output.current[name]}
            item = replace(
                mail_to(review, submission.seat, f"{review.context.round}/{today}", N_("reminder"), lines), files=files
            )
        yield item
