"""The Tactics tab."""

from collections.abc import Mapping
from dataclasses import dataclass

from league_xl.core.i18n import _, decimal
from league_xl.core.layout.formula import AND, IF, INDEX, INT, MAX, MIN, MOD, OR, SUM, Formula, first_of, joined, phrase
from league_xl.core.layout.page import Page, Style
from league_xl.core.orders.form import UNREADABLE, Form, headers, whole
from league_xl.core.orders.form_parts import Case, labelled_input, says
from league_xl.core.orders.tables import Column, Tab, Table
from league_xl.games.football import problem_types
from league_xl.games.football.match.discipline import card_risks, injury_risk
from league_xl.games.football.model import FIELD, KEEPERS, SW, Zone
from league_xl.games.football.orders import Venue
from league_xl.games.football.sheet.forecast import LiveTeam
from league_xl.games.football.sheet.form_lineup import Fielded
from league_xl.games.football.sheet.tabs import HARD_PLAY, HOME, LINEUP, MOTIVATION, ROUNDS_AWAY, TACTICS, TRAP
from league_xl.games.football.view import View

_TOP = 13
Placed = dict[Column, dict[Zone, Formula]]


@dataclass(frozen=True)
class Terms:
    """Those of a friendly are live, since the coach chooses them."""

    played: Formula | None
    opponent: str
    venue: str
    home_points: Formula
    hard_play: Formula


def tactics_tab(
    view: View, tab: Tab, form: Form, pages: Mapping[Table, Page], fielded: Fielded, terms: Terms
) -> LiveTeam:
    rules, page, widest = view.rules, pages[TACTICS], view.allowance(Venue.HOME)
    limits = {HOME: widest.home, MOTIVATION: widest.motivation, HARD_PLAY: widest.hard_play}
    page.labelled(2, _("Opponent"), terms.opponent)
    page.labelled(3, _("Venue"), terms.venue)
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
                (home + motivation > 0, says(problem_types.BONUS_ON_KEEPER)),
                *(
                    [(AND(hard > 0, fielded.counts[SW].eq(0)), says(problem_types.HARD_PLAY_ON_NOBODY))]
                    if zone is SW
                    else []
                ),
                (MOD(hard, rules.keeper_hard_play) > 0, says(problem_types.ODD_HARD_PLAY, cost=rules.keeper_hard_play)),
                (
                    AND(hard > 0, totals[zone] > rules.max_level),
                    says(problem_types.HARD_PLAY_PAST_CAP, most=rules.max_level),
                ),
            ]
        notes.append(first_of(*cases))
    form.checks(page, _TOP, 7, notes, page.down(0, _TOP, len(Zone)))
    _points_spent(view, form, page, terms, {column: form.work(SUM(*placed[column].values())) for column in limits})
    cap = _balance(view, form, page, totals)
    with form.only_if(None):
        trap = labelled_input(form, page, 9, TRAP, tab).eq(1)
        labelled_input(form, page, 10, ROUNDS_AWAY, tab)
    page.heights[11] = 8
    line = joined(*(joined(_(zone) + " ", totals[zone], "    ") for zone in Zone))
    pages[LINEUP].labelled(4, _("Totals, with points"), line)
    libero = fielded.counts[SW] > 0
    form.refuse(AND(trap, libero), says(problem_types.TRAP_WITH_LIBERO))
    return LiveTeam({z: MIN(total, cap) if z in FIELD else total for z, total in totals.items()}, libero, trap)


def _points_spent(view: View, form: Form, page: Page, terms: Terms, spent: dict[Column, Formula]) -> None:
    rules = view.rules
    home, motivation, hard = spent.values()
    allowed = view.allowance().motivation
    too_much_home = IF(
        terms.home_points > 0,
        says(problem_types.TOO_MUCH_HOME, count=home, most=terms.home_points),
        says(problem_types.NOT_AT_HOME),
    )
    form.refuse(home > terms.home_points, too_much_home)
    form.refuse(motivation > allowed, says(problem_types.TOO_MUCH_MOTIVATION, count=motivation, most=allowed))
    form.refuse(hard > terms.hard_play, says(problem_types.TOO_MUCH_HARD_PLAY, count=hard, most=terms.hard_play))
    form.warn(home < terms.home_points, says(problem_types.HOME_UNUSED, count=home, most=terms.home_points))

    share = _("{count} of {most}")
    page.labelled(4, _("Home spent"), phrase(share, count=home, most=terms.home_points))
    with_left = _("{count} of {most}; {left} left this season, before this match")
    page.labelled(
        5, _("Motivation spent"), phrase(with_left, count=motivation, most=allowed, left=view.motivation_left)
    )
    page.labelled(6, _("Hard play spent"), phrase(share, count=hard, most=terms.hard_play))
    risk = _("Each player: {booking}% booked, {red}% sent off, and {injury}% injured if the opponent plays clean")
    risks = []
    for points in range(rules.max_hard_play + 1):
        booking, red = card_risks(points, rules)
        injury = injury_risk(points, rules)
        risks.append(risk.format(booking=_percent(booking), red=_percent(red), injury=_percent(injury)))
    page.labelled(
        7, _("Card risk"), IF(OR(hard < 0, hard > rules.max_hard_play), "", INDEX(form.constants(risks), hard + 1))
    )


def _percent(in_ten_thousand: int) -> str:
    return decimal(f"{in_ten_thousand / 100:g}")


def _balance(view: View, form: Form, page: Page, totals: dict[Zone, Formula]) -> Formula:
    """Returns the most that a field zone can count for."""
    field = [totals[zone] for zone in FIELD]
    strongest, weakest = form.work(MAX(*field)), form.work(MIN(*field))
    cap = form.work(MAX(1, weakest) * view.rules.balance_ratio)
    if view.can_balance:
        form.refuse(strongest > cap, says(problem_types.UNBALANCED, strongest=strongest, weakest=weakest, cap=cap))
    else:
        form.warn(strongest > cap, says(problem_types.CANNOT_BALANCE, cap=cap))
    line = _("Strongest zone {strongest}; the weakest, at {weakest}, allows {cap}")
    page.labelled(8, _("Balance rule"), phrase(line, strongest=strongest, weakest=weakest, cap=cap))
    return cap
