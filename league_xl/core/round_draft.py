"""The part of a round in progress that every game has: money, reports and changes to the teams."""

from collections import defaultdict

from league_xl.core.i18n import Message, msg, verbatim
from league_xl.core.league_rules.house_rules import (
    CATEGORY,
    LEDGER_RULE,
    ExtraPoints,
    Facts,
    Gives,
    bonus_points,
    rules_met,
)
from league_xl.core.money.ledger import FEDERATION, Entry
from league_xl.core.round import Context, Note, Team


class RoundDraft:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.names = context.names
        self.cash = defaultdict(int, context.cash)
        self.entries: list[Entry] = []
        self.notes: dict[int, list[Note]] = defaultdict(list)
        self.alerts: list[Message] = []
        """For the game master alone."""
        self.teams: dict[int, Team] = {}
        """Those that have changed name or division, or left."""

    def pay(self, payer: int, payee: int, amount: int, category: str, rule: str, note: Message) -> None:
        if amount:
            self.entries.append(Entry(self.context.round, payer, payee, amount, category, rule, note))
            self.cash[payer] -= amount
            self.cash[payee] += amount

    def grant(self, team: int, amount: int, category: str, rule: str, note: Message) -> None:
        """The federation pays a team."""
        self.pay(FEDERATION, team, amount, category, rule, note)

    def charge(self, team: int, amount: int, category: str, rule: str, note: Message) -> None:
        """A team pays the federation."""
        self.pay(team, FEDERATION, amount, category, rule, note)

    def apply_house_rules(self, team: int, facts: Facts) -> list[ExtraPoints]:
        """Pays the cash that these facts earn or cost, and returns the points, which the game must keep."""
        self.pay_house_rules(team, facts)
        earned = bonus_points(self.context.house_rules, self.context.round, team, facts)
        for bonus in earned:
            self.tell(team, CATEGORY, msg("{rule}: {points:+} in the table.", rule=bonus.reason, points=bonus.points))
        return earned

    def pay_house_rules(self, team: int, facts: Facts) -> None:
        """The cash alone, as for a cup tie."""
        for rule in rules_met(self.context.house_rules, Gives.CASH, self.context.round, facts):
            if rule.amount > 0:
                self.grant(team, rule.amount, CATEGORY, LEDGER_RULE, verbatim(rule.name))
            else:
                self.charge(team, -rule.amount, CATEGORY, LEDGER_RULE, verbatim(rule.name))
            self.tell(team, CATEGORY, msg("{rule}: {amount:+,} in cash.", rule=rule.name, amount=rule.amount))

    def tell(self, team: int, topic: str, text: Message) -> None:
        """Adds to a team's private report."""
        self.notes[team].append(Note(topic, text))
