"""Research, evolutions, idle makers, the winter's losses and old models."""

from dataclasses import replace

import pytest

from league_xl.games.f1.engines.makers import list_price, waiting_weeks
from league_xl.games.f1.engines.ratings import old_model_loss
from league_xl.games.f1.model import Ratings
from league_xl.games.f1.rules import Rules
from tests.support.games.f1 import M, Paddock, buy, engines, evolve, out, wish


def rich(cp=20, **ratings):
    return {"A": {"CP": cp, **ratings}}


def research(dice, floor=None):
    return {"Business": {"Research dice": dice, "Cash floor": floor}}


@pytest.mark.rule("f1-8.5", "f1-8.5.1")
def test_a_die_up_to_the_mechanics_earns_a_cp_and_two_finishers_roll_two():
    paddock = Paddock(makers={"A": {"Mechanics": 6}}).race(
        cars={(2, 1): out(), (3, 1): out(), (3, 2): out()}, dice={"research": [6, 7]}
    )
    assert [paddock.dice_rolled(team) for team in (1, 2, 3)] == [2, 1, 1]
    assert [paddock.maker(team).cp for team in (1, 2)] == [1, 0]


@pytest.mark.rule("f1-8.8.3")
def test_research_dice_cost_half_a_million_each_and_are_cut_to_the_cash():
    paddock = Paddock().race({1: research(3), 2: research(999), 3: research(999, 9 * M)})
    assert (paddock.paid("8.8.3"), paddock.dice_rolled()) == (-1_500_000, 5)
    # 10M, less two engines, plus 1.3M and the prize for places 3 and 4 (11 points) or 5 and 6 (7 points).
    assert (paddock.context.cash[2], paddock.context.cash[3]) == (9_850_000 % 500_000, 9_150_000)


@pytest.mark.rule("f1-8.8.4")
@pytest.mark.parametrize(
    ("element", "cp", "after"),
    [
        ("Power", 2, Ratings(4, 3, 14, 5, 5)),
        ("Strength", 4, Ratings(3, 4, 14, 5, 5)),
        ("Reliability", 3, Ratings(3, 3, 15, 5, 5)),
        ("Mechanics", 3, Ratings(3, 3, 14, 6, 5)),
        ("Life", 1, Ratings(3, 3, 14, 5, 6)),
    ],
)
def test_a_point_of_each_element_costs_its_cp(element, cp, after):
    maker = Paddock(makers=rich(cp)).play({1: evolve(**{element: 1})}).maker()
    assert (maker.cp, maker.models[-1].ratings) == (0, after)
    assert Paddock(makers=rich(cp - 1)).problems(evolve(**{element: 1})) == [("not-enough-cp", "Evolution", "Add")]


@pytest.mark.rule("f1-8.1.3", "f1-8.2.3", "f1-8.3.3", "f1-8.5.2")
@pytest.mark.parametrize(("element", "cap"), [("Power", 9), ("Strength", 5), ("Reliability", 19), ("Mechanics", 12)])
def test_no_evolution_passes_a_cap(element, cap):
    paddock = Paddock(makers=rich(**{element: cap - 1}))
    assert paddock.problems(evolve(**{element: 1})) == []
    assert paddock.problems(evolve(**{element: 2})) == [("past-cap", "Evolution", "Add")]


@pytest.mark.rule("f1-8.4.3")
def test_a_turbo_costs_3_cp_with_no_points_and_going_back_2():
    maker = Paddock(makers=rich(3)).play({1: evolve(To_turbo=1)}).maker()
    assert (maker.cp, maker.models[0].ratings) == (0, Ratings(3, 3, 14, 5, 5, 0, has_turbo=True))
    maker = Paddock(makers=rich(2, Turbo=2)).play({1: evolve(From_turbo=1)}).maker()
    assert (maker.cp, maker.models[0].ratings) == (0, Ratings(3, 3, 14, 5, 5))
    assert Paddock(makers=rich()).problems(evolve(Turbo_points=1))[0][0] == "past-cap"
    assert Paddock(makers=rich()).play({1: evolve(Turbo_points=3, To_turbo=1)}).maker().cp == 20 - 3 - 3


def test_an_evolution_with_a_problem_is_dropped_whole():
    assert Paddock(makers=rich(4)).check(evolve(Power=1, Strength=1)).orders.evolution == ()


