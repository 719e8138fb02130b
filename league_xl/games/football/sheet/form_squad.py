"""The founding sheet, which counts down the budget."""

from league_xl.core.i18n import _
from league_xl.core.layout.formula import (
    AND,
    COUNTIF,
    IF,
    MAX,
    MIN,
    NOT,
    OR,
    SUM,
    SUMPRODUCT,
    Formula,
    first_of,
    joined,
    phrase,
)
from league_xl.core.layout.page import Style
from league_xl.core.orders.form import UNREADABLE, Form, headers, is_blank, whole
from league_xl.core.orders.form_parts import says, values
from league_xl.core.orders.tables import Sheet
from league_xl.games.football import problem_types
from league_xl.games.football.model import FIELD, GK, SW, Zone
from league_xl.games.football.sheet.shared.layout import NUMBER, new_players
from league_xl.games.football.sheet.tabs import LEVEL, SQUAD
from league_xl.games.football.view import View

ROWS = 25
_TOP = 7


def squad_form(view: View, sheet: Sheet, form: Form) -> None:
    rules, tab = view.rules, sheet[SQUAD]
    count = max(ROWS, len(tab.rows))
    page = form.page(_(SQUAD.tab), _("{team}: found your squad").format(team=view.team.name), (24, 11, 9, 10, 56))
    page.paragraph(
        2,
        _(
            "Name at least {size} players, with a GK. A level costs {price} K, or {keeper} K for a GK or SW. "
            "Level 0 is a trainee: {free} are free, and more cost {trainee} K each of your {cash} K in cash."
        ).format(
            size=rules.team_size,
            price=rules.level_price,
            keeper=rules.keeper_level_price,
            free=rules.free_trainees,
            trainee=rules.trainee_price,
            cash=view.cash,
        ),
    )
    page.header_row = _TOP - 1
    headers(page, _TOP - 1, [*(_(column.header) for column in SQUAD.columns), _("Cost (K)"), _("Check")], range(1, 4))

    typed = form.input(page, _TOP, 2, LEVEL, values(tab, LEVEL, count), rules.max_level)
    levels, level = form.column([whole(cell) for cell in typed])
    new = new_players(view, form, page, _TOP, tab, [NOT(is_blank(cell)) for cell in typed])
    notes = []
    for n, position in enumerate(new.position):
        price = IF(position <= NUMBER[SW], rules.keeper_level_price, rules.level_price)
        page.put(_TOP + n, 3, IF(AND(position > 0, level[n] > 0), level[n] * price, ""), Style.NUMBER)
        unclear = OR(level[n].eq(UNREADABLE), AND(position > 0, is_blank(typed[n])))
        notes.append(
            first_of(
                *new.cases[n],
                (unclear, _("Choose his level from the list.")),
                (level[n] > rules.max_level, says(problem_types.LEVEL_TOO_HIGH, most=rules.max_level)),
            )
        )
    form.checks(page, _TOP, 4, notes, new.names)

    players = form.work(SUMPRODUCT((new.positions > 0) * 1))
    cost = form.work(SUM(page.down(3, _TOP, count)))
    left = rules.founding_budget - cost
    form.refuse(players < rules.team_size, says(problem_types.SQUAD_TOO_SMALL, least=rules.team_size, count=players))
    form.refuse(COUNTIF(new.positions, NUMBER[GK]).eq(0), says(problem_types.SQUAD_WITHOUT_KEEPER))
    form.refuse(left < 0, says(problem_types.OVER_BUDGET, cost=cost, budget=rules.founding_budget))
    totals = {zone: form.work(SUMPRODUCT(new.positions.eq(NUMBER[zone]) * levels)) for zone in Zone}
    _warn_if_lopsided(view, form, new.positions, totals)
    form.warn(left > 0, says(problem_types.BUDGET_LEFT, left=left))
    trainees = form.work(SUMPRODUCT((new.positions > 0) * levels.eq(0)))
    bill = form.work(MAX(0, trainees - rules.free_trainees) * rules.trainee_price)
    form.refuse(bill > view.cash, says(problem_types.CANNOT_PAY, cost=bill, cash=view.cash))

    page.labelled(3, _("Budget left (K)"), left, Style.FIGURE)
    by_position = [joined(_(zone) + " ", totals[zone], "    ") for zone in Zone]
    page.labelled(4, _("Levels"), joined(*by_position))
    squad = _("{players} (trainees: {trainees}, for {bill} K of cash)")
    page.labelled(5, _("Squad size"), phrase(squad, players=players, trainees=trainees, bill=bill))


def _warn_if_lopsided(view: View, form: Form, positions: Formula, totals: dict[Zone, Formula]) -> None:
    least = view.rules.zone_minimum
    for zone in FIELD:
        count = COUNTIF(positions, NUMBER[zone])
        form.warn(count < least, says(problem_types.POSITION_SHORT, zone=_(zone), least=least, count=count))
    field = [totals[zone] for zone in FIELD]
    strongest, weakest = MAX(*field), MIN(*field)
    cap = MAX(1, weakest) * view.rules.balance_ratio
    form.warn(strongest > cap, says(problem_types.SQUAD_UNBALANCED, strongest=strongest, weakest=weakest, cap=cap))
