"""Every figure of the game."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from league_xl.core.i18n import Message
from league_xl.core.league_rules.figure_tables import rules_arguments
from league_xl.core.settings import out_of_order
from league_xl.games.f1.model import Driving
from league_xl.games.f1.rules.business import BusinessRules
from league_xl.games.f1.rules.engines import EngineRules
from league_xl.games.f1.rules.race import RaceRules


@dataclass(frozen=True)
class Rules(RaceRules, BusinessRules, EngineRules):
    @property
    def usual_driving(self) -> Driving:
        return Driving(self.tyres, self.brakes, self.fuel, self.body, self.free_power)


def rules_from(settings: Mapping[str, Any]) -> Rules:
    return Rules(**rules_arguments(settings))


_RISING = (
    ("power_min", "factory_power", "power_cap"),
    ("strength_min", "factory_strength", "strength_cap"),
    ("reliability_min", "factory_reliability", "reliability_cap"),
    ("mechanics_min", "factory_mechanics", "mechanics_cap"),
    ("life_min", "factory_life", "life_cap"),
    ("power_min", "power_safe"),
    ("strength_min", "strength_safe"),
    ("reliability_min", "reliability_safe"),
    ("mechanics_min", "mechanics_safe"),
    ("life_min", "life_safe"),
    ("points_10", "points_9", "points_8", "points_7", "points_6"),
    ("points_6", "points_5", "points_4", "points_3", "points_2", "points_1"),
    ("popularity_min", "popularity_start", "popularity_max"),
    ("partnership_min", "partnership_max"),
    ("last_prize", "first_prize"),
)
"""On each line, no setting may be less than the one before it."""


def conflicts(settings: Mapping[str, Any]) -> dict[str, Message]:
    return out_of_order(settings, [pair for keys in _RISING for pair in pairwise(keys)])
