"""Gives one table to pandera, and turns its failures into problems that name their cell."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import pandas as pd
import pandera.pandas as pa
from pandera.errors import SchemaErrors

from league_xl.core.i18n import _, in_turn, msg
from league_xl.core.layout.formula import shown
from league_xl.core.orders.order_rules import given
from league_xl.core.orders.table_rules import AtMost, Count, Needs, Total, Unique
from league_xl.core.orders.tables import Column, Row, Table, TableRule
from league_xl.core.problems import Problem, suggestion
from league_xl.core.settings import Figure
from league_xl.sheets.read import problem_types
from league_xl.sheets.read.schema import frame_of, parts_of, rules_over, schema_of
from league_xl.sheets.read.table_checks import WORKBOOK, name_keys, row_figures


@dataclass(frozen=True)
class Part:
    """One workbook's rows of a table, or its labelled cells as one row."""

    rows: Sequence[Row]
    headers: Row
    problems: list[Problem]


def add_failures(table: Table, name: str, parts: Sequence[Part], settings: Mapping[str, Figure]) -> None:
    columns = parts_of(table)[name]
    rules = rules_over(table, columns)
    rows = [(row, number) for number, part in enumerate(parts) for row in part.rows]
    failing: dict[int, set[TableRule]] = defaultdict(set)
    if rows:
        schema, frame = schema_of(table, name, settings), frame_of(columns, [row for row, _number in rows])
        if rules:
            frame[WORKBOOK] = [number for _row, number in rows]
        try:
            schema.validate(frame, lazy=True, inplace=True)
        except SchemaErrors as failed:
            for index, column, check in _failed_cells(failed, columns):
                row, number = rows[index]
                if column not in row.bad:
                    parts[number].problems.append(_cell_problem(row, column, check))
                    row.refuse(column)
            for rule, index in _failed_rules(failed, schema, rules):
                failing[rows[index][1]].add(rule)
    for number, part in enumerate(parts):
        for rule in rules:
            # A workbook with no row has no place in the frame, and may yet have too few.
            if rule in failing[number] or (isinstance(rule, Count | Total) and not part.rows):
                problems = _rule_problems(rule, part, frame_of(columns, part.rows), settings)
                # Several rules may say the same thing, such as one for each role that a squad needs.
                said = {str(problem) for problem in part.problems}
                part.problems.extend(problem for problem in problems if str(problem) not in said)


def _failed_cells(failed: SchemaErrors, columns: Sequence[Column]) -> Iterator[tuple[int, Column, str]]:
    by_header = {column.header: column for column in columns}
    cases = failed.failure_cases[failed.failure_cases["schema_context"] == "Column"]
    for index, header, check in cases[["index", "column", "check"]].itertuples(index=False):
        yield int(index), by_header[header], check


def _failed_rules(
    failed: SchemaErrors, schema: pa.DataFrameSchema, rules: Sequence[TableRule]
) -> Iterator[tuple[TableRule, int]]:
    for error in failed.schema_errors:
        if error.schema.name == schema.name and isinstance(error.schema, pa.DataFrameSchema):
            for index in error.check_output.index[~error.check_output]:
                yield rules[error.check_index], int(index)


def _cell_problem(row: Row, column: Column, check: str) -> Problem:
    place, header = row.place(column), msg(column.header)
    text = row.text(column)[:60]
    if check == "not_nullable":
        return problem_types.REQUIRED.at(place, header=header)
    if check.startswith("in_range"):
        problem_type = problem_types.NEGATIVE if row.whole(column) < column.low else problem_types.OUT_OF_RANGE
        return problem_type.at(place, header=header, low=column.low, high=column.high, value=row.whole(column))
    if check.startswith("isin") and len(column.choices) == 1 and not column.required:
        [choice] = column.choices
        return problem_types.NOT_THE_CHOICE.at(place, value=text, choice=msg(choice))
    if check.startswith("isin"):
        choices = [_(choice) for choice in column.choices]
        hint = suggestion(text, choices, msg("Choose from the list."))
        return problem_types.NOT_A_CHOICE.at(place, value=text, choices=in_turn(map(msg, column.choices)), hint=hint)
    if check.startswith("str_length"):
        return problem_types.TOO_LONG.at(place, header=header, most=column.length)
    return problem_types.BAD_FORMAT.at(place, value=text, header=header, help=msg(column.help))


def _rule_problems(rule: TableRule, part: Part, frame: pd.DataFrame, settings: Mapping[str, Figure]) -> list[Problem]:
    """Cells that have been refused are blank in this frame, so that one slip is reported once."""
    match rule:
        case Unique():
            return list(_repeats(rule, part.rows, frame))
        case Needs():
            return [rule.problem_type.at(row.place(rule.column)) for row in part.rows if rule.is_broken_by(row)]
        case AtMost():
            verdicts = [(row, rule.order_rule(given(row.whole(rule.column)), settings)) for row in part.rows]
            return [verdict.problem(row) for row, verdict in verdicts if verdict.is_broken]
        case Count() | Total():
            return list(_past_limits(rule, part, frame, settings))
    raise TypeError(rule)


def _repeats(rule: Unique, rows: Sequence[Row], frame: pd.DataFrame) -> Iterator[Problem]:
    within, among = [column.header for column in rule.within], [column.header for column in rule.among]
    first_rows: dict[object, Row] = {}
    for row, key in zip(rows, name_keys(frame, rule.column.header, within, among, rule.idle), strict=True):
        if key is not None and (first := first_rows.setdefault(key, row)) is not row:
            values = {rule.shown_as: shown(row.values[rule.column]), "cell": first.place(rule.column).cell or ""}
            yield rule.problem_type.at(row.place(rule.column), **values)


def _past_limits(
    rule: Count | Total, part: Part, frame: pd.DataFrame, settings: Mapping[str, Figure]
) -> Iterator[Problem]:
    figures = row_figures(frame, rule)
    verdict = rule.order_rule(given(sum(figures)), settings)
    too_many = sum(figures) > rule.limits(settings).get("most", sum(figures))
    # What is missing may be in a cell that was refused.
    if not verdict.is_broken or (not too_many and any(row.bad for row in part.rows)):
        return
    if isinstance(rule, Total) and part.rows:
        yield verdict.problem(part.rows[figures.index(max(figures))])
    else:
        yield verdict.problem(part.headers)
