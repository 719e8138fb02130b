"""The fact `press`, in each game."""

from dataclasses import replace

import pytest

from league_xl.core.league_rules.house_rules import Gives, HouseRule
from league_xl.games import GAMES
from league_xl.testing.playthrough import new_context, play_rounds
from tests.support.books import editing
from tests.support.league import League, run
from tests.support.press import type_in

pytestmark = pytest.mark.slow

TEAMS = ("Lyon", "Metz", "Pau", "Brest")


def write_on_the_computers_sheet(league, team, text):
    [path] = league.inbox.glob(f"computer-{team.lower()}-*.xlsx")
    with editing(path) as sheet:
        type_in(sheet.label("Press", "Text"), text)


@pytest.mark.parametrize("key", GAMES)
def test_only_a_printed_piece_counts(key, tmp_path):
    league = League.new(tmp_path / "L", key)
    with league.office() as office:
        office.add("Teams", "Team", *((team,) for team in TEAMS))
    rules = [("Pen", "press", 1, None, "league points", 2)]
    if GAMES[key].money:
        rules += [("Fee", "press", 1, 1, "cash", 7), ("Silence", "press", 0, 0, "cash", -3)]
    league.type_rows("House rules", *rules)
    league.rule("Pau", "hide press", round=0)
    league.ok("start", "--seed", 1)
    league.ok("autofill")
    for team, text in (("Lyon", "Hello"), ("Metz", "me@example.org"), ("Pau", "Rude")):
        write_on_the_computers_sheet(league, team, text)
    league.ok("round")

    master = league.master()
    assert [(row["Team"], row["Points"]) for row in master.table("Extra points", "Team")] == [("Lyon", 2)]
    if GAMES[key].money:
        entries = [row for row in master.rows("Ledger", "Entry") if row["Category"] == "House rules"]
        paid = {(row["To"] if row["Note"] == "Fee" else row["From"], row["Note"], row["Amount"]) for row in entries}
        assert paid == {("Lyon", "Fee", 7), *((team, "Silence", 3) for team in TEAMS[1:])}
    league.ok("audit")
    league.ok("verify")


@pytest.mark.parametrize("key", GAMES)
def test_a_silent_team_is_counted_in_every_round_and_never_in_the_next_seasons_table(key):
    game = GAMES[key]
    context = replace(new_context(game, 2), house_rules=(HouseRule("Silence", "press", 0, 0, Gives.POINTS, -1),))
    last = next(played for played in play_rounds(game, context, "seed") if played.outcome.closing)

    def points(state):
        tabs = [tab for tab in game.publish(state, (), last.next_context).listings if tab.name == "Extra points"]
        return [(row[0], row[1]) for tab in tabs for row in tab.rows]

    counted = points(last.outcome.closing)
    rounds = range(counted[-1][0] + 1)
    assert len(rounds) > 1
    assert counted == [(round_, team) for round_ in rounds for team in ("Team 1", "Team 2")]
    assert points(last.outcome.state) == []


def test_an_export_plays_again_without_the_pieces_and_a_simulation_says_that_it_has_none(tmp_path):
    league = League.new(tmp_path / "L", "soule")
    with league.office() as office:
        office.add("Teams", "Team", ("Lyon",), ("Metz",))
    league.set_rules(turns_per_round="all")
    league.type_rows("House rules", ("Pen", "press", 1, None, "league points", 2))
    league.ok("start", "--seed", 1)
    league.ok("autofill")
    write_on_the_computers_sheet(league, "Lyon", "Hello")
    league.ok("round")
    assert "write no press" in league.ok("simulate", "--runs", 2)
    while not (archives := list(league.path.glob("master-*.xlsx"))):
        league.play()
    league.ok("verify", "--export", tmp_path / "season.json")
    assert run("verify", tmp_path / "season.json", "--master", archives[0]).exit_code == 0
