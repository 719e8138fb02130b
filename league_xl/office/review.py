"""Everything up to the dice. `check`, `status` and `round` all start here."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Any

from league_xl.core.game import GAME_MASTER, AnyGame, Context, Stage
from league_xl.core.problems import Place, Problem
from league_xl.office import faults
from league_xl.office.amend import amended
from league_xl.office.desk import Candidate, Desk, Standing
from league_xl.office.folder import RECORD, Folder
from league_xl.office.inbox import Arrival, read_inbox
from league_xl.office.league import League, Step
from league_xl.office.progress import Progress, silently
from league_xl.office.record import Record, open_record
from league_xl.sheets.faults import MISSING_TAB
from league_xl.sheets.order_sheet import ROUND
from league_xl.sheets.reader import read_books

_NEXT_SEASON = 5
"""How far into the next season a sheet may be sent ahead. Beyond that, its round is more likely a slip."""


@dataclass(frozen=True)
class Review:
    game: AnyGame
    league: League
    """With the office's changes."""
    last: Step
    state: Any
    context: Context
    stage: Stage
    office_problems: Sequence[Problem]
    arrivals: Sequence[Arrival]
    desks: Sequence[Desk]
    unfinished: bool = False

    @property
    def problems(self) -> list[Problem]:
        strays = [problem for arrival in self.arrivals for problem in arrival.problems]
        own = [replace(problem, team=desk.name) for desk in self.desks for problem in desk.problems]
        return [*self.office_problems, *strays, *own]

    @property
    def missing(self) -> list[Desk]:
        return [desk for desk in self.desks if desk.standing is Standing.MISSING]

    @property
    def anything_new(self) -> bool:
        """A sheet that was held from an earlier round is not news, or running `round` twice would play two."""
        held = {receipt.digest for receipt in self.last.receipts if receipt.held}
        return any(sheet.arrival.digest not in held for desk in self.desks for sheet in desk.candidates)


def check(folder: Folder, accepted: Collection[str] = (), progress: Progress = silently) -> Review:
    with open_record(folder, write=False) as record:
        return review(folder, record, accepted, progress)


def review(folder: Folder, record: Record, accepted: Collection[str], progress: Progress) -> Review:
    game, recorded, last, state = record.game, record.league, record.last, record.state
    league, problems = amended(folder, game, recorded, last, state, reissue=False)
    context = league.context(last.next_round, last.cash)
    stage = game.stage(state, context)
    desks = {}
    for seat, view in game.views(state, context).items():
        duty = game.duty(view)
        vacant = seat != GAME_MASTER and context.teams[seat].vacant
        desks[seat] = Desk(seat, league.seat_name(seat), view, duty, duty.owed and not vacant)
    if record.unfinished:
        # The inbox may still hold the last round's sheets, which would all be reported as out of date.
        problems.append(faults.UNFINISHED.at(Place(RECORD)))
        return Review(game, league, last, state, context, stage, problems, [], [], unfinished=True)

    # Sheets are matched with the keys that they were issued with.
    arrivals = read_inbox(folder, game, recorded, progress)
    end = max(game.calendar(state, context), default=None)
    for arrival in arrivals:
        if arrival.seat is not None and end is not None and arrival.round > end + _NEXT_SEASON:
            problem = faults.FAR_ROUND.at(arrival.start.place(ROUND), sheet=arrival.round, last=end)
            arrival.problems.append(replace(problem, team=league.seat_name(arrival.seat)))
            arrival.seat = None
        elif arrival.seat in desks:
            desks[arrival.seat].arrivals.append(arrival)
        elif arrival.seat is not None:
            arrival.problems.append(faults.NOTHING_ASKED.at(arrival.place))
    _read_orders(game, list(desks.values()), last, accepted)
    # A change of rules since the sheets went out must not make one that is untouched look edited.
    changed = (league.settings, league.office) != (recorded.settings, recorded.office)
    issued = game.views(state, recorded.context(last.next_round, last.cash)) if changed else {}
    for desk in desks.values():
        desk.choose(game, issued.get(desk.seat, desk.view), accepted)
    return Review(game, league, last, state, context, stage, problems, arrivals, list(desks.values()))


def _read_orders(game: AnyGame, desks: Sequence[Desk], last: Step, accepted: Collection[str]) -> None:
    round_ = last.next_round
    held = {receipt.digest for receipt in last.receipts if receipt.held}
    waiting = [
        (desk, arrival, arrival.book) for desk in desks for arrival in desk.sift(round_, accepted) if arrival.book
    ]
    borrowed = {arrival for _desk, arrival, _book in waiting if arrival.round != round_ or arrival.digest in held}
    requests = [
        (book, [t for t in desk.duty.tables if not (t.spends and arrival in borrowed)])
        for desk, arrival, book in waiting
    ]
    for (desk, arrival, _book), (sheet, problems) in zip(waiting, read_books(requests, game.money), strict=True):
        sheet.borrowed = arrival in borrowed
        if sheet.borrowed and any(problem.code == MISSING_TAB.code for problem in problems):
            desk.problems.append(faults.OTHER_KIND.at(arrival.place))
            continue
        checked = game.check(desk.view, sheet)
        desk.candidates.append(Candidate(arrival, replace(checked, problems=[*problems, *checked.problems])))
