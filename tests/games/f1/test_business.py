"""Makers, contracts, partnerships, factories and the budget."""

from dataclasses import replace

import pytest

from league_xl.core.round import Team
from league_xl.games.f1.engines.makers import list_price, loyalty_bonus
from league_xl.games.f1.model import Contract, Ratings
from league_xl.games.f1.rules import Rules
from league_xl.games.f1.season.closing import next_popularity
from league_xl.games.f1.season.standings import constructors
from tests.support.games.f1 import M, Paddock, buy, evolve, out, wish

OWNER = {1: {"Factory": "yes"}}


def winter(order=None, sheets=None, **options):
    """After a season of one race."""
    return Paddock(weeks=[1], **options).race(sheets, order=order)


def makers(paddock):
    return "".join(paddock.maker(team).name for team in sorted(paddock.state.stables))


def change(name, price=None):
    return {"Business": {"New maker": name, "Agreed price": price}}


def sell(price, team=2):
    return {"Sales": {f"Team {team}": {"Price": price}}}


@pytest.mark.rule("f1-8.9")
def test_last_seasons_best_team_chooses_first():
    everyone = dict.fromkeys((1, 2, 3), wish("D", "E", "A"))
    assert makers(winter(order=(3, 1, 2)).play(everyone)) == "EAD"


@pytest.mark.rule("f1-8.9")
def test_a_team_with_no_wish_left_gets_the_free_maker_of_most_value():
    paddock = Paddock(rosters=False, makers={"C": {"Power": 4}}).play({1: wish("A"), 2: wish("A"), 3: wish("B")})
    assert makers(paddock) == "ACB"


@pytest.mark.rule("f1-8.9.1", "f1-8.8.1")
def test_the_list_price_is_20000_a_point_of_value_before_upgrades():
    sheet = {**wish("A"), "Upgrades": {1: {"Element": "Strength", "Add": 1}, 2: {"Element": "Power"}}}
    paddock = Paddock(rosters=False, makers={"A": {"CP": 9}, "B": {"Turbo": 2}}).play({1: sheet, 2: wish("B")})
    assert (paddock.contract(1).price, paddock.contract(2).price) == (M, 20_000 * 55)
    assert (paddock.maker().models[0].ratings, paddock.maker().cp) == (Ratings(5, 4, 14, 5, 5), 1)


@pytest.mark.rule("f1-8.9.2")
def test_only_a_higher_team_can_take_a_maker_whose_contract_has_ended():
    assert makers(winter().play({3: wish("A", "D")}, {"loyalty": 20})) == "ABD"
    assert makers(winter().play({1: wish("C"), 3: wish("C", "D")}, {"loyalty": 20})) == "CBD"
    assert winter(rosters={3: {"Seasons": 2}}).problems(wish("C")) == [("unknown-maker", "Contract", "Maker")]


@pytest.mark.rule("f1-8.9.2.1", "f1-8.9.2.1.2")
@pytest.mark.parametrize(("die", "expected"), [(12, "ABC"), (13, "BAC")])
def test_a_maker_stays_on_a_d20_up_to_the_bonus_and_the_popularity(die, expected):
    paddock = winter(sheets={2: {"Business": {"Research dice": 16}}})
    assert paddock.state.stables[2].popularity == 8
    assert makers(paddock.play({1: wish("B", "A"), 2: wish("B", "A")}, {"loyalty": die})) == expected


@pytest.mark.rule("f1-8.9.2.1.2")
def test_loyalty_counts_the_new_popularity_and_only_for_a_first_choice():
    assert makers(winter().play({1: wish("C", "A"), 3: wish("C", "D")}, {"loyalty": 8})) == "CBD"
    assert makers(winter().play({1: wish("C", "A"), 3: wish("C", "D")}, {"loyalty": 7})) == "ABC"
    assert makers(winter().play({1: wish("C", "A"), 3: wish("D", "C")}, {"loyalty": 1})) == "CBD"


@pytest.mark.rule("f1-8.9.2.1.1")
@pytest.mark.parametrize(
    ("research", "evolutions", "partnership", "bonus"),
    [(1_999_999, 0, 14, 0), (4 * M, 1, 0, 3), (0, 0, 15, 1), (30 * M, 5, 25, 8)],
)
def test_research_evolutions_and_a_partnership_add_to_loyalty(research, evolutions, partnership, bonus):
    assert loyalty_bonus(Contract(1, M, 1, 0, partnership, research, evolutions), Rules()) == bonus


