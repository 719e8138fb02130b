"""A team's colours."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache


@dataclass(frozen=True)
class Colours:
    """Each as #rrggbb, and never as it was typed, since it goes into pages."""

    main: str
    second: str


_GIVEN = ("#b3261e", "#0b57a4", "#1b7a3d", "#e07b00", "#5b2a86", "#00838f", "#7a1f3d", "#22262b", "#8a5a2b", "#c2187a")
_TRIMS = ("#ffffff", "#f5c518", "#8fd0f5", "#b8bcc2")
_WHITE, _BLACK = "#ffffff", "#111111"
_PALE = 0.3


def given_colours(team: int) -> Colours:
    """For a team that has chosen none. Forty teams all differ."""
    laps, place = divmod(team - 1, len(_GIVEN))
    return Colours(_GIVEN[place], _TRIMS[laps % len(_TRIMS)])


def paired(colours: Sequence[str]) -> Colours:
    """One or two, each as #rrggbb. A single one goes with white, or with black if it is pale itself."""
    main, second = colours[0], colours[-1]
    if second == main:
        second = _BLACK if brightness(main) > _PALE else _WHITE
    return Colours(main, second)


@cache
def brightness(colour: str) -> float:
    """From 0 to 1, as the eye sees it."""
    red, green, blue = (pow(part / 255, 2.2) for part in bytes.fromhex(colour[1:]))
    return float(0.21 * red + 0.72 * green + 0.07 * blue)
