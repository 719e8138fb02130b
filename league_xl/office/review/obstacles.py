"""Whether the round can be played and, if not, what the game master can do about it."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from league_xl.core.i18n import Message, listed, msg
from league_xl.core.problems import Place, Problem, Refusal, errors
from league_xl.core.round import GAME_MASTER
from league_xl.office.config.problem_types import OFFICE_LOST
from league_xl.office.corrections.master_edits import OnEdits
from league_xl.office.corrections.problem_types import MASTER_EDIT, MASTER_NOTE, MORE_EDITS
from league_xl.office.intake.problem_types import LATE, REPLACES
from league_xl.office.intake.submissions import SheetStatus
from league_xl.office.review import problem_types
from league_xl.office.review.catching_up import next_answers
from league_xl.office.review.options import Options
from league_xl.office.review.review import Review
from league_xl.office.storage.folder import INBOX, MASTER, TREASURY, Folder


def obstacles(folder: Folder, review: Review, options: Options, now: datetime) -> tuple[list[Problem], Message | None]:
    """The problems that `check` does not list, and what to do if the round cannot be played."""
    round_, deadline = review.context.round, review.league.deadline_text(review.context.round)
    missing = [
        replace(problem_types.MISSING_SHEET.at(Place(), round=round_), team=submission.name)
        for submission in review.missing
    ]
    doubts = []
    if not (review.anything_new or review.replay):
        doubts.append(problem_types.NOTHING_RECEIVED.at(Place(INBOX), round=round_))
    # A restored league has the next round's sheets already.
    over = not review.replay and next_answers(review.inbox, round_)
    if review.awaited and review.league.has_time_left(round_, now) and not over:
        teams = listed(submission.name for submission in review.awaited)
        doubts.append(problem_types.BEFORE_DEADLINE.at(Place(), deadline=deadline, teams=teams))
    unreadable = errors(problem for item in review.inbox if not item.book for problem in item.problems)
    needed = replace(
        options,
        force=options.force or bool(doubts or unreadable),
        use_defaults=options.use_defaults or bool(missing) or len(errors(review.problems)) > len(unreadable),
    )
    advice = _what_must_change(folder, review, options)
    if advice is None and needed != options:
        advice = _how_to_go_on(folder, review, options, needed, [*review.problems, *doubts])
    return [*missing, *doubts], advice


def played_otherwise(folder: Folder, options: Options, problem: Problem) -> Refusal:
    advice = msg(
        "This would not give the published results. Put in the sheets, the autofill and the office that the round "
        "had. To play it differently: {command}",
        command=_round(folder, replace(options, force=True)),
    )
    return Refusal(problem, advice=advice)


def _round(folder: Folder, options: Options) -> str:
    """A hint keeps the options that were given: without its --accept, another sheet would be played."""
    return folder.command("round", *options.words())


def _what_must_change(folder: Folder, review: Review, options: Options) -> Message | None:
    """For what neither --use-defaults nor --force gets past."""
    grave = errors([*review.master_problems, *review.pending.problems])
    if edits := [problem for problem in grave if problem.place.file in (MASTER, TREASURY)]:
        return _about_edits(_round(folder, replace(options, edits=OnEdits.STOP)), edits, options.edits)
    if any(problem.code == OFFICE_LOST.code for problem in grave):
        return msg("Put office.xlsx back, or write a new one with: {command}", command=folder.command("office"))
    if errors(review.pending.problems):
        return msg("Correct office.xlsx, save it, and run the round again.")
    # Default orders would replace what happened at the table.
    if any(
        submission.seat == GAME_MASTER and (submission.missed or submission.status is SheetStatus.FAULTY)
        for submission in review.submissions
    ):
        return msg("Fill in or correct your own sheet from the outbox, save it in the inbox, and run the round again.")
    if any(submission.status is SheetStatus.TWO_SHEETS for submission in review.submissions):
        return msg(
            "Leave one sheet for each team in the inbox, or choose with: {command} --accept FILE",
            command=_round(folder, options),
        )
    return None


def _how_to_go_on(
    folder: Folder, review: Review, options: Options, needed: Options, problems: Sequence[Problem]
) -> Message:
    command, codes = _round(folder, options), {problem.code for problem in errors(problems)}
    if REPLACES.code in codes and not options.use_defaults:
        return msg("Remove the new sheet, or let it count with: {command} --accept FILE", command=command)
    if LATE.code in codes and not options.use_defaults:
        return msg(
            "Let a late sheet count with: {command} --accept FILE, or play without it: --use-defaults", command=command
        )
    if problem_types.BEFORE_DEADLINE.code in codes and not options.force:
        return msg(
            "Wait for the deadline, or for orders from {teams}. To play now: {command}",
            teams=listed(submission.name for submission in review.awaited),
            command=_round(folder, needed),
        )
    return msg("Put the right sheets in the inbox. To play without waiting: {command}", command=_round(folder, needed))


def _about_edits(command: str, problems: Sequence[Problem], choice: OnEdits) -> Message:
    acceptable = {MASTER_EDIT.code, MASTER_NOTE.code, MORE_EDITS.code}
    if choice is OnEdits.STOP and {problem.code for problem in problems} <= acceptable:
        return msg(
            "The master has been edited. Run {command} --accept-edits to record that as rulings, or --discard-edits to "
            "go on without. Either way your file is kept.",
            command=command,
        )
    return msg(
        "Put these cells of the master right, or go on without its edits: {command} --discard-edits", command=command
    )
