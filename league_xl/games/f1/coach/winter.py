"""The computer manager's winter."""

from dataclasses import replace

from league_xl.core.dice import Dice
from league_xl.games.f1.coach.judgement import RESERVE, Temper, promise, shopping_list, temper, worth
from league_xl.games.f1.engines.makers import list_price
from league_xl.games.f1.engines.ratings import ALL, first_design, stripped, upgraded
from league_xl.games.f1.model import Element, Maker
from league_xl.games.f1.orders import OldModel, Orders, Winter, Wish
from league_xl.games.f1.sheet.defaults import default_orders
from league_xl.games.f1.view import View

_WISHES = 10
_UPGRADES = 8
_USUAL_LOSS = 6
"""The CP that it expects an old model to lose."""
_GIVE_UP = ((Element.LIFE, ALL), (Element.STRENGTH, 1), (Element.RELIABILITY, ALL))


def winter_orders(view: View, dice: Dice, trades: bool) -> Orders:
    """Without `trades` it keeps its maker if it can, and leaves every commitment to the team's own manager."""
    rules = view.rules
    temperament = temper(view.team)
    bound = view.is_owner or view.under_contract
    wishes = () if bound else _wishes(view, dice, factories=trades and temperament is Temper.CUSTOMER)
    if not trades:
        orders = default_orders(view)
        kept = tuple(wish for wish in orders.winter.wishes if not wish.price)
        others = tuple(wish for wish in wishes if wish not in kept)
        return replace(orders, winter=replace(orders.winter, wishes=kept + others))
    if temperament is Temper.BUILDER and not bound and view.cash >= rules.factory_price + RESERVE:
        upgrades = shopping_list(first_design(rules), view)[:_UPGRADES]
        return Orders(factory=True, winter=Winter(view.stable.drivers, upgrades=upgrades))
    maker = view.makers[wishes[0].maker] if wishes else view.maker
    winter = Winter(view.stable.drivers, wishes)
    if not view.is_owner or view.cash >= rules.generation_fee:
        winter = replace(winter, upgrades=shopping_list(maker.models[0].ratings, view)[:_UPGRADES])
    if temperament is Temper.PARTNER and not bound:
        winter = replace(winter, seasons=rules.longest_contract, partnership=rules.partnership_max)
    if _prefers_old(maker, view, 0 if temperament is Temper.TRADITIONALIST else 8):
        winter = replace(winter, old_model=OldModel.LAST_SEASON, give_up=_GIVE_UP)
    # Every computer team expects a factory to ask its list price, which is how two of them agree.
    customers = (team for team in view.customers.values() if temper(team) is Temper.CUSTOMER)
    return Orders(offers=dict.fromkeys(customers, list_price(maker, rules)), winter=winter)


def _wishes(view: View, dice: Dice, *, factories: bool) -> tuple[Wish, ...]:
    makers = {n: view.makers[n] for n in view.choices.values() if factories or view.makers[n].owner is None}
    ranked = sorted(makers, key=lambda n: -promise(makers[n], view) - dice.roll(8, "taste", n))[:_WISHES]
    return tuple(Wish(n, 0 if makers[n].owner is None else list_price(makers[n], view.rules)) for n in ranked)


def _prefers_old(maker: Maker, view: View, margin: int) -> bool:
    if maker.last_season is None:
        return False
    old, _freed = stripped(maker.last_season.ratings, _GIVE_UP, view.rules, _USUAL_LOSS)
    opening = maker.models[0].ratings
    new, _spent = upgraded(opening, shopping_list(opening, view), maker.cp, view.rules)
    return worth(old, view) > worth(new, view) + margin
