"""The Forecast tab: the exact odds against a guess at the opponent, before cards. The tool never reads it."""

from dataclasses import dataclass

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
from league_xl.core.orders.tables import NO, Column, Kind
from league_xl.games.football.model import DF, FIELD, FW, GK, KEEPERS, MF, SW, Zone
from league_xl.games.football.rules import Rules
from league_xl.games.football.sheet.tabs import TRAP
from league_xl.games.football.view import View

_GUESS = Column(N_("Them"), Kind.WHOLE, N_("Your guess at their total in this zone, with their points."), high=99)
_MOST_GOALS = 200
"""The sums over scores stop here. They are exact unless both teams have more shots than this."""


@dataclass(frozen=True)
class LiveTeam:
    totals: dict[Zone, Formula]
    libero: Formula
    trap: Formula


def forecast(view: View, form: Form, page: Page, ours: LiveTeam) -> None:
    rules = view.rules
    form.unread.append(page)
    page.paragraph(
        2,
        _(
            "Type your guess at their totals. It starts from their strongest team in the published rosters, "
            "without home points, motivation or hard play. The odds are exact, before cards. This tab is not an order."
        ),
    )
    headers(page, 3, [_("Totals"), _("You"), _(_GUESS.header)], range(1, 3))
    guess = {}
    for row, zone in enumerate(Zone, 4):
        page.put(row, 0, _(zone), Style.LABEL)
        page.put(row, 1, ours.totals[zone], Style.NUMBER)
        most = rules.max_level if zone in KEEPERS else _GUESS.high
        [cell] = form.input(page, row, 2, _GUESS, [view.guess.totals[zone]], most)
        guess[zone] = form.work(MAX(0, whole(cell)))
    page.put(9, 0, _("Plays the trap"), Style.LABEL)
    page.put(9, 1, IF(ours.trap, _("yes"), _("no")), Style.CENTRED)
    [trap] = form.input(page, 9, 2, TRAP, [NO])
    page.paragraph(9, _("Not possible with a SW."), column=3)
    theirs = LiveTeam(guess, guess[SW] > 0, form.work(AND(form.choice(trap, TRAP).eq(1), guess[SW].eq(0))))

    headers(page, 11, [_("Shots"), _("You"), _(_GUESS.header)], range(1, 3))
    labels = [*(_("From {zone}").format(zone=_(zone)) for zone in FIELD), _("All shots"), _("Chance of each shot")]
    for row, label in enumerate(labels, 12):
        page.put(row, 0, label, Style.LABEL)
    attacks = []
    for column, (side, other) in enumerate(((ours, theirs), (theirs, ours)), 1):
        by_zone = [
            page.cell(row, column, count, Style.NUMBER) for row, count in enumerate(_shots(side, other, rules), 12)
        ]
        shots = page.cell(15, column, SUM(*by_zone), Style.TOTAL)
        attacks.append((shots, page.cell(16, column, _goal_chance(other, rules), Style.PERCENT)))

    headers(page, 18, [_("Outcome"), _("Chance")], range(1, 2))
    win, draw = _odds(form, *attacks)
    for row, (label, chance) in enumerate(
        ((_("Win"), win), (_("Draw"), draw), (_("Loss"), MAX(0, 1 - win - draw))), 19
    ):
        page.put(row, 0, label, Style.LABEL)
        page.put(row, 1, chance, Style.PERCENT)
    page.strong_rows |= {19, 20, 21}


def _shots(ours: LiveTeam, theirs: LiveTeam, rules: Rules) -> list[Formula]:
    def share(lead: Formula, divisor: Formula | int) -> Formula:
        return INT((MAX(0, lead) + divisor - 1) / divisor)

    return [
        share(ours.totals[DF] - theirs.totals[FW], rules.df_levels_per_shot),
        share(ours.totals[MF] - theirs.totals[MF], IF(theirs.trap, 1, rules.mf_levels_per_shot)),
        share(ours.totals[FW] - theirs.totals[DF] - theirs.totals[SW], IF(theirs.trap, rules.trap_divisor, 1)),
    ]


def _goal_chance(team: LiveTeam, rules: Rules) -> Formula:
    stops = IF(team.libero, MIN(100, team.totals[SW] * rules.sw_stop_per_level + rules.sw_stop_base), 0)
    saves = MIN(100, team.totals[GK] * rules.gk_save_per_level + rules.gk_save_base)
    return (100 - stops) * (100 - saves) / 10_000


def _odds(form: Form, ours: tuple[Formula, Formula], theirs: tuple[Formula, Formula]) -> tuple[Formula, Formula]:
    """Each team's goals are binomial. Sums run over the goals that both teams could score."""
    goals = row_numbers(_MOST_GOALS + 1) - 1
    possible = goals <= form.work(MIN(ours[0], theirs[0]))

    def chance(shots: Formula, each: Formula, *, at_most: bool) -> Formula:
        # No shots is written as one hopeless shot, which every spreadsheet accepts.
        return BINOMDIST(goals * possible, MAX(1, shots), each * (shots > 0), int(at_most))

    they_score = possible * chance(*theirs, at_most=False)
    win = SUMPRODUCT(they_score * (1 - chance(*ours, at_most=True)))
    draw = SUMPRODUCT(they_score * chance(*ours, at_most=False))
    return form.work(in_array(win)), form.work(in_array(draw))
