"""What the office adds to a team's private report."""

from collections.abc import Iterator, Mapping, Sequence

from league_xl.core.game_parts import Money
from league_xl.core.i18n import N_, msg
from league_xl.core.money.ledger import Entry
from league_xl.core.round import Note
from league_xl.office.storage.league import League, Step

MONEY = N_("Money")
UNDO = N_("Undo")


def money_notes(seat: int, money: Money | None, entries: Sequence[Entry], cash: Mapping[int, int]) -> Iterator[Note]:
    if money is None or seat not in cash:
        return
    unit = msg(money.unit)
    for entry in entries:
        if seat in (entry.payer, entry.payee):
            amount = entry.amount if seat == entry.payee else -entry.amount
            text = msg(
                "{amount:+,} {unit}. {category}: {note}.",
                amount=amount,
                unit=unit,
                category=msg(entry.category),
                note=entry.note,
            )
            yield Note(MONEY, text)
    yield Note(MONEY, msg("You have {amount:,} {unit}.", amount=cash[seat], unit=unit))


def replay_notes(league: League, round_: int) -> Iterator[Note]:
    if round_ in league.replays:
        reason = league.last_undo(round_).reason.rstrip(".")
        yield Note(UNDO, msg("This round was played again: {reason}. This report replaces the first.", reason=reason))


def report_for(league: League, last: Step, seat: int) -> tuple[Note, ...]:
    """The Report tab of the workbook that follows `last`."""
    notes = last.notes.get(seat, ())
    if last.next_round not in league.replays:
        return notes
    text = msg(
        "Round {round} has been taken back: {reason}. The sheet that you sent for it still counts.",
        round=last.next_round,
        reason=league.last_undo(last.next_round).reason.rstrip("."),
    )
    return Note(UNDO, text), *notes
