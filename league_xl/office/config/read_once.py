"""The cells of the office that only `start` reads. A later change to them does nothing, so it is named."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from league_xl.core.i18n import listed, msg
from league_xl.core.orders.tables import Column, Row, Table
from league_xl.core.past import Spellings
from league_xl.core.problems import Place, Problem
from league_xl.core.round import TEAM
from league_xl.core.typed_words import fold
from league_xl.office.config import problem_types
from league_xl.office.config.office_file import Office
from league_xl.office.config.spellings import other_spellings, spellings_of
from league_xl.office.storage.folder import digest
from league_xl.office.storage.league import League
from league_xl.sheets.workbooks.moving_in_tabs import ALSO_CALLED, HONOURS, SEASON, moving_in_columns
from league_xl.sheets.workbooks.office_book import ABOUT, CASH, DIVISION, GROUP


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
    tabs = {tab: text for tab, text, _warning in _whole_tabs(office)}
    return {cell.key: cell.text for cell in _start_cells(office, league)} | tabs


def compared_with_start(office: Office, league: League, season: int) -> dict[str, str]:
    """Adds to the office's problems. Returns what to compare with next time."""
    about = office.sheet[ABOUT].labels
    # The game master may keep the season's number up to date. It may be that of a season that came in complete.
    if not league.first_season - 1 <= about.whole(SEASON, blank=season) <= season:
        office.problems.append(problem_types.SEASON_READ_AT_THE_START.at(about.place(SEASON)))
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
    for tab, text, warning in _whole_tabs(office):
        # Nobody could put a whole tab back as it was, so each change is named only until it has been recorded.
        if text != known.get(tab):
            office.problems.append(warning)
            known[tab] = text
    return known


def _start_cells(office: Office, league: League) -> Iterator[_StartCell]:
    seats = {name: seat for name, seat in league.seats.items() if seat in league.members}
    for name, row in office.teams.items():
        if name in seats:
            for column in (CASH, DIVISION, GROUP, *moving_in_columns(office.game)):
                yield _StartCell(seats[name], column.header, _text(row, column), row.place(column))
    if office.game.moving_in:
        table = office.game.moving_in.rosters
        yield from _rosters(table, office.sheet[table].rows, spellings_of(league.members))


def _text(row: Row, column: Column) -> str:
    value = listed(other_spellings(row)) if column is ALSO_CALLED else row.values.get(column)
    return "" if value is None else fold(str(value))


def _rosters(table: Table, rows: Sequence[Row], spellings: Spellings) -> Iterator[_StartCell]:
    """A team's rows of the Rosters tab count as one cell."""
    rosters: dict[int, list[Row]] = {}
    for row in rows:
        if seat := spellings.seat_of(row.text(TEAM)):
            rosters.setdefault(seat, []).append(row)
    for seat, roster in rosters.items():
        yield _StartCell(seat, table.tab, _digest(roster, table.columns[1:]), roster[0].place(TEAM))


def _whole_tabs(office: Office) -> Iterator[tuple[str, str, Problem]]:
    """What belongs to no one team: its key in `League.as_started`, its text, and what is said if that changes."""
    if office.game.moving_in is None:
        return
    for table in (*(tab.table for tab in office.game.moving_in.tabs), HONOURS):
        tab = office.sheet[table]
        if tab.rows:
            place = replace(tab.headers.place(table.columns[0]), cell=None)
            yield table.tab, _digest(tab.rows, table.columns), problem_types.TAB_READ_AT_THE_START.at(place)


def _digest(rows: Sequence[Row], columns: Sequence[Column]) -> str:
    """Sorting the rows does not change it."""
    texts = sorted(_filled_cells(row, columns) for row in rows)
    return digest(repr(texts).encode())[:16]


def _filled_cells(row: Row, columns: Sequence[Column]) -> list[str]:
    return [f"{column.header}={row.values[column]}" for column in columns if row.values.get(column) is not None]
