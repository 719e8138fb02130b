"""Reads the office's tables, with the problems that matter at this point of the league's life."""

from league_xl.core.game import AnyGame
from league_xl.core.i18n import msg
from league_xl.core.orders.tables import Sheet, Tab, Table
from league_xl.core.problems import Place, Problem, as_warning
from league_xl.office.config.problem_types import NOT_THAT_TAB
from league_xl.sheets.files.cells import Book
from league_xl.sheets.read.layout import Layout
from league_xl.sheets.read.locate import Conventions, grids_named, office_conventions, read_tab
from league_xl.sheets.read.problem_types import MISSPELT, NO_OPTIONAL_TAB, OTHER_VERSION
from league_xl.sheets.read.reader import read_books
from league_xl.sheets.read.unread_tabs import unread
from league_xl.sheets.workbooks.house_rules_tab import house_rules_table
from league_xl.sheets.workbooks.mail_tab import MAIL
from league_xl.sheets.workbooks.moving_in_tabs import SEASON, moving_in_columns, moving_in_tabs
from league_xl.sheets.workbooks.office_book import ABOUT, COLOURS, LANGUAGE, PLAYED_BY, office_tables, teams_table
from league_xl.sheets.workbooks.press_tab import GAZETTE
from league_xl.sheets.workbooks.public_tabs import is_public
from league_xl.sheets.workbooks.tables_tab import TABLES


def read_tables(book: Book, game: AnyGame, *, started: bool) -> tuple[Sheet, list[Problem]]:
    """Once a league has started, what it moved in with is read only to see whether it has changed."""
    language = read_tab(book, ABOUT, [], None, Conventions()).labels.text(LANGUAGE)
    conventions = office_conventions(language)
    unchecked = [tab.table for tab in moving_in_tabs(game)] if started else []
    namesakes = _namesakes(book, game) if started else {}
    left_out = [MAIL, GAZETTE, *unchecked, *namesakes]
    tables = [table for table in office_tables(game) if table not in left_out]

    [(sheet, reported)] = read_books([(book, tables)], game.money, conventions)
    problems = [problem for problem in reported if problem.code != NO_OPTIONAL_TAB.code]
    problems = _with_later_columns_harmless(problems, sheet[teams_table(game)])
    if started:
        problems = _without_moving_in(problems, game, sheet)
    for problem in unread(book, tables, (), conventions, ignored=[table.tab for table in left_out]):
        # A tab for publication may well be a part of the calendar, or of the teams.
        if not (problem.code == OTHER_VERSION.code and is_public(problem.place.tab or "")):
            problems.append(problem)
    for table in unchecked:
        sheet.tabs[table] = read_tab(book, table, [], game.money, conventions)
    for table, name in namesakes.items():
        sheet.tabs[table] = Tab(broken=True, left_out=True)
        problems.append(NOT_THAT_TAB.at(Place(book.file, name)))
    return sheet, problems


def _with_later_columns_harmless(problems: list[Problem], teams: Tab) -> list[Problem]:
    """An older office may have a column of notes under much the same name as these. And colours change no result."""
    headers = [msg(COLOURS.header), msg(PLAYED_BY.header)]
    colours = {row.places.get(COLOURS) for row in teams.rows}

    def is_harmless(problem: Problem) -> bool:
        is_a_header = problem.code == MISSPELT.code and problem.message.values["header"] in headers
        return is_a_header or problem.place in colours

    return [as_warning(problem) if is_harmless(problem) else problem for problem in problems]


def _namesakes(book: Book, game: AnyGame) -> dict[Table, str]:
    """An office from version 0.1.0 may have its game master's notes on a tab called Tables or House rules."""
    namesakes = {}
    for table in office_tables(game):
        if table in (TABLES, house_rules_table(game.facts)):
            grids = grids_named(book, table.tab)
            if grids and all(len(Layout(grid, table).headers) < 2 for grid in grids):
                namesakes[table] = grids[0].name
    return namesakes


def _without_moving_in(problems: list[Problem], game: AnyGame, sheet: Sheet) -> list[Problem]:
    """Less those of the League and Teams tabs' cells for moving in, where a slip can no longer do harm."""
    columns = moving_in_columns(game)
    cells = {row.places.get(column) for row in sheet[teams_table(game)].rows for column in columns}
    cells.add(sheet[ABOUT].labels.places.get(SEASON))
    headers = [msg(column.header) for column in (*columns, SEASON)]
    return [
        problem
        for problem in problems
        if problem.place not in cells
        if not (problem.code == MISSPELT.code and problem.message.values["header"] in headers)
    ]
