"""The balance of DF, MF and FW (football-9), which depends on the Lineup and Tactics tabs together."""

from collections.abc import Mapping
from dataclasses import dataclass

from league_xl.core.i18n import N_, _
from league_xl.core.layout.formula import MAX, MIN, Formula, phrase
from league_xl.core.orders.order_rules import OrderRule, given
from league_xl.core.orders.problem_log import ProblemLog
from league_xl.core.orders.tables import Tab
from league_xl.core.problems import ProblemType, warning
from league_xl.games.football.model import FIELD, Points, Zone
from league_xl.games.football.rules import Rules
from league_xl.games.football.sheet.shared.columns import ZONE
from league_xl.games.football.view import View

UNBALANCED = ProblemType(
    "unbalanced",
    N_(
        "Your strongest zone totals {strongest} and your weakest {weakest}, which allows {cap}. Move players or points."
    ),
    "football-9",
)
CANNOT_BALANCE = warning(
    "cannot-balance", N_("Your squad has no balanced team, so no zone will count for more than {cap}."), "football-70"
)


@dataclass(frozen=True)
class Balance:
    strongest: Formula
    weakest: Formula
    cap: Formula
    """The most that a zone may total, as `balance_cap` has it in a match."""

    @property
    def is_off(self) -> Formula:
        return self.strongest > self.cap

    def words(self) -> Formula:
        text = _("Strongest zone {strongest}; the weakest, at {weakest}, allows {cap}")
        return phrase(text, strongest=self.strongest, weakest=self.weakest, cap=self.cap)


def balance_of(totals: Mapping[Zone, Formula], rules: Rules) -> Balance:
    field = [totals[zone] for zone in FIELD]
    weakest = MIN(*field)
    return Balance(MAX(*field), weakest, MAX(1, weakest) * rules.balance_ratio)


def balance_rule(view: View, balance: Balance) -> OrderRule:
    problem_type = UNBALANCED if view.can_balance else CANNOT_BALANCE
    return OrderRule(
        balance.is_off, problem_type, at=ZONE, strongest=balance.strongest, weakest=balance.weakest, cap=balance.cap
    )


def check_balance(view: View, lineup_tab: Tab, totals: Points, log: ProblemLog) -> None:
    """`totals` have every point in (football-11)."""
    balance = balance_of({zone: given(total) for zone, total in totals.items()}, view.rules)
    # Making the rule searches the squad for a balanced team, which is slow.
    if balance.is_off.value:
        log.report_broken(lineup_tab.headers, [balance_rule(view, balance)])
