"""Years of football between computer coaches, in memory. The benchmark of football's balance plays these too."""

from collections import Counter
from collections.abc import Iterator

from league_xl.core.problems import errors
from league_xl.games import GAMES
from league_xl.games.football.events import Match, Move
from league_xl.games.football.market.values import squad_points
from league_xl.games.football.model import Phase
from league_xl.games.football.season.pyramid import LIQUIDATED
from league_xl.testing.playthrough import PlayedRound, new_context, play_rounds

CLUBS = 30
DIVISIONS = 3
SEASONS = 10


def rounds(seed: str) -> Iterator[PlayedRound]:
    game = GAMES["football"]
    for played in play_rounds(game, new_context(game, CLUBS, DIVISIONS), seed):
        if played.state.season > SEASONS:
            return
        if refused := errors(played.problems):
            raise ValueError(f"round {played.context.round}: {refused[0]}")
        yield played


def tally(played: PlayedRound, totals: Counter[str]) -> None:
    """Adds a round's matches and moves to `totals` and, at a season's end, how the clubs stand."""
    for event in played.outcome.events:
        if isinstance(event, Match) and event.phase is Phase.LEAGUE:
            home, away = event.score
            totals.update(matches=1, goals=home + away)
            if home > away:
                totals["home_wins"] += 1
            elif home == away:
                totals["draws"] += 1
        elif isinstance(event, Move):
            totals[event.way] += 1
    if closing := played.outcome.closing:
        fates = [finish.fate for finish in closing.finishes if finish.season == closing.season]
        totals["cash"] += sum(played.next_context.cash.values())
        totals["points"] += sum(squad_points(club.players) for club in closing.clubs.values())
        totals["liquidated"] += fates.count(LIQUIDATED)
