"""The driver that every car has. Its orders say only what he may spend (f1-9.13).

`simulate` spends most of its time here. So he gives up on a gear as soon as it cannot be the best, and the loops over a
die's faces read local names.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import pairwise

from league_xl.games.f1.model import TurboUse
from league_xl.games.f1.race.car import Car, Effect, Track
from league_xl.games.f1.race.plans import PAST_THE_FLAG, RACE, SOLO, SOLO_FUEL, TURN, Outlook, Plans, Table, shift_cost
from league_xl.games.f1.rules.race import TOP_GEAR

PIT_GEAR = 4
SLIPSTREAM_GEAR = 4
STRAINING_GEAR = 5
_LONGEST_TOW = 30
_WORTH_A_TURBO = 300
"""The gain that a turbo point is kept for, while there is a lap left for each."""
_ANY_COST = _FAR = 10**9
_BETWEEN_OUTLOOKS = [low.price * high.price for low, high in pairwise(RACE)]
"""The square of the price that is as far from one outlook's as from the next."""

Move = tuple[int, int, int, int]
"""Its cost, its cells, its slipstreams, and the brakes that those take. The least of several is the one to make."""


@dataclass(frozen=True)
class Shift:
    gear: int
    skipped: int
    turbo: bool

    @cached_property
    def fuel(self) -> int:
        """A turbo point burns one, and so does skipping gears, however many (f1-9.4)."""
        fuel = 1 if self.skipped else 0
        return fuel + 1 if self.turbo else fuel

    @cached_property
    def brakes(self) -> int:
        return 1 if self.skipped > 1 else 0


@cache
def _shifts(before: int, lowest: int, highest: int, likeliest: int, turbo: bool) -> list[Shift]:
    """From the gear `before`, with the likeliest first."""
    gears = sorted(range(max(1, lowest), min(TOP_GEAR, highest) + 1), key=lambda gear: abs(gear - likeliest))
    return [Shift(gear, max(0, before - gear - 1), turbo) for gear in gears]


@lru_cache(maxsize=64)
def _faces(die: tuple[int, ...]) -> list[tuple[int, int]]:
    """Each roll, with the number of faces that give it. The highest comes first, since it is the likeliest to hurt."""
    return sorted(Counter(die).items(), reverse=True)


@cache
def _peril(retirement: int, points: int, die: int) -> int:
    """The expected cost of a d20 that may take one of these points."""
    return retirement // int(6 ** (points - 1)) * die // 20


