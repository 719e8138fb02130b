"""The audit's second pass: each figure that the master works out from its ledger."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from string import ascii_uppercase

from league_xl.core.i18n import _, msg
from league_xl.core.layout.page import Role, address
from league_xl.core.orders.tables import Row, Table
from league_xl.core.problems import Place, Problem
from league_xl.office.audit import problem_types
from league_xl.office.audit.master_tables import MOST_PROBLEMS, MasterTables
from league_xl.sheets.master import accounts
from league_xl.sheets.master.accounts import Accounts
from league_xl.sheets.master.compare import RANGE, Comparison, Pair, seen
from league_xl.sheets.master.published import published_tab
from league_xl.sheets.read.problem_types import MISSING_TAB

_Spans = Mapping[Table, tuple[int, int] | None]
"""The first and last rows of the Ledger and of the Revenue, as a formula numbers them."""


def totals_problems(tables: MasterTables, as_found: Accounts, *, with_statements: bool) -> tuple[list[Problem], int]:
    """Builds the tabs again from the ledger as it is found, and compares. Also returns how many figures it checked."""
    problems = []
    figures = 0
    spans = {table: _span(tables.rows(table)) for table in (accounts.LEDGER, accounts.REVENUE)}
    for page in as_found.pages(""):
        if page.role is Role.LEDGER or (page.role is Role.STATEMENTS and not with_statements):
            continue
        place = Place(tables.file, page.name)
        if page.name not in tables.tabs:
            problems.append(MISSING_TAB.at(place, tab=page.name))
            continue
        comparison = Comparison(published_tab(page), tables.tabs[page.name])
        of_this_tab: list[Problem] = []
        for pair in comparison.pairs():
            # The title and the note are not figures.
            if len(pair.written) > 1 or len(pair.found) > 1:
                figures += sum(isinstance(cell.value, int) for cell in pair.written.values())
                of_this_tab += _row_problems(place, page.role, comparison, pair, spans)
        problems += _worth_listing(of_this_tab)
    return problems, figures


def _span(rows: Sequence[Row]) -> tuple[int, int] | None:
    first_cells = [next(iter(row.places.values())).cell or "" for row in rows]
    numbers = [int(cell.lstrip(ascii_uppercase)) for cell in first_cells]
    return (min(numbers), max(numbers)) if numbers else None


def _worth_listing(problems: Sequence[Problem]) -> list[Problem]:
    """A row that is added below the ledger leaves every formula short, so one of those is enough."""
    short = [problem for problem in problems if problem.code == problem_types.SHORT_RANGE.code]
    others = [problem for problem in problems if problem.code != problem_types.SHORT_RANGE.code]
    return [*others, *short[:1]][:MOST_PROBLEMS]


def _row_problems(tab: Place, role: Role, comparison: Comparison, pair: Pair, spans: _Spans) -> Iterator[Problem]:
    # A row that has been added or removed is reported once.
    columns = sorted({*pair.written, *pair.changed}) if pair.written and pair.found else pair.changed[:1]
    for at in columns:
        place = replace(tab, cell=address(pair.row, comparison.column(pair, at)))
        written, found = pair.written.get(at), pair.found.get(at)
        figures = {"found": seen(found), "expected": seen(written)}
        if written and written.formula and at in pair.changed:
            problem_type = problem_types.OTHER_FORMULA if found and found.formula else problem_types.TYPED_OVER
            yield problem_type.at(place, **figures)
        elif at in pair.changed and at in comparison.headers:
            yield problem_types.WRONG_FIGURE.at(place, **figures)
        elif written and found and found.formula:
            source = _summed_table(found.formula, role)
            if source and _leaves_out_rows(found.formula, spans[source]):
                yield problem_types.SHORT_RANGE.at(place, tab=msg(source.tab), **figures)
            elif found.value is not None and found.value != written.value:
                yield problem_types.WRONG_FIGURE.at(place, **figures)


def _summed_table(formula: str, role: Role) -> Table | None:
    """The table that the ranges of a formula must cover, on a tab with that role."""
    # A formula can refer to another tab only by its name.
    if _(accounts.LEDGER.tab) in formula:
        return accounts.LEDGER
    return accounts.REVENUE if role is Role.REVENUE else None


def _leaves_out_rows(formula: str, span: tuple[int, int] | None) -> bool:
    if span is None:
        return False
    first, last = span
    return any(int(top) > first or int(bottom) < last for _left, top, _right, bottom in RANGE.findall(formula))
