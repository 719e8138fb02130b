"""The Buy tab: players from other clubs, who may play or train at once.

With open books, the sheet looks up a player's position and level. With closed books, the buyer types them. Either way
they serve only to check his own sheet: the deal is settled in the round.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from league_xl.core.i18n import N_, _, msg
from league_xl.core.layout.formula import AND, IF, INDEX, MIN, NOT, SUMPRODUCT, Formula, first_of
from league_xl.core.layout.page import Content, Page, Style
from league_xl.core.orders.form import UNREADABLE, Form, folded, is_blank, whole
from league_xl.core.orders.form_parts import values
from league_xl.core.orders.order_rules import error_cases
from league_xl.core.orders.problem_log import ProblemLog
from league_xl.core.orders.table_rules import Needs, Unique
from league_xl.core.orders.tables import CHECK, Column, InText, Kind, Row, Tab, Table, Value, filled
from league_xl.core.problems import ProblemType, suggestion
from league_xl.core.typed_words import fold
from league_xl.games.football.model import DF, FW, MF, SW, Phase, Player, Zone
from league_xl.games.football.orders import Orders, Signing
from league_xl.games.football.sheet.shared.columns import LEVEL, NEW_ZONE, PLAYER, POSITION, PRICE, ZONE_WORDS, zone_of
from league_xl.games.football.sheet.shared.computers_clubs import report_computers_club, warn_of_computers_clubs
from league_xl.games.football.sheet.shared.layout import CHECK_WIDTH, TOP, table_head, unreadable_price
from league_xl.games.football.sheet.shared.new_players import (
    HIGHEST_LEVEL,
    Newcomer,
    NewcomerCells,
    name_too_long,
    plays_at,
    zone_inputs,
)
from league_xl.games.football.sheet.shared.reading import PLAYER_TWICE, picked_club
from league_xl.games.football.sheet.shared.rival_players import RivalPlayer, find_player, rival_squads
from league_xl.games.football.sheet.shared.zones import newcomer_zone_rules, unreadable_zone
from league_xl.games.football.view import View

# Columns

# A player of several zones (football-32) is counted on in the first.
_SEVERAL_ZONES = {
    SW.value: ("SW/MF", "SW/FW", "SW/MF/FW", "LB/MT", "LB/AV", "LB/MT/AV"),
    DF.value: ("DF/MF", "DF/FW", "DF/MF/FW", "DF/MT", "DF/AV", "DF/MT/AV"),
    MF.value: ("MF/DF", "MF/FW", "MT/DF", "MT/AV"),
    FW.value: ("FW/DF", "FW/MF", "AV/DF", "AV/MT"),
}
FROM = Column(N_("From"), Kind.TEXT, N_("The club that sells him."), required=True)
TOLD_POSITION = replace(
    POSITION,
    required=False,
    looked_up=True,
    help=N_("His position, so that your sheet can count on him."),
    choices={zone: words + _SEVERAL_ZONES.get(zone, ()) for zone, words in ZONE_WORDS.items()},
)
TOLD_LEVEL = replace(LEVEL, required=False, looked_up=True, help=N_("His level, so that your sheet can count on him."))
NEW_GAIN = Column(N_("Gain"), Kind.WHOLE, N_("At a break: the levels that you train him by."), dispensable=True)


def sellers(view: View) -> dict[str, int]:
    """The From drop-down."""
    return {rival.name: rival.id for rival in view.rivals}


# Problems

NOT_AT_CLUB = ProblemType("not-at-club", N_('{team} has no player "{name}". {hint}'), "football-106")
SIGNING_UNDESCRIBED = ProblemType(
    "signing-undescribed", N_("To field or train him at once, give his position and level."), "football-107"
)

# The table, with the rules that pandera applies. Whether the club can pay is in `whole/means.py`.

BOUGHT_ONCE = Unique(PLAYER, PLAYER_TWICE, within=(FROM,))
HIGHEST_TOLD_LEVEL = replace(HIGHEST_LEVEL, column=TOLD_LEVEL)
BUY = Table(
    N_("Buy"),
    (PLAYER, FROM, PRICE, TOLD_POSITION, TOLD_LEVEL, NEW_ZONE, NEW_GAIN),
    optional=True,
    spends=True,
    shown=(CHECK,),
    rules=(BOUGHT_ONCE, HIGHEST_TOLD_LEVEL),
    in_text=InText(N_("Dupont: From Lyon, Price 300")),
)

# These two hold only with closed books, so `read` applies them.

NEEDS_A_POSITION = Needs(TOLD_POSITION, SIGNING_UNDESCRIBED, when=(NEW_ZONE, NEW_GAIN))
NEEDS_A_LEVEL = Needs(TOLD_LEVEL, SIGNING_UNDESCRIBED, when=(NEW_ZONE, NEW_GAIN))

# Reading


class Purchase(NamedTuple):
    row: Row
    signing: Signing


def read(view: View, tab: Tab, log: ProblemLog) -> list[Purchase]:
    """Their zones are read with the line-up, and their gains with the training."""
    if not view.rules.open_books:
        _report_undescribed(tab, log)
    purchases = []
    for row in log.readable(tab.rows):
        seller = picked_club(row, FROM, sellers(view), log)
        if seller is None:
            continue
        report_computers_club(view, seller, row, FROM, log)
        name = row.text(PLAYER)
        rival = view.market.clubs[seller]
        players = {fold(player.name): player for player in rival.players}
        if fold(name) not in players:
            names = [player.name for player in rival.players]
            hint = suggestion(name, names, msg("See the master's Rosters."))
            log.drop(row, PLAYER, NOT_AT_CLUB, team=rival.name, name=name, hint=hint)
        elif log.is_first(row, BOUGHT_ONCE, (seller, fold(name))):
            purchases.append(Purchase(row, _signing(view, row, seller, players[fold(name)])))
    return purchases


def _signing(view: View, row: Row, seller: int, player: Player) -> Signing:
    position, level = None, None
    if view.rules.open_books:
        # The sheet's formulas may not have been calculated.
        position, level = player.position, player.level
    if row.text(TOLD_POSITION):
        position = Zone(row.text(TOLD_POSITION))
    if row.values.get(TOLD_LEVEL) is not None:
        level = row.whole(TOLD_LEVEL)
    if level is not None:
        level = min(level, view.rules.max_level)
    return Signing(seller, row.text(PLAYER), row.whole(PRICE), position, level)


def _report_undescribed(tab: Tab, log: ProblemLog) -> None:
    for rule in (NEEDS_A_POSITION, NEEDS_A_LEVEL):
        for row in tab.rows:
            if rule.is_broken_by(row):
                log.report(rule.problem_type, row, rule.column)


def newcomers(tab: Tab, purchases: Sequence[Purchase]) -> list[Newcomer]:
    """Every row. A signing is counted on for the match only if he is given a zone, a position and a level."""
    players = {
        id(row): signing.expected
        for row, signing in purchases
        if row.text(NEW_ZONE) and signing.position and signing.level is not None
    }
    return [Newcomer(row, players.get(id(row))) for row in tab.rows]


# Layout

_ROWS = 4
_POSITION_AT, _LEVEL_AT = 3, 4


@dataclass(frozen=True)
class PurchaseCells:
    """Ranges, with a cell for each row."""

    players: NewcomerCells
    sellers: Formula
    """The number of each club in the drop-down, or 0."""
    prices: Formula
    told_levels: Formula
    gains: Formula


class _Figures(NamedTuple):
    """One row's."""

    position: Formula
    level: Formula
    level_cell: Formula


