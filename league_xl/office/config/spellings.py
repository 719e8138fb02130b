"""The ways in which the office may name a team."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping

from league_xl.core.orders.tables import Row
from league_xl.core.past import Spellings, letters_of
from league_xl.core.problems import Problem
from league_xl.office.config import problem_types
from league_xl.office.storage.league import Member
from league_xl.sheets.workbooks.moving_in_tabs import ALSO_CALLED


def other_spellings(row: Row) -> tuple[str, ...]:
    """Those of a row of the Teams tab. A French keyboard is as likely to separate them with semicolons."""
    return tuple(name.strip() for name in re.split("[,;]", row.text(ALSO_CALLED)) if letters_of(name))


def spellings_of(members: Mapping[int, Member]) -> Spellings:
    """Two teams whose names have the same letters are known only by their exact names."""
    seats = {letters: min(teams) for letters, teams in _seats_by_letters(members).items() if len(teams) == 1}
    return Spellings(seats, {seat: member.team.name for seat, member in members.items()})


def shared_spellings(members: Mapping[int, Member], rows: Mapping[int, Row]) -> Iterator[Problem]:
    """`rows` are those of the Teams tab, by seat."""
    seats = _seats_by_letters(members)
    for seat, member in members.items():
        for name in member.also_called:
            if others := seats[letters_of(name)] - {seat}:
                place = rows[seat].place(ALSO_CALLED)
                yield problem_types.SPELLING_SHARED.at(place, name=name, other=members[min(others)].team.name)


def _seats_by_letters(members: Mapping[int, Member]) -> dict[str, set[int]]:
    seats = defaultdict(set)
    for seat, member in members.items():
        for name in (*member.team.names, *member.also_called):
            if letters := letters_of(name):
                seats[letters].add(seat)
    return seats
