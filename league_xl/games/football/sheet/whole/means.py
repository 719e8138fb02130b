"""The rules that span the tabs of a club's business: it must keep a team, and be able to pay.

They only report. If such a sheet is played all the same, the round itself refuses the orders that cannot be met.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from league_xl.core.i18n import N_, _
from league_xl.core.layout.formula import AND, COUNTIF, IF, MAX, MIN, SUM, SUMPRODUCT, Formula
from league_xl.core.layout.page import Style
from league_xl.core.money.ledger import FEDERATION
from league_xl.core.orders.form import Form
from league_xl.core.orders.order_rules import OrderRule, given
from league_xl.core.orders.problem_log import ProblemLog
from league_xl.core.orders.tables import Sheet, Table
from league_xl.core.problems import Place, ProblemType
from league_xl.games.football.market.values import (
    committed,
    federation_value,
    gaps,
    positions_of,
    set_aside,
    squad_points,
)
from league_xl.games.football.model import GK, SW, Player
from league_xl.games.football.orders import Orders
from league_xl.games.football.players import free_trainees, trainee_bill
from league_xl.games.football.rules import Rules
from league_xl.games.football.season.training import trained
from league_xl.games.football.sheet.bids import BID, BIDS
from league_xl.games.football.sheet.buy import BUY, PurchaseCells
from league_xl.games.football.sheet.scouting import SCOUTING, WATCH
from league_xl.games.football.sheet.sell import CHOSE_FEDERATION, SELL, TO, SaleCells
from league_xl.games.football.sheet.shared.columns import PLAYER, PRICE
from league_xl.games.football.sheet.shared.layout import page_of
from league_xl.games.football.sheet.shared.new_players import NewcomerCells
from league_xl.games.football.sheet.shared.reading import report_at
from league_xl.games.football.sheet.shared.zones import NUMBER
from league_xl.games.football.sheet.trainees import TRAINEES
from league_xl.games.football.view import View

# Problems

TOO_FEW_LEFT = ProblemType(
    "too-few-left",
    N_("You would lack {least} players with a GK. Sell fewer, take trainees, or describe your signings."),
    "football-124",
)
DEALS_UNPAID = ProblemType(
    "deals-unpaid",
    N_("Your deals are {short} K short. Sales to the federation come after them, too late to help."),
    "football-127",
)
OVERSPENT = ProblemType(
    "overspent", N_("These orders are {short} K short, and a club may not be in debt. Spend less."), "football-127"
)

# Rules. Their figures are worked out twice below: from the orders, and from the sheet's cells.


def team_rule(rules: Rules, sells: Formula, lacking: Formula, points: Formula) -> OrderRule:
    """Only a club that is not about to fold may sell below a full team, as `may_sell_down_to` has it in the round."""
    is_too_few = AND(sells, lacking > 0, points < rules.liquidation_points)
    return OrderRule(is_too_few, TOO_FEW_LEFT, at=TO, least=rules.team_size)


def deals_rule(view: View, after_deals: Formula) -> OrderRule:
    """The floor is 0, unless a fine has left the club with less cash than its leading bids."""
    floor = min(0, _free_cash(view))
    return OrderRule(after_deals < floor, DEALS_UNPAID, at=PRICE, short=0 - after_deals)


def spending_rule(view: View, after_all: Formula) -> OrderRule:
    """The floor is 0, unless a change of rules has left the club owing more trainees than it can pay for."""
    floor = min(0, _free_cash(view) - set_aside(view.club, view.rules))
    return OrderRule(after_all < floor, OVERSPENT, at=PRICE, short=0 - after_all)


def _free_cash(view: View) -> int:
    return view.cash - committed(view.market.lots, view.club.id)


# From the orders


def check(view: View, sheet: Sheet, orders: Orders, log: ProblemLog) -> None:
    """Each problem is reported at the last order that could have caused it."""
    if not keeps_a_team(view, orders):
        last_sale = next(row for row in reversed(sheet[SELL].rows) if row.text(TO))
        log.report_broken(last_sale, [_team_rule_for(view, orders)])

    after_deals, after_all = cash_after(view, orders)
    deals = deals_rule(view, given(after_deals))
    spending = spending_rule(view, given(after_all))
    if deals.is_broken:
        log.report_broken(sheet[BUY].rows[-1], [deals])
    elif spending.is_broken:
        report_at(_last_expense(sheet), spending, log)


def keeps_a_team(view: View, orders: Orders) -> bool:
    return not orders.sales or not _team_rule_for(view, orders).is_broken


def cash_after(view: View, orders: Orders) -> tuple[int, int]:
    """What the club would have to spare after its deals, and after all its orders, if every one went through."""
    rules = view.rules
    from_clubs = sum(sale.price for sale in orders.sales if sale.is_to_a_club)
    after_deals = _free_cash(view) + from_clubs - sum(signing.price for signing in orders.signings)

    to_federation = {sale.player for sale in orders.sales if sale.to == FEDERATION}
    from_federation = sum(
        federation_value(trained(player, orders.training.get(player.id)), rules)
        for player in view.club.players
        if player.id in to_federation
    )
    lacking = _lacking(view, _squad_after(view, orders), orders)
    forced_trainees = lacking if orders.sales else min(lacking, view.club.trainees_due)
    on_trainees = trainee_bill(view.club, len(orders.recruits) + forced_trainees, rules)
    on_scouting = len(orders.scouting) * rules.scouting_price
    on_bids = sum(
        orders.bids[lot.number] - committed([lot], view.club.id)
        for lot in view.market.lots
        if lot.number in orders.bids
    )
    return after_deals, after_deals + from_federation - on_trainees - on_scouting - on_bids


def _team_rule_for(view: View, orders: Orders) -> OrderRule:
    squad = _squad_after(view, orders)
    lacking = _lacking(view, squad, orders)
    return team_rule(view.rules, given(bool(orders.sales)), given(lacking), given(squad_points(squad)))


def _squad_after(view: View, orders: Orders) -> list[Player]:
    """With its signings, but not yet its trainees."""
    sold = {sale.player for sale in orders.sales}
    kept = [player for player in view.club.players if player.id not in sold]
    return kept + [signing.expected for signing in orders.signings]


def _lacking(view: View, squad: Sequence[Player], orders: Orders) -> int:
    return len(gaps(positions_of([*squad, *orders.recruits]), view.rules))


def _last_expense(sheet: Sheet) -> Place:
    """A sale is one too, since it may force the club to take a trainee."""
    columns = {SELL: TO, BUY: PRICE, TRAINEES: PLAYER, SCOUTING: WATCH, BIDS: BID}
    places = [
        row.place(column) for table, column in columns.items() for row in sheet[table].rows if row.values.get(column)
    ]
    return places[-1]


# From the sheet's cells


@dataclass(frozen=True)
class BusinessCells:
    trainees: NewcomerCells
    purchases: PurchaseCells
    sales: SaleCells


def lay_out_squad_left(view: View, form: Form, business: BusinessCells) -> Formula:
    """Returns the cost of the trainees: those that the club asks for, and those that it would be made to take."""
    rules = view.rules
    trainees = business.trainees.positions
    signings = business.purchases.players.positions
    squad = form.constants([NUMBER[player.position] for player in view.squad])
    is_kept = business.sales.buyers.eq(0)

    trainee_count = SUMPRODUCT((trainees > 0) * 1)
    size = SUMPRODUCT(is_kept * (squad > 0)) + SUMPRODUCT((business.purchases.sellers > 0) * 1) + trainee_count
    keeper = NUMBER[GK]
    keepers = SUMPRODUCT(is_kept * squad.eq(keeper)) + COUNTIF(trainees, keeper) + COUNTIF(signings, keeper)
    lacking = form.work(MAX(IF(keepers > 0, 0, 1), rules.team_size - size))

    # A GK's or a SW's levels count double.
    weights = (signings > 0) * (signings <= NUMBER[SW]) + 1
    kept_points = SUMPRODUCT(is_kept * form.constants([squad_points([player]) for player in view.squad]))
    points = kept_points + SUMPRODUCT(business.purchases.told_levels * weights)
    sells = MAX(business.sales.buyers) > 0
    form.enforce([team_rule(rules, sells, lacking, points)])

    forced_trainees = IF(sells, lacking, MIN(lacking, view.club.trainees_due))
    return MAX(0, trainee_count + forced_trainees - free_trainees(view.club, rules)) * rules.trainee_price


def lay_out_cash(
    view: View, form: Form, tables: Collection[Table], business: BusinessCells, spending: Sequence[Formula]
) -> None:
    """`spending` is on trainees, scouting and bids."""
    sales = business.sales
    from_clubs = SUMPRODUCT((sales.buyers > sales.outlets) * sales.prices)
    from_federation = SUMPRODUCT(sales.buyers.eq(CHOSE_FEDERATION) * sales.values)
    after_deals = form.work(from_clubs - SUM(business.purchases.prices) + _free_cash(view))
    after_all = form.work(after_deals + from_federation - SUM(*spending))
    form.enforce([deals_rule(view, after_deals), spending_rule(view, after_all)])

    for table in (TRAINEES, BUY, SELL, SCOUTING, BIDS):
        if table in tables:
            page = page_of(form, table)
            page.labelled(4, _("Left to spend (K)"), after_all, Style.FIGURE)
            # The Trainees tab uses that row for its free trainees.
            if table is not TRAINEES:
                page.labelled(3, _("Cash (K)"), view.cash, Style.FIGURE)
