"""What an engine gives a car for one session: its trades, then its reliability test."""

from league_xl.core.dice import Dice
from league_xl.games.f1.model import Model, PitTrade, Ratings, Session, Stable, Trade, Unit
from league_xl.games.f1.orders import Outing
from league_xl.games.f1.race.car import Trim
from league_xl.games.f1.rules import Rules
from league_xl.games.f1.state import Setup

NOT_A_TURBO = -1
"""The turbo points of an engine that has no turbo: fewer than any pit trade needs."""
TURBO_POINTS_NEEDED = {PitTrade.TURBO: 0, PitTrade.PIT: 1}
"""For each pit trade (f1-8.4.2)."""
_NO_LIMIT = 100
TO_POWER = {None: 0, Trade.POWER: 1, Trade.STRENGTH: -1}
_TO_TURBO = {PitTrade.TURBO: 1, None: 0, PitTrade.PIT: -1}


def in_first_month(model: Model, week: int, rules: Rules) -> bool:
    return not model.proven and week < model.ready + rules.month_weeks


def reliability_dice(unit: Unit, week: int, rules: Rules) -> int:
    """For its next outing (f1-8.3.2), with one more in an evolution's first month (f1-8.8.2.1)."""
    dice = unit.outings + 1
    if in_first_month(unit.model, week, rules):
        dice += 1
    return dice


def untried(model: Model, stable: Stable, week: int, rules: Rules) -> bool:
    """It was held back for its first month, and not run in (f1-8.8.2.1.1)."""
    if model.proven or in_first_month(model, week, rules) or model.name in stable.raced:
        return False
    return stable.tested.get(model.name, 0) < rules.run_in_laps


def trade_limits(session: Session, trade: Trade, rules: Rules) -> tuple[range, range]:
    """The powers and the strengths from which an engine can make a trade (f1-8.2.1).

    Power must stay within its limits, and in a race so must strength.
    """
    if trade is Trade.POWER:
        powers = range(rules.power_cap - rules.trade_power + 1)
        strengths = range(2, _NO_LIMIT)
    else:
        powers = range(rules.trade_power, _NO_LIMIT)
        strengths = range(rules.strength_cap)
    if session is Session.QUALIFYING:
        strengths = range(_NO_LIMIT)
    return powers, strengths


def can_trade(ratings: Ratings, session: Session, trade: Trade, rules: Rules) -> bool:
    powers, strengths = trade_limits(session, trade, rules)
    return ratings.power in powers and ratings.strength in strengths


def turbo_points(ratings: Ratings) -> int:
    return ratings.turbo if ratings.has_turbo else NOT_A_TURBO


def set_up(unit: Unit, session: Session, outing: Outing, stable: Stable, week: int, rules: Rules, dice: Dice) -> Setup:
    """A trade lapses if the engine, being a replacement, cannot make it."""
    ratings = unit.model.ratings
    trade, pit_trade = outing.trade, outing.pit_trade
    if trade and not can_trade(ratings, session, trade, rules):
        trade = None
    if pit_trade and turbo_points(ratings) < TURBO_POINTS_NEEDED[pit_trade]:
        pit_trade = None
    test = tuple(dice.roll(20, "reliability", session.name, n) for n in range(reliability_dice(unit, week, rules)))
    failures = sum(die > ratings.reliability for die in test)
    trim = Trim(
        power=max(0, ratings.power + TO_POWER[trade] * rules.trade_power - failures),
        engine=engine_points(ratings, session, rules) - TO_POWER[trade],
        turbo=ratings.turbo + _TO_TURBO[pit_trade],
        pit_points=rules.pit_points * (1 - _TO_TURBO[pit_trade]),
        doubled=session is Session.RACE and untried(unit.model, stable, week, rules),
    )
    return Setup(unit, trim, test, trade_lapsed=(trade, pit_trade) != (outing.trade, outing.pit_trade))


def engine_points(ratings: Ratings, session: Session, rules: Rules) -> int:
    """Before any trade. In qualifying, strength counts only at its cap (f1-8.2.1.1)."""
    if session is Session.RACE:
        return ratings.strength
    if ratings.strength >= rules.strength_cap:
        return rules.qualifying_points + 1
    return rules.qualifying_points
