"""The league rows of the Fixtures tab: what is wrong with them, and what a game master may leave out."""

from random import Random

import pytest

from league_xl.core.competition.fixtures import draw_league
from league_xl.core.competition.moving_in.completion import MOST_TEAMS
from league_xl.core.i18n import speaking
from league_xl.core.problems import errors
from tests.support.listed_seasons import DICE, assert_whole, divisions_of, played, random_season, read, triples, where

TRIANGLES = [(day, home, 4 + (home + day) % 3) for day in (1, 2, 3) for home in (1, 2, 3)]
"""Teams 1, 2 and 3 have met 4, 5 and 6. Each three are left to play one another, so two teams are idle each day."""


def season(*sizes, **kind):
    return random_season(sizes, Random(1), **kind)


def until(rows, last):
    return [row for row in rows if row[0] <= last]


@pytest.mark.parametrize(
    ("rows", "code", "cell", "words"),
    [
        ([(1, 1, "T22")], "unknown-team", "C2", 'Did you mean "T2"?'),
        ([(1, 1, "t1")], "team-against-itself", "C2", "B2"),
        ([(1, 1, 5)], "match-across-divisions", "C2", "T1 (B2) is in division 1"),
        ([(1, 1, 2), (2, 1, 2)], "same-ground-twice", "B3", "T1 is already at home to T2 in B2"),
        ([(1, 1, 2), (1, 1, 2)], "same-ground-twice", "B3", "B2"),
        ([(1, 1, 2), (4, 2, 1), (5, 1, 2)], "pair-meets-too-often", "B4", "B2 and B3"),
        ([(1, 1, 2), (1, 2, 3)], "team-twice-on-matchday", "B3", "T2 already plays on matchday 1, in C2"),
        ([(1, 1, 2, 0, None)], "half-a-score", "E2", "both scores"),
        ([(1, 1, 2, None, 3)], "half-a-score", "D2", "both scores"),
        ([(1, 1, 2), (22, 1, 3)], "matchday-beyond-season", "A3", "6 matchdays"),
        ([(1, 1, 2, 1, 1, None, 1)], "winner-in-league", "G2", "Cup"),
        ([(1, 1, 2, 1, 0, None, 2)], "winner-in-league", "G2", "Cup"),
        ([(1, 1, 2, 1, 0, None, 3)], "winner-not-playing", "G2", "T1 or T2"),
    ],
)
def test_a_slip_is_one_error_at_its_cell(rows, code, cell, words):
    schedule, problems = read(rows, 4, 2, validated=True)
    assert schedule is None
    assert where(problems) == [(code, cell)]
    assert words in str(problems[0])
    english = str(problems[0].message)
    with speaking("fr"):
        assert str(problems[0].message) != english


@pytest.mark.parametrize(
    ("row", "cell"),
    [
        ((None, 1, 2), "A2"),
        ((0, 1, 2), "A2"),
        ((1, None, 2), "B2"),
        ((1, 1, 2, -1, 0), "D2"),
        ((1, 1, 5, 1, 0, "Cpu"), "F2"),
    ],
)
def test_a_cell_that_the_reader_refused_is_not_reported_again(row, cell):
    schedule, problems = read([row], 4, 2, validated=True)
    assert schedule is None
    assert [problem.place.cell for problem in problems] == [cell]


def test_one_pass_shows_every_slip():
    _schedule, problems = read(
        [(1, 1, "Nobody"), (1, 3, 3), (2, 1, 2), (2, 1, 3), (3, 1, 2, 1, None)], 4, validated=True
    )
    assert sorted(problem.place.cell for problem in problems) == ["B5", "B6", "C2", "C3", "E6"]


def test_teams_that_meet_once_have_no_return_match():
    assert where(read([(1, 1, 2), (2, 2, 1)], 4, meetings=1)[1]) == [("pair-meets-too-often", "B3")]


def test_a_goalless_draw_is_a_result_and_a_winner_may_repeat_the_score():
    schedule, problems = read([(1, 1, 2, 0, 0), (1, 3, 4, 0, 1, "League", 4)], 4, validated=True)
    assert not problems
    assert [match.score for match in schedule.league if match.score] == [(0, 0), (0, 1)]


def test_an_empty_tab_is_no_schedule():
    assert read([], 4) == (None, [])


def test_with_only_cup_rows_the_league_is_drawn_as_usual():
    schedule, _problems = read([(1, 1, 2, None, None, "Cup")], 6, 3)
    assert triples(schedule.league) == triples(draw_league(divisions_of(6, 3), DICE))


def test_a_postponed_match_may_be_listed_with_no_score():
    rows = played(until(season(20), 8), 8)
    rows[25] = rows[25][:3]
    schedule, problems = read(rows, 20)
    assert not problems
    assert [triples(day) for day in schedule.catch_up_days] == [[rows[25]]]


