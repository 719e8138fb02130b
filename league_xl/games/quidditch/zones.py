"""The pitch: 35 zones from A1 to E7, and a goal beyond each end line (quidditch-53)."""

from functools import cache

from league_xl.core.i18n import N_, Message, msg
from league_xl.core.turn_based.model import SIDES

Zone = str
NORTH, SOUTH = SIDES
LETTERS = "ABCDE"
LINES = range(1, 8)
GRID = tuple(f"{letter}{line}" for line in LINES for letter in LETTERS)
CENTRE = "C4"
# These go by side.
GOALS = ("GN", "GS")
RESTARTS = ("C3", "C5")
ENTRIES = (("A1", "A2", "A3"), ("E5", "E6", "E7"))

SECTORS = {
    "N": N_("the north goals"),
    "S": N_("the south goals"),
    "E": N_("the east stands"),
    "W": N_("the west stands"),
    "C": N_("the centre circle"),
}
_SECTOR_OF = dict(zip(GRID, "NNNNN" "WNNNE" "WCCCE" "WCCCE" "WCCCE" "WSSSE" "SSSSS", strict=True))  # fmt: skip
_LINE = {"GN": 0, **{zone: int(zone[1]) for zone in GRID}, "GS": 8}


def line(zone: Zone) -> int:
    return _LINE[zone]


def sector(zone: Zone) -> str:
    return _SECTOR_OF[zone]


def sector_letter(letter: str) -> str | Message:
    """As it is shown. West goes by its initial, which is O in French: the text "W" is a table's wins."""
    return Message("{name!s:.1}", {"name": msg("West")}) if letter == "W" else letter


@cache
def depth(zone: Zone, side: int) -> int:
    """Its line, counted from a side's own goal."""
    return line(zone) if side == NORTH else line(GOALS[SOUTH]) - line(zone)


@cache
def zones_at_depth(wanted: int, side: int) -> tuple[Zone, ...]:
    return tuple(zone for zone in GRID if depth(zone, side) == wanted)


@cache
def distance(a: Zone, b: Zone) -> int:
    """In king moves. A goal touches all of its end line."""
    return max(abs(_LINE[a] - _LINE[b]), 0 if a in GOALS or b in GOALS else abs(ord(a[0]) - ord(b[0])))


def on_grid(zone: Zone) -> Zone:
    return {"GN": "C1", "GS": "C7"}.get(zone, zone)


def path(a: Zone, b: Zone) -> list[Zone]:
    """The grid zones after `a`, up to and including `b`. Halves are rounded away from `a`."""
    steps = distance(a, b)
    # A goal has no letter, so a path to it or from it keeps to that of the other end.
    first = LETTERS.find(b[0] if a in GOALS else a[0])
    last = LETTERS.find(a[0] if b in GOALS else b[0])

    def along(start: int, end: int, step: int) -> int:
        offset = (2 * step * abs(end - start) + steps) // (2 * steps)
        return start + (offset if end > start else -offset)

    points = ((along(first, last, k), along(line(a), line(b), k)) for k in range(1, steps + 1))
    return [f"{LETTERS[letter]}{number}" for letter, number in points if number in LINES]


def around(zone: Zone) -> list[Zone]:
    return [other for other in GRID if distance(zone, other) == 1]


@cache
def nearest(zones: tuple[Zone, ...], to: Zone) -> Zone:
    """Of those equally near, the one most in line, then the most central."""
    return min(zones, key=lambda zone: (distance(zone, to), zone[0] != to[0], abs(ord(zone[0]) - ord("C")), zone))
