"""What the computer manager thinks of a model, and how it spends a maker's CP."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from league_xl.games.f1.coach.judgement import prospect
from league_xl.games.f1.coach.tempers import Temper
from league_xl.games.f1.engines.makers import evolved, generation_fee, waiting_weeks
from league_xl.games.f1.engines.ratings import room
from league_xl.games.f1.model import RATED, Element, Maker, Ratings, Session
from league_xl.games.f1.orders import Points
from league_xl.games.f1.rules import Rules
from league_xl.games.f1.view import View

_USUAL_DICE = 3
_USUAL_STRAINS = (0, 4, 9)
"""On a slow circuit, a middling one and a fast one."""
_USUAL_LOSS = 200
_TURBO_WORTH = 5
_WEEKS_A_RACE = 3
_LAST_USEFUL_RACES = 2
"""An evolution that would serve fewer is not ordered: CP in the bank take no winter losses."""


@lru_cache(maxsize=4096)
def speed(ratings: Ratings, rules: Rules) -> int:
    """What an engine of this model scores in a usual race."""
    scores = [prospect(ratings, Session.RACE, _USUAL_DICE, rolls, _USUAL_LOSS, rules).score for rolls in _USUAL_STRAINS]
    return sum(scores) // len(scores) + _TURBO_WORTH * ratings.turbo


def worth(ratings: Ratings, temper: Temper, rules: Rules) -> int:
    return speed(ratings, rules) + temper.mechanic_worth * ratings.mechanics + temper.life_worth * ratings.life


@lru_cache(maxsize=4096)
def next_point(ratings: Ratings, temper: Temper, rules: Rules) -> Element | None:
    """The one that adds most for its CP, if any adds something."""
    now = worth(ratings, temper, rules)
    best, best_gain = None, 0
    for element in RATED:
        if room(ratings, element, rules):
            gain = 100 * (worth(ratings.plus(element, 1), temper, rules) - now) // rules.cp_cost(element)
            if gain > best_gain:
                best, best_gain = element, gain
    return best


def _points_in_turn(ratings: Ratings, cp: int, temper: Temper, rules: Rules) -> Iterator[tuple[Element, int]]:
    """Each with the CP spent so far. It saves for the best point, and does not make do with a cheaper one."""
    spent = 0
    while element := next_point(ratings, temper, rules):
        spent += rules.cp_cost(element)
        if spent > cp:
            return
        yield element, spent
        ratings = ratings.plus(element, 1)


def developed(maker: Maker, temper: Temper, rules: Rules) -> Ratings:
    """Its newest model, once its bank is spent."""
    ratings = maker.models[-1].ratings
    for element, _spent in _points_in_turn(ratings, maker.cp, temper, rules):
        ratings = ratings.plus(element, 1)
    return ratings


def wants_cp(view: View, temper: Temper) -> bool:
    """A factory's customer could not spend them, and a bank may already hold all that the model can take."""
    return view.develops and next_point(developed(view.maker, temper, view.rules), temper, view.rules) is not None


def evolution(view: View, temper: Temper, spare_cash: int) -> Points:
    """All that the bank buys before the first race, and then what can be ready in two months."""
    maker, rules, week = view.maker, view.rules, view.evolution_week
    last = maker.models[-1]
    # CP that wait in the bank for the queue to clear may be joined by others.
    if not view.develops or (week is not None and last.ready >= week + _WEEKS_A_RACE):
        return ()
    points = Counter[Element]()
    for element, spent in _points_in_turn(last.ratings, maker.cp, temper, rules):
        if week is not None:
            wait = waiting_weeks(spent, rules, in_house=view.is_owner)
            is_too_late = max(0, last.ready - week) + wait > (view.races_left + 1 - _LAST_USEFUL_RACES) * _WEEKS_A_RACE
            if is_too_late or (points and rules.evolution_weeks(spent) > 2 * rules.month_weeks):
                break
        points[element] += 1
    wanted = tuple((element, points[element]) for element in RATED if points[element])
    if view.is_owner and generation_fee(evolved(maker, wanted, week, rules), rules) > spare_cash:
        return ()
    return wanted
