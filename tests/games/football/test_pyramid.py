from collections import Counter
from dataclasses import replace

import pytest

from league_xl.core.round import Team
from league_xl.games.football.model import Phase
from league_xl.games.football.rules import Rules
from tests.support.games.football import GAME, Season, Y, error_codes, orders_for, squad_sheet, warnings

NO_CUP = Rules(cup_min_clubs=999)


def worth(points):
    """A squad of that many points."""
    if points <= 47:
        return f"GK 5, DF 3 3 3 3, MF 3 3 3, FW 3 3 {points - 37}"
    return f"GK 10, DF 3 3 3 3, MF 3 3 3, FW 3 3 {points - 47}"


def last_round(divisions, squads=None):
    """The last round of a season in which the clubs of each division finished in the order of their numbers."""
    season = Season(
        *[(squads or {}).get(n, Y) for n in range(1, len(divisions) + 1)], divisions=divisions, rules=NO_CUP
    )
    for team in season.teams:
        season.change(team, lot=team)
    return season.jump(Phase.AUCTION, 2, 3)


def divisions(season):
    return {team: str(club.division) for team, club in season.state.clubs.items()}


def moves(season, orders=None):
    before = divisions(season)
    season.order(orders or {})
    return {team: division for team, division in divisions(season).items() if division != before.get(team)}


def edit(season, team, **fields):
    season.teams[team] = replace(season.teams[team], **fields)


THREE = [1] * 6 + [2] * 6 + [3] * 6
USUAL = {5: "2", 6: "2", 7: "1", 8: "1", 11: "3", 12: "3", 13: "2", 14: "2"}


@pytest.mark.rule("football-180")
def test_two_go_up_and_two_go_down():
    season = last_round(THREE)
    assert moves(season) == USUAL
    assert (season.state.season, season.day.phase, season.day.round) == (2, Phase.LEAGUE, season.round)
    assert Counter(finish.fate for finish in season.state.finishes) == {"": 10, "Promoted": 4, "Relegated": 4}


@pytest.mark.rule("football-181")
def test_with_two_third_divisions_four_leave_the_second():
    """Example E18."""
    season = last_round([2] * 10 + ["3A"] * 5 + ["3B"] * 5)
    moved = moves(season)
    tiers = {team: division[0] for team, division in moved.items()}
    assert tiers == {7: "3", 8: "3", 9: "3", 10: "3", 11: "2", 12: "2", 16: "2", 17: "2"}
    assert Counter(divisions(season).values()) == {"2": 10, "3A": 5, "3B": 5}


@pytest.mark.rule("football-171", "football-172")
@pytest.mark.parametrize(("points", "extra"), [(45, {}), (44, {2: "3", 9: "1", 15: "2"})])
def test_under_45_points_a_club_starts_again_at_the_bottom_and_the_next_best_fills_each_gap(points, extra):
    assert moves(last_round(THREE, {2: worth(points)})) == USUAL | extra


@pytest.mark.rule("football-171")
def test_a_signing_in_the_last_round_can_save_a_club_from_liquidation():
    season = last_round([1, 1, 1], {1: worth(44), 2: Y + " 2"})
    season.order({1: {"buy": [("FW4", "Club 2", 101)]}, 2: {"sell": [("FW4", "Club 1", 101)]}})
    assert len(season.names()) == 12


@pytest.mark.rule("football-169", "football-170", "football-172")
def test_a_liquidated_club_founds_anew_and_its_players_come_up_at_the_next_auction():
    season = last_round([1] * 4, {1: "GK 9, DF 1 1 1 1, MF 1 1 1, FW 1 1 7"})
    season.cash[1] = 3000
    season.play()
    assert (season.names(), season.cash[1], season.day.phase) == ([], 500, Phase.FOUNDING)
    assert [team for team in season.teams if GAME.duty(season.view(team)).owed] == [1]
    season.play({1: squad_sheet(Y)})
    season.jump(Phase.BREAK).play()
    # The 3 PV save three of the nine players of level 1 from retiring.
    assert [lot.player.level for lot in season.state.lots] == [9, 6, 1, 1, 1]
    assert [lot.player.id for lot in season.state.lots[:2]] == ["1-GK1", "1-FW3"]


WEAK = "GK 3, DF 4 4 4 3, MF 4 4 3, FW 4 3 3"  # 42 points


def after_liquidation(*squads):
    """At the first auction of the next season. Four more clubs were not liquidated."""
    return last_round([1] * (len(squads) + 4), dict(enumerate(squads, 1))).until(Phase.AUCTION)


def offered(season, club=1):
    return {lot.player.name: lot for lot in season.state.lots if lot.player.id.startswith(f"{club}-")}


def levels(lots):
    return sum(lot.player.level for lot in lots.values())


@pytest.mark.rule("football-170")
def test_every_player_of_each_liquidated_club_gets_its_pv_ages_and_is_offered():
    season = after_liquidation(WEAK, WEAK)
    for club in (1, 2):
        lots = offered(season, club)
        points = levels(lots) + lots["GK1"].player.level
        # A PV buys a point, and each of the ten outfield players loses one.
        assert (len(lots), points) == (11, 42 + 3 - 10)
    assert sum(lot.player.level >= 4 for lot in season.state.lots) == 6 // 2


