"""Plays F1 for years with computer teams, in memory: python -m benchmarks.f1_seasons [RUNS]"""

import sys
from collections import Counter, defaultdict
from dataclasses import replace
from itertools import takewhile

from league_xl.core.problems import errors
from league_xl.games import GAMES
from league_xl.games.f1.model import LIFE_STEP_KM, Element
from league_xl.testing.playthrough import new_context, play_rounds
from tests.support.games.f1_seasons import tally

TEAMS, SEASONS = 10, 10


def season_row(season: int, totals: Counter[str], runs: int) -> list[str]:
    teams = runs * TEAMS
    ratings = (Element.POWER, Element.STRENGTH, Element.RELIABILITY, Element.MECHANICS)
    return [
        str(season),
        f"{totals['finishes'] / totals['starts']:.0%}",
        *(f"{totals[element] / teams:.1f}" for element in ratings),
        f"{totals[Element.LIFE] * LIFE_STEP_KM / teams:.0f}",
        f"{totals['cash'] / teams / 1e6:.1f}",
        *(f"{totals[deal] / runs:.1f}" for deal in ("partnerships", "old")),
    ]


def main(runs: int) -> None:
    game = GAMES["f1"]
    seasons: dict[int, Counter[str]] = defaultdict(Counter)
    lowest = sys.maxsize
    for run in range(runs):
        rounds = play_rounds(game, replace(new_context(game, TEAMS), reports=False), str(run))
        for played in takewhile(lambda played: played.state.season <= SEASONS, rounds):
            if refused := errors(played.problems):
                raise ValueError(f"round {played.context.round}: {refused[0]}")
            lowest = min(lowest, *played.next_context.cash.values())
            if played.outcome.closing:
                tally(played, played.outcome.closing, seasons[played.state.season])
    print(
        "| Season | Finish | Power | Strength | Reliability | Mechanics | Life (km) | Cash ($M) "
        "| Partnerships | Old models |"
    )
    print("|---" * 10 + "|")
    for season, totals in seasons.items():
        print("|", " | ".join(season_row(season, totals, runs)), "|")
    repeats = sum(totals["repeats"] for totals in seasons.values()) / runs / (SEASONS - 1)
    print(f"The champion repeats {repeats:.0%} of the time. Lowest cash of any team after any round: ${lowest:,}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 3)