@pytest.mark.rule("f1-8.8.1", "f1-8.8.2.1.2", "f1-8.9.1")
def test_before_the_first_race_cp_take_effect_at_once_with_no_penalty_and_at_the_same_price():
    paddock = Paddock(makers=rich()).play({1: evolve(Power=3)})
    card = paddock.card()
    assert (card.qualifying.trim.power, len(card.qualifying.dice), card.race[0].trim.doubled) == (6, 1, False)
    assert paddock.paid("8.9.1") == -2 * M


@pytest.mark.rule("f1-8.8.2", "f1-8.16.7")
@pytest.mark.parametrize(("cp", "weeks", "in_house"), [(1, 0, 2), (2, 4, 6), (3, 4, 6), (5, 8, 10), (9, 16, 18)])
def test_an_evolution_waits_by_its_cp_and_longer_in_house(cp, weeks, in_house):
    assert [waiting_weeks(cp, Rules(), in_house=is_factory) for is_factory in (False, True)] == [weeks, in_house]


@pytest.mark.rule("f1-8.8.2", "f1-8.7.1", "f1-8.9.1")
def test_only_engines_bought_once_an_evolution_is_ready_have_it():
    paddock = Paddock(weeks=(1, 6, 9, 10, 13), makers=rich(Life=100)).race().race({1: evolve(Power=1)})
    assert paddock.problems(buy("E3", model="Mk2")) == [("unknown-model", "Engines", "Buy")]
    paddock.race({1: buy("E3")}).play({1: {"Engines": {"E4": {"Buy": "latest"}, "E5": {"Buy": "Mk1"}}}})
    assert {name: unit.model.ratings.power for name, unit in paddock.units().items()} == {
        "E1": 3,
        "E2": 3,
        "E3": 3,
        "E4": 4,
        "E5": 3,
    }
    assert paddock.paid("8.9.1") == 2 * -20_000 * 55


@pytest.mark.rule("f1-8.8.2.1", "f1-8.16.2", "f1-8.16.7")
@pytest.mark.parametrize(("owner", "ready"), [(None, [0, 8, 12, 16]), ("yes", [0, 10, 16, 22])])
def test_evolutions_are_unlimited_and_queue(owner, ready):
    paddock = Paddock(makers=rich(), rosters={1: {"Factory": owner}}).race()
    for _race in range(3):
        paddock.race({1: evolve(Power=1)})
    assert [(model.ready, model.ratings.power) for model in paddock.maker().models] == list(
        zip(ready, (3, 4, 5, 6), strict=True)
    )


def evolved_by_week_10():
    """E1 and E2 are the opening model, and the evolution is ready for the next race."""
    return (
        Paddock(weeks=(1, 6, 10, 13, 16, 19, 22), makers=rich(Life=100), cash=50 * M).race().race({1: evolve(Power=1)})
    )


@pytest.mark.rule("f1-8.8.2.1")
def test_an_evolution_rolls_one_more_die_in_each_session_of_its_first_month():
    paddock, counts = evolved_by_week_10(), []
    for name in ("E3", "E4", "E5"):
        card = paddock.play({1: {**buy(name), **engines((name, None), (name, None))}}).card()
        counts.append((len(card.qualifying.dice), len(card.race[0].dice), card.race[0].trim.doubled))
        paddock.finish()
    assert counts == [(2, 3, False), (2, 3, False), (1, 2, False)]


@pytest.mark.rule("f1-8.8.2.1.1")
@pytest.mark.parametrize(("laps", "doubled"), [((2, 1), False), ((3, 0), False), ((1, 1), True)])
def test_three_test_laps_in_its_first_month_spare_an_evolution_the_doubled_rolls_of_its_first_race(laps, doubled):
    paddock, old = evolved_by_week_10(), engines(("E1", "E2"), ("E1", "E2"))
    paddock.race({1: {**old, "Engines": {"E3": {"Buy": "latest", "Test laps": laps[0]}}}})
    assert paddock.paid("8.8.2.1.1") == -100_000 * laps[0]
    paddock.race({1: {**old, "Engines": {"E3": {"Test laps": laps[1]}}}})
    assert (paddock.units()["E3"].metres, paddock.units()["E3"].outings) == (100_000 - 5_670 * sum(laps), 0)
    card = paddock.play({1: engines(("E3", None), ("E3", None))}).card()
    assert (len(card.qualifying.dice), card.qualifying.trim.doubled, card.race[0].trim.doubled) == (1, False, doubled)
    assert not paddock.finish().play({1: engines(race=("E3", None))}).card().race[0].trim.doubled


