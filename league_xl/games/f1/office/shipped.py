"""The circuits and makers that a new league starts with. All are invented."""

from league_xl.games.f1.model import Element
from league_xl.games.f1.race.circuit import WIDTH, Circuit, Segment

LAPS = 3
CELL_METRES = 35
WEEKS_APART = 3

# A plain number is a straight. 5/1 is a corner of 5 cells with 1 stop. 2w after either makes it two cars wide.
_TRACKS = {
    "Parkland": "22 5/1 14 9/2 12 4/1 26 8/2 10 5/1 9 4/1 12 8/2 14",
    "Harbour": "16 5/1 11 8/2 7 4/1 8 13/3 19 7/2 9 4/1 10 8/2 6 4/1 12",
    "Airfield": "26 6/1 34 9/2 17 5/1 31 6/1 15 9/2 20",
    "Vineyards": "18 7/1 12 7/1 15 6/1 10 11/2 16 7/1 13 6/1 16",
    "Old Town": "15 4/1 9:2w 7/2:2w 8 4/1:2w 12 11/3 7:2w 4/1 10 7/2:2w 9 4/1 13",
    "Salt Flats": "30 8/1 44 10/2 38 8/1 24",
    "Mountain Pass": "17 12/3 9 8/2 7 12/3 14 5/1 8 8/2 11 9/2 13",
    "Lakeside": "20 6/1 28 12/3 9 5/1 8 5/1 24 9/2 12 6/1 13",
    "Forest": "19 4/1 21 3/1 17 4/1 23 8/2 14 3/1 18 4/1 15",
    "Dunes": "16 10/2 11 10/2 13 11/2 9 6/1 15 10/2 12 10/2 12",
    "Viaduct": "21 6/1 12 9/2 36:2w 7/1 10 5/1 13 12/3 17 5/1 14",
    "Stadium": "24 5/1 30 8/2 22 6/1 6 4/1 5 7/2 6 4/1 5 11/3 15",
}


def _circuit(name: str, track: str) -> Circuit:
    segments = []
    for word in track.split():
        shape, _colon, width = word.partition(":")
        cells, _slash, stops = shape.partition("/")
        segments.append(Segment("", int(cells), int(stops or 0), int(width[0]) if width else WIDTH))
    return Circuit(name, LAPS, CELL_METRES, CELL_METRES * sum(s.cells for s in segments), tuple(segments))


CIRCUITS = tuple(_circuit(name, track) for name, track in _TRACKS.items())

_P, _S, _R, _M, _L = Element.POWER, Element.STRENGTH, Element.RELIABILITY, Element.MECHANICS, Element.LIFE
MAKERS = (
    # Name, power, strength, reliability, mechanics, km, turbo points, CP, priorities when idle
    ("Alcyon", 4, 2, 13, 5, 40, None, 3, (_P, _R)),
    ("Borvane", 2, 4, 16, 5, 60, None, 4, (_P, _S)),
    ("Cendrix", 3, 3, 14, 5, 50, None, 3, (_P, _R, _M)),
    ("Drakmoor", 4, 3, 12, 4, 40, None, 2, (_P, _L)),
    ("Eolienne", 3, 2, 15, 6, 50, None, 3, (_M, _P)),
    ("Fulgarde", 3, 3, 13, 4, 40, 1, 2, (_P, _R)),
    ("Grifalco", 4, 2, 14, 4, 50, None, 2, (_R, _P)),
    ("Halvorn", 2, 4, 15, 6, 50, None, 4, (_P, _M)),
    ("Istrane", 3, 3, 15, 4, 60, None, 2, (_P, _R)),
    ("Jorvelle", 2, 3, 14, 6, 60, None, 4, (_P, _M, _L)),
    ("Kazemura", 3, 2, 14, 5, 40, 2, 3, (_P, _S)),
    ("Lormont", 3, 4, 12, 5, 50, None, 3, (_R, _P)),
)
SPREAD = {_P: (2, 4), _S: (2, 4), _R: (12, 16), _M: (4, 6), _L: (4, 6)}
"""The lowest and highest ratings of a maker that the tool invents."""
BANKED = (2, 3, 4)
"""The CP that it may have."""
