"""The matches that the tool adds to a schedule that is partly listed."""

from collections import Counter
from functools import cache, partial
from itertools import combinations, groupby
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from league_xl.core.competition.fixtures import round_robin
from league_xl.core.competition.moving_in import completion
from league_xl.core.competition.moving_in.search import Failure, Search
from league_xl.core.dice import Dice
from league_xl.core.problems import errors
from tests.support.listed_seasons import assert_whole, played, random_season, read, triples, where

SEASONS = {
    "sizes": st.lists(st.integers(2, 12), min_size=1, max_size=3),
    "meetings": st.sampled_from([1, 2]),
    "mirrored": st.booleans(),
    "waits": st.booleans(),
    "seed": st.integers(0, 10**6),
}


@settings(max_examples=150)
@given(**SEASONS)
def test_the_first_matchdays_of_any_season_are_completed_in_the_usual_number(sizes, meetings, mirrored, waits, seed):
    chance = Random(seed)
    season = random_season(sizes, chance, meetings=meetings, mirrored=mirrored, waits=waits)
    last = chance.randint(1, season[-1][0])
    rows = played([row for row in season if row[0] <= last], chance.randint(0, last))
    schedule, problems = read(rows, *sizes, meetings=meetings)
    assert not problems
    assert_whole(schedule, rows, sizes, meetings)
    assert (schedule.matchdays, schedule.catch_up_days) == (season[-1][0], ())


@pytest.mark.slow
@settings(max_examples=250)
@given(**SEASONS, dropped=st.sampled_from([0.02, 0.1, 0.3, 0.6]))
def test_any_rows_of_a_season_are_kept_and_completed(sizes, meetings, mirrored, waits, seed, dropped):
    chance = Random(seed)
    season = random_season(sizes, chance, meetings=meetings, mirrored=mirrored, waits=waits)
    last = chance.randint(1, season[-1][0])
    rows = played([row for row in season if row[0] <= last], chance.randint(0, last))
    rows = [row[:3] if chance.random() < 0.1 else row for row in rows if chance.random() > dropped] or rows
    chance.shuffle(rows)
    schedule, problems = read(rows, *sizes, meetings=meetings)
    assert not errors(problems)
    assert_whole(schedule, rows, sizes, meetings)


@cache
def can_be_placed(matches, taken, days):
    """By trying everything. `taken` has each team's busy days, as (team, day)."""
    if not matches:
        return True
    (one, other), *rest = matches
    return any(
        can_be_placed(tuple(rest), taken | {(one, day), (other, day)}, days)
        for day in range(1, days + 1)
        if not taken & {(one, day), (other, day)}
    )


def can_be_completed(rows, size, days):
    missing = sorted(set(combinations(range(1, size + 1), 2)) - {row[1:] for row in rows})
    taken = frozenset((team, row[0]) for row in rows for team in row[1:])
    possible = can_be_placed(tuple(missing), taken, days)
    can_be_placed.cache_clear()
    return possible


