"""A circuit as the office describes it, and its laps laid end to end as rows of cells."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from league_xl.core.i18n import Message, msg
from league_xl.games.f1.race.circuit_names import shipped_name

MOST_STOPS = 3
WIDTH = 3


@dataclass(frozen=True)
class Segment:
    name: str
    cells: int
    stops: int = 0
    width: int = WIDTH


@dataclass(frozen=True)
class Circuit:
    """One with no segments can be raced only at a table."""

    name: str
    laps: int
    cell_metres: int
    lap_metres: int
    segments: tuple[Segment, ...] = ()

    @property
    def stored_title(self) -> Message | str:
        """Its name, for a sentence whose reader's language is not yet known."""
        english = shipped_name(self.name)
        return msg(english) if english else self.name

    @property
    def title(self) -> str:
        return str(self.stored_title)

    @property
    def cells(self) -> int:
        return sum(segment.cells for segment in self.segments)


class Corner(NamedTuple):
    first: int
    last: int
    stops: int


Cornering = tuple[int, int, bool]
"""The cells beyond the corners that were left one stop short, the stops made in the corner where the move ends, and
whether the car crashes."""


class Course:
    """The grid has one car a row, and is straight. Pole position is the row before `line`."""

    def __init__(self, circuit: Circuit, laps: int, grid: int) -> None:
        self.laps = laps
        self.lap = circuit.cells
        self.line = grid
        self.flag = grid + laps * self.lap
        self.segments = [circuit.segments[-1]] * grid
        self.corners: list[Corner] = []
        for segment in circuit.segments * laps:
            if segment.stops:
                self.corners.append(Corner(len(self.segments), len(self.segments) + segment.cells - 1, segment.stops))
            self.segments += [segment] * segment.cells
        self._ahead = [0] * self.flag
        for corner_index, corner in enumerate(self.corners, 1):
            self._ahead[corner.last + 1 :] = [corner_index] * (self.flag - corner.last - 1)

    def corner(self, row: int) -> Corner | None:
        if row >= self.flag or not self.segments[row].stops:
            return None
        return self.corners[self._ahead[row]]

    def laps_done(self, row: int) -> int:
        return min(self.laps, max(0, row - self.line) // self.lap)

    def place_of(self, row: int) -> tuple[int, int]:
        """Its lap, and the number of its corner in the lap, which is 0 on a straight."""
        lap = min(self.laps, self.laps_done(row) + 1)
        if self.corner(row) is None:
            return lap, 0
        return lap, self._ahead[row] % (len(self.corners) // self.laps) + 1

    def corner_missed(self, row: int, stops: int) -> Corner:
        """For a move that overshoots from this row: the first corner that still needed a stop."""
        corner = self.corners[self._ahead[row]]
        return corner if stops < corner.stops else self.corners[self._ahead[row] + 1]

    def cornering(self, row: int, stops: int, to: int) -> Cornering:
        """What the corners make of a move (f1-9.5). An overshoot into the next corner is not a stop."""
        overshoot = 0
        for index in range(self._ahead[row], len(self.corners)):
            first, last, needed = self.corners[index]
            if to < first:
                break
            if to <= last:
                return overshoot, 0 if overshoot else min(needed, stops + 1), False
            if needed - stops > 1:
                return overshoot, 0, True
            if needed > stops:
                overshoot += to - last
            stops = 0
        return overshoot, 0, False


@lru_cache(maxsize=64)
def course_of(circuit: Circuit, laps: int, grid: int) -> Course:
    return Course(circuit, laps, grid)
