"""The Reactions and Secrets tabs."""

from league_xl.core.form import UNREADABLE, Form, as_text, whole
from league_xl.core.form_parts import labelled_input, refuse_at, says, table_head, values
from league_xl.core.formula import AND, IF, INDEX, LEN, MAX, MIN, OR, SUM, first_of, without_letters
from league_xl.core.i18n import _, listed
from league_xl.core.tables import Kind, Tab
from league_xl.core.tournament.turns import is_bad_turn, suggested, turn_words
from league_xl.games.quidditch import faults
from league_xl.games.quidditch.deeds import CHASER, STANCES, STRATEGIES
from league_xl.games.quidditch.orders import Who
from league_xl.games.quidditch.sheet import tabs
from league_xl.games.quidditch.sheet.check_plan import ROLE_CELLS, cover_words, dodge_words
from league_xl.games.quidditch.sheet.form_orders import word_cells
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
        numbers[column] = [
            form.work(
                form.choice(cell, column)
                if column.kind is Kind.CHOICE
                else whole(cell)
                if column.kind is Kind.WHOLE
                else LEN(as_text(cell))
            )
            for cell in cells
        ]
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
                    is_bad_turn(turns[n], view.turn, rules.max_turns),
                    says(faults.BAD_TURN, next=view.turn, last=rules.max_turns),
                ),
                (MIN(player, *others).eq(UNREADABLE), _("Choose from the lists.")),
                (player.eq(0), says(faults.NO_PLAYER)),
                (OR(*misplaced), _("A cell here is not for a player of his role.")),
            )
        )
    form.checks(page, _TOP, len(columns), notes, page.down(1, _TOP, count))


def secrets_tab(view: View, tab: Tab, form: Form) -> None:
    page, top, count = form.page(_(tabs.SECRETS.tab), _("Secrets"), (20, 22, 56)), 8, len(view.rivals)
    page.paragraph(2, _("Optional. Whatever you leave blank is drawn. Only the referee sees this tab."))
    for row, column in enumerate((tabs.SHOTS, tabs.SAVES), 3):
        cell = labelled_input(form, page, row, column, tab)
        odd = without_letters(as_text(cell), "0123456789:,; ")
        refuse_at(form, page, column, odd.ne(""), says(faults.BAD_RINGS))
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
        different = SUM(*((LEN(without_letters(digits, str(stance))) < LEN(digits)) * 1 for stance in STANCES))
        notes.append(
            IF(
                OR(digits.eq(""), AND(LEN(digits).eq(STRATEGIES), different.eq(STRATEGIES))),
                "",
                says(faults.BAD_STRATEGIES),
            )
        )
    form.checks(page, top, 2, notes, page.down(0, top, count))
