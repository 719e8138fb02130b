"""A team's colours as they can be seen: against another team's, on white paper, and under a number."""

from collections.abc import Mapping
from math import dist

from league_xl.core.gazette.colours import Colours, brightness

WHITE, BLACK = "#ffffff", "#1b1f24"
_ALIKE = 110
"""The distance between two colours, each of red, green and blue going to 255, under which a glance confuses them."""
_TAKES_BLACK, _PALE = 0.2, 0.5


def worn(colours: Mapping[int, Colours], sides: tuple[int, int] | None) -> Mapping[int, Colours]:
    """By team. Visitors whose shirt is like their hosts' wear their second colour, or else white or black."""
    if sides is None:
        return colours
    home, away = (colours[team] for team in sides)
    if not _alike(home.main, away.main):
        return colours
    shirt = next(colour for colour in (away.second, WHITE, BLACK) if not _alike(home.main, colour))
    return {**colours, sides[1]: Colours(shirt, away.main)}


def number_on(shirt: str) -> str:
    return BLACK if brightness(shirt) > _TAKES_BLACK else WHITE


def is_pale(colour: str) -> bool:
    """Whether it would be lost on paper or grass."""
    return brightness(colour) > _PALE


def on_paper(colours: Colours) -> str:
    """For a line or a word in a team's colour."""
    return next(colour for colour in (colours.main, colours.second, BLACK) if not is_pale(colour))


def _alike(one: str, other: str) -> bool:
    return dist(bytes.fromhex(one[1:]), bytes.fromhex(other[1:])) < _ALIKE
