"""How long soule and Quidditch matches last between computer captains: python -m benchmarks.matches [MATCHES]"""

import statistics
import sys
from collections.abc import Iterator
from itertools import count, islice

from league_xl.core.problems import errors
from league_xl.core.turn_based.model import Result
from league_xl.games import GAMES
from league_xl.testing.playthrough import new_context, play_rounds

TEAMS = 8


def results(game_key: str) -> Iterator[tuple[Result, int]]:
    """Each match of one first season after another, with the rounds that it took."""
    game = GAMES[game_key]
    for seed in count():
        seen = 0
        for turn in play_rounds(game, new_context(game, TEAMS), str(seed)):
            if refused := errors(turn.problems):
                raise ValueError(f"round {turn.context.round}: {refused[0]}")
            season = (turn.outcome.closing or turn.outcome.state).season
            rounds = list(season.rounds.values()).count(turn.state.season.today)
            yield from ((result, rounds) for result in season.results[seen:])
            seen = len(season.results)
            if turn.outcome.closing:
                break


def main(matches: int) -> None:
    print("| Game | Median turns | Eight in ten | Most | Median rounds | Most | Draws | Home wins | Total score |")
    print("|---" * 9 + "|")
    for key in ("soule", "quidditch"):
        played = list(islice(results(key), matches))
        turns, rounds = sorted(result.verdict.turns for result, _rounds in played), [own for _result, own in played]
        scores = [result.verdict.score for result, _rounds in played]
        shares = (sum(home == away for home, away in scores), sum(home > away for home, away in scores))
        cells = (
            *(
                GAMES[key].title,
                f"{statistics.median(turns):.0f}",
                f"{turns[matches // 10]} to {turns[-matches // 10 - 1]}",
                turns[-1],
            ),
            *(f"{statistics.median(rounds):.0f}", max(rounds), *(f"{share / matches:.1%}" for share in shares)),
            f"{statistics.mean(map(sum, scores)):.1f}",
        )
        print("|", " | ".join(map(str, cells)), "|", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1000)
