"""Reads a master back, with the formulas and comments that calamine does not give."""

import io
import warnings
import zipfile
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any

from league_xl.core.i18n import LANGUAGES, _, speaking
from league_xl.core.layout.formula import Formula
from league_xl.core.layout.page import Page
from league_xl.core.problems import Place, Refusal
from league_xl.core.typed_words import fold, folds, tidy
from league_xl.sheets.files import limits, problem_types, size
from league_xl.sheets.files.cells import Book, Broken, Grid, Raw
from league_xl.sheets.files.comments import threaded_comments, words_of
from league_xl.sheets.master.tables import FACTS
from league_xl.sheets.read.layout import as_header

MAX_FILE, MAX_UNZIPPED = 20 * limits.MEGABYTE, 200 * limits.MEGABYTE


@dataclass(frozen=True)
class Cell:
    value: Raw | None
    """Of a formula, its stored result if that was asked for."""
    formula: str = ""
    comment: str = ""


@dataclass
class PublishedTab:
    """A tab of a master."""

    name: str
    rows: dict[int, dict[int, Cell]] = field(default_factory=dict)
    header_row: int | None = None


def published_tab(page: Page) -> PublishedTab:
    published = PublishedTab(page.name, header_row=page.header_row)
    for (row, column), (content, _style) in sorted(page.cells.items()):
        if content not in (None, ""):
            cell = Cell(content.value, content.text) if isinstance(content, Formula) else Cell(content)
            published.rows.setdefault(row, {})[column] = cell
    return published


def read_master(file: str, data: bytes, *, results: bool = False) -> dict[str, PublishedTab]:
    """openpyxl gives either formulas or their results, so `results` takes a second pass."""
    import openpyxl

    too_big = size.too_big(file, MAX_FILE, MAX_UNZIPPED)
    if len(data) > MAX_FILE:
        raise Refusal(too_big)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings(action="ignore"):
            if sum(part.file_size for part in archive.infolist()) > MAX_UNZIPPED:
                raise Refusal(too_big)
            book = openpyxl.load_workbook(io.BytesIO(data), keep_links=False)
            stored = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True) if results else None
            threads = threaded_comments(archive)
            tabs = [_read_tab(tab, stored and stored[tab.title], threads.get(tab.title, {})) for tab in book.worksheets]
    except Refusal:
        raise
    except Exception as error:
        raise Refusal(problem_types.UNREADABLE.at(Place(file))) from error
    if not tabs:
        raise Refusal(problem_types.UNREADABLE.at(Place(file)))
    return {published.name: published for published in tabs}


def _read_tab(tab: Any, stored: Any, threads: dict[str, str]) -> PublishedTab:
    titles = tab.print_title_rows
    published = PublishedTab(
        tidy(tab.title), header_row=int(titles.replace("$", "").partition(":")[0]) - 1 if titles else None
    )
    # Any public way of walking a tab creates every cell up to the farthest one.
    cells = sorted(tab._cells.items())
    results = _results(stored, [key for key, cell in cells if cell.data_type == "f"]) if stored else {}
    for (row, column), cell in cells:
        comment = threads.get(cell.coordinate, "") if threads else ""
        if cell.comment and not comment:
            comment = words_of(cell.comment.text, cell.comment.author)
        if cell.data_type == "f":
            found = Cell(results.get((row, column)), str(getattr(cell.value, "text", cell.value)), comment)
        elif cell.value not in (None, "") or comment:
            found = Cell(Broken(cell.value) if cell.data_type == "e" else _plain(cell.value), "", comment)
        else:
            continue
        published.rows.setdefault(row - 1, {})[column - 1] = found
    return published


def _results(stored: Any, formulas: list[tuple[int, int]]) -> dict[tuple[int, int], Any]:
    if not formulas:
        return {}
    last_row, last_column = (min(limits.MAX_ROWS, max(sizes)) for sizes in zip(*formulas, strict=True))
    rows = stored.iter_rows(min_row=1, min_col=1, max_row=last_row, max_col=last_column, values_only=True)
    wanted = set(formulas)
    return {(r, c): value for r, row in enumerate(rows, 1) for c, value in enumerate(row, 1) if (r, c) in wanted}


def _plain(value: Any) -> Any:
    """A date is stored as a fraction of a day, which each program rounds in its own way."""
    return (value + timedelta(seconds=0.5)).replace(microsecond=0) if isinstance(value, datetime) else value


def language_of(tabs: dict[str, PublishedTab]) -> str:
    for language in LANGUAGES:
        with speaking(language):
            if _(FACTS.tab) in tabs:
                return language
    return LANGUAGES[0]


def as_book(file: str, tabs: dict[str, PublishedTab]) -> Book:
    """For the reader of tables."""
    grids = []
    for published in tabs.values():
        rows = {
            row: {
                at: Broken() if c.value is None else c.value
                for at, c in cells.items()
                if c.value is not None or c.formula
            }
            for row, cells in published.rows.items()
        }
        if fold(published.name) in folds(FACTS.tab):
            rows = _facts_alone(rows)
        grids.append(Grid(published.name, rows))
    return Book(file, grids, is_master=True)


def _facts_alone(rows: dict[int, dict[int, Raw]]) -> dict[int, dict[int, Raw]]:
    """Summary also has headlines and results, and a name in those may read like one of its labels."""
    labels = {word for column in FACTS.labels for word in folds(column.header)}
    facts: dict[int, dict[int, Raw]] = {}
    for row, cells in rows.items():
        if facts and row - 1 not in rows:
            # The results begin after an empty row.
            break
        if cells and as_header(next(iter(cells.values()))) in labels:
            facts[row] = cells
    return facts
