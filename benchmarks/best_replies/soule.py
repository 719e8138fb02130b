"""Blind plans against soule's computer captain: python -m benchmarks.best_replies.soule [MATCHES]

A blind plan is a set-up and a row for each turn, written before the match. MATCHES is how many each climb may play.
"""

import math
import random
import sys
from collections.abc import Callable, Sequence
from typing import Any

from league_xl.games.soule.model import AUTO, BACK, FORWARD, GUARD, HIT
from league_xl.games.soule.rules import Rules
from tests.support.games.soule_duels import (
    KNOWN_PLANS,
    BlindPlan,
    Captain,
    Tally,
    computer,
    light_computer,
    tally,
    untouched,
)

RULES = Rules()
ORDERS = (FORWARD, BACK, HIT, GUARD, AUTO, *map(str, range(1, RULES.team_size + 1)))
"""`0` is left out, since H waits too when it has nobody to strike."""
COLUMNS = range(1, RULES.goal_column + 1)
BATCH, STEP = 30, 0.3
HELD_OUT = 300
Leanings = dict[Any, float]
"""For one shirt, by column or by order."""


class Odds:
    """A leaning to each column and each order, for each shirt. Plans are drawn from it, and the winners move it."""

    def __init__(self, start: BlindPlan | None, rows: int, rng: random.Random) -> None:
        self.rng = rng
        self.setup = [{column: rng.random() for column in COLUMNS} for _shirt in range(RULES.team_size)]
        usual = {order: -3.0 if order.isdigit() else 0.0 for order in ORDERS} | {FORWARD: 1.5}
        self.rows = [[dict(usual) for _shirt in range(RULES.team_size)] for _row in range(rows)]
        if start:
            for leanings, choice in self._cells(start, rows):
                leanings[choice] = 4.5

    def _cells(self, plan: BlindPlan, turns: int) -> list[tuple[Leanings, Any]]:
        cells: list[tuple[Leanings, Any]] = list(zip(self.setup, plan.setup, strict=True))
        for turn, row in enumerate(self.rows[:turns], 1):
            cells += zip(row, plan.row(turn), strict=True)
        return cells

    def _plan(self, choose: Callable[[Leanings], Any]) -> BlindPlan:
        return BlindPlan(tuple(map(choose, self.setup)), tuple(tuple(map(choose, row)) for row in self.rows))

    def drawn(self) -> BlindPlan:
        return self._plan(lambda cell: self.rng.choices(list(cell), [math.exp(x) for x in cell.values()])[0])

    def favourite(self) -> BlindPlan:
        return self._plan(lambda cell: max(cell, key=cell.__getitem__))

    def learn(self, plan: BlindPlan, turns: int, gain: float) -> None:
        """Only from the rows that were played."""
        for leanings, choice in self._cells(plan, turns):
            leanings[choice] += STEP * gain


def climbed(odds: Odds, opponent: Captain, matches: int, name: str) -> BlindPlan:
    for batch in range(matches // BATCH):
        plans = [odds.drawn() for _n in range(BATCH)]
        results = [tally(plan, opponent, f"climb {name} {batch} {n}", [n], RULES) for n, plan in enumerate(plans)]
        mean = sum(result.won for result in results) / BATCH
        for plan, result in zip(plans, results, strict=True):
            odds.learn(plan, result.turns[0], result.won - mean)
    return odds.favourite()


def searched(matches: int) -> dict[str, BlindPlan]:
    """A climb from nothing starts against the light captain, who is ten times as fast."""
    rng = random.Random(1)
    known = max(KNOWN_PLANS.values(), key=lambda plan: tally(plan, computer, "choice", range(100), RULES).won)
    found = {}
    for name, start, rows in (
        ("A standing row, from the known one", KNOWN_PLANS["A standing row"], 1),
        ("A standing row, from nothing", None, 1),
        ("A row for each turn, from the best known", known, RULES.max_turns),
        ("A row for each turn, from nothing", None, RULES.max_turns),
    ):
        odds = Odds(start, rows, rng)
        if start is None:
            climbed(odds, light_computer, 2 * matches, f"light {name}")
        found[name] = climbed(odds, computer, matches, name)
    return found


def shares(result: Tally) -> str:
    count = len(result.turns)
    margin = 2 * math.sqrt(result.won * (count - result.won) / count**3)
    return f"{result.won / count:.0%} ± {margin:.0%} | {result.drawn / count:.0%} | {result.lost / count:.0%}"


def beats_untouched(plans: Sequence[BlindPlan]) -> int:
    """Neither side has dice, so two matches say it all: one for each side that may start."""
    return sum(tally(plan, untouched, "", range(2), RULES).won for plan in plans)


def main(matches: int) -> None:
    found = searched(matches)
    print("| Against the computer | Won | Drawn | Lost | Beats an untouched sheet |")
    print("|---" * 5 + "|")
    for name, plan in (KNOWN_PLANS | found).items():
        result = tally(plan, computer, "unseen", range(HELD_OUT), RULES)
        print(f"| {name} | {shares(result)} | {beats_untouched([plan])} of 2 |", flush=True)
    for name, captain in (("An untouched sheet", untouched), ("The light captain of `simulate`", light_computer)):
        print(f"| {name} | {shares(tally(captain, computer, 'unseen', range(HELD_OUT), RULES))} | |", flush=True)

    odds = Odds(None, RULES.max_turns, random.Random(2))
    at_random = beats_untouched([odds.drawn() for _n in range(200)]) / 400
    tailored = beats_untouched([climbed(odds, untouched, 2 * matches, "untouched")])
    print(
        f"\nAgainst an untouched sheet, random plans win {at_random:.0%}, and one made for it wins {tailored} of 2.\n"
    )
    print("| Found | Set-up | Rows |\n|---|---|---|")
    for name, plan in found.items():
        rows = ", ".join(f"`{' '.join(row)}`" for row in plan.rows)
        print(f"| {name} | `{' '.join(map(str, plan.setup))}` | {rows} |")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 900)
