"""The Orders tab. Each row is a plan: a turn, where the ball must be, and an order for each shirt.

`if_ball` and `shirt_cells` have the rules of those cells. Here are the rules about a row among the others.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from league_xl.core.i18n import N_, _
from league_xl.core.layout.formula import AND, IF, MAX, NOT, SUM, SUMPRODUCT, Formula, first_of, row_numbers
from league_xl.core.layout.page import Page, Style
from league_xl.core.orders.form import Form
from league_xl.core.orders.form_parts import table_head, values
from league_xl.core.orders.order_rules import OrderRule, error_cases, given
from league_xl.core.orders.problem_log import ProblemLog
from league_xl.core.orders.tables import CHECK, Column, InText, Kind, Row, Sheet, Tab, Table, Value, filled
from league_xl.core.problems import ProblemType, errors, warning
from league_xl.core.turn_based.form_words import suggested
from league_xl.core.turn_based.turns import (
    EVERY_TURN_NUMBER,
    TurnColumn,
    bad_turn_type,
    stored_turn,
    turn_gone_type,
    turn_text,
)
from league_xl.games.soule.model import BACK, COLOURS, FORWARD, Match, Plan, column_name, step_of
from league_xl.games.soule.pitch import PIECE_STYLES, shown_pp
from league_xl.games.soule.plans import chosen, has_row_for, still_to_come
from league_xl.games.soule.sheet.if_ball import (
    IF_BALL,
    anywhere,
    ball_rule,
    offered_ranges,
    range_formulas,
    range_text,
    read_range,
)
from league_xl.games.soule.sheet.shirt_cells import (
    FIRST_SHIRT,
    KO_MARK,
    SHIRTS,
    has_orders,
    offered_orders,
    order_cases,
    read_shirt_orders,
)
from league_xl.games.soule.view import View

TURN = Column(N_("Turn"), Kind.TEXT, N_("A turn's number, or * for every turn. Blank is the next."))


@cache
def orders_table(team_size: int) -> Table:
    return Table(
        N_("Orders"),
        (TURN, IF_BALL, *SHIRTS[:team_size]),
        shown=(CHECK,),
        columns_vary=True,
        in_text=InText(
            N_("Turn {sample}: + + - 0 8 H G 0 0 + +"),
            named_by=(TURN, IF_BALL),
            whole_rows=True,
            string=SHIRTS[:team_size],
            gap=KO_MARK,
        ),
    )


BAD_TURN = bad_turn_type("soule-28")
TURN_GONE = turn_gone_type("soule-28")
NO_ROW = warning("no-row", N_("No row fits turn {turn}, so the autopilot will play it."), "soule-28")
NO_ROWS = warning("no-row", N_("No row fits turns {turn} to {last}, so the autopilot will play them."), "soule-28")
NONE_FITS = ProblemType(
    "no-row-fits",
    N_("No row fits turn {turn}. Check Turn and If ball, or add a row for it: AUTO under shirt 1 is enough."),
    "soule-28",
)
HIDDEN_ROW = warning(
    "hidden-row", N_("The row at {cell} comes first, and fits whenever this one does. Clear one of them."), "soule-28"
)
OFF_THE_PITCH = warning("off-the-pitch", N_("Shirt {shirt} is in the last column, and will stay there."), "soule-4")

_TOP, _SPARE_ROWS = 9, 7
_MOST_LATER_TURNS = 3


# The rules


def _turn_column(view: View) -> TurnColumn:
    return TurnColumn(TURN, BAD_TURN, view.turn, view.rules.max_turns, blank=view.turn)


def _when_rules(view: View, turn: Formula, ball_is_unreadable: Formula) -> Iterator[OrderRule]:
    yield _turn_column(view).rule(turn)
    yield ball_rule(view.rules, ball_is_unreadable)


def _next_turn_rules(view: View, none_fits: Formula, has_rows: Formula) -> Iterator[OrderRule]:
    """An empty tab cancels a stored plan. Rows that all miss the next turn are more likely a slip than a wish."""
    if view.plays_now:
        yield OrderRule(AND(none_fits, has_rows), NONE_FITS, TURN, turn=view.turn)
        is_empty = AND(none_fits, NOT(has_rows))
        if len(view.turns) > 1:
            yield OrderRule(is_empty, NO_ROWS, TURN, turn=view.turn, last=view.turns[-1])
        else:
            yield OrderRule(is_empty, NO_ROW, TURN, turn=view.turn)


def _later_turns(view: View) -> range:
    """Those after the next that the tab asks a row for. A whole match is more often planned with a `*` row."""
    if not view.live or view.rules.in_one_round:
        return range(0)
    return view.turns[1 : 1 + _MOST_LATER_TURNS]


def _later_turn_rule(turn: int, has_row: Formula, next_turn_fits: Formula) -> OrderRule:
    return OrderRule(AND(next_turn_fits, NOT(has_row)), NO_ROW, TURN, turn=turn)


# Reading


def read_plans(view: View, sheet: Sheet, log: ProblemLog) -> tuple[Plan, ...]:
    """A sheet from another round may have rows for turns that have gone by. They are passed over."""
    tab = sheet[orders_table(view.rules.team_size)]
    if tab.broken:
        return view.plans
    rows: list[tuple[Row, Plan]] = []
    for row in tab.rows:
        plan = _read_row(view, row, log, borrowed=sheet.borrowed)
        if plan:
            rows.append((row, plan))
    plans = still_to_come([plan for _row, plan in rows], view.turn)
    next_plan = chosen(plans, view.turn, view.ball)
    if not errors(log.problems):
        log.report_broken(tab.headers, _next_turn_rules(view, given(next_plan is None), given(len(rows) > 0)))
        for turn in _later_turns(view):
            rule = _later_turn_rule(turn, given(has_row_for(plans, turn)), given(next_plan is not None))
            log.report_broken(tab.headers, [rule])
    _warn_of_rows_never_played(view, rows, log)
    for row, plan in rows:
        if plan is next_plan:
            _warn_of_steps_off_the_pitch(view, row, plan, log)
    return plans


def _read_row(view: View, row: Row, log: ProblemLog, *, borrowed: bool) -> Plan | None:
    if not has_orders(view.rules, row):
        return None
    for column in (TURN, IF_BALL):
        if column in row.bad:
            log.drop(row, column)
            return None
    turn = _turn_column(view).read(row, borrowed=borrowed)
    ball = read_range(row.text(IF_BALL), view.rules)
    ball_is_unreadable = ball is None and row.text(IF_BALL) != ""
    if not log.passes(row, _when_rules(view, given(turn), given(ball_is_unreadable))):
        return None
    orders = read_shirt_orders(view, row, log, is_for_next_turn=turn == view.turn)
    return None if orders is None else Plan(stored_turn(turn), ball, orders)


def _warn_of_rows_never_played(view: View, rows: Sequence[tuple[Row, Plan]], log: ProblemLog) -> None:
    playable: dict[tuple[int | None, int, int], Row] = {}
    for row, plan in rows:
        low, high = plan.ball or anywhere(view.rules)
        hidden_by = [
            earlier
            for (turn, its_low, its_high), earlier in playable.items()
            if turn == plan.turn and its_low <= low and high <= its_high
        ]
        if plan.turn is not None and plan.turn < view.turn:
            log.report(TURN_GONE, row, TURN, turn=plan.turn)
        elif hidden_by:
            log.report(HIDDEN_ROW, row, TURN, cell=hidden_by[0].place(TURN).cell or "")
        else:
            playable[plan.turn, low, high] = row


def _warn_of_steps_off_the_pitch(view: View, row: Row, plan: Plan, log: ProblemLog) -> None:
    if not view.live:
        return
    side = view.assignment.side
    for shirt, (player, order) in enumerate(zip(view.live.sides[side], plan.orders, strict=True), 1):
        moves = player.standing and order in (FORWARD, BACK)
        if moves and abs(player.column + step_of(order, side)) > view.rules.goal_column:
            column = SHIRTS[shirt - 1]
            log.report(OFF_THE_PITCH, row, column if row.text(column) else FIRST_SHIRT, shirt=shirt)


# Laying out


class _RowFormulas(NamedTuple):
    note: Formula
    turn: Formula
    """0 for a row with no orders."""
    low: Formula
    high: Formula
    """With `low`: the ball's columns that the row fits."""


