"""The Reactions and Secrets tabs."""

from league_xl.core.i18n import _, listed
from league_xl.core.layout.formula import AND, COUNTIF, IF, INDEX, LEN, MAX, MIN, OR, Formula, first_of, without_letters
from league_xl.core.orders.form import UNREADABLE, Form, as_text
from league_xl.core.orders.form_parts import labelled_input, refuse_at, says, table_head, values
from league_xl.core.orders.tables import Column, Kind, Tab
from league_xl.core.turn_based.turns import EVERY_TURN_NUMBER, suggested, turn_number, turn_words
from league_xl.games.quidditch import problem_types
from league_xl.games.quidditch.deeds import CHASER, STANCES, STRATEGIES, Deed
from league_xl.games.quidditch.orders import Who
from league_xl.games.quidditch.sheet import tabs, words
from league_xl.games.quidditch.sheet.form_cells import (
    count_held,
    has_bad_rings,
    has_figure,
    has_unknown_item,
    word_cells,
)
from league_xl.games.quidditch.sheet.plan_rows import ROLE_CELLS, cover_words, dodge_words
from league_xl.games.quidditch.sheet.words import Word, shown_targets, width_for
from league_xl.games.quidditch.view import View

_TOP, _SPARE_ROWS = 4, 3


def reactions_tab(view: View, tab: Tab, form: Form) -> None:
    rules, columns, count = view.rules, tabs.REACTIONS_TAB.columns, len(tab.rows) + _SPARE_ROWS
    react, keep = width_for([Word(tabs.OWN_HALF)], 10), width_for([_(tabs.KEEP.header)], 9)
    targets = width_for([listed(map(_, (Who.SEEKER, Who.NEAREST)))], 22)
    widths = (6, 15, 9, react, keep, 14, targets, 9, width_for([_(tabs.REACH.header)], 8), 50)
    page = form.page(_(tabs.REACTIONS_TAB.tab), _("Reactions"), widths)
    page.paragraph(
        2,
        _(
            "Optional. Left blank, everyone dodges unless it would take his last PE, keepers save, chasers intercept "
            "keeping 3 PE, and beaters deflect for anyone at the nearest opponent, keeping 6."
        ),
    )
    table_head(page, _TOP - 1, [_(column.header) for column in columns], range(2, len(columns)))
    lists = {
        tabs.PLAYER: [own.name for own in view.players],
        tabs.DODGE: list(dodge_words(view)),
        tabs.COVER: cover_words(view),
    }
    turns = suggested(
        form, page, _TOP, 0, tabs.TURN, values(tab, tabs.TURN, count), list(turn_words(view.turn, rules.max_turns))
    )
    numbers = {}
    for at, column in enumerate(columns[1:], 1):
        page.tips[_TOP - 1, at], typed = _(column.help), values(tab, column, count)
        if column in lists:
            numbers[column] = word_cells(form, page, _TOP, at, column, typed, lists[column])
            continue
        if column is tabs.TARGETS:
            typed = [shown_targets(own) if isinstance(own, str) else own for own in typed]
        cells = form.input(
            page, _TOP, at, column, typed, {tabs.KEEP: rules.full_pe, tabs.LONGEST: rules.deflect_range}.get(column)
        )
        if column is tabs.TARGETS:
            aims = words.targets(view, view.players[0], Deed.DEFLECT)
            wrong_targets = [has_unknown_item(form, cell, aims) for cell in cells]
        numbers[column] = [form.work(_given(form, cell, column)) for cell in cells]
    turn_numbers = [turn_number(form, cell, view.turn, rules.max_turns) for cell in turns]
    keys, key = form.column([_key(turn_numbers[n], *(cells[n] for cells in numbers.values())) for n in range(count)])
    notes = []
    for n in range(count):
        player, *others = (own[n] for own in numbers.values())
        misplaced = [
            AND(
                numbers[column][n] > 0,
                INDEX(form.constants([int(own.role in roles) for own in view.players]), MAX(1, player)).eq(0),
            )
            for column, roles in ROLE_CELLS.items()
        ]
        chaser = INDEX(form.constants([int(own.role is CHASER) for own in view.players]), MAX(1, player))
        misplaced.append(AND(numbers[tabs.REACT][n].eq(len(tabs.REACT.choices)), chaser.eq(0)))
        notes.append(
            first_of(
                (AND(MAX(*others).eq(0), MIN(*others).eq(0)), ""),
                (
                    turn_numbers[n].eq(UNREADABLE),
                    says(problem_types.BAD_TURN, next=view.turn, last=rules.max_turns),
                ),
                (MIN(player, *others).eq(UNREADABLE), _("Choose from the lists.")),
                (player.eq(0), says(problem_types.NO_PLAYER)),
                (OR(*misplaced), _("A cell here is not for a player of his role.")),
                (wrong_targets[n], _("Targets takes opponents, or words such as NEAREST, with commas between them.")),
                (COUNTIF(keys, key[n]) > 1, _("He has two rows for the same turn.")),
            )
        )
    form.checks(page, _TOP, len(columns), notes, page.down(1, _TOP, count))


def _given(form: Form, cell: Formula, column: Column) -> Formula:
    """0 for a blank. For a choice, its number."""
    if column.kind is Kind.CHOICE:
        return form.choice(cell, column)
    return has_figure(cell) if column.kind is Kind.WHOLE else LEN(as_text(cell))


def _key(turn: Formula, player: Formula, *others: Formula) -> Formula:
    """One number for each player and turn, and 0 for a row that says nothing."""
    return IF(MAX(*others) > 0, player * (EVERY_TURN_NUMBER + 1) + IF(turn.eq(0), EVERY_TURN_NUMBER, turn), 0)


def secrets_tab(view: View, tab: Tab, form: Form) -> None:
    page, top, count = form.page(_(tabs.SECRETS.tab), _("Secrets"), (20, 22, 56)), 8, len(view.rivals)
    page.paragraph(2, _("Optional. Whatever you leave blank is drawn. Only the referee sees this tab."))
    for row, column in enumerate((tabs.SHOTS, tabs.SAVES), 3):
        cell = labelled_input(form, page, row, column, tab)
        refuse_at(form, page, column, has_bad_rings(form, cell), says(problem_types.BAD_RINGS))
    chaser = labelled_input(form, page, 5, tabs.RESTART, tab, [own.name for own in view.players if own.role is CHASER])
    refuse_at(form, page, tabs.RESTART, chaser.eq(UNREADABLE), _("Choose from the list."))
    page.paragraph(
        6, _("A PROTECT on an opponent works if its stance is one of the three that you pick for him, such as 2 4 5.")
    )
    table_head(page, top - 1, [_(column.header) for column in tabs.SECRETS.columns], range(0))
    form.fixed_rows(page, top, [own.name for own in view.rivals])
    notes = []
    for cell in form.input(page, top, 1, tabs.STRATEGIES, values(tab, tabs.STRATEGIES, count)):
        digits = form.work(without_letters(as_text(cell), " ,;"))
        different = count_held(digits, map(str, STANCES))
        notes.append(
            IF(
                OR(digits.eq(""), AND(LEN(digits).eq(STRATEGIES), different.eq(STRATEGIES))),
                "",
                says(problem_types.BAD_STRATEGIES),
            )
        )
    form.checks(page, top, 2, notes, page.down(0, top, count))
