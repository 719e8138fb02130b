"""A qualifying lap and a race, from the first roll to the flag."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import count

from league_xl.core.dice import Dice
from league_xl.core.i18n import Message
from league_xl.games.f1.model import Cause, Driving
from league_xl.games.f1.race.car import Car, Seat, Track, Trim
from league_xl.games.f1.race.circuit import Circuit, Course, course_of
from league_xl.games.f1.race.incidents import Incident
from league_xl.games.f1.race.plans import RACE, SOLO, plans_of
from league_xl.games.f1.race.turn import Turn
from league_xl.games.f1.rules import Rules


@dataclass(frozen=True)
class Run:
    """One car's session."""

    cells: int
    out: Cause | None
    rolls: int
    past_the_flag: int
    log: Sequence[Message]
    places: tuple[int, ...] = ()
    """Its place at the end of each lap that it completed."""
    incidents: Sequence[Incident] = ()
    points_left: tuple[int, ...] = ()
    """Of its tyres, brakes, fuel, body and engine."""


def _run(car: Car, course: Course, places: Sequence[int] = ()) -> Run:
    cells = min(max(0, car.row - course.line + 1), course.flag - course.line)
    left = (car.tyres, car.brakes, car.fuel, car.body, car.engine)
    return Run(cells, car.out, car.rolls, car.row - course.flag, car.log, tuple(places), car.incidents, left)


def qualify(
    seat: Seat, trim: Trim, driving: Driving, circuit: Circuit, rules: Rules, dice: Dice, *, reports: bool = True
) -> Run:
    course = course_of(circuit, 1, 1)
    car = Car(seat, trim, driving, 0)
    track = Track(course, [car], rules, solo=True, reports=reports)
    plans = plans_of(course, SOLO, rules.free_power, rules.gearbox)
    for number in count(1):
        Turn(car, number, track, plans, dice).play()
        if car.out or car.row >= course.flag:
            break
    return _run(car, course)


def grid_of(laps: Mapping[Seat, Run], dice: Dice) -> list[Seat]:
    """Fewest rolls, then most cells past the line, then a draw. Cars with no time go last (f1-9.12)."""

    def time(seat: Seat) -> tuple[bool, int, int, str]:
        lap = laps[seat]
        draw = dice.digest("grid", *seat)
        return (True, 0, 0, draw) if lap.out else (False, lap.rolls, -lap.past_the_flag, draw)

    return sorted(laps, key=time)


def race(
    grid: Mapping[Seat, tuple[Trim, Driving]], circuit: Circuit, rules: Rules, dice: Dice, *, reports: bool = True
) -> dict[Seat, Run]:
    """`grid` has pole position first. A finisher's last place is its result."""
    course = course_of(circuit, circuit.laps, len(grid))
    cars = [Car(seat, trim, driving, course.line - n) for n, (seat, (trim, driving)) in enumerate(grid.items(), 1)]
    track = Track(course, cars, rules, solo=False, reports=reports)
    plans = plans_of(course, RACE, rules.free_power, rules.gearbox)
    places: dict[Car, list[int]] = {car: [] for car in cars}
    crossed = [0] * course.laps
    moves = count()
    for number in count(1):
        for car in sorted(track.running, key=lambda car: (-car.row, -car.gear, car.arrived)):
            if car.out:
                continue
            Turn(car, number, track, plans, dice).play()
            car.arrived = next(moves)
            if car.out:
                continue
            for lap in range(len(places[car]), course.laps_done(car.row)):
                crossed[lap] += 1
                places[car].append(crossed[lap])
            if car.row >= course.flag:
                track.running.remove(car)
        if not track.running:
            break
    return {car.seat: _run(car, course, places[car]) for car in cars}
