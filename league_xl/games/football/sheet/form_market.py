"""The Sell, Scouting and Bids tabs, and the cash and the squad that all of a club's business leaves it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from league_xl.core.i18n import _, spellings
from league_xl.core.layout.formula import (
    AND,
    COUNTIF,
    IF,
    INDEX,
    MAX,
    MIN,
    OR,
    SUM,
    SUMPRODUCT,
    Formula,
    Term,
    first_of,
)
from league_xl.core.layout.page import Page, Style
from league_xl.core.money.ledger import FEDERATION_NAME
from league_xl.core.orders.form import UNREADABLE, Form, whole
from league_xl.core.orders.form_parts import Case, says, values
from league_xl.core.orders.tables import Sheet, Tab, Table
from league_xl.games.football import problem_types
from league_xl.games.football.market.values import committed, squad_points, wait_of
from league_xl.games.football.model import GK, SW, Phase
from league_xl.games.football.orders import AUCTION_NAME
from league_xl.games.football.players import free_trainees
from league_xl.games.football.sheet import bids, options, tabs
from league_xl.games.football.sheet.check_market import cash_floor, deals_floor
from league_xl.games.football.sheet.form_newcomers import Newcomers, Purchases, buy_tab, trainees_tab
from league_xl.games.football.sheet.shared.layout import NUMBER, TOP, table_head
from league_xl.games.football.view import View

SCOUTING_ROWS = 3
_FEDERATION, _AUCTION = 1, 2


@dataclass(frozen=True)
class Business:
    trainees: Newcomers
    signings: Newcomers
    sold: Formula
    """For each player of the squad, the number of his buyer in the drop-down, or 0."""
    signings_pv: Term


def outsiders(view: View) -> int:
    """How many buyers come before the clubs in the drop-down."""
    return _AUCTION if view.day.phase is Phase.BREAK else _FEDERATION


def business_tabs(view: View, sheet: Sheet, form: Form, pages: Mapping[Table, Page], worth: Sequence[Term]) -> Business:
    """`worth` is each player's value, which training may change."""
    rules, match = view.rules, tabs.LINEUP in pages
    trainees = trainees_tab(view, sheet[tabs.TRAINEES], form, pages[tabs.TRAINEES], match)
    bought = buy_tab(view, sheet[tabs.BUY], form, pages[tabs.BUY], match)
    sold, prices, worths = _sell_tab(view, sheet[tabs.SELL], form, pages[tabs.SELL], bought, worth)
    lacking = _squad_left(view, form, sold, trainees, bought)

    deals = SUMPRODUCT((sold > outsiders(view)) * prices) - SUM(bought.prices)
    after_deals = form.work(deals + (view.cash - committed(view.market.lots, view.club.id)))
    count = SUMPRODUCT((trainees.positions > 0) * 1) + lacking
    spent = MAX(0, count - free_trainees(view.club, rules)) * rules.trainee_price
    if tabs.SCOUTING in pages:
        spent += _scouting_tab(view, sheet[tabs.SCOUTING], form, pages[tabs.SCOUTING]) * rules.scouting_price
    if bids.BIDS in pages:
        spent += bids.lay_out(view, sheet[bids.BIDS], form, pages[bids.BIDS])
    left = form.work(after_deals + SUMPRODUCT(sold.eq(_FEDERATION) * worths) - spent)
    form.refuse(after_deals < deals_floor(view), says(problem_types.DEALS_UNPAID, short=0 - after_deals))
    form.refuse(left < cash_floor(view), says(problem_types.OVERSPENT, short=0 - left))
    for table in (tabs.TRAINEES, tabs.BUY, tabs.SELL, tabs.SCOUTING, bids.BIDS):
        if table in pages:
            pages[table].labelled(4, _("Left to spend (K)"), left, Style.FIGURE)
            if table is not tabs.TRAINEES:
                pages[table].labelled(3, _("Cash (K)"), view.cash, Style.FIGURE)
    return Business(trainees, bought.players, sold, bought.pv)


