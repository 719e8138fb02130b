"""A rule that an order must follow, declared once for both the sheet and `check`.

A tab's rules are a function of its values, each of which is a `Formula`:

    def bid_rules(lot: Lot, bid: Formula) -> Iterator[OrderRule]:
        yield OrderRule(AND(bid > 0, bid < lot.minimum), BID_TOO_LOW, at=BID, least=lot.minimum)

The sheet calls it with its cells, and lays the rules out as formulas. `check` calls it with `given(...)` of what the
reader found, and looks only at their values. So `check` never depends on a formula of the workbook that came in.
"""

from collections.abc import Iterable

from league_xl.core.i18n import Message, _
from league_xl.core.layout.formula import Formula, Term, first_of, phrase
from league_xl.core.orders.tables import Column, Row
from league_xl.core.problems import Problem, ProblemType, Severity


def given(value: int | str) -> Formula:
    """A value that the reader found. It has no text, since it is never written into a workbook."""
    return Formula("", value)


class OrderRule:
    """When `test` holds, the order has that problem, in the column `at`. `values` fill in the problem's text.

    A test that does not depend on what the coach types may be a plain True or False.
    """

    def __init__(self, test: Formula | bool, problem_type: ProblemType, at: Column, **values: Term | Message) -> None:
        self.test = test
        self.problem_type = problem_type
        self.at = at
        self.values = values

    @property
    def is_broken(self) -> bool:
        return bool(self.test.value) if isinstance(self.test, Formula) else self.test

    @property
    def is_error(self) -> bool:
        return self.problem_type.severity is Severity.ERROR

    def problem(self, row: Row) -> Problem:
        """For `check`."""
        values: dict[str, int | str | Message] = {}
        for name, value in self.values.items():
            found = value.value if isinstance(value, Formula) else value
            values[name] = found if isinstance(found, str | Message) else int(found)
        return self.problem_type.at(row.place(self.at), **values)

    def words(self) -> Formula:
        """For the sheet: the problem's text, with live figures in it."""
        terms = {name: str(value) if isinstance(value, Message) else value for name, value in self.values.items()}
        return phrase(_(self.problem_type.text), **terms)


def error_cases(rules: Iterable[OrderRule]) -> list[tuple[Term, Term]]:
    """Each error's test and words, for `first_of`. A rule that cannot be broken on this row takes no room."""
    return [(rule.test, rule.words()) for rule in rules if rule.is_error and rule.test is not False]


def first_error(rules: Iterable[OrderRule]) -> Formula:
    """What a row's Check cell shows: the words of the first error, or nothing."""
    return first_of(*error_cases(rules))
