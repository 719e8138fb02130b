"""The driver that every car has. Its orders say only what he may spend (f1-9.13)."""

from collections import Counter
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from league_xl.games.f1.model import TurboUse
from league_xl.games.f1.race.car import Car, Effect, Track
from league_xl.games.f1.race.plans import PAST_THE_FLAG, RACE, SOLO, SOLO_FUEL, TURN, Outlook, Plans, shift_cost
from league_xl.games.f1.rules.race import TOP_GEAR

PIT_GEAR = 4
SLIPSTREAM_GEAR = 4
STRAINING_GEAR = 5
_LONGEST_TOW = 30
_WORTH_A_TURBO = 300
"""The gain that a turbo point is kept for, while there is a lap left for each."""


class Shift(NamedTuple):
    gear: int
    skipped: int
    turbo: bool

    @property
    def fuel(self) -> int:
        """A turbo point burns one, and so does skipping gears, however many (f1-9.4)."""
        fuel = 1 if self.skipped else 0
        return fuel + 1 if self.turbo else fuel

    @property
    def brakes(self) -> int:
        return 1 if self.skipped > 1 else 0


class Move(NamedTuple):
    cost: int
    cells: int
    tows: int = 0
    tow_brakes: int = 0


@lru_cache(maxsize=64)
def _counted(die: tuple[int, ...]) -> Counter[int]:
    return Counter(die)


