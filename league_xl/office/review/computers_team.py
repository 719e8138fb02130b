"""A sheet that comes for a team which the computer plays. It never counts, and the game master is told."""

from dataclasses import replace

from league_xl.core.round import GAME_MASTER
from league_xl.office.intake.inbox_item import InboxItem
from league_xl.office.intake.problem_types import COMPUTERS_TEAM, NOTE_SET_ASIDE
from league_xl.office.storage.league import League
from league_xl.sheets.workbooks.order_sheet import NOTE


def is_for_the_computers_team(item: InboxItem, league: League, round_: int) -> bool:
    """After an undo or a restore, the inbox may have the sheets of later rounds, in which a coach has the team."""
    if item.seat is None or item.seat == GAME_MASTER:
        return False
    member = league.members[item.seat]
    if item.round > round_:
        return member.by_computer and not item.original
    return member.team.by_computer


def set_aside(item: InboxItem, team: str) -> None:
    item.problems.append(replace(COMPUTERS_TEAM.at(item.place, team=team), team=team))
    if item.note:
        note = NOTE_SET_ASIDE.at(item.start.place(NOTE), note=" / ".join(item.note.splitlines()))
        item.problems.append(replace(note, team=team))
    item.seat = None
