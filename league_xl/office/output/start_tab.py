"""What the Start tab of a team's workbook says."""

from league_xl.core.round import GAME_MASTER, Context, Duty, Stage
from league_xl.office.storage.league import League, Step
from league_xl.office.storage.serial import Serial
from league_xl.sheets.workbooks.order_sheet import Cover


def cover_for(league: League, last: Step, context: Context, stage: Stage, seat: int, duty: Duty) -> Cover:
    round_ = context.round
    # A cell can hold a date, but not its time zone.
    deadline = league.deadline_text(round_) if league.zone else context.deadlines.get(round_)
    return Cover(
        league.name,
        league.seat_name(seat),
        league.key(seat),
        round_,
        stage.title,
        deadline,
        duty,
        seat == GAME_MASTER,
        league.reissues(round_),
        serial=str(Serial.issued(league, last, seat)),
    )
