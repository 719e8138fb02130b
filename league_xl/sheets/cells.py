"""A workbook's cells, whatever its format or its name."""

import io
import pickle
import subprocess
import sys
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date, time, timedelta

from python_calamine import CalamineWorkbook, CellError, MergedCellsNotSupported, SheetTypeEnum, SheetVisibleEnum

from league_xl.core.names import fold, folds, tidy
from league_xl.core.page import Span, address
from league_xl.core.problems import Place, Refusal
from league_xl.sheets import faults, limits


@dataclass(frozen=True)
class Broken:
    """A cell that holds an error such as #N/A or, with no text, a formula that was never calculated."""

    text: str = ""


Raw = str | int | float | bool | date | time | timedelta | Broken


@dataclass
class Grid:
    name: str
    rows: dict[int, dict[int, Raw]]
    """The cells that hold something, by row and column."""
    merges: list[Span]
    hidden: bool
    survey: limits.Survey

    def visible_cells(self) -> Iterator[tuple[int, int, Raw]]:
        """Those outside hidden rows and columns."""
        for row, values in self.rows.items():
            for column, raw in values.items():
                if row not in self.survey.hidden_rows and column not in self.survey.hidden_columns:
                    yield row, column, raw


@dataclass(frozen=True)
class Book:
    file: str
    grids: list[Grid]

    def place(self, grid: Grid, row: int, column: int) -> Place:
        return Place(self.file, grid.name, address(row, column))


def open_book(file: str, data: bytes, tabs: Iterable[str]) -> Book:
    """Loads the tabs whose names start like `tabs`. Raises a Refusal for an unreadable file, or one past the limits."""
    stems = tuple(dict.fromkeys(name for tab in tabs for name in sorted(folds(tab))))
    place = Place(file)
    too_big = faults.TOO_BIG.at(
        place, limit=limits.MAX_FILE // limits.MEGABYTE, unzipped=limits.MAX_UNZIPPED // limits.MEGABYTE
    )
    if len(data) > limits.MAX_FILE:
        raise Refusal(too_big)
    try:
        if zipfile.is_zipfile(io.BytesIO(data)):
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                if sum(part.file_size for part in archive.infolist()) > limits.MAX_UNZIPPED:
                    raise Refusal(too_big)
                if limits.WORKBOOK_PART in archive.namelist():
                    surveys = limits.survey(archive, lambda tab: fold(tab).startswith(stems))
                    return Book(file, list(_load(data, stems, surveys)))
        return Book(file, _load_apart(data, stems))
    except limits.StrayValue as stray:
        where = Place(file, tidy(stray.tab), address(stray.row, stray.column))
        raise Refusal(faults.STRAY_VALUE.at(where, rows=limits.MAX_ROWS, columns=limits.MAX_COLUMNS)) from None
    except limits.TooMuch:
        raise Refusal(too_big) from None
    except subprocess.TimeoutExpired:
        raise Refusal(faults.TOO_SLOW.at(place, limit=limits.MAX_SECONDS)) from None
    except (Refusal, KeyboardInterrupt):
        raise
    except BaseException as error:
        # Damage shows as any kind of error, and a panic in calamine is not even an Exception.
        raise Refusal(faults.UNREADABLE.at(place)) from error


def _load(data: bytes, stems: tuple[str, ...], surveys: dict[str, limits.Survey]) -> Iterator[Grid]:
    with CalamineWorkbook.from_filelike(io.BytesIO(data)) as workbook:
        for about in workbook.sheets_metadata:
            if about.typ != SheetTypeEnum.WorkSheet or not fold(about.name).startswith(stems):
                continue
            try:
                tab = workbook.get_sheet_by_name(about.name, load_merged_cells=True)
                merges = [(*first, *last) for first, last in tab.merged_cell_ranges]
            except MergedCellsNotSupported:
                tab, merges = workbook.get_sheet_by_name(about.name, load_merged_cells=False), []
            rows: dict[int, dict[int, Raw]] = {}
            survey = surveys.get(about.name, limits.Survey())
            for row, column in survey.uncalculated:
                if row >= 0:
                    rows.setdefault(row, {})[column] = Broken()
            for row, values in enumerate(
                tab.to_python(skip_empty_area=False, preserve_errors=True, empty_as_none=True)
            ):
                for column, value in enumerate(values):
                    if value is None or value == "":
                        continue
                    if row >= limits.MAX_ROWS or column >= limits.MAX_COLUMNS:
                        raise limits.StrayValue(about.name, row, column)
                    rows.setdefault(row, {})[column] = Broken(value.value) if isinstance(value, CellError) else value
            ordered = {row: dict(sorted(rows[row].items())) for row in sorted(rows)}
            yield Grid(tidy(about.name), ordered, merges, about.visible != SheetVisibleEnum.Visible, survey)


def _load_apart(data: bytes, stems: tuple[str, ...]) -> list[Grid]:
    """An .xls or .ods cannot be bounded beforehand, so it is read in a process that may be stopped, or die."""
    command = [sys.executable, "-P", "-c", f"from {__name__} import serve; serve()"]
    child = subprocess.run(
        command, input=pickle.dumps((data, stems)), capture_output=True, timeout=limits.MAX_SECONDS, check=True
    )
    answer: list[Grid] | tuple[str, int, int] = pickle.loads(child.stdout)
    if isinstance(answer, tuple):
        raise limits.StrayValue(*answer)
    return answer


def serve() -> None:
    answer: object
    try:
        data, stems = pickle.load(sys.stdin.buffer)
        answer = list(_load(data, stems, {}))
    except limits.StrayValue as stray:
        answer = (stray.tab, stray.row, stray.column)
    sys.stdout.buffer.write(pickle.dumps(answer))
