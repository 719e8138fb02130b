"""A soule or Quidditch league that moves in, with its squads, its results and its past."""

from dataclasses import replace

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from league_xl.core.dice import Dice
from league_xl.core.past import PastHonour
from league_xl.core.round import Team
from tests.support.games.tournament import TurnBasedLeague, as_fixtures, points_rule

BOTH = pytest.mark.parametrize("key", ["soule", "quidditch"])
HOUSE_RULES = {
    "soule": (points_rule("goals for", 1), points_rule("KOs dealt", 1), points_rule("turns played", at_most=6)),
    "quidditch": (points_rule("goals for", 2), points_rule("Snitch caught", 1), points_rule("fouls", 0, 0)),
}


def match(matchday, home, away, *score, **cells):
    teams = {"Matchday": matchday, "Home": f"Team {home}", "Away": f"Team {away}"}
    return teams | dict(zip(("Home score", "Away score"), score, strict=False)) | cells


def moved_in(key, fixtures, teams=4, house_rules=(), **rules):
    league = TurnBasedLeague(key, teams, turns_per_round="all", **rules).under(*house_rules)
    return league, league.move_in(league.tab("Rosters"), fixtures)


def title(league):
    return str(league.game.stage(league.state, league.context).title)


def matches_left(league):
    season = league.state.season
    left = [fixture for fixture in season.fixtures if not season.result(fixture)]
    return {(fixture.day.kind, fixture.matchday, fixture.teams, fixture.first) for fixture in left}


@pytest.mark.slow
@BOTH
@settings(max_examples=10, derandomize=True, deadline=None, database=None)
@given(
    seed=st.integers(0, 99),
    teams=st.integers(2, 5),
    rounds=st.integers(0, 16),
    meetings=st.integers(1, 2),
    turns=st.sampled_from(["all", 6]),
)
@example(seed=0, teams=3, rounds=13, meetings=2, turns="all")
def test_what_a_master_shows_starts_the_same_league(key, seed, teams, rounds, meetings, turns):
    rules = {"meetings": meetings, "turns_per_round": turns}
    if key == "soule":
        rules |= {"injuries": "carry", "days_between": 3}
    old = TurnBasedLeague(key, teams, **rules).under(*HOUSE_RULES[key])
    old.dice = Dice(str(seed))
    for _round in range(rounds):
        old.play(computer=True)
    new = TurnBasedLeague(key, teams, founded=False, **rules).under(*HOUSE_RULES[key])
    fixtures = as_fixtures(old.tab("Fixtures"), old.tab("Results"))
    assert new.move_in(old.tab("Rosters"), fixtures, season=old.state.season.number) == []

    def table(league):
        """A lot is the league's own secret, so it is drawn again."""
        rows = league.tab("Standings")
        return {
            row["Team"]: row | {"Rank": row["Rank"] * (row["Tie-break"] not in ("Drawn lot", None))} for row in rows
        }

    assert table(new) == table(old)
    assert new.tab("Rosters") == old.tab("Rosters")
    assert matches_left(new) == matches_left(old)
    for team, squad in old.state.squads.items():
        assert sorted(new.state.squads[team].players, key=str) == sorted(squad.players, key=str)
    assert new.finish_season().season.honours[-1].season == old.state.season.number


@BOTH
def test_a_postponed_match_is_played_after_the_last_matchday_and_before_the_cup(key):
    played = [match(1, 1, 2, 1, 0), match(1, 3, 4), match(2, 3, 1, 0, 0), match(2, 2, 4, 0, 1)]
    league, problems = moved_in(key, played, meetings=1)
    win = {"soule": 3, "quidditch": 2}[key]
    assert (problems, league.context.round) == ([], 3)
    assert league.column("Points") == {1: win + 1, 2: 0, 3: 1, 4: win}
    assert [(row["Round"], row["Imported"]) for row in league.tab("Results")] == [(1, "yes"), (2, "yes"), (2, "yes")]
    assert title(league) == "Matchday 3 of 3"
    assert title(league.play()) == "Catch-up day 1 of 1"
    assert [fixture.teams for fixture in league.state.season.todays_fixtures] == [(3, 4)]
    assert title(league.play()) == "Cup semi-finals"
    assert set(league.column("Played").values()) == {3}


