"""Single matches of soule between any two captains, for the tests and the search for best replies."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from league_xl.core.dice import Dice
from league_xl.core.turn_based.match_log import MatchLog
from league_xl.core.turn_based.model import SIDES, Assignment, Day, DayKind, Fixture, Task, Verdict
from league_xl.games.soule.computer.captain import earnest_orders as computer
from league_xl.games.soule.computer.captain import light_orders as light_computer
from league_xl.games.soule.model import Match, Orders, Plan, Player, Squad
from league_xl.games.soule.referee import play
from league_xl.games.soule.rules import Rules
from league_xl.games.soule.sheet.whole_sheet import default_orders
from league_xl.games.soule.view import View, view_of

__all__ = ["KNOWN_PLANS", "BlindPlan", "Captain", "Tally", "computer", "duel", "light_computer", "tally", "untouched"]

Captain = Callable[[View, Dice], Orders]


def untouched(view: View, dice: Dice) -> Orders:
    return default_orders(view)


@dataclass(frozen=True)
class BlindPlan:
    """A captain who never looks at the pitch. His last row stands for the turns after it."""

    setup: tuple[int, ...]
    rows: tuple[tuple[str, ...], ...]

    def row(self, turn: int) -> tuple[str, ...]:
        return self.rows[min(turn, len(self.rows)) - 1]

    def __call__(self, view: View, dice: Dice) -> Orders:
        assert view.squad
        setup = tuple((player.name, column) for player, column in zip(view.squad.players, self.setup, strict=True))
        return Orders(setup=setup, plans=tuple(Plan(turn, None, self.row(turn)) for turn in view.turns))


def _plan(setup: str, *rows: str) -> BlindPlan:
    """With one sign for each shirt, and A for AUTO."""
    return BlindPlan(tuple(map(int, setup)), tuple(tuple(sign.replace("A", "AUTO") for sign in row) for row in rows))


KNOWN_PLANS = {
    "A standing row": _plan("21232313212", "++-++0+++++"),
    "Everyone forward": _plan("11111111111", "+++++++++++"),
    "Prepare, and rush on turn 2": _plan("12111111112", "++G+-HGGH++", "++++H++H++G", "+G+++++++++", "+++++++++++"),
    "Push, wait, and rush on turn 3": _plan("11211112111", "+++H+++H++A", "-HAHH+H+GHA", "A+A+++++++A"),
    "Gather, and rush on turn 3": _plan("22221221213", "++++H++AH+-", "-H++HGAHAG+", "A++A+++A+++"),
    "Lie deep, and rush on turn 3": _plan("11311323212", "GHH---HGHGH", "H+H-H+G+HH+", "+++++++++++"),
}
"""The last four come from longer searches."""


def duel(captains: tuple[Captain, Captain], first: int, dice: Dice, rules: Rules) -> Verdict:
    fixture = Fixture(Day(DayKind.LEAGUE, 1, 1), *SIDES, first)
    squad = Squad(tuple(Player(str(shirt), rules.full_pp) for shirt in range(rules.team_size)))
    match: Match | None = None
    while not (match and match.verdict):
        task, turn = (Task.PLAY, match.turn) if match else (Task.KICK_OFF, 0)
        views = [view_of(Assignment(side, task, {}, fixture), turn, rules, squad, match) for side in SIDES]
        orders = [captains[side](views[side], dice.at(turn, side)) for side in SIDES]
        match = play(match or fixture, (squad, squad), orders, rules, MatchLog(keeps_lines=False))
    return match.verdict


class Tally(NamedTuple):
    won: int
    drawn: int
    lost: int
    turns: list[int]


def tally(captain: Captain, opponent: Captain, seed: str, numbers: Iterable[int], rules: Rules) -> Tally:
    """He starts the matches that have an even number."""
    verdicts = [duel((captain, opponent), n % 2, Dice(seed).at(n), rules) for n in numbers]
    scores = [verdict.score for verdict in verdicts]
    return Tally(
        scores.count((1, 0)), scores.count((0, 0)), scores.count((0, 1)), [verdict.turns for verdict in verdicts]
    )
