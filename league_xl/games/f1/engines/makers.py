"""A maker's models and prices, and the terms of a contract."""

from dataclasses import replace

from league_xl.games.f1.engines.ratings import in_house_cost, price, stripped, upgraded
from league_xl.games.f1.model import OLD, Contract, Maker, Model, Ratings
from league_xl.games.f1.orders import Points
from league_xl.games.f1.rules import Rules


def model_name(number: int) -> str:
    return f"Mk{number}"


def new_maker(name: str, ratings: Ratings, cp: int) -> Maker:
    return Maker(name, (Model(model_name(1), ratings),), cp, ratings)


def list_price(maker: Maker, rules: Rules) -> int:
    """It holds all season, whatever the upgrades (f1-8.9.1)."""
    return maker.given_price or price(maker.listed, rules)


def waiting_weeks(cp: int, rules: Rules, *, in_house: bool) -> int:
    weeks = rules.evolution_weeks(cp)
    if in_house:
        weeks += rules.in_house_weeks
    return weeks


def evolved(maker: Maker, wanted: Points, week: int | None, rules: Rules) -> Maker:
    """With no `week`, the season has not begun and its opening model itself changes (f1-8.8.1)."""
    last = maker.models[-1]
    ratings, spent = upgraded(last.ratings, wanted, maker.cp, rules)
    if week is None:
        return replace(maker, models=(replace(last, ratings=ratings),), cp=maker.cp - spent, added=maker.added + spent)
    if not spent:
        return maker
    ready = max(week, last.ready) + waiting_weeks(spent, rules, in_house=maker.owner is not None)
    model = Model(model_name(len(maker.models) + 1), ratings, ready, proven=False)
    return replace(maker, models=(*maker.models, model), cp=maker.cp - spent)


def redesigned(maker: Maker, removals: Points, rules: Rules) -> Maker:
    """An owner takes points off the opening model, to spend their CP again (f1-8.16.4)."""
    ratings, freed = stripped(maker.models[0].ratings, removals, rules)
    return replace(maker, models=(replace(maker.models[0], ratings=ratings),), cp=maker.cp + freed, moved=freed)


def may_owe_generation_fee(maker: Maker) -> bool:
    """Only a factory does, once a season, and never for its first design."""
    return maker.owner is not None and not maker.first_design and not maker.fee_paid


def is_new_generation(maker: Maker, rules: Rules) -> bool:
    """CP that are moved are not also counted as added (f1-8.16.4)."""
    return max(maker.added - maker.moved, maker.moved) >= rules.generation_cp


def generation_fee(maker: Maker, rules: Rules) -> int:
    """What a factory's redesign now makes due."""
    return rules.generation_fee if is_new_generation(maker, rules) and may_owe_generation_fee(maker) else 0


def engine_price(team: int, contract: Contract, maker: Maker, model: Model, rules: Rules) -> int:
    if model.is_stopgap:
        return price(model.ratings, rules)
    if maker.owner == team:
        return in_house_cost(model.ratings, rules)
    if model.name == OLD and maker.owner is None:
        return price(model.ratings, rules)
    return contract.price


def surcharge(contract: Contract, engine: int) -> int:
    return engine * contract.partnership // 100


def refund(contract: Contract, spent: int, rules: Rules) -> int:
    coefficient = (rules.refund_1, rules.refund_2, rules.refund_3)[contract.seasons - 1]
    return min(spent, spent * contract.partnership * coefficient // 100**2)


def breach_penalty(contract: Contract | None, races_left: int, races_a_season: int, rules: Rules) -> int:
    """`races_left` are this season's (f1-8.12.1)."""
    if contract is None or not contract.left:
        return 0
    return (races_left + (contract.left - 1) * races_a_season) * contract.price * rules.breach_percent // 100


def loyalty_bonus(contract: Contract, rules: Rules) -> int:
    bonus = min(contract.research // rules.loyalty_spending, rules.loyalty_spending_cap)
    bonus += min(contract.evolutions, rules.loyalty_evolutions_cap)
    if contract.partnership >= rules.loyalty_partnership:
        bonus += 1
    return bonus
