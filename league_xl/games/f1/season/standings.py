"""The two championships (f1-10.1)."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from league_xl.core.i18n import N_
from league_xl.games.f1.model import CARS, Cause
from league_xl.games.f1.orders import Result
from league_xl.games.f1.rules import Rules
from league_xl.games.f1.state import Award, Raced, State

COUNTBACK, LAST_SEASON = N_("Countback"), N_("Order of choice")


@dataclass(frozen=True)
class Standing:
    team: int
    car: int
    """0 for the team as a whole."""
    points: int
    places: Counter[int]
    tie_break: str = ""


def constructors(state: State, rules: Rules) -> list[Standing]:
    return _ranked([(team, 0) for team in state.order], lambda result: (result.team, 0), state, rules)


def drivers(state: State, rules: Rules) -> list[Standing]:
    seats = [(team, car) for team in state.order for car in CARS]
    return _ranked(seats, lambda result: (result.team, result.car), state, rules)


def _ranked(
    entrants: Sequence[tuple[int, int]], entrant: Callable[[Result], tuple[int, int]], state: State, rules: Rules
) -> list[Standing]:
    """By points, then most wins, most second places and so on. `entrants` are in the order that settles the rest."""
    places = {own: Counter[int]() for own in entrants}
    for result in (result for raced in state.races for result in raced.results):
        if result.place:
            places[entrant(result)][result.place] += 1
    points = {own: sum(rules.points(place) for place in found.elements()) for own, found in places.items()}
    # A list that stops early must lose to one that goes on, so each ends with a place beyond any.
    countback = {own: (*sorted(found.elements()), len(CARS) * len(entrants) + 1) for own, found in places.items()}
    level, same = Counter(points.values()), Counter(countback.values())
    return [
        Standing(
            *own,
            points[own],
            places[own],
            ""
            if level[points[own]] == 1 or not state.races
            else COUNTBACK
            if same[countback[own]] == 1
            else LAST_SEASON,
        )
        for own in sorted(entrants, key=lambda own: (-points[own], countback[own]))
    ]


def with_award(raced: Raced, award: Award) -> Raced:
    """The other cars close up, or make room. Prize money stays as it was paid."""
    [car] = (r for r in raced.results if (r.team, r.car) == (award.team, award.car))
    finishers = [r for r in raced.results if r.place and r is not car]
    others = [r for r in raced.results if not r.place and r is not car]
    if award.place:
        finishers.insert(award.place - 1, replace(car, cause=None))
    else:
        others.append(replace(car, place=None, cause=Cause.DISQUALIFIED))
    placed = (replace(result, place=place) for place, result in enumerate(finishers, 1))
    return replace(raced, results=(*placed, *others), as_played=raced.as_played or raced.results)
