"""The cup rows of the Fixtures tab."""

from itertools import pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from league_xl.core.competition.cup import first_pairs, stages
from tests.support.listed_seasons import read, where


def tie(stage, home, away, score=(None, None), winner=None):
    return (stage, home, away, *score, "Cup", winner)


WON = (1, 0)
LEVEL = (1, 1)


@pytest.mark.parametrize(
    ("rows", "legs", "code", "cell", "words"),
    [
        ([tie(1, 1, 2, LEVEL)], 1, "cup-tie-level", "G2", "T1 and T2"),
        ([tie(1, 1, 2, WON), tie(1, 2, 1, WON)], 2, "cup-tie-level", "G3", "Winner"),
        ([tie(1, 1, 2, LEVEL, 3)], 1, "winner-not-playing", "G2", "T3"),
        ([tie(1, 1, 2, LEVEL, "Nobody")], 1, "unknown-team", "G2", "Nobody"),
        ([tie(1, 1, 2, WON, 2)], 1, "winner-contradicts-score", "G2", "D2"),
        ([tie(1, 1, 2, winner=1)], 1, "winner-before-score", "G2", "not over"),
        ([tie(1, 1, 2, WON, 1)], 2, "winner-before-score", "G2", "both legs"),
        ([tie(1, 1, 2, LEVEL, 1), tie(1, 2, 1, LEVEL, 2)], 2, "two-winners", "G3", "G2"),
        ([tie(1, 1, 2), tie(1, 3, 2)], 1, "team-twice-in-cup-round", "C3", "C2"),
        ([tie(1, 1, 2), tie(1, 2, 1)], 1, "pair-meets-too-often", "B3", "B2"),
        ([tie(1, 1, 2), tie(1, 1, 2)], 2, "same-ground-twice", "B3", "B2"),
        ([tie(1, 1, 2, WON), tie(1, 3, 4, WON), tie(2, 5, 2)], 1, "team-out-of-cup", "C4", "C2"),
        ([tie(1, 1, 2, WON), tie(1, 3, 4), tie(2, 5, 1)], 1, "cup-round-too-early", "A4", "B3"),
        ([tie(1, 1, 2, WON), tie(2, 5, 1)], 1, "cup-round-too-early", "A3", "1 listed, out of 2"),
        ([tie(2, 5, 1)], 1, "cup-round-too-early", "A2", "0 listed, out of 2"),
        ([tie(1, 1, 2), tie(1, 3, 4), tie(1, 5, 6)], 1, "cup-does-not-fit", "B4", "4 must be left"),
        ([tie(4, 1, 2)], 1, "cup-round-after-final", "A2", "round 3"),
    ],
)
def test_a_slip_is_one_error_at_its_cell(rows, legs, code, cell, words):
    schedule, problems = read(rows, 4, 2, cup_legs=legs)
    assert schedule is None
    assert where(problems) == [(code, cell)]
    assert words in str(problems[0])


@pytest.mark.parametrize(
    ("first", "second", "named", "winner"),
    [
        ((3, 0), (2, 0), None, 1),
        ((0, 0), (1, 0), None, 2),
        ((2, 1), (1, 0), None, 2),
        ((1, 0), (2, 1), None, 1),
        ((2, 1), (1, 0), 1, 1),
        (LEVEL, LEVEL, 2, 2),
        (WON, (None, None), None, None),
    ],
)
def test_two_legs_are_decided_by_totals_then_the_named_winner_then_away_goals(first, second, named, winner):
    (stage,) = read([tie(1, 1, 2, first), tie(1, 2, 1, second, named)], 4, cup_legs=2)[0].cup
    assert (stage.pairs[0], stage.winners[0]) == ((1, 2), winner)


def test_the_leg_that_has_been_played_is_the_first():
    (stage,) = read([tie(1, 2, 1), tie(1, 1, 2, WON)], 4, cup_legs=2)[0].cup
    assert stage.pairs[0] == (1, 2)
    assert [match.score for match in stage.matches] == [WON, None]


def test_the_final_is_one_match():
    assert read([tie(1, 1, 2, LEVEL, 2)], 2, cup_legs=2)[0].cup[0].winners == (2,)
    assert where(read([tie(1, 1, 2), tie(1, 2, 1)], 2, cup_legs=2)[1]) == [("pair-meets-too-often", "B3")]


@settings(max_examples=100)
@given(st.integers(2, 24), st.sampled_from([1, 2]), st.integers(0, 10**6))
def test_a_cup_that_is_drawn_afresh_at_each_stage_is_laid_on_a_bracket(size, legs, seed):
    chance = Random(seed)
    final = stages(size)
    last = chance.randint(1, final)
    still_in = list(range(1, size + 1))
    rows = []
    for stage in range(1, last + 1):
        pairs = first_pairs(chance.sample(still_in, len(still_in)))
        ties = [pair for pair in pairs if pair[1]]
        for home, away in ties[: chance.randint(1, len(ties)) if stage == last else None]:
            rows.append(tie(stage, home, away, WON))
            if legs == 2 and stage < final:
                rows.append(tie(stage, away, home, LEVEL))
        still_in = [home for home, _away in pairs]
    chance.shuffle(rows)
    schedule, problems = read(rows, size, cup_legs=legs)
    listed_in_last = {frozenset(row[1:3]) for row in rows if row[0] == last}
    assert [problem.code for problem in problems] == (["cup-ties-drawn"] if len(listed_in_last) < len(ties) else [])
    cup = schedule.cup
    assert [len(stage.pairs) for stage in cup] == [2 ** (final - n) for n in range(1, last + 1)]
    assert sorted(team for pair in cup[0].pairs for team in pair if team) == list(range(1, size + 1))
    for stage, following in pairwise(cup):
        assert following.pairs == tuple(zip(stage.winners[::2], stage.winners[1::2], strict=True))
    for number, stage in enumerate(cup, 1):
        typed = [row for row in rows if row[0] == number]
        assert sorted((match.home, match.away) for match in stage.matches) == sorted(row[1:3] for row in typed)
        winners = {frozenset(row[1:3]): row[1] for row in typed if row[3:5] == WON}
        assert list(stage.winners) == [winners.get(frozenset(pair)) if pair[1] else pair[0] for pair in stage.pairs]
