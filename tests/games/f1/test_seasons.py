"""Computer teams over several seasons. `make seasons` measures ten."""

from collections import Counter
from itertools import takewhile

from league_xl.core.problems import errors
from league_xl.games.f1.model import RATED
from league_xl.games.f1.rules import Rules
from league_xl.testing.playthrough import new_context, play_rounds
from tests.support.games.f1 import GAME
from tests.support.games.f1_seasons import tally


def test_most_cars_finish_ratings_stay_within_their_limits_and_every_kind_of_deal_occurs():
    totals = Counter()
    rules = Rules()
    for played in takewhile(lambda played: played.state.season <= 5, play_rounds(GAME, new_context(GAME, 8), "test")):
        state = played.outcome.state
        assert errors(played.problems) == []
        assert all(len(stable.units) <= 8 for stable in state.stables.values())
        for maker in state.makers.values():
            assert maker.cp >= 0
            assert all(rules.least(e) <= model.ratings[e] <= rules.cap(e) for model in maker.models for e in RATED)
        if played.outcome.closing:
            tally(played, played.outcome.closing, totals)
    assert 0.70 <= totals["finishes"] / totals["starts"] <= 0.92
    assert all(totals[kind] for kind in ("factories", "partnerships", "old"))