class PlanCells(NamedTuple):
    """The Orders tab, for the formulas of other tabs. Each range has a cell for each of its rows."""

    turns: Formula
    lows: Formula
    highs: Formula
    shirts: list[Formula]
    notes: Formula
    rows_above: int


def lay_out_orders(view: View, sheet: Sheet, form: Form) -> PlanCells:
    rules = view.rules
    table = orders_table(rules.team_size)
    tab = sheet[table]
    count = len(tab.rows) + _SPARE_ROWS
    page = _new_page(view, table, form)
    form.samples_in_text[table.tab] = str(view.turn)
    turns = _turn_column(view).lay_out(form, page, _TOP, values(tab, TURN, count))
    balls = suggested(form, page, _TOP, 1, IF_BALL, values(tab, IF_BALL, count), offered_ranges(rules))
    shirts = [
        suggested(form, page, _TOP, at, column, values(tab, column, count), offered_orders(rules))
        for at, column in enumerate(SHIRTS[: rules.team_size], 2)
    ]
    for row in range(_TOP, _TOP + count):
        for at, column in enumerate(table.columns):
            # The first shirt's cell is left-aligned, so that a pasted string runs on over the empty cells beside it.
            style = Style.INPUT_TEXT if column is FIRST_SHIRT else Style.INPUT_CHOICE
            page.put(row, at, page.cells[row, at][0], style)

    rows = [
        _row_formulas(view, form, turn, ball, cells) for turn, ball, *cells in zip(turns, balls, *shirts, strict=True)
    ]
    all_turns, all_lows, all_highs = _compare_rows(view, form, rows)
    form.checks(page, _TOP, len(table.columns), [row.note for row in rows], form.constants([""] * count))
    *under_shirts, notes = (page.down(at, _TOP, count) for at in range(2, len(table.columns) + 1))
    return PlanCells(all_turns, all_lows, all_highs, under_shirts, notes, _TOP)