def careless_rows(size, chance):
    """Each match is put on any day when both teams are free, with no thought for the others."""
    days = size - 1 + size % 2
    pairs = list(combinations(range(1, size + 1), 2))
    rows = []
    for pair in chance.sample(pairs, chance.randint(len(pairs) // 3, 2 * len(pairs) // 3)):
        busy = {day for day, *teams in rows if {*teams} & {*pair}}
        if free := [day for day in range(1, days + 1) if day not in busy]:
            rows.append((chance.choice(free), *pair))
    return rows


@pytest.mark.parametrize("size", range(4, 9))
def test_possible_and_impossible_agree_with_trying_everything(size):
    chance = Random(size)
    verdicts = Counter()
    for _case in range(40):
        rows = careless_rows(size, chance)
        schedule, problems = read(rows, size, meetings=1)
        possible = can_be_completed(rows, size, size - 1 + size % 2)
        verdicts[possible] += 1
        if schedule:
            assert_whole(schedule, rows, [size], meetings=1)
            # A thin matchday may be taken for an extra one, and the season is then longer.
            assert possible or schedule.matchdays > size - 1 + size % 2
            continue
        (problem,) = problems
        assert (problem.code, possible) == ("schedule-impossible", False)
        blamed = rows[int(problem.place.cell[1:]) - 2][0]
        assert problem.message.values["matchday"] == blamed
        days = problem.message.values["last"]
        assert not can_be_completed([row for row in rows if row[0] <= blamed], size, days)
        assert can_be_completed([row for row in rows if row[0] < blamed], size, days)
    assert verdicts[True] and verdicts[False]


@pytest.mark.parametrize("teams", range(4, 9))
def test_the_search_agrees_with_trying_everything_when_pairs_meet_twice_or_have_days_to_spare(teams):
    chance = Random(teams)
    verdicts = Counter()
    for _case in range(100):
        matches = sorted(chance.choices(list(combinations(range(teams), 2)), k=teams + 3))
        taken = frozenset((team, day) for team in range(teams) for day in range(1, 6) if chance.random() < 0.1)
        free = {team: {day for day in range(1, 6) if (team, day) not in taken} for team in range(teams)}
        found = Search(1).place(matches, free)
        possible = can_be_placed(tuple(matches), taken, 5)
        verdicts[possible] += 1
        if possible:
            assert sorted(pair for _day, pair in found) == matches
            assert len({(team, day) for day, pair in found for team in pair} - taken) == 2 * len(matches)
        else:
            assert found is Failure.IMPOSSIBLE
    assert verdicts[True] and verdicts[False]


def test_the_petersen_graph_is_proved_impossible():
    """Ten teams with three matches each, and no odd group: only trying every way shows that three days are too few."""
    edges = [edge for n in range(5) for edge in ((n, (n + 1) % 5), (n, n + 5), (n + 5, (n + 2) % 5 + 5))]
    matches = [tuple(sorted(edge)) for edge in edges]
    assert Search(1).place(matches, {team: {1, 2, 3} for team in range(10)}) is Failure.IMPOSSIBLE
    assert len(Search(1).place(matches, {team: {1, 2, 3, 4} for team in range(10)})) == len(matches)


def test_a_search_that_gives_up_does_not_claim_that_there_is_no_way(monkeypatch):
    monkeypatch.setattr(completion, "Search", partial(Search, steps_left=100))
    schedule, problems = read([(1, 1, 2)], 20)
    assert schedule is None
    assert where(problems) == [("schedule-not-found", "A2")]


@pytest.mark.parametrize(("size", "last"), [(20, 1), (20, 15), (39, 20), (40, 1), (40, 34)])
def test_large_divisions_are_completed(size, last):
    days = round_robin(range(1, size + 1))
    rows = played([(day, *pair) for day, pairs in enumerate(days[:last], 1) for pair in pairs], last)
    schedule, _problems = read(rows, size)
    assert_whole(schedule, rows, [size])
    assert schedule.matchdays == 2 * len(days)


@pytest.mark.parametrize("days", [{1, 2}, {1, 2, 3, 13, 20}, set(range(1, 15))])
def test_the_second_half_mirrors_the_first(days):
    rows = [row for row in random_season([12], Random(1)) if row[0] in days]
    league = triples(read(rows, 12)[0].league)
    assert sorted((day + 11, away, home) for day, home, away in league if day <= 11) == league[66:]


def test_a_second_half_that_starts_one_matchday_on_keeps_that_order():
    first = random_season([10], Random(1), meetings=1)
    season = sorted(first + [(8 + day if day > 1 else 18, away, home) for day, home, away in first])
    assert triples(read([row for row in season if row[0] <= 11], 10)[0].league) == season


@pytest.mark.parametrize("size", [5, 6, 11, 20])
@pytest.mark.parametrize("last", [1, 2, 3])
def test_home_and_away_are_balanced(size, last):
    days = round_robin(range(1, size + 1))[:last]
    rows = [(day, *pair) for day, pairs in enumerate(days, 1) for pair in pairs]
    league = read(rows, size, meetings=1)[0].league
    for team in range(1, size + 1):
        at_home = [match.home == team for match in league if team in match.pair]
        assert abs(at_home.count(True) - at_home.count(False)) <= 1
        assert max(len(list(run)) for _ground, run in groupby(at_home)) <= 3


def test_the_matches_that_are_added_do_not_depend_on_the_leagues_secret():
    one, other = (read([(1, 1, 2)], 10, 6, dice=Dice(secret))[0] for secret in ("one", "other"))
    assert triples(one.league) == triples(other.league)
