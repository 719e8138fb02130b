"""The cells of the office that only `start` reads. A later change to them does nothing, so it is named."""

import hashlib
from collections.abc import Iterator

from league_xl.core.i18n import N_, msg
from league_xl.core.orders.tables import Row
from league_xl.core.problems import Place, warning
from league_xl.core.round import TEAM
from league_xl.core.typed_words import fold
from league_xl.office.config.office_file import Office
from league_xl.office.storage.league import League
from league_xl.sheets.workbooks.office_book import CASH, DIVISION, GROUP

READ_AT_THE_START = warning(
    "read-at-the-start",
    N_("Only league-xl start reads {header}, so this change for {team} does nothing."),
)


def as_started(office: Office, league: League) -> dict[str, str]:
    """For the record to keep."""
    return {f"{seat}/{header}": text for seat, header, text, _place in _cells(office, league)}


def compared_with_start(office: Office, league: League) -> dict[str, str]:
    """Adds to the office's problems. Returns what to compare with next time.

    A league that 0.1.0 started has nothing to compare with. A cell that has been cleared asks for nothing.
    """
    known = dict(league.as_started)
    for seat, header, text, place in _cells(office, league) if known else ():
        team, key = league.members[seat].team, f"{seat}/{header}"
        # The game master may keep a team's division and group up to date, and those of a newcomer are read.
        if text == {DIVISION.header: str(team.division), GROUP.header: fold(team.group)}.get(header):
            known[key] = text
        elif text and text != known.get(key):
            office.problems.append(READ_AT_THE_START.at(place, header=msg(header), team=team.name))
    return known


def _cells(office: Office, league: League) -> Iterator[tuple[int, str, str, Place]]:
    """Each with its seat and its header. A team's rows of the Rosters tab count as one cell."""
    seats = {name: seat for name, seat in league.seats.items() if seat in league.members}
    table = office.game.rosters
    for name, row in office.teams.items():
        for column in (CASH, DIVISION, GROUP) if name in seats else ():
            value = row.values.get(column)
            yield seats[name], column.header, "" if value is None else fold(str(value)), row.place(column)
    if table is None:
        return
    rosters: dict[int, list[Row]] = {}
    for row in office.sheet[table].rows:
        if fold(row.text(TEAM)) in seats:
            rosters.setdefault(seats[fold(row.text(TEAM))], []).append(row)
    for seat, rows in rosters.items():
        lines = [
            [f"{c.header}={row.values[c]}" for c in table.columns[1:] if row.values.get(c) is not None] for row in rows
        ]
        yield seat, table.tab, hashlib.sha256(repr(sorted(lines)).encode()).hexdigest()[:16], rows[0].place(TEAM)
