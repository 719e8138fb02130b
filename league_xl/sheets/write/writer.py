"""Pages to an .xlsx file. The same pages always give the same bytes."""

import io
from collections.abc import Sequence
from datetime import datetime
from typing import Any

from xlsxwriter.utility import quote_sheetname, xl_range_abs

from league_xl.core.i18n import _
from league_xl.core.layout.formula import Formula
from league_xl.core.layout.page import IMAGE_SCALE, Chart, Light, Limit, Page, Span, Style
from league_xl.core.layout.picture import Picture
from league_xl.sheets.write import styles
from league_xl.sheets.write.tabs import AllAtOnce, CellByCell
from league_xl.sheets.write.zipped import QuickWorkbook

CHART_ROWS = 19
_CREATED = datetime(2000, 1, 1)
_A4 = 9
_PORTRAIT_WIDTH = 110
_HELP_LENGTH = 255


def workbook_bytes(pages: Sequence[Page]) -> bytes:
    book = QuickWorkbook()
    book.set_properties({"created": _CREATED, "author": "league-xl"})
    writer = _Writer(book)
    charted = {chart.tab for page in pages for chart in page.charts.values()}
    for page in pages:
        writer.add(page, CellByCell if page.name in charted else AllAtOnce)
    return book.zipped()


class _Writer:
    def __init__(self, book: Any) -> None:
        self.book = book
        self.formats: dict[tuple[Style, bool], Any] = {}
        self.lights: dict[Light, Any] = {}

    def format(self, style: Style, strong: bool = False) -> Any:
        if (style, strong) not in self.formats:
            self.formats[style, strong] = self.book.add_format(
                styles.FORMATS[style] | (styles.STRONG if strong else {})
            )
        return self.formats[style, strong]

    def light(self, light: Light) -> Any:
        if light not in self.lights:
            self.lights[light] = self.book.add_format(styles.LIGHTS[light])
        return self.lights[light]

    def add(self, page: Page, kind: type[CellByCell]) -> None:
        tab = self.book.add_worksheet(page.name, kind)
        for column, width in enumerate(page.widths):
            style = page.column_styles.get(column)
            tab.set_column(column, column, width, style and self.format(style))
        tab.fill(page, self.format)
        for limit in page.limits:
            tab.data_validation(*limit.span, _validation(limit))
        for cell, tip in page.tips.items():
            tab.data_validation(*cell, *cell, {"validate": "any", "input_message": tip[:_HELP_LENGTH]})
        for alert in page.alerts:
            light = self.light(alert.light)
            tab.conditional_format(*alert.span, {"type": "formula", "criteria": f"={alert.test}", "format": light})
        for corner, chart in page.charts.items():
            tab.insert_chart(*corner, self._chart(chart), {"x_offset": 6, "y_offset": 6, "description": chart.title})
        for corner, picture in page.images.items():
            tab.insert_image(*corner, "picture.png", _image(picture))
        _set_view(tab, page)

    def _chart(self, chart: Chart) -> Any:
        first, left, last, right = chart.values
        drawn = self.book.add_chart({"type": "line" if chart.lines else "bar"})
        grid = {"visible": True, "line": {"color": styles.RULE}}
        scale = {"min": chart.lowest} | ({"num_format": "0%"} if chart.shares else {})
        if chart.lines:
            labels, across, up = chart.lines
            for row, colour in zip(range(first, last + 1), styles.SERIES, strict=False):
                drawn.add_series(
                    {
                        "name": [chart.tab, row, chart.name_column],
                        "categories": [chart.tab, labels, left, labels, right],
                        "values": [chart.tab, row, left, row, right],
                        "line": {"color": colour, "width": 2},
                        "marker": {"type": "circle", "size": 4, "fill": {"color": colour}, "border": {"color": colour}},
                        "y_error_bars": _error_bars(chart, (row, left, row, right)),
                    }
                )
            drawn.set_x_axis({"name": across})
            drawn.set_y_axis({"name": up, "reverse": chart.places, "major_gridlines": grid, **scale})
        else:
            drawn.add_series(
                {
                    "categories": [chart.tab, first, chart.name_column, last, chart.name_column],
                    "values": [chart.tab, first, left, last, left],
                    "fill": {"color": styles.SERIES[0]},
                    "data_labels": {"value": not chart.margins},
                    "gap": 50,
                    "x_error_bars": _error_bars(chart, (first, left, last, left)),
                }
            )
            drawn.set_y_axis({"reverse": True, "interval_unit": 1, "label_position": "low"})
            drawn.set_x_axis(
                {
                    "visible": bool(chart.margins),
                    "max": 1 if chart.shares else None,
                    **scale,
                    "major_gridlines": grid | {"visible": bool(chart.margins)},
                }
            )
            drawn.set_legend({"none": True})
        drawn.set_title({"name": chart.title, "name_font": {"size": 12, "color": styles.INK}})
        drawn.set_chartarea({"border": {"color": styles.RULE}})
        drawn.set_size({"width": 620, "height": CHART_ROWS * 20 - 12})
        return drawn


def _image(picture: Picture) -> dict[str, object]:
    # It needs NumPy, and few workbooks have a picture.
    from league_xl.sheets.write.images import png_of

    return {
        "image_data": io.BytesIO(png_of(picture.width, picture.height, tuple(picture.shapes))),
        "description": picture.title,
        "x_scale": IMAGE_SCALE,
        "y_scale": IMAGE_SCALE,
        "x_offset": 6,
        "y_offset": 6,
    }


def _error_bars(chart: Chart, figures: Span) -> dict[str, str] | None:
    if chart.margins is None:
        return None
    (down, across), (first, left, last, right) = chart.margins, figures
    cells = f"={quote_sheetname(chart.tab)}!{xl_range_abs(first + down, left + across, last + down, right + across)}"
    return {"type": "custom", "plus_values": cells, "minus_values": cells}


def _validation(limit: Limit) -> dict[str, object]:
    refusal = {
        "error_title": _("Not allowed here"),
        "error_message": limit.help[:_HELP_LENGTH],
        "show_error": limit.strict,
    }
    if isinstance(limit.allowed, Formula):
        return {"validate": "list", "source": f"={limit.allowed.text}", **refusal}
    low, high = limit.allowed
    return {"validate": "integer", "criteria": "between", "minimum": low, "maximum": high, **refusal}


def _set_view(tab: Any, page: Page) -> None:
    if page.widths:
        tab.hide_gridlines(2)
    if page.header_row is not None:
        tab.repeat_rows(page.header_row)
    if page.frozen_rows:
        tab.freeze_panes(page.frozen_rows, 0)
    if page.filter:
        tab.autofilter(*page.filter)
    if page.locked:
        tab.protect("", {"format_columns": True, "format_rows": True})
    if page.hidden:
        tab.hide()
    if sum(page.widths) > _PORTRAIT_WIDTH and not page.upright:
        tab.set_landscape()
    tab.set_paper(_A4)
    tab.set_margins(0.5, 0.5, 0.6, 0.7)
    tab.fit_to_pages(1, 0)
    tab.set_h_pagebreaks(page.breaks)
    tab.set_footer("&L&A&R&P / &N")
