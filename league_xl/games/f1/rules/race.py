"""The figures of the race."""

from dataclasses import dataclass
from functools import cached_property

from league_xl.core.i18n import N_
from league_xl.core.settings import setting
from league_xl.games.f1.model import Risk
from league_xl.games.f1.rules.engines import D20, OURS, RELATED, SEASON, WithTables

USUAL_GEARS = {
    1: (1, 2),
    2: (2, 3, 3, 4, 4, 4),
    3: (4, 5, 6, 6, 7, 7, 8, 8),
    4: tuple(range(7, 13)),
    5: tuple(range(11, 21)),
    6: tuple(range(21, 31)),
}
"""The faces of each gear's die (f1-9.1)."""
TOP_GEAR = max(USUAL_GEARS)
MOST_FACES = 30
_WEAR = (1, 15)
_CAUTION = (10, 1000)
_TURNS = (1, 200)


def gear_table(gear: int) -> str:
    return f"gear_{gear}"


@dataclass(frozen=True)
class Gearbox:
    """A league's gear dice. The driver's tables are cached by it."""

    dice: tuple[tuple[int, ...], ...]
    """From 1st gear, each with its lowest face first."""

    def die(self, gear: int) -> tuple[int, ...]:
        return self.dice[gear - 1]

    @cached_property
    def longest_roll(self) -> int:
        return max(map(max, self.dice))


@dataclass(frozen=True)
class RaceRules(WithTables):
    tyres: int = setting(
        6, _WEAR, RELATED, "f1-9.2", N_("The usual tyre points. The four add up to a car's share."), SEASON
    )
    brakes: int = setting(3, _WEAR, RELATED, "f1-9.2", N_("The usual brake points."), SEASON)
    fuel: int = setting(3, _WEAR, RELATED, "f1-9.2", N_("The usual fuel points."), SEASON)
    body: int = setting(3, _WEAR, RELATED, "f1-9.2", N_("The usual body points."), SEASON)
    brake_cells: int = setting(
        3, (1, 6), RELATED, "f1-9.6", N_("Cells of braking that brakes pay for. Tyres pay the rest.")
    )
    crash_cells: int = setting(7, (2, 30), RELATED, "f1-9.6", N_("Cells of braking that put a car out."))
    strain_die: int = setting(4, D20, RELATED, "f1-9.7", N_("A d20 up to this loses an engine point."))
    contact_die: int = setting(1, D20, RELATED, "f1-9.8", N_("A d20 up to this loses a body point."))
    slipstream_cells: int = setting(3, (1, 6), RELATED, "f1-9.9", N_("Cells that a slipstream adds."))
    stall_die: int = setting(1, (0, 10), RELATED, "f1-9.10", N_("A d20 up to this stalls at the start."))
    flying_start: int = setting(4, (1, 8), RELATED, "f1-9.10", N_("Cells that a 20 at the start moves."))
    quick_stop_die: int = setting(10, D20, RELATED, "f1-9.11", N_("A d20 up to this leaves the pits at once."))
    cautious_price: int = setting(
        150, _CAUTION, OURS, "f1-9.13", N_("How dear a cautious driver holds wear, in % of normal.")
    )
    attack_price: int = setting(
        90, _CAUTION, OURS, "f1-9.13", N_("How dear an attacking driver holds wear, in % of normal.")
    )
    cautious_retirement: int = setting(
        30, _TURNS, OURS, "f1-9.13", N_("Turns that a cautious driver would give not to retire.")
    )
    normal_retirement: int = setting(
        10, _TURNS, OURS, "f1-9.13", N_("Turns that a normal driver would give not to retire.")
    )
    attack_retirement: int = setting(
        4, _TURNS, OURS, "f1-9.13", N_("Turns that an attacking driver would give not to retire.")
    )

    def gear_face(self, gear: int, face: int) -> int:
        """Its cells, or 0 if the die has no such face."""
        usual = USUAL_GEARS[gear]
        return self.tables.get(gear_table(gear), face, usual[face - 1] if face <= len(usual) else 0)

    @cached_property
    def gearbox(self) -> Gearbox:
        dice = []
        for gear in USUAL_GEARS:
            faces = (self.gear_face(gear, face) for face in range(1, MOST_FACES + 1))
            dice.append(tuple(sorted(cells for cells in faces if cells)))
        return Gearbox(tuple(dice))

    @property
    def wear_points(self) -> int:
        return self.tyres + self.brakes + self.fuel + self.body

    @cached_property
    def wear_prices(self) -> dict[Risk, int]:
        """In % of what a normal driver holds it to be."""
        return {Risk.NORMAL: 100, Risk.CAUTIOUS: self.cautious_price, Risk.ATTACK: self.attack_price}

    @cached_property
    def retirement_turns(self) -> dict[Risk, int]:
        return {
            Risk.NORMAL: self.normal_retirement,
            Risk.CAUTIOUS: self.cautious_retirement,
            Risk.ATTACK: self.attack_retirement,
        }
