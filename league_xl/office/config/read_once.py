"""The cells of the office that only `start` reads. A later change to them does nothing, so it is named."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from league_xl.core.i18n import msg
from league_xl.core.orders.tables import Column, Row, Table
from league_xl.core.problems import Place
from league_xl.core.round import TEAM
from league_xl.core.typed_words import fold
from league_xl.office.config import problem_types
from league_xl.office.config.office_file import Office
from league_xl.office.storage.folder import digest
from league_xl.office.storage.league import League
from league_xl.sheets.workbooks.office_book import CASH, DIVISION, GROUP


class _StartCell(NamedTuple):
    seat: int
    header: str
    text: str
    place: Place

    @property
    def key(self) -> str:
        """In `League.as_started`."""
        return f"{self.seat}/{self.header}"


def as_started(office: Office, league: League) -> dict[str, str]:
    """For the record to keep."""
    return {cell.key: cell.text for cell in _start_cells(office, league)}


def compared_with_start(office: Office, league: League) -> dict[str, str]:
    """Adds to the office's problems. Returns what to compare with next time."""
    known = dict(league.as_started)
    if not known:
        # Version 0.1.0 kept nothing to compare with.
        return known
    for cell in _start_cells(office, league):
        team = league.members[cell.seat].team
        # The game master may keep a team's division and group up to date, and those of a newcomer are read.
        present = {DIVISION.header: str(team.division), GROUP.header: fold(team.group)}
        if cell.text == present.get(cell.header):
            known[cell.key] = cell.text
        # A cell that has been cleared asks for nothing.
        elif cell.text and cell.text != known.get(cell.key):
            office.problems.append(
                problem_types.READ_AT_THE_START.at(cell.place, header=msg(cell.header), team=team.name)
            )
    return known


def _start_cells(office: Office, league: League) -> Iterator[_StartCell]:
    seats = {name: seat for name, seat in league.seats.items() if seat in league.members}
    for name, row in office.teams.items():
        if name in seats:
            for column in (CASH, DIVISION, GROUP):
                value = row.values.get(column)
                yield _StartCell(
                    seats[name], column.header, "" if value is None else fold(str(value)), row.place(column)
                )
    if office.game.moving_in:
        table = office.game.moving_in.rosters
        yield from _rosters(table, office.sheet[table].rows, seats)


def _rosters(table: Table, rows: Sequence[Row], seats: Mapping[str, int]) -> Iterator[_StartCell]:
    """A team's rows of the Rosters tab count as one cell, whose text is their digest."""
    rosters: dict[int, list[Row]] = {}
    for row in rows:
        if fold(row.text(TEAM)) in seats:
            rosters.setdefault(seats[fold(row.text(TEAM))], []).append(row)
    for seat, roster in rosters.items():
        texts = sorted(_filled_cells(row, table.columns[1:]) for row in roster)
        yield _StartCell(seat, table.tab, digest(repr(texts).encode())[:16], roster[0].place(TEAM))


def _filled_cells(row: Row, columns: Sequence[Column]) -> list[str]:
    return [f"{column.header}={row.values[column]}" for column in columns if row.values.get(column) is not None]
