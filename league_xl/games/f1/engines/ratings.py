"""What ratings are worth, and how CP and time change them."""

import math
from collections.abc import Sequence
from dataclasses import replace

from league_xl.core.dice import Dice
from league_xl.games.f1.model import RATED, Element, Ratings
from league_xl.games.f1.orders import Points
from league_xl.games.f1.rules import Rules

_GIVEN_UP = (Element.LIFE, Element.TURBO, Element.RELIABILITY, Element.STRENGTH, Element.POWER, Element.MECHANICS)
"""The order in which an old model loses what its team's own list does not cover."""
ALL = 99
"""As many points as can be."""


def value(ratings: Ratings, rules: Rules) -> int:
    """Its CP, counting reliability from its minimum only."""
    points = sum(ratings[element] * rules.cp_cost(element) for element in RATED)
    if ratings.has_turbo:
        points += rules.to_turbo_cp
    return points - rules.reliability_min * rules.reliability_cp


def price(ratings: Ratings, rules: Rules) -> int:
    return rules.engine_price(value(ratings, rules))


def in_house_cost(ratings: Ratings, rules: Rules) -> int:
    return price(ratings, rules) * rules.in_house_percent // 100


def first_design(rules: Rules) -> Ratings:
    return Ratings(
        rules.factory_power,
        rules.factory_strength,
        rules.factory_reliability,
        rules.factory_mechanics,
        rules.factory_life,
    )


def room(ratings: Ratings, element: Element, rules: Rules) -> int:
    """How many points of an element can be added."""
    if element is Element.TO_TURBO:
        return 0 if ratings.has_turbo else 1
    if element is Element.FROM_TURBO:
        return 1 if ratings.has_turbo else 0
    if element is Element.TURBO and not ratings.has_turbo:
        return 0
    return max(0, rules.cap(element) - ratings[element])


def with_points(ratings: Ratings, element: Element, points: int) -> Ratings:
    """A conversion, either way, leaves no turbo point (f1-8.4.3)."""
    if element in RATED:
        return ratings.plus(element, points)
    return replace(ratings, has_turbo=element is Element.TO_TURBO, turbo=0) if points else ratings


def upgraded(ratings: Ratings, wanted: Points, cp: int, rules: Rules) -> tuple[Ratings, int]:
    """Buys what the caps and `cp` allow of each element in turn. Returns the CP spent too."""
    spent = 0
    for element, most in wanted:
        cost = rules.cp_cost(element)
        points = min(most, room(ratings, element, rules), (cp - spent) // cost)
        ratings = with_points(ratings, element, points)
        spent += points * cost
    return ratings, spent


def spent_in_turn(ratings: Ratings, priorities: Sequence[Element], cp: int, rules: Rules) -> tuple[Ratings, int]:
    """A point of each priority, round after round, and what is left on whatever it will buy (f1-8.13)."""
    # No point costs less than 1 CP, so that many rounds are enough.
    in_turn = [(element, 1) for _round in range(cp) for element in priorities]
    the_rest = [(element, ALL) for element in RATED]
    return upgraded(ratings, (*in_turn, *the_rest), cp, rules)


def stripped(ratings: Ratings, removals: Points, rules: Rules, loss: int | None = None) -> tuple[Ratings, int]:
    """Removes points down to the minimums or, with a `loss`, until its CP are covered (f1-8.17.1.1)."""
    if loss is not None:
        removals += tuple((element, ALL) for element in _GIVEN_UP)
    freed = 0
    for element, most in removals:
        cost = rules.cp_cost(element)
        needed = most if loss is None else math.ceil((loss - freed) / cost)
        points = max(0, min(most, needed, ratings[element] - rules.least(element)))
        ratings = ratings.plus(element, -points)
        freed += points * cost
    return ratings, freed


def after_winter(ratings: Ratings, rules: Rules, dice: Dice) -> tuple[Ratings, dict[Element, list[int]]]:
    """One d20 for each point above the safe level (f1-8.11)."""
    rolls = {
        element: [dice.roll(20, element.key, n) for n in range(ratings[element] - rules.safe_level(element))]
        for element in RATED
    }
    for element, faces in rolls.items():
        ratings = ratings.plus(element, -sum(die <= rules.winter_loss(element) for die in faces))
    return ratings, rolls


def old_model_loss(dice: Sequence[int]) -> int:
    """Each die is halved by itself (f1-8.17.1, f1-8.17.1.2)."""
    return sum((die + 1) // 2 for die in dice)
