"""The two championships (f1-10.1)."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from league_xl.core.i18n import N_
from league_xl.games.f1.model import CARS, WHOLE_TEAM, Cause
from league_xl.games.f1.orders import Result
from league_xl.games.f1.rules import Rules
from league_xl.games.f1.state import Award, Raced, State

COUNTBACK, LAST_SEASON = N_("Countback"), N_("Order of choice")
Entrant = tuple[int, int]
"""A team and one of its cars, or WHOLE_TEAM."""


@dataclass(frozen=True)
class Standing:
    team: int
    car: int
    """Or WHOLE_TEAM."""
    points: int
    """With the bonus and the adjustment."""
    places: Counter[int]
    tie_break: str = ""
    bonus: int = 0
    adjustment: int = 0


def constructors(state: State, rules: Rules) -> list[Standing]:
    return _ranked([(team, WHOLE_TEAM) for team in state.order], lambda team, _car: (team, WHOLE_TEAM), state, rules)


def drivers(state: State, rules: Rules) -> list[Standing]:
    seats = [(team, car) for team in state.order for car in CARS]
    return _ranked(seats, lambda team, car: (team, car), state, rules)


def _ranked(
    entrants: Sequence[Entrant], entrant_of: Callable[[int, int], Entrant], state: State, rules: Rules
) -> list[Standing]:
    """By points, then most wins, most second places and so on. `entrants` are in the order that settles the rest."""
    places = {entrant: Counter[int]() for entrant in entrants}
    for raced in state.races:
        for result in raced.results:
            if result.place:
                places[entrant_of(result.team, result.car)][result.place] += 1
    bonus, adjustment = Counter[Entrant](), Counter[Entrant]()
    for item in state.extra:
        kind = bonus if item.fact else adjustment
        kind[entrant_of(item.team, item.car)] += item.points
    points = {
        entrant: sum(map(rules.points, places[entrant].elements())) + bonus[entrant] + adjustment[entrant]
        for entrant in entrants
    }
    # A list that stops early must lose to one that goes on, so each ends with a place beyond any.
    beyond = max((place for counted in places.values() for place in counted), default=0) + 1
    countback = {entrant: (*sorted(places[entrant].elements()), beyond) for entrant in entrants}
    with_points = Counter(points.values())
    with_countback = Counter((points[entrant], countback[entrant]) for entrant in entrants)

    def tie_break(entrant: Entrant) -> str:
        if with_points[points[entrant]] == 1 or not state.races:
            return ""
        return COUNTBACK if with_countback[points[entrant], countback[entrant]] == 1 else LAST_SEASON

    ranked = sorted(entrants, key=lambda entrant: (-points[entrant], countback[entrant]))
    return [
        Standing(*entrant, points[entrant], places[entrant], tie_break(entrant), bonus[entrant], adjustment[entrant])
        for entrant in ranked
    ]


def with_award(raced: Raced, award: Award) -> Raced:
    """The other cars close up, or make room. Prize money stays as it was paid."""
    listed = {(result.team, result.car): result for result in raced.results}
    # An imported race may lack this car, and have places that no car took.
    car = listed.pop((award.team, award.car), Result(award.team, award.car))
    finishers = {result.place: result for result in listed.values() if result.place}
    others = [result for result in listed.values() if not result.place]
    if car.place:
        finishers = {place - 1 if place > car.place else place: result for place, result in finishers.items()}
    if award.place:
        awarded = min(award.place, max(finishers, default=0) + 1)
        if awarded in finishers:
            finishers = {place + 1 if place >= awarded else place: result for place, result in finishers.items()}
        finishers[awarded] = replace(car, cause=None)
    else:
        others.append(replace(car, place=None, cause=Cause.DISQUALIFIED))
    placed = (replace(finishers[place], place=place) for place in sorted(finishers))
    return replace(raced, results=(*placed, *others), as_played=raced.as_played or raced.results)
