"""Which race a game master's award goes to, when races take two rounds at a table."""

import pytest

from league_xl.core.rulings import Overruled
from tests.support.games.f1 import GAME, Paddock
from tests.support.rulings import ruled


def disqualified(paddock, round_):
    """Car 1 of team 1, which otherwise wins every race."""
    paddock.state = ruled(GAME, paddock.state, paddock.context, 1, "award", "1", "disqualified", round=round_)
    return paddock


@pytest.mark.rule("f1-9.14")
def test_an_award_made_before_the_cards_waits_for_the_results():
    paddock = disqualified(Paddock().race(), 3).race()
    assert [(race.results[0].team, race.results[0].car) for race in paddock.state.races] == [(1, 1), (1, 2)]


@pytest.mark.rule("f1-9.14")
@pytest.mark.parametrize("round_", [3, 4])
def test_an_award_made_while_the_cards_are_out_goes_to_that_race_alone(round_):
    # The second race takes round 3 for its cards, and round 4 for its results.
    paddock = disqualified(Paddock().race().play(), round_).finish().race()
    assert [(race.results[0].team, race.results[0].car) for race in paddock.state.races] == [(1, 1), (1, 2), (1, 1)]
    assert [r.cause for r in paddock.state.races[1].results if r.team == 1] == [None, "disqualified"]


@pytest.mark.rule("f1-9.14")
@pytest.mark.parametrize("round_", [1, 2])
def test_an_award_for_an_earlier_race_leaves_the_one_at_the_table_alone(round_):
    paddock = disqualified(Paddock().race().play(), round_).finish()
    assert [(race.results[0].team, race.results[0].car) for race in paddock.state.races] == [(1, 2), (1, 1)]


def test_an_award_needs_the_round_of_a_race_of_this_season():
    winter = Paddock(weeks=[1]).race()
    for round_ in (2, 3):
        with pytest.raises(Overruled):
            disqualified(winter, round_)
    with pytest.raises(Overruled):
        disqualified(winter.play().play(), 3)
