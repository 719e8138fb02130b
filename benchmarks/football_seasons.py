"""Plays football for years with computer coaches, in memory: python -m benchmarks.football_seasons [RUNS]"""

import sys
from collections import Counter, defaultdict

from league_xl.games.football.events import Way
from tests.support.games.football_seasons import CLUBS, rounds, tally


def main(runs: int) -> None:
    seasons: dict[int, Counter[str]] = defaultdict(Counter)
    lowest = sys.maxsize
    for run in range(runs):
        for played in rounds(str(run)):
            tally(played, seasons[played.state.season])
            lowest = min(lowest, *played.next_context.cash.values())
    print("| Season | Goals a match | Home wins | Draws | Cash (K) | Squad points | Lots sold | Deals | Liquidated |")
    print("|---" * 9 + "|")
    for season, totals in seasons.items():
        goals = f"{totals['goals'] / totals['matches']:.2f}"
        shares = (f"{totals[key] / totals['matches']:.0%}" for key in ("home_wins", "draws"))
        means = (f"{totals[key] / runs / CLUBS:.0f}" for key in ("cash", "points"))
        counts = (f"{totals[key] / runs:.1f}" for key in (Way.AUCTION, Way.DEAL, "liquidated"))
        print("|", " | ".join((str(season), goals, *shares, *means, *counts)), "|")
    print(f"Lowest cash of any club after any round: {lowest} K")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 3)
