"""The tab itself: two rows to type in and a sentence for each turn, and then the pitch."""

from typing import NamedTuple

from league_xl.core.i18n import N_, _, labelled
from league_xl.core.layout.formula import (
    ABS,
    AND,
    IF,
    INDEX,
    NOT,
    OR,
    SUM,
    Formula,
    first_filled,
    first_of,
    joined,
    phrase,
    term,
)
from league_xl.core.layout.page import Alert, Light, Limit, Page, Style, address
from league_xl.core.orders.form import Form, headers
from league_xl.core.turn_based.model import SIDES
from league_xl.games.soule.model import AUTO, COLOURS, Match, column_name, heading
from league_xl.games.soule.rules import Rules
from league_xl.games.soule.sheet.orders import PlanCells
from league_xl.games.soule.sheet.practice import picture, rows
from league_xl.games.soule.sheet.practice.helpers import spelt_out
from league_xl.games.soule.sheet.practice.position import Position, position_in_cells
from league_xl.games.soule.sheet.practice.turn import PlayedTurn, play_turn
from league_xl.games.soule.sheet.shirt_cells import FIRST_SHIRT, SHIRTS, offered_orders
from league_xl.games.soule.view import View

PRACTICE_TAB = N_("Practice")
MOST_TURNS = 2
"""Each adds some 250 cells to every captain's workbook, and so to the time that a round takes."""
_TOP, _ROWS_A_TURN = 3, 5


class _Tried(NamedTuple):
    """How things stand after a turn of the tab."""

    position: Position
    is_played: Formula
    has_problem: Formula


def lay_out_practice(view: View, match: Match, plan: PlanCells, form: Form) -> None:
    rules = view.rules
    turns = view.turns
    page = _new_page(view, form, len(turns))
    turns = turns[:MOST_TURNS]
    position, tried = position_in_cells(form, match), []
    goes_on = term(1)
    for n, turn in enumerate(turns):
        tried.append(_lay_out_turn(view, form, page, _TOP + n * _ROWS_A_TURN, turn, plan, position, goes_on))
        position = tried[-1].position
        goes_on = AND(tried[-1].is_played, ABS(position.ball) < rules.goal_column)

    top = _TOP + len(turns) * _ROWS_A_TURN
    is_shown = form.work(NOT(OR(*(turn.has_problem for turn in tried))) * 1)
    played = form.work(SUM(*(turn.is_played for turn in tried)))
    caption = first_of(
        (is_shown.eq(0), _("No picture until the row is put right")),
        (played.eq(0), phrase(_("The pitch before turn {turn}"), turn=view.turn)),
        otherwise=phrase(_("The pitch after turn {turn}"), turn=played + (view.turn - 1)),
    )
    page.put(top, 0, caption, Style.HEADLINE, len(page.widths))
    page.heights[top] = 26
    picture.name_sides(page, top + 1, match)
    picture.draw_pitch(form, page, top + 1, rules, position, is_shown)


def _new_page(view: View, form: Form, turns_this_round: int) -> Page:
    assignment, rules = view.assignment, view.rules
    title = _("Practice against {team}").format(team=assignment.names[assignment.opponent])
    page = form.page(_(PRACTICE_TAB), title, (22, *[6] * max(rules.team_size, picture.cells_across(rules)), 22))
    form.unread.append(page)
    advice = _(
        "Nothing here is an order. Type a guess at their row as they would type it, shirt by shirt or as a whole "
        "string under 1. Leave yours blank to play your Orders tab, or type another one to try it."
    )
    if turns_this_round > MOST_TURNS:
        advice += " " + _("Only the round's first {count} turns can be tried.").format(count=MOST_TURNS)
    page.paragraph(2, advice)
    return page