def _sell_tab(
    view: View, tab: Tab, form: Form, page: Page, bought: Purchases, worth: Sequence[Term]
) -> tuple[Formula, Formula, Formula]:
    """Returns the ranges of buyers, prices and values."""
    squad, listing = view.squad, view.day.phase is Phase.BREAK
    note = _(
        "Optional. The federation pays a player's value. A club must pay more, and put the same deal on its own sheet."
    )
    if listing:
        note += " " + _(
            "At auction, Price is the least that you take; if nobody bids it, the federation pays his value."
        )
    names = [*(_(column.header) for column in tabs.SELL.columns), _("Value"), _("Position"), _("Level"), _("Age")]
    table_head(page, note, names, range(2, 7))
    form.fixed_rows(page, TOP, [player.name for player in squad])
    translations = {_(word): spellings(word) for word in (FEDERATION_NAME, AUCTION_NAME)}
    buyers, buyer = form.column(
        form.pick(page, TOP, 1, tabs.TO, values(tab, tabs.TO, len(squad)), list(options.buyers(view)), translations)
    )
    typed = form.input(page, TOP, 2, tabs.PRICE, values(tab, tabs.PRICE, len(squad)), tabs.PRICE.high)
    prices, price = form.column([whole(cell) for cell in typed])
    notes = []
    for n, player in enumerate(squad):
        value = page.cell(TOP + n, 3, worth[n], Style.NUMBER)
        details: tuple[Term, ...] = (_(player.position), player.level, player.age)
        for at, detail in enumerate(details, 4):
            page.put(TOP + n, at, detail, Style.NUMBER)
        swap = COUNTIF(bought.sellers, buyer[n] - outsiders(view)) > 0
        cases: list[Case] = [
            (OR(price[n].eq(UNREADABLE), price[n] > tabs.PRICE.high), _("Give a whole number of K.")),
            (buyer[n].eq(0), IF(price[n] > 0, says(problem_types.NO_BUYER), "")),
            (buyer[n].eq(UNREADABLE), _("Choose the buyer from the list.")),
            (buyer[n].eq(_FEDERATION), ""),
            (int(wait_of(player, view.rules) > 0), says(problem_types.STILL_NEW, matches=wait_of(player, view.rules))),
            (price[n] > value, ""),
            (buyer[n] <= outsiders(view), says(problem_types.RESERVE_TOO_LOW, value=value)),
        ]
        notes.append(first_of(*cases, otherwise=IF(swap, "", says(problem_types.PRICE_TOO_LOW, value=value))))
    form.checks(page, TOP, len(names), notes, page.down(0, TOP, len(squad)))
    return buyers, prices, page.down(3, TOP, len(squad)) if squad else prices


def _squad_left(view: View, form: Form, sold: Formula, trainees: Newcomers, bought: Purchases) -> Formula:
    """Refuses sales that leave too few. Returns how many trainees the club would be made to take."""
    rules, kept, signed = view.rules, sold.eq(0), bought.sellers > 0
    positions = form.constants([NUMBER[player.position] for player in view.squad])
    size = SUMPRODUCT(kept * (positions > 0)) + SUMPRODUCT(signed * 1) + SUMPRODUCT((trainees.positions > 0) * 1)
    keepers = SUMPRODUCT(kept * positions.eq(NUMBER[GK])) + SUM(
        *(COUNTIF(new.positions, NUMBER[GK]) for new in (trainees, bought.players))
    )
    lacking = form.work(MAX(IF(keepers > 0, 0, 1), rules.team_size - size))
    doubled = (bought.players.positions > 0) * (bought.players.positions <= NUMBER[SW]) + 1
    points = SUMPRODUCT(kept * form.constants([squad_points([p]) for p in view.squad])) + SUMPRODUCT(
        bought.told_levels * doubled
    )
    selling = MAX(sold) > 0
    form.refuse(
        AND(selling, lacking > 0, points < rules.liquidation_points),
        says(problem_types.TOO_FEW_LEFT, least=rules.team_size),
    )
    return IF(selling, lacking, MIN(lacking, view.club.trainees_due))


def _scouting_tab(view: View, tab: Tab, form: Form, page: Page) -> Formula:
    """Returns how many matches are watched."""
    count, clubs = max(SCOUTING_ROWS, len(tab.rows)), options.watchable(view)
    note = _(
        "Optional. For {price} K a match, your next report gives both teams' totals this round, without their points."
    )
    table_head(page, note.format(price=view.rules.scouting_price), [_(tabs.WATCH.header)], range(0))
    numbers = form.constants([view.market.clubs[team].match for team in clubs.values()])
    picks = form.column(form.pick(page, TOP, 0, tabs.WATCH, values(tab, tabs.WATCH, count), list(clubs)))[1]
    matches, match = form.column([IF(pick > 0, INDEX(numbers, pick), pick) for pick in picks])
    notes = [
        first_of(
            (own.eq(UNREADABLE), _("Choose a club from the list.")),
            (AND(own > 0, COUNTIF(matches, own) > 1), says(problem_types.SCOUTED_TWICE)),
        )
        for own in match
    ]
    form.checks(page, TOP, 1, notes, page.down(0, TOP, count))
    return SUMPRODUCT((matches > 0) * 1)