def test_tests_are_limited_by_the_round_and_by_the_km():
    paddock = Paddock().give((50, 0), (11, 1))
    assert paddock.problems({"Engines": {"E1": {"Test laps": 7}}}) == [("too-many-tests", "Engines", "Test laps")]
    assert paddock.problems({"Engines": {"E2": {"Test laps": 3}}}) == [("test-too-long", "Engines", "Test laps")]


@pytest.mark.rule("f1-8.13")
def test_idle_makers_spend_everything_once_at_mid_season_with_no_wait():
    paddock = Paddock(weeks=(1, 4, 7, 10, 13), makers={"D": {"CP": 3, "Priorities": "Reliability, Power"}})
    dice = {"idle": [5, 6]}
    assert len(paddock.race(dice=dice).named("D").models) == 1
    # Ten dice earn 5 CP. With the 3 banked: reliability, power, reliability.
    maker = paddock.race(dice=dice).named("D")
    assert (maker.cp, maker.ready(4)[-1].ratings, list_price(maker, Rules())) == (0, Ratings(4, 3, 16, 5, 5), M)
    assert paddock.race({1: {"Business": {"New maker": "D"}}}, dice=dice).named("D") == maker
    assert (paddock.play().card().qualifying.trim.power, len(paddock.card().qualifying.dice)) == (4, 1)
    assert len(paddock.named("B").models) == 1


@pytest.mark.rule("f1-8.11", "f1-8.1.3.2", "f1-8.2.2", "f1-8.3.4", "f1-8.17")
@pytest.mark.parametrize(
    ("die", "after"),
    [
        (11, Ratings(7, 5, 19, 8, 8, 2, True)),
        (10, Ratings(2, 5, 19, 8, 8, 2, True)),
        (8, Ratings(2, 5, 19, 3, 8, 2, True)),
        (6, Ratings(2, 5, 10, 3, 4, 0, True)),
        (5, Ratings(2, 2, 10, 3, 4, 0, True)),
    ],
)
def test_in_winter_each_point_above_the_safe_level_rolls(die, after):
    strong = {"Power": 7, "Strength": 5, "Reliability": 19, "Mechanics": 8, "Life": 80, "Turbo": 2}
    paddock = Paddock(weeks=[1], makers={"A": strong, "E": strong}).race(dice={"winter": die})
    assert [paddock.named(name).models[0].ratings for name in "AE"] == [after, after]
    assert (paddock.named("A").last_season.ratings, paddock.units()) == (Ratings(7, 5, 19, 8, 8, 2, True), {})


@pytest.mark.rule("f1-8.11", "f1-8.8", "f1-8.17")
def test_pending_evolutions_complete_and_the_next_holder_rebuilds_with_the_makers_cp():
    paddock = (
        Paddock(weeks=(1, 4), makers=rich(10)).race().race({1: evolve(Power=3)}, dice={("winter", "power"): [1, 20]})
    )
    assert paddock.named("A").models[0].ratings.power == 6 - 2
    paddock.play({1: wish("D"), 2: {**wish("A"), "Upgrades": {1: {"Element": "Power"}}}})
    assert (paddock.maker(2).name, paddock.maker(2).models[0].ratings.power, paddock.maker(2).cp) == ("A", 6, 0)


@pytest.mark.rule("f1-8.17.1", "f1-8.17.1.2")
def test_each_die_of_an_old_model_is_halved_and_rounded_up():
    assert [old_model_loss([die]) for die in (19, 17, 15)] == [10, 9, 8]
    assert old_model_loss([19, 17, 15]) == 27


def old(*give_up, start="last season's"):
    return {
        "Old model": {
            "Start with": start,
            **{n: {"Give up": e, "At most": most} for n, (e, most) in enumerate(give_up, 1)},
        }
    }


def second_winter():
    return Paddock(weeks=(1, 4), makers=rich(Power=7)).race().race(dice={("winter", "power"): 1})


@pytest.mark.rule("f1-8.17.1", "f1-8.17.1.1", "f1-8.17.2", "f1-8.17.3")
def test_the_old_model_gives_up_what_the_team_chose_and_is_priced_by_the_formula():
    paddock = second_winter().play({1: old(("Power", 1), ("Reliability", None))}, {"old model": 11})
    # 6 CP: one power covers 2, and it takes two points of reliability to cover the other 4.
    assert (paddock.maker().old.ratings, paddock.maker().models[0].ratings) == (
        Ratings(6, 3, 12, 5, 5),
        Ratings(2, 3, 14, 5, 5),
    )
    assert paddock.play().card().qualifying.trim.power == 6
    assert paddock.paid("8.17.3") == 2 * -20_000 * (12 + 12 + 6 + 15 + 5)


