"""The rules of a table that need nothing of the league but its settings: unique names, counts and sums.

A `Table` lists them, and the reader has pandera apply them. They only report. What is then played, under
`--use-defaults`, is up to the game's `check`. The sheet shows the same rule through `order_rule`.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from league_xl.core.layout.formula import AND, NOT, OR, Formula, Term
from league_xl.core.orders.order_rules import OrderRule
from league_xl.core.orders.tables import Column, Row, TableRule
from league_xl.core.settings import Figure

Limit = int | str | None
"""A number, the key of the setting that gives it, or no limit."""


@dataclass(frozen=True, eq=False)
class Unique(TableRule):
    """No two rows hold the same thing in `column`, case and accents aside. Each later row has the problem."""

    within: tuple[Column, ...] = ()
    """Only rows that agree in these columns are compared, such as the players of one team."""
    among: tuple[Column, ...] = ()
    """Only rows that fill one of these columns are compared."""
    shown_as: str = "name"
    """What the problem's text calls the value. It may also name the earlier {cell}."""
    idle: tuple[int | str, ...] = (0,)
    """What the columns of `among` may hold, and still not count as filled."""

    def order_rule(self, times: Formula, **values: Term) -> OrderRule:
        """`times` counts the rows that hold this row's value."""
        return OrderRule(times > 1, self.problem_type, self.column, **values)


@dataclass(frozen=True, eq=False)
class Needs(TableRule):
    """A row that fills any column of `when` must fill `column` too."""

    when: tuple[Column, ...]
    idle: tuple[int | str, ...] = (0,)
    """What those columns may hold, and still not count as filled."""

    def is_broken_by(self, row: Row) -> bool:
        is_blank = row.values.get(self.column) is None and self.column not in row.bad
        return is_blank and any(row.values.get(column) not in (None, *self.idle) for column in self.when)

    def order_rule(self, is_filled: Formula, is_needed: Formula) -> OrderRule:
        return OrderRule(AND(is_needed, NOT(is_filled)), self.problem_type, self.column)


@dataclass(frozen=True, eq=False)
class AtMost(TableRule):
    """No cell of `column` is above a setting. The problem's text may show {most}."""

    most: str
    """The setting's key."""

    def order_rule(self, figure: Formula, settings: Mapping[str, Figure]) -> OrderRule:
        most = int(settings[self.most])
        return OrderRule(figure > most, self.problem_type, self.column, most=most)


@dataclass(frozen=True, eq=False)
class Bounded(TableRule):
    """A figure of the whole table that has limits. The problem's text may show {count}, {least} and {most}."""

    least: Limit = None
    most: Limit = None

    def limits(self, settings: Mapping[str, Figure]) -> dict[str, int]:
        """`least` and `most`, of which either may be absent."""
        limits = {}
        for name, limit in (("least", self.least), ("most", self.most)):
            if isinstance(limit, str):
                limits[name] = int(settings[limit])
            elif limit is not None:
                limits[name] = limit
        return limits

    def order_rule(self, count: Formula, settings: Mapping[str, Figure]) -> OrderRule:
        limits = self.limits(settings)
        tests = []
        if "least" in limits:
            tests.append(count < limits["least"])
        if "most" in limits:
            tests.append(count > limits["most"])
        return OrderRule(OR(*tests), self.problem_type, self.column, count=count, **limits)


@dataclass(frozen=True, eq=False)
class Count(Bounded):
    """How many rows fill `column`. The problem is at its header."""

    holding: str | None = None
    """Only the rows that hold this choice count."""


@dataclass(frozen=True, eq=False)
class Total(Bounded):
    """The sum of `column`, which the problem's text may call {total}. The problem is at its largest figure."""

    plus: tuple[Column, ...] = ()
    """Other columns that are added in."""

    def order_rule(self, count: Formula, settings: Mapping[str, Figure]) -> OrderRule:
        rule = super().order_rule(count, settings)
        rule.values["total"] = count
        return rule
