"""Lays out a team's tabs for this round."""

from league_xl.core.i18n import _
from league_xl.core.layout.formula import AND, COUNTIF, IF, INDEX, LEN, MAX, SUMPRODUCT, first_of
from league_xl.core.layout.page import Style
from league_xl.core.orders.form import UNREADABLE, Form, as_text, folded
from league_xl.core.orders.form_parts import says, table_head, values
from league_xl.core.orders.tables import NAME_LENGTH, Sheet, Tab
from league_xl.core.turn_based.form_words import cells_among, spaced_words, word_counts
from league_xl.core.turn_based.model import Task
from league_xl.core.turn_based.turns import suggested
from league_xl.games.soule import problem_types
from league_xl.games.soule.model import Squad, heading
from league_xl.games.soule.pitch import pitch_page
from league_xl.games.soule.referee import COLOURS
from league_xl.games.soule.rules import CARRY
from league_xl.games.soule.sheet import tabs
from league_xl.games.soule.sheet.form_orders import orders_tab
from league_xl.games.soule.squads import fit_names, usual_setup
from league_xl.games.soule.view import View

_TOP = 4


def lay_out(view: View, sheet: Sheet, form: Form) -> None:
    task = view.assignment.task
    if task is Task.SQUAD:
        _squad(view, sheet[tabs.SQUAD], form)
    if task is Task.KICK_OFF and view.squad:
        _setup(view, view.squad, sheet[tabs.SETUP], form)
    if task in (Task.KICK_OFF, Task.PLAY):
        orders_tab(view, sheet[tabs.orders_table(view.rules.team_size)], form)
    if view.match:
        form.handouts.append(pitch_page([view.match], view.assignment.names, view.rules))


def _squad(view: View, tab: Tab, form: Form) -> None:
    rules, page = view.rules, form.page(_(tabs.SQUAD.tab), _("Your squad"), (30, 50))
    note = _("Name {least} to {most} players. All are alike, and you give out the shirts for each match.")
    page.paragraph(2, note.format(least=rules.team_size, most=rules.squad_size))
    table_head(page, _TOP - 1, [_(tabs.PLAYER.header)], range(0))
    cells = form.input(page, _TOP, 0, tabs.PLAYER, values(tab, tabs.PLAYER, rules.squad_size))
    keys, key = form.column([folded(cell) for cell in cells])
    notes = [
        first_of(
            (LEN(as_text(cell)) > NAME_LENGTH, _("This name is too long.")),
            (AND(own.ne(""), SUMPRODUCT(keys.eq(own) * 1) > 1), _("Two players have this name.")),
        )
        for cell, own in zip(cells, key, strict=True)
    ]
    form.checks(page, _TOP, 1, notes, page.down(0, _TOP, len(cells)))
    count = form.work(SUMPRODUCT(keys.ne("") * 1))
    form.refuse(
        count < rules.team_size,
        says(problem_types.SQUAD_SIZE, least=rules.team_size, most=rules.squad_size, count=count),
    )


def _setup(view: View, squad: Squad, tab: Tab, form: Form) -> None:
    rules, assignment, size = view.rules, view.assignment, view.rules.team_size
    carry = rules.injuries == CARRY
    title = _("Set-up against {team}").format(team=assignment.names[assignment.opponent])
    page = form.page(_(tabs.SETUP.tab), title, (8, 24, 10, *[7] * carry, 56))
    page.paragraph(
        2,
        _(
            "You are {colour}, and {first} moves first on turn 1. Column 1 is next to the centre, and {goal} is your "
            "goal. You may paste a whole set-up beside shirt 1. Nobody sees it until both sides have set up."
        ).format(
            colour=_(COLOURS[assignment.side]),
            first=_(COLOURS[assignment.todays_fixture.first]),
            goal=rules.goal_column,
        ),
    )
    table_head(
        page, _TOP - 1, [*(_(column.header) for column in tabs.SETUP.columns), *[_("PP")] * carry], range(0, 4, 2)
    )
    form.fixed_rows(page, _TOP, range(1, size + 1))
    fit = fit_names(squad, rules)
    picks, pick = form.column(form.pick(page, _TOP, 1, tabs.WEARER, values(tab, tabs.WEARER, size), fit or [""]))
    legal = [str(n) for n in range(1, rules.goal_column + 1)]
    cells = suggested(form, page, _TOP, 2, tabs.COLUMN, values(tab, tabs.COLUMN, size), legal)
    half = "G" if heading(assignment.side) > 0 else "D"
    spellings, issued = [*legal, *(word + half for word in legal)], usual_setup(squad, rules)
    words, known = word_counts(form, spaced_words(cells[0]), spellings)
    pasted, left = words > 1, form.work(len(fit) - SUMPRODUCT((picks > 0) * 1))
    health = form.constants([rules.stand_in_pp, *({p.name: p.pp for p in squad.players}[name] for name in fit)])
    notes = []
    for shirt, (player, cell, (_name, away)) in enumerate(zip(pick, cells, issued, strict=True), 1):
        if carry:
            page.put(_TOP + shirt - 1, 3, INDEX(health, MAX(0, player) + 1), Style.NUMBER)
        bad_column = says(problem_types.BAD_COLUMN, shirt=shirt, most=rules.goal_column)
        whole_string = IF(
            words.ne(size), says(problem_types.WRONG_COUNT, count=words, size=size), IF(known < size, bad_column, "")
        )
        changed = AND(as_text(cell).ne(""), as_text(cell).ne(str(away)))
        notes.append(
            first_of(
                (player.eq(UNREADABLE), _("Choose from the list.")),
                (AND(player.eq(0), left > 0), says(problem_types.EMPTY_SHIRT, shirt=shirt)),
                (AND(player > 0, COUNTIF(picks, player) > 1), _("He has two shirts.")),
                (pasted, whole_string if shirt == 1 else IF(changed, says(problem_types.PASTED_AND_TYPED), "")),
                (cells_among(form, [cell], spellings).eq(0), bad_column),
            )
        )
    form.checks(page, _TOP, 3 + carry, notes, page.down(1, _TOP, size))
