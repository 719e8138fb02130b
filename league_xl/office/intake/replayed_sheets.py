"""The sheets of a round that has been taken back, which count as they did the first time."""

from collections.abc import Collection, Sequence

from league_xl.office.intake.inbox_item import InboxItem
from league_xl.office.storage.folder import Folder, received
from league_xl.office.storage.league import League, Step


def absent_sheets(folder: Folder, step: Step, present: Collection[str]) -> tuple[list[str], list[str]]:
    """The sheets that counted and are not among `present`: the files that have them, and the names of those lost."""
    wanted = [r for r in step.receipts if r.used_for is not None and r.digest not in present]
    kept = folder.by_digest(received(step.next_round - 1)) if wanted else {}
    files = dict.fromkeys(kept[r.digest][0] for r in wanted if r.digest in kept)
    return list(files), [r.file for r in wanted if r.digest not in kept]


def pin(inbox: Sequence[InboxItem], step: Step, league: League, accepted: Collection[str]) -> None:
    """Gives each file that the round had the part that it played then, whatever has become of its key since."""
    used = {receipt.mark: receipt.used_for for receipt in step.receipts if receipt.used_for is not None}
    set_aside = {receipt.mark for receipt in step.receipts if not receipt.held}
    later = {own.mark for other in league.replays.values() if other is not step for own in other.receipts}
    for item in inbox:
        if item.mark in used and item.book:
            item.seat, item.problems, item.counted_before = used[item.mark], [], True
        elif item.mark in set_aside and not item.is_among(accepted):
            item.seat, item.problems = None, []
        elif item.mark in later:
            item.seat, item.problems, item.for_a_later_round = None, [], True