class Driver:
    """His reckoning for one turn."""

    def __init__(self, car: Car, track: Track, plans: Plans) -> None:
        self.car = car
        self.track = track
        self.plans = plans
        rules, risk = track.rules, car.driving.risk
        self.gearbox = rules.gearbox
        self.box = track.box(car)
        self.room = track.room(car, self.gearbox.longest_roll + _LONGEST_TOW)
        self.retirement = TURN * rules.retirement_turns(risk)
        self.outlook = SOLO[0] if track.solo else self._outlook()
        self.power = min(car.power, rules.free_power)
        self.price = self.outlook.price
        self.strain = self._peril(car.engine, rules.strain_die) * car.trim.damage_rolls
        self.exposure = 1 + min(2, sum(other.gear >= STRAINING_GEAR for other in track.running if other is not car))
        """How many cars' top faces he reckons with, his own included."""
        self.contact = self._peril(car.body, rules.contact_die)
        self.ahead = {
            other.row: other.gear for other in sorted(track.running, key=lambda other: -other.gear) if not other.in_box
        }
        self._costs: dict[tuple[Shift, int], int] = {}

    def _outlook(self) -> Outlook:
        """Wear is dearer the more laps are left and the less of it there is."""
        car, course, rules = self.car, self.track.course, self.track.rules
        left = TURN * (course.flag - car.row) // course.lap
        price = left * rules.wear_price(car.driving.risk) // (100 * max(1, car.tyres + car.brakes))
        nearest = sum(price * price > low.price * high.price for low, high in pairwise(RACE))
        affordable = next(n for n, outlook in enumerate(RACE) if outlook.tyres <= car.tyres + 1)
        return RACE[max(nearest, affordable)]

    def _peril(self, points: int, die: int) -> int:
        """The expected cost of a d20 that may take one of these points."""
        return self.retirement // int(6 ** (points - 1)) * die // 20

    def shift(self) -> Shift:
        costs = {shift: self._expected(shift) for shift in self._shifts(turbo=False)}
        best = min(costs, key=costs.__getitem__)
        gain = self._turbo_gain()
        if gain is not None:
            boosted = {shift: self._expected(shift) for shift in self._shifts(turbo=True)}
            fastest = min(boosted, key=boosted.__getitem__)
            if boosted[fastest] + gain < costs[best]:
                return fastest
        return best

    def _shifts(self, *, turbo: bool) -> list[Shift]:
        car = self.car
        if car.in_box:
            return [Shift(gear, 0, turbo) for gear in range(1, PIT_GEAR + 1)]
        gears = range(max(1, car.gear - 1 - self._most_skipped(turbo=turbo)), min(TOP_GEAR, car.gear + 1) + 1)
        return [Shift(gear, max(0, car.gear - gear - 1), turbo) for gear in gears]

    def _most_skipped(self, *, turbo: bool) -> int:
        """Skipping one gear takes fuel, a second takes a brake too, and a third an engine point (f1-9.4)."""
        car = self.car
        spare_fuel = car.fuel - 1 if turbo else car.fuel
        if spare_fuel <= 0:
            return 0
        if not (car.brakes or self.track.solo):
            return 1
        return 2 if car.engine == 1 else 3

    def _turbo_gain(self) -> int | None:
        """What a turbo point must gain to be used now, if one may be."""
        car, course = self.car, self.track.course
        left, use = course.flag - car.row, car.driving.turbo
        if not (car.turbo and car.fuel) or use is TurboUse.NEVER:
            return None
        if use is TurboUse.LAST_LAP and course.laps_done(car.row) + 1 < course.laps:
            return None
        if use is TurboUse.EARLY:
            return 0
        return _WORTH_A_TURBO * min(left, course.lap * car.turbo) // (course.lap * car.turbo)

    def _expected(self, shift: Shift) -> int:
        fuel = SOLO_FUEL if self.track.solo else self.price
        cost = shift_cost(shift.skipped, fuel)
        die = self.gearbox.die(shift.gear)
        faces = _counted(die)
        if shift.gear >= STRAINING_GEAR:
            cost += self.strain if shift.turbo else self.strain * self.exposure * faces[die[-1]] // len(die)
        if shift.turbo:
            return cost + fuel // 2 + self.move(shift, die[-1]).cost
        return cost + sum(count * self.move(shift, face).cost for face, count in faces.items()) // faces.total()

    def move(self, shift: Shift, roll: int) -> Move:
        """The cheapest of the power, the braking and the slipstream that this roll allows."""
        car, rules = self.car, self.track.rules
        if roll > self.room:
            cost, cells = self._cost(shift, self.room, roll - self.room), self.room
        else:
            cost, cells = self._plain(shift, roll), roll
            for further in range(roll + 1, min(roll + car.power, self.gearbox.die(shift.gear)[-1], self.room) + 1):
                other = self._plain(shift, further) + self.strain * max(0, further - roll - rules.free_power)
                if other < cost:
                    cost, cells = other, further
        if not self.track.solo:
            for shorter in range(min(roll - 1, self.room), max(0, roll - rules.crash_cells), -1):
                if roll - shorter > car.brakes < rules.brake_cells:
                    break
                if self._plain(shift, shorter) + (roll - shorter) * self.price < cost:
                    cost, cells = min((cost, cells), (self._cost(shift, shorter, roll - shorter), shorter))
        return min([Move(cost, cells), *self._slipstreams(shift, roll)])

    def _slipstreams(self, shift: Shift, roll: int) -> list[Move]:
        """Only from the exact roll, so never with power (f1-8.1.2, f1-9.9)."""
        course, gain = self.track.course, self.track.rules.slipstream_cells
        moves: list[Move] = []
        cells, brakes = roll, 0
        while (
            SLIPSTREAM_GEAR <= self.ahead.get(self.car.row + cells + 1, 0) <= shift.gear and cells + gain <= self.room
        ):
            before, after = course.corner(self.car.row + cells), course.corner(self.car.row + cells + gain)
            cells += gain
            if after is not None and after != before:
                brakes += 1
            moves.append(Move(self._cost(shift, cells, 0, brakes), cells, len(moves) + 1, brakes))
            if brakes + shift.brakes > self.car.brakes:
                return moves[:-1]
        return moves

    def _plain(self, shift: Shift, cells: int) -> int:
        cost = self._costs.get((shift, cells))
        if cost is None:
            cost = self._costs[shift, cells] = self._cost(shift, cells, 0)
        return cost

    def effect(self, shift: Shift, cells: int, braked: int, tow_brakes: int) -> Effect:
        return self.track.effect(self.car, cells, braked, tow_brakes + shift.brakes, self.box)

    def _cost(self, shift: Shift, cells: int, braked: int, tow_brakes: int = 0) -> int:
        car, flag = self.car, self.track.course.flag
        effect = self.effect(shift, cells, braked, tow_brakes)
        cost = self.price * (braked + tow_brakes + effect.overshoot)
        if effect.out is not None:
            cost += self.retirement
        if effect.row >= flag:
            return cost - PAST_THE_FLAG * (effect.row - flag)
        has_fuel = car.fuel > shift.fuel
        table = self.plans.table(self.power, self.outlook, has_fuel, car.brakes > effect.brakes)
        if effect.pits:
            return cost + table[effect.row][0][PIT_GEAR - 1]
        cost += self.contact * self.track.occupied.get(effect.row, 0)
        return cost + table[effect.row][effect.stops][0 if effect.spin else shift.gear]