def _new_page(view: View, table: Table, form: Form) -> Page:
    assignment = view.assignment
    title = _("Orders against {team}").format(team=assignment.names[assignment.opponent])
    page = form.page(_(table.tab), title, (8, 9, *[6.5] * view.rules.team_size, 44))
    page.paragraph(2, _situation(view))
    advice = _(
        "Give one row for each turn. Under each shirt: + advances, - retreats, 0 waits, and a number strikes that "
        "opponent. Or paste a whole string under 1. H hits the weakest in reach, G guards the ball, AUTO is the "
        "autopilot. More rows plan ahead: Turn * is every turn, and If ball counts + in the opposing half."
    )
    page.paragraph(3, advice)
    if view.live:
        _show_side(page, 4, view.live, 1 - assignment.side)
        _show_side(page, 6, view.live, assignment.side)
    else:
        page.heights |= dict.fromkeys(range(4, _TOP - 1), 2)
    table_head(page, _TOP - 1, [_(column.header) for column in table.columns], range(len(table.columns)))
    return page


def _situation(view: View) -> str:
    assignment = view.assignment
    if not view.plays_now:
        return _("This round is only the set-up. Fill in this tab only if you want to plan ahead.")
    last = view.turns[-1]
    turns = _("This round plays turn {turn}.") if last == view.turn else _("This round plays turns {turn} to {last}.")
    return _("You are {colour}. {turns} {first} moves first on turn {turn}. The ball is on {ball}.").format(
        colour=_(COLOURS[assignment.side]),
        turns=turns.format(turn=view.turn, last=last),
        first=_(COLOURS[assignment.todays_fixture.starting_side(view.turn)]),
        turn=view.turn,
        ball=column_name(view.live.ball if view.live else 0),
    )


def _show_side(page: Page, row: int, match: Match, side: int) -> None:
    """Each shirt's column and PP, above the orders."""
    page.put(row, 0, _("{colour} is on").format(colour=_(COLOURS[side])), Style.LABEL, 2)
    page.put(row + 1, 0, _("with PP"), Style.TEXT, 2)
    for at, player in enumerate(match.sides[side], 2):
        page.put(row, at, column_name(player.column), PIECE_STYLES[side])
        page.put(row + 1, at, shown_pp(player), Style.CENTRED)


def _row_formulas(view: View, form: Form, turn: Formula, ball_cell: Formula, cells: Sequence[Formula]) -> _RowFormulas:
    ball = range_formulas(view.rules, form, ball_cell)
    is_used, cases = order_cases(view, form, cells)
    note = first_of(*error_cases(_when_rules(view, turn, ball.is_unreadable)), *cases)
    return _RowFormulas(form.work(IF(is_used, note, "")), IF(is_used, turn, 0), ball.low, ball.high)


def _compare_rows(view: View, form: Form, rows: Sequence[_RowFormulas]) -> tuple[Formula, Formula, Formula]:
    """Returns the ranges of their turns, their lows and their highs."""
    all_turns, turns = form.column([row.turn for row in rows])
    all_lows, lows = form.column([row.low for row in rows])
    all_highs, highs = form.column([row.high for row in rows])
    for n in range(1, len(rows)):
        same_turn_above = all_turns.eq(turns[n]) * (row_numbers(len(rows)) <= n)
        is_hidden = SUMPRODUCT(same_turn_above * (all_lows <= lows[n]) * (highs[n] <= all_highs)) > 0
        form.warn(AND(turns[n] > 0, is_hidden), _("a row is never played, because one above it fits whenever it does."))

    for_next_turn = all_turns.eq(view.turn) + all_turns.eq(EVERY_TURN_NUMBER)
    fitting = form.work(SUMPRODUCT(for_next_turn * (all_lows <= view.ball) * (all_highs > view.ball - 1)))
    rows_with_a_note = SUM(*(row.note.ne("") * 1 for row in rows))
    with form.only_if(rows_with_a_note.eq(0)):
        form.enforce(_next_turn_rules(view, fitting.eq(0), MAX(all_turns) > 0))
        for turn in _later_turns(view):
            has_row = SUMPRODUCT(all_turns.eq(turn) + all_turns.eq(EVERY_TURN_NUMBER)) > 0
            form.enforce([_later_turn_rule(turn, has_row, fitting > 0)])
    return all_turns, all_lows, all_highs


# Filling in


def fill_orders(view: View, plans: Sequence[Plan]) -> Tab:
    """An empty row comes first for each turn of the round that no plan names."""
    named = {plan.turn for plan in plans}
    turns = [turn for turn in (view.turn, *_later_turns(view)) if turn not in named]
    rows: list[dict[Column, Value]] = [{TURN: turn_text(turn)} for turn in turns]
    for plan in plans:
        ball = range_text(plan.ball) if plan.ball else None
        rows.append({TURN: turn_text(plan.turn), IF_BALL: ball, **dict(zip(SHIRTS, plan.orders, strict=False))})
    return filled(rows)
