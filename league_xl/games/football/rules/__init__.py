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

    def income(self, tier: int) -> int:
        return _for_tier(tier, self.income_1, self.income_2, self.income_3)

    def prizes(self, tier: int) -> tuple[int, int, int]:
        """For first, second and third place."""
        return (
            _for_tier(tier, self.prize_first_1, self.prize_first_2, self.prize_first_3),
            _for_tier(tier, self.prize_second_1, self.prize_second_2, self.prize_second_3),
            _for_tier(tier, self.prize_third_1, self.prize_third_2, self.prize_third_3),
        )

    def gate_fixed(self, tier: int) -> int:
        return _for_tier(tier, self.gate_fixed_1, self.gate_fixed_2, self.gate_fixed_3)

    def gate_base(self, tier: int) -> int:
        return _for_tier(tier, self.gate_base_1, self.gate_base_2, self.gate_base_3)

    def value_at(self, age: int) -> int:
        from_age_1 = (
            self.value_age_1,
            self.value_age_2,
            self.value_age_3,
            self.value_age_4,
            self.value_age_5,
            self.value_age_6,
        )
        return _for_age(age, from_age_1) if age else self.value_age_0

    def loss_at(self, age: int) -> int:
        from_age_1 = (
            self.loss_age_1,
            self.loss_age_2,
            self.loss_age_3,
            self.loss_age_4,
            self.loss_age_5,
            self.loss_age_6,
        )
        return _for_age(age, from_age_1) if age else 0

    def gk_loss_at(self, age: int) -> int:
        from_age_1 = (
            self.gk_loss_age_1,
            self.gk_loss_age_2,
            self.gk_loss_age_3,
            self.gk_loss_age_4,
            self.gk_loss_age_5,
            self.gk_loss_age_6,
        )
        return _for_age(age, from_age_1) if age else 0


def _for_tier(tier: int, *figures: int) -> int:
    """Division 3's figure serves all those below it."""
    return figures[min(tier, len(figures)) - 1]


def _for_age(age: int, from_age_1: tuple[int, ...]) -> int:
    """Age VI's figure serves all those above it."""
    return from_age_1[min(age, len(from_age_1)) - 1]


def rules_from(settings: Mapping[str, Any]) -> Rules:
    return _rules(tuple(settings.items()))


@lru_cache(maxsize=16)
def _rules(settings: tuple[tuple[str, Any], ...]) -> Rules:
    return Rules(**dict(settings))


# In each pair of settings, the first may not exceed the second.
_RISING = (
    ("booking_rate_low", "booking_rate_high"),
    ("injury_die_two", "injury_die_three"),
    *pairwise(("ban_1_pd", "ban_2_pd", "ban_3_pd", "exclusion_pd")),
    *pairwise(("loss_points", "draw_points", "win_points")),
    *pairwise(
        ("value_age_6", "value_age_5", "value_age_4", "value_age_3", "value_age_2", "value_age_1", "value_age_0")
    ),
    ("lot_level_low", "lot_level_high"),
    ("liquidation_points", "rebuild_points"),
)


def conflicts(rules: Rules) -> dict[str, Message]:
    reasons = out_of_order(vars(rules), _RISING)
    cheapest = rules.keeper_level_price + (rules.team_size - 1) * rules.level_price
    if rules.founding_budget < cheapest:
        reasons["founding_budget"] = msg("A squad of level 1 already costs {price} K.", price=cheapest)
    return reasons
