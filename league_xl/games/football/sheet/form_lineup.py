"""The Lineup tab."""

from dataclasses import dataclass

from league_xl.core.i18n import _
from league_xl.core.layout.formula import (
    AND,
    COUNTIF,
    IF,
    INDEX,
    MAX,
    MIN,
    SUM,
    SUMIF,
    SUMPRODUCT,
    Formula,
    first_of,
    phrase,
)
from league_xl.core.layout.page import Page, Style
from league_xl.core.orders.form import Form
from league_xl.core.orders.form_parts import says, values
from league_xl.core.orders.tables import Tab
from league_xl.games.football import problem_types
from league_xl.games.football.model import FIELD, GK, SW, Zone
from league_xl.games.football.players import level_in
from league_xl.games.football.sheet.form_market import Business
from league_xl.games.football.sheet.shared.layout import NUMBER, TOP, table_head, zone_cases
from league_xl.games.football.sheet.tabs import PLAYER, ZONE
from league_xl.games.football.view import View
from league_xl.games.football.wording import absence, private_status


@dataclass(frozen=True)
class Fielded:
    """The live count and sum of levels of each zone."""

    counts: dict[Zone, Formula]
    levels: dict[Zone, Formula]


def _rows(view: View, tab: Tab, form: Form, page: Page, sold: Formula) -> tuple[Formula, Formula]:
    """Returns the ranges of zone numbers and of levels. Rows look their player up, so sorting them is harmless."""
    players, count = view.squad, max(1, len(tab.rows))
    note = _("Give each player who plays a zone, and leave the others blank. Then see the Tactics tab.")
    table_head(
        page,
        note,
        [_(PLAYER.header), _(ZONE.header), _("Position"), _("Level"), _("Plays at"), _("Status")],
        range(1, 5),
    )
    positions = form.constants([NUMBER[player.position] for player in players])
    absences = form.column([str(absence(player) or "-") for player in players])[0]
    levels = form.constants([level_in(player, zone, view.rules) for player in players for zone in Zone])

    for n, name in enumerate(values(tab, PLAYER, count)):
        page.put(TOP + n, 0, name, Style.TEXT)
    found = form.names_in(page, TOP, 0, PLAYER, count, [player.name for player in players])
    whos, who = form.column([MAX(0, number) for number in found])
    zones, zone = form.column([form.choice(c, ZONE) for c in form.input(page, TOP, 1, ZONE, values(tab, ZONE, count))])
    notes = []
    for n in range(count):
        if who[n].value:
            player = players[who[n].value - 1]
            status = private_status(player, view.rules)
            page.put(TOP + n, 2, _(player.position), Style.CENTRED)
            page.put(TOP + n, 3, player.level, Style.NUMBER)
            page.put(TOP + n, 5, status, Style.LONG_TEXT if player.available else Style.FAULT)
            page.fit(TOP + n, status, page.widths[5])
        level = INDEX(levels, (who[n] - 1) * len(Zone) + zone[n])
        page.put(TOP + n, 4, IF(AND(who[n] > 0, zone[n] > 0), level, ""), Style.NUMBER)
        reason = INDEX(absences, who[n])
        notes.append(
            first_of(
                (who[n].eq(0), IF(zone[n].eq(0), "", _("He is not in your squad."))),
                (COUNTIF(whos, who[n]) > 1, says(problem_types.PLAYER_TWICE)),
                (AND(zone[n] > 0, reason.ne("-")), says(problem_types.UNAVAILABLE, reason=reason)),
                (AND(zone[n] > 0, INDEX(sold, who[n]) > 0), says(problem_types.SOLD_AND_FIELDED)),
                *zone_cases(INDEX(positions, who[n]), zone[n]),
            )
        )
    form.checks(page, TOP, 6, notes, page.down(0, TOP, count))
    return zones, page.down(4, TOP, count)


def lineup_tab(view: View, tab: Tab, form: Form, page: Page, business: Business) -> Fielded:
    rules, new = view.rules, (business.trainees, business.signings)
    parts = [_rows(view, tab, form, page, business.sold), *((own.zones, own.levels) for own in new)]
    counts = {zone: form.work(SUM(*(COUNTIF(zones, n) for zones, _levels in parts))) for zone, n in NUMBER.items()}
    sums = {zone: form.work(SUM(*(SUMIF(zones, n, levels) for zones, levels in parts))) for zone, n in NUMBER.items()}

    # A signing is counted on only if he is given a zone.
    fit = form.constants([NUMBER[player.position] * player.available for player in view.squad])
    present = (
        fit * business.sold.eq(0),
        business.trainees.positions,
        business.signings.positions * (business.signings.zones > 0),
    )
    keepers = form.work(MIN(1, SUM(*(SUMPRODUCT(own.eq(NUMBER[GK]) * 1) for own in present))))
    outfield = form.work(MIN(rules.team_size - 1, SUM(*(SUMPRODUCT((own > NUMBER[GK]) * 1) for own in present))))
    fielded, wanted = form.work(SUM(*counts.values())), keepers + outfield
    form.refuse(AND(keepers > 0, counts[GK].ne(1)), says(problem_types.KEEPER_COUNT, count=counts[GK]))
    form.refuse(counts[SW] > 1, says(problem_types.LIBERO_COUNT, count=counts[SW]))
    form.refuse(fielded.ne(wanted), says(problem_types.TEAM_SIZE, count=fielded, wanted=wanted))
    gaps = form.work(SUM(*(MAX(0, rules.zone_minimum - counts[zone]) for zone in FIELD)))
    for zone in FIELD:
        short = AND(counts[zone] < rules.zone_minimum, gaps > rules.team_size - 1 - outfield)
        form.refuse(short, says(problem_types.ZONE_SHORT, zone=_(zone), least=rules.zone_minimum, count=counts[zone]))

    line = phrase(_("{count} of {wanted}"), count=fielded, wanted=wanted)
    helped = phrase(_("{count} of {wanted}; the federation lends the rest"), count=fielded, wanted=wanted)
    page.labelled(3, _("Fielded"), IF(wanted < rules.team_size, helped, line))
    return Fielded(counts, sums)
