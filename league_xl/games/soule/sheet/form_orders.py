"""The Orders tab."""

from collections.abc import Sequence

from league_xl.core.form import Form, as_text, whole
from league_xl.core.form_parts import says, table_head, values
from league_xl.core.formula import AND, IF, INDEX, OR, SUM, Formula, first_of, joined
from league_xl.core.i18n import _
from league_xl.core.page import Page, Style
from league_xl.core.tables import Tab
from league_xl.core.tournament.model import last_turn
from league_xl.core.tournament.turns import EVERY_TURN, is_bad_turn, suggested, turn_words
from league_xl.games.soule import faults
from league_xl.games.soule.model import AUTO, GUARD, HIT, column_name
from league_xl.games.soule.referee import COLOURS
from league_xl.games.soule.sheet import tabs
from league_xl.games.soule.sheet.form_words import word_counts
from league_xl.games.soule.sheet.words import ball_options, ball_range, order_words
from league_xl.games.soule.view import View

_TOP, _SPARE_ROWS = 9, 7


def orders_tab(view: View, tab: Tab, form: Form) -> None:
    rules, occasion, size = view.rules, view.occasion, view.rules.team_size
    title = _("Orders against {team}").format(team=occasion.names[occasion.opponent])
    page, count = (
        form.page(_(tabs.orders_table(size).tab), title, (8, 9, *[6.5] * size, 44)),
        len(tab.rows) + _SPARE_ROWS,
    )
    page.paragraph(2, _situation(view))
    page.paragraph(
        3,
        _(
            "One row is enough. Under each shirt: + advances, - retreats, 0 waits, and a number strikes that opponent. "
            "Or paste a whole string under 1. H hits the weakest in reach, G guards the ball, AUTO is the autopilot. "
            "More rows plan ahead: Turn * is every turn, and If ball counts + in the opposing half."
        ),
    )
    _position(view, page)
    table_head(page, _TOP - 1, [_(column.header) for column in tabs.orders_table(size).columns], range(size + 2))
    turns = suggested(
        form, page, _TOP, 0, tabs.TURN, values(tab, tabs.TURN, count), list(turn_words(view.turn, rules.max_turns))
    )
    balls = suggested(form, page, _TOP, 1, tabs.IF_BALL, values(tab, tabs.IF_BALL, count), ball_options(rules))
    offered = [word for word, meaning in order_words(rules).items() if word == meaning]
    columns = [
        suggested(form, page, _TOP, at, own, values(tab, own, count), offered)
        for at, own in enumerate(tabs.SHIRTS[:size], 2)
    ]
    for row in range(_TOP, _TOP + count):
        for at in range(size + 2):
            # The first shirt's cell is left-aligned, so that a pasted string runs on over the empty cells beside it.
            page.put(row, at, page.cells[row, at][0], Style.INPUT_TEXT if at == 2 else Style.INPUT_CHOICE)
    rows = [_row(view, form, turn, ball, cells) for turn, ball, *cells in zip(turns, balls, *columns, strict=True)]
    form.checks(page, _TOP, size + 2, [note for note, _fits in rows], form.constants([""] * count))
    if view.plays_now:
        form.warn(SUM(*(fits * 1 for _note, fits in rows)).eq(0), says(faults.NO_ROW, turn=view.turn))


def _situation(view: View) -> str:
    occasion, rules = view.occasion, view.rules
    if not view.plays_now:
        return _("This round is only the set-up. Fill in this tab only if you want to plan ahead.")
    last = last_turn(view.turn, rules.turns_per_round, rules.max_turns)
    turns = _("This round plays turn {turn}.") if last == view.turn else _("This round plays turns {turn} to {last}.")
    return _("You are {colour}. {turns} {first} moves first on turn {turn}. The ball is on {ball}.").format(
        colour=_(COLOURS[occasion.side]),
        turns=turns.format(turn=view.turn, last=last),
        first=_(COLOURS[occasion.tie.leader(view.turn)]),
        turn=view.turn,
        ball=column_name(view.live.ball if view.live else 0),
    )


def _position(view: View, page: Page) -> None:
    """Each shirt's column and PP, above its orders."""
    if not view.live:
        page.heights |= dict.fromkeys(range(4, _TOP - 1), 2)
        return
    for row, side in ((4, 1 - view.occasion.side), (6, view.occasion.side)):
        page.put(row, 0, _("{colour} is on").format(colour=_(COLOURS[side])), Style.LABEL, 2)
        page.put(row + 1, 0, _("with PP"), Style.TEXT, 2)
        for at, player in enumerate(view.live.sides[side], 2):
            page.put(row, at, column_name(player.column), Style.AWAY_PIECE if side else Style.HOME_PIECE)
            page.put(row + 1, at, player.pp if player.standing else _("KO"), Style.CENTRED)


def _row(view: View, form: Form, turn: Formula, ball: Formula, cells: Sequence[Formula]) -> tuple[Formula, Formula]:
    """Its fault, and whether it fits the next turn."""
    rules, size, known = view.rules, len(cells), list(order_words(view.rules))
    first, first_known = word_counts(form, cells[0], known)
    rest, rest_known = word_counts(form, joined(*(part for cell in cells[1:] for part in (cell, " "))), known)
    empty = SUM(0, *(as_text(cell).eq("") * 1 for shirt, cell in enumerate(cells, 1) if shirt not in view.knocked_out))
    filled_in = SUM(*(as_text(cell).ne("") * 1 for cell in cells[1:]))
    helper = AND(first.eq(1), word_counts(form, cells[0], (AUTO, HIT, GUARD))[1].eq(1))
    every, number = as_text(turn).eq(EVERY_TURN), form.work(IF(as_text(turn).eq(""), view.turn, whole(turn)))
    options = [*ball_options(rules), *(text.replace("+", "") for text in ball_options(rules) if "+" in text)]
    where = form.work(form.find(ball, options))
    ranges = [ball_range(text, rules) or (0, 0) for text in options]
    fits_ball = INDEX(form.constants([1, *(int(low <= view.ball <= high) for low, high in ranges)]), where + 1) > 0
    note = first_of(
        ((first + rest).eq(0), ""),
        (
            is_bad_turn(turn, view.turn, rules.max_turns),
            says(faults.BAD_TURN, next=view.turn, last=rules.max_turns),
        ),
        (AND(as_text(ball).ne(""), where.eq(0)), _("Choose If ball from its list.")),
        (AND(rest > 0, OR(first > 1, rest > filled_in)), _("Give one string in the first cell, or one order in each.")),
        (first_known + rest_known < first + rest, _("Use +, -, 0, a shirt, H, G or AUTO.")),
        (rest.eq(0), IF(OR(helper, first.eq(size)), "", says(faults.WRONG_COUNT, count=first, size=size))),
        (empty > 0, _("Every standing player needs an order.")),
    )
    return note, form.work(AND(first + rest > 0, OR(every, number.eq(view.turn)), fits_ball))
