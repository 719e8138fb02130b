"""Pandera schemas from the table declarations, and their failures as problems."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import cache

import pandas as pd
import pandera.pandas as pa
from pandera.errors import SchemaErrors

from league_xl.core.i18n import _, in_turn, msg
from league_xl.core.orders.tables import Column, Kind, Row, Value
from league_xl.core.problems import Problem, suggestion
from league_xl.sheets import problem_types

_DTYPES = {Kind.WHOLE: "Int64", Kind.MOMENT: "datetime64[ns]"}


def _dtype(column: Column) -> str:
    return _DTYPES.get(column.kind, "string")


def _checks(column: Column) -> list[pa.Check]:
    """Built-in checks only, because an export drops the others."""
    match column.kind:
        case Kind.WHOLE:
            return [pa.Check.in_range(column.low, column.high)]
        case Kind.CHOICE:
            return [pa.Check.isin(list(column.choices))]
        case Kind.TEXT:
            pattern = [pa.Check.str_matches(column.pattern)] if column.pattern else []
            return [pa.Check.str_length(max_value=column.length), *pattern]
    return []


@cache
def schema_of(name: str, columns: tuple[Column, ...]) -> pa.DataFrameSchema:
    return pa.DataFrameSchema(
        {c.header: pa.Column(_dtype(c), _checks(c), nullable=not c.required, description=c.help) for c in columns},
        name=name,
        strict=True,
    )


def validate(name: str, columns: tuple[Column, ...], rows: Sequence[Row]) -> Iterator[tuple[int, Problem]]:
    """Refuses the cells that fail, and gives each problem with its row's index.

    A call costs the same for 20 rows as for 20,000, so pass the rows of every sheet at once.
    """
    if not (rows and columns):
        return
    frame = pd.DataFrame({c.header: pd.Series(_values(c, rows), dtype=_dtype(c)) for c in columns})
    try:
        schema_of(name, columns).validate(frame, lazy=True)
    except SchemaErrors as failed:
        by_header = {column.header: column for column in columns}
        for index, header, check in failed.failure_cases[["index", "column", "check"]].itertuples(index=False):
            row, column = rows[index], by_header[header]
            if column not in row.bad:
                yield int(index), _problem(row, column, check)
                row.refuse(column)


def _values(column: Column, rows: Sequence[Row]) -> list[Value]:
    """A pandas column cannot mix times that have a zone with times that have none."""
    values = [row.values.get(column) for row in rows]
    return (
        [own.replace(tzinfo=None) if isinstance(own, datetime) else own for own in values]
        if column.kind is Kind.MOMENT
        else values
    )


def _problem(row: Row, column: Column, check: str) -> Problem:
    place, header, text = row.place(column), msg(column.header), row.text(column)[:60]
    if check == "not_nullable":
        return problem_types.REQUIRED.at(place, header=header)
    if check.startswith("in_range"):
        fault = problem_types.NEGATIVE if row.whole(column) < column.low else problem_types.OUT_OF_RANGE
        return fault.at(place, header=header, low=column.low, high=column.high, value=row.whole(column))
    if check.startswith("isin"):
        choices = [_(choice) for choice in column.choices]
        hint = suggestion(text, choices, msg("Choose from the list."))
        return problem_types.NOT_A_CHOICE.at(place, value=text, choices=in_turn(map(msg, column.choices)), hint=hint)
    if check.startswith("str_length"):
        return problem_types.TOO_LONG.at(place, header=header, most=column.length)
    return problem_types.BAD_FORMAT.at(place, value=text, header=header, help=msg(column.help))