@pytest.mark.rule("football-170")
def test_a_liquidated_clubs_player_stays_on_the_lists_until_he_is_bought():
    season = after_liquidation(WEAK)
    first = offered(season)
    season.order({2: {"bids": {first["GK1"].number: first["GK1"].reserve}}})
    second = offered(season.until(Phase.AUCTION, 2))
    assert "1-GK1" in [player.id for player in season.state.clubs[2].players]
    assert second.keys() == first.keys() - {"GK1"}
    assert levels(second) == levels(first) - first["GK1"].player.level + 3 - 10
    assert {lot.player.age for lot in second.values()} == {2}


@pytest.mark.rule("football-170")
def test_beyond_100_released_players_the_weakest_wait_for_a_later_auction():
    season = last_round([1] * 10, dict.fromkeys(range(1, 11), WEAK))
    season.play()
    season.play()
    season.jump(Phase.BREAK).play()
    assert sum(len(offered(season, club)) for club in season.teams) == 100
    assert len(season.jump(Phase.AUCTION, 1, 3).play().state.released) == 110


@pytest.mark.rule("football-168", "football-169")
def test_an_abandoned_club_leaves_and_the_next_takes_its_promotion():
    season = last_round(THREE)
    edit(season, 7, leaving=True)
    assert moves(season) == {5: "2", 6: "2", 8: "1", 9: "1", 11: "3", 12: "3", 13: "2", 14: "2", 15: "2"}
    assert 7 not in season.state.clubs
    assert 7 not in GAME.views(season.state, season.context)
    assert season.cash[7] == 0


UNDER_60 = Y.replace("DF 5", "DF 4")


@pytest.mark.rule("football-173")
@pytest.mark.parametrize(
    ("text", "wish", "warned", "folds"),
    [(UNDER_60, "yes", [], True), (UNDER_60, "no", [], False), (Y, "yes", ["cannot-rebuild"], False)],
)
def test_under_60_points_the_coach_may_choose_to_start_again(text, wish, warned, folds):
    season = last_round([1] * 4, {1: text})
    assert warnings(season.view(), orders_for(season.view(), cells={"Start again": wish})) == warned
    season.order({1: {"cells": {"Start again": wish}}})
    assert (season.names() == []) == folds


def test_a_wish_stands_if_no_later_sheet_comes():
    season = Season(worth(50), Y, Y).jump(Phase.AUCTION, 2, 1)
    season.order({1: {"cells": {"Start again": "yes"}}})
    season.until(Phase.FOUNDING)
    assert season.names() == []


@pytest.mark.rule("football-140", "football-163")
def test_a_replacement_takes_the_club_as_it_stands_with_a_clean_record():
    season = Season(*[Y] * 6)
    season.play(missed=[1])
    before = season.view()
    edit(season, 1, coached_since=2)
    assert (season.view().club, GAME.duty(season.view())) == (before.club, GAME.duty(before))
    assert season.play(missed=[1]).alerts == []


@pytest.mark.rule("football-165")
def test_at_season_end_a_replacement_may_rename_the_club_and_nobody_else_may():
    season = last_round([1] * 4)
    edit(season, 1, coached_since=3)
    for team, name, code in (
        (1, "club 2", "name-taken"),
        (1, "Federation", "name-taken"),
        (2, "Phoenix", "not-a-replacement"),
    ):
        assert error_codes(season.view(team), orders_for(season.view(team), cells={"New name": name})) == [code]
    season.order({1: {"cells": {"New name": "Phoenix"}}})
    assert (season.teams[1].name, len(season.names())) == ("Phoenix", 11)


@pytest.mark.rule("football-166")
def test_a_replacement_may_build_a_new_club_in_the_lowest_division():
    season = last_round(THREE)
    edit(season, 1, coached_since=3)
    assert moves(season, {1: {"cells": {"Start again": "yes"}}})[1] == "3"
    assert season.names() == []


def test_a_new_club_waits_for_the_next_season_and_enters_at_the_bottom():
    season = last_round([1, 1, 1, 1, "2A", "2A", "2A", "2B", "2B"])
    season.teams[10] = Team(10, "Club 10")
    assert GAME.duty(season.view(10)).tables == ()
    season.play()
    assert (divisions(season)[10], season.cash[10], season.view(10).founding) == ("2B", 500, True)


def test_no_club_is_left_without_an_opponent():
    season = last_round([1, 1, 2, 2])
    edit(season, 4, leaving=True)
    season.play()
    assert Counter(divisions(season).values()) == {"1": 3}


@pytest.mark.rule("football-163")
def test_a_departed_coachs_wish_does_not_liquidate_his_successors_club():
    season = Season(Y, Y, Y).jump(Phase.AUCTION, 2, 1)
    season.order({1: {"cells": {"Start again": "yes"}}})
    edit(season, 1, coached_since=season.round)
    season.until(Phase.LEAGUE)
    assert len(season.names()) == 11


@pytest.mark.rule("football-165")
def test_a_coach_who_comes_between_seasons_is_a_replacement_and_a_founder_is_not():
    season = last_round([1] * 4)
    edit(season, 2, coached_since=1)
    assert not season.view(2).replacement
    season.play()
    edit(season, 1, coached_since=season.round)
    assert (season.view(1).replacement, season.view(2).replacement) == (True, False)
