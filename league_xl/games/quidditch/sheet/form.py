"""Lays out a team's tabs for this round."""

from league_xl.core.i18n import _
from league_xl.core.layout.formula import AND, COUNTIF, IF, INDEX, MAX, first_of
from league_xl.core.layout.page import Style
from league_xl.core.orders.form import Form
from league_xl.core.orders.form_parts import says, table_head, values
from league_xl.core.orders.tables import Sheet, Tab
from league_xl.core.turn_based.model import Task
from league_xl.games.quidditch import problem_types
from league_xl.games.quidditch.deeds import STARTERS, Role, Skill
from league_xl.games.quidditch.model import SIDE_NAMES
from league_xl.games.quidditch.pitch import owls_page, pitch_page
from league_xl.games.quidditch.sheet import tabs
from league_xl.games.quidditch.sheet.crib import crib_page
from league_xl.games.quidditch.sheet.form_orders import orders_tab
from league_xl.games.quidditch.sheet.form_reactions import reactions_tab, secrets_tab
from league_xl.games.quidditch.sheet.form_squad import squad_tab
from league_xl.games.quidditch.sheet.words import width_for
from league_xl.games.quidditch.view import View

_TOP = 4


def lay_out(view: View, sheet: Sheet, form: Form) -> None:
    assignment, playing = view.assignment, view.assignment.task in (Task.KICK_OFF, Task.PLAY)
    if assignment.task is Task.SQUAD:
        squad_tab(view, sheet[tabs.SQUAD], form)
    if assignment.task is Task.KICK_OFF:
        _lineup(view, sheet[tabs.LINEUP], form)
    if playing:
        orders_tab(view, sheet[tabs.ORDERS], form)
        reactions_tab(view, sheet[tabs.REACTIONS_TAB], form)
        secrets_tab(view, sheet[tabs.SECRETS], form)
    if shown := view.field if playing else view.match:
        form.handouts.append(pitch_page([shown], assignment.names, view.rules))
    if assignment.task is Task.PLAY:
        form.handouts.append(owls_page(view.field, assignment.side, view.rules))
    if assignment.task is not Task.NOTHING:
        form.handouts.append(crib_page(view.rules))


def _lineup(view: View, tab: Tab, form: Form) -> None:
    assignment, players, count = view.assignment, view.players, len(STARTERS)
    title = _("Line-up against {team}").format(team=assignment.names[assignment.opponent])
    page = form.page(_(tabs.LINEUP.tab), title, (width_for(Role, 11), 24, *[6] * len(Skill), 36))
    note = _("You are {side}, and {first} has the initiative on turn 1. The others start on the bench.")
    page.paragraph(
        2, note.format(side=_(SIDE_NAMES[assignment.side]), first=_(SIDE_NAMES[assignment.todays_fixture.first]))
    )
    table_head(
        page,
        _TOP - 1,
        [*(_(column.header) for column in tabs.LINEUP.columns), *map(_, Skill)],
        range(2, 2 + len(Skill)),
    )
    form.fixed_rows(page, _TOP, [_(role) for role in STARTERS])
    picks, pick = form.column(
        form.pick(page, _TOP, 1, tabs.PLAYER, values(tab, tabs.PLAYER, count), [own.name for own in players])
    )
    roles, notes = form.constants([-1, *(list(Role).index(own.role) for own in players)]), []
    for row, (role, number) in enumerate(zip(STARTERS, pick, strict=True), _TOP):
        for at, skill in enumerate(Skill, 2):
            points = INDEX(form.constants([own.skills[skill] for own in players]), MAX(1, number))
            page.put(row, at, IF(number > 0, points, ""), Style.NUMBER)
        wrong = INDEX(roles, MAX(0, number) + 1).ne(list(Role).index(role))
        twice = AND(number > 0, COUNTIF(picks, number) > 1)
        notes.append(first_of((wrong, says(problem_types.WRONG_ROLE, role=_(role))), (twice, _("He is listed twice."))))
    form.checks(page, _TOP, 2 + len(Skill), notes, page.down(1, _TOP, count))