@BOTH
def test_imported_results_earn_bonuses_and_an_award_corrects_one(key):
    league, _problems = moved_in(key, [match(1, 1, 2, 1, 0)], teams=2, house_rules=[points_rule("margin", 1)])
    assert league.column("Bonus") == {1: 1, 2: 0}
    league.rule(2, "award", value="1-0", round=1)
    assert (league.column("Won"), league.column("Bonus")) == ({1: 0, 2: 1}, {1: 0, 2: 1})


@BOTH
def test_cup_ties_come_in_before_the_league_has_ended(key):
    cup = [match(1, 1, 2, 0, 0, Competition="Cup", Winner="Team 2"), match(1, 3, 4, Competition="Cup")]
    league, problems = moved_in(key, [match(1, 1, 2, 1, 0), match(1, 3, 4, 1, 0), *cup], meetings=1)
    assert (problems, league.context.round, title(league)) == ([], 3, "Matchday 2 of 3")
    assert league.column("Played") == dict.fromkeys((1, 2, 3, 4), 1)
    *_others, semi_final, final = league.finish_season().season.results
    assert (semi_final.fixture.teams, set(final.fixture.teams)) == ((3, 4), {2, semi_final.winner})


@BOTH
def test_a_season_with_no_match_left_takes_a_round_to_close_and_keeps_its_number_and_honours(key):
    league = TurnBasedLeague(key, meetings=1, cup="no")
    honours = [PastHonour(15, "Shield", "Old Boys")]
    assert league.move_in(league.tab("Rosters"), [match(1, 1, 2, 1, 0)], season=16, honours=honours) == []
    assert title(league) == "End of the season"
    league.rule(2, "award", value="1-0", round=1)
    assert league.play().state.season.number == 17
    assert [tuple(row.values()) for row in league.tab("Honours")] == [
        (16, "Division 1", "Team 2"),
        (15, "Shield", "Old Boys"),
    ]


@BOTH
@pytest.mark.parametrize("joins", [False, True])
def test_a_schedule_with_no_scores_outlasts_the_round_of_squads_unless_the_teams_change(key, joins):
    league = TurnBasedLeague(key, founded=False)
    assert league.move_in(fixtures=[match(1, 2, 1, First="team 1"), match(2, 1, 2)], season=9) == []
    assert league.context.round == 0
    if joins:
        league.context = replace(league.context, teams={**league.context.teams, 3: Team(3, "Team 3", waiting=True)})
    league.play(computer=True)
    assert len(league.outcome.alerts) == joins
    if not joins:
        assert [league.tab("Fixtures")[0][header] for header in ("Round", "Home", "First")] == [1, "Team 2", "Team 1"]


@BOTH
def test_missed_sheets_carry(key):
    league = TurnBasedLeague(key)
    league.move_in(league.tab("Rosters"), teams={1: {"Missed sheets": 1}})
    assert list(map(str, league.play(missed=[1, 2]).outcome.alerts)) == ["Team 1 has missed 2 sheets this season."]


@pytest.mark.parametrize(
    ("key", "row", "problem"),
    [
        ("soule", match(1, 1, 2, First="Team 3"), ("not-in-match", "First1")),
        ("soule", match(1, 1, 2, Turns=4), ("figure-without-score", "Turns1")),
        ("soule", match(1, 1, 2, 2, 1), ("odd-score", "Home score1")),
        ("soule", match(1, 1, 2, 1, 0) | {"Home KOs": 1}, ("half-a-count", "Away KOs1")),
        (
            "soule",
            match(1, 1, 2, 1, 0) | {"Home KOs": 1, "Away KOs": 0, "KO difference": -1},
            ("ko-difference", "KO difference1"),
        ),
        ("soule", match(1, 1, 2, Competition="Cup"), ("no-cup", "Competition1")),
        ("quidditch", match(1, 1, 2, 30, 0, Snitch="Elsewhere"), ("unknown-team", "Snitch1")),
    ],
)
def test_a_wrong_fixture_is_reported_at_its_cell(key, row, problem):
    assert problem in moved_in(key, [row], cup="no")[1]


