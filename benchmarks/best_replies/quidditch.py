"""The best Quidditch squad that sends no orders, and what orders are worth.

python -m benchmarks.best_replies.quidditch [STEPS]
"""

import math
import random
import statistics
import sys
from collections.abc import Callable, Sequence

from league_xl.games.quidditch.captain.coach import in_earnest
from tests.support.games.quidditch_duels import (
    ALL_THREE,
    DEFLECTORS,
    GUIDES_ORDERS,
    GUIDES_SQUAD,
    NINES,
    RULES,
    Duel,
    absent,
    duels,
    players_of,
    with_squad,
)

CLIMBING = range(10_000, 10_060)
HELD_OUT = range(20_000, 20_400)
MANY = range(30_000, 30_600)
STARTERS, ROLES = "KCCBS", "KCBS"
SKILL_PLACES = (1, 3, 4, 5)
"""In a player's word. EXP is left at 0, since the playbook never rolls against it."""


def random_squad(rng: random.Random) -> str:
    words: list[str] = []
    for role in (*STARTERS, *rng.choices(ROLES, k=RULES.substitutes)):
        word = f"{role}00000" if words else f"{role}00000+0"
        for _point in range(RULES.skill_points if words else RULES.captain_points):
            place = rng.choice([place for place in SKILL_PLACES if int(word[place]) < RULES.skill_cap])
            word = changed(word, place, 1)
        words.append(word)
    return " ".join(words)


def changed(word: str, place: int, by: int) -> str:
    return f"{word[:place]}{int(word[place]) + by}{word[place + 1 :]}"


def neighbour(squad: str, rng: random.Random) -> str:
    """Another substitute, or points moved between two skills of all the players of one role."""
    words = squad.split()
    if rng.random() < 0.3:
        # The first player is the captain, whose points nobody else may have.
        words[rng.randrange(len(STARTERS), len(words))] = rng.choice(words[1:])
        return " ".join(words)
    role = rng.choice(ROLES)
    loser, gainer = rng.sample(SKILL_PLACES, 2)
    most = rng.randint(2, RULES.skill_cap)
    for n, word in enumerate(words):
        if word[0] == role:
            moved = min(most, int(word[loser]), RULES.skill_cap - int(word[gainer]))
            words[n] = changed(changed(word, loser, -moved), gainer, moved)
    return " ".join(words)


def climb(squad: str, steps: int, rng: random.Random) -> str:
    """By the points difference, which is steadier than a count of wins."""
    leads: dict[str, int] = {}
    candidate = squad
    while len(leads) <= steps:
        if candidate not in leads:
            leads[candidate] = sum(duel.lead for duel in duels(with_squad(players_of(candidate)), CLIMBING))
            squad = max(leads, key=leads.__getitem__)
        candidate = neighbour(squad, rng)
    return squad


def share(played: Sequence[Duel], counts: Callable[[Duel], bool]) -> str:
    """With its standard error."""
    part = statistics.fmean(map(counts, played))
    return f"{100 * part:.0f} ± {100 * math.sqrt(part * (1 - part) / len(played)):.0f}%"


def won_and_lost(played: Sequence[Duel]) -> tuple[str, str]:
    return share(played, lambda duel: duel.lead > 0), share(played, lambda duel: duel.lead < 0)


def row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def head(*cells: str) -> None:
    print()
    row(*cells)
    print("|---" * len(cells) + "|")


def print_matches() -> None:
    head("Captains", "Goals", "Turns", "Drawn", "The catcher loses", "The winner has no more goals")
    for name, captain in (("Two computers", in_earnest), ("Two usual squads with no orders", absent)):
        played = duels(captain, MANY, captain)
        goals = [duel.goals_for + duel.goals_against for duel in played]
        row(
            name,
            f"{statistics.fmean(goals):.2f} ± {statistics.stdev(goals) / math.sqrt(len(goals)):.2f}",
            f"{statistics.fmean(duel.turns for duel in played):.1f}",
            f"{statistics.fmean(duel.lead == 0 for duel in played):.1%}",
            share(played, lambda duel: duel.snitch * duel.lead < 0),
            share(played, lambda duel: duel.lead != 0 and duel.lead * (duel.goals_for - duel.goals_against) <= 0),
        )


def print_search(steps: int) -> None:
    rng = random.Random(1)
    head("No orders, against the computer", "Squad", "Won", "Lost")
    row("The usual squad", "As issued", *won_and_lost(duels(absent, HELD_OUT)))
    known = {"9 in each role's two skills": NINES, "A lone beater who deflects": DEFLECTORS}
    found = {f'Best from "{name}"': climb(squad, steps, rng) for name, squad in known.items()}
    found |= {f"Best from random squad {n}": climb(random_squad(rng), steps, rng) for n in (1, 2)}
    for name, squad in (known | found).items():
        row(name, f"`{squad}`", *won_and_lost(duels(with_squad(players_of(squad)), HELD_OUT)))


def print_orders() -> None:
    players = players_of(GUIDES_SQUAD)
    head("The guide's squad, with these orders", "Against", "Won", "Lost")
    for name, plan in (GUIDES_ORDERS | {"All three": ALL_THREE}).items():
        played = duels(with_squad(players, plan), MANY, with_squad(players))
        row(name, "The same squad with none", *won_and_lost(played))
    row("None", "The computer", *won_and_lost(duels(with_squad(players), HELD_OUT)))
    row("All three", "The computer", *won_and_lost(duels(with_squad(players, ALL_THREE), HELD_OUT)))


if __name__ == "__main__":
    print_matches()
    print_search(int(sys.argv[1]) if sys.argv[1:] else 20)
    print_orders()
