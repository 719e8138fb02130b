"""Filling in order sheets, in memory or in a real workbook.

Edits go by tab: {label: value}, or {row's first cell: {header: value}}, or a list of rows from the table's top.
"""

import csv
from dataclasses import replace

from league_xl.core.i18n import msg
from league_xl.core.layout.page import Page
from league_xl.core.orders.form import Form
from league_xl.core.orders.tables import Row
from league_xl.core.problems import Place, errors
from league_xl.games import GAMES
from league_xl.sheets.files.cells import open_book
from league_xl.sheets.read.reader import read_books
from league_xl.sheets.read.validation import validate
from league_xl.sheets.workbooks.order_sheet import Cover, order_sheet
from tests.support.books import editing

RED, AMBER, GREEN = "Not ready.", "Ready, but", "Ready to s"


class OnReceipt(str):
    """The light that `check` gives a case which the sheet can only say will be checked on receipt."""


def light_shown(verdict, expected):
    """What to compare with `expected`. Only a case that calls for it may be left to the check on receipt."""
    unsure = verdict.startswith(AMBER) and "checked on receipt" in verdict
    if isinstance(expected, OnReceipt):
        return expected if unsure else verdict
    return verdict if unsure else verdict[:10]


def edit(sheet, edits):
    """A problem's cell is then its column's header."""
    for table, tab in sheet.tabs.items():
        columns = {column.header: column for column in (*table.columns, *table.labels)}
        tab_edits = edits.get(table.tab, {})
        if isinstance(tab_edits, list):
            rows = [Row({columns[header]: cell for header, cell in row.items()}) for row in tab_edits]
            tab.rows[: len(rows)] = rows
        else:
            _edit_by_key(table, tab, columns, tab_edits)
        for row in (*tab.rows, tab.labels, tab.headers):
            row.places = {column: Place(None, table.tab, header) for header, column in columns.items()}
    assert edits.keys() <= {table.tab for table in sheet.tabs}
    return sheet


def _edit_by_key(table, tab, columns, tab_edits):
    for key, value in tab_edits.items():
        if isinstance(value, dict):
            first = key if isinstance(key, tuple) else (key,)
            [row] = [r for r in tab.rows if tuple(r.values[c] for c in table.columns[: len(first)]) == first]
            row.values |= {columns[header]: cell for header, cell in value.items()}
        else:
            tab.labels.values[columns[key]] = value


def checked(game, view, sheet):
    """As `check` does it: pandera first, then the game."""
    problems = []
    validate([(sheet, problems)], vars(view.rules))
    result = game.check(view, sheet)
    return replace(result, problems=[*problems, *result.problems])


def fill_in(book, edits):
    for tab, tab_edits in edits.items():
        known = {table.columns[0].header for game in GAMES.values() for table in game.tables if table.columns}
        tops = [cell.value for cell in book.book[tab]["A"] if cell.value in known]
        headers = book.headers(tab, tops[0]) if tops else {}
        if isinstance(tab_edits, list):
            _type_rows(headers, tab_edits)
            continue
        for key, value in tab_edits.items():
            if not isinstance(value, dict):
                _type(book.label(tab, key), value)
                continue
            first = key if isinstance(key, tuple) else (key,)
            [row] = [row for row in book.book[tab].iter_rows() if tuple(c.value for c in row[: len(first)]) == first]
            for header, cell in value.items():
                _type(row[headers[header].column - 1], cell)


def _type_rows(headers, rows):
    for n, row in enumerate(rows, 1):
        for header, cell in headers.items():
            if header in row or not cell.offset(n, 0).protection.locked:
                _type(cell.offset(n, 0), row.get(header))


def _type(cell, value):
    cell.value = value
    if isinstance(value, str):
        cell.data_type = "s"


def issue(game, view, path, sheet=None):
    cover = Cover("Amis", "Lyon", "KEY", view.round, msg("Stage"), None, game.duty(view), serial="SERIAL")
    path.write_bytes(order_sheet(cover, [], lambda form: game.lay_out(view, sheet or game.as_issued(view), form)))
    return path


def stored_verdict(game, view, sheet):
    """As the formulas' own values give it, with no spreadsheet program."""
    form, start = Form(), Page("Start", (20, 40))
    game.lay_out(view, sheet, form)
    form.conclude(start, 0)
    return start.cells[0, 1][0].value


def read(game, view, path):
    book = open_book(path.name, path.read_bytes(), [table.tab for table in game.tables])
    return read_books([(book, game.duty(view).tables)], game.money, settings=vars(view.rules))[0]


def shown_verdicts(files, libreoffice):
    return [verdict_in(path) for path in libreoffice.first_tabs(files)]


def verdict_in(first_tab):
    rows = csv.reader(first_tab.read_text("utf-8").splitlines())
    return next(row[1] for row in rows if row[0] == "Verdict")


def _light_of(problems):
    if errors(problems):
        return RED
    return AMBER if problems else GREEN


def verdicts(game, cases, libreoffice, folder):
    """`cases` are views, each with its edits and their light. Returns those lights, check's and the sheet's own."""
    files, expected, by_check = [], [], []
    for view, view_cases in cases:
        blank = issue(game, view, folder / "blank.xlsx")
        for edits, light in view_cases:
            files.append(folder / f"{len(files)}.xlsx")
            with editing(blank, files[-1]) as book:
                fill_in(book, edits)
            typed, problems = read(game, view, files[-1])
            problems += game.check(view, typed).problems
            expected.append((edits, light))
            by_check.append((edits, _light_of(problems)))
    shown = zip(expected, shown_verdicts(files, libreoffice), strict=True)
    return expected, by_check, [(edits, light_shown(verdict, light)) for (edits, light), verdict in shown]


def stale_results(game, cases, libreoffice, folder):
    """The formulas, in some of the legal cases as the tool itself would write them, whose stored result is wrong."""
    files = []
    for view, view_cases in cases:
        for edits in [edits for edits, light in view_cases if light != RED][:: 1 + len(view_cases) // 8]:
            with editing(issue(game, view, path := folder / f"{len(files)}.xlsx")) as book:
                fill_in(book, edits)
            typed = read(game, view, path)[0]
            for table, tab in typed.tabs.items():
                tab.rows = tab.rows or game.as_issued(view)[table].rows
            files.append(issue(game, view, path, typed))
    return libreoffice.differences(files)
