"""The Squad tab."""

from collections.abc import Mapping

from league_xl.core.i18n import _
from league_xl.core.layout.formula import (
    AND,
    COUNTIF,
    IF,
    INDEX,
    LEN,
    MAX,
    MIN,
    OR,
    SUM,
    SUMPRODUCT,
    Formula,
    first_of,
    without_letters,
)
from league_xl.core.layout.page import Style
from league_xl.core.orders.form import UNREADABLE, Form, as_text, folded, whole
from league_xl.core.orders.form_parts import CHOSE_YES, Case, says, table_head, values
from league_xl.core.orders.tables import NAME_LENGTH, Column, Kind, Tab
from league_xl.core.typed_words import fold
from league_xl.games.quidditch import problem_types, squads
from league_xl.games.quidditch.deeds import EXP, STARTERS, Role, Skill
from league_xl.games.quidditch.orders import Who
from league_xl.games.quidditch.sheet import tabs
from league_xl.games.quidditch.sheet.form_cells import has_figure
from league_xl.games.quidditch.sheet.words import by_word, width_for
from league_xl.games.quidditch.view import View

_TOP = 4


def squad_tab(view: View, tab: Tab, form: Form) -> None:
    rules, columns = view.rules, tabs.SQUAD.columns
    page, count = (
        form.page(_(tabs.SQUAD.tab), _("Your squad"), (22, width_for(Role, 10), *[6] * len(Skill), 12, 9, 11, 50)),
        len(STARTERS) + rules.substitutes,
    )
    note = (
        _("Each player may move {moved} points, but not his EXP. A new name is a new player, with {exp} EXP at most.")
        if view.squad
        else _(
            "A sound team is filled in. Rename the players, and add substitutes if you wish. Each has {points} points, "
            "with {exp} EXP at most."
        )
    )
    note = note.format(moved=rules.movable_points, exp=rules.first_exp, points=rules.skill_points)
    page.paragraph(2, _("{note} The Actions tab shows what each skill is for.").format(note=note))
    table_head(
        page, _TOP - 1, [*(_(column.header) for column in columns), _("Points left")], range(1, len(columns) + 1)
    )
    highs = {**dict.fromkeys(tabs.SKILLS.values(), rules.skill_cap), tabs.LEADERSHIP: rules.leadership_cap}
    cells = {
        column: form.input(page, _TOP, at, column, values(tab, column, count), highs.get(column))
        for at, column in enumerate(columns)
    }
    keys, key = form.column([folded(cell) for cell in cells[tabs.NAME]])
    numbers = {
        column: form.column(
            [whole(cell) if column.kind is Kind.WHOLE else form.choice(cell, column) for cell in cells[column]]
        )
        for column in columns[1:]
    }
    veterans = form.constants(["", *(fold(player.name) for player in view.players)])
    their_numbers, notes = form.constants(range(len(view.players) + 1)), []
    for n in range(count):
        own, name = {column: each[n] for column, (_range, each) in numbers.items()}, cells[tabs.NAME][n]
        given = (has_figure(cells[column][n]) if column.kind is Kind.WHOLE else own[column].ne(0) for column in own)
        used = form.work(OR(key[n].ne(""), *given))
        left, cases = _build(view, form, own, form.work(SUMPRODUCT(veterans.eq(key[n]) * their_numbers)))
        page.put(_TOP + n, len(columns), IF(used, left, ""), Style.TOTAL)
        naming: list[Case] = [
            (
                OR(key[n].eq(""), own[tabs.ROLE] < 1, MIN(*own.values()).eq(UNREADABLE)),
                _("Give a name, and choose from the lists."),
            ),
            (
                OR(LEN(as_text(name)) > NAME_LENGTH, form.find(key[n], list(by_word(Who))) > 0),
                _("Choose another name."),
            ),
            (
                LEN(without_letters(as_text(name), ",")) < LEN(without_letters(as_text(name), "")),
                says(problem_types.COMMA),
            ),
            (SUMPRODUCT(keys.eq(key[n]) * 1) > 1, _("Two players have this name.")),
        ]
        notes.append(IF(used, first_of(*naming, *cases), ""))
        form.warn(AND(used, left > 0), _("a player has points left."))
    form.checks(page, _TOP, len(columns) + 1, notes, page.down(0, _TOP, count))
    short = (COUNTIF(numbers[tabs.ROLE][0], n) < STARTERS.count(role) for n, role in enumerate(Role, 1))
    form.refuse(OR(*short), says(problem_types.TOO_FEW))
    form.refuse(COUNTIF(numbers[tabs.CAPTAIN][0], CHOSE_YES).ne(1), says(problem_types.ONE_CAPTAIN))


def _build(view: View, form: Form, own: Mapping[Column, Formula], known: Formula) -> tuple[Formula, list[Case]]:
    """The points left, and the faults. `known` is his number in last season's squad, or 0."""
    rules, players = view.rules, view.players

    def before(figures: list[int]) -> Formula:
        return INDEX(form.constants([0, *figures]), known + 1)

    skills, captain, leadership = (
        {skill: own[column] for skill, column in tabs.SKILLS.items()},
        own[tabs.CAPTAIN].eq(CHOSE_YES),
        own[tabs.LEADERSHIP],
    )
    most = form.work(IF(captain, rules.captain_points, rules.skill_points))
    spent = form.work(SUM(*skills.values(), leadership) - before([p.earned for p in players]))
    changes = {skill: form.work(skills[skill] - before([p.skills[skill] for p in players])) for skill in Skill}
    moved = form.work(MIN(SUM(*(MAX(0, c) for c in changes.values())), SUM(*(MAX(0, 0 - c) for c in changes.values()))))
    spare = before([p.leadership if p.captain else rules.captain_points - squads.spent(p) for p in players])
    stays_captain = AND(captain, before([int(p.captain) for p in players]) > 0)
    refixed = OR(
        own[tabs.ROLE].ne(before([list(Role).index(p.role) + 1 for p in players])),
        changes[EXP].ne(0),
        AND(stays_captain, leadership.ne(before([p.leadership for p in players]))),
    )
    return most - spent, [
        (MAX(*skills.values()) > rules.skill_cap, says(problem_types.SKILL_CAP, most=rules.skill_cap)),
        (leadership > captain * rules.leadership_cap, says(problem_types.LEADERSHIP, most=rules.leadership_cap)),
        (spent > most, says(problem_types.OVER_BUDGET, spent=spent, most=most)),
        (known.eq(0), IF(skills[EXP] > rules.first_exp, says(problem_types.FIRST_EXP, most=rules.first_exp), "")),
        (refixed, _("His role, his EXP and his leadership cannot be changed.")),
        (leadership > spare, says(problem_types.NEW_LEADERSHIP, most=spare)),
        (moved > rules.movable_points, says(problem_types.MOVED_TOO_MUCH, moved=moved, most=rules.movable_points)),
    ]
