"""The Orders tab."""

from league_xl.core.i18n import msg
from league_xl.core.orders.problem_log import ProblemLog
from league_xl.core.orders.tables import Column, Row, Tab
from league_xl.core.problems import errors
from league_xl.core.settings import words_of
from league_xl.core.turn_based.turns import turn_words
from league_xl.games.soule import problem_types
from league_xl.games.soule.model import AUTO, BACK, FORWARD, GUARD, HIT, WAIT, Plan, heading
from league_xl.games.soule.plans import chosen
from league_xl.games.soule.sheet import tabs
from league_xl.games.soule.sheet.words import KO_MARK, ball_range, order_words
from league_xl.games.soule.view import View


def check_plans(view: View, tab: Tab, found: ProblemLog, *, borrowed: bool) -> tuple[Plan, ...]:
    """A sheet from another round may have rows for turns that have gone by. They are passed over."""
    rules, shirts, plans = view.rules, tabs.SHIRTS[: view.rules.team_size], list[tuple[Row, Plan]]()
    turns = turn_words(1 if borrowed else view.turn, rules.max_turns)
    for row in tab.rows:
        if not any(row.text(column) or column in row.bad for column in shirts):
            continue
        turn, ball = row.text(tabs.TURN) or str(view.turn), ball_range(row.text(tabs.IF_BALL), rules)
        if refused := row.bad & {tabs.TURN, tabs.IF_BALL}:
            found.drop(row, tabs.TURN if tabs.TURN in refused else tabs.IF_BALL)
        elif turn not in turns:
            found.drop(row, tabs.TURN, problem_types.BAD_TURN, next=view.turn, last=rules.max_turns)
        elif row.text(tabs.IF_BALL) and ball is None:
            found.drop(row, tabs.IF_BALL, problem_types.BAD_BALL, most=rules.goal_column - 1)
        elif (typed := _typed(row, shirts, found)) is not None:
            later = turns.get(turn) != view.turn
            orders = tuple(
                _order(view, row, shirt, column, word, found, later=later)
                for shirt, (column, word) in enumerate(typed, 1)
            )
            plans.append((row, Plan(turns.get(turn), ball, orders)))
    kept = tuple(plan for _row, plan in plans if plan.turn is None or plan.turn >= view.turn)
    now = chosen(kept, view.turn, view.ball)
    if now is None and view.plays_now and not errors(found.problems):
        # An empty tab cancels a stored plan. Rows that all miss the turn are more likely a slip than a wish.
        found.report(problem_types.NONE_FITS if plans else problem_types.NO_ROW, tab.headers, tabs.TURN, turn=view.turn)
    _rows_never_played(view, plans, found)
    for row in (row for row, plan in plans if plan is now):
        _edges(view, row, now, found)
    return kept


def _rows_never_played(view: View, plans: list[tuple[Row, Plan]], found: ProblemLog) -> None:
    anywhere = (1 - view.rules.goal_column, view.rules.goal_column - 1)
    first_rows: dict[tuple[int | None, int, int], Row] = {}
    for row, plan in plans:
        low, high = plan.ball or anywhere
        above = [
            earlier
            for (turn, its_low, its_high), earlier in first_rows.items()
            if turn == plan.turn and its_low <= low and high <= its_high
        ]
        if plan.turn is not None and plan.turn < view.turn:
            found.report(problem_types.TURN_GONE, row, tabs.TURN, turn=plan.turn)
        elif above:
            found.report(problem_types.HIDDEN_ROW, row, tabs.TURN, cell=above[0].place(tabs.TURN).cell or "")
        else:
            first_rows[plan.turn, low, high] = row


def _typed(row: Row, shirts: tuple[Column, ...], found: ProblemLog) -> list[tuple[Column, str]] | None:
    """Each shirt's word, and the cell that it is in. A string of the wrong length would shift every shirt."""
    first, alone = words_of(row.text(shirts[0])), not any(row.text(own) or own in row.bad for own in shirts[1:])
    if len(first) > 1 and not alone:
        found.drop(row, shirts[0], problem_types.STRING_AND_CELLS)
    elif alone and len(first) == 1 and first[0].upper() in (AUTO, HIT, GUARD):
        return [(shirts[0], first[0])] * len(shirts)
    elif alone and shirts[0] in row.bad:
        found.drop(row, shirts[0])
    elif alone and len(first) != len(shirts):
        found.drop(row, shirts[0], problem_types.WRONG_COUNT, count=len(first), size=len(shirts))
    else:
        return [(shirts[0], word) for word in first] if alone else [(column, row.text(column)) for column in shirts]
    return None


def _order(view: View, row: Row, shirt: int, column: Column, word: str, found: ProblemLog, *, later: bool) -> str:
    known, word, out = order_words(view.rules), word.upper(), shirt in view.knocked_out
    if word == KO_MARK and not (out or later):
        found.report(problem_types.NOT_KO, row, column, shirt=shirt)
    if word in known or (out and not word and column not in row.bad):
        return known.get(word, WAIT)
    if word:
        fault = problem_types.LETTER_ORDER if word in ("A", "B") else problem_types.UNKNOWN_ORDER
        found.report(fault, row, column, order=word[:20], size=view.rules.team_size)
    elif column not in row.bad:
        found.report(problem_types.MISSING_ORDER, row, column, shirt=shirt)
    found.repairs.append(msg("Shirt {shirt} was given 0 at {cell}.", shirt=shirt, cell=row.place(column).cell or ""))
    return WAIT


def _edges(view: View, row: Row, plan: Plan | None, found: ProblemLog) -> None:
    if not (view.live and plan):
        return
    side = view.assignment.side
    for shirt, (player, order) in enumerate(zip(view.live.sides[side], plan.orders, strict=True), 1):
        step = (order == FORWARD) - (order == BACK)
        if player.standing and abs(player.column + step * heading(side)) > view.rules.goal_column:
            column = tabs.SHIRTS[shirt - 1]
            found.report(problem_types.OFF_THE_PITCH, row, column if row.text(column) else tabs.SHIRTS[0], shirt=shirt)
