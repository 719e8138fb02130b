"""Pandera schemas from the table declarations."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from functools import cache

import pandas as pd
import pandera.pandas as pa

from league_xl.core.orders.tables import Column, Kind, Row, Table, TableRule, Value
from league_xl.core.settings import Figure
from league_xl.sheets.read.table_checks import WORKBOOK, check_of

_DTYPES = {Kind.WHOLE: "Int64", Kind.MOMENT: "datetime64[ns]"}


def parts_of(table: Table) -> dict[str, tuple[Column, ...]]:
    """A tab's rows make one frame, and its labelled cells another of one row. Each has a name and a schema."""
    if table.columns and table.labels:
        return {table.tab: table.columns, f"{table.tab} cells": table.labels}
    return {table.tab: table.columns or table.labels}


def rules_over(table: Table, columns: tuple[Column, ...]) -> list[TableRule]:
    return [rule for rule in table.rules if rule.column in columns]


def schema_of(table: Table, name: str, settings: Mapping[str, Figure]) -> pa.DataFrameSchema:
    """Of one of the table's parts. It has a check for each of `rules_over`, in that order."""
    columns = parts_of(table)[name]
    checks = [check_of(rule, settings) for rule in rules_over(table, columns)]
    fields = dict(_fields(columns, table.columns_vary))
    if checks:
        fields[WORKBOOK] = pa.Column(required=False, description="Tells the rows of several workbooks apart.")
    return pa.DataFrameSchema(fields, checks, name=name, strict=True)


@cache
def _fields(columns: tuple[Column, ...], may_be_absent: bool) -> dict[str, pa.Column]:
    return {
        column.header: pa.Column(
            _dtype(column),
            _checks(column),
            nullable=not column.required,
            required=column.required or not may_be_absent,
            description=column.help,
        )
        for column in columns
    }


def _dtype(column: Column) -> str:
    return _DTYPES.get(column.kind, "string")


def _checks(column: Column) -> list[pa.Check]:
    match column.kind:
        case Kind.WHOLE:
            return [pa.Check.in_range(column.low, column.high)]
        case Kind.CHOICE:
            return [pa.Check.isin(list(column.choices))]
        case Kind.TEXT:
            pattern = [pa.Check.str_matches(column.pattern)] if column.pattern else []
            return [pa.Check.str_length(max_value=column.length), *pattern]
    return []


def frame_of(columns: tuple[Column, ...], rows: Sequence[Row]) -> pd.DataFrame:
    return pd.DataFrame({c.header: pd.Series([_value(row, c) for row in rows], dtype=_dtype(c)) for c in columns})


def _value(row: Row, column: Column) -> Value:
    """A pandas column cannot mix times that have a zone with times that have none."""
    value = row.values.get(column)
    return value.replace(tzinfo=None) if isinstance(value, datetime) else value
