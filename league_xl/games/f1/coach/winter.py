"""The computer manager's winter. It leaves its upgrades for the first race's sheet, when it knows its maker."""

from dataclasses import replace

from league_xl.core.dice import Dice
from league_xl.games.f1.coach.developing import developed, speed, worth
from league_xl.games.f1.coach.tempers import Temper
from league_xl.games.f1.engines.makers import list_price, refund
from league_xl.games.f1.engines.ratings import ALL, price, stripped
from league_xl.games.f1.model import Contract, Element, Maker, Ratings
from league_xl.games.f1.office.tabs import MOST_DOLLARS
from league_xl.games.f1.orders import OldModel, Orders, Points, Winter, Wish
from league_xl.games.f1.sheet.defaults import default_orders
from league_xl.games.f1.view import View

_WISHES = 12
_TASTE = 40
"""The most that its dice add to a maker's worth."""
_LOSS_A_DIE = 6
"""The CP that it expects an old model to lose for each extra season."""


def winter_orders(view: View, dice: Dice, temper: Temper) -> Orders:
    rules = view.rules
    is_bound = view.is_owner or view.under_contract
    if temper.builds and not is_bound and view.cash >= 2 * rules.factory_price:
        return Orders(factory=True, winter=Winter(view.stable.drivers))
    winter = Winter(view.stable.drivers)
    maker = view.maker if is_bound else None
    if not is_bound:
        # Only a computer's factory is known to agree, since it works out the same price.
        wishes = _wishes(view, dice, temper, view.computers if view.team in view.computers else frozenset())
        winter = replace(winter, wishes=wishes, seasons=rules.longest_contract if temper.commits else 1)
        maker = view.makers[wishes[0].maker] if wishes else None
    if maker is None:
        return Orders(winter=winter)
    if not is_bound and _partnership_pays(view, maker, winter.seasons):
        winter = replace(winter, partnership=rules.partnership_max)
    if maker.owner in (None, view.team) and view.season > 1:
        winter = _with_old_model(winter, maker, view)
    customers = [team for team in view.customers.values() if {team, view.team} <= view.computers]
    return Orders(offers={team: _asking_price(maker, view) for team in customers}, winter=winter)


def stand_in_orders(view: View, dice: Dice) -> Orders:
    """It keeps its maker if it can, and leaves every commitment to the team's manager."""
    orders = default_orders(view)
    kept = tuple(wish for wish in orders.winter.wishes if not wish.price)
    wishes = () if view.is_owner or view.under_contract else _wishes(view, dice, Temper(), frozenset())
    others = tuple(wish for wish in wishes if wish not in kept)
    return replace(orders, winter=replace(orders.winter, wishes=(kept + others)[:_WISHES]))


def _wishes(view: View, dice: Dice, temper: Temper, owners: frozenset[int]) -> tuple[Wish, ...]:
    """Among the free makers, and the factories of `owners`."""
    rules = view.rules
    promise = {}
    for number in view.choices.values():
        maker = view.makers[number]
        if maker.owner is None:
            promise[Wish(number)] = worth(developed(maker, temper, rules), temper, rules)
        elif maker.owner in owners:
            promise[Wish(number, _asking_price(maker, view))] = worth(maker.models[0].ratings, temper, rules)
    ranked = sorted(promise, key=lambda wish: -promise[wish] - dice.roll(_TASTE, "taste", wish.maker))
    return tuple(ranked[:_WISHES])


def _asking_price(factory: Maker, view: View) -> int:
    """The full price of what its bank will make of the engine, so that the owner does not sell at a loss."""
    return min(max(1, price(developed(factory, Temper(), view.rules), view.rules)), MOST_DOLLARS)


def _partnership_pays(view: View, maker: Maker, seasons: int) -> bool:
    """Whether a season's refunds would pass its surcharges, at about one engine a race."""
    rules, races = view.rules, view.races_a_season
    engines = races * list_price(maker, rules)
    surcharges = engines * rules.partnership_max // 100
    income = races * (rules.sponsorship(view.stable.popularity) - rules.running_costs) + rules.last_prize
    research = max(0, view.cash + income - engines - surcharges)
    # The tests for further seasons may fail, and each refund buys more dice.
    contract = Contract(0, seasons=(1 + seasons) // 2, partnership=rules.partnership_max)
    refunded = refund(contract, research, rules)
    return refunded + refund(contract, refunded, rules) > surcharges


def _with_old_model(winter: Winter, maker: Maker, view: View) -> Winter:
    """It costs nothing to have one on sale, and each weekend chooses between it and the new one."""
    archives = {OldModel.LAST_SEASON: maker.last_season, OldModel.SAME: maker.kept}
    speeds = {}
    for choice, archive in archives.items():
        if archive:
            give_up = _give_up(archive.ratings, view)
            ratings, _freed = stripped(archive.ratings, give_up, view.rules, _LOSS_A_DIE * (archive.seasons + 1))
            speeds[choice, give_up] = speed(ratings, view.rules)
    if not speeds:
        return winter
    choice, give_up = max(speeds, key=speeds.__getitem__)
    return replace(winter, old_model=choice, give_up=give_up)


def _give_up(ratings: Ratings, view: View) -> Points:
    """What it misses least. Mechanics come last, since the new model would lose them too."""
    spare_life = ratings.life - view.rules.life_min - 2
    points = ((Element.TURBO, ALL), (Element.LIFE, spare_life), (Element.RELIABILITY, ALL))
    return tuple((element, most) for element, most in points if most > 0)
