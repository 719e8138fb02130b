"""The Trainees and Buy tabs: players who join this round, and may play at once."""

from collections.abc import Sequence
from dataclasses import dataclass

from league_xl.core.i18n import _
from league_xl.core.layout.formula import (
    AND,
    IF,
    INDEX,
    LEN,
    MAX,
    MIN,
    NOT,
    OR,
    SUBSTITUTE,
    SUMPRODUCT,
    Formula,
    Term,
    first_of,
    joined,
)
from league_xl.core.layout.page import Page
from league_xl.core.orders.form import UNREADABLE, Form, folded, is_blank, whole
from league_xl.core.orders.form_parts import Case, says, values
from league_xl.core.orders.tables import Tab
from league_xl.core.typed_words import fold
from league_xl.games.football import problem_types
from league_xl.games.football.model import DF, SW, Phase
from league_xl.games.football.players import free_trainees
from league_xl.games.football.sheet import options, tabs
from league_xl.games.football.sheet.shared.layout import NUMBER, TOP, new_players, table_head, zone_cases
from league_xl.games.football.view import Rival, View

TRAINEE_ROWS, BUY_ROWS = 6, 4
_GAP = "  "
"""Two spaces, which no name can have in a row."""


@dataclass(frozen=True)
class Newcomers:
    """Ranges, with a cell for each row of the tab."""

    positions: Formula
    zones: Formula
    levels: Formula
    """In the zone that he plays."""


@dataclass(frozen=True)
class Purchases:
    players: Newcomers
    sellers: Formula
    prices: Formula
    told_levels: Formula
    pv: Term
    """What their training costs."""


def _zones(form: Form, page: Page, at: int, tab: Tab, count: int, match: bool) -> tuple[Formula, list[Formula]]:
    if not match:
        return form.column([0] * count)
    cells = form.input(page, TOP, at, tabs.NEW_ZONE, values(tab, tabs.NEW_ZONE, count))
    return form.column([form.choice(cell, tabs.NEW_ZONE) for cell in cells])


def _plays_at(view: View, position: Formula, zone: Formula, level: Term) -> Formula:
    at_ease = OR(zone.eq(position), AND(position.eq(NUMBER[SW]), zone.eq(NUMBER[DF])))
    return IF(zone > 0, IF(at_ease, 0, -view.rules.position_loss) + level, "")


def _headers(names: Sequence[str], match: bool) -> list[str]:
    return [*map(_, names), *[_(tabs.NEW_ZONE.header)] * match]


def trainees_tab(view: View, tab: Tab, form: Form, page: Page, match: bool) -> Newcomers:
    rules, count = view.rules, max(TRAINEE_ROWS, len(tab.rows))
    note = _("Optional. A new trainee plays {matches} matches at level 0, and is then level {level}.")
    names = _headers([tabs.PLAYER.header, tabs.POSITION.header], match)
    table_head(page, note.format(matches=rules.trainee_matches, level=rules.formed_level), names, range(1, len(names)))
    zones, zone = _zones(form, page, 2, tab, count, match)
    new = new_players(view, form, page, TOP, tab, [cell.ne(0) for cell in zone])
    notes = [first_of(*new.cases[n], *zone_cases(new.position[n], zone[n])) for n in range(count)]
    form.checks(page, TOP, len(names), notes, new.names)
    free = _("{free} left this season, then {price} K each")
    page.labelled(3, _("Free trainees"), free.format(free=free_trainees(view.club, rules), price=rules.trainee_price))
    levels = form.column([_plays_at(view, new.position[n], zone[n], 0) for n in range(count)])[0]
    return Newcomers(new.positions, zones, levels)


def _names_in_one_cell(rival: Rival) -> str:
    return _GAP + _GAP.join(fold(player.name) for player in rival.players) + _GAP


