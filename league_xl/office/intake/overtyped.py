"""Compares each sheet that counts with the workbook in the outbox, for orders that are typed in the wrong column."""

from collections.abc import Mapping

from league_xl.office.intake.submissions import Submission
from league_xl.office.storage.folder import OUTBOX, Folder, digest, sheet_names
from league_xl.office.storage.record import Record
from league_xl.sheets.read.overtyped import overtyped


def report_overtyped(folder: Folder, record: Record, submissions: Mapping[int, Submission]) -> None:
    league = record.league
    seats = [seat for seat in submissions if seat in league.members]
    for seat, name in sheet_names({seat: league.seat_name(seat) for seat in seats}, record.last.next_round).items():
        submission, file = submissions[seat], f"{OUTBOX}/{name}"
        if submission.chosen is None or submission.chosen.sheet.borrowed or not (folder / file).is_file():
            continue
        item = submission.chosen.item
        if item.book and not (item.by_computer or item.untouched):
            issued = folder.read(file)
            if record.wrote(digest(issued)):
                submission.problems += overtyped(item.book, issued, submission.duty.tables)
