"""The computer coach: its odds, its orders under any rules, its dealings with people, and how well it plays."""

from dataclasses import replace
from itertools import islice, product
from statistics import mean

import numpy as np
import pytest

from league_xl.core.dice import Dice
from league_xl.core.problems import errors
from league_xl.games.football.coach import coach
from league_xl.games.football.coach.odds import alike, goals
from league_xl.games.football.coach.worth import lets_in
from league_xl.games.football.market.values import federation_value
from league_xl.games.football.match.lineup import bare_levels, zone_totals
from league_xl.games.football.match.shots import Strength
from league_xl.games.football.model import FIELD, FW, GK, MF, SW, Day, Lot, Phase, Player
from league_xl.games.football.rules import Rules
from league_xl.games.football.sheet.whole.fill import as_sheet
from league_xl.testing.playthrough import new_context, play_rounds
from tests.support.games.football import GAME, RULES, Y, expected_goals, view
from tests.support.games.football_squads import (
    CLUBS,
    KINDS,
    STARS_AND_NO_KEEPER,
    Entrant,
    as_text,
    final_table,
    first_season,
    opening,
    squad_of,
)

ODD_SETTINGS = [
    {"gk_save_base": 48, "gk_save_per_level": 4, "sw_stop_per_level": 4, "closed_books": "yes"},
    {"team_size": 7, "zone_minimum": 1, "max_level": 15, "balance_ratio": 2, "position_loss": 5, "home_points": 0},
    {"team_size": 15, "max_level": 5, "founding_budget": 1600, "free_trainees": 0, "starting_cash": 0},
    {"gk_save_base": 100, "sw_stop_base": 100, "max_hard_play": 20, "motivation_per_season": 0, "pv_base": 99},
    {"trainee_matches": 20, "trainee_price": 0, "loss_age_1": 20, "max_training": 1, "motivation_per_match": 0},
    {"sw_stop_per_level": 10, "qualifying_matches": 1, "clubs_per_lot": 1, "cup_min_clubs": 2, "keeper_price 10": 1},
]


def problems_with(seen, orders):
    checked = GAME.check(seen, as_sheet(seen, orders))
    return [*errors(checked.problems), *checked.repairs]


def test_its_odds_count_the_referees_shots():
    rules = Rules(mf_levels_per_shot=3, df_levels_per_shot=5, trap_divisor=4)
    totals = list(product((7, 18, 30), repeat=3))
    for libero, trap in ((None, False), (None, True), (4, False)):
        teams = alike(np.array(totals), libero or 0, trap, lets_in(6, libero, rules))
        sides = [
            Strength({GK: 6, SW: libero or 0, **dict(zip(FIELD, field, strict=True))}, libero is not None, trap)
            for field in totals
        ]
        assert goals(teams, teams, rules).tolist() == [[expected_goals(a, b, rules) for b in sides] for a in sides]


@pytest.mark.parametrize("settings", ODD_SETTINGS)
def test_its_orders_are_legal_under_odd_rules_in_earnest_as_a_stand_in_and_when_light(settings):
    for played in islice(play_rounds(GAME, new_context(GAME, 4, **settings), "odd"), 30):
        assert errors(played.problems) == []
        seen = GAME.views(played.state, played.context)[played.context.round % 4 + 1]
        if GAME.duty(seen).tables:
            assert problems_with(seen, coach(seen, Dice("odd"), False)) == []
            assert problems_with(seen, GAME.coach.light(seen, Dice("odd"))) == []


def test_a_libero_who_has_learnt_another_zone_is_counted_rightly_there():
    seen = view("GK 5, SW 6, DF 4 4 4, MF 3 3, FW 9 9 9 9", rules=Rules(sw_stop_per_level=0))
    players = [replace(p, qualified=(MF, FW)) if p.position is SW else p for p in seen.club.players]
    seen = replace(seen, club=replace(seen.club, players=tuple(players)))
    sheets = [coach(seen, Dice(str(n)), True) for n in range(12)]
    assert any(SW not in orders.lineup.values() for orders in sheets)
    assert [problem for orders in sheets for problem in problems_with(seen, orders)] == []


