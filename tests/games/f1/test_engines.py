"""A unit's life: trades, reliability, km and the stock."""

import pytest

from tests.support.games.f1 import GAME, M, Paddock, buy, engines, out
from tests.support.sheets import edit

TURBO = {"A": {"Turbo": 1}}


def trims(paddock, **cells):
    card = paddock.play({1: {"Car 1": {label.replace("_", " "): value for label, value in cells.items()}}}).card()
    return card.qualifying.trim, card.race[0].trim


@pytest.mark.rule("f1-8.0", "f1-8.7.1", "f1-10.7")
def test_a_blank_sheet_buys_one_engine_for_each_car_from_the_teams_one_maker_even_on_credit():
    paddock = Paddock(cash=0, engine_on_credit="usual").play()
    assert [
        (paddock.card(car=car).qualifying.unit.name, paddock.card(car=car).race[0].unit.name) for car in (1, 2)
    ] == [
        ("E1", "E1"),
        ("E2", "E2"),
    ]
    assert {unit.model for unit in paddock.units().values()} == set(paddock.named("A").models)
    assert paddock.context.cash[1] == -2 * M


@pytest.mark.rule("f1-8.2")
def test_strength_is_the_races_engine_points():
    qualifying, race = trims(Paddock(makers={"A": {"Strength": 4}}))
    assert (qualifying.engine, race.engine, race.power) == (2, 4, 3)


@pytest.mark.rule("f1-8.2.1")
@pytest.mark.parametrize(("trade", "power", "engine"), [("power", 5, 2), ("strength", 1, 4)])
def test_a_point_of_strength_trades_for_two_of_power(trade, power, engine):
    qualifying, race = trims(Paddock(), Race_trade=trade)
    assert (race.power, race.engine, qualifying.power) == (power, engine, 3)


@pytest.mark.rule("f1-8.2.1.1")
@pytest.mark.parametrize(
    ("strength", "trade", "points", "power"),
    [
        (4, "power", 1, 5),
        (5, "power", 2, 5),
        (4, "strength", 3, 1),
        (5, "strength", 4, 1),
        (4, None, 2, 3),
        (5, None, 3, 3),
    ],
)
def test_engine_points_in_qualifying(strength, trade, points, power):
    qualifying, _race = trims(Paddock(makers={"A": {"Strength": strength}}), Qualifying_trade=trade)
    assert (qualifying.engine, qualifying.power) == (points, power)


@pytest.mark.rule("f1-8.2.1", "f1-8.1.3", "f1-8.2.3")
@pytest.mark.parametrize(
    ("ratings", "trade"),
    [({"Power": 8}, "power"), ({"Strength": 1}, "power"), ({"Power": 1}, "strength"), ({"Strength": 5}, "strength")],
)
def test_a_trade_cannot_pass_the_limits(ratings, trade):
    assert Paddock(makers={"A": ratings}).problems({"Car 2": {"Race trade": trade}}) == [
        ("bad-trade", "Car 2", "Race trade")
    ]


@pytest.mark.rule("f1-8.3")
def test_a_failed_die_costs_one_power_for_that_session_only():
    paddock = Paddock(makers={"A": {"Power": 4, "Reliability": 16}}).play(dice={("reliability", "RACE"): [16, 17]})
    assert (paddock.card().race[0].dice, paddock.card().race[0].trim.power) == ((16, 17), 3)
    assert paddock.finish().play().card().qualifying.trim.power == 4


@pytest.mark.rule("f1-8.3.1")
def test_a_new_engine_rolls_one_die_to_qualify_and_two_to_race():
    card = Paddock().play(dice={"reliability": 20}).card()
    assert [(len(setup.dice), setup.trim.power) for setup in (card.qualifying, card.race[0])] == [(1, 2), (2, 1)]


@pytest.mark.rule("f1-8.3.2")
def test_an_engine_that_never_qualifies_rolls_three_dice_in_its_third_race():
    paddock, counts = Paddock(makers={"A": {"Life": 100}}).give(*[(100, 0)] * 4), []
    for _race in range(3):
        counts.append(len(paddock.play({1: engines(("E3", "E4"), ("E1", "E2"))}).card().race[0].dice))
        paddock.finish()
    assert counts == [1, 2, 3]


