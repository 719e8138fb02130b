"""The rules of Herring, and what a league remembers."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from league_xl import toolkit as xl
from league_xl.toolkit import N_

SETTINGS = (
    xl.Setting("trips", 6, (1, 30), xl.Origin.OURS, "herring-1", N_("Trips in a season."), xl.Changes.BETWEEN_SEASONS),
    xl.Setting("fleet", 5, (1, 20), xl.Origin.OURS, "herring-3", N_("Boats in each fleet."), xl.Changes.ANY_ROUND),
)
GROUNDS = {N_("The Bay"): 0, N_("The Sandbank"): 1, N_("The Reef"): 2, N_("The Open Sea"): 3}
"""Each with its distance from port. The farther it is, the more fish and the more storms."""

Orders = dict[str, int]
"""How many boats go to each ground."""


@dataclass(frozen=True)
class Season:
    number: int
    trip: int
    shoals: dict[str, int]
    crates: dict[int, int]
    """What each team has landed so far."""
    closed: str = ""


@dataclass(frozen=True)
class Haul:
    trip: int
    team: int
    ground: str
    boats: int
    crates: int


def new_season(number: int, teams: Sequence[int], dice: xl.Dice) -> Season:
    return Season(number, 1, roll_shoals(len(teams), dice), dict.fromkeys(teams, 0))


def roll_shoals(teams: int, dice: xl.Dice) -> dict[str, int]:
    """A die plus twice the distance, times 20 crates for each team (herring-2)."""
    return {ground: (dice.roll(6, "shoal", ground) + 2 * distance) * 20 * teams for ground, distance in GROUNDS.items()}


def fish(season: Season, orders: Mapping[int, Orders], dice: xl.Dice) -> list[Haul]:
    """A storm leaves a ground's boats with nothing (herring-4). Otherwise they share its shoal (herring-5)."""
    hauls = []
    for ground, distance in GROUNDS.items():
        fleets = {team: orders[team][ground] for team in sorted(orders) if orders[team][ground] > 0}
        is_stormy = dice.roll(6, "storm", ground) <= distance
        shoal = 0 if is_stormy else season.shoals[ground]
        for team, boats in fleets.items():
            hauls.append(Haul(season.trip, team, ground, boats, shoal * boats // sum(fleets.values())))
    return hauls


def season_after(season: Season, hauls: Sequence[Haul], dice: xl.Dice) -> Season:
    """The ground that had more boats than any other is closed for the next trip (herring-6)."""
    crates = dict(season.crates)
    crowds = Counter[str]()
    for haul in hauls:
        crates[haul.team] += haul.crates
        crowds[haul.ground] += haul.boats
    busiest = [ground for ground, boats in crowds.items() if boats == max(crowds.values())]
    closed = busiest[0] if len(busiest) == 1 else ""
    return Season(season.number, season.trip + 1, roll_shoals(len(crates), dice), crates, closed)
