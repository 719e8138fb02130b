"""What the check of a sheet has found so far."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import TypeVar

from league_xl.core.i18n import Message, msg
from league_xl.core.orders.order_rules import OrderRule
from league_xl.core.orders.table_rules import Unique
from league_xl.core.orders.tables import Column, Row
from league_xl.core.problems import Problem, ProblemType, suggestion
from league_xl.core.typed_words import fold

T = TypeVar("T")


@dataclass
class ProblemLog:
    problems: list[Problem] = field(default_factory=list)
    repairs: list[Message] = field(default_factory=list)
    _seen: dict[Hashable, Row] = field(default_factory=dict)

    def report(self, problem_type: ProblemType, row: Row, column: Column, **values: int | str | Message) -> None:
        self.problems.append(problem_type.at(row.place(column), **values))

    def drop(
        self, row: Row, column: Column, problem_type: ProblemType | None = None, **values: int | str | Message
    ) -> None:
        """Refuses a row's order. With no `problem_type`, the reader has already said why."""
        if problem_type:
            self.report(problem_type, row, column, **values)
        self.repairs.append(msg("The order at {cell} was dropped.", cell=str(replace(row.place(column), file=None))))

    def passes(self, row: Row, rules: Iterable[OrderRule]) -> bool:
        """Drops the row's order at its first error. The warnings before that one are reported."""
        for rule in rules:
            if rule.is_broken:
                self.problems.append(rule.problem(row))
                if rule.is_error:
                    self.drop(row, rule.at)
                    return False
        return True

    def report_broken(self, row: Row, rules: Iterable[OrderRule]) -> None:
        """Reports every rule that is broken, and drops nothing."""
        self.problems += [rule.problem(row) for rule in rules if rule.is_broken]

    def report_first(self, row: Row, rules: Iterable[OrderRule]) -> None:
        """Reports the first rule that is broken, as the row's Check cell does, and drops nothing."""
        for rule in rules:
            if rule.is_broken:
                self.problems.append(rule.problem(row))
                return

    def readable(self, rows: Iterable[Row]) -> Iterator[Row]:
        """The rows in which the reader refused no cell. The others are dropped."""
        for row in rows:
            if row.bad:
                self.drop(row, next(column for column in row.values if column in row.bad))
            else:
                yield row

    def named(
        self, row: Row, column: Column, options: Mapping[str, T], unknown: ProblemType, otherwise: Message
    ) -> T | None:
        """What a cell names, among the options of its drop-down. A name that is none of them drops the order."""
        text = row.text(column)
        found = next((value for name, value in options.items() if fold(name) == fold(text)), None)
        if found is None and text:
            self.drop(row, column, unknown, name=text, hint=suggestion(text, options, otherwise))
        return found

    def is_first(self, row: Row, unique: Unique, key: Hashable) -> bool:
        """Whether no earlier row had that key. A later one is dropped, and the reader has already said why."""
        if self._seen.setdefault((unique, key), row) is row:
            return True
        self.drop(row, unique.column)
        return False

    def first(self, row: Row, column: Column, twice: ProblemType, key: Hashable) -> bool:
        """Whether this is the column's first row with that key. A later one is dropped."""
        earlier = self._seen.setdefault((column, key), row)
        if earlier is not row:
            self.drop(row, column, twice, name=str(row.values[column]), cell=earlier.place(column).cell or "")
        return earlier is row
