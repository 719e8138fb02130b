"""The pandera checks behind a table's rules. They are registered by name, so that an exported schema keeps them.

Each says which rows pass. Rows of several workbooks may share a frame, and then its Workbook column tells them apart.
"""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeAlias

import pandas as pd
import pandera.pandas as pa
from pandera.api.extensions import register_check_method

from league_xl.core.orders.table_rules import AtMost, Count, Needs, Total, Unique
from league_xl.core.orders.tables import Column, TableRule
from league_xl.core.settings import Figure
from league_xl.core.typed_words import fold

WORKBOOK = "Workbook"
Passes: TypeAlias = "pd.Series[bool] | bool"
"""For each row, or for a frame that has none."""


def _registered(*arguments: str) -> Callable[[Callable[..., Passes]], object]:
    """Makes a function a method of `pandera.Check`, whose export keeps those arguments."""
    return partial(register_check_method, statistics=list(arguments), supported_types=pd.DataFrame)


def _cells(frame: pd.DataFrame, header: str) -> list[object]:
    """Plain lists are several times faster than pandas on a table of this size."""
    return [None if cell is pd.NA else cell for cell in frame[header].tolist()]


def _workbooks(frame: pd.DataFrame) -> list[object]:
    return _cells(frame, WORKBOOK) if WORKBOOK in frame else [None] * len(frame)


def _fills_any(frame: pd.DataFrame, headers: Sequence[str], idle: Sequence[int | str]) -> list[bool]:
    rows = zip(*(_cells(frame, header) for header in headers), strict=True)
    return [any(cell not in (None, *idle) for cell in cells) for cells in rows]


def name_keys(
    frame: pd.DataFrame, column: str, within: Sequence[str], among: Sequence[str], idle: Sequence[int | str]
) -> list[object]:
    """For each row, what it would share with a repeat of it, or None if it is not compared."""
    compared = _fills_any(frame, among, idle) if among else [True] * len(frame)
    columns = [_cells(frame, header) for header in (column, *within)]
    keys: list[object] = []
    for workbook, is_compared, *cells in zip(_workbooks(frame), compared, *columns, strict=True):
        if is_compared and None not in cells:
            keys.append((workbook, *(fold(str(cell)) for cell in cells)))
        else:
            keys.append(None)
    return keys


@_registered("column", "within", "among", "idle")
def unique_names(
    frame: pd.DataFrame, *, column: str, within: Sequence[str], among: Sequence[str], idle: Sequence[int | str]
) -> Passes:
    seen, passes = set(), []
    for key in name_keys(frame, column, within, among, idle):
        passes.append(key is None or key not in seen)
        seen.add(key)
    return pd.Series(passes, frame.index, dtype=bool)


@_registered("column", "when", "idle")
def filled_when(frame: pd.DataFrame, *, column: str, when: Sequence[str], idle: Sequence[int | str]) -> Passes:
    rows = zip(_cells(frame, column), _fills_any(frame, when, idle), strict=True)
    return pd.Series([cell is not None or not is_needed for cell, is_needed in rows], frame.index, dtype=bool)


@_registered("column", "most")
def at_most(frame: pd.DataFrame, *, column: str, most: int) -> Passes:
    return (frame[column].fillna(0) <= most).astype(bool)


def row_figures(frame: pd.DataFrame, rule: Count | Total) -> list[int]:
    """What each row adds to the rule's count or sum."""
    if isinstance(rule, Count):
        return _counted(frame, rule.column.header, rule.holding)
    return _summed(frame, _headers((rule.column, *rule.plus)))


def _counted(frame: pd.DataFrame, column: str, holding: str | None) -> list[int]:
    return [int(bool(cell) and holding in (None, cell)) for cell in _cells(frame, column)]


def _summed(frame: pd.DataFrame, columns: Sequence[str]) -> list[int]:
    return [int(total) for total in frame[list(columns)].sum(axis="columns")]


def _within_limits(frame: pd.DataFrame, figures: Sequence[int], least: int | None, most: int | None) -> Passes:
    if frame.empty:
        return not least
    workbooks, by_workbook = _workbooks(frame), Counter[object]()
    for workbook, figure in zip(workbooks, figures, strict=True):
        by_workbook[workbook] += figure
    totals = pd.Series([by_workbook[workbook] for workbook in workbooks], frame.index)
    return totals.between(least or 0, float("inf") if most is None else most)


@_registered("column", "holding", "least", "most")
def row_count(
    frame: pd.DataFrame, *, column: str, holding: str | None = None, least: int | None = None, most: int | None = None
) -> Passes:
    return _within_limits(frame, _counted(frame, column, holding), least, most)


@_registered("columns", "least", "most")
def column_total(
    frame: pd.DataFrame, *, columns: Sequence[str], least: int | None = None, most: int | None = None
) -> Passes:
    return _within_limits(frame, _summed(frame, columns), least, most)


def _headers(columns: Sequence[Column]) -> list[str]:
    return [column.header for column in columns]


def check_of(rule: TableRule, settings: Mapping[str, Figure]) -> pa.Check:
    column = rule.column.header
    check: pa.Check
    match rule:
        case Unique():
            within, among = _headers(rule.within), _headers(rule.among)
            check = pa.Check.unique_names(column=column, within=within, among=among, idle=list(rule.idle))
        case Needs():
            check = pa.Check.filled_when(column=column, when=_headers(rule.when), idle=list(rule.idle))
        case AtMost():
            check = pa.Check.at_most(column=column, most=int(settings[rule.most]))
        case Count():
            check = pa.Check.row_count(column=column, holding=rule.holding, **rule.limits(settings))
        case Total():
            check = pa.Check.column_total(columns=_headers((rule.column, *rule.plus)), **rule.limits(settings))
    return check
