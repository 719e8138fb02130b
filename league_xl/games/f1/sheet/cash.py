"""A team's orders may not cost more than its cash (f1-10.7).

The sheet tests a round's whole bill. `check` pays for the orders one by one, so as to drop only those that it must.
"""

from league_xl.core.i18n import N_
from league_xl.core.layout.formula import Formula
from league_xl.core.orders.order_rules import OrderRule, given
from league_xl.core.orders.problem_log import ProblemLog
from league_xl.core.orders.tables import Column, Row
from league_xl.core.problems import ProblemType
from league_xl.games.f1.rules import Rules

OVERSPENT = ProblemType(
    "overspent",
    N_("Your orders cost more than your cash. A car that needs an engine which you cannot pay for gets a stopgap."),
    "f1-10.7",
)
OVERSPENT_WITH_CREDIT = ProblemType(
    "overspent",
    N_("Your orders cost more than your cash. Engines that you need to start are bought for you, even on credit."),
    "f1-10.7",
)


def cash_rule(rules: Rules, cost: Formula, cash: int, at: Column) -> OrderRule:
    """A team in debt may still order what costs nothing."""
    return OrderRule(cost > max(0, cash), OVERSPENT if rules.has_stopgaps else OVERSPENT_WITH_CREDIT, at)


class Budget:
    """The cash that is left, as `check` goes down a sheet."""

    def __init__(self, rules: Rules, cash: int, log: ProblemLog) -> None:
        self._rules = rules
        self.left = cash
        self._log = log

    def pays(self, cost: int, row: Row, column: Column) -> bool:
        """Takes the cost off the cash that is left, or drops the order."""
        if not self._log.passes(row, [cash_rule(self._rules, given(cost), self.left, column)]):
            return False
        self.left -= cost
        return True
