"""A car during a session, and what a move would do to it."""

from collections import Counter
from dataclasses import dataclass, field

from league_xl.core.i18n import Message
from league_xl.games.f1.model import Cause, Driving
from league_xl.games.f1.race.circuit import Course
from league_xl.games.f1.race.incidents import Incident
from league_xl.games.f1.rules import Rules

Seat = tuple[int, int]
"""A team and the number of one of its cars."""


@dataclass(frozen=True)
class Trim:
    """What an engine gives a car for one session, after its trades and its reliability test."""

    power: int
    engine: int
    turbo: int
    pit_points: int
    doubled: bool = False
    """Each engine-damage roll is made twice (f1-8.8.2.1.1)."""

    @property
    def damage_rolls(self) -> int:
        """The d20s that each strain on the engine takes."""
        return 2 if self.doubled else 1


@dataclass(eq=False)
class Car:
    seat: Seat
    trim: Trim
    driving: Driving
    row: int
    stops: int = 0
    gear: int = 0
    in_box: bool = False
    arrived: int = 0
    rolls: int = 0
    out: Cause | None = None
    log: list[Message] = field(default_factory=list)
    incidents: list[Incident] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.tyres = self.driving.tyres
        self.brakes = self.driving.brakes
        self.fuel = self.driving.fuel
        self.body = self.driving.body
        self.engine = self.trim.engine
        self.turbo = self.trim.turbo
        self.pit_points = self.trim.pit_points
        self.power = min(self.trim.power, self.driving.top_power)


@dataclass(slots=True)
class Effect:
    row: int
    stops: int
    overshoot: int
    brakes: int
    tyres: int
    out: Cause | None
    spin: bool
    pits: bool


class Track:
    """The course with the cars on it. Alone on it, a car is qualifying."""

    def __init__(self, course: Course, cars: list[Car], rules: Rules, *, solo: bool, reports: bool = True) -> None:
        self.course = course
        self.rules = rules
        self.solo = solo
        self.reports = reports
        """Whether the cars' logs and incidents are kept."""
        self.running = list(cars)
        self.occupied = Counter(car.row for car in cars)

    def box(self, car: Car) -> int | None:
        """The row of the pit box, if the car is to stop there (f1-9.11)."""
        if car.driving.pit_at is None or car.tyres > car.driving.pit_at or car.tyres == car.driving.tyres:
            return None
        lap = self.course.laps_done(car.row) + 1
        return None if lap == self.course.laps else self.course.line + lap * self.course.lap

    def room(self, car: Car, most: int) -> int:
        """How far a car can go before a full row blocks it (f1-9.6)."""
        start, end = car.row, self.box(car) or self.course.flag
        for other in self.running:
            row = other.row
            if start < row < end and self.occupied.get(row, 0) >= self.course.segments[row].width:
                most = min(most, row - start - 1)
        return most

    def effect(self, car: Car, cells: int, braked: int, brakes_used: int, box: int | None) -> Effect:
        """`braked` is the cells given up. `brakes_used` go on the shift and on a slipstream into a corner."""
        row = car.row + cells if box is None else min(box, car.row + cells)
        overshoot, stops, crash = self.course.cornering(car.row, car.stops, row)
        if self.solo:
            return Effect(row, stops, overshoot, 0, 0, Cause.CORNER if crash else None, spin=False, pits=False)
        brakes = min(braked, self.rules.brake_cells) if braked else 0
        tyres = braked - brakes
        out = None
        if braked >= self.rules.crash_cells or brakes + brakes_used > car.brakes or tyres > car.tyres:
            out = Cause.BRAKING
        elif crash or tyres + overshoot > car.tyres:
            out = Cause.CORNER
        tyres += overshoot
        spin = tyres > 0 and tyres == car.tyres
        return Effect(row, stops, overshoot, brakes + brakes_used, tyres, out, spin, row == box)
