"""The audit's two passes: each entry of the ledger, then each figure that is drawn from it."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from string import ascii_uppercase

from league_xl.core.i18n import Message, _, msg
from league_xl.core.layout.page import address
from league_xl.core.money.audit import Due
from league_xl.core.money.ledger import FEDERATION_NAME, Entry
from league_xl.core.money.seals import seal
from league_xl.core.orders.tables import Row, Tab, Table
from league_xl.core.problems import Place, Problem
from league_xl.office.audit import problem_types
from league_xl.sheets.master import accounts
from league_xl.sheets.master.accounts import AMOUNT, ENTRY, SEAL, Accounts
from league_xl.sheets.master.compare import RANGE, Comparison, Pair, seen
from league_xl.sheets.master.published import PublishedTab, published_tab
from league_xl.sheets.read.problem_types import MISSING_TAB

_MOST = 20


@dataclass(frozen=True, eq=False)
class LedgerRow:
    number: int
    entry: Entry
    row: Row


def ledger_problems(
    books: Accounts, lines: Sequence[LedgerRow], dues: Sequence[Due], stated: Mapping[int, int], count: int, top: Place
) -> tuple[list[Problem], list[LedgerRow]]:
    """Also returns the entries that only their seal vouches for. `stated` has their amounts on the Statements tab."""
    problems, numbered = list[Problem](), dict[int, LedgerRow]()
    for line in lines:
        if not 0 < line.number <= count:
            problems.append(problem_types.EXTRA_ENTRY.at(line.row.place(ENTRY), found=line.entry.amount, count=count))
        elif (first := numbered.setdefault(line.number, line)) is not line:
            cell = first.row.place(ENTRY).cell or ""
            problems.append(
                problem_types.ENTRY_TWICE.at(
                    line.row.place(ENTRY), entry=line.number, cell=cell, found=line.entry.amount
                )
            )
    for number in sorted({*range(1, min(count, len(lines) + _MOST) + 1)} - numbered.keys()):
        near = numbered.get(number + 1) or numbered.get(number - 1)
        expected = stated.get(number, "?")
        problems.append(
            problem_types.ENTRY_GONE.at(near.row.place(ENTRY) if near else top, entry=number, expected=expected)
        )

    wrong, unchecked, unpaid = _matched(books, list(numbered.values()), dues)
    problems += wrong.values()
    problems += (problem_types.UNPAID.at(top, due=_described(books, due)) for due in unpaid)
    for line in (line for line in numbered.values() if line not in wrong):
        if seal(books.key, line.number, line.entry) != line.row.text(SEAL):
            before = replace(line.entry, amount=stated.get(line.number, 0))
            if seal(books.key, line.number, before) == line.row.text(SEAL):
                problems.append(
                    problem_types.SEALED_AMOUNT.at(
                        line.row.place(AMOUNT), found=line.entry.amount, expected=before.amount
                    )
                )
            else:
                problems.append(problem_types.BROKEN_SEAL.at(line.row.place(AMOUNT), found=line.entry.amount))
    return problems, unchecked


def _matched(
    books: Accounts, lines: Sequence[LedgerRow], dues: Sequence[Due]
) -> tuple[dict[LedgerRow, Problem], list[LedgerRow], list[Due]]:
    """The entries that the rules do not bear out, those that they say nothing of, and the dues that have no entry."""
    owed = defaultdict[Due, list[int | None]](list)
    for due in (due for due in dues if due.amount != 0):
        owed[replace(due, amount=None)].append(due.amount)
    unchecked, odd, wrong = list[LedgerRow](), list[tuple[LedgerRow, list[int | None]]](), {}
    for line in lines:
        entry = line.entry
        amounts = owed[Due(entry.round, entry.payer, entry.payee, None, entry.category)]
        if entry.rule in books.money.unchecked:
            unchecked.append(line)
        elif entry.amount in amounts:
            amounts.remove(entry.amount)
        else:
            odd.append((line, amounts))
    for line, amounts in odd:
        place, found = line.row.place(AMOUNT), line.entry.amount
        if None in amounts:
            amounts.remove(None)
            unchecked.append(line)
        elif amounts:
            wrong[line] = problem_types.WRONG_AMOUNT.at(
                place, found=found, expected=amounts.pop(0) or 0, rule=line.entry.rule
            )
        else:
            wrong[line] = problem_types.NOT_DUE.at(place, found=found)
    return wrong, unchecked, [replace(due, amount=own) for due, amounts in owed.items() for own in amounts if own]


def _described(books: Accounts, due: Due) -> Message:
    payer, payee = (books.names.get(own) or _(FEDERATION_NAME) for own in (due.payer, due.payee))
    return msg(
        "{amount} from {payer} to {payee} in round {round} ({category})",
        amount=due.amount or 0,
        payer=payer,
        payee=payee,
        round=due.round,
        category=msg(due.category),
    )


def totals_problems(
    file: str,
    books: Accounts,
    leaves: Mapping[str, PublishedTab],
    tab: Callable[[Table], Tab],
    *,
    with_statements: bool,
) -> tuple[list[Problem], int]:
    """Draws the tabs again from the ledger as it is found, and compares. Also returns how many figures that checked."""
    problems, count = list[Problem](), 0
    spans = {table: _span(tab(table)) for table in (accounts.LEDGER, accounts.REVENUE)}
    _ledger, *pages = books.pages("")
    for page in pages if with_statements else pages[:-1]:
        if page.name not in leaves:
            problems.append(MISSING_TAB.at(Place(file, page.name), tab=page.name))
            continue
        compared, own = Comparison(published_tab(page), leaves[page.name]), list[Problem]()
        # The title and the note are not figures.
        for pair in (pair for pair in compared.pairs() if len(pair.written) > 1 or len(pair.found) > 1):
            count += sum(isinstance(cell.value, int) for cell in pair.written.values())
            own += _row_problems(Place(file, page.name), compared, pair, spans)
        short = [problem for problem in own if problem.code == problem_types.SHORT_RANGE.code]
        problems += [*(problem for problem in own if problem not in short), *short[:1]][:_MOST]
    return problems, count


def _span(tab: Tab) -> tuple[int, int] | None:
    rows = [int((row.place(next(iter(row.places))).cell or "").lstrip(ascii_uppercase)) for row in tab.rows]
    return (min(rows), max(rows)) if rows else None


def _row_problems(
    tab: Place, compared: Comparison, pair: Pair, spans: Mapping[Table, tuple[int, int] | None]
) -> Iterator[Problem]:
    for at in sorted({*pair.written, *pair.changed}) if pair.written and pair.found else pair.changed[:1]:
        place = replace(tab, cell=address(pair.row, compared.column(pair, at)))
        written, found = pair.written.get(at), pair.found.get(at)
        figures = {"found": seen(found), "expected": seen(written)}
        if written and written.formula and at in pair.changed:
            yield (problem_types.OTHER_FORMULA if found and found.formula else problem_types.TYPED_OVER).at(
                place, **figures
            )
        elif at in pair.changed and at in compared.headers:
            yield problem_types.WRONG_FIGURE.at(place, **figures)
        elif written and found and found.formula:
            source = accounts.LEDGER if _(accounts.LEDGER.tab) in found.formula else accounts.REVENUE
            span = spans[source] if source is accounts.LEDGER or tab.tab == _(source.tab) else None
            if span and any(int(m[2]) > span[0] or int(m[4]) < span[1] for m in RANGE.finditer(found.formula)):
                yield problem_types.SHORT_RANGE.at(place, tab=msg(source.tab), **figures)
            elif found.value is not None and found.value != written.value:
                yield problem_types.WRONG_FIGURE.at(place, **figures)
