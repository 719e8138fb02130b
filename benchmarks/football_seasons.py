"""Plays football for years with computer coaches, in memory: python -m benchmarks.football_seasons [RUNS]"""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import takewhile

from league_xl.core.problems import errors
from league_xl.games import GAMES
from league_xl.games.football.events import Match, Move, Way
from league_xl.games.football.market.values import squad_points
from league_xl.games.football.model import Phase
from league_xl.games.football.season.pyramid import LIQUIDATED
from league_xl.testing.playthrough import PlayedRound, new_context, play_rounds

CLUBS, DIVISIONS, SEASONS = 30, 3, 10


def rounds(seed: str, seasons: int = SEASONS) -> Iterator[PlayedRound]:
    game = GAMES["football"]
    for turn in takewhile(
        lambda turn: turn.state.season <= seasons, play_rounds(game, new_context(game, CLUBS, DIVISIONS), seed)
    ):
        if refused := errors(turn.problems):
            raise ValueError(f"round {turn.context.round}: {refused[0]}")
        yield turn


def tally(played: PlayedRound, totals: Counter[str]) -> None:
    for event in played.outcome.events:
        if isinstance(event, Match) and event.phase is Phase.LEAGUE:
            home, away = event.score
            totals.update(matches=1, goals=home + away, home_wins=int(home > away), draws=int(home == away))
        elif isinstance(event, Move):
            totals[event.way] += 1
    if closing := played.outcome.closing:
        totals["cash"] += sum(played.next_context.cash.values())
        totals["points"] += sum(squad_points(club.players) for club in closing.clubs.values())
        totals["liquidated"] += sum(f.fate == LIQUIDATED for f in closing.finishes if f.season == closing.season)


def main(runs: int) -> None:
    seasons: dict[int, Counter[str]] = defaultdict(Counter)
    lowest = sys.maxsize
    for run in range(runs):
        for played in rounds(str(run)):
            tally(played, seasons[played.state.season])
            lowest = min(lowest, *played.next_context.cash.values())
    print("| Season | Goals a match | Home wins | Draws | Cash (K) | Squad points | Lots sold | Deals | Liquidated |")
    print("|---" * 9 + "|")
    for season, own in seasons.items():
        shares = (f"{own[key] / own['matches']:.0%}" for key in ("home_wins", "draws"))
        means = (f"{own[key] / runs / CLUBS:.0f}" for key in ("cash", "points"))
        counts = (f"{own[key] / runs:.1f}" for key in (Way.AUCTION, Way.DEAL, "liquidated"))
        print("|", " | ".join((str(season), f"{own['goals'] / own['matches']:.2f}", *shares, *means, *counts)), "|")
    print(f"Lowest cash of any club after any round: {lowest} K")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 5)
