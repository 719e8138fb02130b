from dataclasses import replace

import pytest

from league_xl.games.football.market.values import federation_value
from league_xl.games.football.model import DF, FW, MF, Lot, Offence, Phase
from league_xl.games.football.rules import Rules
from tests.support.games.football import GAME, RULES, Season, X, Y, error_codes, orders_for, squad, view

STAR = Y + " 8"  # FW4 is worth 400 K
NO_CUP = Rules(cup_min_clubs=999)


def market(*squads, **options):
    return Season(*squads, *[Y] * (16 - len(squads)), **{"rules": NO_CUP, **options})


def sells(name, to, price=None, **more):
    return {"sell": [(name, f"Club {to}" if isinstance(to, int) else to, price)], "zones": {name: None}, **more}


def buys(name, seller, price):
    return {"buy": [(name, f"Club {seller}", price)]}


def check(players=STAR, cash=500, **orders):
    club_view = view(players, cash=cash)
    return error_codes(club_view, orders_for(club_view, **orders))


@pytest.mark.rule("football-32", "football-114", "football-115", "football-116", "football-117")
def test_the_federation_pays_by_level_age_position_cards_and_zones():
    """Example E23."""
    keeper, forward = squad("GK 8, FW 8")
    assert [federation_value(replace(forward, age=age), RULES) for age in range(8)] == [
        400,
        400,
        320,
        240,
        160,
        80,
        80,
        80,
    ]
    booked = {"age": 2, "offences": (Offence(4, 12),)}
    assert [federation_value(replace(forward, **booked, qualified=q), RULES) for q in ((), (MF,), (MF, DF))] == [
        288,
        360,
        432,
    ]
    assert federation_value(replace(keeper, **booked), RULES) == (80 - 4) * 8
    assert federation_value(replace(forward, level=12), RULES) == 500
    assert federation_value(replace(forward, age=5, offences=(Offence(14, 12),)), RULES) == 0


@pytest.mark.rule("football-114", "football-118")
def test_a_sale_to_the_federation_is_open_at_any_time_even_to_a_new_signing():
    season = market(squad(STAR, FW4={"wait": 5}))
    season.order({1: sells("FW4", "Federation")})
    assert season.paid("Federation sales") == [400]
    assert "FW4" not in season.names()


def test_a_bought_trainee_never_resells_for_his_price_until_he_is_trained():
    season = market(Y)
    season.change(1, trainees_found=4)
    season.order({1: {"trainees": [("Kid", "GK")]}})
    formed = replace(season.player("Kid"), level=2, trainee_matches=0)
    assert (federation_value(formed, RULES), formed.wait) == (119, 4)


@pytest.mark.rule("football-119", "football-120")
def test_at_a_break_the_value_is_after_training_and_before_ageing():
    season = market(squad(STAR, FW4={"age": 2, "offences": (Offence(4, 12),)})).jump(Phase.BREAK, 2)
    season.order({1: {"sell": [("FW4", "Federation")], "train": [("FW4", 2)]}})
    assert season.paid("Federation sales") == [(40 - 4) * 10]


@pytest.mark.rule("football-68", "football-106", "football-107", "football-108")
def test_an_agreed_signing_plays_at_once_and_only_for_his_buyer():
    season = market(STAR, Y)
    season.order({1: sells("FW4", 2, 450), 2: {"buy": [("fw4", "Club 1", 450, "FW", 8, "FW")], "zones": {"FW3": None}}})
    assert (season.paid("Transfers", 1), season.paid("Transfers", 2)) == ([450], [-450])
    assert "1-FW4" in season.state.clubs[2].last_lineup
    assert "1-FW4" not in season.state.clubs[1].last_lineup
    assert "FW4 8" in season.news(2)
    assert check(sell=[("FW4", "Pau", 450)]) == ["sold-and-fielded"]


@pytest.mark.rule("football-106")
@pytest.mark.parametrize(
    ("seller", "reason"),
    [({}, "had no deal with you"), (sells("FW4", 2, 451), "same price"), (sells("FW3", 2, 450), "same players")],
)
def test_a_deal_on_one_sheet_fails_with_its_reason_and_the_lineup_is_repaired(seller, reason):
    season = market(STAR, Y)
    season.order({1: seller, 2: {"buy": [("FW4", "Club 1", 450, "FW", 8, "FW")], "zones": {"FW3": None}}})
    assert (season.paid("Transfers"), len(season.names(1))) == ([], 12)
    assert reason in season.news(2)
    assert "Repair: FW3 was put in FW." in season.news(2)


