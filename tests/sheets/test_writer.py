"""The quick way to write a tab gives what XlsxWriter's usual way gives."""

import io
from datetime import datetime
from enum import StrEnum

import openpyxl
import pytest

from league_xl.core.layout.formula import Formula, in_array
from league_xl.core.layout.page import Chart, Page, Style
from league_xl.sheets.write import writer
from league_xl.sheets.write.tabs import CellByCell


class Zone(StrEnum):
    KEEPER = "GK"


TEXTS = ["", " Lyon ", "=1+1", "<b>A & B</b>", 'say "é"', "two\nlines", "bell\x07", "_x000D_", "🏆", Zone.KEEPER]
NUMBERS = [0, -3, 10**14, 0.1 + 0.2, 1e-7]
RESULTS = [None, "", "a < b & c", "#N/A", True, False, 0, 2.5, Zone.KEEPER]
FORMULAS = [Formula('IF(A1<>"",A1&">",0)', result) for result in RESULTS]
USUAL = [None, *TEXTS, *NUMBERS, *FORMULAS, *map(in_array, FORMULAS)]


def page_with(contents):
    page = Page("Tab", (10, 20, 30), strong_rows={3, 4})
    page.title("A title over three columns")
    page.heights |= {1: 15, 2: 22.4, 90: 409}
    # Neither the rows nor the columns come in order.
    for row, content in reversed(list(enumerate(contents, 3))):
        page.put(row, 27, content, Style.INPUT_TEXT)
        page.put(row, 1, content, Style.NUMBER, span=2)
    return page


def as_read(data):
    tab, results = (openpyxl.load_workbook(io.BytesIO(data), data_only=only)["Tab"] for only in (False, True))
    cells = {
        cell.coordinate: (
            getattr(cell.value, "__dict__", cell.value),
            cell.data_type,
            results[cell.coordinate].value,
            results[cell.coordinate].data_type,
            (cell.number_format, cell.font.b, cell.fill.fgColor.rgb, cell.protection.locked),
        )
        for row in tab
        for cell in row
    }
    heights = {row: size.height for row, size in tab.row_dimensions.items() if size.height}
    size = openpyxl.load_workbook(io.BytesIO(data), read_only=True)["Tab"].calculate_dimension()
    return cells, heights, sorted(map(str, tab.merged_cells.ranges)), size


def usual_way(page, monkeypatch):
    monkeypatch.setattr(writer, "AllAtOnce", CellByCell)
    return as_read(writer.workbook_bytes([page]))


def test_usual_values_go_the_quick_way_and_read_the_same(monkeypatch):
    page = page_with(USUAL)
    with monkeypatch.context() as patch:
        patch.delattr(CellByCell, "put_cells")
        quick = as_read(writer.workbook_bytes([page]))
    assert quick == usual_way(page, monkeypatch)


@pytest.mark.parametrize("unusual", [datetime(2030, 5, 6, 7, 8), True, 10**17 + 1, "long " * 7000], ids=type)
def test_a_page_with_an_unusual_value_reads_the_same(unusual, monkeypatch):
    page = page_with([*USUAL, unusual])
    assert as_read(writer.workbook_bytes([page])) == usual_way(page, monkeypatch)


def test_a_chart_carries_the_figures_of_another_tab():
    """A preview draws it from those."""
    figures, charts = Page("Figures"), Page("Charts")
    for row, (name, points) in enumerate([("Lyon", 17), ("Metz", 4)]):
        figures.put(row, 0, name)
        figures.put(row, 1, points)
    charts.charts[0, 0] = Chart("Points", "Figures", 0, (0, 1, 1, 1))
    [chart] = openpyxl.load_workbook(io.BytesIO(writer.workbook_bytes([charts, figures])))["Charts"]._charts
    assert [float(point.v) for point in chart.series[0].val.numRef.numCache.pt] == [17, 4]
