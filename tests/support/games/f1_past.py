"""An F1 office's tabs for moving in, typed and validated in memory as the reader does it."""

from dataclasses import replace

from league_xl.core.dice import Dice
from league_xl.core.orders.tables import Row, Sheet, Tab
from league_xl.core.past import Past, Spellings, letters_of
from league_xl.core.problems import Place, Problem
from league_xl.core.round import TEAM
from league_xl.core.typed_words import fold, folds
from league_xl.sheets.read.validation import validate
from league_xl.sheets.read.values import typed
from tests.support.games.f1 import GAME

TABLES = {table.tab: table for table in (GAME.moving_in.rosters, *(tab.table for tab in GAME.moving_in.tabs))}
COPIED_FROM = {"Rosters": "Contracts", "Results": "Results", "Models": "Makers", "Engines": "Rosters"}
"""The master's tab for each of the office's."""


def _cell_under(column, cells):
    return next((cell for header, cell in cells.items() if fold(header).rstrip(" %") in folds(column.header)), None)


def _row(table, number, cells, problems):
    row = Row(places={column: Place(None, table.tab, f"{column.header} {number}") for column in table.columns})
    for column in table.columns:
        row.values[column] = value = typed(_cell_under(column, cells), column, row.place(column), GAME.money)
        if isinstance(value, Problem):
            problems.append(value)
            row.refuse(column)
    return row


def opened(context, season=1, honours=(), **tabs):
    """Each tab is its rows, by header. A problem's cell is its header and its row's number, from 1."""
    problems = []
    sheet = Sheet()
    for name, rows in tabs.items():
        table = TABLES[name]
        sheet.tabs[table] = Tab([_row(table, number, cells, problems) for number, cells in enumerate(rows, 1)])
    validate([(sheet, problems)], context.settings)
    spellings = Spellings({letters_of(name): seat for seat, name in context.names.items()}, context.names)
    rosters = {}
    for row in sheet[TABLES["Rosters"]].rows:
        if seat := spellings.seat_in(row, TEAM, problems):
            rosters.setdefault(seat, []).append(row)
    past = Past(season, rosters, tabs=sheet, honours=honours, spellings=spellings)
    opening = GAME.open(replace(context, round=0, cash={}), past, Dice("moved"))
    return replace(opening, problems=[*problems, *opening.problems])