def _lay_out_turn(
    view: View, form: Form, page: Page, top: int, turn: int, plan: PlanCells, before: Position, goes_on: Formula
) -> _Tried:
    """It `goes_on` from the turn above if that was played, and had no goal."""
    rules, ours = view.rules, view.assignment.side
    first = view.assignment.todays_fixture.starting_side(turn)
    typed, guess = _lay_out_inputs(view, form, page, top, turn, first)
    our_text, source, orders_problem = _our_row(view, form, plan, turn, typed, before)
    texts = {ours: our_text, 1 - ours: guess}
    read = [rows.read_row(form, rules, texts[side], before.sides[side]) for side in SIDES]
    problem = form.work(
        first_of(
            (orders_problem, _("Correct the red row of the Orders tab, or type your row here.")),
            (read[ours].problem.ne(""), joined(labelled(_("Your row"), ""), read[ours].problem)),
            (read[1 - ours].problem.ne(""), joined(labelled(_("Their row"), ""), read[1 - ours].problem)),
        )
    )
    has_guess = NOT(rows.is_empty(guess))
    is_tried = form.work(AND(goes_on, has_guess) * 1)
    is_played = form.work(IF(is_tried, problem.eq("") * 1, 0))
    orders = [spelt_out(form, rules, before, side, read[side].orders, first) for side in SIDES]
    played = play_turn(form, rules, before, orders, first, is_played)

    refusal = _("Not played.")
    sentence = first_of(
        (is_played, _outcome(form, rules, turn, played)),
        (is_tried, joined(refusal + " ", problem)),
        (goes_on, _("Type a guess at their row to see this turn.")),
        (ABS(before.ball).eq(rules.goal_column), _("The match is over before this turn.")),
        otherwise=_("This turn needs the one above."),
    )
    width = len(page.widths)
    page.put(top + 3, 0, IF(goes_on, source, ""), Style.NOTE, width)
    page.put(top + 4, 0, sentence, Style.STRONG_PROSE, width)
    page.heights |= {top + 3: 18, top + 4: 34}
    is_refused = f"LEFT(${address(top + 4, 0)},{len(refusal)})={term(refusal).text}"
    page.alerts.append(Alert((top + 4, 0, top + 4, width - 1), is_refused, Light.RED))
    return _Tried(played.after, is_played, is_tried > is_played)


def _lay_out_inputs(view: View, form: Form, page: Page, top: int, turn: int, first: int) -> list[Formula]:
    """Returns the captain's row and his guess, each as one text."""
    shirts, ours = SHIRTS[: view.rules.team_size], view.assignment.side
    title = _("Turn {turn}, {colour} first").format(turn=turn, colour=_(COLOURS[first]))
    headers(page, top, [title, *(column.header for column in shirts)], centred=range(1, len(shirts) + 1))
    page.put(top + 1, 0, _("You ({colour})").format(colour=_(COLOURS[ours])), Style.LABEL)
    page.put(top + 2, 0, _("Them ({colour})").format(colour=_(COLOURS[1 - ours])), Style.LABEL)
    offered = form.constants(offered_orders(view.rules))
    page.limits.append(Limit((top + 1, 1, top + 2, len(shirts)), offered, _(FIRST_SHIRT.help), strict=False))
    under_shirts = [form.input(page, top + 1, at, column, [None, None]) for at, column in enumerate(shirts, 1)]
    for row in (top + 1, top + 2):
        # The first cell stays left-aligned, so that a pasted string runs on over the empty cells beside it.
        for at in range(2, len(shirts) + 1):
            page.put(row, at, page.cells[row, at][0], Style.INPUT_CHOICE)
    return [rows.one_text(form, cells) for cells in zip(*under_shirts, strict=True)]


def _our_row(
    view: View, form: Form, plan: PlanCells, turn: int, typed: Formula, before: Position
) -> tuple[Formula, Formula, Formula]:
    """Its text, a sentence on where it comes from, and whether it has to wait for the Orders tab to be corrected."""
    is_blank = form.work(rows.is_empty(typed) * 1)
    row = rows.fitting_row(form, plan, turn, before.ball * heading(view.assignment.side))
    on_orders = rows.text_of_row(form, plan, row)
    text = form.work(IF(is_blank, IF(row > 0, on_orders, rows.for_everyone(AUTO.lower(), view.rules)), typed))
    from_orders = phrase(
        _("You play row {row} of the Orders tab: {orders}"), row=row + plan.rows_above, orders=rows.in_words(on_orders)
    )
    source = first_of(
        (is_blank.eq(0), _("You are trying the row typed here. To play it, put it on the Orders tab.")),
        (row > 0, from_orders),
        otherwise=_("No row of the Orders tab fits, so you play AUTO."),
    )
    return text, source, IF(is_blank, first_filled(plan.notes) > 0, 0)


def _outcome(form: Form, rules: Rules, turn: int, played: PlayedTurn) -> Formula:
    goal, ball, pushers = rules.goal_column, played.after.ball, played.pushers
    names = form.constants([column_name(column) for column in range(-goal, goal + 1)])
    ending = _("Time is up, with the ball on {ball}.") if turn >= rules.max_turns else _("The ball ends on {ball}.")
    result = first_of(
        *((ball.eq(goal * heading(side)), _("Goal for {colour}!").format(colour=_(COLOURS[side]))) for side in SIDES),
        otherwise=phrase(ending, ball=INDEX(names, ball + (goal + 1))),
    )
    who = IF(pushers.eq(""), _("Nobody pushes it."), phrase(_("Pushed by {players}."), players=pushers))
    return joined(result, " ", who)
