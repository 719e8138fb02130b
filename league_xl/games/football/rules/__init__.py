"""Every figure of the game."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Any

from league_xl.core.i18n import Message, msg
from league_xl.core.orders.tables import YES
from league_xl.core.settings import out_of_order
from league_xl.games.football.rules.match import MatchRules
from league_xl.games.football.rules.season import SeasonRules


@dataclass(frozen=True)
class Rules(SeasonRules, MatchRules):
    @property
    def open_books(self) -> bool:
        return self.closed_books != YES

    def by_division(self, family: str, division: int) -> int:
        """Division 3's figure serves all those below it."""
        return int(getattr(self, f"{family}_{min(division, 3)}"))

    def by_age(self, family: str, age: int) -> int:
        """Age VI's figure serves all those above it."""
        return int(getattr(self, f"{family}_age_{min(age, 6)}"))


def rules_from(settings: Mapping[str, Any]) -> Rules:
    return _rules(tuple(settings.items()))


@lru_cache(maxsize=16)
def _rules(settings: tuple[tuple[str, Any], ...]) -> Rules:
    return Rules(**dict(settings))


_RISING = (
    ("booking_rate_low", "booking_rate_high"),
    ("injury_die_two", "injury_die_three"),
    *pairwise(("ban_1_pd", "ban_2_pd", "ban_3_pd", "exclusion_pd")),
    *pairwise(("loss_points", "draw_points", "win_points")),
    *pairwise(f"value_age_{age}" for age in reversed(range(7))),
    ("lot_level_low", "lot_level_high"),
    ("liquidation_points", "rebuild_points"),
)


def conflicts(rules: Rules) -> dict[str, Message]:
    found = out_of_order(vars(rules), _RISING)
    cheapest = rules.keeper_level_price + (rules.team_size - 1) * rules.level_price
    if rules.founding_budget < cheapest:
        found["founding_budget"] = msg("A squad of level 1 already costs {price} K.", price=cheapest)
    return found
