"""The driver's tables: the expected cost of reaching the flag from each row, count of stops and gear (f1-9.13).

One backward pass serves every power and every price of wear. Costs are whole numbers, so that a race is the same on
every machine.
"""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

from league_xl.games.f1.race.circuit import MOST_STOPS, Course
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
Table = list[list[list[int]]]
"""By row, stops made and gear. Gear 0 is a standing start."""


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

        values = np.zeros((course.flag + longest_roll, MOST_STOPS + 1, TOP_GEAR + 1, len(power), len(price)), np.int32)
        values[course.flag :] -= PAST_THE_FLAG * np.arange(longest_roll, dtype=np.int32)[:, None, None, None, None]
        for row in reversed(range(course.flag)):
            corner = course.corner(row)
            for stops in range(corner.stops + 1 if corner else 1):
                moves = [course.cornering(row, stops, row + n) for n in range(longest_roll + 1)]
                over, made, crash = np.array(moves).T
                retires = (over[:, None] > tyres) | (crash[:, None] > 0)
                wear = over[:, None] * price + np.where(retires, _RETIREMENT, 0)
                landing = values[row + cells, made[cells], gear[:, None]]
                landing += choice
                landing += wear.astype(np.int32)[cells][:, :, None]
                expected = np.add.reduceat(landing.min(axis=1) * weight, firsts) // sides
                values[row, stops] = TURN + (expected + shift).min(axis=1)
        self._values = values[: course.flag]

    def table(self, power: int, outlook: Outlook, has_fuel: bool, has_brakes: bool) -> Table:
        key = (power, outlook, has_fuel, has_brakes)
        if key not in self._tables:
            self._tables[key] = self._values[:, :, :, power, self._cases.index(key[1:])].tolist()
        return self._tables[key]


@lru_cache(maxsize=24)
def plans_of(course: Course, outlooks: tuple[Outlook, ...], most_power: int, gearbox: Gearbox) -> Plans:
    return Plans(course, outlooks, most_power, gearbox)