@pytest.mark.rule("football-106")
def test_a_misspelt_signing_is_an_error_with_a_suggestion():
    club_view = view()
    misspelt = orders_for(club_view, buy=[("FW33", "Pau", 300)])
    assert error_codes(club_view, misspelt) == ["not-at-club"]
    assert 'Did you mean "FW3"?' in str(GAME.check(club_view, misspelt).problems[0])
    assert error_codes(club_view, orders_for(club_view, buy=[("fw3", "Pau", 300)])) == []


@pytest.mark.rule("football-110")
def test_a_sale_must_beat_the_value():
    assert [check(sell=[("FW4", "Pau", price)], zones={"FW4": None}) for price in (400, 401)] == [["price-too-low"], []]


@pytest.mark.rule("football-110")
@pytest.mark.parametrize(("cash", "done"), [(149, False), (150, True)])
def test_in_a_swap_cash_must_cover_the_gap_in_value(cash, done):
    season = market(STAR, Y + " 5")
    season.order({1: sells("FW4", 2, cash, **buys("FW3", 2, 0)), 2: sells("FW3", 1, **buys("FW4", 1, cash))})
    assert ("2-FW3" in [player.id for player in season.state.clubs[1].players]) == done
    assert ("FW3 2" in season.names(1)) == done
    assert ("too little" in season.news(1)) != done


@pytest.mark.rule("football-127")
def test_deals_settle_together_so_a_ring_needs_no_cash():
    season = market(STAR, STAR, STAR, cash={1: 0, 2: 0, 3: 0})
    season.order({n: sells("FW4", n % 3 + 1, 500, **buys("FW4", (n + 1) % 3 + 1, 500)) for n in (1, 2, 3)})
    assert [season.player("FW4", n).id for n in (1, 2, 3)] == ["3-FW4", "1-FW4", "2-FW4"]


@pytest.mark.rule("football-127")
def test_a_broken_chain_undoes_the_deals_that_it_paid_for():
    season = market(STAR, STAR, STAR, cash={2: 0})
    season.order({1: sells("FW4", 2, 500), 2: sells("FW4", 3, 500, **buys("FW4", 1, 500))})
    assert [season.player("FW4", n).id for n in (1, 2)] == ["1-FW4", "2-FW4"]
    assert "you did not have the cash" in season.news(2)
    assert "could not keep its side" in season.news(1)


@pytest.mark.rule("football-126", "football-127")
def test_there_are_no_loans_and_no_debts():
    assert check(buy=[("FW1", "Pau", 501)]) == ["deals-unpaid"]
    assert check(buy=[("FW1", "Pau", 450)], scout=["Dax"]) == ["overspent"]
    assert check(sell=[("FW4", None, 300)]) == ["no-buyer"]
    season = market(STAR, Y)
    season.order({2: buys("Nobody", 1, 300)}, strict=False)
    assert season.paid("Transfers", 2) == []


def test_a_player_cannot_be_sold_twice():
    club_view = view(STAR)
    typed = orders_for(club_view, sell=[("FW4", "Pau", 450), ("fw4", "Dax", 450)], zones={"FW4": None})
    assert (error_codes(club_view, typed), len(GAME.check(club_view, typed).orders.sales)) == (["player-twice"], 1)


@pytest.mark.rule("football-109")
def test_suspect_deals_stand_and_are_flagged():
    season = market(STAR, Y, cash={2: 5000}, rules=replace(NO_CUP, transfer_wait=0))
    assert "far more than it gives" in str(*season.order({1: sells("FW4", 2, 2401), 2: buys("FW4", 1, 2401)}).alerts)
    assert "buys back" in str(*season.order({2: sells("FW4", 1, 500), 1: buys("FW4", 2, 500)}).alerts)
    weak = market("GK 1, DF 1 1 1 1, MF 1 1 1, FW 1 1 1 8", Y)
    assert "about to fold" in str(*weak.order({1: sells("FW4", 2, 450), 2: buys("FW4", 1, 450)}).alerts)
    assert market(STAR, Y).order({1: sells("FW4", 2, 450), 2: buys("FW4", 1, 450)}).alerts == []