@pytest.mark.rule("f1-8.2.1", "f1-8.3")
def test_the_trade_comes_before_the_test_and_power_stops_at_zero():
    paddock = Paddock().give((50, 4), (50, 4)).play({1: {"Car 1": {"Race trade": "strength"}}}, {"reliability": 20})
    assert (paddock.card().race[0].trim.power, paddock.card().race[0].trim.engine) == (0, 4)


@pytest.mark.rule("f1-8.4")
def test_turbo_points_are_optional_and_full_in_each_session():
    assert [trim.turbo for trim in trims(Paddock())] == [0, 0]
    assert [trim.turbo for trim in trims(Paddock(makers={"A": {"Turbo": 2}}))] == [2, 2]


@pytest.mark.rule("f1-8.4.2")
@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ({"Race_pit_trade": "turbo"}, [(1, 2), (2, 0)]),
        ({"Race_pit_trade": "pit"}, [(1, 2), (0, 4)]),
        ({"Qualifying_pit_trade": "turbo"}, [(2, 0), (2, 0)]),
        ({"Qualifying_pit_trade": "turbo", "Race_pit_trade": "turbo"}, [(2, 0), (2, 0)]),
    ],
)
def test_two_pit_points_trade_for_a_turbo_point_and_qualifying_binds_the_race(cells, expected):
    assert [(trim.turbo, trim.pit_points) for trim in trims(Paddock(makers=TURBO), **cells)] == expected


@pytest.mark.rule("f1-8.4.2")
def test_a_second_pit_trade_and_one_without_a_turbo_are_refused():
    both = {"Car 1": {"Qualifying pit trade": "turbo", "Race pit trade": "pit"}}
    assert Paddock(makers=TURBO).problems(both) == [("two-trades", "Car 1", "Race pit trade")]
    assert Paddock().problems({"Car 1": {"Race pit trade": "turbo"}}) == [("no-turbo", "Car 1", "Race pit trade")]
    assert Paddock(makers={"A": {"Turbo": 0}}).problems({"Car 1": {"Race pit trade": "pit"}})[0][0] == "no-turbo"


@pytest.mark.rule("f1-8.6", "f1-8.6.1", "f1-8.6.2")
def test_two_weekends_at_parkland_spend_an_engine_of_50_km_and_earn_a_die():
    paddock = Paddock().race()
    assert (paddock.units()["E1"].metres, paddock.dice_rolled()) == (27_320, 2)
    paddock.race()
    assert (paddock.units()["E1"].metres, paddock.dice_rolled()) == (4_640, 2 + 2)
    paddock.race()
    assert (list(paddock.units()), paddock.dice_rolled()) == (["E3", "E4"], 2)


@pytest.mark.rule("f1-8.6")
def test_a_race_needs_5_km_and_qualifying_any():
    paddock = Paddock().give((5, 1), (4.999, 1), (50, 0))
    assert paddock.problems(engines(("E2", "E3"), ("E1", "E3"))) == []
    assert paddock.problems(engines(race=("E2", None))) == [("spent-engine", "Car 1", "Race engine")]
    assert list(paddock.race({1: engines(("E2", "E3"), ("E1", "E3"))}).units()) == ["E3"]


@pytest.mark.rule("f1-8.6")
def test_a_retirement_counts_the_cells_driven():
    paddock = Paddock().race(cars={(1, 1): out(laps=1, Cells=10, Qualifying_laps=0)})
    assert (paddock.units()["E1"].metres, paddock.units()["E1"].outings) == (50_000 - 5_670 - 350, 1)


@pytest.mark.rule("f1-8.6")
def test_when_qualifying_spends_the_race_engine_the_spare_races_or_else_the_best():
    def raced(spare):
        paddock, sheet = (
            Paddock().give((9, 1), (50, 0), (50, 1), (50, 3)),
            engines(("E1", "E2"), ("E1", "E2"), (spare, None)),
        )
        assert paddock.problems(sheet) == [("spent-by-qualifying", "Car 1", "Race engine")]
        return paddock.play({1: sheet}).card().race[0].unit.name

    assert (raced("E4"), raced(None)) == ("E4", "E3")


