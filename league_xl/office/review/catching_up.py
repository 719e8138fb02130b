"""A restored league plays its rounds again as they were played, by what the later rounds' serials remember."""

import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from league_xl.core.dice import Dice
from league_xl.core.game import AnyGame
from league_xl.core.i18n import LANGUAGES, speaking
from league_xl.core.layout.formula import shown
from league_xl.core.layout.page import Role
from league_xl.core.layout.publication import Listing
from league_xl.core.league_rules.house_rules import HouseRule
from league_xl.core.money.seals import in_fours
from league_xl.core.round import GAME_MASTER, Context, Outcome
from league_xl.office.intake.candidates import Candidate
from league_xl.office.intake.inbox_item import InboxItem
from league_xl.office.intake.problem_types import NOT_PLAYED
from league_xl.office.intake.submissions import Submission
from league_xl.office.storage.league import League, Step
from league_xl.office.storage.record import adapter, list_of
from league_xl.office.storage.serial import NO_ORDERS, RoundMemory

_REMEMBERED = ("Team", "Points", "Home", "Away", "Home score", "Away score", "Driver", "Place", "Player", "Level", "PP")
"""The master's columns that tell one result from another. Changing these would disown the workbooks already issued."""


@dataclass(frozen=True)
class RoundDigests:
    """Works out the `RoundMemory` of a round. `league` has that round's settings and rulings.

    A later version must get the same digests, so they leave out what it may add: a column, a field or a setting.
    """

    game: AnyGame
    league: League
    round: int

    def of_orders(self, seat: int, orders: Any) -> str:
        return self._digest(seat, _without_defaults(self.game.orders_type, orders))

    def of_results(self, outcome: Outcome[Any, Any], context: Context) -> str:
        """Only what is public goes into it, since every team's workbook has it."""
        with speaking(LANGUAGES[0]):
            public = self.game.publish(outcome.closing or outcome.state, outcome.events, context.after(outcome))
        others = [tab for tab in public.listings if tab.role in (Role.RESULTS, Role.ROSTERS)]
        tabs = [_remembered_cells(tab) for tab in (public.standings, public.latest, *others)]
        # A backup has the settings that the league started with, so only the changes can differ.
        settings = {change.key: change.after for change in self.league.changes}
        house_rules = _without_defaults(list_of(HouseRule), list(self.league.house_rules))
        return self._digest(tabs, settings, house_rules, [ruling.wording for ruling in self.league.rulings])

    def for_serials(self, orders: Mapping[int, Any], outcome: Outcome[Any, Any], context: Context) -> dict[int, str]:
        """By seat, with those that had no orders to give."""
        results = self.of_results(outcome, context)
        memories = {}
        for seat in (GAME_MASTER, *context.teams):
            given = self.of_orders(seat, orders[seat]) if seat in orders else NO_ORDERS
            memories[seat] = str(RoundMemory(given, results))
        return memories

    def _digest(self, *parts: object) -> str:
        return in_fours(Dice(self.league.secret).digest("played", self.round, json.dumps(parts, sort_keys=True)), 1)


def _without_defaults(kind: Any, value: object) -> Any:
    return adapter(kind).dump_python(value, mode="json", exclude_defaults=True)


def _remembered_cells(tab: Listing) -> list[list[str]]:
    columns = [at for at, (header, _style) in enumerate(tab.columns) if header in _REMEMBERED]
    return [[shown(row[at]) for at in columns] for row in tab.rows]


def next_round_sheets(inbox: Sequence[InboxItem], round_: int) -> dict[InboxItem, RoundMemory]:
    """The next round's own workbooks, and what each remembers. After an undo, only those that were issued last."""
    memories = {}
    for item in inbox:
        is_next_rounds = item.original and item.round == round_ + 1 and item.seat is not None
        if is_next_rounds and item.serial and item.serial.last_round:
            memories[item] = item.serial.last_round
    last_reissue = max((item.reissue for item in memories), default=0)
    return {item: memory for item, memory in memories.items() if item.reissue == last_reissue}


def keep_those_played(
    digests: RoundDigests, submissions: Mapping[int, Submission], inbox: Sequence[InboxItem], accepted: Collection[str]
) -> None:
    """Sets aside the sheets that did not count when the round was first played, such as one that came after it."""
    played = {item.seat: memory.orders for item, memory in next_round_sheets(inbox, digests.round).items()}
    later = [item for item in inbox if item.round > digests.round and item.original and item.serial]
    over_by = min((item.arrived for item in later if item.arrived), default=None)
    for seat, submission in submissions.items():
        if seat in played and submission.candidates:
            left_out = _with_other_orders(digests, submission, played[seat])
        elif over_by:
            left_out = [sheet for sheet in submission.candidates if sheet.item.sent and sheet.item.sent > over_by]
        else:
            continue
        for sheet in left_out:
            if not sheet.item.is_among(accepted):
                submission.candidates.remove(sheet)
                submission.problems.append(NOT_PLAYED.at(sheet.item.place, round=digests.round))


def _with_other_orders(digests: RoundDigests, submission: Submission, played: str) -> list[Candidate]:
    seat, candidates = submission.seat, submission.candidates
    others = [sheet for sheet in candidates if digests.of_orders(seat, sheet.checked.orders) != played]
    played_by_default = digests.of_orders(seat, digests.game.default_orders(submission.view)) == played
    # If nothing here gives the orders that were played, there is no telling what is wrong.
    return others if played_by_default or len(others) < len(candidates) else []


def sheet_that_contradicts(step: Step, inbox: Sequence[InboxItem]) -> InboxItem | None:
    """A workbook of the next round which shows that the round of `step` had other results."""
    played = RoundMemory.parse(step.serials[GAME_MASTER])
    assert played
    for item, memory in next_round_sheets(inbox, step.next_round - 1).items():
        if memory.results != played.results:
            return item
    return None