class Driver:
    """His reckoning for one turn."""

    def __init__(self, car: Car, track: Track, plans: Plans) -> None:
        self.car = car
        self.track = track
        self.plans = plans
        rules = self.rules = track.rules
        self.gear_dice = rules.gearbox.dice
        self.box = track.box(car)
        self.to_box = _FAR if self.box is None else self.box - car.row
        self.room = track.room(car, rules.gearbox.longest_roll + _LONGEST_TOW)
        self.retirement = TURN * rules.retirement_turns[car.driving.risk]
        self.outlook = SOLO[0] if track.solo else self._outlook()
        self.free_power = min(car.power, rules.free_power)
        self.price = self.outlook.price
        self.strain = _peril(self.retirement, car.engine, rules.strain_die) * car.trim.damage_rolls
        self.contact = _peril(self.retirement, car.body, rules.contact_die)
        self.spot = plans.first_spots[car.row] + car.stops
        self.landings = plans.landings[self.spot]
        self.table = plans.table(self.free_power, self.outlook, car.fuel > 0, car.brakes > 0)
        self.most_braked = self._most_braked()
        self.ahead: dict[int, int] = {}
        """By the cells to each row ahead that has cars in it, the lowest of their gears."""
        self.exposure = 1
        """How many cars' top faces he reckons with, his own included."""
        self._look_around()
        self._moves: dict[tuple[int, bool], dict[int, Move]] = {}
        """Those that he has worked out, by gear and turbo, and then by roll."""

    def _outlook(self) -> Outlook:
        """Wear is dearer the more laps are left and the less of it there is."""
        car, course = self.car, self.track.course
        left = TURN * (course.flag - car.row) // course.lap
        price = left * self.rules.wear_prices[car.driving.risk] // (100 * (car.tyres + car.brakes or 1))
        nearest = bisect_left(_BETWEEN_OUTLOOKS, price * price)
        while RACE[nearest].tyres > car.tyres + 1:
            nearest += 1
        return RACE[nearest]

    def _most_braked(self) -> int:
        """The cells that he would think of giving up. Tyres pay only once the brakes have paid all that they may."""
        if self.track.solo:
            return 0
        if self.car.brakes < self.rules.brake_cells:
            return min(self.car.brakes, self.rules.crash_cells - 1)
        return self.rules.crash_cells - 1

    def _look_around(self) -> None:
        car, ahead, row = self.car, self.ahead, self.car.row
        for other in self.track.running:
            gear = other.gear
            if gear >= STRAINING_GEAR and other is not car and self.exposure < 3:
                self.exposure += 1
            if other.row > row and not other.in_box and gear <= ahead.get(other.row - row, gear):
                ahead[other.row - row] = gear

    # Before the roll.

    def shift(self) -> Shift:
        best, cost = self._cheapest(turbo=False, under=_ANY_COST)
        gain = self._turbo_gain()
        if gain is not None:
            best = self._cheapest(turbo=True, under=cost - gain)[0] or best
        assert best
        return best

    def _cheapest(self, *, turbo: bool, under: int) -> tuple[Shift | None, int]:
        """The shift that he expects to cost least, if any is under this cost. A tie goes to the lower gear."""
        car, best = self.car, None
        likeliest = self.table.next_gear[car.gear][self.spot]
        if car.in_box:
            shifts = _shifts(0, 1, PIT_GEAR, likeliest, turbo)
        else:
            shifts = _shifts(car.gear, car.gear - 1 - self._most_skipped(turbo=turbo), car.gear + 1, likeliest, turbo)
        for shift in shifts:
            cost = self._expected(shift, under + 1 if best and shift.gear < best.gear else under)
            if cost is not None:
                best, under = shift, cost
        return best, under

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

    def _expected(self, shift: Shift, under: int) -> int | None:
        """The cost of the shift and of its mean move, or None as soon as he sees that it is not under this one."""
        die = self.gear_dice[shift.gear - 1]
        fuel = SOLO_FUEL if self.track.solo else self.price
        cost = shift_cost(shift.skipped, fuel) if shift.skipped else 0
        if shift.gear >= STRAINING_GEAR:
            cost += self.strain if shift.turbo else self.strain * self.exposure * die.count(die[-1]) // len(die)
        if shift.turbo:
            cost += fuel // 2
            die = die[-1:]
        slipstreams = self._slipstreams(shift, die) if shift.gear >= SLIPSTREAM_GEAR and self.ahead else {}
        least = self._least(shift.gear, die[-1])
        if slipstreams:
            least = min(least, min(slipstreams.values())[0])
        # Each face counts for the least, until he has worked out its move.
        total, too_much = least * len(die), (under - cost) * len(die)
        if total >= too_much:
            return None
        moves = {}
        for roll, faces, move in self._without_slipstreams(shift, die):
            best = moves[roll] = min(move, slipstreams[roll]) if roll in slipstreams else move
            total += (best[0] - least) * faces
            if total >= too_much:
                return None
        self._moves[shift.gear, shift.turbo] = moves
        return cost + total // len(die)

    def _least(self, gear: int, cells: int) -> int:
        """No move of up to this many cells costs less."""
        spot = self.landings[cells][0]
        if cells >= self.to_box:
            return min(self.table.least[gear][spot], self.table.least[PIT_GEAR - 1][spot])
        return self.table.least[gear][spot]

    # After the roll.

    def move(self, shift: Shift, roll: int) -> Move:
        """The cheapest of the power, the braking and the slipstream that this roll allows."""
        if (shift.gear, shift.turbo) not in self._moves:
            self._expected(shift, _ANY_COST)
        return self._moves[shift.gear, shift.turbo][roll]

    def _without_slipstreams(self, shift: Shift, die: tuple[int, ...]) -> Iterator[tuple[int, int, Move]]:
        """Each roll, the number of faces that give it, and the best of its power and its braking."""
        costs = self._plain_costs(shift, die)
        price, room, power, most_braked = self.price, self.room, self.car.power, self.most_braked
        # Braking costs only its price, until it takes a tyre or the last brake.
        spare_brakes = min(self.rules.brake_cells, self.car.brakes - shift.brakes - 1)
        for roll, faces in _faces(die):
            if roll > room:
                cost, cells = self._cost(shift, room, roll - room), room
            else:
                with_power = costs[roll : roll + power + 1]
                if power > self.free_power:
                    for point in range(self.free_power + 1, len(with_power)):
                        with_power[point] += self.strain * (point - self.free_power)
                cost = min(with_power)
                cells = roll + with_power.index(cost)
            braked = 1 if roll <= room else roll - room
            while braked <= most_braked and braked < roll:
                braking = costs[roll - braked] + braked * price
                if braking < cost:
                    if braked > spare_brakes:
                        braking = self._cost(shift, roll - braked, braked)
                    if braking <= cost:
                        cost, cells = braking, roll - braked
                braked += 1
            yield roll, faces, (cost, cells, 0, 0)

    def _slipstreams(self, shift: Shift, die: tuple[int, ...]) -> dict[int, Move]:
        """The best for each roll that has one. Only from the exact roll, so never with power (f1-8.1.2, f1-9.9)."""
        best = {}
        for distance, gear in self.ahead.items():
            if SLIPSTREAM_GEAR <= gear <= shift.gear and distance - 1 in die:
                moves = self._tows(shift, distance - 1)
                if moves:
                    best[distance - 1] = min(moves)
        return best

    def _tows(self, shift: Shift, roll: int) -> list[Move]:
        course, gain = self.track.course, self.rules.slipstream_cells
        moves: list[Move] = []
        cells, brakes = roll, 0
        while SLIPSTREAM_GEAR <= self.ahead.get(cells + 1, 0) <= shift.gear and cells + gain <= self.room:
            before, after = course.corner(self.car.row + cells), course.corner(self.car.row + cells + gain)
            cells += gain
            if after is not None and after != before:
                brakes += 1
            if brakes + shift.brakes > self.car.brakes:
                break
            moves.append((self._cost(shift, cells, 0, brakes), cells, len(moves) + 1, brakes))
        return moves

    # What a move costs.

    def effect(self, shift: Shift, cells: int, braked: int, tow_brakes: int) -> Effect:
        return self.track.effect(self.car, cells, braked, tow_brakes + shift.brakes, self.box)

    def _cost(self, shift: Shift, cells: int, braked: int, tow_brakes: int = 0) -> int:
        effect = self.effect(shift, cells, braked, tow_brakes)
        row, flag = effect.row, self.track.course.flag
        cost = self.price * (braked + tow_brakes + effect.overshoot)
        if effect.out:
            cost += self.retirement
        if row >= flag:
            return cost - PAST_THE_FLAG * (row - flag)
        costs, spot = self._table_after(shift, effect.brakes).costs, self.plans.first_spots[row]
        if effect.pits:
            return cost + costs[PIT_GEAR - 1][spot]
        cost += self.contact * self.track.occupied.get(row, 0)
        return cost + costs[0 if effect.spin else shift.gear][spot + effect.stops]

    def _plain_costs(self, shift: Shift, die: tuple[int, ...]) -> list[int]:
        """By cells, the `_cost` of each move with no braking that the die and the traffic allow, all at once."""
        first, last = max(1, die[0] - self.most_braked), min(die[-1], self.room)
        costs = [_ANY_COST] * first
        if last >= self.to_box:
            return costs + [self._cost(shift, cells, 0) for cells in range(first, last + 1)]
        solo = self.track.solo
        table = self._table_after(shift, 0 if solo else shift.brakes).costs
        onward, price, tyres = table[shift.gear], self.price, _FAR if solo else self.car.tyres
        for spot, overshoot, crash in self.landings[first : last + 1]:
            if overshoot or crash:
                wear = price * overshoot + (self.retirement if crash or overshoot > tyres else 0)
                costs.append(wear + (table[0][spot] if 0 < overshoot == tyres else onward[spot]))
            else:
                costs.append(onward[spot])
        for cells in self.ahead:
            if first <= cells <= last:
                costs[cells] += self.contact * self.track.occupied[self.car.row + cells]
        return costs

    def _table_after(self, shift: Shift, brakes: int) -> Table:
        car = self.car
        if car.fuel > shift.fuel and car.brakes > brakes:
            return self.table
        return self.plans.table(self.free_power, self.outlook, car.fuel > shift.fuel, car.brakes > brakes)