@pytest.mark.rule("f1-8.2", "f1-8.6.2")
def test_a_blown_or_scrapped_engine_is_lost_and_earns_no_die():
    paddock = Paddock().give((12, 1), (50, 0), (30, 1))
    sheet = {**engines(("E1", "E2"), ("E1", "E2")), "Engines": {"E3": {"Scrap": "yes"}}}
    paddock.race({1: sheet}, {(1, 1): out("engine", 2)})
    assert (list(paddock.units()), paddock.dice_rolled()) == (["E2"], 1)


@pytest.mark.rule("f1-8.7", "f1-8.6.1")
def test_a_ninth_engine_is_refused_unless_one_is_scrapped():
    paddock = Paddock().give(*[(50, 0)] * 7)
    assert paddock.problems(buy("E8", "E9")) == [("too-many-engines", "Engines", "Buy")]
    assert paddock.problems({"Engines": {**buy("E8", "E9")["Engines"], "E1": {"Scrap": "yes"}}}) == []


@pytest.mark.rule("f1-8.7")
def test_five_engines_may_be_named_for_a_weekend_and_each_serves_one_car_a_session():
    paddock = Paddock().give(*[(50, 0)] * 6)
    assert paddock.problems(engines(("E1", "E2"), ("E3", "E4"), ("E5", "E5"))) == []
    assert paddock.problems(engines(("E1", "E2"), ("E2", "E1"))) == []
    assert paddock.problems(engines(("E1", "E2"), ("E3", "E4"), ("E5", "E6"))) == [("weekend-limit", "Car 2", "Spare")]
    assert paddock.problems(engines(race=("E1", "E1"))) == [("engine-twice", "Car 2", "Race engine")]


@pytest.mark.rule("f1-8.7")
def test_a_blank_sheet_races_with_a_stock_that_is_full_of_spent_engines():
    paddock = Paddock().give(*[(4, 5)] * 8).play()
    assert [paddock.card(car=car).race[0].unit.name for car in (1, 2)] == ["E9", "E10"]
    assert len(paddock.units()) == 8


def test_a_blank_sheet_buys_nothing_when_the_stock_will_do():
    paddock = Paddock().give((8, 0), (8, 0), (50, 5), (3, 6)).play()
    assert paddock.paid("8.9.1") == 0


@pytest.mark.rule("f1-10.7")
def test_spending_past_the_cash_is_refused_at_the_order_that_does_it():
    paddock = Paddock(cash=2 * M)
    assert paddock.problems(buy("E1", "E2")) == []
    assert paddock.problems(buy("E1", "E2", "E3")) == [("overspent", "Engines", "Buy")]
    assert paddock.check(buy("E1", "E2", "E3")).orders.buy.keys() == {1, 2}


def test_driving_orders_stand_until_they_are_changed_and_trades_do_not():
    first = {"Car 1": {"Tyres": 7, "Body": 2, "Risk": "attack", "Pit at": "never", "Race trade": "power"}}
    card = Paddock().race({1: first}).play({1: {"Car 1": {"Tyres": None, "Risk": None}}}).card()
    assert (card.driving.wear, card.driving.risk, card.driving.pit_at) == ((7, 3, 3, 2), "attack", None)
    assert card.race[0].trim.power == 3


@pytest.mark.rule("f1-9.2")
def test_a_car_shares_fifteen_points():
    assert Paddock().problems({"Car 1": {"Fuel": 4}}) == [("wear-points", "Car 1", "Tyres")]
    assert Paddock().problems({"Car 1": {"Fuel": 2}}) == [("wear-unspent", "Car 1", "Tyres")]


@pytest.mark.rule("f1-8.2.1", "f1-8.7")
def test_a_sheet_sent_ahead_keeps_its_engines_and_trades_or_is_refused():
    view = Paddock().give((50, 0), (50, 0), (30, 2), (4, 5)).view()

    def ahead(engine):
        sheet = edit(GAME.as_issued(view), {"Car 1": {"Race engine": engine, "Race trade": "power"}})
        sheet.borrowed = True
        return GAME.check(view, sheet)

    race = ahead("E3").orders.cars[1].race
    assert (race.unit, race.trade) == (3, "power")
    assert [problem.code for problem in ahead("E4").problems] == ["spent-engine"]