def buy_tab(view: View, tab: Tab, form: Form, page: Page, match: bool) -> Purchases:
    rules, count = view.rules, max(BUY_ROWS, len(tab.rows))
    note = _(
        "Optional. A deal counts only if the other coach puts the same players and price on his own sheet. "
        "For a swap, also fill in the Sell tab. Copy his name, position and level from the master."
    )
    training = view.day.phase is Phase.BREAK
    names = _headers([column.header for column in tabs.BUY.columns[:-2]], match) + [_(tabs.NEW_GAIN.header)] * training
    table_head(page, note, names, range(2, len(names)))
    keys, key = form.column(
        [folded(cell) for cell in form.input(page, TOP, 0, tabs.PLAYER, values(tab, tabs.PLAYER, count))]
    )
    sellers, seller = form.column(
        form.pick(page, TOP, 1, tabs.FROM, values(tab, tabs.FROM, count), list(options.sellers(view)))
    )
    paid = form.input(page, TOP, 2, tabs.PRICE, values(tab, tabs.PRICE, count), tabs.PRICE.high)
    prices, price = form.column([whole(cell) for cell in paid])
    typed = form.input(page, TOP, 3, tabs.TOLD_POSITION, values(tab, tabs.TOLD_POSITION, count))
    positions, position = form.column([form.choice(cell, tabs.TOLD_POSITION) for cell in typed])
    told = form.input(page, TOP, 4, tabs.TOLD_LEVEL, values(tab, tabs.TOLD_LEVEL, count), rules.max_level)
    told_levels, level = form.column([whole(cell) for cell in told])
    zones, zone = _zones(form, page, 5, tab, count, match)
    asked = (
        form.input(page, TOP, 5, tabs.NEW_GAIN, values(tab, tabs.NEW_GAIN, count), rules.max_level) if training else []
    )
    gains, gain = form.column([whole(cell) for cell in asked] or [0] * count)
    squads = form.constants([_names_in_one_cell(rival) for rival in view.rivals])
    notes = []
    for n in range(count):
        squad = INDEX(squads, MAX(1, seller[n]))
        at_club = LEN(SUBSTITUTE(squad, joined(_GAP, key[n], _GAP), "")) < LEN(squad)
        figures = (paid[n], told[n], *asked[n : n + 1])
        unused = AND(seller[n].eq(0), position[n].eq(0), zone[n].eq(0), *map(is_blank, figures))
        cases: list[Case] = [
            (key[n].eq(""), IF(unused, "", _("Give his name."))),
            (LEN(key[n]) > tabs.PLAYER.length, _("A name has {most} letters at most.").format(most=tabs.PLAYER.length)),
            (seller[n] < 1, _("Choose his club from the list.")),
            (NOT(at_club), _("That club has no player of this name. See the master's Rosters.")),
            (SUMPRODUCT(keys.eq(key[n]) * sellers.eq(seller[n])) > 1, says(problem_types.PLAYER_TWICE)),
            (OR(price[n].eq(UNREADABLE), price[n] > tabs.PRICE.high), _("Give a whole number of K.")),
            (
                MIN(position[n], level[n], gain[n]).eq(UNREADABLE),
                _("Choose from the lists."),
            ),
            (level[n] > rules.max_level, says(problem_types.LEVEL_TOO_HIGH, most=rules.max_level)),
            (
                AND(zone[n] + gain[n] > 0, OR(position[n].eq(0), is_blank(told[n]))),
                says(problem_types.SIGNING_UNDESCRIBED),
            ),
        ]
        notes.append(first_of(*cases, *zone_cases(position[n], zone[n])))
    form.checks(page, TOP, len(names), notes, page.down(0, TOP, count))
    levels = form.column([_plays_at(view, position[n], zone[n], level[n]) for n in range(count)])[0]
    pv = SUMPRODUCT(gains * ((positions <= NUMBER[SW]) * (rules.keeper_level_pv - rules.level_pv) + rules.level_pv))
    return Purchases(Newcomers(positions, zones, levels), sellers, prices, told_levels, pv)