@pytest.mark.rule("f1-8.9.2.1.4")
def test_a_team_keeps_a_maker_that_nobody_claims_and_chooses_last_if_it_is_refused():
    assert makers(winter().play(dice={"loyalty": 20})) == "ABC"
    sheets = {1: wish("B"), 2: wish("B", "D", "E"), 3: wish("D")}
    assert makers(winter().play(sheets, {"loyalty": 20})) == "BED"


@pytest.mark.rule("f1-8.10")
@pytest.mark.parametrize(("second", "third", "seasons"), [(9, 10, 3), (9, 11, 2), (10, 1, 1)])
def test_each_further_season_takes_a_popularity_test(second, third, seasons):
    # The rolls are labelled with the season that they are for.
    paddock = Paddock(rosters=False).play({1: wish("A", Seasons=3)}, {"contract": [0, 0, second, third]})
    assert (paddock.contract().seasons, paddock.state.stables[1].popularity) == (seasons, 8)


@pytest.mark.rule("f1-8.10", "f1-8.9.1")
def test_a_long_contract_keeps_its_price_and_its_maker():
    paddock = Paddock(weeks=[1], makers={"A": {"CP": 4}}, rosters={1: {"Seasons": 2}}).race({1: evolve(Power=2)})
    assert paddock.problems(wish("D")) == [("under-contract", "Contract", "Maker")]
    assert (paddock.play().race().paid("8.9.1"), list_price(paddock.named("A"), Rules())) == (-2 * M, 20_000 * 54)
    assert paddock.play().contract().price == 20_000 * 54


@pytest.mark.rule("f1-8.12", "f1-8.12.1", "f1-8.8")
def test_a_breach_costs_a_quarter_of_an_engine_for_each_race_left_and_the_cp_stay_behind():
    paddock = Paddock(weeks=range(1, 9), makers={"A": {"CP": 6}, "D": {"CP": 1}}).race({1: change("D")})
    assert (paddock.paid("8.12.1"), paddock.maker().name, paddock.units()) == (-1_750_000, "D", {})
    assert (paddock.maker().cp, paddock.named("A").cp) == (1, 6)


