"""The sheet for a match, and its Tactics tab."""

from league_xl.core.form import UNREADABLE, Form, headers, whole
from league_xl.core.formula import AND, IF, INDEX, INT, MAX, MIN, MOD, OR, SUM, Formula, first_of, joined, phrase
from league_xl.core.i18n import _
from league_xl.core.page import Page, Style
from league_xl.core.tables import Column, Sheet, Tab
from league_xl.games.football import faults
from league_xl.games.football.discipline import card_risks, injury_risk
from league_xl.games.football.form_forecast import LiveTeam, forecast
from league_xl.games.football.form_lineup import Fielded, team_rows
from league_xl.games.football.form_parts import Case, says
from league_xl.games.football.model import FIELD, KEEPERS, SW, Zone
from league_xl.games.football.tabs import HARD_PLAY, HOME, LINEUP, MOTIVATION, ROUNDS_AWAY, TACTICS, TRAINEES, TRAP
from league_xl.games.football.view import Opponent, View, duty

_TOP = 13
Placed = dict[Column, dict[Zone, Formula]]


def match_form(view: View, opponent: Opponent, sheet: Sheet, form: Form) -> None:
    title = f"{view.team.name} - {duty(view).title}"
    lineup = form.page(_(LINEUP.tab), title, (22, 8, 9, 7, 9, 34, 52))
    tactics = form.page(_(TACTICS.tab), title, (18, 8, 11, 10, 8, 8, 8, 56))
    chances = form.page(_("Forecast"), _("Your chances against {team}").format(team=opponent.name), (22, 11, 11, 20))
    trainees = form.page(_(TRAINEES.tab), _("New trainees"), (24, 11, 9, 10, 56))

    fielded = team_rows(view, sheet, form, lineup, trainees)
    tactics.labelled(2, _("Opponent"), opponent.name)
    tactics.labelled(3, _("Venue"), _("At home") if view.at_home else _("Away"))
    ours = _tactics(view, sheet[TACTICS], form, tactics, fielded)
    lineup.paragraph(2, _("Give each player who plays a zone, and leave the others blank. Then see the Tactics tab."))
    lineup.labelled(4, _("Totals, with points"), joined(*(joined(_(z) + " ", ours.totals[z], "    ") for z in Zone)))
    forecast(view, form, chances, ours)


def _tactics(view: View, tab: Tab, form: Form, page: Page, fielded: Fielded) -> LiveTeam:
    rules = view.rules
    limits = {HOME: view.home_points, MOTIVATION: view.motivation_allowed, HARD_PLAY: rules.max_hard_play}
    names = [*(_(column.header) for column in TACTICS.columns), _("Players"), _("Levels"), _("Total"), _("Check")]
    headers(page, _TOP - 1, names, range(1, 7))
    placed: Placed = {column: {} for column in limits}
    totals, notes = {}, []
    for n, (zone, row) in enumerate(zip(Zone, tab.rows, strict=True)):
        page.put(_TOP + n, 0, _(zone), Style.LABEL)
        for at, (column, most) in enumerate(limits.items(), 1):
            if most and (zone in FIELD or column is HARD_PLAY):
                [cell] = form.input(page, _TOP + n, at, column, [row.values.get(column)], most)
            else:
                cell = page.cell(_TOP + n, at, row.values.get(column), Style.CLOSED)
            placed[column][zone] = form.work(whole(cell))
        home, motivation, hard = (placed[column][zone] for column in limits)
        extra = INT(hard / rules.keeper_hard_play) if zone in KEEPERS else home + motivation + hard
        page.put(_TOP + n, 4, fielded.counts[zone], Style.NUMBER)
        page.put(_TOP + n, 5, fielded.levels[zone], Style.NUMBER)
        totals[zone] = page.cell(_TOP + n, 6, MAX(0, fielded.levels[zone] + extra), Style.TOTAL)
        cases: list[Case] = [(MIN(home, motivation, hard).eq(UNREADABLE), _("Choose whole numbers from the lists."))]
        if zone in KEEPERS:
            cases += [
                (home + motivation > 0, says(faults.BONUS_ON_KEEPER)),
                *([(AND(hard > 0, fielded.counts[SW].eq(0)), says(faults.HARD_PLAY_ON_NOBODY))] if zone is SW else []),
                (MOD(hard, rules.keeper_hard_play) > 0, says(faults.ODD_HARD_PLAY, cost=rules.keeper_hard_play)),
                (AND(hard > 0, totals[zone] > rules.max_level), says(faults.HARD_PLAY_PAST_CAP, most=rules.max_level)),
            ]
        notes.append(first_of(*cases))
    form.checks(page, _TOP, 7, notes, page.down(0, _TOP, len(Zone)))
    _points_spent(view, form, page, {column: form.work(SUM(*placed[column].values())) for column in limits})
    cap = _balance(view, form, page, totals)
    trap = _labelled_inputs(tab, form, page)
    libero = fielded.counts[SW] > 0
    form.refuse(AND(trap, libero), says(faults.TRAP_WITH_LIBERO))
    return LiveTeam({z: MIN(total, cap) if z in FIELD else total for z, total in totals.items()}, libero, trap)


