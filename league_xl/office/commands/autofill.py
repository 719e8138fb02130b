"""The computer coach's orders, as filled sheets in the inbox."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from typing import Any

from league_xl.core.dice import Dice, season_dice
from league_xl.core.game import AnyGame
from league_xl.core.i18n import _, msg
from league_xl.core.orders.tables import Sheet
from league_xl.core.problems import Place, Refusal, errors, suggestion
from league_xl.core.round import GAME_MASTER
from league_xl.core.typed_words import fold, tidy
from league_xl.office.config.problem_types import UNKNOWN_TEAM
from league_xl.office.needed_parts import coach_of
from league_xl.office.output.folder_update import resume_if_unfinished
from league_xl.office.output.report_notes import report_for
from league_xl.office.output.start_tab import cover_for
from league_xl.office.output.team_workbooks import WorkbookContents, workbook
from league_xl.office.progress import Progress, silently
from league_xl.office.review.options import Options
from league_xl.office.review.review import review_round
from league_xl.office.storage.folder import INBOX, Folder, sheet_names
from league_xl.office.storage.record import open_record


@dataclass(frozen=True)
class Autofilled:
    files: list[str]
    skipped: list[str]
    """Teams that were asked for, but have a sheet already or no orders to give."""
    time_left: bool
    """The deadline has not passed."""


def autofill(
    folder: Folder, teams: Sequence[str] = (), progress: Progress = silently, *, trades: bool = False
) -> Autofilled:
    with open_record(folder, write=True) as record:
        coach_of(record.game)
        resume_if_unfinished(folder, record, progress)
        review = review_round(folder, record, Options(), progress)
        known = {fold(submission.name): submission.name for submission in review.submissions}
        problems = errors(review.pending.problems) + [
            UNKNOWN_TEAM.at(
                Place(), name=tidy(name), hint=suggestion(name, known.values(), msg("See league-xl status."))
            )
            for name in teams
            if fold(name) not in known
        ]
        if problems:
            raise Refusal(*problems)

        # The keys are those of the sheets in the outbox, whatever the office now says of the coaches.
        issued = record.league
        asked = [
            submission for submission in review.submissions if not teams or fold(submission.name) in map(fold, teams)
        ]
        seats = {GAME_MASTER, *issued.members} - review.league.withdrawn - review.pending.keys_stopped
        if review.replay and not teams:
            seats = {submission.seat for submission in review.missing}
        idle = [
            submission
            for submission in asked
            if submission.duty.tables and not submission.candidates and submission.seat in seats
        ]
        names = sheet_names(
            {submission.seat: submission.name for submission in review.submissions}, review.context.round
        )
        dice = season_dice(review.league.secret, review.stage.season).at("coach", review.context.round)
        files = []
        for submission in progress(idle, _("Filling in the sheets")):
            cover = replace(
                cover_for(issued, review.last, review.context, review.stage, submission.seat, submission.duty),
                by_computer=True,
            )
            book = workbook(
                review.game,
                WorkbookContents(
                    cover,
                    report_for(issued, review.last, submission.seat),
                    submission.view,
                    issued.language_of(submission.seat),
                ),
                partial(_coached, review.game, dice.at(submission.seat), trades),
            )
            files.append(folder.unused(f"{INBOX}/computer-{names[submission.seat]}"))
            folder.write(files[-1], book)
        skipped = [submission.name for submission in asked if teams and submission not in idle]
        return Autofilled(files, skipped, review.league.has_time_left(review.context.round, datetime.now()))


def _coached(game: AnyGame, dice: Dice, trades: bool, view: Any) -> Sheet:
    return coach_of(game).fill_in(view, dice, trades)