@pytest.mark.parametrize("last", [8, 19, 25, 38])
def test_a_match_that_is_left_out_is_postponed_with_a_warning(last):
    rows = played(until(season(20), last), last)
    day, home, away, *_score = rows.pop(25)
    schedule, problems = read(rows, 20)
    assert_whole(schedule, rows, [20])
    assert [[(match.matchday, {*match.pair}) for match in late] for late in schedule.catch_up_days] == [
        [(day, {home, away})]
    ]
    assert where(problems) == [("matches-taken-as-postponed", "A22")]
    assert not errors(problems)


@pytest.mark.parametrize("sizes", [(4,), (7,), (20,), (8, 6)])
@pytest.mark.parametrize("after", [2, 3, 4])
def test_a_postponed_match_may_have_been_played_on_a_matchday_of_its_own(sizes, after):
    (_day, *late), *rows = until(season(*sizes), 5)
    rows = played([(after + 1, *late), *((day + (day > after), home, away) for day, home, away in rows)], 6)
    schedule, problems = read(rows, *sizes)
    assert_whole(schedule, rows, sizes)
    assert (problems, schedule.catch_up_days) == ([], ())
    assert schedule.matchdays == season(*sizes)[-1][0] + 1


def test_a_result_numbered_after_the_last_matchday_does_not_end_the_season():
    (_day, *late), *rows = played(until(season(20), 8), 8)
    schedule, problems = read([(39, *late), *rows], 20)
    assert where(problems) == [("played-after-season", "A2")]
    assert_whole(schedule, [(1, *late), *rows], [20])
    assert (schedule.matchdays, schedule.catch_up_days) == (38, ())


def test_a_postponed_match_may_wait_for_a_matchday_after_the_last():
    (_day, home, away, *_score), *rows = played(until(season(20), 8), 8)
    rows.append((39, home, away))
    schedule, problems = read(rows, 20)
    assert_whole(schedule, rows, [20])
    assert (problems, schedule.matchdays, schedule.catch_up_days) == ([], 39, ())


def test_a_score_far_ahead_of_the_others_is_pointed_out():
    rows = played(season(6), 2)
    rows[-1] += (1, 0)
    schedule, problems = read(rows, 6)
    assert schedule.last_played == 10
    assert where(problems) == [("score-after-unplayed-matchday", "A31")]


def test_a_division_with_no_rows_catches_up():
    rows = played([row for row in until(season(6, 4), 2) if row[1] <= 6], 2)
    schedule, problems = read(rows, 6, 4)
    assert_whole(schedule, rows, [6, 4])
    assert list(map(len, schedule.catch_up_days)) == [2, 2]
    assert [problem.code for problem in problems] == ["matches-taken-as-postponed"]
    assert "division 2" in str(problems[0])


@pytest.mark.parametrize(("waits", "days"), [(True, {1, 2, 3, 8, 9, 10}), (False, {1, 2, 3, 4, 5, 6})])
def test_a_small_division_waits_at_mid_season_or_plays_straight_through(waits, days):
    schedule, problems = read(played(until(season(8, 4, waits=waits), 4), 4), 8, 4)
    assert not problems
    assert {match.matchday for match in schedule.league if match.home > 8} == days


def test_a_whole_schedule_may_take_as_many_matchdays_as_it_likes():
    rows = [(day, home, away) for day, (_day, home, away) in enumerate(season(6), 1)]
    schedule, problems = read(played(rows, 4), 6)
    assert_whole(schedule, played(rows, 4), [6])
    assert (problems, schedule.matchdays) == ([], 30)


def test_a_number_that_is_skipped_leaves_no_empty_matchday():
    rows = season(4)
    schedule, problems = read([(day + (day > 3), home, away) for day, home, away in rows], 4)
    assert triples(schedule.league) == rows
    assert where(problems) == [("empty-matchday", "A8")]


@pytest.mark.parametrize(("meetings", "words"), [(1, "into 5 matchdays"), (2, "once by matchday 5")])
def test_two_triangles_are_blamed_on_the_matchday_that_made_them(meetings, words):
    schedule, problems = read([*played(TRIANGLES, 3), (4, 1, 2)], 6, meetings=meetings)
    assert schedule is None
    assert where(problems) == [("schedule-impossible", "A8")]
    assert "Matchday 3 " in str(problems[0])
    assert words in str(problems[0])


def test_two_triangles_can_be_played_out_as_the_problem_advises():
    rows = [*TRIANGLES, (4, 1, 2), (4, 4, 5), (5, 2, 3), (5, 5, 6), (6, 3, 1), (6, 6, 4)]
    assert_whole(read(rows, 6, meetings=1)[0], rows, [6], meetings=1)


def test_two_triangles_fit_in_the_spare_days_of_a_small_division():
    schedule, problems = read(TRIANGLES, 6, 8)
    assert_whole(schedule, TRIANGLES, [6, 8])
    assert (problems, schedule.matchdays) == ([], 14)


def test_a_very_large_division_lists_all_of_its_matches_or_none():
    size = MOST_TEAMS + 1
    rows = season(size, meetings=1)
    assert where(read(rows[:1], size, meetings=1)[1]) == [("division-too-large-to-complete", "A2")]
    assert triples(read(rows, size, meetings=1)[0].league) == rows
    assert_whole(read([(1, 1, 2)], 2, size)[0], [(1, 1, 2)], [2, size])
