"""Money: whole amounts that move from one account to another."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from league_xl.core.i18n import N_, Message

FEDERATION = -1
"""The account of everyone outside the league. A team's account is its id."""
FEDERATION_NAME = N_("Federation")
FOUNDING = N_("Founding")
"""The category of what a team gets on joining, or gives up on folding."""


@dataclass(frozen=True)
class Entry:
    round: int
    payer: int
    payee: int
    amount: int
    category: str
    rule: str
    note: Message


def balances(opening: Mapping[int, int], entries: Iterable[Entry]) -> dict[int, int]:
    cash = dict(opening)
    for entry in entries:
        for account, change in ((entry.payer, -entry.amount), (entry.payee, entry.amount)):
            if account != FEDERATION:
                cash[account] = cash.get(account, 0) + change
    return cash
