"""What the games with a league table share: a result's points, and promotion."""

from collections import Counter

import pytest

from league_xl.core.competition import points, standings
from league_xl.core.competition.divisions import Division
from league_xl.core.competition.points import Ending, team_results
from league_xl.core.competition.promotion import next_divisions
from league_xl.core.competition.standings import HEAD_TO_HEAD, TableRow, Tally, league_table
from league_xl.games import GAMES
from league_xl.games.football.rules import Rules
from league_xl.testing.playthrough import new_context, play_rounds

POINTS = {"win_points": 5, "draw_points": 2, "loss_points": 1}
SHORT_MATCHES = {"turns_per_round": "all", "max_turns": 12, "meetings": 1}
SETTINGS = {"football": POINTS, "soule": POINTS | SHORT_MATCHES, "quidditch": POINTS | SHORT_MATCHES}


@pytest.fixture(scope="module", params=SETTINGS)
def first_season(request):
    """The game, and its state and context after each round of a season with two divisions."""
    game = GAMES[request.param]
    rounds = []
    for played in play_rounds(game, new_context(game, 7, divisions=2, **SETTINGS[game.key]), "competition"):
        rounds.append((played.outcome.closing or played.outcome.state, played.next_context))
        if played.outcome.closing:
            return game, rounds


def table_rows(master):
    headers = [header for header, _style in master.standings.columns]
    rows = [dict(zip(headers, row, strict=True)) for row in master.standings.rows]
    return {row["Team"]: row for row in rows}


def table_points(master):
    return {team: row["Points"] for team, row in table_rows(master).items()}


def last_of_title_race(master, context):
    return {context.names[team]: figures[-1] for race in master.races for team, figures in race.points.items()}


@pytest.mark.rule("football-179", "soule-26", "quidditch-59")
def test_after_every_matchday_the_title_race_ends_on_the_tables_points(first_season):
    game, rounds = first_season
    matchdays_seen = set()
    for state, context in rounds:
        master = game.publish(state, [], context)
        if master.rounds:
            matchdays_seen.add(master.rounds[-1])
            by_the_rules = {
                team: 5 * row["Won"] + 2 * row["Drawn"] + row["Lost"] for team, row in table_rows(master).items()
            }
            assert last_of_title_race(master, context) == table_points(master) == by_the_rules
    assert len(matchdays_seen) >= 3


def test_a_change_to_the_points_for_a_result_reaches_the_table_the_title_race_and_the_simulation(
    first_season, monkeypatch
):
    game, rounds = first_season
    state, context = rounds[-1]
    rows = table_rows(game.publish(state, [], context))
    assert any(row["For"] for row in rows.values())

    monkeypatch.setattr(standings, "points_for", lambda result, rules: points.points_for(result, rules) + result.scored)
    master = game.publish(state, [], context)
    simulated = {context.names[placing.team]: placing.points for placing in game.simulation.placings(state, context)}
    expected = {team: row["Points"] + row["For"] for team, row in rows.items()}
    assert table_points(master) == last_of_title_race(master, context) == simulated == expected


def test_head_to_head_counts_the_same_points_as_the_table(monkeypatch):
    # Teams 1 and 2 end level on goals, and team 1 scored more of them in their meetings.
    results = [*team_results(1, 1, 2, (3, 0)), *team_results(2, 2, 1, (5, 4)), *team_results(3, 2, 3, (2, 0))]
    lots = {2: 0, 1: 1, 3: 2}
    monkeypatch.setattr(standings, "points_for", lambda result, rules: result.scored)
    table = league_table(lots, results, Rules(), [HEAD_TO_HEAD], {})
    assert [(row.team, row.points, row.tie_break) for row in table[:2]] == [(1, 7, HEAD_TO_HEAD), (2, 7, HEAD_TO_HEAD)]


def test_a_table_goes_by_each_teams_ending_and_not_by_the_score():
    both_lose = [result._replace(ending=Ending.LOSS) for result in team_results(1, 1, 2, (0, 0))]
    table = league_table({1: 0, 2: 1}, both_lose, Rules(**POINTS), [], {})
    assert [row.tally for row in table] == [Tally(lost=1, points=1)] * 2


def moves(*divisions, **options):
    """Who changes division, if each has four teams, numbered in the order in which they finished."""
    tables = {
        division: [TableRow(4 * n + place, Tally(), "") for place in range(1, 5)]
        for n, division in enumerate(divisions)
    }
    after = next_divisions(tables, promoted=1, **options)
    assert Counter(after.values()) == dict.fromkeys(divisions, 4)
    return {row.team: after[row.team].tier for before in tables for row in tables[before] if after[row.team] != before}


@pytest.mark.rule("football-180", "football-181")
def test_a_tier_that_is_split_into_groups_exchanges_teams_only_if_the_game_allows_it():
    pyramid = Division(1), Division(2), Division(3, "A"), Division(3, "B")
    assert moves(*pyramid, between_groups=False) == {4: 2, 5: 1}
    assert moves(*pyramid, between_groups=True) == {4: 2, 5: 1, 7: 3, 8: 3, 9: 2, 13: 2}


def test_an_empty_tier_stops_promotion_only_without_across_gaps():
    assert moves(Division(1), Division(3), between_groups=False) == {4: 3, 5: 1}
    assert moves(Division(1), Division(3), between_groups=False, across_gaps=False) == {}
