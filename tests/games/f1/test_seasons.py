"""Computer teams over several seasons. `make seasons` measures ten."""

import re
from collections import Counter
from itertools import takewhile

import pytest

from league_xl.core.problems import errors
from league_xl.games.f1.model import RATED
from league_xl.games.f1.rules import Rules
from league_xl.testing.playthrough import new_context, play_rounds
from tests.support.games.f1 import GAME, Paddock
from tests.support.games.f1_seasons import tally


@pytest.mark.slow
def test_most_cars_finish_ratings_stay_within_their_limits_and_every_kind_of_deal_occurs():
    totals = Counter()
    rules = Rules()
    # Only a rich computer team buys a factory.
    rounds = play_rounds(GAME, new_context(GAME, 8, starting_cash=30_000_000), "test")
    for played in takewhile(lambda played: played.state.season <= 5, rounds):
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


def test_a_report_tells_each_cars_weekend_in_a_few_lines_and_the_rolls_are_detail():
    paddock = Paddock(played="simulated").play()
    notes = [note for note in paddock.notes[1] if not note.detail]
    assert list(dict.fromkeys(note.topic for note in notes))[:3] == ["Result", "Car 1", "Car 2"]
    assert (len(notes) < 30, [note for note in notes if "Gear " in str(note.text)]) == (True, [])
    for result in paddock.state.races[0].by_team()[1]:
        account = " ".join(str(note.text) for note in notes if note.topic == f"Car {result.car}")
        assert f"place {result.grid} on the grid" in account
        assert re.findall(r"Place (\d+) at the line", account) == list(map(str, result.places))
        log = " ".join(str(note.text) for note in paddock.notes[1] if note.topic == f"Car {result.car} races")
        assert re.findall(r"\((\d+) tyres?\)", account) == re.findall(r"Overshoots by (\d+)", log)
