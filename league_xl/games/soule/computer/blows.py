"""Whom the computer strikes. A player who stays strikes as H does, unless several can knock one opponent out."""

from collections.abc import Iterator, Sequence

from league_xl.core.frozen import changed
from league_xl.games.soule.computer.outlook import ADVANCE, RETREAT, STAY, Steps, position_for, worth
from league_xl.games.soule.model import BACK, FORWARD, HIT, RED, WAIT, Match, heading
from league_xl.games.soule.plans import spelt_out
from league_xl.games.soule.rules import Rules
from league_xl.games.soule.turn import actions

Row = tuple[str, ...]
_STANDING, _PP = 8, 2
"""What an opponent is worth for being on his feet, and for each PP."""


def as_row(steps: Steps, staying: str = HIT) -> Row:
    orders = {ADVANCE: FORWARD, STAY: staying, RETREAT: BACK}
    return tuple(orders[step] for step in steps)


def with_best_blows(row: Row, match: Match, side: int, guesses: Sequence[Steps], rules: Rules) -> Row:
    """The referee plays the row against each guess, as it is and with each knock-out that it could try.

    A knock-out is also tried with everyone else advancing, since a fallen parrier may open the way to a goal.
    """
    knock_outs = [trial for rest in (row, (FORWARD,) * len(row)) for trial in _knock_outs(rest, match, side, rules)]
    if not knock_outs:
        return row
    their_rows = [as_row(steps, WAIT) for steps in guesses]

    def total(trial: Row) -> int:
        ours = spelt_out(match, side, trial, rules)
        return sum(_worth_after(match, side, ours, theirs, rules) for theirs in their_rows)

    return max([row, *knock_outs], key=total)


def _knock_outs(row: Row, match: Match, side: int, rules: Rules) -> Iterator[Row]:
    """An opponent falls to those in his column who act before him, or to those who lie in wait a column further."""
    we_start = match.fixture.starting_side(match.turn) == side
    columns = {n: player.column for n, player in enumerate(match.sides[side]) if player.standing}
    for target, opponent in enumerate(match.sides[1 - side]):
        if not opponent.standing:
            continue
        needed = -(-opponent.pp // rules.blow)
        earlier = range(target + 1 if we_start else target)
        strikers = [n for n in columns if n in earlier and columns[n] == opponent.column]
        # Those who were to move are called on last.
        strikers = sorted(strikers, key=lambda n: row[n] != HIT)[:needed]
        if len(strikers) < needed:
            next_column = opponent.column + heading(1 - side)
            strikers = [n for n in columns if n not in earlier and columns[n] == next_column and row[n] == HIT]
        if len(strikers) >= needed:
            yield tuple(str(target + 1) if n in strikers else order for n, order in enumerate(row))


def _worth_after(match: Match, side: int, ours: Sequence[str], theirs: Sequence[str], rules: Rules) -> int:
    trial = changed(match, sides=[[changed(player) for player in players] for players in match.sides])
    list(actions(trial, (ours, theirs) if side == RED else (theirs, ours), rules))
    trial.turn += 1
    their_health = sum(_STANDING + _PP * player.pp for player in trial.sides[1 - side] if player.standing)
    return worth(position_for(trial, side, rules.goal_column), care=1) - their_health
