"""Looks for the founding squad that does best against nine computer clubs: python -m benchmarks.best_replies.football

It climbs from known squads and from random ones, once for a coach who then sends nothing and once for a squad that the
computer coaches. What it finds then plays whole seasons on other seeds.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from statistics import mean, stdev

from league_xl.core.dice import Dice, season_dice
from league_xl.core.round import Context
from league_xl.games.football.model import FIELD, GK, SW, Phase, State
from league_xl.games.football.players import build_price
from league_xl.games.football.rules import Rules
from tests.support.games.football_squads import (
    CLUBS,
    GAME,
    KINDS,
    STARS_AND_NO_KEEPER,
    Entrant,
    Squad,
    as_text,
    final_table,
    first_season,
    opening,
    orders_of,
    squad_of,
    table_of,
)

RULES = Rules()
US = 1
NO_CUP = {"cup_min_clubs": 999}
CLIMBING_SEEDS = [f"climb {n}" for n in range(6)]
RANDOM_STARTS = 6
CLIMBS = 2
STEPS = 30
ABSENT_SEASONS = 40
COACHED_SEASONS = 70
KINDS_SEASONS = 80


@cache
def rivals_season(seed: str) -> list[tuple[State, Context]]:
    return list(first_season(seed, {}, **NO_CUP))[:-1]


def quick_score(entrant: Entrant, seed: str) -> float:
    """Plays its own matches only, against the rivals as they were at each round of a season without it."""
    state, context = opening(seed, {US: entrant}, **NO_CUP)
    state = replace(state, fixtures=tuple(match for match in state.fixtures if US in (match.home, match.away)))
    for rivals, their_context in rivals_season(seed):
        state = replace(state, clubs=rivals.clubs | {US: state.clubs[US]})
        context = replace(context, cash={**their_context.cash, US: context.cash[US]})
        orders = {
            seat: orders_of(view, entrant if seat == US else None, seed)
            for seat, view in GAME.views(state, context).items()
            if seat == US or view.opponent or (view.day.phase is Phase.AUCTION and not entrant.absent)
        }
        outcome = GAME.resolve(state, orders, frozenset(), context, season_dice(seed, 1))
        state, context = outcome.state, context.after(outcome)
    [row] = [row for row in table_of(state, context) if row.team == US]
    # Goals say a little more than points alone of how good it is.
    return row.points + (row.tally.scored - row.tally.conceded) / 10


@cache
def score(text: str, absent: bool) -> float:
    return mean(quick_score(Entrant(squad_of(text), absent), seed) for seed in CLIMBING_SEEDS)


def on_budget(squad: Squad, kept: int, dice: Dice) -> Squad:
    """Takes levels from the others, or gives them some, a player at a time, until the budget is spent."""
    players = list(squad)

    def left() -> int:
        return RULES.founding_budget - sum(build_price(*player, RULES) for player in players)

    # Trainees come last, so that they stay trainees if they can.
    for n in sorted(dice.shuffled(range(len(players))), key=lambda n: (n == kept, not players[n][1])):
        position, level = players[n]
        while level and left() < 0:
            level -= 1
            players[n] = position, level
        while level < RULES.max_level and left() >= build_price(position, 1, RULES):
            level += 1
            players[n] = position, level
    return tuple(players)


def neighbour(squad: Squad, dice: Dice) -> Squad:
    """One player has another level or position, or a trainee joins the bench."""
    n = dice.roll(len(squad), "player") - 1
    position, level = squad[n]
    change = dice.roll(10, "change")
    if change == 1:
        return (*squad, (dice.pick(FIELD, "position"), 0))
    if change <= 5 and position is not GK:
        position = dice.pick([other for other in (SW, *FIELD) if other is not position], "position")
    else:
        level = dice.pick([other for other in (0, 0, 2, 4, 6, 8, 10, 10) if other != level], "level")
    return on_budget((*squad[:n], (position, level), *squad[n + 1 :]), n, dice)


def random_squad(dice: Dice) -> Squad:
    positions = [GK, *FIELD, *FIELD, *(dice.pick((SW, *FIELD, *FIELD), "position", n) for n in range(4))]
    return on_budget(tuple((zone, dice.roll(11, "level", n) - 1) for n, zone in enumerate(positions)), 0, dice)


def best_squad(*, absent: bool) -> str:
    dice = Dice("search").at(absent)
    starts = [STARS_AND_NO_KEEPER, *KINDS.values()]
    starts += [as_text(random_squad(dice.at("start", n))) for n in range(RANDOM_STARTS)]
    tops = []
    for climb, start in enumerate(sorted(starts, key=lambda text: -score(text, absent))[:CLIMBS]):
        best = start
        for step in range(STEPS):
            tried = as_text(neighbour(squad_of(best), dice.at(climb, step)))
            best = max(best, tried, key=lambda text: score(text, absent))
        tops.append(best)
    return max(tops, key=lambda text: score(text, absent))


def with_error(values: Sequence[float], style: str) -> str:
    return f"{mean(values):{style}} ± {stdev(values) / len(values) ** 0.5:{style}}"


def held_out(text: str, *, absent: bool) -> str:
    """Its cells in the table. It takes each place in the fixture list in turn."""
    points, titles = [], []
    for n in range(ABSENT_SEASONS if absent else COACHED_SEASONS):
        seat = n % CLUBS + 1
        table = final_table(f"held out {n}", {seat: Entrant(squad_of(text), absent)})
        points += [row.points for row in table if row.team == seat]
        titles.append(table[0].team == seat)
    return f"{with_error(points, '.1f')} | {sum(titles)} of {len(titles)} ({with_error(titles, '.0%')})"


def print_finds() -> None:
    for_absent, for_coached = best_squad(absent=True), best_squad(absent=False)
    print("| Squad | Found for | Then | Points | Titles |")
    print("|---" * 5 + "|")
    for text, origin, absent in (
        (STARS_AND_NO_KEEPER, "A starting point", True),
        (for_absent, "An absent coach", True),
        (for_absent, "An absent coach", False),
        (for_coached, "The computer", True),
        (for_coached, "The computer", False),
    ):
        then = "No orders" if absent else "The computer"
        print(f"| {text} | {origin} | {then} | {held_out(text, absent=absent)} |", flush=True)


def print_kinds() -> None:
    """A league has one club of each kind, and the computer coaches them all."""
    points: dict[str, list[int]] = {kind: [] for kind in KINDS}
    titles: Counter[str] = Counter()
    goals = []
    for n in range(KINDS_SEASONS):
        kinds = {(place + n) % CLUBS + 1: kind for place, kind in enumerate(KINDS)}
        table = final_table(f"kinds {n}", {seat: Entrant(squad_of(KINDS[kind])) for seat, kind in kinds.items()})
        titles[kinds[table[0].team]] += 1
        goals.append(sum(row.tally.scored for row in table) / (CLUBS * (CLUBS - 1)))
        for row in table:
            points[kinds[row.team]].append(row.points)
    print(f"| Kind | Squad | Points | Titles of {KINDS_SEASONS} |")
    print("|---" * 4 + "|")
    for kind, text in KINDS.items():
        print(f"| {kind} | {text} | {with_error(points[kind], '.1f')} | {titles[kind]} |")
    print(f"\nGoals a match: {with_error(goals, '.2f')}")


if __name__ == "__main__":
    print_finds()
    print()
    print_kinds()