def _points_spent(view: View, form: Form, page: Page, spent: dict[Column, Formula]) -> None:
    rules = view.rules
    home, motivation, hard = spent.values()
    too_much_home = faults.TOO_MUCH_HOME if view.at_home else faults.NOT_AT_HOME
    for count, most, fault in (
        (home, view.home_points, too_much_home),
        (motivation, view.motivation_allowed, faults.TOO_MUCH_MOTIVATION),
        (hard, rules.max_hard_play, faults.TOO_MUCH_HARD_PLAY),
    ):
        form.refuse(count > most, says(fault, count=count, most=most))
    form.warn(home < view.home_points, says(faults.HOME_UNUSED, count=home, most=view.home_points))

    share = _("{count} of {most}")
    page.labelled(4, _("Home spent"), phrase(share, count=home, most=view.home_points))
    with_left = _("{count} of {most}; {left} left this season, before this match")
    page.labelled(
        5,
        _("Motivation spent"),
        phrase(with_left, count=motivation, most=view.motivation_allowed, left=view.motivation_left),
    )
    page.labelled(6, _("Hard play spent"), phrase(share, count=hard, most=rules.max_hard_play))
    risk = _("Each player: {booking:g}% booked, {red:g}% sent off, and {injury:g}% injured if the opponent plays clean")
    risks = []
    for points in range(rules.max_hard_play + 1):
        booking, red = card_risks(points, rules)
        risks.append(risk.format(booking=booking / 100, red=red / 100, injury=injury_risk(points, rules) / 100))
    page.labelled(
        7, _("Card risk"), IF(OR(hard < 0, hard > rules.max_hard_play), "", INDEX(form.constants(risks), hard + 1))
    )


def _balance(view: View, form: Form, page: Page, totals: dict[Zone, Formula]) -> Formula:
    """Returns the most that a field zone can count for."""
    field = [totals[zone] for zone in FIELD]
    strongest, weakest = form.work(MAX(*field)), form.work(MIN(*field))
    cap = form.work(MAX(1, weakest) * view.rules.balance_ratio)
    if view.can_balance:
        form.refuse(strongest > cap, says(faults.UNBALANCED, strongest=strongest, weakest=weakest, cap=cap))
    else:
        form.warn(strongest > cap, says(faults.CANNOT_BALANCE, cap=cap))
    line = _("Strongest zone {strongest}; the weakest, at {weakest}, allows {cap}")
    page.labelled(8, _("Balance"), phrase(line, strongest=strongest, weakest=weakest, cap=cap))
    return cap


def _labelled_inputs(tab: Tab, form: Form, page: Page) -> Formula:
    """Returns whether the offside trap is on."""
    cells = {}
    for row, column in ((9, TRAP), (10, ROUNDS_AWAY)):
        page.put(row, 0, _(column.header), Style.LABEL)
        [cells[column]] = form.input(page, row, 1, column, [tab.labels.values.get(column)], column.high)
        page.paragraph(row, _(column.help), column=2)
    page.heights[11] = 8
    trap, away = form.work(form.choice(cells[TRAP], TRAP)), form.work(whole(cells[ROUNDS_AWAY]))
    choose = _("Choose {label} from its list.")
    form.refuse(trap.eq(UNREADABLE), choose.format(label=_(TRAP.header)))
    form.refuse(OR(away.eq(UNREADABLE), away > ROUNDS_AWAY.high), choose.format(label=_(ROUNDS_AWAY.header)))
    return trap.eq(1)
