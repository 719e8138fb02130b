from collections import Counter
from itertools import permutations

import pytest

from league_xl.core.competition.fixtures import double_round_robin


@pytest.mark.parametrize("size", range(2, 25))
def test_everyone_meets_home_and_away_with_home_matches_spread_evenly(size):
    teams = range(1, size + 1)
    pairings = double_round_robin([teams])
    half = size - 1 + size % 2
    assert sorted((p.home, p.away) for p in pairings) == list(permutations(teams, 2))
    assert {p.matchday for p in pairings} == set(range(1, 2 * half + 1))
    assert max(Counter((p.matchday, team) for p in pairings for team in (p.home, p.away)).values()) == 1
    for team in teams:
        for days in (range(1, half + 1), range(half + 1, 2 * half + 1)):
            venues = "".join(
                "H" if p.home == team else "A" for p in pairings if p.matchday in days and team in (p.home, p.away)
            )
            assert len(venues) == size - 1
            assert abs(venues.count("H") - venues.count("A")) <= 1
            assert "HHH" not in venues
            assert "AAA" not in venues


def test_divisions_of_different_sizes_reach_mid_season_together():
    pairings = double_round_robin([[1, 2, 3, 4], [5, 6]])
    assert [p.matchday for p in pairings if p.home > 4] == [1, 4]
    assert max(p.matchday for p in pairings) == 6