@pytest.mark.rule("football-128", "football-129")
def test_a_signing_waits_five_matches_unless_the_game_master_says_otherwise():
    season = market(STAR, Y)
    season.order({1: sells("FW4", 2, 450), 2: buys("FW4", 1, 450)})

    def resale(club_view):
        return error_codes(club_view, orders_for(club_view, **sells("FW4", 3, 450)))

    assert resale(replace(season.view(2), rules=replace(NO_CUP, transfer_wait=0))) == []
    for _match in range(4):
        assert resale(season.view(2)) == ["still-new"]
        season.play()
    assert resale(season.view(2)) == []


@pytest.mark.rule("football-124")
def test_a_sale_must_leave_eleven_with_a_keeper_and_the_banned_count():
    weak = "GK 2, DF 3 3 3 3, MF 3 3 3, FW 3 3 3"
    assert check(weak, **sells("FW3", "Federation")) == ["too-few-left"]
    assert check(weak + " 3", **sells("GK1", "Federation") | {"zones": {"GK1": None, "FW4": None}}) == ["too-few-left"]
    assert (
        check(squad(weak + " 3", FW4={"banned": 1}), sell=[("FW3", "Federation")], zones={"FW3": None, "FW4": None})
        == []
    )
    assert check(weak, **sells("FW3", "Federation", trainees=[("Kid", "FW", "FW")])) == []


@pytest.mark.rule("football-124")
def test_a_sale_that_leaves_too_few_is_refused_if_the_sheet_is_played_anyway():
    season = market("GK 2, DF 3 3 3 3, MF 3 3 3, FW 3 3 3")
    season.order({1: sells("FW3", "Federation")}, strict=False)
    assert len(season.names()) == 11
    assert "FW3 was not sold" in season.news()


@pytest.mark.rule("football-125")
def test_a_sound_club_may_go_below_eleven_and_its_trainee_money_is_set_aside():
    season = market(Y, cash={1: 0}).jump(Phase.AUCTION)
    season.change(1, trainees_found=4)
    season.order({1: {"sell": [("FW3", "Federation")]}})
    assert (len(season.names()), season.cash[1]) == (10, 250)
    season.state = replace(season.state, lots=(Lot(1, *squad("FW 2", 0), 100),))
    club_view = season.view()
    assert [error_codes(club_view, orders_for(club_view, bids={1: price})) for price in (130, 131)] == [
        [],
        ["overspent"],
    ]
    season.until(Phase.LEAGUE, 2)
    assert (len(season.names()), season.paid("Trainees")) == (11, [-120])


def auction(*squads, listing=None, **options):
    season = market(*squads, **{"cash": dict.fromkeys((1, 2, 3), 2000), **options}).jump(Phase.BREAK)
    season.order({1: {"train": [], "sell": listing or ()}}, season.dice)
    return season


def lot_of(season, name):
    return next(lot for lot in season.state.lots if lot.player.name == name)


@pytest.mark.rule("football-111", "football-112")
def test_each_half_ends_with_three_rounds_of_bids_for_new_players():
    season = auction(Y)
    bidding = [(day.half, day.number) for day in season.state.days if day.phase is Phase.AUCTION]
    assert bidding == [(1, 1), (1, 2), (1, 3), (2, 1), (2, 2), (2, 3)]
    assert len(season.state.lots) == 8
    for lot in season.state.lots:
        assert 4 <= lot.player.level <= 9
        assert 1 <= lot.player.age <= 3
        assert lot.reserve - 1 < 1.25 * federation_value(lot.player, RULES) <= lot.reserve
    [published] = [tab for tab in GAME.publish(season.state, [], season.context).listings if tab.name == "Auction"]
    assert {"Position", "Level", "Age", "PD"} <= {header for header, _style in published.columns}