def lay_out(view: View, tab: Tab, form: Form, *, has_match: bool, is_played: Formula | None) -> PurchaseCells:
    rules = view.rules
    count = max(_ROWS, len(tab.rows))
    has_training = view.day.phase is Phase.BREAK
    page = _new_page(view, form, has_match=has_match, has_training=has_training)

    def inputs(at: int, column: Column, high: int | None = None) -> list[Formula]:
        return form.input(page, TOP, at, column, values(tab, column, count), high)

    name_range, names = form.column([folded(cell) for cell in inputs(0, PLAYER)])
    picks = form.pick(page, TOP, 1, FROM, values(tab, FROM, count), list(sellers(view)))
    club_range, clubs = form.column(picks)
    price_cells = inputs(2, PRICE, PRICE.high)
    price_range, prices = form.column([whole(cell) for cell in price_cells])
    squads = rival_squads(view, form)
    found = [find_player(view, form, squads, clubs[n], names[n]) for n in range(count)]
    if rules.open_books:
        told = _looked_up_figures(view, tab, form, page, found)
    else:
        told = _typed_figures(view, tab, form, page, count)
    position_range, positions = form.column([row.position for row in told])
    level_range, levels = form.column([row.level for row in told])
    level_cells = [row.level_cell for row in told]
    zone_range, zones = form.column(zone_inputs(tab, form, page, 5, count) if has_match else [0] * count)
    gain_cells = inputs(5, NEW_GAIN, rules.max_level) if has_training else []
    gain_range, gains = form.column([whole(cell) for cell in gain_cells] if has_training else [0] * count)

    checks = []
    for n in range(count):
        figures = [price_cells[n], level_cells[n]]
        if has_training:
            figures.append(gain_cells[n])
        is_unused = AND(clubs[n].eq(0), positions[n].eq(0), zones[n].eq(0), *map(is_blank, figures))
        times_bought = SUMPRODUCT(name_range.eq(names[n]) * club_range.eq(clubs[n]))
        description_rules = [HIGHEST_TOLD_LEVEL.order_rule(levels[n], vars(rules))]
        if not rules.open_books:
            is_counted_on = zones[n] + gains[n] > 0
            description_rules += [
                NEEDS_A_POSITION.order_rule(is_filled=positions[n].ne(0), is_needed=is_counted_on),
                NEEDS_A_LEVEL.order_rule(is_filled=NOT(is_blank(level_cells[n])), is_needed=is_counted_on),
            ]
        checks.append(
            first_of(
                (names[n].eq(""), IF(is_unused, "", _("Give his name."))),
                name_too_long(names[n]),
                (clubs[n] < 1, _("Choose his club from the list.")),
                (NOT(found[n].is_at_club), _("That club has no player of this name. See the master's Rosters.")),
                *error_cases([BOUGHT_ONCE.order_rule(times_bought)]),
                unreadable_price(prices[n]),
                (MIN(positions[n], levels[n], gains[n]).eq(UNREADABLE), _("Choose from the lists.")),
                *error_cases(description_rules),
                unreadable_zone(zones[n]),
                *error_cases(newcomer_zone_rules(positions[n], zones[n], NEW_ZONE, is_played)),
            )
        )
    form.checks(page, TOP, len(page.widths) - 1, checks, subjects=page.down(0, TOP, count))
    warn_of_computers_clubs(view, form, clubs, FROM)

    plays_at_range, _cells = form.column([plays_at(rules, positions[n], zones[n], levels[n]) for n in range(count)])
    players = NewcomerCells(position_range, zone_range, plays_at_range)
    return PurchaseCells(players, club_range, price_range, level_range, gain_range)


