"""What the game master would have seen on his screen: how a round was played, and which mails are in doubt."""

from collections.abc import Iterator

from league_xl.core.i18n import _, labelled, listed
from league_xl.core.problems import errors
from league_xl.office.evening.unattended import notices
from league_xl.office.evening.unattended.journal import Journal, Report
from league_xl.office.evening.unattended.notices import Notice
from league_xl.office.intake.problem_types import COMPUTERS_TEAM, LATE
from league_xl.office.intake.submissions import SheetStatus
from league_xl.office.review.review import Review
from league_xl.office.storage.folder import Folder
from league_xl.office.storage.record import Record


def report_of(review: Review) -> Report:
    round_ = review.context.round
    lines = [_("Round {round}: {title}").format(round=round_, title=review.stage.title)]
    if missed := [submission.name for submission in review.submissions if submission.missed]:
        lines.append(_("Default orders for: {teams}.").format(teams=listed(missed)))
    if faulty := [submission.name for submission in review.submissions if submission.status is SheetStatus.FAULTY]:
        lines.append(_("Repaired, as their reports explain: {teams}.").format(teams=listed(faulty)))
    # A late sheet is only a warning if its team has another that came in time, and so is one for the computer's team.
    set_aside = [problem for problem in review.problems if problem.code in (LATE.code, COMPUTERS_TEAM.code)]
    lines += dict.fromkeys(map(str, [*review.pending.problems, *errors(review.problems), *set_aside]))
    for words in review.words:
        lines.append(labelled(_("{team} wrote").format(team=words.team or words.sender), words.text))
    return Report(round_, len(review.league.undos), lines)


def round_played(journal: Journal, record: Record) -> Iterator[Notice]:
    """If the last round was played by an unattended run, with its private alerts."""
    report = journal.report
    if report and (report.round + 1, report.undos) == (journal.round, journal.undos):
        step = record.step_at(record.rounds[-1].position)
        yield Notice(notices.PLAYED, "played", "\n".join([*report.lines, *map(str, step.alerts)]))


def mails_in_doubt(folder: Folder, record: Record) -> Iterator[Notice]:
    """From the record, since a mail that was cut off may no longer be due."""
    for key, seat, round_ in record.mail_log.in_doubt():
        team = record.league.seat_name(seat)
        if round_ is None:
            text = _("A receipt or a reminder for {team}.").format(team=team)
        else:
            text = _("The workbook of {team} for round {round}. To send it again: {command}").format(
                team=team, round=round_, command=folder.command("mail send", "--again", team)
            )
        yield Notice(notices.IN_DOUBT, f"in-doubt/{key[:16]}", text, for_good=True)
