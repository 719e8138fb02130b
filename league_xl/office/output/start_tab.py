"""What the Start tab of a team's workbook says."""

from dataclasses import replace

from league_xl.core.round import GAME_MASTER, Context, Duty, Stage
from league_xl.office.storage.league import League, Step
from league_xl.sheets.workbooks.order_sheet import Cover


def cover_for(league: League, last: Step, context: Context, stage: Stage, seat: int, duty: Duty) -> Cover:
    deadline = league.deadline_text(context.round) if league.zone else context.deadlines.get(context.round)
    reissue = league.reissues(context.round)
    name, key = league.seat_name(seat), league.key(seat)
    cover = Cover(league.name, name, key, context.round, stage.title, deadline, duty, seat == GAME_MASTER, reissue)
    serial = league.serial(context.round)
    if seat in last.serials:
        serial = f"{serial}.{last.serials[seat]}"
    return replace(cover, serial=serial)
