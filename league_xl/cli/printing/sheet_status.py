"""What `status` and `check` print."""

import json
from collections.abc import Sequence
from datetime import datetime

import typer

from league_xl.cli.printing import coach_words, press, screen
from league_xl.core.i18n import N_, _, labelled, listed, nmsg
from league_xl.core.layout.page import Style
from league_xl.core.layout.publication import Listing
from league_xl.core.problems import Problem, errors
from league_xl.core.round import GAME_MASTER, Context
from league_xl.office.intake.submissions import SheetStatus, Submission
from league_xl.office.review.obstacles import obstacles
from league_xl.office.review.options import Options
from league_xl.office.review.press_notes import Proof, proofs
from league_xl.office.review.review import Review
from league_xl.office.storage.folder import Folder

_STATUS_WORDS = {
    SheetStatus.VALID: N_("valid"),
    SheetStatus.FAULTY: N_("has errors"),
    SheetStatus.TWO_SHEETS: N_("two different sheets"),
    SheetStatus.LATE: N_("came late"),
    SheetStatus.MISSING: N_("missing"),
    SheetStatus.NOTHING_OWED: N_("nothing owed"),
    SheetStatus.COMPUTER: N_("played by the computer"),
}


def heading(review: Review) -> None:
    context = review.context
    text = _("{league}, season {season}, round {round}: {title}.")
    screen.say(
        text.format(
            league=review.league.name, season=review.stage.season, round=context.round, title=review.stage.title
        ),
        style="bold",
    )
    if review.replay:
        screen.say(
            _("This round has been taken back. It will be played again with the sheets and the office that it had.")
        )
    screen.say(_("Deadline: {when}.").format(when=review.league.deadline_text(context.round) or _("none set")))


def computers_teams(context: Context) -> None:
    if names := context.computers_teams:
        screen.say(_("The computer plays: {teams}.").format(teams=listed(names)))


def teams_by_status(review: Review) -> list[str]:
    """Shorter than the table: a line for each state that a sheet is in."""
    teams: dict[str, list[str]] = {}
    for submission in review.submissions:
        status = _status_text(submission, review)
        if status == _(_STATUS_WORDS[SheetStatus.VALID]) and submission.chosen and submission.chosen.item.by_computer:
            status = _("filled in by the computer")
        teams.setdefault(status, []).append(submission.name)
    return [labelled(f"{status.capitalize()} ({len(names)})", listed(names)) for status, names in teams.items()]


def status(folder: Folder, review: Review) -> None:
    heading(review)
    columns = [(_("Team"), Style.TEXT), (_("Sheet"), Style.TEXT), (_("File"), Style.TEXT)]
    rows = [(submission.name, _status_text(submission, review), _file(submission)) for submission in review.submissions]
    screen.table(Listing(_("Order sheets"), "", columns, rows))
    screen.say()
    coach_words.show_words(review.words)
    coach_words.show_notes(review.notes)
    if review.problems:
        screen.say(problem_count(review.problems), _("To read them: {command}").format(command=folder.command("check")))
    _advise(folder, review, Options())


def _status_text(submission: Submission, review: Review) -> str:
    if submission.chosen and submission.chosen.item.by_computer and submission.late:
        return _("the computer's; the coach's came late")
    sent_an_old_one = any(item.round < review.context.round for item in submission.received)
    if submission.status is SheetStatus.MISSING and sent_an_old_one:
        return _("for a past round")
    if submission.status is SheetStatus.NOTHING_OWED and submission in review.awaited:
        return _("none, and may send one")
    return _(_STATUS_WORDS[submission.status])


def _file(submission: Submission) -> str:
    sheets = [submission.chosen] if submission.chosen else submission.candidates or submission.late
    return listed(sheet.item.place for sheet in sheets)


def checked(folder: Folder, review: Review, options: Options) -> None:
    press.show(proofs(review))
    coach_words.show_words(review.words)
    coach_words.show_notes(review.notes)
    screen.problems(review.problems)
    computers_teams(review.context)
    if review.missing:
        screen.say(
            _("No sheet yet from: {teams}.").format(teams=listed(submission.name for submission in review.missing))
        )
    valid = sum(submission.status is SheetStatus.VALID for submission in review.submissions)
    screen.say(
        nmsg("{n} valid sheet.", "{n} valid sheets.", valid), problem_count(review.problems), _("Nothing was written.")
    )
    _advise(folder, review, options)


def problem_count(problems: Sequence[Problem]) -> str:
    error_count = len(errors(problems))
    return _("{errors}, {warnings}.").format(
        errors=nmsg("{n} error", "{n} errors", error_count),
        warnings=nmsg("{n} warning", "{n} warnings", len(problems) - error_count),
    )


def _advise(folder: Folder, review: Review, options: Options) -> None:
    if review.unfinished:
        screen.next_step(
            _("some files are still to be written. Run: {command}").format(command=folder.command("publish"))
        )
    else:
        advice = obstacles(folder, review, options, datetime.now()).advice
        screen.next_step(advice or folder.command("round", *options.words()))


def as_json(
    problems: Sequence[Problem],
    missing: Sequence[str],
    to_print: Sequence[Proof] = (),
    review: Review | None = None,
    computers: Sequence[str] = (),
) -> None:
    listing = [
        {
            "severity": problem.severity.value,
            "code": problem.code,
            "file": problem.place.file,
            "tab": problem.place.tab,
            "cell": problem.place.cell,
            "team": problem.team,
            "message": str(problem.message),
            "rule": problem.rule,
        }
        for problem in problems
    ]
    pieces = [
        {
            "round": proof.round,
            "team": None if proof.piece.team == GAME_MASTER else proof.writer,
            "headline": proof.piece.headline,
            "text": proof.piece.text,
        }
        for proof in to_print
    ]
    press_if_any = {"press": pieces} if pieces else {}
    written = coach_words.for_json(review) if review else {}
    computers_if_any = {"computer": list(computers)} if computers else {}
    whole = {"problems": listing, "missing": list(missing), **computers_if_any, **press_if_any, **written}
    typer.echo(json.dumps(whole, indent=2))
