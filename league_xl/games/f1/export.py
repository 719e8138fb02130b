"""The orders that `export` may publish."""

from collections.abc import Mapping
from dataclasses import replace

from league_xl.core.round import Context, Outcome
from league_xl.games.f1.model import Contract
from league_xl.games.f1.orders import Orders, Wish
from league_xl.games.f1.state import Event, State


def without_idle_wishes(
    orders: Mapping[int, Orders], outcome: Outcome[State, Event], _context: Context
) -> dict[int, Orders]:
    """Wishes after the one that was granted were never read, and offers that nobody took were never known."""
    stables = (outcome.closing or outcome.state).stables
    contracts = {team: stable.contract for team, stable in stables.items() if stable.contract}
    prices = {team: contract.price for team, contract in contracts.items()}
    disclosed = {}
    for team, team_orders in orders.items():
        winter = replace(team_orders.winter, wishes=_wishes_read(team_orders.winter.wishes, contracts.get(team)))
        taken = {customer: price for customer, price in team_orders.offers.items() if prices.get(customer) == price}
        disclosed[team] = replace(team_orders, winter=winter, offers=taken)
    return disclosed


def _wishes_read(wishes: tuple[Wish, ...], contract: Contract | None) -> tuple[Wish, ...]:
    for count, wish in enumerate(wishes, 1):
        if contract and wish.maker == contract.maker:
            return wishes[:count]
    return wishes