@pytest.mark.rule("football-113", "football-130")
def test_the_highest_bid_wins_pays_what_it_bid_and_may_sell_at_once():
    season = auction(Y)
    name = season.state.lots[0].player.name
    season.order({1: {"bids": {1: 1500}}, 2: {"bids": {1: 1437}}})
    assert "outbid" in season.news(2)
    assert "1437" not in repr(GAME.publish(season.state, season.events, season.context))
    assert error_codes(season.view(2), orders_for(season.view(2), bids={1: 1500})) == ["bid-too-low"]
    season.order({2: {"bids": {1: 1501}}})
    season.play()
    assert (season.paid("Auctions", 1), season.paid("Auctions", 2), season.state.lots) == ([], [-1501], ())
    season.order({2: sells(name, 3, 1600), 3: buys(name, 2, 1600)})
    assert season.player(name, 3).wait == 4


@pytest.mark.rule("football-113")
def test_a_tie_goes_to_the_lower_ranked_club():
    season = auction(Y, divisions=[1, 2] * 8)
    season.order({team: {"bids": {1: 1500}} for team in (1, 2, 3)})
    assert season.state.lots[0].leader == 2
    assert "equalled" in season.news(1)


@pytest.mark.rule("football-118", "football-127")
def test_bids_together_must_fit_the_cash_which_a_sale_can_raise_in_the_same_round():
    season = auction(STAR)
    cash = season.cash[1]
    season.order({1: {"bids": {1: 1300}}})
    club_view = season.view()
    assert error_codes(club_view, orders_for(club_view, bids={1: cash})) == []
    assert error_codes(club_view, orders_for(club_view, bids={8: cash - 1299})) == ["overspent"]
    assert (
        error_codes(club_view, orders_for(club_view, bids={8: cash - 1300 + 350}, sell=[("FW4", "Federation")])) == []
    )
    season.order({1: {"bids": {8: cash}}}, strict=False)
    assert season.state.lots[7].leader is None
    assert "was not made" in season.news()


@pytest.mark.rule("football-121", "football-122")
def test_a_listed_player_needs_a_reserve_is_shown_aged_and_pays_his_seller():
    club_view = market(STAR).jump(Phase.BREAK).view()
    for price in (None, 400):
        assert error_codes(club_view, orders_for(club_view, train=[], sell=[("FW4", "Auction", price)])) == [
            "reserve-too-low"
        ]
    assert check(**sells("FW4", "Auction", 500)) == ["unknown-club"]
    season = auction(STAR, listing=[("FW4", "Auction", 401)])
    lot = lot_of(season, "FW4")
    assert (lot.player.level, lot.reserve) == (7, 401)
    assert error_codes(season.view(), orders_for(season.view(), bids={lot.number: 500})) == ["own-lot"]
    season.order({2: {"bids": {lot.number: 401}}})
    season.until(Phase.LEAGUE, 2)
    assert season.paid("Auctions") == [401]
    assert "FW4" in season.names(2)


@pytest.mark.rule("football-123")
def test_an_unsold_player_goes_to_the_federation_at_his_value_before_ageing():
    season = auction(STAR, listing=[("FW4", "Auction", 900)]).until(Phase.LEAGUE, 2)
    assert season.paid("Federation sales") == [400]
    assert "FW4" not in season.names()


@pytest.mark.rule("football-131", "football-132")
def test_scouting_gives_bare_totals_to_the_paying_club_alone():
    season = market(Y, *[X] * 15)
    club_view = season.view()
    fixture = next(f for f in season.state.fixtures if 1 not in (f.home, f.away))
    assert error_codes(club_view, orders_for(club_view, scout=[club_view.opponent.name])) == ["unknown-club"]
    assert error_codes(club_view, orders_for(club_view, scout=[f"Club {fixture.home}", f"Club {fixture.away}"])) == [
        "scouted-twice"
    ]
    boosted = {"home": {FW: 6}, "motivation": {MF: 3}, "hard": {DF: 2}}
    season.order({1: {"scout": [f"Club {fixture.away}"]}, fixture.home: boosted})
    assert season.paid("Scouting") == [-80]
    assert season.news().count("GK 4, SW 3, DF 11, MF 14, FW 21.") == 2
    assert [team for team in season.teams if "GK 4, SW 3" in season.news(team)] == [1]


