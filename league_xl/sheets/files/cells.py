"""A workbook's cells, whatever its format or its name."""

import io
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import date, time, timedelta
from functools import partial

from python_calamine import (
    CalamineWorkbook,
    CellError,
    MergedCellsNotSupported,
    SheetMetadata,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from league_xl.child_process import run_apart
from league_xl.core.i18n import N_
from league_xl.core.layout.page import address
from league_xl.core.problems import Place, Refusal
from league_xl.core.typed_words import fold, folds, tidy
from league_xl.sheets.files import limits, problem_types, size
from league_xl.sheets.files.looks import Looks, Position, xlsx

_WORKINGS = N_("Workings")
"""The tool's own formulas: most of an order sheet, and never worth loading."""
_LARGEST_OTHER_TAB = 2 * limits.MEGABYTE


@dataclass(frozen=True)
class Broken:
    """A cell that holds an error such as #N/A or, with no text, a formula that was never calculated."""

    text: str = ""


Raw = str | int | float | bool | date | time | timedelta | Broken


@dataclass
class Grid:
    name: str
    rows: dict[int, dict[int, Raw]]
    """The cells that hold something, by row and column. A percentage is text, as it is shown: 25%."""
    looks: Looks = field(default_factory=Looks)
    hidden: bool = False
    too_big: bool = False
    """It is past the limits, and the reader can do without it, so its cells have not been loaded."""


@dataclass(frozen=True)
class Book:
    file: str
    grids: list[Grid]
    is_master: bool = False
    """The tool wrote its headers, and a name that looks like one is no slip."""

    def place(self, grid: Grid, row: int, column: int) -> Place:
        return Place(self.file, grid.name, address(row, column))


@dataclass(frozen=True)
class _Wanted:
    stems: tuple[str, ...]
    others: bool

    def needs(self, tab: str) -> bool:
        return fold(tab).startswith(self.stems)

    def looks_at(self, tab: str) -> bool:
        return self.needs(tab) or (self.others and fold(tab) not in folds(_WORKINGS))


def open_book(file: str, data: bytes, tabs: Iterable[str], *, others: bool = False) -> Book:
    """Loads the tabs whose names start like `tabs`. Raises a Refusal for an unreadable file, or one past the limits.

    With `others`, it also loads each other tab that is within the limits, since that could be a renamed copy.
    """
    wanted = _Wanted(tuple(name for tab in tabs for name in folds(tab)), others)
    place = Place(file)
    try:
        data = size.within_limits(file, data)
        if is_xlsx(data):
            return Book(file, list(_load_xlsx(data, wanted)))
        return Book(file, _load_apart(data, wanted))
    except limits.StrayValue as stray:
        where = Place(file, tidy(stray.tab), address(stray.row, stray.column))
        raise Refusal(problem_types.STRAY_VALUE.at(where, rows=limits.MAX_ROWS, columns=limits.MAX_COLUMNS)) from None
    except limits.TooMuch as excess:
        if excess.tab is None:
            raise Refusal(problem_types.TOO_MUCH_TEXT.at(place)) from None
        raise Refusal(problem_types.TAB_TOO_BIG.at(Place(file, tidy(excess.tab)))) from None
    except TimeoutError:
        raise Refusal(problem_types.TOO_SLOW.at(place, limit=limits.MAX_SECONDS)) from None
    except (Refusal, KeyboardInterrupt):
        raise
    except BaseException as error:
        # Damage shows as any kind of error, and a panic in calamine is not even an Exception.
        raise Refusal(problem_types.UNREADABLE.at(place)) from error


def open_issued(file: str, data: bytes, tabs: Iterable[str]) -> Book:
    """Some tabs of a workbook that the tool itself wrote, which needs no bounds and hides nothing."""
    names = {name for tab in tabs for name in folds(tab)}
    with CalamineWorkbook.from_filelike(io.BytesIO(data)) as workbook:
        wanted = [about for about in workbook.sheets_metadata if fold(about.name) in names]
        return Book(file, [_grid(workbook, about, Looks(), set()) for about in wanted])


def is_xlsx(data: bytes) -> bool:
    return limits.WORKBOOK_PART in _parts(data)


def _parts(data: bytes) -> list[str]:
    if not zipfile.is_zipfile(io.BytesIO(data)):
        return []
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return archive.namelist()


def _load_xlsx(data: bytes, wanted: _Wanted) -> Iterator[Grid]:
    admitted: dict[str, tuple[Looks, set[Position]]] = {}
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = limits.tab_parts(archive)
        budget = limits.Budget(archive)
        styles = xlsx.Styles(archive)
        # The tabs that are needed have the first claim on the limits.
        for tab in sorted(filter(wanted.looks_at, parts), key=wanted.needs, reverse=True):
            if not wanted.needs(tab) and archive.getinfo(parts[tab]).file_size > _LARGEST_OTHER_TAB:
                continue
            text = archive.read(parts[tab])
            plain = styles.are_plain_on(text)
            try:
                uncalculated = budget.admit(tab, text, parsed_anyway=not plain)
            except (limits.StrayValue, limits.TooMuch):
                if wanted.needs(tab):
                    raise
            else:
                admitted[tab] = (Looks() if plain else styles.looks_of(text), uncalculated)
    with CalamineWorkbook.from_filelike(io.BytesIO(data)) as workbook:
        for about in workbook.sheets_metadata:
            if about.typ == SheetTypeEnum.WorkSheet and about.name in admitted:
                yield _grid(workbook, about, *admitted[about.name])
            elif about.typ == SheetTypeEnum.WorkSheet and wanted.looks_at(about.name):
                yield Grid(tidy(about.name), {}, too_big=True)


def _load_ods_or_xls(data: bytes, wanted: _Wanted) -> Iterator[Grid]:
    with CalamineWorkbook.from_filelike(io.BytesIO(data)) as workbook:
        looks = _looks_by_tab(data, workbook.sheet_names)
        for about in workbook.sheets_metadata:
            if about.typ != SheetTypeEnum.WorkSheet or not wanted.looks_at(about.name):
                continue
            if wanted.needs(about.name) or _is_within_limits(workbook, about.name):
                yield _grid(workbook, about, looks.get(about.name, Looks()), set())
            else:
                yield Grid(tidy(about.name), {}, too_big=True)


def _is_within_limits(workbook: CalamineWorkbook, tab: str) -> bool:
    row, column = workbook.get_sheet_by_name(tab, load_merged_cells=False).end or (0, 0)
    return row < limits.MAX_ROWS and column < limits.MAX_COLUMNS


def _looks_by_tab(data: bytes, tabs: list[str]) -> dict[str, Looks]:
    from league_xl.sheets.files.looks import ods, xls

    if ods.CONTENT_PART in _parts(data):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return ods.looks_by_tab(archive)
    return dict(zip(tabs, xls.looks_in_order(data), strict=False)) if data.startswith(xls.SIGNATURE) else {}


def _grid(workbook: CalamineWorkbook, about: SheetMetadata, looks: Looks, uncalculated: set[Position]) -> Grid:
    try:
        tab = workbook.get_sheet_by_name(about.name, load_merged_cells=True)
        looks.merges = [(*first, *last) for first, last in tab.merged_cell_ranges]
    except MergedCellsNotSupported:
        tab = workbook.get_sheet_by_name(about.name, load_merged_cells=False)
    rows: dict[int, dict[int, Raw]] = {}
    for row, column in uncalculated:
        if row >= 0:
            rows.setdefault(row, {})[column] = Broken()
    for row, values in enumerate(tab.to_python(skip_empty_area=False, preserve_errors=True, empty_as_none=True)):
        for column, value in enumerate(values):
            if value is None or value == "":
                continue
            if row >= limits.MAX_ROWS or column >= limits.MAX_COLUMNS:
                raise limits.StrayValue(about.name, row, column)
            rows.setdefault(row, {})[column] = Broken(value.value) if isinstance(value, CellError) else value
    for row, column in looks.percent:
        share = rows.get(row, {}).get(column)
        if isinstance(share, int | float) and not isinstance(share, bool):
            rows[row][column] = f"{share * 100:.12g}%"
    if uncalculated:
        rows = {row: dict(sorted(rows[row].items())) for row in sorted(rows)}
    return Grid(tidy(about.name), rows, looks, about.visible != SheetVisibleEnum.Visible)


def _load_apart(data: bytes, wanted: _Wanted) -> list[Grid]:
    """An .xls or .ods cannot be bounded beforehand, so it is read in a process that may be stopped, or die."""
    answer = run_apart(partial(_grids_or_stray_cell, data, wanted), limits.MAX_SECONDS)
    if isinstance(answer, tuple):
        raise limits.StrayValue(*answer)
    return answer


def _grids_or_stray_cell(data: bytes, wanted: _Wanted) -> list[Grid] | tuple[str, int, int]:
    try:
        return list(_load_ods_or_xls(data, wanted))
    except limits.StrayValue as stray:
        return stray.tab, stray.row, stray.column
