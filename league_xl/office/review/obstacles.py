"""Whether the round can be played and, if not, what the game master can do about it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import NamedTuple

from league_xl.core.i18n import Message, listed, msg
from league_xl.core.problems import Place, Problem, Refusal, errors
from league_xl.office.corrections.master_edits import OnEdits
from league_xl.office.review import problem_types
from league_xl.office.review.catching_up import next_round_sheets
from league_xl.office.review.options import Options
from league_xl.office.review.review import Review
from league_xl.office.storage.folder import INBOX, MASTER, TREASURY, Folder


class Obstacles(NamedTuple):
    problems: list[Problem]
    """Those that only a round has, and that `check` does not list."""
    advice: Message | None
    """None if the round can be played."""


def obstacles(folder: Folder, review: Review, options: Options, now: datetime) -> Obstacles:
    missing_sheet = problem_types.MISSING_SHEET.at(Place(), round=review.context.round)
    missing = [replace(missing_sheet, team=submission.name) for submission in review.missing]
    too_soon = list(_too_soon(review, now))
    notes = [note.problem for note in review.waiting_notes]
    unreadable = errors(problem for item in review.inbox if not item.book for problem in item.problems)
    has_other_errors = len(errors(review.problems)) > len(unreadable)
    needed = replace(
        options,
        force=options.force or bool(too_soon or unreadable or notes),
        use_defaults=options.use_defaults or bool(missing) or has_other_errors,
    )
    adviser = _Adviser(folder, options, needed)
    advice = (
        adviser.about_the_master(errors([*review.master_problems, *review.pending.problems]))
        or adviser.about_the_office(errors(review.pending.problems))
        or _about_the_game_masters_sheet(review)
        or adviser.about_the_inbox(errors([*notes, *review.problems, *too_soon]))
    )
    return Obstacles([*missing, *too_soon, *notes], advice)


def played_otherwise(folder: Folder, options: Options, problem: Problem) -> Refusal:
    advice = msg(
        "This would not give the published results. Put in the sheets, the autofill and the office that the round "
        "had. To play it differently: {command}",
        command=_round_command(folder, replace(options, force=True)),
    )
    return Refusal(problem, advice=advice)


def _too_soon(review: Review, now: datetime) -> Iterator[Problem]:
    """The signs that the game master did not mean to play yet."""
    league, round_ = review.league, review.context.round
    # A restored league has the next round's sheets already.
    is_over = not review.replay and next_round_sheets(review.inbox, round_)
    is_early = league.has_time_left(round_, now) and not is_over
    deadline = league.deadline_text(round_)
    if not (review.anything_new or review.replay):
        if not review.is_left_to_the_computer:
            yield problem_types.NOTHING_RECEIVED.at(Place(INBOX), round=round_)
        elif is_early:
            yield problem_types.COMPUTERS_ROUND_EARLY.at(Place(), round=round_, deadline=deadline)
    if review.awaited and is_early:
        teams = listed(submission.name for submission in review.awaited)
        yield problem_types.BEFORE_DEADLINE.at(Place(), deadline=deadline, teams=teams)


@dataclass(frozen=True)
class _Adviser:
    """Each method takes errors. It gives a problem's own remedy if there is one, and None if the round can go on."""

    folder: Folder
    given: Options
    needed: Options
    """Those given, and whichever others it takes to play now."""

    def about_the_master(self, problems: Sequence[Problem]) -> Message | None:
        edits = [problem for problem in problems if problem.place.file in (MASTER, TREASURY)]
        if not edits:
            return None
        if self.given.edits is OnEdits.STOP and all(problem.remedy for problem in edits):
            return self._first_remedy(edits)
        return msg(
            "Put these cells of the master right, or go on without its edits: {command} --discard-edits",
            command=_round_command(self.folder, replace(self.given, edits=OnEdits.STOP)),
        )

    def about_the_office(self, problems: Sequence[Problem]) -> Message | None:
        if not problems:
            return None
        return self._first_remedy(problems) or msg("Correct office.xlsx, save it, and run the round again.")

    def about_the_inbox(self, problems: Sequence[Problem]) -> Message | None:
        # What no option gets past comes first.
        unavoidable = [problem for problem in problems if problem.remedy and not problem.remedy.waived_by]
        if advice := self._first_remedy([*unavoidable, *problems]):
            return advice
        if self.needed == self.given:
            return None
        return msg(
            "Put the right sheets in the inbox. To play without waiting: {command}",
            command=_round_command(self.folder, self.needed),
        )

    def _first_remedy(self, problems: Sequence[Problem]) -> Message | None:
        commands = {
            "command": _round_command(self.folder, self.given),
            "full_command": _round_command(self.folder, self.needed),
        }
        for problem in problems:
            if problem.remedy and problem.remedy.waived_by not in self.given.words():
                return Message(problem.remedy.text, {**commands, **problem.message.values})
        return None


def _about_the_game_masters_sheet(review: Review) -> Message | None:
    """Default orders would replace what happened at the table, so no option gets past this."""
    if review.game_masters_sheet:
        return msg("Fill in or correct your own sheet from the outbox, save it in the inbox, and run the round again.")
    return None


def _round_command(folder: Folder, options: Options) -> str:
    """A hint keeps the options that were given: without its --accept, another sheet would be played."""
    return folder.command("round", *options.words())
