"""The computer captain: a bench, a few standing orders, and the default playbook for the rest."""

from dataclasses import replace

from league_xl.core.dice import Dice
from league_xl.core.orders.tables import Sheet
from league_xl.core.turn_based.model import Task
from league_xl.games.quidditch.deeds import BEATER, CHASER, KEEPER, RINGS, SEEKER, STARTERS, Deed
from league_xl.games.quidditch.orders import TURN_FROM, Order, Orders, Plan, Rings, When, Who
from league_xl.games.quidditch.rules import Rules
from league_xl.games.quidditch.sheet.whole_sheet import as_sheet, default_orders
from league_xl.games.quidditch.squads import completed
from league_xl.games.quidditch.view import View

_BENCH = (CHASER, SEEKER, BEATER)
_KEEPER_RESERVE = 16


def captain(view: View, dice: Dice, trades: bool) -> Sheet:
    """It leaves alone a plan that the team has stored and, without `trades`, the match's one rally."""
    rules = view.rules
    orders = default_orders(view)
    if view.assignment.task is Task.SQUAD and not view.squad:
        roles = (*STARTERS, *_BENCH[: rules.substitutes])
        orders = Orders(players=completed([], view.assignment.team, rules, roles))
    elif view.assignment.task in (Task.KICK_OFF, Task.PLAY) and orders.plan is None:
        orders = replace(orders, plan=_plan(view, dice, may_rally=trades))
    return as_sheet(view, orders)


def _plan(view: View, dice: Dice, *, may_rally: bool) -> Plan:
    orders = []
    for player in view.players:
        if may_rally and player.captain and player.leadership > 0:
            orders.append(Order(player.name, Deed.RALLY, when=_when_to_rally(view.rules)))
        if player.role is KEEPER:
            orders.append(Order(player.name, Deed.THROW))
            orders.append(
                Order(player.name, Deed.UNSETTLE, when=(When.THEY_HAVE_BALL,), target=Who.HOLDER, keep=_KEEPER_RESERVE)
            )
    return Plan(tuple(orders), shots=_drawn_weights(dice, "shots"), saves=_drawn_weights(dice, "saves"))


def _when_to_rally(rules: Rules) -> tuple[str, ...]:
    """In time to help the seeker's first search, or else at once."""
    if 2 < rules.snitch_first <= rules.max_turns:
        return (f"{TURN_FROM}{rules.snitch_first - 1}",)
    return ()


def _drawn_weights(dice: Dice, label: str) -> Rings:
    return Rings(weights={ring: dice.roll(3, label, ring) for ring in RINGS})
