"""The driver's tables: the expected cost of reaching the flag from each spot and gear (f1-9.13).

A spot is a row with a count of the stops made there. Spots are numbered from the grid to beyond the flag.

One backward pass serves every power and every price of wear. Costs are whole numbers, so that a race is the same on
every machine.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, product
from typing import NamedTuple

from league_xl.games.f1.race.circuit import Course
from league_xl.games.f1.rules.race import TOP_GEAR, Gearbox

TURN = 1000
PAST_THE_FLAG = 5
"""What a cell beyond the flag is worth: only enough to break a tie."""
_RETIREMENT = 20 * TURN
_NEVER = 10**8


class Outlook(NamedTuple):
    """What a driver expects of his wear."""

    price: int
    """Of one wear point."""
    tyres: int
    """The longest overshoot that he counts on surviving."""
    brakes: int


RACE = (Outlook(60, 5, 3), Outlook(150, 4, 3), Outlook(350, 3, 2), Outlook(900, 2, 1), Outlook(4000, 0, 1))
SOLO = (Outlook(TURN, 99, 0),)
"""In qualifying, each cell of overshoot adds a roll and nothing wears (f1-9.12)."""
SOLO_FUEL = 150
Landing = tuple[int, int, bool]
"""The spot where a move ends, its overshoot, and whether the car crashes."""


class Table(NamedTuple):
    """Each part is by gear and then by spot. Gear 0 is a standing start."""

    costs: Sequence[Sequence[int]]
    least: Sequence[Sequence[int]]
    """The lowest cost at this spot or any before it, in this gear or after a spin."""
    next_gear: Sequence[Sequence[int]]
    """The best one on an empty track."""


def shift_cost(skipped: int, price: int) -> int:
    """Fuel, then a brake, then an engine point, which is dearer (f1-9.4)."""
    cost = price * min(2, skipped)
    if skipped == 3:
        cost += TURN
    return cost


class Plans:
    def __init__(self, course: Course, outlooks: tuple[Outlook, ...], most_power: int, gearbox: Gearbox) -> None:
        # Imported here, because the process that only writes workbooks has no use for it.
        import numpy as np

        self._tables: dict[tuple[int, Outlook, bool, bool], Table] = {}
        dice, longest_roll = dict(enumerate(gearbox.dice, 1)), gearbox.longest_roll
        self.first_spots = _first_spots(course, longest_roll)
        """Each row's spot with no stop made. Each stop adds one."""
        self.landings = _landings(course, self.first_spots, longest_roll)
        """By the spot that a move starts from, and then by its cells."""
        faces = [(gear, face) for gear, die in dice.items() for face in sorted(set(die))]
        gear, face = np.array(faces).T
        weight = np.array([dice[g].count(f) for g, f in faces])[:, None, None]
        firsts = np.searchsorted(gear, list(dice))
        sides = np.array([len(die) for die in dice.values()])[:, None, None]
        # The last two axes of every array are the power and these cases.
        self._cases = list(product(outlooks, (False, True), (False, True)))
        usable = [outlook if has_brakes else outlook._replace(brakes=0) for outlook, _fuel, has_brakes in self._cases]
        price, tyres, brakes = np.array(usable).T
        power = np.arange(most_power + 1)[:, None]
        change = np.arange(-brakes.max(), most_power + 1)
        wanted = face[:, None] + change
        cells = wanted.clip(1, np.array([max(dice[g]) for g, _f in faces])[:, None])
        step = change[:, None, None]
        possible = (wanted == cells)[:, :, None, None] & (step <= power) & (-step <= brakes)
        choice = np.where(possible, (-step).clip(0) * price, _NEVER).astype(np.int32)
        shift = np.full((TOP_GEAR + 1, TOP_GEAR, 1, len(price)), _NEVER)
        for before in range(TOP_GEAR + 1):
            for after in range(max(1, before - 4), min(TOP_GEAR, before + 1) + 1):
                skipped = max(0, before - after - 1)
                for case, (outlook, has_fuel, has_brakes) in enumerate(self._cases):
                    if not skipped or (has_fuel and (has_brakes or skipped == 1)):
                        shift[before, after - 1, 0, case] = shift_cost(
                            skipped, SOLO_FUEL if outlooks is SOLO else outlook.price
                        )

        spots = len(self.landings)
        values = np.zeros((spots + longest_roll, TOP_GEAR + 1, len(power), len(price)), np.int32)
        values[spots:] -= PAST_THE_FLAG * np.arange(longest_roll, dtype=np.int32)[:, None, None, None]
        self._next_gears = np.ones(values.shape, np.int8)
        for spot in reversed(range(spots)):
            ends, over, crash = np.array(self.landings[spot]).T
            retires = (over[:, None] > tyres) | (crash[:, None] > 0)
            wear = over[:, None] * price + np.where(retires, _RETIREMENT, 0)
            landing = values[ends[cells], gear[:, None]]
            landing += choice
            landing += wear.astype(np.int32)[cells][:, :, None]
            expected = np.add.reduceat(landing.min(axis=1) * weight, firsts) // sides + shift
            values[spot] = TURN + expected.min(axis=1)
            self._next_gears[spot] += expected.argmin(axis=1)
        self._values = values

    def table(self, power: int, outlook: Outlook, has_fuel: bool, has_brakes: bool) -> Table:
        key = (power, outlook, has_fuel, has_brakes)
        table = self._tables.get(key)
        if table is None:
            table = self._tables[key] = self._cut_out(power, self._cases.index(key[1:]))
        return table

    def _cut_out(self, power: int, case: int) -> Table:
        """A memoryview is read nearly as fast as a list, and takes a tenth of the memory."""
        import numpy as np

        costs = self._values[:, :, power, case].T
        least = np.minimum.accumulate(np.minimum(costs, costs[0]), axis=1)
        parts = (costs, least, self._next_gears[:, :, power, case].T)
        return Table(*([by_spot.copy().data for by_spot in part] for part in parts))


def _first_spots(course: Course, longest_roll: int) -> list[int]:
    corners = map(course.corner, range(course.flag + longest_roll))
    return [0, *accumulate(corner.stops + 1 if corner else 1 for corner in corners)]


def _landings(course: Course, first_spots: Sequence[int], longest_roll: int) -> list[list[Landing]]:
    # Most are reached from many spots, and one of each is enough.
    known: dict[Landing, Landing] = {}
    landings = []
    for row in range(course.flag):
        for stops in range(first_spots[row + 1] - first_spots[row]):
            from_here = []
            for to in range(row, row + longest_roll + 1):
                overshoot, made, crash = course.cornering(row, stops, to)
                landing = (first_spots[to] + made, overshoot, crash)
                from_here.append(known.setdefault(landing, landing))
            landings.append(from_here)
    return landings


# A season needs two for each circuit, and a simulation may try two sets of rules.
@lru_cache(maxsize=64)
def plans_of(course: Course, outlooks: tuple[Outlook, ...], most_power: int, gearbox: Gearbox) -> Plans:
    return Plans(course, outlooks, most_power, gearbox)
