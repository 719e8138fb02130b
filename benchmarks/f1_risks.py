"""Which risk order scores best for which car, and what a set-up is worth: python -m benchmarks.f1_risks [RACES]"""

import statistics
import sys
from dataclasses import dataclass, replace

from league_xl.core.dice import Dice
from league_xl.games.f1.model import CARS, Driving, Risk
from league_xl.games.f1.office.shipped import CIRCUITS
from league_xl.games.f1.race.car import Trim
from league_xl.games.f1.race.sessions import grid_of, qualify, race
from league_xl.games.f1.rules import Rules


@dataclass(frozen=True)
class Case:
    circuit: str
    cars: int
    power: int
    strength: int
    rivals_power: int


CASES = (
    Case("Parkland", 20, 3, 1, 3),
    Case("Airfield", 20, 3, 3, 3),
    Case("Viaduct", 14, 5, 3, 3),
    Case("Airfield", 8, 7, 3, 1),
    Case("Airfield", 8, 0, 2, 6),
)


def points(case: Case, risk: Risk, races: int) -> list[int]:
    """A team's points in each race, against normal rivals of strength 3. Qualifying sets the grid."""
    rules = Rules()
    [circuit] = [circuit for circuit in CIRCUITS if circuit.name == case.circuit]
    ours = (Trim(case.power, case.strength, 0, rules.pit_points), replace(rules.usual_driving, risk=risk))
    rival = (Trim(case.rivals_power, 3, 0, rules.pit_points), rules.usual_driving)
    cars = {(team, car): rival if team else ours for team in range(case.cars // len(CARS)) for car in CARS}
    scored = []
    for number in range(races):
        dice = Dice("risks").at(number)
        laps = {
            seat: qualify(seat, replace(trim, engine=rules.qualifying_points), driving, circuit, rules, dice.at("lap"))
            for seat, (trim, driving) in cars.items()
        }
        runs = race({seat: cars[seat] for seat in grid_of(laps, dice)}, circuit, rules, dice)
        scored.append(sum(rules.points(runs[0, car].places[-1]) for car in CARS if not runs[0, car].out))
    return scored


@dataclass(frozen=True)
class Change:
    """Half the field has it. The other half has `rivals_power`, strength 3 and the usual orders."""

    name: str
    rivals_power: int
    power: int
    strength: int = 3
    wear: tuple[int, int, int, int] = (6, 3, 3, 3)


CHANGES = (
    Change("Power 4 against 3", 3, 4),
    Change("Power 7 against 6", 6, 7),
    Change("Strength 4 against 3", 5, 5, 4),
    Change("At power 3, a trade for power", 3, 5, 2),
    Change("At power 7, a trade for strength", 7, 5, 4),
    Change("A brake point moved to tyres", 5, 5, wear=(7, 2, 3, 3)),
    Change("A body point moved to tyres", 5, 5, wear=(7, 3, 3, 2)),
)
SLOW_AND_FAST = ("Harbour", "Airfield")


def shares(change: Change, circuit_name: str, races: int) -> list[float]:
    """The changed cars' % of the points in each race, with twelve cars on a grid that is drawn."""
    rules = Rules()
    [circuit] = [circuit for circuit in CIRCUITS if circuit.name == circuit_name]
    ours = (Trim(change.power, change.strength, 0, rules.pit_points), Driving(*change.wear, rules.free_power))
    rival = (Trim(change.rivals_power, 3, 0, rules.pit_points), rules.usual_driving)
    found = []
    for number in range(races):
        dice = Dice("set-ups").at(number)
        grid = {(team, 1): ours if team % 2 else rival for team in dice.shuffled(range(12), "grid")}
        runs = race(grid, circuit, rules, dice, reports=False)
        scored = {team: rules.points(run.places[-1]) for (team, _car), run in runs.items() if not run.out}
        found.append(100 * sum(points for team, points in scored.items() if team % 2) / sum(scored.values()))
    return found


def print_changes(races: int) -> None:
    print("| Change |", " | ".join(SLOW_AND_FAST), "|")
    print("|---" * 3 + "|")
    for change in CHANGES:
        means = (
            f"{statistics.mean(found):.0f}% ± {statistics.stdev(found) / len(found) ** 0.5:.0f}"
            for found in (shares(change, circuit, races) for circuit in SLOW_AND_FAST)
        )
        print("|", " | ".join((change.name, *means)), "|", flush=True)


def main(races: int) -> None:
    print_changes(races // 4)
    print()
    print("| Circuit | Cars | Power | Strength | Rivals' power |", " | ".join(risk.title() for risk in Risk), "|")
    print("|---" * 8 + "|")
    for case in CASES:
        means = (
            f"{statistics.mean(scored):.2f} ± {statistics.stdev(scored) / len(scored) ** 0.5:.2f}"
            for scored in (points(case, risk, races) for risk in Risk)
        )
        print("|", " | ".join((*map(str, vars(case).values()), *means)), "|", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 500)
