"""`simulate`, on leagues whose future the rulebook settles."""

import shutil
from dataclasses import replace
from itertools import islice

import pytest

from league_xl.games import GAMES
from league_xl.office.simulate import runs
from league_xl.office.storage.folder import Folder
from league_xl.office.storage.record import open_record
from league_xl.testing.playthrough import new_context, play_rounds
from tests.support.books import Book
from tests.support.league import SQUAD, League, all_xml
from tests.support.seasons import LEAGUES


def foreseen(league, *options, tab="Odds", first="Division"):
    league.ok("simulate", *options)
    return Book(league.path / "simulation.xlsx", values=True).rows(tab, first)


def seasons(league, *options):
    return {(row["Measure"], row["Season"]): row for row in foreseen(league, *options, tab="Seasons", first="Measure")}


@pytest.fixture(scope="module")
def pyramid(tmp_path_factory):
    """In each division of three, one club has every player at level 10, and one at level 1."""
    league, levels = League.new(tmp_path_factory.mktemp("pyramid") / "Amis"), {"Giant": 10, "Middling": 5, "Minnow": 1}
    teams = [(f"{name} {division}", division, level) for division in (1, 2) for name, level in levels.items()]
    with league.office() as office:
        office.add("Teams", "Team", *[(team, "Coach", None, division) for team, division, _level in teams])
        players = [(team, name, position, level) for team, _division, level in teams for name, position, _ in SQUAD]
        office.add("Rosters", "Team", *players)
    league.set_rules(promoted=1)
    league.ok("start", "--seed", 1)
    return league


@pytest.mark.slow
def test_the_odds_follow_the_squads_and_each_fate_goes_to_exactly_one_club(pyramid):
    odds = {row["Team"]: row for row in foreseen(pyramid, "--runs", 20, "--seed", 1)}
    for fate, total, favourite in (("Promotion", 1, "Giant 2"), ("Relegation", 1, "Minnow 1")):
        assert sum(row[fate] or 0 for row in odds.values()) == pytest.approx(total)
        assert odds[favourite][fate] > 0.8
    for division in (1, 2):
        assert sum(row["Title"] for row in odds.values() if row["Division"] == division) == pytest.approx(1)
    assert all(row["Title"] == row["Promotion"] for row in odds.values() if row["Division"] == 2)
    assert (odds["Giant 1"]["Promotion"], odds["Minnow 2"]["Relegation"]) == (None, None)
    # Wilson's 95% interval for 0 in 20 ends at 0.161.
    assert (odds["Minnow 1"]["Title"], odds["Minnow 1"]["Title ±"]) == (0, pytest.approx(0.161, abs=0.001))


def test_a_change_on_the_rules_tab_is_shown_beside_the_settings_in_force(league):
    league.set_rules(gk_save_base=100)
    trends = seasons(league, "--runs", 3, "--seasons", 2)
    for season in (1, 2):
        goals = trends["Goals a match", season]
        assert (goals["Proposed"], trends["Draws", season]["Proposed"]) == (0, 1)
        assert goals["Difference"] == pytest.approx(-goals["In force"])
        assert goals["In force"] > 0
    assert "errBars" in all_xml(league.path / "simulation.xlsx")
    assert {row["Rule"]: row["Value"] for row in league.master().rows("Rules", "Rule")}["gk_save_base"] == 40


def test_both_sets_of_rules_get_the_same_dice(league):
    league.set_rules(missed_orders_limit=7)
    assert {(row["Difference"], row["Difference ±"]) for row in seasons(league, "--runs", 2).values()} == {(0, 0)}


def test_a_setting_that_is_fixed_during_a_season_is_tried_from_the_next(league):
    league.play()
    league.set_rules(win_points=3)
    output = " ".join(league.ok("simulate", "--runs", 1).split())
    assert "Tried from season 2 only: win_points" in output
    assert "the next round will apply" not in output


