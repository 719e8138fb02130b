"""How long soule and Quidditch matches last between computer captains: python -m benchmarks.matches [MATCHES]"""

import statistics
import sys
from itertools import islice

from league_xl.games import GAMES
from tests.support.games.computer_matches import results


def main(matches: int) -> None:
    print("| Game | Median turns | Eight in ten | Most | Median rounds | Most | Draws | Home wins | Total score |")
    print("|---" * 9 + "|")
    for key in ("soule", "quidditch"):
        played = list(islice(results(key), matches))
        turns = sorted(result.verdict.turns for result, _rounds in played)
        rounds = [taken for _result, taken in played]
        scores = [result.verdict.score for result, _rounds in played]
        draws = sum(home == away for home, away in scores)
        home_wins = sum(home > away for home, away in scores)
        cells = (
            GAMES[key].title,
            f"{statistics.median(turns):.0f}",
            f"{turns[matches // 10]} to {turns[-matches // 10 - 1]}",
            turns[-1],
            f"{statistics.median(rounds):.0f}",
            max(rounds),
            f"{draws / matches:.1%}",
            f"{home_wins / matches:.1%}",
            f"{statistics.mean(home + away for home, away in scores):.1f}",
        )
        print("|", " | ".join(map(str, cells)), "|", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1000)
