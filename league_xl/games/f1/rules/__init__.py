"""Every figure of the game."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from league_xl.core.i18n import Message
from league_xl.core.settings import out_of_order
from league_xl.games.f1.model import RATED, Driving, Element
from league_xl.games.f1.rules.business import BusinessRules
from league_xl.games.f1.rules.engines import EngineRules
from league_xl.games.f1.rules.race import RaceRules

_SCORING_PLACES = 10


@dataclass(frozen=True)
class Rules(RaceRules, BusinessRules, EngineRules):
    def of(self, element: Element, figure: str) -> int:
        return int(getattr(self, f"{element.key}_{figure}"))

    def least(self, element: Element) -> int:
        return 0 if element is Element.TURBO else self.of(element, "min")

    def points(self, place: int | None) -> int:
        return int(getattr(self, f"points_{place}")) if place and place <= _SCORING_PLACES else 0

    @property
    def race_metres(self) -> int:
        return self.race_km * 1000

    @property
    def wear_points(self) -> int:
        return self.tyres + self.brakes + self.fuel + self.body

    @property
    def usual_driving(self) -> Driving:
        return Driving(self.tyres, self.brakes, self.fuel, self.body, self.free_power)


def rules_from(settings: Mapping[str, Any]) -> Rules:
    return Rules(**settings)


_BOUNDED = [element.key for element in RATED if element is not Element.TURBO]
_RISING = (
    *(pair for key in _BOUNDED for pair in pairwise((f"{key}_min", f"factory_{key}", f"{key}_cap"))),
    *((f"{key}_min", f"{key}_safe") for key in _BOUNDED),
    *pairwise(f"points_{place}" for place in range(_SCORING_PLACES, 0, -1)),
    *pairwise(("popularity_min", "popularity_start", "popularity_max")),
    ("partnership_min", "partnership_max"),
    ("last_prize", "first_prize"),
)


def conflicts(settings: Mapping[str, Any]) -> dict[str, Message]:
    return out_of_order(settings, _RISING)