@pytest.mark.rule("football-118")
def test_with_closed_books_no_level_or_cash_reaches_the_master_or_a_rival():
    def seen(players, cash):
        season = market(players, cash={1: cash}, rules=replace(NO_CUP, closed_books="yes"))
        views = GAME.views(season.state, season.context)
        return GAME.publish(season.state, [], season.context), [
            (views[team], views[team].guess) for team in range(2, 17)
        ]

    assert seen(Y, 500) == seen("GK 9, DF 1 2 3 4, MF 5 6 7, FW 8 9 10", 9000)
    assert not seen(Y, 500)[0].open_books


@pytest.mark.rule("football-109")
def test_a_gift_through_the_auction_is_flagged_too():
    season = auction(STAR, listing=[("FW4", "Auction", 2401)], cash={2: 3000})
    season.order({2: {"bids": {lot_of(season, "FW4").number: 2401}}})
    season.play()
    assert ["far more than it gives" in str(alert) for alert in season.play().alerts] == [True]


@pytest.mark.rule("football-125")
def test_a_free_trainee_cannot_take_the_place_that_is_set_aside_for_a_keeper():
    season = market(Y.replace("GK 5", "GK 1"), cash={1: 0})
    season.change(1, trainees_found=3)
    season.order({1: sells("GK1", "Federation", trainees=[("Kid", "FW")])}, strict=False)
    assert [p.position for p in season.state.clubs[1].players].count("GK") == 1
    assert "Kid was not taken" in season.news()


@pytest.mark.rule("football-79", "football-80")
@pytest.mark.parametrize(("gain", "level"), [(2, 9), (5, 10)])
def test_a_player_signed_at_a_break_can_be_trained_by_his_buyer(gain, level):
    season = market(STAR, Y, rules=replace(NO_CUP, pv_base=5)).jump(Phase.BREAK)
    season.order(
        {
            1: {"sell": [("FW4", "Club 2", 450)], "train": []},
            2: {"buy": [("FW4", "Club 1", 450, "FW", 8, None, gain)], "train": []},
        }
    )
    assert season.player("FW4", 2).level == level
    assert ("could not take all" in season.news(2)) == (gain == 5)


def after_the_last_break(players=STAR, train=()):
    season = Season(players, Y, Y, cash={2: 2000}).jump(Phase.BREAK, 2)
    season.order({1: {"train": train}})
    return season


@pytest.mark.rule("football-119", "football-120")
@pytest.mark.parametrize("rounds_later", [0, 2])
@pytest.mark.parametrize(
    ("changes", "gain", "value"),
    [
        ({}, 0, 8 * 50),
        ({}, 1, 9 * 50),
        ({}, 3, 10 * 50),
        ({"age": 0}, 0, 8 * 50),
        ({"age": 3, "offences": (Offence(4, 12),)}, 0, 8 * (30 - 4)),
    ],
)
def test_the_value_before_ageing_holds_through_the_seasons_last_auction(changes, gain, value, rounds_later):
    season = after_the_last_break(squad(STAR, FW4=changes), [("FW4", gain)])
    for _round in range(rounds_later):
        season.play()
    season.order({1: {"sell": [("FW4", "Federation")]}})
    assert season.paid("Federation sales") == [value]


@pytest.mark.rule("football-110", "football-119")
def test_the_value_before_ageing_is_published_limits_a_deal_and_follows_him_until_the_next_season():
    season = after_the_last_break()
    [rosters] = [tab for tab in GAME.publish(season.state, [], season.context).listings if tab.name == "Rosters"]
    assert [(row[3], row[4], row[7]) for row in rosters.rows if row[1] == "FW4"] == [(7, 2, 400)]
    assert error_codes(season.view(), orders_for(season.view(), sell=[("FW4", "Club 2", 400)])) == ["price-too-low"]
    season.order({1: {"sell": [("FW4", "Club 2", 401)]}, 2: buys("FW4", 1, 401)})
    assert federation_value(season.player("FW4", 2), RULES) == 400
    season.until(Phase.LEAGUE)
    assert federation_value(season.player("FW4", 2), RULES) == 7 * 40


@pytest.mark.rule("football-114", "football-119")
def test_after_the_mid_season_break_a_player_is_valued_as_he_has_become():
    season = auction(STAR)
    season.order({1: {"sell": [("FW4", "Federation")]}})
    assert season.paid("Federation sales") == [7 * 50]
