"""The Training and Club tabs."""

from collections.abc import Sequence
from dataclasses import replace

from league_xl.core.i18n import _
from league_xl.core.layout.formula import AND, IF, INDEX, INT, MAX, MIN, SUM, SUMPRODUCT, Formula, first_of, phrase
from league_xl.core.layout.page import Page, Style
from league_xl.core.orders.form import UNREADABLE, Form, as_text, folded, whole
from league_xl.core.orders.form_parts import Case, labelled_input, says, values
from league_xl.core.orders.tables import Tab
from league_xl.core.typed_words import fold
from league_xl.games.football import problem_types
from league_xl.games.football.market.values import hf_value, level_value, squad_points
from league_xl.games.football.model import DF, SW
from league_xl.games.football.season.training import coming_loss, level_price, room
from league_xl.games.football.sheet import options, tabs
from league_xl.games.football.sheet.form_market import Business, outsiders
from league_xl.games.football.sheet.shared.layout import TOP, table_head
from league_xl.games.football.view import View

Inputs = Sequence[tuple[Formula, Formula]]
"""For each player: the levels that he gains, and the number of his As DF choice."""


def training_inputs(view: View, tab: Tab, form: Form, page: Page) -> Inputs:
    rules, count = view.rules, len(view.squad)
    note = _("Change the training that is filled in as you like. A level costs {pv} PV, or {keeper} for a GK or SW.")
    names = [
        *(_(column.header) for column in tabs.TRAINING.columns),
        _("Position"),
        _("Age"),
        _("Level"),
        _("Ageing"),
        _("New level"),
        _("PV"),
    ]
    table_head(page, note.format(pv=rules.level_pv, keeper=rules.keeper_level_pv), names, range(1, len(names)))
    form.fixed_rows(page, TOP, [player.name for player in view.squad])
    inputs = []
    rows = zip(view.squad, values(tab, tabs.GAIN, count), values(tab, tabs.AS_DEFENDER, count), strict=True)
    for row, (player, gain, convert) in enumerate(rows, TOP):
        most = room(player, view.day, rules)
        cells = [
            form.input(page, row, at, column, [value], most)[0] if open_ else page.cell(row, at, value, Style.CLOSED)
            for at, column, value, open_ in (
                (1, tabs.GAIN, gain, most),
                (2, tabs.AS_DEFENDER, convert, most and player.position is SW),
            )
        ]
        inputs.append((form.work(whole(cells[0])), form.work(form.choice(cells[1], tabs.AS_DEFENDER))))
    return inputs


def trained_values(view: View, inputs: Inputs) -> list[Formula]:
    """Each player's value after training and before ageing (football-119, football-120)."""
    rules, worths = view.rules, []
    for player, (gain, convert) in zip(view.squad, inputs, strict=True):
        rate = IF(convert.eq(1), level_value(replace(player, position=DF), rules), level_value(player, rules))
        worths.append(
            IF(gain > 0, INT(rate * MIN(rules.max_level, gain + player.level) / 100), hf_value(player, rules))
        )
    return worths


def training_checks(view: View, form: Form, page: Page, inputs: Inputs, business: Business) -> None:
    rules, notes = view.rules, []
    for n, (player, (gain, convert)) in enumerate(zip(view.squad, inputs, strict=True)):
        loss, most = coming_loss(player, view.day, rules), room(player, view.day, rules)
        level = MIN(rules.max_level, MAX(0, gain) + (player.level - loss))
        unformed = _("dropped") if view.day.half == 2 else 0
        price = IF(convert.eq(1), rules.level_pv, level_price(player, rules))
        details = (
            _(player.position),
            player.age,
            player.level,
            -loss,
            unformed if player.trainee_matches else IF(level > 0, level, _("retires")),
        )
        for at, detail in enumerate((*details, IF(gain > 0, gain * price, "")), 3):
            page.put(TOP + n, at, detail, Style.TOTAL if at == 7 else Style.NUMBER)
        cases: list[Case] = [
            (MIN(gain, convert).eq(UNREADABLE), _("Choose from the lists.")),
            (gain.eq(0), ""),
            (int(player.trainee_matches > 0), says(problem_types.NOT_FORMED)),
            (AND(convert.eq(1), int(player.position is not SW)), says(problem_types.NO_LIBERO_TO_CONVERT)),
            (AND(convert.ne(1), int(player.libero_matches > 0)), says(problem_types.ONLY_AS_DEFENDER)),
            (gain > most, says(problem_types.OVERTRAINED, most=most)),
            (INDEX(business.sold, n + 1) > outsiders(view), says(problem_types.TRAINED_AND_SOLD)),
        ]
        notes.append(first_of(*cases))
    form.checks(page, TOP, 9, notes, page.down(0, TOP, len(inputs)))
    spent = form.work(SUM(page.down(8, TOP, max(1, len(inputs)))) + business.signings_pv)
    form.refuse(spent > view.pv, says(problem_types.TOO_MUCH_TRAINING, count=spent, most=view.pv))
    form.warn(spent <= view.pv - rules.level_pv, says(problem_types.PV_UNUSED, count=spent, most=view.pv))
    page.labelled(3, _("PV spent"), phrase(_("{count} of {most}"), count=spent, most=view.pv))
    page.labelled(4, _("Cash (K)"), _("{cash}, with this break's income and prizes").format(cash=view.cash))


def club_tab(view: View, tab: Tab, form: Form, page: Page) -> None:
    rules, points = view.rules, squad_points(view.club.players)
    note = _(
        "When the auction ends, a squad under {low} points is liquidated, and its coach starts again in the lowest "
        "division. Under {high} points, or if he took over this season, he may choose to."
    )
    page.paragraph(2, note.format(low=rules.liquidation_points, high=rules.rebuild_points))
    page.labelled(3, _("Squad points"), _("{points} now: levels, with GK and SW doubled").format(points=points))
    rebuild = labelled_input(form, page, 4, tabs.REBUILD, tab)
    if view.replacement:
        name = labelled_input(form, page, 5, tabs.NEW_NAME, tab)
        taken = form.constants([fold(own) for own in options.taken_names(view)])
        form.refuse(
            AND(as_text(name).ne(""), SUMPRODUCT(taken.eq(form.work(folded(name))) * 1) > 0),
            says(problem_types.NAME_TAKEN),
        )
    elif points >= rules.rebuild_points:
        form.warn(rebuild.eq(1), says(problem_types.CANNOT_REBUILD, limit=rules.rebuild_points))
