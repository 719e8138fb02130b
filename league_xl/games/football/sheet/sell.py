"""The Sell tab: a row for each player, who may go to the federation, to another club or, at a break, to auction."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from league_xl.core.i18n import N_, _, spellings
from league_xl.core.layout.formula import AND, COUNTIF, NOT, OR, Formula, Term, first_of
from league_xl.core.layout.page import Style
from league_xl.core.money.ledger import FEDERATION, FEDERATION_NAME
from league_xl.core.orders.form import UNREADABLE, Form, whole
from league_xl.core.orders.form_parts import values
from league_xl.core.orders.order_rules import OrderRule, error_cases, given
from league_xl.core.orders.problem_log import ProblemLog
from league_xl.core.orders.table_rules import Needs, Unique
from league_xl.core.orders.tables import CHECK, Column, InText, Kind, Tab, Table, Value, filled
from league_xl.core.problems import ProblemType
from league_xl.games.football.market.values import federation_value, wait_of
from league_xl.games.football.model import Phase, Player
from league_xl.games.football.orders import AUCTION, AUCTION_NAME, Drill, Orders, Sale, Signing
from league_xl.games.football.rules import Rules
from league_xl.games.football.season.training import trained
from league_xl.games.football.sheet.buy import PurchaseCells, sellers
from league_xl.games.football.sheet.shared.columns import PLAYER, PRICE
from league_xl.games.football.sheet.shared.computers_clubs import report_computers_club, warn_of_computers_clubs
from league_xl.games.football.sheet.shared.layout import CHECK_WIDTH, TOP, headings, table_head, unreadable_price
from league_xl.games.football.sheet.shared.reading import PLAYER_TWICE, picked_club, players_with_orders
from league_xl.games.football.view import View

# Columns

TO = Column(N_("To"), Kind.TEXT, N_("A club, Federation or, at a break, Auction. Blank keeps him."))


def _outlets(view: View) -> dict[str, int]:
    """The buyers that are not clubs, by their English names."""
    if view.day.phase is Phase.BREAK:
        return {FEDERATION_NAME: FEDERATION, AUCTION_NAME: AUCTION}
    return {FEDERATION_NAME: FEDERATION}


def _buyers(view: View) -> dict[str, int]:
    """The To drop-down."""
    return {_(name): outlet for name, outlet in _outlets(view).items()} | sellers(view)


def _buyers_in_any_language(view: View) -> dict[str, int]:
    outlets = {spelling: outlet for name, outlet in _outlets(view).items() for spelling in spellings(name)}
    return outlets | sellers(view)


# Problems

NO_BUYER = ProblemType("no-buyer", N_("A price needs a buyer. Choose one, or clear the price."))
STILL_NEW = ProblemType(
    "still-new", N_("He is too new to move, except to the federation. Matches to wait: {matches}."), "football-128"
)
RESERVE_TOO_LOW = ProblemType(
    "reserve-too-low", N_("A listed player needs a price above his value, {value} K."), "football-122"
)
PRICE_TOO_LOW = ProblemType(
    "price-too-low", N_("The price must be above his value, {value} K. Raise it."), "football-110"
)

# The table, with the rules that pandera applies

SOLD_ONCE = Unique(PLAYER, PLAYER_TWICE, among=(TO, PRICE))
NEEDS_A_BUYER = Needs(TO, NO_BUYER, when=(PRICE,))
SELL = Table(
    N_("Sell"),
    (PLAYER, TO, PRICE),
    optional=True,
    spends=True,
    shown=(N_("Value"), N_("Position"), N_("Level"), N_("Age"), CHECK),
    rules=(SOLD_ONCE, NEEDS_A_BUYER),
    in_text=InText(N_("Dupont: To Lyon, Price 300")),
)

# The rules that depend on the league


@dataclass(frozen=True)
class Offer:
    """One row. A sale to the federation is neither to auction nor to a club, and no rule stops it."""

    to_auction: Formula
    to_club: Formula
    is_swap: Formula
    """The Buy tab takes a player from the same club."""
    price: Formula
    value: Formula


def sale_rules(rules: Rules, player: Player, offer: Offer) -> Iterator[OrderRule]:
    """Whether enough players are left is in `whole/means.py`."""
    wait = wait_of(player, rules)
    if wait:
        yield OrderRule(OR(offer.to_auction, offer.to_club), STILL_NEW, at=TO, matches=wait)
    is_cheap = offer.price <= offer.value
    yield OrderRule(AND(offer.to_auction, is_cheap), RESERVE_TOO_LOW, at=PRICE, value=offer.value)
    yield OrderRule(AND(offer.to_club, is_cheap, NOT(offer.is_swap)), PRICE_TOO_LOW, at=PRICE, value=offer.value)


# Reading


def read(view: View, tab: Tab, signings: Sequence[Signing], drills: Mapping[str, Drill], log: ProblemLog) -> list[Sale]:
    sales = []
    for row, player in players_with_orders(tab, view.club.players, SOLD_ONCE, log):
        if not row.text(TO):
            log.drop(row, TO)
            continue
        buyer = picked_club(row, TO, _buyers_in_any_language(view), log)
        if buyer is None:
            continue
        to_club = buyer not in (AUCTION, FEDERATION)
        if to_club:
            report_computers_club(view, buyer, row, TO, log)
        # Deals come before training, and the auction after it.
        as_sold = trained(player, drills.get(player.id)) if buyer == AUCTION else player
        price = 0 if buyer == FEDERATION else row.whole(PRICE)
        offer = Offer(
            to_auction=given(buyer == AUCTION),
            to_club=given(to_club),
            is_swap=given(any(signing.seller == buyer for signing in signings)),
            price=given(price),
            value=given(federation_value(as_sold, view.rules)),
        )
        if log.passes(row, sale_rules(view.rules, player, offer)):
            sales.append(Sale(player.id, buyer, price))
    return sales


# Layout

_WIDTHS = (18, 23, 8, 8, 9, 7, 6, CHECK_WIDTH)
_VALUE_COLUMN = 3
CHOSE_FEDERATION = 1


@dataclass(frozen=True)
class SaleCells:
    """Ranges, with a cell for each player of the squad."""

    buyers: Formula
    """The number of each buyer in the drop-down, or 0."""
    prices: Formula
    values: Formula
    outlets: int
    """How many buyers come before the clubs in the drop-down."""


def lay_out(view: View, tab: Tab, form: Form, purchases: PurchaseCells, player_values: Sequence[Term]) -> SaleCells:
    """`player_values` are formulas at a break, when training changes them."""
    squad = view.squad
    page = form.page(_(SELL.tab), _("Sell"), _WIDTHS)
    table_head(page, _note(view), headings(SELL), centred=range(2, 7))
    form.fixed_rows(page, TOP, [player.name for player in squad])
    translations = {_(name): spellings(name) for name in _outlets(view)}
    picks = form.pick(page, TOP, 1, TO, values(tab, TO, len(squad)), list(_buyers(view)), also=translations)
    buyer_range, buyers = form.column(picks)
    price_cells = form.input(page, TOP, 2, PRICE, values(tab, PRICE, len(squad)), PRICE.high)
    price_range, prices = form.column([whole(cell) for cell in price_cells])

    outlets = len(_outlets(view))
    checks = []
    for n, player in enumerate(squad):
        buyer, price = buyers[n], prices[n]
        value = page.cell(TOP + n, _VALUE_COLUMN, player_values[n], Style.NUMBER)
        details: tuple[Term, ...] = (_(player.position), player.level, player.age)
        for at, detail in enumerate(details, _VALUE_COLUMN + 1):
            page.put(TOP + n, at, detail, Style.NUMBER)
        offer = Offer(
            to_auction=AND(buyer > CHOSE_FEDERATION, buyer <= outlets),
            to_club=buyer > outlets,
            is_swap=COUNTIF(purchases.sellers, buyer - outlets) > 0,
            price=price,
            value=value,
        )
        row_rules = [
            NEEDS_A_BUYER.order_rule(is_filled=buyer.ne(0), is_needed=price > 0),
            *sale_rules(view.rules, player, offer),
        ]
        unreadable_buyer = (buyer.eq(UNREADABLE), _("Choose the buyer from the list."))
        checks.append(first_of(unreadable_price(price), unreadable_buyer, *error_cases(row_rules)))
    form.checks(page, TOP, 7, checks, subjects=page.down(0, TOP, len(squad)))
    warn_of_computers_clubs(view, form, [buyer - outlets for buyer in buyers], TO)

    # A range cannot be empty. With no squad, that of the prices is a single 0.
    value_range = page.down(_VALUE_COLUMN, TOP, len(squad)) if squad else price_range
    return SaleCells(buyer_range, price_range, value_range, outlets)


def _note(view: View) -> str:
    note = _(
        "Optional. The federation pays a player's value. A club must pay more, and put the same deal on its own sheet."
    )
    if view.day.phase is Phase.BREAK:
        note += " " + _(
            "At auction, Price is the least that you take; if nobody bids it, the federation pays his value."
        )
    return note


# Filling in


def fill_in(view: View, orders: Orders) -> Tab:
    sales = {sale.player: sale for sale in orders.sales}
    names = {buyer: name for name, buyer in _buyers(view).items()}
    rows = []
    for player in view.squad:
        row: dict[Column, Value] = {PLAYER: player.name}
        if player.id in sales:
            row[TO] = names[sales[player.id].to]
            row[PRICE] = sales[player.id].price or None
        rows.append(row)
    return filled(rows)