def test_it_founds_varied_squads_and_follows_the_leagues_table_of_saves():
    def founded(**settings):
        seen = GAME.views(*opening("s", {}, **settings))[1]
        squads = (coach(seen, Dice(str(n)), True).recruits for n in range(40))
        return {as_text(tuple((recruit.position, recruit.level) for recruit in squad)) for squad in squads}

    def keepers(squads):
        return {squad_of(text)[0][1] for text in squads}

    assert len(founded()) >= 10
    assert {0, 10} <= keepers(founded())
    assert keepers(founded(gk_save_per_level=0)) == {0}
    assert keepers(founded(gk_save_base=0, gk_save_per_level=10)) == {10}


def test_it_varies_its_play_against_the_same_opponent():
    state, context = list(islice(first_season("s", {}), 2))[-1]
    seen = GAME.views(state, context)[1]
    teams = set()
    for n in range(20):
        orders = coach(seen, Dice(str(n)), True)
        totals = zone_totals(bare_levels(seen.club.players, orders.lineup, RULES), orders.tactics, RULES)
        teams.add((*totals.values(), orders.tactics.trap))
    assert len(teams) >= 4


def test_a_stand_in_spends_sells_and_risks_nothing():
    for state, context in first_season("s", {}):
        orders = coach(GAME.views(state, context)[1], Dice("s"), False)
        assert not (orders.sales or orders.signings or orders.bids or orders.scouting)
        assert not (orders.tactics.motivation or orders.tactics.hard_play)
        assert all(recruit.level for recruit in orders.recruits)


def test_it_pays_a_club_half_as_much_again_as_the_federation_would_at_most():
    star = Player("star", "Star", FW, 10)
    value = federation_value(star, RULES)

    def bid(reserve, seller):
        lot = Lot(1, star, reserve, seller)
        seen = view(Y, cash=9000, day=Day(5, Phase.AUCTION, 1, 3, 3), lots=(lot,))
        return coach(seen, Dice("s"), True).bids.get(1, 0)

    assert value < bid(value + 1, seller=2) <= value * 3 // 2 + 1
    assert bid(2 * value, seller=2) == 0
    assert bid(2 * value, seller=None) >= 2 * value


@pytest.mark.slow
def test_it_deals_only_with_its_own_clubs_and_they_always_agree():
    context = new_context(GAME, 8, cup_min_clubs=999, clubs_per_lot=1)
    people = (1, 2)
    teams = {seat: replace(team, by_computer=seat not in people) for seat, team in context.teams.items()}
    bought, sold = set(), set()
    for played in islice(play_rounds(GAME, replace(context, teams=teams), "deals"), 130):
        for seat, orders in played.orders.items():
            bought |= {(played.context.round, signing.seller, seat) for signing in orders.signings}
            sold |= {(played.context.round, seat, sale.to) for sale in orders.sales if sale.is_to_a_club}
    assert bought and bought == sold
    assert not any(seat in people for _round, *sides in bought for seat in sides)


def places_and_points(entrant, seasons):
    for n in range(seasons):
        table = final_table(f"test {n}", {n + 1: entrant})
        yield next((place, row.points) for place, row in enumerate(table, 1) if row.team == n + 1)


@pytest.mark.slow
@pytest.mark.parametrize("text", [STARS_AND_NO_KEEPER, KINDS["Strong keeper"]])
def test_no_squad_wins_by_itself_and_the_computer_gets_more_from_it(text):
    absent, coached = (list(places_and_points(Entrant(squad_of(text), absent), 7)) for absent in (True, False))
    assert mean(place == 1 for place, _points in absent) <= 0.3
    assert mean(points for _place, points in coached) >= mean(points for _place, points in absent) + 3


@pytest.mark.slow
def test_several_kinds_of_squad_win_titles_with_3_to_5_and_a_half_goals_a_match():
    entrants = {seat: Entrant(squad_of(text)) for seat, text in enumerate(KINDS.values(), 1)}
    tables = [final_table(f"test {n}", entrants) for n in range(12)]
    champions = {entrants[table[0].team].squad for table in tables}
    assert len(champions) >= 4
    assert {0, 10} <= {squad[0][1] for squad in champions}
    assert 3 <= mean(sum(row.tally.scored for row in table) for table in tables) / (CLUBS * (CLUBS - 1)) <= 5.5
