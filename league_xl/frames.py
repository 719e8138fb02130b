"""`read_frames`: a workbook's tabs as pandas DataFrames, for people's own scripts."""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import pandas as pd

from league_xl.core.game import AnyGame
from league_xl.core.i18n import spellings
from league_xl.core.orders.tables import Column, Row, Table
from league_xl.core.problems import Place, Problem, Refusal, errors
from league_xl.core.typed_words import fold
from league_xl.games import load_game, working_games
from league_xl.sheets.files.cells import Book, Broken, open_book
from league_xl.sheets.files.problem_types import NO_KNOWN_TAB
from league_xl.sheets.master.published import PublishedTab, as_book, read_master
from league_xl.sheets.master.tables import FACTS
from league_xl.sheets.read.layout import Layout
from league_xl.sheets.read.locate import ORDER_SHEET, Conventions, grids_named, office_conventions, read_tab
from league_xl.sheets.read.schema import frame_of, parts_of
from league_xl.sheets.workbooks.office_book import ABOUT, GAME, LANGUAGE, office_tables
from league_xl.sheets.workbooks.order_sheet import START

ROW = "Row"


def read_frames(path: str | os.PathLike[str]) -> dict[str, pd.DataFrame]:
    """The tables of an order sheet, an office or a master, by name. Each frame's index is the row on its tab.

    Cells are read as `league-xl check` reads them, but not validated. A file that cannot be read, or a cell that
    cannot be given its column's type, raises a Refusal that names it. schemas/README.md has the details.
    """
    file, data = Path(path).name, Path(path).read_bytes()
    first_tabs = open_book(file, data, [START.tab, ABOUT.tab, FACTS.tab])
    if _has(first_tabs, START):
        # A game's own words can be translated only while it is the one that was loaded last.
        tabs = [name for game in working_games() for table in game.tables for name in spellings(table.tab)]
        book = open_book(file, data, [START.tab, *tabs])
        game = max(working_games(), key=lambda game: _likeness(book, game))
        game.use_translations()
        return _typed_frames(book, (START, *game.tables), game, ORDER_SHEET)
    if _has(first_tabs, ABOUT):
        about = read_tab(first_tabs, ABOUT, [], None, Conventions()).labels
        game = load_game(fold(about.text(GAME)))
        book = open_book(file, data, [table.tab for table in office_tables(game)])
        return _typed_frames(book, office_tables(game), game, office_conventions(about.text(LANGUAGE)))
    if _has(first_tabs, FACTS):
        return _master_frames(file, data)
    raise Refusal(NO_KNOWN_TAB.at(Place(file)))


def _has(book: Book, table: Table) -> bool:
    return any(Layout(grid, table).is_complete for grid in grids_named(book, table.tab))


def _likeness(book: Book, game: AnyGame) -> tuple[int, int]:
    """An order sheet does not name its game. The best match has the most headers, and then lacks the fewest."""
    found = declared = 0
    for table in game.tables:
        for grid in grids_named(book, table.tab):
            layout = Layout(grid, table)
            found += len(layout.headers) + len(layout.labels)
            declared += len(table.columns) + len(table.labels)
    return found, -declared


def _typed_frames(
    book: Book, tables: Sequence[Table], game: AnyGame, conventions: Conventions
) -> dict[str, pd.DataFrame]:
    frames = {}
    problems: list[Problem] = []
    for table in _tables_in(book, tables):
        tab = read_tab(book, table, problems, game.money, conventions)
        for name, columns in parts_of(table).items():
            frames[name] = _frame(columns, tab.rows if columns is table.columns else [tab.labels])
    if errors(problems):
        raise Refusal(*errors(problems))
    return frames


def _tables_in(book: Book, tables: Sequence[Table]) -> Iterator[Table]:
    for table in tables:
        grids = grids_named(book, table.tab)
        if grids and table.columns_vary:
            found = Layout(grids[0], table).headers
            last = max((n for n, column in enumerate(table.columns) if column in found), default=0)
            yield replace(table, columns=table.columns[: last + 1])
        elif grids:
            yield table


def _frame(columns: tuple[Column, ...], rows: Sequence[Row]) -> pd.DataFrame:
    return frame_of(columns, rows).set_axis(pd.Index([_number(row) for row in rows], dtype="int64", name=ROW))


def _number(row: Row) -> int:
    """Labelled cells are on several rows, and take the number of the first."""
    return min((int(re.sub(r"\D", "", place.cell)) for place in row.places.values() if place.cell), default=1)


def _master_frames(file: str, data: bytes) -> dict[str, pd.DataFrame]:
    tabs = read_master(file, data, results=True)
    facts = read_tab(as_book(file, tabs), FACTS, [], None, Conventions()).labels
    frames = {FACTS.tab: _frame(FACTS.labels, [facts])}
    for tab in tabs.values():
        if tab.header_row is not None:
            frames[tab.name] = _as_shown(tab, tab.header_row)
    return frames


def _as_shown(tab: PublishedTab, header_row: int) -> pd.DataFrame:
    """Nobody fills in a master, so its columns have no declared types, and pandas infers them."""
    headers = {at: str(cell.value) for at, cell in tab.rows.get(header_row, {}).items()}
    rows = {}
    for number, cells in tab.rows.items():
        if number > header_row:
            values = [cells[at].value if at in cells else None for at in headers]
            rows[number + 1] = [value.text if isinstance(value, Broken) else value for value in values]
    index = pd.Index(list(rows), dtype="int64", name=ROW)
    return pd.DataFrame(list(rows.values()), index, list(headers.values())).convert_dtypes()
