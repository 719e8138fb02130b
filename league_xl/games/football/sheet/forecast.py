"""The Forecast tab: the exact odds against a guess at the opponent, before cards. The tool never reads it.

Its formulas follow `match/shots.py`, and must change with it.
"""

from typing import NamedTuple

from league_xl.core.i18n import N_, _
from league_xl.core.layout.formula import (
    AND,
    BINOMDIST,
    IF,
    INT,
    MAX,
    MIN,
    SUM,
    SUMPRODUCT,
    Formula,
    in_array,
    row_numbers,
)
from league_xl.core.layout.page import Page, Style
from league_xl.core.orders.form import Form, headers, whole
from league_xl.core.orders.form_parts import CHOSE_YES
from league_xl.core.orders.tables import NO, Column, Kind
from league_xl.games.football.model import DF, FIELD, FW, GK, KEEPERS, MF, SW, Zone
from league_xl.games.football.rules import Rules
from league_xl.games.football.sheet.shared.table_figures import from_table
from league_xl.games.football.sheet.tactics import TRAP, TeamCells
from league_xl.games.football.view import View

FORECAST_TAB = N_("Forecast")
_GUESS = Column(N_("Them"), Kind.WHOLE, N_("Your guess at their total in this zone, with their points."), high=99)
_MOST_GOALS = 200
"""The sums over scores stop here. They are exact unless both teams have more shots than this."""


class _Attack(NamedTuple):
    shots: Formula
    goal_chance: Formula


def lay_out(view: View, form: Form, opponent: str, ours: TeamCells) -> None:
    page = form.page(_(FORECAST_TAB), _("Your chances against {team}").format(team=opponent), (22, 11, 11, 20))
    form.unread.append(page)
    note = _(
        "Type your guess at their totals. It starts from their strongest team in the published rosters, "
        "without home points, motivation or hard play. The odds are exact, before cards. This tab is not an order."
    )
    page.paragraph(2, note)
    theirs = _lay_out_totals(view, form, page, ours)

    headers(page, 11, [_("Shots"), _("You"), _(_GUESS.header)], centred=range(1, 3))
    labels = [*(_("From {zone}").format(zone=_(zone)) for zone in FIELD), _("All shots"), _("Chance of each shot")]
    for row, label in enumerate(labels, 12):
        page.put(row, 0, label, Style.LABEL)
    our_attack = _lay_out_attack(view.rules, page, 1, attackers=ours, defenders=theirs)
    their_attack = _lay_out_attack(view.rules, page, 2, attackers=theirs, defenders=ours)

    headers(page, 18, [_("Outcome"), _("Chance")], centred=range(1, 2))
    win, draw = _odds(form, our_attack, their_attack)
    outcomes = {_("Win"): win, _("Draw"): draw, _("Loss"): MAX(0, 1 - win - draw)}
    for row, (label, chance) in enumerate(outcomes.items(), 19):
        page.put(row, 0, label, Style.LABEL)
        page.put(row, 1, chance, Style.PERCENT)
        page.strong_rows.add(row)


def _lay_out_totals(view: View, form: Form, page: Page, ours: TeamCells) -> TeamCells:
    """Returns the opponent, as the coach guesses him."""
    headers(page, 3, [_("Totals"), _("You"), _(_GUESS.header)], centred=range(1, 3))
    guess = {}
    for row, zone in enumerate(Zone, 4):
        page.put(row, 0, _(zone), Style.LABEL)
        page.put(row, 1, ours.totals[zone], Style.NUMBER)
        most = view.rules.max_level if zone in KEEPERS else _GUESS.high
        [cell] = form.input(page, row, 2, _GUESS, [view.guess.totals[zone]], most)
        guess[zone] = form.work(MAX(0, whole(cell)))
    page.put(9, 0, _("Plays the trap"), Style.LABEL)
    page.put(9, 1, IF(ours.plays_trap, _("yes"), _("no")), Style.CENTRED)
    [trap] = form.input(page, 9, 2, TRAP, [NO])
    page.paragraph(9, _("Not possible with a SW."), column=3)
    plays_trap = form.work(AND(form.choice(trap, TRAP).eq(CHOSE_YES), guess[SW].eq(0)))
    return TeamCells(guess, guess[SW] > 0, plays_trap)


def _lay_out_attack(rules: Rules, page: Page, column: int, attackers: TeamCells, defenders: TeamCells) -> _Attack:
    by_zone = [
        page.cell(row, column, shots, Style.NUMBER) for row, shots in enumerate(_shots(attackers, defenders, rules), 12)
    ]
    return _Attack(
        shots=page.cell(15, column, SUM(*by_zone), Style.TOTAL),
        goal_chance=page.cell(16, column, _goal_chance(defenders, rules), Style.PERCENT),
    )


def _shots(attackers: TeamCells, defenders: TeamCells, rules: Rules) -> list[Formula]:
    """From DF, MF and FW."""

    def rounded_up(lead: Formula, divisor: Formula | int) -> Formula:
        return INT((MAX(0, lead) + divisor - 1) / divisor)

    ours, theirs = attackers.totals, defenders.totals
    return [
        rounded_up(ours[DF] - theirs[FW], rules.df_levels_per_shot),
        rounded_up(ours[MF] - theirs[MF], IF(defenders.plays_trap, 1, rules.mf_levels_per_shot)),
        rounded_up(ours[FW] - theirs[DF] - theirs[SW], IF(defenders.plays_trap, rules.trap_divisor, 1)),
    ]


def _goal_chance(defenders: TeamCells, rules: Rules) -> Formula:
    libero, keeper = defenders.totals[SW], defenders.totals[GK]
    usual_stops = MIN(100, libero * rules.sw_stop_per_level + rules.sw_stop_base)
    usual_saves = MIN(100, keeper * rules.gk_save_per_level + rules.gk_save_base)
    stops = IF(defenders.has_libero, from_table(rules, "sw_stop", libero, otherwise=usual_stops), 0)
    saves = from_table(rules, "gk_save", keeper, otherwise=usual_saves)
    return (100 - stops) * (100 - saves) / 10_000


def _odds(form: Form, ours: _Attack, theirs: _Attack) -> tuple[Formula, Formula]:
    """Of a win and of a draw. Each team's goals are binomial. Sums run over the goals that both teams could score."""
    goals = row_numbers(_MOST_GOALS + 1) - 1
    possible = goals <= form.work(MIN(ours.shots, theirs.shots))

    def chance(attack: _Attack, *, at_most: bool) -> Formula:
        # No shots is written as one hopeless shot, which every spreadsheet accepts.
        each = IF(attack.shots > 0, attack.goal_chance, 0)
        return BINOMDIST(goals * possible, MAX(1, attack.shots), each, int(at_most))

    they_score = possible * chance(theirs, at_most=False)
    win = SUMPRODUCT(they_score * (1 - chance(ours, at_most=True)))
    draw = SUMPRODUCT(they_score * chance(ours, at_most=False))
    return form.work(in_array(win)), form.work(in_array(draw))
