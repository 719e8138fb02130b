"""Plays football for years with computer coaches, in memory: python -m benchmarks.seasons [RUNS]"""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace

from league_xl.core.dice import Dice, season_dice
from league_xl.core.game import Context, Outcome, Team
from league_xl.core.ledger import balances
from league_xl.core.problems import errors
from league_xl.games import GAMES
from league_xl.games.football.events import Event, Match, Move, Way
from league_xl.games.football.market.values import squad_points
from league_xl.games.football.model import Phase, State
from league_xl.games.football.rules import Rules
from league_xl.games.football.season.pyramid import LIQUIDATED

CLUBS, DIVISIONS, SEASONS = 30, 3, 10


@dataclass(frozen=True)
class Round:
    before: State
    outcome: Outcome[State, Event]
    cash: dict[int, int]


def rounds(seed: str, seasons: int = SEASONS) -> Iterator[Round]:
    game = GAMES["football"]
    teams = {n: Team(n, f"Club {n}", 1 + (n - 1) * DIVISIONS // CLUBS) for n in range(1, CLUBS + 1)}
    context = Context(0, asdict(Rules()), teams, {})
    opening = game.open(context, {}, season_dice(seed, 1))
    state, context = opening.state, replace(context, cash=dict.fromkeys(teams, opening.cash))
    while state.season <= seasons:
        orders = {}
        for team, view in game.views(state, context).items():
            if game.duty(view).tables:
                checked = game.check(view, game.coach(view, Dice(seed).at(context.round, team), True))
                if refused := errors(checked.problems):
                    raise ValueError(f"round {context.round}, club {team}: {refused[0]}")
                orders[team] = checked.orders
        outcome = game.resolve(state, orders, frozenset(), context, season_dice(seed, state.season))
        cash = balances(context.cash, outcome.entries)
        yield Round(state, outcome, cash)
        state = outcome.state
        context = replace(context, round=context.round + 1, cash=cash, teams={**context.teams, **outcome.teams})


def tally(played: Round, totals: Counter[str]) -> None:
    for event in played.outcome.events:
        if isinstance(event, Match) and event.phase is Phase.LEAGUE:
            home, away = event.score
            totals.update(matches=1, goals=home + away, home_wins=int(home > away), draws=int(home == away))
        elif isinstance(event, Move):
            totals[event.way] += 1
    if closing := played.outcome.closing:
        totals["cash"] += sum(played.cash.values())
        totals["points"] += sum(squad_points(club.players) for club in closing.clubs.values())
        totals["liquidated"] += sum(f.fate == LIQUIDATED for f in closing.finishes if f.season == closing.season)


def main(runs: int) -> None:
    seasons: dict[int, Counter[str]] = defaultdict(Counter)
    lowest = sys.maxsize
    for run in range(runs):
        for played in rounds(str(run)):
            tally(played, seasons[played.before.season])
            lowest = min(lowest, *played.cash.values())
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
