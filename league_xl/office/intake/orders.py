"""Reads the orders of each sheet that could count. A copy of another round's workbook gives only playing orders."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from league_xl.core.game import AnyGame
from league_xl.core.i18n import spellings
from league_xl.core.problems import Problem, as_warning
from league_xl.core.round import GAME_MASTER
from league_xl.core.settings import Figure
from league_xl.core.typed_words import fold
from league_xl.office import problem_types
from league_xl.office.intake.inbox import Arrival
from league_xl.office.intake.submissions import Candidate, Desk
from league_xl.office.storage.league import League, Step
from league_xl.sheets.problem_types import MISSING_TAB, NOT_ASKED
from league_xl.sheets.read.locate import ORDER_SHEET, grids_named
from league_xl.sheets.read.reader import read_books
from league_xl.sheets.read.unread_tabs import unread
from league_xl.sheets.workbooks.order_sheet import NEWS, REPORT, ROUND, SERIAL, START


def is_original(arrival: Arrival, league: League) -> bool:
    """Whether the workbook was issued for the Round that it bears."""
    if serial := arrival.start.text(SERIAL):
        return fold(serial).startswith(fold(league.serial(arrival.round)))
    if arrival.book is None or arrival.seat is None:
        return False
    # The workbooks of 0.1.0 have no serial, and name their round on the Report tab.
    headings = [text.format(round=arrival.round) for text in spellings(NEWS)]
    cells = (raw for grid in grids_named(arrival.book, REPORT) for row in grid.rows.values() for raw in row.values())
    return any(raw in headings for raw in cells)


def _is_copy(arrival: Arrival, round_: int, held: Collection[str]) -> bool:
    if arrival.round != round_:
        return True
    if arrival.start.text(SERIAL):
        return not arrival.original
    return arrival.mark in held and not arrival.original


def _postpone(desks: Sequence[Desk], round_: int, held: Collection[str]) -> None:
    """A race at a table adds a round for its results, which a coach who sent a copy ahead may not have counted."""
    results_only = [desk.seat for desk in desks if desk.duty.tables] == [GAME_MASTER]
    for desk in (desk for desk in desks if desk.seat != GAME_MASTER):
        has_current = any(
            arrival.round == round_ and not (arrival.by_computer or arrival.untouched) for arrival in desk.arrivals
        )
        for arrival in (arrival for arrival in desk.arrivals if not arrival.original):
            if results_only:
                arrival.postponed = arrival.round == round_
            else:
                arrival.postponed = arrival.round == round_ - 1 and arrival.mark in held and not has_current


def read_orders(
    game: AnyGame,
    desks: Sequence[Desk],
    league: League,
    last: Step,
    settings: Mapping[str, Figure],
    accepted: Collection[str],
) -> None:
    round_ = last.next_round
    held = {receipt.mark for receipt in last.receipts if receipt.held}
    _postpone(desks, round_, held)
    waiting = [
        (desk, arrival, arrival.book) for desk in desks for arrival in desk.sift(round_, accepted) if arrival.book
    ]
    copies = {arrival for _desk, arrival, _book in waiting if _is_copy(arrival, round_, held)}
    requests = [
        (book, [table for table in desk.duty.tables if not (table.spends and arrival in copies)])
        for desk, arrival, book in waiting
    ]
    for (desk, arrival, _book), (sheet, problems) in zip(
        waiting, read_books(requests, game.money, settings=settings), strict=True
    ):
        sheet.borrowed = arrival in copies
        if sheet.borrowed and any(problem.code == MISSING_TAB.code for problem in problems):
            desk.problems.append(problem_types.OTHER_KIND.at(arrival.place))
            continue
        if overtaken := not sheet.borrowed and arrival.reissue < league.reissues(round_):
            problems.insert(0, problem_types.OVERTAKEN.at(arrival.place, round=round_ - 1))
        checked = game.check(desk.view, sheet)
        # A copy sent ahead has the purchases of the round that it was made in. A new one may mean them for this round.
        expected = arrival.mark in held or arrival.pinned or arrival.is_among(accepted)
        if sheet.borrowed and _in_full(game, desk, arrival, settings) != checked.orders:
            problem = problem_types.COPY_SPENDS.at(arrival.start.place(ROUND))
            problems.insert(0, as_warning(problem) if expected else problem)
        outdated = overtaken or (sheet.borrowed and expected)
        problems.extend(_left_unread(game, desk, arrival, copy=sheet.borrowed, outdated=outdated))
        desk.read.append(Candidate(arrival, replace(checked, problems=[*problems, *checked.problems]), sheet))
        desk.candidates.append(desk.read[-1])


def _left_unread(game: AnyGame, desk: Desk, arrival: Arrival, *, copy: bool, outdated: bool) -> list[Problem]:
    """A tab that is not asked for is no mistake if the coach could not know what this round would ask."""
    assert arrival.book
    ignored = {table.tab for table in game.tables if table.spends and copy}
    read = [START, *(table for table in desk.duty.tables if table.tab not in ignored)]
    problems = unread(arrival.book, read, game.tables, ORDER_SHEET, ignored)
    if outdated or (desk.issued_view is not None and game.duty(desk.issued_view).tables != desk.duty.tables):
        return [as_warning(problem) if problem.code == NOT_ASKED.code else problem for problem in problems]
    return list(problems)


def _in_full(game: AnyGame, desk: Desk, arrival: Arrival, settings: Mapping[str, Figure]) -> object:
    """The orders that a copy would give if its purchases and sales were read."""
    assert arrival.book
    [(sheet, _problems)] = read_books([(arrival.book, desk.duty.tables)], game.money, settings=settings)
    sheet.borrowed = True
    return game.check(desk.view, sheet).orders