def test_clubs_that_fold_are_counted_with_the_cash_that_they_had(league):
    league.set_rules(liquidation_points=200, rebuild_points=200)
    trends = seasons(league, "--runs", 2, "--seasons", 1, "--seed", 1)
    assert trends["Clubs that fold", 1]["Proposed"] == 4
    # football-96 gives each club that starts again 500 K.
    assert trends["Cash of the richest", 1]["Proposed"] != 500


@pytest.mark.slow
def test_a_final_table_has_no_margins(tmp_path):
    league = League.founded(tmp_path / "Amis", ("Lyon", "Metz"), auction_rounds=1)
    for _round in ("match", "break", "auction", "match"):
        league.play("--force")
    odds = foreseen(league, "--runs", 2)
    assert [(row["Title"], row["Title ±"]) for row in odds] == [(1, None), (0, None)]
    assert odds[0]["Team"] == league.master().rows("Standings", "Division")[0]["Team"]


def test_a_workbook_that_cannot_be_replaced_gets_another_name(league):
    (league.path / "simulation.xlsx").mkdir()
    league.ok("simulate", "--runs", 1)
    assert Book(league.path / "simulation (2).xlsx").rows("Odds", "Division")


def test_a_bad_setting_is_refused_by_its_cell(league):
    league.set_rules(gk_save_base="plenty")
    assert "office.xlsx, Rules!" in league.refused("simulate")


def test_the_leagues_secret_plays_no_part(league):
    odds = foreseen(league, "--runs", 8, "--seed", 1)
    with open_record(Folder(league.path), write=True) as record:
        record.commit(replace(record.league, secret="another"))
    assert foreseen(league, "--runs", 8, "--seed", 1) == odds
    assert foreseen(league, "--runs", 8, "--seed", 2) != odds


@pytest.mark.slow
def test_two_cores_give_what_one_gives(league, monkeypatch):
    odds = foreseen(league, "--runs", 80, "--seed", 1)
    monkeypatch.setattr("os.cpu_count", lambda: 1)
    assert foreseen(league, "--runs", 80, "--seed", 1) == odds


def test_with_no_number_of_runs_it_stops_when_its_time_is_up(league, monkeypatch):
    monkeypatch.setattr(runs, "SECONDS", -1)
    assert f"From {runs.FEWEST_RUNS} runs" in " ".join(league.ok("simulate").split())


@pytest.mark.parametrize("game", GAMES)
def test_every_game_looks_ahead_without_reading_the_inbox_or_changing_the_league(game, tmp_path):
    shutil.unpack_archive(LEAGUES / f"{game}-format-1.zip", tmp_path)
    league, options = League(tmp_path), ("--runs", 2, "--seasons", 1, "--seed", 1)
    odds = foreseen(league, *options)
    assert sum(row["Title"] for row in odds) == pytest.approx(1)
    league.ok("autofill")
    before = league.files()
    assert foreseen(league, *options) == odds
    assert league.files() == before


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_round_without_its_reports_comes_out_the_same(game):
    for played in islice(play_rounds(game, new_context(game, 4), "quiet"), 4):
        quiet = game.resolve(
            played.state, played.orders, frozenset(), replace(played.context, reports=False), played.dice
        )
        assert (quiet.state, quiet.entries) == (played.outcome.state, played.outcome.entries)


def test_a_light_coach_gives_the_orders_and_the_findings_say_so(league, monkeypatch):
    game, asked = GAMES["football"], []

    def light(view, _dice):
        asked.append(view)
        return game.default_orders(view)

    for coach in (None, light):
        monkeypatch.setattr(game, "coach", replace(game.coach, light=coach))
        printed = " ".join(league.ok("simulate", "--runs", 1).split())
        written = all_xml(league.path / "simulation.xlsx")
        assert ["a simpler coach" in printed, "a simpler coach" in written, bool(asked)] == [coach is light] * 3
