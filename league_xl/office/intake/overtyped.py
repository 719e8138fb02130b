"""Compares each sheet that counts with the workbook in the outbox, for orders that are typed in the wrong column."""

from collections.abc import Mapping

from league_xl.office.intake.submissions import Desk
from league_xl.office.storage.folder import OUTBOX, Folder, digest, sheet_names
from league_xl.office.storage.record import Record
from league_xl.sheets.read.overtyped import overtyped


def report_overtyped(folder: Folder, record: Record, desks: Mapping[int, Desk]) -> None:
    league = record.league
    seats = [seat for seat in desks if seat in league.members]
    for seat, name in sheet_names({seat: league.seat_name(seat) for seat in seats}, record.last.next_round).items():
        desk, file = desks[seat], f"{OUTBOX}/{name}"
        if desk.chosen is None or desk.chosen.sheet.borrowed or not (folder / file).is_file():
            continue
        arrival = desk.chosen.arrival
        if arrival.book and not (arrival.by_computer or arrival.untouched):
            issued = folder.read(file)
            if record.wrote(digest(issued)):
                desk.problems += overtyped(arrival.book, issued, desk.duty.tables)
