"""Finds this round's orders where the round would not read them: in the outbox, or beside the office."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import PurePosixPath

from league_xl.core.problems import Problem
from league_xl.core.settings import Figure
from league_xl.office.intake import problem_types
from league_xl.office.intake.inbox import is_original, read_sheets
from league_xl.office.intake.orders import read_orders
from league_xl.office.intake.submissions import Submission
from league_xl.office.progress import silently
from league_xl.office.storage.folder import KEPT, MASTER, OFFICE, OUTBOX, SIMULATION, Folder, digest, round_mark
from league_xl.office.storage.record import Record

_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods", ".eml", ".msg", ".zip")
_NOT_ORDERS = tuple(PurePosixPath(name).stem for name in (OFFICE, MASTER, SIMULATION))


def misplaced_orders(
    folder: Folder, record: Record, submissions: Mapping[int, Submission], settings: Mapping[str, Figure]
) -> list[Problem]:
    """A file that was only opened and saved, or whose orders are in the inbox too, is no problem."""
    beside = [name for name in folder.files_at_top() if name.lower().endswith(_SUFFIXES)]
    files = [name for name in folder.files(OUTBOX) if not record.wrote(digest(folder.read(name)))]
    files += [name for name in beside if not name.startswith(_NOT_ORDERS)]
    # `publish` puts an edited workbook of the outbox away, and its orders with it.
    files += [name for name in folder.files(KEPT) if round_mark(record.last.next_round) in name]
    if not files:
        return []

    game, league = record.game, record.league
    others = {
        seat: Submission(
            seat, submission.name, submission.view, submission.duty, submission.owed, issued_view=submission.issued_view
        )
        for seat, submission in submissions.items()
    }
    for item in read_sheets(folder, files, game, league, record.wrote, silently):
        if item.seat in others and item.round == record.last.next_round:
            item.original = is_original(item, league)
            others[item.seat].inbox.append(item)
    read_orders(game, list(others.values()), league, record.last, settings, ())

    problems = []
    for seat, other in others.items():
        received = [sheet.content for sheet in submissions[seat].read]
        for sheet in other.read:
            if sheet.item.file.startswith(KEPT) and submissions[seat].has_answered:
                continue
            if sheet.content not in received and not other.is_as_issued(game, sheet):
                problems.append(replace(problem_types.MISPLACED.at(sheet.item.place, team=other.name), team=other.name))
    return problems
