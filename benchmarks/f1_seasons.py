"""Plays F1 for years with computer teams, in memory: python -m benchmarks.f1_seasons [RUNS]"""

import sys
from collections import Counter, defaultdict
from itertools import takewhile

from league_xl.core.problems import errors
from league_xl.games import GAMES
from league_xl.games.f1.model import RATED
from league_xl.games.f1.state import State
from league_xl.testing.playthrough import Turn, new_context, play_rounds

TEAMS, SEASONS = 10, 10


def tally(turn: Turn, closing: State, totals: Counter[str]) -> None:
    for result in (result for raced in closing.races for result in raced.results):
        totals.update(starts=1, finishes=int(result.place is not None))
    for team, stable in closing.stables.items():
        maker = closing.makers[stable.deal.maker]
        totals.update({element: maker.models[-1].ratings[element] for element in RATED})
        totals.update(
            factories=int(maker.owner == team),
            customers=int(maker.owner not in (None, team)),
            partnerships=int(stable.deal.partnership > 0),
            old=int(maker.old is not None and maker.owner in (None, team)),
            cash=turn.next_context.cash[team],
        )
    totals["repeats"] += [honour.team for honour in closing.honours[-2:-1]] == [closing.honours[-1].team]


def main(runs: int) -> None:
    game, seasons, lowest = GAMES["f1"], defaultdict[int, Counter[str]](Counter), sys.maxsize
    for run in range(runs):
        for turn in takewhile(
            lambda turn: turn.state.season <= SEASONS, play_rounds(game, new_context(game, TEAMS), str(run))
        ):
            if refused := errors(turn.problems):
                raise ValueError(f"round {turn.context.round}: {refused[0]}")
            lowest = min(lowest, *turn.next_context.cash.values())
            if turn.outcome.closing:
                tally(turn, turn.outcome.closing, seasons[turn.state.season])
    print(
        "| Season | Finish | Power | Strength | Reliability | Mechanics | Life (km) | Cash ($M) "
        "| Factories | Customers | Partnerships | Old models |"
    )
    print("|---" * 12 + "|")
    for season, own in seasons.items():
        ratings = (f"{own[element] / runs / TEAMS:.1f}" for element in RATED[:4])
        others = (f"{own[RATED[4]] * 10 / runs / TEAMS:.0f}", f"{own['cash'] / runs / TEAMS / 1e6:.1f}")
        counts = (f"{own[key] / runs:.1f}" for key in ("factories", "customers", "partnerships", "old"))
        print("|", " | ".join((str(season), f"{own['finishes'] / own['starts']:.0%}", *ratings, *others, *counts)), "|")
    repeats = sum(own["repeats"] for own in seasons.values()) / runs / (SEASONS - 1)
    print(f"The champion repeats {repeats:.0%} of the time. Lowest cash of any team after any round: ${lowest:,}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 3)
