"""The sheets of a round that has been taken back, which count as they did the first time."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from league_xl.office.intake.inbox_item import InboxItem
from league_xl.office.storage.folder import Folder, received
from league_xl.office.storage.league import League, Step


class AbsentSheets(NamedTuple):
    kept: list[str]
    """The files of the round's folder that have them."""
    lost: list[str]
    """The names that the others came under."""


def absent_sheets(folder: Folder, step: Step, present: Collection[str]) -> AbsentSheets:
    """The sheets that counted in a round, and whose files' digests are not among `present`."""
    absent = [receipt for receipt in step.receipts if receipt.used_for is not None and receipt.digest not in present]
    if not absent:
        return AbsentSheets([], [])
    filed = folder.by_digest(received(step.next_round - 1))
    kept = dict.fromkeys(filed[receipt.digest][0] for receipt in absent if receipt.digest in filed)
    return AbsentSheets(list(kept), [receipt.file for receipt in absent if receipt.digest not in filed])


def treat_as_the_first_time(inbox: Sequence[InboxItem], step: Step, league: League, accepted: Collection[str]) -> None:
    """Gives each file that the round had the part that it played then, whatever has become of its key since."""
    used_for = {receipt.identity: receipt.used_for for receipt in step.receipts if receipt.used_for is not None}
    set_aside = {receipt.identity for receipt in step.receipts if not receipt.held}
    later_steps = [other for other in league.replays.values() if other is not step]
    of_later_rounds = {receipt.identity for other in later_steps for receipt in other.receipts}
    for item in inbox:
        if item.identity in used_for and item.book:
            item.seat = used_for[item.identity]
            item.problems = []
            item.counted_before = True
        elif item.identity in set_aside and not item.is_among(accepted):
            item.ignore()
        elif item.identity in of_later_rounds:
            item.ignore()
            item.for_a_later_round = True