def _typed_figures(view: View, tab: Tab, form: Form, page: Page, count: int) -> list[_Figures]:
    positions = form.input(page, TOP, _POSITION_AT, TOLD_POSITION, values(tab, TOLD_POSITION, count))
    levels = form.input(page, TOP, _LEVEL_AT, TOLD_LEVEL, values(tab, TOLD_LEVEL, count), view.rules.max_level)
    return [_Figures(form.choice(positions[n], TOLD_POSITION), whole(levels[n]), levels[n]) for n in range(count)]


def _looked_up_figures(view: View, tab: Tab, form: Form, page: Page, found: Sequence[RivalPlayer]) -> list[_Figures]:
    """Some programs drop a tab's protection. As in `read`, a figure that is typed over its formula then counts."""
    zone_names = form.constants([_(zone) for zone in Zone])
    told_positions, told_levels = values(tab, TOLD_POSITION, len(found)), values(tab, TOLD_LEVEL, len(found))

    def cell(n: int, at: int, figure: Formula, told: Content) -> Formula:
        shown = IF(found[n].is_at_club, figure, "")
        return page.cell(TOP + n, at, shown if told in (None, shown.value) else told, Style.NUMBER)

    rows = []
    for n, player in enumerate(found):
        told_position = _(str(told_positions[n])) if told_positions[n] else None
        position_cell = cell(n, _POSITION_AT, INDEX(zone_names, player.position), told_position)
        # An award may take a player past the highest level, until he ages.
        known_level = MIN(player.level, view.rules.max_level)
        level_cell = cell(n, _LEVEL_AT, known_level, told_levels[n])
        chosen = form.work(form.choice(position_cell, TOLD_POSITION))
        position = IF(chosen.eq(0), player.position, chosen)
        rows.append(_Figures(position, IF(is_blank(level_cell), known_level, whole(level_cell)), level_cell))
    return rows


def _new_page(view: View, form: Form, *, has_match: bool, has_training: bool) -> Page:
    widths = {PLAYER: 18, FROM: 23, PRICE: 8, TOLD_POSITION: 9, TOLD_LEVEL: 7}
    if has_match:
        widths[NEW_ZONE] = 8
    if has_training:
        widths[NEW_GAIN] = 8
    page = form.page(_(BUY.tab), _("Buy from another club"), (*widths.values(), CHECK_WIDTH))
    note = _(
        "Optional. A deal counts only if the other coach puts the same players and price on his own sheet. "
        "For a swap, also fill in the Sell tab. Copy his name, position and level from the master."
    )
    if view.rules.open_books:
        note = _(
            "Optional. A deal counts only if the other coach puts the same players and price on his own sheet. "
            "For a swap, also fill in the Sell tab. Give his name and his club, and his position and level appear."
        )
    table_head(page, note, [_(column.header) for column in widths], centred=range(2, len(widths)))
    return page


# Filling in


def fill_in(view: View, orders: Orders) -> Tab:
    return filled(_row_of(view, signing, orders) for signing in orders.signings)


def _row_of(view: View, signing: Signing, orders: Orders) -> dict[Column, Value]:
    drill = orders.training.get(signing.expected.id)
    return {
        PLAYER: signing.name,
        FROM: view.market.clubs[signing.seller].name,
        PRICE: signing.price,
        TOLD_POSITION: signing.position.value if signing.position else None,
        TOLD_LEVEL: signing.level,
        NEW_ZONE: zone_of(signing.expected.id, orders.lineup),
        NEW_GAIN: drill.levels if drill and drill.levels else None,
    }
