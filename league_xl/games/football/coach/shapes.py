"""The different teams that a coach can make of the same eleven players."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from league_xl.games.football.coach.odds import Numbers, Teams, alike, joined
from league_xl.games.football.coach.worth import lets_in
from league_xl.games.football.model import DF, FIELD, GK, SW, Lineup, Player, Zone
from league_xl.games.football.players import at_ease, level_in
from league_xl.games.football.rules import Rules

_MOST_MOVED = 3
_STEPS = 12
"""Two line-ups count as the same if their zones differ by less than a team's levels divided by this."""


class Eleven(NamedTuple):
    """A line-up with no names, so that what was worked out for it can be used again."""

    keeper: int
    libero: int | None
    zones: tuple[int, ...]
    """Where each of the others plays, as a place in FIELD."""
    levels: tuple[tuple[int, ...], ...]
    """What each of them would count for in DF, MF and FW."""
    libero_levels: tuple[int, ...]
    """The same for the SW."""


class Shapes(NamedTuple):
    """Each field has one entry for each shape."""

    zones: Numbers
    """As those of an Eleven. A SW comes last, as a DF."""
    sweeps: Numbers
    """1 if the SW plays as one."""
    teams: Teams
    """With no points."""


def eleven_of(players: Sequence[Player], lineup: Lineup, rules: Rules) -> Eleven:
    keeper, libero = 0, None
    zones, levels = [], []
    libero_levels: tuple[int, ...] = ()
    for player in players:
        zone = lineup.get(player.id)
        if zone is GK:
            keeper = player.level
        elif zone is SW:
            libero = level_in(player, SW, rules)
            libero_levels = _by_zone(player.position, player.level, player.qualified, rules.position_loss)
        elif zone:
            zones.append(FIELD.index(zone))
            levels.append(_by_zone(player.position, player.level, player.qualified, rules.position_loss))
    return Eleven(keeper, libero, tuple(zones), tuple(levels), libero_levels)


@cache
def _by_zone(position: Zone, level: int, qualified: tuple[Zone, ...], position_loss: int) -> tuple[int, ...]:
    player = Player("", "", position, level, qualified=qualified)
    return tuple(level if at_ease(player, zone) else level - position_loss for zone in FIELD)


def in_shape(lineup: Lineup, zones: Sequence[int], sweeps: bool) -> Lineup:
    """The line-up that an Eleven was made from, with its players moved to the zones of a shape."""
    moving = [player for player, zone in lineup.items() if zone in FIELD]
    if not sweeps:
        moving += [player for player, zone in lineup.items() if zone is SW]
    return lineup | {player: FIELD[zone] for player, zone in zip(moving, zones, strict=False)}


def lifted(totals: Numbers, rules: Rules) -> Numbers:
    """With the weak zones raised until the team is balanced (football-9)."""
    least = (totals.max(axis=1, keepdims=True) + rules.balance_ratio - 1) // rules.balance_ratio
    return np.where(least > 1, np.maximum(totals, least), totals)


@lru_cache(maxsize=2000)
def shapes_of(eleven: Eleven, home_points: int, rules: Rules) -> Shapes:
    """Those that its home points can balance, each with and without the trap. A lopsided squad may have none."""
    zones, sweeps, teams = [], [], []
    libero = eleven.libero
    if libero is not None:
        moved, totals = _moves(eleven.zones, eleven.levels, 1, home_points, rules)
        zones.append(np.pad(moved, ((0, 0), (0, 1)), constant_values=FIELD.index(DF)))
        sweeps += [1] * len(moved)
        teams.append(alike(totals, libero, False, lets_in(eleven.keeper, libero, rules)))
        eleven = eleven._replace(zones=(*eleven.zones, FIELD.index(DF)), levels=(*eleven.levels, eleven.libero_levels))
    moved, totals = _moves(eleven.zones, eleven.levels, 0, home_points, rules)
    for trap in (False, True):
        zones.append(moved)
        sweeps += [0] * len(moved)
        teams.append(alike(totals, 0, trap, lets_in(eleven.keeper, None, rules)))
    return Shapes(np.concatenate(zones), np.array(sweeps, np.int64), joined(teams))


def _moves(
    zones: Sequence[int], levels: Sequence[Sequence[int]], liberos: int, home_points: int, rules: Rules
) -> tuple[Numbers, Numbers]:
    """The legal line-ups that moving a few players gives, and their totals. Of those that are alike, the strongest."""
    count = len(zones)
    steps, chosen = _steps(count)
    # For each player and each step round the three zones: what he adds to their totals, and to their numbers.
    adds = np.zeros((count, len(FIELD), 2 * len(FIELD)))
    for player, step in product(range(count), range(len(FIELD))):
        zone = (zones[player] + step) % len(FIELD)
        adds[player, step, zone] = levels[player][zone]
        adds[player, step, len(FIELD) + zone] = 1
    sums = (chosen @ adds.reshape(count * len(FIELD), 2 * len(FIELD))).astype(np.int64)
    totals, numbers = sums[:, : len(FIELD)], sums[:, len(FIELD) :]

    stand_ins = rules.team_size - 1 - liberos - count
    rows = np.flatnonzero(np.maximum(rules.zone_minimum - numbers, 0).sum(axis=1) <= stand_ins)
    rows = rows[(lifted(totals[rows], rules) - totals[rows]).sum(axis=1) <= home_points]
    strengths = totals[rows].sum(axis=1)
    rows = rows[np.argsort(-strengths, kind="stable")]
    step = max(1, int(strengths.max(initial=0)) // _STEPS)
    _kinds, firsts = np.unique(totals[rows, 0] // step * 1000 + totals[rows, 2] // step, return_index=True)
    rows = rows[np.sort(firsts)]
    return (np.array(zones, np.int64) + steps[rows]) % len(FIELD), totals[rows]


@cache
def _steps(count: int) -> tuple[Numbers, NDArray[np.float64]]:
    """Every way to move a few of `count` players one or two zones on. The second form has a 1 for each step taken."""
    ways = []
    for moved in range(min(count, _MOST_MOVED) + 1):
        for players, distances in product(combinations(range(count), moved), product((1, 2), repeat=moved)):
            by_player = dict(zip(players, distances, strict=True))
            ways.append([by_player.get(player, 0) for player in range(count)])
    steps = np.array(ways, np.int64).reshape(len(ways), count)
    return steps, np.eye(len(FIELD))[steps].reshape(len(ways), count * len(FIELD))
