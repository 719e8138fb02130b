"""Whatever coaches order, no money and no player is made or lost."""

from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from league_xl.core.competition.divisions import Division
from league_xl.core.money.ledger import FEDERATION
from league_xl.games.football.events import Move, Way
from league_xl.games.football.market.values import committed, federation_value
from league_xl.games.football.model import Club, Phase, Zone
from league_xl.games.football.orders import Recruit
from league_xl.games.football.players import after_playing, can_play, recruited
from league_xl.games.football.rules import Rules
from tests.support.games import football_seasons as seasons
from tests.support.games.football import GAME, Season, X, Y, loaded

pytestmark = pytest.mark.slow

RULES = Rules(cup_min_clubs=999, clubs_per_lot=1)
CLUBS = (1, 2, 3, 4)


def everyone(state):
    return [*(p for club in state.clubs.values() for p in club.players), *(lot.player for lot in state.lots)]


def draw_orders(data, season, *, trainees):
    """Deals that both sheets name or only one, at any price, beside sales, listings, trainees and bids."""
    orders = {team: {"buy": [], "sell": [], "train": [], "bids": {}, "trainees": []} for team in CLUBS}
    clubs = st.sampled_from(CLUBS)
    prices = st.integers(0, 700)
    buyers = st.sampled_from([*CLUBS, "Federation", "Auction"])
    sales = st.tuples(clubs, buyers, st.integers(0, 30), prices, st.integers(0, 5))
    for seller, to, pick, price, agreed in data.draw(st.lists(sales, max_size=8)):
        if players := season.state.clubs[seller].players:
            player = players[pick % len(players)]
            orders[seller]["sell"].append((player.name, f"Club {to}" if to in CLUBS else to, price))
            if to in CLUBS and agreed:
                orders[to]["buy"].append(
                    (player.name, f"Club {seller}", price, player.position.value, player.level, player.position.value)
                )
    for team, pick, extra in data.draw(st.lists(st.tuples(clubs, st.integers(0, 30), prices), max_size=4)):
        if lots := season.state.lots:
            orders[team]["bids"][lots[pick % len(lots)].number] = lots[pick % len(lots)].minimum + extra % 20
        elif trainees:
            orders[team]["trainees"] += [
                (f"T{season.round}-{pick}-{n}", "GK" if pick % 2 else "FW", "FW") for n in range(extra % 7)
            ]
    return orders


def start(data, rules):
    cash = {team: data.draw(st.integers(0, 1500)) for team in CLUBS}
    return Season(X + " 8 2", Y, X, Y + " 1 9 0", cash=cash, rules=rules).jump(Phase.LEAGUE, 1, 2)


@settings(max_examples=40)
@given(st.data(), st.sampled_from([0, 5]))
def test_money_and_players_are_conserved(data, wait):
    season = start(data, replace(RULES, transfer_wait=wait))
    for _round in range(7):
        before = season.state
        cash = sum(season.cash.values())
        sizes = {t: len(season.names(t)) for t in CLUBS}
        outcome = season.order(draw_orders(data, season, trainees=True), season.dice, strict=False)
        granted = sum(entry.amount for entry in outcome.entries if entry.payer == FEDERATION)
        charged = sum(entry.amount for entry in outcome.entries if entry.payee == FEDERATION)
        assert sum(season.cash.values()) == cash + granted - charged
        assert all(season.cash[team] >= committed(season.state.lots, team) >= 0 for team in CLUBS)

        old, new = ({p.id: p for p in everyone(state)} for state in (before, season.state))
        assert len(new) == len(everyone(season.state))
        exits = [e for e in outcome.events if isinstance(e, Move) and e.way in (Way.SOLD_OUT, Way.RETIRED, Way.DROPPED)]
        unsold = {lot.player.id for lot in before.lots if not lot.seller}
        assert len(old.keys() - new.keys() - unsold) == len(exits)
        assert all(new[key].age == 0 or key.startswith("lot-") for key in new.keys() - old.keys())
        for team in CLUBS:
            assert len(set(map(str.lower, season.names(team)))) == len(season.names(team))
            if before.day(season.round - 1).phase is Phase.LEAGUE:
                assert len(season.names(team)) >= min(11, sizes[team])


@settings(max_examples=40, phases=["generate"])
@given(st.data())
def test_no_chain_of_buying_and_selling_is_a_money_pump(data):
    """With no income, all the clubs together can never cash in more after a round than before, even in collusion."""
    money = {
        s.key: 0
        for s in GAME.settings
        if s.key.startswith(("gate_fixed", "gate_base", "income", "prize", "fair_play_prize", "spotless"))
    }
    season = start(
        data,
        replace(
            RULES,
            transfer_wait=0,
            free_trainees=0,
            trainee_matches=1,
            qualifying_matches=99,
            pv_base=0,
            pv_draw=0,
            **money,
        ),
    )
    season.change(4, players=season.state.clubs[4].players[:-1])

    def worth(player):
        # An unformed trainee counts for what he cost, since forming him brings part of that back.
        return season.rules.trainee_price if player.trainee_matches else federation_value(player, season.rules)

    def wealth():
        squads = sum(worth(player) for club in season.state.clubs.values() for player in club.players)
        listed = sum(max(lot.fallback, worth(lot.player)) for lot in season.state.lots if lot.seller)
        return sum(season.cash.values()) + squads + listed

    for _round in range(8):
        before = wealth()
        season.order(draw_orders(data, season, trainees=True), loaded(), strict=False)
        assert wealth() <= before


@given(st.sampled_from(Zone), st.lists(st.sampled_from(Zone), max_size=30), st.integers(0, 300))
def test_a_bought_trainee_is_no_money_pump_however_he_is_played(position, zones, price):
    rules = replace(RULES, free_trainees=0, trainee_price=price)
    [player] = recruited(Club(1, Division(1)), [Recruit("Kid", position)], rules).players
    for zone in [position] * 4 + [zone for zone in zones if can_play(position, zone)]:
        player = after_playing(player, zone, rules)
        assert federation_value(player, rules) <= price


def test_thirty_computer_coaches_keep_a_league_healthy_for_ten_seasons():
    totals = {season: Counter() for season in range(1, 11)}
    for played in seasons.rounds("test"):
        seasons.tally(played, totals[played.state.season])
        ids = [player.id for player in everyone(played.outcome.state)]
        assert len(ids) == len(set(ids))
        assert min(played.next_context.cash.values()) >= 0
    whole = sum(totals.values(), Counter())
    assert 3 <= whole["goals"] / whole["matches"] <= 4.5
    assert sum(totals[n]["cash"] for n in (8, 9, 10)) < 1.2 * sum(totals[n]["cash"] for n in (4, 5, 6))
    assert all(of_season[Way.AUCTION] for of_season in totals.values())
    # A new squad is eleven players, with nobody to spare.
    assert all(totals[season][way] for season in range(2, 11) for way in (Way.DEAL, Way.SOLD_OUT))
    assert totals[10]["points"] >= 70 * seasons.CLUBS
