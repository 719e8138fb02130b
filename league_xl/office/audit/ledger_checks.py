"""The audit's first pass: each entry of the ledger, against its number, the rules and its seal."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from league_xl.core.i18n import Message, _, msg
from league_xl.core.money.audit import Due
from league_xl.core.money.ledger import FEDERATION_NAME, Entry
from league_xl.core.money.seals import seal
from league_xl.core.orders.tables import Row
from league_xl.core.problems import Place, Problem
from league_xl.office.audit import problem_types
from league_xl.office.audit.master_tables import MOST_PROBLEMS
from league_xl.sheets.master.accounts import AMOUNT, ENTRY, SEAL, Accounts


@dataclass(frozen=True, eq=False)
class LedgerRow:
    number: int
    entry: Entry
    cells: Row


@dataclass
class _Matching:
    wrong: dict[LedgerRow, Problem] = field(default_factory=dict)
    """The entries that the rules do not bear out."""
    unchecked: list[LedgerRow] = field(default_factory=list)
    """Those whose amount the rules do not fix."""
    unpaid: list[Due] = field(default_factory=list)


def ledger_problems(
    accounts: Accounts,
    ledger: Sequence[LedgerRow],
    dues: Sequence[Due],
    stated: Mapping[int, int],
    count: int,
    top: Place,
) -> tuple[list[Problem], list[LedgerRow]]:
    """Also returns the entries that only their seal vouches for.

    `stated` has each entry's amount on the Statements tab, `count` is the Summary's number of entries, and `top` is
    where to report what has no row.
    """
    numbered, problems = _by_number(ledger, count)
    for number in range(1, min(count, len(ledger) + MOST_PROBLEMS) + 1):
        if number not in numbered:
            neighbour = numbered.get(number + 1) or numbered.get(number - 1)
            place = neighbour.cells.place(ENTRY) if neighbour else top
            problems.append(problem_types.ENTRY_GONE.at(place, entry=number, expected=stated.get(number, "?")))

    matching = _matched(accounts, numbered.values(), dues)
    problems += matching.wrong.values()
    problems += [problem_types.UNPAID.at(due.source or top, due=_described(accounts, due)) for due in matching.unpaid]
    for row in numbered.values():
        if row not in matching.wrong:
            problems += _seal_problems(accounts.key, row, stated.get(row.number, 0))
    return problems, matching.unchecked


def _by_number(ledger: Sequence[LedgerRow], count: int) -> tuple[dict[int, LedgerRow], list[Problem]]:
    numbered: dict[int, LedgerRow] = {}
    problems = []
    for row in ledger:
        place, amount = row.cells.place(ENTRY), row.entry.amount
        if not 0 < row.number <= count:
            problems.append(problem_types.EXTRA_ENTRY.at(place, found=amount, count=count))
        elif row.number in numbered:
            cell = numbered[row.number].cells.place(ENTRY).cell or ""
            problems.append(problem_types.ENTRY_TWICE.at(place, entry=row.number, cell=cell, found=amount))
        else:
            numbered[row.number] = row
    return numbered, problems


def _seal_problems(key: str, row: LedgerRow, stated_amount: int) -> Iterator[Problem]:
    sealed = row.cells.text(SEAL)
    if seal(key, row.number, row.entry) == sealed:
        return
    place = row.cells.place(AMOUNT)
    if seal(key, row.number, replace(row.entry, amount=stated_amount)) == sealed:
        yield problem_types.SEALED_AMOUNT.at(place, found=row.entry.amount, expected=stated_amount)
    else:
        yield problem_types.BROKEN_SEAL.at(place, found=row.entry.amount)


def _matched(accounts: Accounts, ledger: Iterable[LedgerRow], dues: Sequence[Due]) -> _Matching:
    """Pairs each entry with a due of its round, payer, payee and category. A due of None may have any amount."""
    owed = defaultdict[tuple[int, int, int, str], list[Due]](list)
    for due in dues:
        if due.amount != 0:
            owed[due.round, due.payer, due.payee, due.category].append(due)

    # Exact amounts are paired first, so that a wrong entry cannot take the due of a right one.
    matching = _Matching()
    inexact = []
    for row in ledger:
        entry = row.entry
        open_dues = owed[entry.round, entry.payer, entry.payee, entry.category]
        if entry.rule in accounts.money.unchecked:
            matching.unchecked.append(row)
        elif not _strike_off(open_dues, entry.amount):
            inexact.append((row, open_dues))
    for row, open_dues in inexact:
        place, found = row.cells.place(AMOUNT), row.entry.amount
        if _strike_off(open_dues, None):
            matching.unchecked.append(row)
        elif open_dues:
            expected = open_dues.pop(0).amount or 0
            matching.wrong[row] = problem_types.WRONG_AMOUNT.at(
                place, found=found, expected=expected, rule=row.entry.rule
            )
        else:
            matching.wrong[row] = problem_types.NOT_DUE.at(place, found=found)
    matching.unpaid = [due for open_dues in owed.values() for due in open_dues if due.amount]
    return matching


def _strike_off(dues: list[Due], amount: int | None) -> bool:
    """Removes the first due of that amount, and says whether there was one."""
    for due in dues:
        if due.amount == amount:
            dues.remove(due)
            return True
    return False


def _described(accounts: Accounts, due: Due) -> Message:
    return msg(
        "{amount} from {payer} to {payee} in round {round} ({category})",
        amount=due.amount or 0,
        payer=accounts.names.get(due.payer) or _(FEDERATION_NAME),
        payee=accounts.names.get(due.payee) or _(FEDERATION_NAME),
        round=due.round,
        category=msg(due.category),
    )
