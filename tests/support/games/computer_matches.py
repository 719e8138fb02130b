"""Soule and Quidditch matches between computer captains, in memory. The benchmark of their length plays these too."""

from collections.abc import Iterator
from itertools import count

from league_xl.core.problems import errors
from league_xl.core.turn_based.model import Result
from league_xl.games import GAMES
from league_xl.testing.playthrough import new_context, play_rounds

TEAMS = 8


def results(game_key: str) -> Iterator[tuple[Result, int]]:
    """Each match of one first season after another, with the rounds that it took."""
    game = GAMES[game_key]
    for seed in count():
        for played in play_rounds(game, new_context(game, TEAMS), str(seed)):
            if refused := errors(played.problems):
                raise ValueError(f"round {played.context.round}: {refused[0]}")
            before = played.state.season
            after = (played.outcome.closing or played.outcome.state).season
            rounds = list(after.rounds.values()).count(before.today)
            for result in after.results[len(before.results) :]:
                yield result, rounds
            if played.outcome.closing:
                break