@pytest.mark.rule("f1-8.17.2")
def test_mechanics_are_lost_by_the_new_model_too():
    maker = second_winter().play({1: old(("Mechanics", None))}, {"old model": 11}).maker()
    assert (maker.old.ratings.mechanics, maker.models[0].ratings.mechanics) == (3, 3)


@pytest.mark.rule("f1-8.17.1.2")
def test_an_old_model_rolls_a_die_for_each_extra_season_on_its_archived_ratings():
    paddock, powers = second_winter(), []
    for start in ("last season's", "the same again", "the same again"):
        powers.append(paddock.play({1: old(("Power", None), start=start)}, {"old model": 4}).maker().old.ratings.power)
        paddock.race().race()
    assert powers == [6, 5, 4]
    assert paddock.play().race().race().play({1: old(start="the same again")}).maker().old is None


@pytest.mark.rule("f1-8.17.2.1", "f1-8.17.2.2")
def test_an_old_model_never_evolves_while_the_new_one_does_and_can_be_bought():
    paddock = second_winter().play({1: old(("Life", None))}, {"old model": 1})
    before, test = paddock.maker().old, {"Engines": {"E3": {"Buy": "old", "Test laps": 3}}}
    assert paddock.problems(test) == [("idle-test", "Engines", "Test laps")]
    paddock.race({1: {**evolve(Power=2), **test}}, dice={"research": 1})
    assert (paddock.maker().old, paddock.maker().cp, paddock.state.stables[1].tested) == (before, 20 - 4 + 3, {})
    assert paddock.play({1: buy("E5")}).units()["E5"].model.ratings.power == 4


@pytest.mark.rule("f1-8.17.2.2", "f1-8.6.2")
@pytest.mark.parametrize(("model", "free_dice"), [("old", 0), ("latest", 1)])
def test_a_test_that_spends_an_engine_earns_a_die_unless_it_is_an_old_model(model, free_dice):
    paddock = second_winter().play({1: old(("Power", None))}, {"old model": 1})
    paddock.context = replace(paddock.context, settings={**paddock.context.settings, "test_laps": 8})
    # Eight laps of 5.67 km leave under 5 of its 50.
    paddock.race({1: {"Engines": {"E3": {"Buy": model, "Test laps": 8}}}})
    assert paddock.dice_rolled() == 2 + free_dice


@pytest.mark.rule("f1-8.17.2.2", "f1-8.6.2")
def test_an_old_model_that_a_race_spends_still_earns_its_die():
    paddock = second_winter().play({1: old(("Power", None))}, {"old model": 1})
    sheet = {"Engines": {"E3": {"Buy": "old", "Test laps": 6}}, "Car 1": {"Race engine": "E3"}}
    assert paddock.race({1: sheet}).dice_rolled() == 2 + 1


@pytest.mark.rule("f1-8.8.4", "f1-8.17.1.1")
def test_no_loss_takes_a_models_last_mechanic():
    # The loss of 10 CP would cover two mechanics, and there is only one to spare.
    paddock = Paddock(weeks=[1], makers={"A": {"Mechanics": 2}}).race()
    maker = paddock.play({1: old(("Mechanics", None))}, {"old model": 20}).maker()
    assert (maker.old.ratings.mechanics, maker.models[0].ratings.mechanics) == (1, 1)


@pytest.mark.rule("f1-8.8.4", "f1-8.17.1.1")
@pytest.mark.parametrize(
    ("element", "has", "least"),
    [("Power", 3, 0), ("Strength", 3, 1), ("Reliability", 14, 10), ("Mechanics", 5, 1), ("Life", 5, 3)],
)
def test_an_owner_can_take_each_rating_down_to_its_least_and_no_further(element, has, least):
    paddock = Paddock(weeks=[1], rosters={1: {"Factory": "yes"}}).race()

    def removing(points):
        return paddock.problems({"Upgrades": {1: {"Element": element, "Remove": points}}})

    assert removing(has - least) == []
    assert removing(has - least + 1) == [("below-minimum", "Upgrades", "Remove")]


@pytest.mark.rule("f1-8.17.1.1")
def test_a_list_of_losses_needs_an_old_model():
    assert second_winter().problems(old(("Life", None), start=None)) == [("no-old-model", "Old model", "Start with")]
