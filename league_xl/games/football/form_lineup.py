"""The Lineup and Trainees tabs."""

from dataclasses import dataclass

from league_xl.core.form import UNREADABLE, Form, folded, headers
from league_xl.core.formula import (
    AND,
    COUNTIF,
    IF,
    INDEX,
    MAX,
    MIN,
    OR,
    SUM,
    SUMIF,
    SUMPRODUCT,
    Formula,
    first_of,
    phrase,
)
from league_xl.core.i18n import _
from league_xl.core.names import fold
from league_xl.core.page import Page, Style
from league_xl.core.tables import Sheet
from league_xl.games.football import faults
from league_xl.games.football.form_parts import NUMBER, Case, new_players, says, trainee_cost, values
from league_xl.games.football.model import DF, FIELD, GK, SW, Zone
from league_xl.games.football.players import free_trainees, level_in
from league_xl.games.football.tabs import LINEUP, PLAYER, TRAINEES, ZONE
from league_xl.games.football.view import View
from league_xl.games.football.wording import absence, private_status

TRAINEE_ROWS = 6
_TOP = 6


@dataclass(frozen=True)
class Fielded:
    """The live count and sum of levels of each zone."""

    counts: dict[Zone, Formula]
    levels: dict[Zone, Formula]


def _zone_cases(position: Formula, zone: Formula) -> list[Case]:
    return [
        (zone.eq(UNREADABLE), _("Choose his zone from the list.")),
        (OR(zone.eq(0), zone.eq(position)), ""),
        (position.eq(NUMBER[GK]), says(faults.KEEPER_OUTFIELD)),
        (zone.eq(NUMBER[GK]), says(faults.NOT_A_KEEPER)),
        (zone.eq(NUMBER[SW]), says(faults.NOT_A_LIBERO)),
    ]


def lineup_rows(view: View, sheet: Sheet, form: Form, page: Page) -> tuple[Formula, Formula]:
    """Returns the ranges of zone numbers and of levels. Rows look their player up, so sorting them is harmless."""
    players, tab = view.club.players, sheet[LINEUP]
    count = len(tab.rows)
    page.header_row = _TOP - 1
    names = [_(PLAYER.header), _(ZONE.header), _("Position"), _("Level"), _("Plays at"), _("Status"), _("Check")]
    headers(page, _TOP - 1, names, range(1, 5))
    keys = form.constants([fold(player.name) for player in players])
    numbers = form.constants(range(1, len(players) + 1))
    positions = form.constants([NUMBER[player.position] for player in players])
    absences = form.column([str(absence(player) or "-") for player in players])[0]
    levels = form.constants([level_in(player, zone, view.rules) for player in players for zone in Zone])

    typed = [page.cell(_TOP + n, 0, row.text(PLAYER), Style.TEXT) for n, row in enumerate(tab.rows)]
    whos, who = form.column([SUMPRODUCT(keys.eq(folded(name)) * numbers) for name in typed])
    zones, zone = form.column([form.choice(c, ZONE) for c in form.input(page, _TOP, 1, ZONE, values(tab, ZONE, count))])
    notes = []
    for n in range(count):
        if who[n].value:
            player = players[who[n].value - 1]
            status = private_status(player, view.rules)
            page.put(_TOP + n, 2, _(player.position), Style.CENTRED)
            page.put(_TOP + n, 3, player.level, Style.NUMBER)
            page.put(_TOP + n, 5, status, Style.LONG_TEXT if player.available else Style.FAULT)
            page.fit(_TOP + n, status, page.widths[5])
        level = INDEX(levels, (who[n] - 1) * len(Zone) + zone[n])
        page.put(_TOP + n, 4, IF(AND(who[n] > 0, zone[n] > 0), level, ""), Style.NUMBER)
        reason = INDEX(absences, who[n])
        notes.append(
            first_of(
                (AND(who[n].eq(0), zone[n].eq(0)), ""),
                (who[n].eq(0), _("He is not in your squad.")),
                (COUNTIF(whos, who[n]) > 1, says(faults.PLAYER_TWICE)),
                (AND(zone[n] > 0, reason.ne("-")), says(faults.UNAVAILABLE, reason=reason)),
                *_zone_cases(INDEX(positions, who[n]), zone[n]),
            )
        )
    form.checks(page, _TOP, 6, notes, page.down(0, _TOP, count))
    return zones, page.down(4, _TOP, count)


