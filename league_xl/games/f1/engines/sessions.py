"""What an engine gives a car for one session: its trades, then its reliability test."""

from league_xl.core.dice import Dice
from league_xl.games.f1.model import Model, PitTrade, Ratings, Session, Stable, Trade, Unit
from league_xl.games.f1.orders import Outing
from league_xl.games.f1.race.car import Trim
from league_xl.games.f1.rules import Rules
from league_xl.games.f1.state import Setup


def in_first_month(model: Model, week: int, rules: Rules) -> bool:
    return not model.proven and week < model.ready + rules.month_weeks


def reliability_dice(unit: Unit, week: int, rules: Rules) -> int:
    """For its next outing (f1-8.3.2), with one more in an evolution's first month (f1-8.8.2.1)."""
    return unit.outings + 1 + in_first_month(unit.model, week, rules)


def untried(model: Model, stable: Stable, week: int, rules: Rules) -> bool:
    """It was held back for its first month, and not run in (f1-8.8.2.1.1)."""
    if model.proven or in_first_month(model, week, rules) or model.name in stable.raced:
        return False
    return stable.tested.get(model.name, 0) < rules.run_in_laps


def can_trade(ratings: Ratings, session: Session, trade: Trade | None, rules: Rules) -> bool:
    """Power stays within its limits, and so does strength in a race (f1-8.2.1)."""
    if trade is Trade.POWER:
        return ratings.power + rules.trade_power <= rules.power_cap and (
            session is Session.QUALIFYING or ratings.strength > 1
        )
    if trade is Trade.STRENGTH:
        return ratings.power >= rules.trade_power and (
            session is Session.QUALIFYING or ratings.strength < rules.strength_cap
        )
    return True


def can_pit_trade(ratings: Ratings, trade: PitTrade | None) -> bool:
    return trade is None or (ratings.has_turbo and (trade is PitTrade.TURBO or ratings.turbo > 0))


def set_up(unit: Unit, session: Session, outing: Outing, stable: Stable, week: int, rules: Rules, dice: Dice) -> Setup:
    """A trade lapses if the engine, being a replacement, cannot make it."""
    ratings = unit.model.ratings
    trade = outing.trade if can_trade(ratings, session, outing.trade, rules) else None
    pit_trade = outing.pit_trade if can_pit_trade(ratings, outing.pit_trade) else None
    to_power = (trade is Trade.POWER) - (trade is Trade.STRENGTH)
    to_turbo = (pit_trade is PitTrade.TURBO) - (pit_trade is PitTrade.PIT)
    points = ratings.strength
    if session is Session.QUALIFYING:
        points = rules.qualifying_points + (ratings.strength >= rules.strength_cap)
    test = tuple(dice.roll(20, "reliability", session.name, n) for n in range(reliability_dice(unit, week, rules)))
    trim = Trim(
        power=max(0, ratings.power + to_power * rules.trade_power - sum(die > ratings.reliability for die in test)),
        engine=points - to_power,
        turbo=ratings.turbo + to_turbo,
        pit_points=rules.pit_points * (1 - to_turbo),
        doubled=session is Session.RACE and untried(unit.model, stable, week, rules),
    )
    return Setup(unit, trim, test, trade_lapsed=(trade, pit_trade) != (outing.trade, outing.pit_trade))