@pytest.mark.rule("f1-8.12.1")
def test_a_breach_counts_the_races_of_the_whole_contract():
    long = {1: {"Seasons": 3}}
    assert Paddock(weeks=(1, 2, 3), rosters=long).race({1: change("D")}).paid("8.12.1") == -(2 + 3 + 3) * M // 4
    paddock = winter(rosters=long).play({1: wish("D", Break_contract="yes")})
    assert (paddock.paid("8.12.1"), paddock.maker().name) == (-2 * M // 4, "D")


@pytest.mark.rule("f1-8.12")
def test_a_clash_for_a_free_maker_goes_by_the_standings_and_costs_the_loser_nothing():
    paddock = Paddock().race({1: change("D"), 3: change("D")}, order=(3, 2, 1))
    assert (makers(paddock), paddock.paid("8.12.1"), len(paddock.units())) == ("ABD", 0, 2)
    assert paddock.problems(change("B")) == [("unknown-maker", "Business", "New maker")]


def test_research_leaves_the_cash_for_a_change_of_maker():
    paddock = Paddock().race({1: {"Business": {"New maker": "D", "Research dice": 999, "Cash floor": 0}}})
    assert (paddock.maker().name, 0 <= paddock.context.cash[1] < 500_000) == ("D", True)


def test_the_last_race_is_no_way_round_the_winters_order_of_choice():
    assert Paddock(weeks=[1]).problems(change("D")) == [("unknown-maker", "Business", "New maker")]


@pytest.mark.rule("f1-8.14.1")
def test_the_list_is_closed_for_a_season_and_keeps_the_makers_in_use():
    paddock = Paddock(weeks=(1, 4), spare_makers=1)
    rows = [row for row in paddock.context.office["Makers"] if row["Maker"] not in "AE"]
    office = {**paddock.context.office, "Makers": (*rows, {**rows[0], "Maker": "Z"})}
    paddock.context = replace(paddock.context, office=office)
    assert paddock.problems(change("Z")) == [("unknown-maker", "Business", "New maker")]
    assert [maker.name for maker in paddock.race().race().view().makers.values()] == ["A", "B", "C", "D", "Z"]


@pytest.mark.rule("f1-8.14.1")
def test_makers_are_invented_when_the_list_is_short():
    paddock = Paddock(teams=12, rosters=False).play()
    assert (len(paddock.state.makers), len({stable.contract.maker for stable in paddock.state.stables.values()})) == (
        14,
        12,
    )


@pytest.mark.rule("f1-8.15", "f1-8.15.1", "f1-8.15.2", "f1-8.15.3")
@pytest.mark.parametrize(("seasons", "refund"), [(1, 100_000), (2, 125_000), (3, 150_000)])
def test_a_partner_takes_a_surcharge_on_engines_used_and_refunds_research(seasons, refund):
    paddock = Paddock(rosters=False).play({1: wish("A", Seasons=seasons, Partnership=20)}, {"contract": 1})
    paddock.race(
        {
            1: {
                **buy("E1", "E2", "E3"),
                "Business": {"Research dice": 1},
                **{f"Car {n}": {"Qualifying engine": f"E{n}", "Race engine": f"E{n}"} for n in (1, 2)},
            }
        }
    )
    assert (paddock.paid("8.9.1"), paddock.paid("8.15.1"), paddock.paid("8.15.2")) == (-3 * M, -400_000, refund)
    assert paddock.race().paid("8.15.1") == -200_000


@pytest.mark.rule("f1-8.15.2")
def test_the_refund_follows_the_length_granted_and_never_passes_the_spending():
    def refund(**settings):
        paddock = Paddock(rosters=False, **settings).play({1: wish("A", Seasons=3, Partnership=25)}, {"contract": 20})
        return paddock.race({1: {"Business": {"Research dice": 2}}}).paid("8.15.2")

    assert (refund(), refund(refund_1=900)) == (M // 4, M)


@pytest.mark.rule("f1-8.15.1.1")
@pytest.mark.parametrize(("percent", "legal"), [(4, False), (5, True), (25, True), (26, False)])
def test_a_partnership_is_from_5_to_25_percent(percent, legal):
    expected = [] if legal else [("bad-partnership", "Contract", "Partnership")]
    assert Paddock(rosters=False).problems(wish("A", Partnership=percent)) == expected


@pytest.mark.rule("f1-8.16", "f1-8.16.6", "f1-8.16.3")
def test_a_factory_costs_15_million_and_comes_with_a_first_design():
    sheet = wish(Buy_a_factory="yes")
    assert Paddock(rosters=False, cash=15 * M - 1).problems(sheet) == [("overspent", "Contract", "Buy a factory")]
    paddock = Paddock(rosters=False, cash=15 * M, engine_on_credit="usual").play({1: sheet})
    assert (paddock.paid("8.16"), paddock.maker().models[0].ratings, paddock.maker().cp) == (
        -15 * M,
        Ratings(2, 3, 12, 4, 4),
        5,
    )
    assert paddock.play().paid("8.16.3") == 2 * -570_000


@pytest.mark.rule("f1-8.16", "f1-8.12.1")
def test_a_factory_bought_in_mid_season_breaks_the_contract():
    paddock = Paddock(weeks=(1, 2, 3), cash=20 * M).race({1: {"Business": {"Buy a factory": "yes"}}})
    assert (paddock.paid("8.16"), paddock.paid("8.12.1"), paddock.maker().owner) == (-15 * M, -M // 2, 1)


@pytest.mark.rule("f1-8.16.1", "f1-8.9.2.1.3")
def test_an_owner_needs_no_contract_has_no_partner_and_cannot_lose_its_engine():
    paddock = Paddock(rosters=False, weeks=[1], cash=20 * M)
    with_partner = paddock.check(wish("A", Buy_a_factory="yes", Partnership=25), 3)
    assert [problem.code for problem in with_partner.problems] == ["no-new-contract"]
    assert (with_partner.orders.factory, with_partner.orders.winter.partnership) == (True, 0)
    paddock.play({3: wish("A", Buy_a_factory="yes")})
    paddock.race({3: {"Business": {"Research dice": 1}}})
    assert (paddock.paid("8.15.1", 3), paddock.paid("8.15.2", 3)) == (0, 0)
    assert "Contract" not in [table.tab for table in paddock.tables(3)]
    paddock.play({1: wish(("Team 3 Performance", M), "A")}, {"loyalty": 20})
    assert (paddock.maker(3).owner, paddock.maker(1).name) == (3, "A")


@pytest.mark.rule("f1-8.16.3")
def test_an_in_house_engine_costs_three_quarters_of_its_own_models_value():
    paddock = Paddock(weeks=(1, 4, 10), makers={"A": {"CP": 2}}, rosters=OWNER).race().race({1: evolve(Power=1)})
    paddock.play({1: {"Engines": {"E3": {"Buy": "Mk1"}, "E4": {"Buy": "Mk2"}}}})
    assert [entry.amount for entry in paddock.entries if entry.rule == "f1-8.16.3"] == [750_000, 780_000]


@pytest.mark.rule("f1-8.16.4")
@pytest.mark.parametrize(
    ("rows", "fee"),
    [
        ([("Power", 2, None)], 0),
        ([("Power", 1, None), ("Reliability", 1, None)], 2 * M),
        ([("Strength", None, 1), ("Power", 4, None)], 0),
        ([("Mechanics", None, 2), ("Power", 3, None)], 2 * M),
    ],
)
def test_five_cp_added_or_moved_make_a_new_generation(rows, fee):
    upgrades = {n: dict(zip(("Element", "Add", "Remove"), row, strict=True)) for n, row in enumerate(rows, 1)}
    assert winter(makers={"A": {"CP": 5}}, rosters=OWNER).play({1: {"Upgrades": upgrades}}).paid("8.16.4") == -fee


@pytest.mark.rule("f1-8.16.4")
def test_the_fee_counts_the_first_races_evolution_too_and_is_waived_for_a_first_design():
    two_power = {"Upgrades": {1: {"Element": "Power", "Add": 2}}}
    paddock = winter(makers={"A": {"CP": 9}}, rosters=OWNER).play({1: two_power})
    assert paddock.play({1: evolve(Life=1)}).paid("8.16.4") == -2 * M
    first = {**wish(Buy_a_factory="yes"), "Upgrades": {1: {"Element": "Power"}, 2: {"Element": "Life"}}}
    paddock = Paddock(rosters=False, cash=20 * M).play({1: first})
    assert (paddock.maker().cp, paddock.paid("8.16.4")) == (0, 0)
    assert winter().problems({"Upgrades": {1: {"Element": "Power", "Remove": 1}}}) == [
        ("not-an-owner", "Upgrades", "Remove")
    ]


@pytest.mark.rule("f1-8.16.5")
@pytest.mark.parametrize(("price", "profit"), [(900_000, 150_000), (600_000, -150_000)])
def test_an_owner_earns_the_price_less_its_cost(price, profit):
    paddock = Paddock(rosters=OWNER).race({1: sell(price), 2: change("A", price)}).play()
    assert (paddock.paid("8.16.5", 1), paddock.paid("8.16.5", 2)) == (2 * profit, -2 * price)


@pytest.mark.rule("f1-8.16.5")
def test_a_sale_needs_the_same_price_on_both_sheets_and_tells_neither_the_others():
    paddock = Paddock(rosters=OWNER).race({1: sell(900_000), 2: change("A", 800_000)})
    assert (paddock.maker(2).name, paddock.paid("8.12.1", 2)) == ("B", 0)
    assert ("$900,000" in paddock.report(2), "$800,000" in paddock.report(1)) == (False, False)
    assert paddock.problems(change("A"), 2) == [("no-price", "Business", "Agreed price")]


@pytest.mark.rule("f1-8.9.2.1.3", "f1-8.16.5")
def test_a_factory_supplies_any_number_of_teams_and_gets_their_cp():
    offers = {"Sales": {"Team 2": {"Price": M}, "Team 3": {"Price": 2 * M}}}
    paddock = winter(rosters=OWNER).play({1: offers, 2: wish(("A", M)), 3: wish(("A", 2 * M))})
    assert makers(paddock) == "AAA"
    assert "Evolution" not in [table.tab for table in paddock.tables(2)]
    assert paddock.race(dice={"research": 1}).named("A").cp == 6


@pytest.mark.rule("f1-10.7")
def test_a_customers_optional_order_cannot_overdraw_the_factory():
    paddock = Paddock(rosters={**OWNER, 2: {"Maker": "A", "Price": 1}}, cash=3 * M).play(
        {2: buy("E1", "E2", "E3", "E4")}
    )
    assert (len(paddock.units(2)), paddock.context.cash[1]) == (2, 2)


@pytest.mark.rule("f1-10.1", "f1-10.2", "f1-10.3", "f1-10.4")
def test_a_races_points_and_money():
    paddock = Paddock(teams=5).race(cars={(1, 2): out()})
    assert [line.points for line in constructors(paddock.state, Rules())] == [14, 10, 9, 5, 1]
    assert (paddock.paid("10.3"), paddock.paid("10.4")) == (1_400_000 + 400_000 - 500_000, 500_000)
    assert paddock.context.cash[1] == 10 * M - 2 * M + 1_300_000 + 500_000


@pytest.mark.rule("f1-10.1")
def test_a_tie_goes_to_the_better_places():
    paddock = Paddock().play()
    places = {("Team 3", 1): 1, ("Team 2", 1): 2, ("Team 1", 1): 3, ("Team 1", 2): 5, ("Team 2", 2): 4}
    paddock.play({0: {"Results": {**{seat: {"Place": n} for seat, n in places.items()}, ("Team 3", 2): out()}}})
    table = [(line.team, line.points, line.tie_break) for line in constructors(paddock.state, Rules())]
    assert table == [(2, 13, ""), (3, 10, "Countback"), (1, 10, "Countback")]


@pytest.mark.rule("f1-10.5", "f1-10.6")
def test_the_seasons_prizes_and_popularity():
    paddock = winter(teams=5)
    assert [paddock.paid("10.5", team) for team in range(1, 6)] == [4 * M, 3_500_000, 3 * M, 2_500_000, 2 * M]
    ranks = [next_popularity(10, rank, 10, Rules()) for rank in range(1, 11)]
    assert ranks == [11] * 3 + [9] * 7
    assert [next_popularity(now, rank, 10, Rules()) for now, rank in ((12, 1), (4, 10), (6, 7), (6, 8), (8, 4))] == [
        12,
        4,
        7,
        5,
        8,
    ]


@pytest.mark.rule("f1-10.9", "f1-8.9")
def test_teams_join_and_leave_in_winter_and_a_leavers_factory_closes():
    paddock = Paddock(weeks=[1], rosters={**OWNER, 2: {"Maker": "A"}})
    teams = {**paddock.context.teams, 1: Team(1, "Team 1", leaving=True), 4: Team(4, "Team 4", waiting=True)}
    paddock.context = replace(paddock.context, teams=teams)
    paddock.race().play({2: wish("D"), 4: wish("D", "E")})
    assert (paddock.state.order, makers(paddock), paddock.context.cash[4]) == ((2, 3, 4), "DCE", 10 * M)
    assert "A" not in [maker.name for maker in paddock.state.makers.values()]
    assert (paddock.context.teams[1].left, paddock.context.teams[4].waiting) == (True, False)


@pytest.mark.rule("f1-10.7")
def test_an_absurd_price_on_credit_makes_no_money():
    paddock = Paddock(rosters={**OWNER, 2: {"Maker": "A", "Price": 999 * M}}, engine_on_credit="usual").play()
    assert (paddock.paid("8.16.5", 2), paddock.paid("8.16.5", 1)) == (-10 * M - 750_000, 10 * M - 750_000)


@pytest.mark.rule("f1-8.16.4", "f1-8.16.6")
def test_a_factory_bought_after_the_last_race_keeps_its_first_design():
    paddock = Paddock(weeks=[1], cash=20 * M).race({1: {"Business": {"Buy a factory": "yes"}}}, dice={"winter": 1})
    paddock.play({1: {"Upgrades": {1: {"Element": "Power"}, 2: {"Element": "Life"}}}})
    assert (paddock.maker().models[0].ratings, paddock.paid("8.16.4")) == (Ratings(4, 3, 12, 4, 5), 0)


@pytest.mark.rule("f1-8.13")
def test_a_maker_that_has_raced_this_season_is_not_idle():
    paddock = Paddock(weeks=(1, 2, 3, 4)).race({1: change("D")}).race(dice={"idle": 1})
    assert [len(paddock.named(name).models) for name in "AE"] == [1, 2]


@pytest.mark.rule("f1-8.9.1")
def test_a_price_changed_in_winter_reaches_that_winters_list():
    paddock = winter()
    paddock.context = replace(paddock.context, settings={**paddock.context.settings, "value_price": 40_000})
    assert paddock.play().contract().price == 2 * M


@pytest.mark.rule("f1-8.12.1")
@pytest.mark.parametrize("leaving", [change("D"), {"Business": {"Buy a factory": "yes"}}])
def test_a_customer_pays_its_breach_to_the_factorys_owner(leaving):
    paddock = Paddock(rosters={**OWNER, 2: {"Maker": "A", "Price": M}}, cash=30 * M).race().race().race({2: leaving})
    # A quarter of $1M, for each of the 9 races left.
    assert (paddock.paid("8.12.1", 2), paddock.paid("8.12.1", 1)) == (-2_250_000, 2_250_000)


@pytest.mark.rule("f1-8.10", "f1-8.15.1")
def test_terms_are_refused_in_a_winter_with_no_contract_to_sign():
    paddock, terms = winter(rosters={1: {"Seasons": 2}}, cash=30 * M), {"Seasons": 3, "Partnership": 10}
    refused = [("no-new-contract", "Contract", label) for label in terms]
    assert paddock.problems(wish(**terms)) == refused
    assert paddock.problems(wish(Buy_a_factory="yes", **terms), 2) == refused
    assert paddock.problems(wish("D", Break_contract="yes", **terms)) == []
