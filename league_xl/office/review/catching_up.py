"""A restored league plays its rounds again as they were played, by what the later rounds' workbooks remember.

A workbook's serial has three parts. The first proves the round that it was issued for. The other two are digests of the
round before: of that team's own orders, and of what the round made public. So it depends on no other team's secrets.
"""

import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from league_xl.core.dice import Dice
from league_xl.core.game import AnyGame
from league_xl.core.i18n import LANGUAGES, speaking
from league_xl.core.layout.formula import shown
from league_xl.core.money.seals import in_fours
from league_xl.core.round import GAME_MASTER, Context, Outcome
from league_xl.office.intake.inbox_item import InboxItem
from league_xl.office.intake.problem_types import NOT_PLAYED
from league_xl.office.intake.submissions import Candidate, Submission
from league_xl.office.storage.league import League
from league_xl.office.storage.record import adapter
from league_xl.sheets.workbooks.order_sheet import SERIAL

_PARTS = 3


@dataclass(frozen=True)
class RoundDigests:
    """The second and third parts of the serials that follow a round. `league` has that round's settings and rulings."""

    game: AnyGame
    league: League
    round: int

    def of_orders(self, seat: int, orders: Any) -> str:
        kind: Any = self.game.orders_type
        return self._digest(seat, adapter(kind).dump_python(orders, mode="json"))

    def of_results(self, outcome: Outcome[Any, Any], context: Context) -> str:
        # A backup's office may lack the deadlines that were added since, and they are no result.
        context = replace(context.after(outcome), deadlines={})
        with speaking(LANGUAGES[0]):
            public = self.game.publish(outcome.closing or outcome.state, outcome.events, context)
        tabs = [[list(map(shown, row)) for row in tab.rows] for tab in (public.standings, *public.listings)]
        return self._digest(tabs, self.league.settings, [ruling.wording for ruling in self.league.rulings])

    def for_serials(self, orders: Mapping[int, Any], outcome: Outcome[Any, Any], context: Context) -> dict[int, str]:
        """By seat, with those that had no orders to give."""
        results = self.of_results(outcome, context)
        teams = {seat: self.of_orders(seat, given) for seat, given in orders.items()}
        return {seat: f"{teams.get(seat, '0000')}.{results}" for seat in (GAME_MASTER, *context.teams)}

    def _digest(self, *parts: object) -> str:
        return in_fours(Dice(self.league.secret).digest("played", self.round, json.dumps(parts, sort_keys=True)), 1)


def next_answers(inbox: Sequence[InboxItem], round_: int) -> list[InboxItem]:
    """The next round's own workbooks. After an undo, only those that were issued last."""
    answers = [
        sheet
        for sheet in inbox
        if sheet.original and sheet.round == round_ + 1 and len(_serial(sheet)) == _PARTS and sheet.seat is not None
    ]
    last = max((sheet.reissue for sheet in answers), default=0)
    return [sheet for sheet in answers if sheet.reissue == last]


def keep_those_played(
    digests: RoundDigests, submissions: Mapping[int, Submission], inbox: Sequence[InboxItem], accepted: Collection[str]
) -> None:
    """Sets aside the sheets that did not count when the round was first played, such as one that came after it."""
    played = {sheet.seat: _serial(sheet)[1] for sheet in next_answers(inbox, digests.round)}
    later = [sheet for sheet in inbox if sheet.round > digests.round and sheet.original and _serial(sheet)]
    over = min((sheet.arrived for sheet in later if sheet.arrived), default=None)
    for submission in submissions.values():
        if submission.seat in played and submission.candidates:
            left_out = _not_played(digests, submission, played[submission.seat])
        else:
            left_out = [sheet for sheet in submission.candidates if over and sheet.item.sent and sheet.item.sent > over]
        for sheet in left_out:
            if not sheet.item.is_among(accepted):
                submission.candidates.remove(sheet)
                submission.problems.append(NOT_PLAYED.at(sheet.item.place, round=digests.round))


def _not_played(digests: RoundDigests, submission: Submission, played: str) -> list[Candidate]:
    others = [
        sheet for sheet in submission.candidates if digests.of_orders(submission.seat, sheet.checked.orders) != played
    ]
    by_default = digests.of_orders(submission.seat, digests.game.default_orders(submission.view)) == played
    # If nothing here gives the orders that were played, there is no telling what is wrong.
    return others if by_default or len(others) < len(submission.candidates) else []


def contradicted(serials: Mapping[int, str], inbox: Sequence[InboxItem], round_: int) -> InboxItem | None:
    """A workbook of the next round which shows that this one had other results."""
    results = serials[GAME_MASTER].partition(".")[2]
    return next((sheet for sheet in next_answers(inbox, round_) if _serial(sheet)[2] != results), None)


def _serial(sheet: InboxItem) -> list[str]:
    return sheet.start.text(SERIAL).upper().split(".") if sheet.start.text(SERIAL) else []
