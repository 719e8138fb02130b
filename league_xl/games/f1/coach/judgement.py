"""What the computer manager thinks of engines, and what kind of manager it is."""

from enum import Enum, auto

from league_xl.games.f1.model import Element, Maker, Ratings
from league_xl.games.f1.orders import Points
from league_xl.games.f1.view import View

RESERVE = 2_000_000


class Temper(Enum):
    PARTNER = auto()
    BUILDER = auto()
    TRADITIONALIST = auto()
    CUSTOMER = auto()
    OPPORTUNIST = auto()


def temper(team: int) -> Temper:
    return list(Temper)[team % len(Temper)]


def worth(ratings: Ratings, view: View) -> int:
    """Power wins races, and the rest keeps it."""
    power = min(ratings.power, view.rules.free_power)
    return 10 * power + 4 * min(ratings.strength, 3) + 3 * ratings.reliability + 2 * ratings.mechanics + ratings.life


def promise(maker: Maker, view: View) -> int:
    return worth(maker.models[-1].ratings, view) + 3 * maker.cp


def shopping_list(ratings: Ratings, view: View) -> Points:
    """Targets in rising order of ambition. Each entry is the points still lacking."""
    targets = [
        (Element.POWER, 4),
        (Element.STRENGTH, 3),
        (Element.MECHANICS, 5),
        (Element.POWER, 6),
        (Element.RELIABILITY, 15),
        (Element.POWER, view.rules.free_power),
        (Element.MECHANICS, 8),
        (Element.LIFE, 6),
        (Element.RELIABILITY, 18),
        (Element.MECHANICS, 10),
        (Element.STRENGTH, 4),
    ]
    wanted = []
    for element, target in targets:
        if target > ratings[element]:
            wanted.append((element, target - ratings[element]))
            ratings = ratings.plus(element, target - ratings[element])
    return tuple(wanted)
