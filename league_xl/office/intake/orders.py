"""Reads the orders of each sheet that could count. A copy of another round's workbook gives only playing orders."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from league_xl.core.game import AnyGame
from league_xl.core.problems import Problem, as_warning
from league_xl.core.round import GAME_MASTER
from league_xl.core.settings import Figure
from league_xl.office.intake import problem_types
from league_xl.office.intake.inbox_item import InboxItem
from league_xl.office.intake.submissions import Candidate, Submission
from league_xl.office.storage.league import League, Step
from league_xl.sheets.read.locate import ORDER_SHEET
from league_xl.sheets.read.problem_types import MISSING_TAB, NOT_ASKED
from league_xl.sheets.read.reader import read_books
from league_xl.sheets.read.unread_tabs import unread
from league_xl.sheets.workbooks.order_sheet import ROUND, SERIAL, START


def _is_copy(item: InboxItem, round_: int, held: Collection[str]) -> bool:
    if item.round != round_:
        return True
    if item.start.text(SERIAL):
        return not item.original
    return item.mark in held and not item.original


def _postpone(submissions: Sequence[Submission], round_: int, held: Collection[str]) -> None:
    """A race at a table adds a round for its results, which a coach who sent a copy ahead may not have counted."""
    results_only = [submission.seat for submission in submissions if submission.duty.tables] == [GAME_MASTER]
    for submission in (submission for submission in submissions if submission.seat != GAME_MASTER):
        has_current = any(
            item.round == round_ and not (item.by_computer or item.untouched) for item in submission.inbox
        )
        for item in (item for item in submission.inbox if not item.original):
            if results_only:
                item.postponed = item.round == round_
            else:
                item.postponed = item.round == round_ - 1 and item.mark in held and not has_current


def read_orders(
    game: AnyGame,
    submissions: Sequence[Submission],
    league: League,
    last: Step,
    settings: Mapping[str, Figure],
    accepted: Collection[str],
) -> None:
    round_ = last.next_round
    held = {receipt.mark for receipt in last.receipts if receipt.held}
    _postpone(submissions, round_, held)
    waiting = [
        (submission, item, item.book)
        for submission in submissions
        for item in submission.sift(round_, accepted)
        if item.book
    ]
    copies = {item for _submission, item, _book in waiting if _is_copy(item, round_, held)}
    requests = [
        (book, [table for table in submission.duty.tables if not (table.spends and item in copies)])
        for submission, item, book in waiting
    ]
    for (submission, item, _book), (sheet, problems) in zip(
        waiting, read_books(requests, game.money, settings=settings), strict=True
    ):
        sheet.borrowed = item in copies
        if sheet.borrowed and any(problem.code == MISSING_TAB.code for problem in problems):
            submission.problems.append(problem_types.OTHER_KIND.at(item.place))
            continue
        if overtaken := not sheet.borrowed and item.reissue < league.reissues(round_):
            problems.insert(0, problem_types.OVERTAKEN.at(item.place, round=round_ - 1))
        checked = game.check(submission.view, sheet)
        # A copy sent ahead has the purchases of the round that it was made in. A new one may mean them for this round.
        expected = item.mark in held or item.counted_before or item.is_among(accepted)
        if sheet.borrowed and _in_full(game, submission, item, settings) != checked.orders:
            problem = problem_types.COPY_SPENDS.at(item.start.place(ROUND))
            problems.insert(0, as_warning(problem) if expected else problem)
        outdated = overtaken or (sheet.borrowed and expected)
        problems.extend(_left_unread(game, submission, item, copy=sheet.borrowed, outdated=outdated))
        submission.read.append(Candidate(item, replace(checked, problems=[*problems, *checked.problems]), sheet))
        submission.candidates.append(submission.read[-1])


def _left_unread(
    game: AnyGame, submission: Submission, item: InboxItem, *, copy: bool, outdated: bool
) -> list[Problem]:
    """A tab that is not asked for is no mistake if the coach could not know what this round would ask."""
    assert item.book
    ignored = {table.tab for table in game.tables if table.spends and copy}
    read = [START, *(table for table in submission.duty.tables if table.tab not in ignored)]
    problems = unread(item.book, read, game.tables, ORDER_SHEET, ignored)
    if outdated or (
        submission.issued_view is not None and game.duty(submission.issued_view).tables != submission.duty.tables
    ):
        return [as_warning(problem) if problem.code == NOT_ASKED.code else problem for problem in problems]
    return list(problems)


def _in_full(game: AnyGame, submission: Submission, item: InboxItem, settings: Mapping[str, Figure]) -> object:
    """The orders that a copy would give if its purchases and sales were read."""
    assert item.book
    [(sheet, _problems)] = read_books([(item.book, submission.duty.tables)], game.money, settings=settings)
    sheet.borrowed = True
    return game.check(submission.view, sheet).orders
