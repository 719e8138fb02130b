"""The pandera checks behind a table's rules. They are registered by name, so that an exported schema keeps them.

Each says which rows pass. Rows of several workbooks may share a frame, and then its Workbook column tells them apart.
"""

from collections import Counter
from collections.abc import Mapping, Sequence

import pandas as pd
import pandera.pandas as pa
from pandera.api.extensions import register_check_method

from league_xl.core.orders.table_rules import Count, Needs, Total, Unique
from league_xl.core.orders.tables import Column, TableRule
from league_xl.core.settings import Figure
from league_xl.core.typed_words import fold

WORKBOOK = "Workbook"


def _cells(frame: pd.DataFrame, header: str) -> list[object]:
    """Plain lists are several times faster than pandas on a table of this size."""
    return [None if cell is pd.NA else cell for cell in frame[header].tolist()]


def _workbooks(frame: pd.DataFrame) -> list[object]:
    return _cells(frame, WORKBOOK) if WORKBOOK in frame else [None] * len(frame)


def _fills_any(frame: pd.DataFrame, headers: Sequence[str]) -> list[bool]:
    return [any(cells) for cells in zip(*(_cells(frame, header) for header in headers), strict=True)]


def name_keys(frame: pd.DataFrame, column: str, within: Sequence[str], among: Sequence[str]) -> list[object]:
    """For each row, what it would share with a repeat of it, or None if it is not compared."""
    compared = _fills_any(frame, among) if among else [True] * len(frame)
    columns = [_cells(frame, header) for header in (column, *within)]
    keys: list[object] = []
    for workbook, is_compared, *cells in zip(_workbooks(frame), compared, *columns, strict=True):
        if is_compared and None not in cells:
            keys.append((workbook, *(fold(str(cell)) for cell in cells)))
        else:
            keys.append(None)
    return keys


@register_check_method(statistics=["column", "within", "among"], supported_types=pd.DataFrame)  # type: ignore[untyped-decorator]
def unique_names(frame: pd.DataFrame, *, column: str, within: Sequence[str], among: Sequence[str]) -> "pd.Series[bool]":
    seen, passes = set(), []
    for key in name_keys(frame, column, within, among):
        passes.append(key is None or key not in seen)
        seen.add(key)
    return pd.Series(passes, frame.index, dtype=bool)


@register_check_method(statistics=["column", "when"], supported_types=pd.DataFrame)  # type: ignore[untyped-decorator]
def filled_when(frame: pd.DataFrame, *, column: str, when: Sequence[str]) -> "pd.Series[bool]":
    rows = zip(_cells(frame, column), _fills_any(frame, when), strict=True)
    return pd.Series([cell is not None or not is_needed for cell, is_needed in rows], frame.index, dtype=bool)


def row_figures(frame: pd.DataFrame, rule: Count | Total) -> list[int]:
    """What each row adds to the rule's count or sum."""
    if isinstance(rule, Count):
        return _counted(frame, rule.column.header, rule.holding)
    return _summed(frame, _headers((rule.column, *rule.plus)))


def _counted(frame: pd.DataFrame, column: str, holding: str | None) -> list[int]:
    return [int(bool(cell) and holding in (None, cell)) for cell in _cells(frame, column)]


def _summed(frame: pd.DataFrame, columns: Sequence[str]) -> list[int]:
    return [int(total) for total in frame[list(columns)].sum(axis="columns")]


def _within_limits(
    frame: pd.DataFrame, figures: Sequence[int], least: int | None, most: int | None
) -> "pd.Series[bool] | bool":
    if frame.empty:
        return not least
    workbooks, by_workbook = _workbooks(frame), Counter[object]()
    for workbook, figure in zip(workbooks, figures, strict=True):
        by_workbook[workbook] += figure
    totals = pd.Series([by_workbook[workbook] for workbook in workbooks], frame.index)
    return totals.between(least or 0, float("inf") if most is None else most)


@register_check_method(statistics=["column", "holding", "least", "most"], supported_types=pd.DataFrame)  # type: ignore[untyped-decorator]
def row_count(
    frame: pd.DataFrame, *, column: str, holding: str | None = None, least: int | None = None, most: int | None = None
) -> "pd.Series[bool] | bool":
    return _within_limits(frame, _counted(frame, column, holding), least, most)


@register_check_method(statistics=["columns", "least", "most"], supported_types=pd.DataFrame)  # type: ignore[untyped-decorator]
def column_total(
    frame: pd.DataFrame, *, columns: Sequence[str], least: int | None = None, most: int | None = None
) -> "pd.Series[bool] | bool":
    return _within_limits(frame, _summed(frame, columns), least, most)


def _headers(columns: Sequence[Column]) -> list[str]:
    return [column.header for column in columns]


def check_of(rule: TableRule, settings: Mapping[str, Figure]) -> pa.Check:
    column = rule.column.header
    check: pa.Check
    match rule:
        case Unique():
            check = pa.Check.unique_names(column=column, within=_headers(rule.within), among=_headers(rule.among))
        case Needs():
            check = pa.Check.filled_when(column=column, when=_headers(rule.when))
        case Count():
            check = pa.Check.row_count(column=column, holding=rule.holding, **rule.limits(settings))
        case Total():
            check = pa.Check.column_total(columns=_headers((rule.column, *rule.plus)), **rule.limits(settings))
    return check
