"""Finds this round's orders where the round would not read them: in the outbox, or beside the office."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import PurePosixPath

from league_xl.core.problems import Problem
from league_xl.core.settings import Figure
from league_xl.office.intake import problem_types
from league_xl.office.intake.inbox import SheetFiles, read_sheets
from league_xl.office.intake.orders import read_orders
from league_xl.office.intake.outbox import Outbox
from league_xl.office.intake.submissions import Submission
from league_xl.office.progress import silently
from league_xl.office.storage.backup import is_backup
from league_xl.office.storage.folder import KEPT, MASTER, OFFICE, SIMULATION, Folder, round_mark
from league_xl.office.storage.league import League
from league_xl.office.storage.record import Record

_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods", ".eml", ".msg", ".zip", ".txt")
_NOT_ORDERS = tuple(PurePosixPath(name).stem for name in (OFFICE, MASTER, SIMULATION))


def misplaced_orders(
    folder: Folder,
    record: Record,
    outbox: Outbox,
    submissions: Mapping[int, Submission],
    settings: Mapping[str, Figure],
) -> list[Problem]:
    """A file that was only opened and saved, or whose orders are in the inbox too, is no error."""
    game, league, round_ = record.game, record.league, record.last.next_round
    # `publish` puts an edited workbook of the outbox away, and its orders with it.
    put_away = [name for name in folder.files(KEPT) if round_mark(round_) in name]
    files = [*outbox.others, *_beside_the_office(folder), *put_away]
    if not files:
        return []

    submissions = {seat: submission for seat, submission in submissions.items() if not submission.by_computer}
    elsewhere = {seat: submission.without_sheets() for seat, submission in submissions.items()}
    for item in read_sheets(SheetFiles(folder, files, record.game), record, league, silently):
        if item.seat in elsewhere and item.round == round_:
            elsewhere[item.seat].received.append(item)
    read_orders(game, list(elsewhere.values()), league, record.last, settings, ())

    problems = []
    for seat, submission in submissions.items():
        in_the_inbox = [sheet.content for sheet in submission.read]
        for sheet in elsewhere[seat].read:
            if sheet.item.file in put_away and submission.has_answered:
                continue
            if sheet.content not in in_the_inbox and not submission.is_as_issued(game, sheet, settings):
                problem = problem_types.MISPLACED.at(sheet.item.place, team=submission.name)
                problems.append(replace(problem, team=submission.name))
            elif sheet.item.file in outbox.others and not sheet.has_errors and _is_awaited_here(league, submission):
                problem = problem_types.ONLY_SAVED.at(sheet.item.place, team=submission.name)
                problems.append(replace(problem, team=submission.name))
        if not submission.piece:
            unread = [item for item in elsewhere[seat].received if item.press and item.file not in put_away]
            problems += [replace(problem_types.PRESS_MISPLACED.at(item.place), team=submission.name) for item in unread]
    return problems


def _is_awaited_here(league: League, submission: Submission) -> bool:
    """Someone who plays against the computer with no mail fills in his workbook where it is."""
    member = league.members.get(submission.seat)
    if submission.read or member is None or member.email:
        return False
    return any(other.by_computer for other in league.members.values())


def _beside_the_office(folder: Folder) -> list[str]:
    names = [name for name in folder.files_at_top() if name.lower().endswith(_SUFFIXES)]
    # A backup has the sheets that were in the inbox when it was made, and they may have been replaced since.
    return [name for name in names if not (name.startswith(_NOT_ORDERS) or is_backup(folder / name))]
