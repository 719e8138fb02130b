"""The Orders tab."""

from league_xl.core.i18n import _
from league_xl.core.layout.page import Page, Style
from league_xl.core.orders.form import Form
from league_xl.core.orders.form_parts import table_head, values
from league_xl.core.orders.tables import Tab
from league_xl.core.turn_based.model import last_turn
from league_xl.core.turn_based.turns import suggested, turn_words
from league_xl.games.soule.model import column_name
from league_xl.games.soule.referee import COLOURS
from league_xl.games.soule.sheet import tabs
from league_xl.games.soule.sheet.form_plans import plan_faults
from league_xl.games.soule.sheet.words import ball_options, order_words
from league_xl.games.soule.view import View

_TOP, _SPARE_ROWS = 9, 7


def orders_tab(view: View, tab: Tab, form: Form) -> None:
    rules, assignment, size = view.rules, view.assignment, view.rules.team_size
    title = _("Orders against {team}").format(team=assignment.names[assignment.opponent])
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
    notes = plan_faults(view, form, list(zip(turns, balls, *columns, strict=True)))
    form.checks(page, _TOP, size + 2, notes, form.constants([""] * count))


def _situation(view: View) -> str:
    assignment, rules = view.assignment, view.rules
    if not view.plays_now:
        return _("This round is only the set-up. Fill in this tab only if you want to plan ahead.")
    last = last_turn(view.turn, rules.turns_per_round, rules.max_turns)
    turns = _("This round plays turn {turn}.") if last == view.turn else _("This round plays turns {turn} to {last}.")
    return _("You are {colour}. {turns} {first} moves first on turn {turn}. The ball is on {ball}.").format(
        colour=_(COLOURS[assignment.side]),
        turns=turns.format(turn=view.turn, last=last),
        first=_(COLOURS[assignment.todays_fixture.starting_side(view.turn)]),
        turn=view.turn,
        ball=column_name(view.live.ball if view.live else 0),
    )


def _position(view: View, page: Page) -> None:
    """Each shirt's column and PP, above its orders."""
    if not view.live:
        page.heights |= dict.fromkeys(range(4, _TOP - 1), 2)
        return
    for row, side in ((4, 1 - view.assignment.side), (6, view.assignment.side)):
        page.put(row, 0, _("{colour} is on").format(colour=_(COLOURS[side])), Style.LABEL, 2)
        page.put(row + 1, 0, _("with PP"), Style.TEXT, 2)
        for at, player in enumerate(view.live.sides[side], 2):
            page.put(row, at, column_name(player.column), Style.AWAY_PIECE if side else Style.HOME_PIECE)
            page.put(row + 1, at, player.pp if player.standing else _("KO"), Style.CENTRED)
