"""Every figure of the game."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise
from typing import Any

from league_xl.core.i18n import Message, msg
from league_xl.core.league_rules.figure_tables import OwnFigures, rules_arguments
from league_xl.core.orders.tables import YES
from league_xl.core.settings import out_of_order
from league_xl.games.football.rounding import divided_to_nearest
from league_xl.games.football.rules.match import MatchRules
from league_xl.games.football.rules.season import SeasonRules

CERTAIN = 10_000
"""Risks are counted in this many parts."""
PRIZE_TABLES = ("prize_division_1", "prize_division_2", "prize_division_3", "prize_division_4", "prize_division_5")
"""The last serves all the divisions below it."""


@dataclass(frozen=True)
class Rules(SeasonRules, MatchRules):
    """Each method gives a figure of the Tables tab if the league has it there, and otherwise that of the Rules tab."""

    tables: OwnFigures = field(default_factory=OwnFigures)

    @property
    def open_books(self) -> bool:
        return self.closed_books != YES

    def gk_save(self, level: int) -> int:
        """In percent (football-20)."""
        return self.tables.get("gk_save", level, min(100, self.gk_save_base + self.gk_save_per_level * level))

    def sw_stop(self, level: int) -> int:
        """In percent (football-23)."""
        return self.tables.get("sw_stop", level, min(100, self.sw_stop_base + self.sw_stop_per_level * level))

    def right_dive(self, level: int) -> int:
        """In percent (football-157)."""
        return self.tables.get("right_dive", level, min(100, self.right_dive_base + self.right_dive_per_level * level))

    def wrong_dive(self, level: int) -> int:
        return self.tables.get("wrong_dive", level, min(100, self.wrong_dive_base + self.wrong_dive_per_level * level))

    def booking_risk(self, points: int) -> int:
        """In 10,000 (football-51)."""
        return self.tables.get("booking_risk", points, self._share_of_booking_risk(points, 100))

    def sending_off_risk(self, points: int) -> int:
        """In 10,000 (football-52)."""
        return self.tables.get("sending_off_risk", points, self._share_of_booking_risk(points, self.sending_off_share))

    def _share_of_booking_risk(self, points: int, percent: int) -> int:
        steps = max(1, self.max_hard_play - 1)
        rise = self.booking_rate_high - self.booking_rate_low
        # The rate for a point rises evenly from low to high. This is `steps` times the risk, to stay in whole numbers.
        exact = points * (self.booking_rate_low * steps + rise * (points - 1))
        return min(CERTAIN, divided_to_nearest(exact * percent, steps * 100))

    def injury_risk(self, points: int) -> int:
        """In 10,000, for both teams' hard play together (football-55)."""
        usual = self.injury_rate * points + self.injury_rate_squared * points**2
        return self.tables.get("injury_risk", points, min(CERTAIN, usual))

    def player_price(self, level: int) -> int:
        """Of a new DF, MF or FW (football-14)."""
        return self.tables.get("player_price", level, self.level_price * level)

    def keeper_price(self, level: int) -> int:
        """Of a new GK or SW."""
        return self.tables.get("keeper_price", level, self.keeper_level_price * level)

    def training_points(self, tier: int) -> int:
        """Before those that results earn (football-72)."""
        return self.tables.get("training_points", tier, self.pv_base)

    def income(self, tier: int) -> int:
        return self.tables.get("income", tier, _for_tier(tier, self.income_1, self.income_2, self.income_3))

    def prize(self, tier: int, rank: int) -> int:
        """football-174."""
        by_rank = {
            1: _for_tier(tier, self.prize_first_1, self.prize_first_2, self.prize_first_3),
            2: _for_tier(tier, self.prize_second_1, self.prize_second_2, self.prize_second_3),
            3: _for_tier(tier, self.prize_third_1, self.prize_third_2, self.prize_third_3),
        }
        return self.tables.get(PRIZE_TABLES[min(tier, len(PRIZE_TABLES)) - 1], rank, by_rank.get(rank, 0))

    def cup_money(self, stage: int) -> int:
        """football-102."""
        return self.tables.get("cup_money", stage, self.cup_round_money * stage)

    def gate_fixed(self, tier: int) -> int:
        usual = _for_tier(tier, self.gate_fixed_1, self.gate_fixed_2, self.gate_fixed_3)
        return self.tables.get("gate_fixed", tier, usual)

    def gate_base(self, tier: int) -> int:
        return self.tables.get("gate_base", tier, _for_tier(tier, self.gate_base_1, self.gate_base_2, self.gate_base_3))

    def value_at(self, age: int) -> int:
        from_age_1 = (
            self.value_age_1,
            self.value_age_2,
            self.value_age_3,
            self.value_age_4,
            self.value_age_5,
            self.value_age_6,
        )
        return self.tables.get("value_age", age, _for_age(age, self.value_age_0, from_age_1))

    def loss_at(self, age: int) -> int:
        from_age_1 = (
            self.loss_age_1,
            self.loss_age_2,
            self.loss_age_3,
            self.loss_age_4,
            self.loss_age_5,
            self.loss_age_6,
        )
        return self.tables.get("loss_age", age, _for_age(age, 0, from_age_1))

    def gk_loss_at(self, age: int) -> int:
        from_age_1 = (
            self.gk_loss_age_1,
            self.gk_loss_age_2,
            self.gk_loss_age_3,
            self.gk_loss_age_4,
            self.gk_loss_age_5,
            self.gk_loss_age_6,
        )
        return self.tables.get("gk_loss_age", age, _for_age(age, 0, from_age_1))


def _for_tier(tier: int, *figures: int) -> int:
    """Division 3's figure serves all those below it."""
    return figures[min(tier, len(figures)) - 1]


def _for_age(age: int, at_age_0: int, from_age_1: tuple[int, ...]) -> int:
    """Age VI's figure serves all those above it."""
    return from_age_1[min(age, len(from_age_1)) - 1] if age else at_age_0


def rules_from(settings: Mapping[str, Any]) -> Rules:
    return _rules(tuple(settings.items()))


@lru_cache(maxsize=16)
def _rules(settings: tuple[tuple[str, Any], ...]) -> Rules:
    return Rules(**rules_arguments(dict(settings)))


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
    cheapest = rules.keeper_price(1) + (rules.team_size - 1) * rules.player_price(1)
    if rules.founding_budget < cheapest:
        reasons["founding_budget"] = msg("A squad of level 1 already costs {price} K.", price=cheapest)
    return reasons
