"""The figures of contracts, the budget and the championship."""

from dataclasses import dataclass

from league_xl.core.i18n import N_
from league_xl.core.settings import setting
from league_xl.games.f1.model import STOPGAP
from league_xl.games.f1.rules.engines import D20, MONEY, OURS, PERCENT, SEASON, SOURCE, WithTables

MOST_VALUE = 300
"""The best engine whose price the Tables tab can give."""
_USUAL = N_("usual")
_POINTS = (0, 100)
_REFUND = (0, 1000)


@dataclass(frozen=True)
class BusinessRules(WithTables):
    value_price: int = setting(
        20_000, (1, 1_000_000), OURS, "f1-8.9.1", N_("$ for a point of an engine's value."), SEASON
    )
    die_price: int = setting(500_000, (1000, MONEY[1]), SOURCE, "f1-8.8.3", N_("$ for a research die."))
    test_lap_price: int = setting(100_000, MONEY, OURS, "f1-8.8.2.1.1", N_("$ for a test lap."))
    spare_makers: int = setting(
        2, (0, 20), OURS, "f1-8.14.1", N_("The list has at least this many more makers than teams.")
    )
    longest_contract: int = setting(3, (1, 3), SOURCE, "f1-8.10", N_("The most seasons in a contract."))
    breach_percent: int = setting(25, PERCENT, SOURCE, "f1-8.12.1", N_("% of an engine's price for each race left."))
    loyalty_spending: int = setting(
        2_000_000, (1, MONEY[1]), OURS, "f1-8.9.2.1.1", N_("$ of research dice for a point of loyalty.")
    )
    loyalty_spending_cap: int = setting(5, D20, OURS, "f1-8.9.2.1.1", N_("The most loyalty from research dice."))
    loyalty_evolutions_cap: int = setting(
        2, D20, OURS, "f1-8.9.2.1.1", N_("The most loyalty from evolutions, at 1 each.")
    )
    loyalty_partnership: int = setting(
        15, (1, 100), OURS, "f1-8.9.2.1.1", N_("A partnership of this % adds 1 loyalty.")
    )
    partnership_min: int = setting(5, (1, 100), SOURCE, "f1-8.15.1.1", N_("The lowest partnership, in %."))
    partnership_max: int = setting(25, (1, 100), SOURCE, "f1-8.15.1.1", N_("The highest."))
    refund_1: int = setting(
        100, _REFUND, OURS, "f1-8.15.3", N_("Refund on a one-season contract, in % of the partnership.")
    )
    refund_2: int = setting(
        125, _REFUND, OURS, "f1-8.15.3", N_("Refund on a two-season contract, in % of the partnership.")
    )
    refund_3: int = setting(
        150, _REFUND, OURS, "f1-8.15.3", N_("Refund on a three-season contract, in % of the partnership.")
    )
    factory_price: int = setting(15_000_000, MONEY, SOURCE, "f1-8.16", N_("$ for a factory."))
    in_house_percent: int = setting(
        75, PERCENT, SOURCE, "f1-8.16.3", N_("% of its value that an in-house engine costs.")
    )
    generation_cp: int = setting(5, (1, 100), SOURCE, "f1-8.16.4", N_("CP added or moved that make a new generation."))
    generation_fee: int = setting(2_000_000, MONEY, SOURCE, "f1-8.16.4", N_("$ for a new generation."))

    starting_cash: int = setting(10_000_000, MONEY, OURS, "f1-10.2", N_("$ that a new team has."))
    sponsors: int = setting(1_400_000, MONEY, OURS, "f1-10.3", N_("$ from sponsors for each race."))
    popularity_bonus: int = setting(50_000, MONEY, OURS, "f1-10.3", N_("Further $ for each point of popularity."))
    running_costs: int = setting(500_000, MONEY, OURS, "f1-10.3", N_("$ that each race costs."))
    point_prize: int = setting(50_000, MONEY, OURS, "f1-10.4", N_("$ for each point scored."))
    first_prize: int = setting(4_000_000, MONEY, OURS, "f1-10.5", N_("$ for the season's first team."))
    last_prize: int = setting(2_000_000, MONEY, OURS, "f1-10.5", N_("$ for its last."))
    engine_on_credit: str = setting(
        STOPGAP,
        (STOPGAP, _USUAL),
        OURS,
        "f1-10.7",
        N_("What a car gets if its team cannot pay for an engine that it needs. With usual, debt has no limit."),
        as_before=_USUAL,
    )
    popularity_start: int = setting(8, D20, OURS, "f1-10.6", N_("A new team's popularity."))
    popularity_min: int = setting(4, D20, OURS, "f1-10.6", N_("The least popularity."))
    popularity_max: int = setting(12, D20, OURS, "f1-10.6", N_("The most."))
    popularity_share: int = setting(
        30, (0, 50), OURS, "f1-10.6", N_("% of the teams that gain popularity, and that lose it.")
    )
    points_1: int = setting(10, _POINTS, OURS, "f1-10.1", N_("Points for place 1."), SEASON)
    points_2: int = setting(8, _POINTS, OURS, "f1-10.1", N_("Points for place 2."), SEASON)
    points_3: int = setting(6, _POINTS, OURS, "f1-10.1", N_("Points for place 3."), SEASON)
    points_4: int = setting(5, _POINTS, OURS, "f1-10.1", N_("Points for place 4."), SEASON)
    points_5: int = setting(4, _POINTS, OURS, "f1-10.1", N_("Points for place 5."), SEASON)
    points_6: int = setting(3, _POINTS, OURS, "f1-10.1", N_("Points for place 6."), SEASON)
    points_7: int = setting(2, _POINTS, OURS, "f1-10.1", N_("Points for place 7."), SEASON)
    points_8: int = setting(1, _POINTS, OURS, "f1-10.1", N_("Points for place 8."), SEASON)
    points_9: int = setting(0, _POINTS, OURS, "f1-10.1", N_("Points for place 9."), SEASON)
    points_10: int = setting(0, _POINTS, OURS, "f1-10.1", N_("Points for place 10."), SEASON)

    @property
    def has_stopgaps(self) -> bool:
        return self.engine_on_credit == STOPGAP

    def sponsorship(self, popularity: int) -> int:
        """For one race."""
        return self.tables.get("sponsorship", popularity, self.sponsors + self.popularity_bonus * popularity)

    def engine_price(self, value: int) -> int:
        return self.tables.get("engine_price", value, value * self.value_price)

    def race_prize(self, place: int | None) -> int:
        """For one car. No bonus and no ruling changes it."""
        return self.tables.get("race_prize", place, self.point_prize * self.points(place)) if place else 0

    def season_prize(self, rank: int, teams: int) -> int:
        evenly = self.first_prize - (self.first_prize - self.last_prize) * (rank - 1) // max(1, teams - 1)
        return self.tables.get("season_prize", rank, evenly)

    def points(self, place: int | None) -> int:
        """What a place at the flag scores. A car that did not finish has none."""
        scale = {
            1: self.points_1,
            2: self.points_2,
            3: self.points_3,
            4: self.points_4,
            5: self.points_5,
            6: self.points_6,
            7: self.points_7,
            8: self.points_8,
            9: self.points_9,
            10: self.points_10,
        }
        return self.tables.get("points", place, scale.get(place, 0)) if place else 0
