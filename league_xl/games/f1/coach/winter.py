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

_WISHES, _UPGRADES, _USUAL_LOSS = 10, 8, 6
_GIVE_UP = ((Element.LIFE, ALL), (Element.STRENGTH, 1), (Element.RELIABILITY, ALL))


def winter_orders(view: View, dice: Dice, trades: bool) -> Orders:
    """Without `trades` it keeps its maker if it can, and leaves every commitment to the team's own manager."""
    orders, own, rules = default_orders(view), temper(view.team), view.rules
    bound = view.is_owner or view.under_contract
    wishes = () if bound else _wishes(view, dice, factories=trades and own is Temper.CUSTOMER)
    if not trades:
        kept = tuple(wish for wish in orders.winter.wishes if not wish.price)
        return replace(orders, winter=replace(orders.winter, wishes=(*kept, *(w for w in wishes if w not in kept))))
    if own is Temper.BUILDER and not bound and view.cash >= rules.factory_price + RESERVE:
        upgrades = shopping_list(first_design(rules), view)[:_UPGRADES]
        return Orders(factory=True, winter=Winter(view.stable.drivers, upgrades=upgrades))
    maker = view.makers[wishes[0].maker] if wishes else view.maker
    can_pay = not view.is_owner or view.cash >= rules.generation_fee
    winter = Winter(
        view.stable.drivers, wishes, upgrades=shopping_list(maker.models[0].ratings, view)[:_UPGRADES] * can_pay
    )
    if own is Temper.PARTNER and not bound:
        winter = replace(winter, seasons=rules.longest_contract, partnership=rules.partnership_max)
    if _prefers_old(maker, view, 0 if own is Temper.TRADITIONALIST else 8):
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
    old, new = stripped(maker.last_season.ratings, _GIVE_UP, view.rules, _USUAL_LOSS)[0], maker.models[0].ratings
    return worth(old, view) > worth(upgraded(new, shopping_list(new, view), maker.cp, view.rules)[0], view) + margin
