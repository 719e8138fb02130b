"""What the computer manager thinks an engine will score.

Every figure is in thousandths of what a car scores with full power and no risk of blowing. They are whole numbers,
so that it decides the same on every machine.
"""

from functools import lru_cache
from math import comb
from typing import NamedTuple

from league_xl.games.f1.engines.sessions import TO_POWER, can_trade, engine_points
from league_xl.games.f1.model import Ratings, Session, Trade
from league_xl.games.f1.race.circuit import Circuit
from league_xl.games.f1.rules import Rules

WHOLE = 1000
_PACE = (50, 110, 220, 400, 650, 850, 930, WHOLE)
"""By power, as measured in mixed fields. A roll cannot pass its gear's highest face, so the last points add little."""
_SLOW_CELLS = 12
"""With no more cells than this for each stop, cars seldom reach the gears that strain an engine."""
_MOST_STRAINS = 10
"""In three laps."""


class Prospect(NamedTuple):
    """An engine's session, with the trade that suits it best."""

    score: int
    trade: Trade | None


def strains(circuit: Circuit) -> int:
    """About how many engine-damage rolls a car makes in the race (f1-9.7)."""
    stops = sum(segment.stops for segment in circuit.segments)
    in_three_laps = circuit.cells // stops - _SLOW_CELLS if stops else _MOST_STRAINS
    return min(max(0, in_three_laps), _MOST_STRAINS) * circuit.laps // 3


def _odds(dice: int, faces: int, hits: int) -> int:
    """Of the 20 ** `dice` throws of that many d20, those in which exactly `hits` show one of `faces` faces."""
    if hits > dice:
        return 0
    return int(comb(dice, hits) * faces**hits * (20 - faces) ** (dice - hits))


@lru_cache(maxsize=4096)
def _pace(power: int, dice: int, reliability: int, free_power: int) -> int:
    """On average, once the failures of its reliability test have cost it power."""
    total = 0
    for failures in range(dice + 1):
        left = min(max(0, power - failures), free_power, len(_PACE) - 1)
        total += _odds(dice, 20 - reliability, failures) * _PACE[left]
    return int(total // 20**dice)


@lru_cache(maxsize=1024)
def _blows(points: int, rolls: int, strain_die: int) -> int:
    """The chance that it loses all its engine points."""
    survives = sum(_odds(rolls, strain_die, lost) for lost in range(points))
    return int(WHOLE - WHOLE * survives // 20**rolls)


def prospect(ratings: Ratings, session: Session, dice: int, rolls: int, loss: int, rules: Rules) -> Prospect:
    """With `dice` for its reliability and `rolls` for damage. `loss` is what the engine is worth, should it blow."""
    best = None
    for trade, to_power in TO_POWER.items():
        if trade and not can_trade(ratings, session, trade, rules):
            continue
        pace = _pace(ratings.power + to_power * rules.trade_power, dice, ratings.reliability, rules.free_power)
        blows = _blows(engine_points(ratings, session, rules) - to_power, rolls, rules.strain_die)
        score = pace - (pace + loss) * blows // WHOLE
        if best is None or score > best.score:
            best = Prospect(score, trade)
    assert best
    return best
