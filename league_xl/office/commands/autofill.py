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
from league_xl.office import problem_types
from league_xl.office.needed_parts import coach_of
from league_xl.office.output.folder_update import resume
from league_xl.office.output.output_files import cover_for, report_for
from league_xl.office.output.team_workbooks import Job, workbook
from league_xl.office.progress import Progress, silently
from league_xl.office.review.review import Options, review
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
        resume(folder, record, progress)
        found = review(folder, record, Options(), progress)
        known = {fold(desk.name): desk.name for desk in found.desks}
        problems = errors(found.docket.problems) + [
            problem_types.UNKNOWN_TEAM.at(
                Place(), name=tidy(name), hint=suggestion(name, known.values(), msg("See league-xl status."))
            )
            for name in teams
            if fold(name) not in known
        ]
        if problems:
            raise Refusal(*problems)

        # The keys are those of the sheets in the outbox, whatever the office now says of the coaches.
        issued = record.league
        asked = [desk for desk in found.desks if not teams or fold(desk.name) in map(fold, teams)]
        seats = {GAME_MASTER, *issued.members} - found.league.withdrawn - found.docket.ousted
        if found.replay and not teams:
            seats = {desk.seat for desk in found.missing}
        idle = [desk for desk in asked if desk.duty.tables and not desk.candidates and desk.seat in seats]
        names = sheet_names({desk.seat: desk.name for desk in found.desks}, found.context.round)
        dice = season_dice(found.league.secret, found.stage.season).at("coach", found.context.round)
        files = []
        for desk in progress(idle, _("Filling in the sheets")):
            cover = replace(
                cover_for(issued, found.last, found.context, found.stage, desk.seat, desk.duty), by_computer=True
            )
            book = workbook(
                found.game,
                Job(cover, report_for(issued, found.last, desk.seat), desk.view, issued.language_of(desk.seat)),
                partial(_coached, found.game, dice.at(desk.seat), trades),
            )
            files.append(folder.unused(f"{INBOX}/computer-{names[desk.seat]}"))
            folder.write(files[-1], book)
        skipped = [desk.name for desk in asked if teams and desk not in idle]
        return Autofilled(files, skipped, found.league.has_time_left(found.context.round, datetime.now()))


def _coached(game: AnyGame, dice: Dice, trades: bool, view: Any) -> Sheet:
    return coach_of(game).fill_in(view, dice, trades)