def trainee_rows(view: View, sheet: Sheet, form: Form, page: Page) -> tuple[Formula, Formula, Formula]:
    """Returns the ranges of zone numbers, of levels and of position numbers."""
    rules, tab = view.rules, sheet[TRAINEES]
    count = max(TRAINEE_ROWS, len(tab.rows))
    help_text = _(
        "Optional. Name a new trainee here, and give him a zone to field him at once. "
        "He plays {matches} matches at level 0, and is then level {level}."
    )
    page.paragraph(2, help_text.format(matches=rules.trainee_matches, level=rules.formed_level))
    page.header_row = _TOP - 1
    headers(
        page, _TOP - 1, [*(_(column.header) for column in TRAINEES.columns), _("Plays at"), _("Check")], range(1, 4)
    )
    zones, zone = form.column([form.choice(c, ZONE) for c in form.input(page, _TOP, 2, ZONE, values(tab, ZONE, count))])
    new = new_players(view, form, page, _TOP, tab, [cell.ne(0) for cell in zone])
    for n, position in enumerate(new.position):
        at_ease = OR(zone[n].eq(position), AND(position.eq(NUMBER[SW]), zone[n].eq(NUMBER[DF])))
        page.put(_TOP + n, 3, IF(zone[n] > 0, IF(at_ease, 0, -rules.position_loss), ""), Style.NUMBER)
    notes = [first_of(*new.cases[n], *_zone_cases(new.position[n], zone[n])) for n in range(count)]
    form.checks(page, _TOP, 4, notes, new.names)
    cost = trainee_cost(view, form, SUMPRODUCT((new.positions > 0) * 1))
    free = _("{free} left this season, then {price} K each")
    page.labelled(3, _("Free trainees"), free.format(free=free_trainees(view.club, rules), price=rules.trainee_price))
    page.labelled(4, _("Cost"), phrase(_("{cost} K of your {cash} K"), cost=cost, cash=view.cash))
    return zones, page.down(3, _TOP, count), new.positions


def team_rows(view: View, sheet: Sheet, form: Form, lineup: Page, trainees: Page) -> Fielded:
    rules = view.rules
    zones, levels = lineup_rows(view, sheet, form, lineup)
    new_zones, new_levels, new_positions = trainee_rows(view, sheet, form, trainees)
    counts = {zone: form.work(COUNTIF(zones, n) + COUNTIF(new_zones, n)) for zone, n in NUMBER.items()}
    sums = {zone: form.work(SUMIF(zones, n, levels) + SUMIF(new_zones, n, new_levels)) for zone, n in NUMBER.items()}

    fit = [player.position is GK for player in view.club.players if player.available]
    keepers = form.work(MIN(1, COUNTIF(new_positions, NUMBER[GK]) + sum(fit)))
    outfield = form.work(MIN(rules.team_size - 1, SUMPRODUCT((new_positions > NUMBER[GK]) * 1) + fit.count(False)))
    fielded, wanted = form.work(SUM(*counts.values())), keepers + outfield
    form.refuse(AND(keepers > 0, counts[GK].ne(1)), says(faults.KEEPER_COUNT, count=counts[GK]))
    form.refuse(counts[SW] > 1, says(faults.LIBERO_COUNT, count=counts[SW]))
    form.refuse(fielded.ne(wanted), says(faults.TEAM_SIZE, count=fielded, wanted=wanted))
    gaps = form.work(SUM(*(MAX(0, rules.zone_minimum - counts[zone]) for zone in FIELD)))
    for zone in FIELD:
        short = AND(counts[zone] < rules.zone_minimum, gaps > rules.team_size - 1 - outfield)
        form.refuse(short, says(faults.ZONE_SHORT, zone=_(zone), least=rules.zone_minimum, count=counts[zone]))

    line = phrase(_("{count} of {wanted}"), count=fielded, wanted=wanted)
    helped = phrase(_("{count} of {wanted}; the federation lends the rest"), count=fielded, wanted=wanted)
    lineup.labelled(3, _("Fielded"), IF(wanted < rules.team_size, helped, line))
    return Fielded(counts, sums)