def test_scores_need_rosters():
    league = TurnBasedLeague("soule", founded=False)
    assert league.move_in(fixtures=[match(1, 1, 2, 1, 0)]) == [("scores-need-rosters", "Home score1")]


def test_quidditchs_goals_are_known_only_with_the_snitch():
    rows = [match(1, 1, 2, 90, 60, Snitch="Team 2"), match(2, 2, 1, 60, 0)]
    league, problems = moved_in("quidditch", rows, teams=2, house_rules=[points_rule("goals for", 2)])
    assert (problems, league.column("Bonus")) == ([("fact-not-given", "Snitch2")], {1: 1, 2: 0})


@pytest.mark.parametrize(
    ("key", "cells", "problem"),
    [
        ("soule", {"Set-up shirt": 1, "Set-up column": 4}, ("beyond-the-rules", "Set-up column1")),
        ("soule", {"PP": 5}, ("beyond-the-rules", "PP1")),
        ("soule", {"Next PP": -5}, ("beyond-the-rules", "Next PP1")),
        ("soule", {"Shirt": 12}, ("beyond-the-rules", "Shirt1")),
        ("soule", {"Shirt": 1, "Column": "4G"}, ("no-such-column", "Column1")),
        ("soule", {"Column": "1G"}, ("needs-a-shirt", "Shirt1")),
        ("quidditch", {"EXP": 2, "EXP earned": 3}, ("earned-exp", "EXP earned1")),
    ],
)
def test_a_wrong_roster_is_reported_at_its_cell(key, cells, problem):
    league = TurnBasedLeague(key)
    first, *others = league.tab("Rosters")
    assert league.move_in([first | cells, *others]) == [problem]


def test_only_stand_ins_may_share_a_name():
    league = TurnBasedLeague("soule")
    rows = league.tab("Rosters")
    stand_ins = [{"Team": "Team 1", "Player": "Stand-in", "Shirt": shirt} for shirt in (1, 2)]
    squad = league.state.squads[1].players
    assert (league.move_in([*rows, *stand_ins]), league.state.squads[1].players) == ([], squad)
    assert league.move_in([rows[0], *rows]) == [("player-twice", "Player2")]


def test_a_souleur_starts_the_next_match_with_his_wound_his_shirt_and_his_column():
    league = TurnBasedLeague("soule", injuries="carry")
    first, *others = ({"Team": row["Team"], "Player": row["Player"]} for row in league.tab("Rosters"))
    assert league.move_in([first | {"Shirt": 7, "Column": "3 d", "PP": 2}, *others]) == []
    league.play()
    souleur = league.match.sides[league.match.fixture.teams.index(1)][6]
    assert (souleur.name, abs(souleur.column), souleur.pp) == (first["Player"], 3, 2)


def test_a_quidditch_side_keeps_its_starters_and_has_no_more_than_five():
    league = TurnBasedLeague("quidditch")
    # The computer fills its bench, so it makes room for the newcomer.
    rows = league.tab("Rosters")
    del rows[9]
    seeker = next(row for row in rows if row["Role"] == "Seeker")
    newcomer = seeker | {"Player": "Zoé", "Starter": "yes"}
    assert league.move_in([*rows, newcomer]) == []
    assert "Zoé" in league.game.default_orders(league.views[1]).lineup
    seeker["Starter"] = "yes"
    assert league.move_in([*rows, newcomer]) == [("too-many-starters", f"Starter{len(rows) + 1}")]
