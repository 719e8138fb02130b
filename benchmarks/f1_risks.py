"""Which risk order scores best for which car: python -m benchmarks.f1_risks [RACES]"""

import statistics
import sys
from dataclasses import dataclass, replace

from league_xl.core.dice import Dice
from league_xl.games.f1.model import CARS, Risk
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


def main(races: int) -> None:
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
