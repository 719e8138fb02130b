"""The figures of finished F1 seasons, for a test and for the benchmark of the game's balance."""

from collections import Counter

from league_xl.games.f1.model import RATED
from league_xl.games.f1.state import State
from league_xl.testing.playthrough import PlayedRound


def tally(played: PlayedRound, closing: State, totals: Counter[str]) -> None:
    """Adds to `totals` the season that `played` has closed."""
    for raced in closing.races:
        totals["starts"] += len(raced.results)
        totals["finishes"] += sum(result.place is not None for result in raced.results)
    for team, stable in closing.stables.items():
        maker = closing.makers[stable.deal.maker]
        totals.update({element: maker.models[-1].ratings[element] for element in RATED})
        totals.update(
            factories=int(maker.owner == team),
            customers=int(maker.owner not in (None, team)),
            partnerships=int(stable.deal.partnership > 0),
            old=int(maker.old is not None and maker.owner in (None, team)),
            cash=played.next_context.cash[team],
        )
    champions = [honour.team for honour in closing.honours]
    if len(champions) > 1 and champions[-1] == champions[-2]:
        totals["repeats"] += 1
