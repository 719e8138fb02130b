"""What a car gets when it needs an engine that its team cannot pay for (f1-10.7)."""

from league_xl.games.f1.model import CARS, RATED, STOPGAP, Model, Ratings
from league_xl.games.f1.rules import Rules

MOST_NEEDED = 2 * len(CARS)
"""The engines that one weekend can need: one for each car, and another if qualifying blows it."""


def stopgap(rules: Rules) -> Model:
    """With the least of every rating, it is never better than an engine that is paid for."""
    power, strength, reliability, mechanics, life, _turbo = map(rules.least, RATED)
    return Model(STOPGAP, Ratings(power, strength, reliability, mechanics, life))


def needed_models(usual: Model, price: int, cash: int, rules: Rules) -> list[Model]:
    """The model of each engine that a weekend may need, in turn: the usual one for as long as the cash lasts."""
    if not rules.has_stopgaps:
        return [usual] * MOST_NEEDED
    return [usual if count * price <= max(0, cash) else stopgap(rules) for count in range(1, MOST_NEEDED + 1)]
