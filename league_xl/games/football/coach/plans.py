"""The shape and the points with which to face one opponent."""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from league_xl.games.football.coach.odds import Numbers, Teams, alike, edges, joined
from league_xl.games.football.coach.points import Offer
from league_xl.games.football.coach.shapes import Eleven, lifted, shapes_of
from league_xl.games.football.coach.worth import lets_in
from league_xl.games.football.match.lineup import to_the_weakest
from league_xl.games.football.model import FIELD
from league_xl.games.football.rules import Rules

_USUAL_POINTS = 3
"""Of motivation and hard play, which it expects of either side."""


class Hunch(NamedTuple):
    """What makes the same coach meet the same opponent in different ways."""

    replies: int
    """How many times it thinks "but then they would"."""
    trust: int
    """How likely they are to field their team on paper, in percent."""


class Plan(NamedTuple):
    zones: tuple[int, ...]
    sweeps: bool
    trap: bool
    offer: Offer
    points: tuple[int, ...]
    """Of every kind together, in DF, MF and FW."""


@lru_cache(maxsize=10_000)
def best_plan(
    ours: Eleven, theirs: Eleven, home: tuple[int, int], offers: tuple[Offer, ...], hunch: Hunch, rules: Rules
) -> Plan | None:
    """`home` has our home points and theirs. None if no shape is balanced."""
    shapes = shapes_of(ours, home[0], rules)
    if not len(shapes.zones):
        return None
    guesses = joined(
        [_on_paper(theirs, home[1], rules), _with_points(shapes_of(theirs, home[1], rules).teams, home[1], rules)]
    )
    shape, weights = _think_ahead(edges(_with_points(shapes.teams, home[0], rules), guesses, rules), hunch)
    likely = np.flatnonzero(weights)

    splits, offered, prices = _splits(home[0], offers)
    totals = shapes.teams.totals[shape] + splits
    legal = np.flatnonzero((lifted(totals, rules) == totals).all(axis=1))
    if not len(legal):
        return None
    _totals, libero, trap, chance = (field[shape] for field in shapes.teams)
    teams = alike(np.maximum(totals[legal], 0), libero, trap, chance)
    gains = edges(teams, guesses.only(likely), rules) @ weights[likely] // weights.sum()
    best = legal[np.argmax(gains - prices[legal])]
    zones, points = tuple(shapes.zones[shape].tolist()), tuple(splits[best].tolist())
    return Plan(zones, bool(shapes.sweeps[shape]), bool(trap), offers[offered[best]], points)


def _think_ahead(table: Numbers, hunch: Hunch) -> tuple[int, Numbers]:
    """Each side in turn replies to all that the other has thought of. Gives our last reply, and the odds of theirs.

    `table` has a row for each of our shapes, and a column for each of theirs, starting with their team on paper.
    """
    weights = np.zeros(table.shape[1], np.int64)
    against_ours = np.zeros(table.shape[1], np.int64)
    shape = int(table[:, 0].argmax())
    for _reply in range(hunch.replies):
        against_ours += table[shape]
        weights[against_ours.argmin()] += 100 - hunch.trust
        weights[0] += hunch.trust
        shape = int((table @ weights).argmax())
    return shape, weights


def _on_paper(eleven: Eleven, home_points: int, rules: Rules) -> Teams:
    """As it plays when its coach sends nothing (football-139)."""
    levels = dict.fromkeys(FIELD, 0)
    for zone, by_zone in zip(eleven.zones, eleven.levels, strict=True):
        levels[FIELD[zone]] += by_zone[zone]
    home = to_the_weakest(levels, home_points)
    totals = np.array([[max(0, levels[zone] + home.get(zone, 0)) for zone in FIELD]], np.int64)
    return alike(totals, eleven.libero or 0, False, lets_in(eleven.keeper, eleven.libero, rules))


def _with_points(teams: Teams, home_points: int, rules: Rules) -> Teams:
    """Points go to the balance first, and then to each zone in proportion. The chosen shape's are placed with care."""
    totals = np.maximum(lifted(teams.totals, rules), 0)
    left = home_points + _USUAL_POINTS - (totals - teams.totals).sum(axis=1, keepdims=True)
    whole = np.maximum(totals.sum(axis=1, keepdims=True), 1)
    return teams._replace(totals=totals + (2 * left * totals + whole) // (2 * whole))


def _splits(home_points: int, offers: tuple[Offer, ...]) -> tuple[Numbers, Numbers, Numbers]:
    """Every way to place the points of each offer, with that offer's number and its price."""
    ways = [_ways_to_split(home_points + offer.motivation + offer.hard_play) for offer in offers]
    offered = np.repeat(np.arange(len(offers)), [len(splits) for splits in ways])
    return np.concatenate(ways), offered, np.array([offer.price for offer in offers], np.int64)[offered]


@cache
def _ways_to_split(points: int) -> Numbers:
    return np.array([(df, mf, points - df - mf) for df in range(points + 1) for mf in range(points + 1 - df)], np.int64)
