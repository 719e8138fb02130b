"""Checks a club's purchases, sales, scouting and bids, as far as its own sheet can tell."""

from collections.abc import Mapping, Sequence

from league_xl.core.i18n import msg
from league_xl.core.money.ledger import FEDERATION
from league_xl.core.orders.tables import Row, Sheet, Tab
from league_xl.core.problems import suggestion
from league_xl.core.typed_words import fold
from league_xl.games.football import problem_types
from league_xl.games.football.market.values import (
    committed,
    gaps,
    hf_value,
    may_sell_down_to,
    positions_of,
    set_aside,
    wait_of,
)
from league_xl.games.football.model import Zone
from league_xl.games.football.orders import AUCTION, Drill, Orders, Sale, Signing
from league_xl.games.football.players import trainee_bill
from league_xl.games.football.season.training import trained
from league_xl.games.football.sheet import bids, options, tabs
from league_xl.games.football.sheet.shared.reading import ProblemLog
from league_xl.games.football.view import View


def read_signings(view: View, tab: Tab, found: ProblemLog) -> list[tuple[Row, Signing]]:
    signings: dict[tuple[int, str], tuple[Row, Signing]] = {}
    for row in found.sound(tab.rows):
        name, position, level = (
            row.text(tabs.PLAYER),
            row.text(tabs.TOLD_POSITION),
            row.whole(tabs.TOLD_LEVEL, blank=-1),
        )
        if (seller := found.picked(row, tabs.FROM, options.sellers(view))) is None:
            continue
        if (seller, fold(name)) in signings:
            found.drop(row, tabs.PLAYER, problem_types.PLAYER_TWICE)
            continue
        rival = view.market.clubs[seller]
        if fold(name) not in (fold(player.name) for player in rival.players):
            hint = suggestion(name, (player.name for player in rival.players), msg("See the master's Rosters."))
            found.drop(row, tabs.PLAYER, problem_types.NOT_AT_CLUB, team=rival.name, name=name, hint=hint)
            continue
        if level > view.rules.max_level:
            found.report(problem_types.LEVEL_TOO_HIGH, row, tabs.TOLD_LEVEL, most=view.rules.max_level)
        told = (Zone(position) if position else None, min(level, view.rules.max_level) if level >= 0 else None)
        if (row.text(tabs.NEW_ZONE) or row.whole(tabs.NEW_GAIN)) and None in told:
            found.report(problem_types.SIGNING_UNDESCRIBED, row, tabs.TOLD_LEVEL if position else tabs.TOLD_POSITION)
        signings[seller, fold(name)] = (row, Signing(seller, name, row.whole(tabs.PRICE), *told))
    return list(signings.values())


def read_sales(
    view: View, tab: Tab, signings: Sequence[Signing], drills: Mapping[str, Drill], found: ProblemLog
) -> list[Sale]:
    rules, sales = view.rules, []
    for row, player in found.own_players(tab, view.club.players, (tabs.TO, tabs.PRICE)):
        to, price = found.picked(row, tabs.TO, options.buyers_in_any_language(view)), row.whole(tabs.PRICE)
        value = hf_value(trained(player, drills.get(player.id)) if to == AUCTION else player, rules)
        swap = any(signing.seller == to for signing in signings)
        if not row.text(tabs.TO):
            found.drop(row, tabs.TO, problem_types.NO_BUYER)
        elif to is None:
            continue
        elif to == FEDERATION:
            sales.append(Sale(player.id, to))
        elif wait_of(player, rules):
            found.drop(row, tabs.TO, problem_types.STILL_NEW, matches=wait_of(player, rules))
        elif price <= value and not swap:
            found.drop(
                row,
                tabs.PRICE,
                problem_types.RESERVE_TOO_LOW if to == AUCTION else problem_types.PRICE_TOO_LOW,
                value=value,
            )
        else:
            sales.append(Sale(player.id, to, price))
    return sales


def read_scouting(view: View, tab: Tab, found: ProblemLog) -> tuple[int, ...]:
    watched: dict[int, int] = {}
    for row in found.sound(tab.rows):
        if (team := found.picked(row, tabs.WATCH, options.watchable(view))) is not None:
            if view.market.clubs[team].match in watched:
                found.drop(row, tabs.WATCH, problem_types.SCOUTED_TWICE)
            watched.setdefault(view.market.clubs[team].match, team)
    return tuple(watched.values())


def cash_floor(view: View) -> int:
    """0, unless a change of rules has left the club owing more trainees than it can pay for."""
    return min(0, view.cash - committed(view.market.lots, view.club.id) - set_aside(view.club, view.rules))


def deals_floor(view: View) -> int:
    """0, unless a fine has left the club with less cash than its leading bids."""
    return min(0, view.cash - committed(view.market.lots, view.club.id))


def cash_after(view: View, orders: Orders) -> tuple[int, int]:
    """What the club would have to spare after its deals, and after all its orders, if every one went through."""
    rules, lots, sold = view.rules, view.market.lots, {sale.player: sale for sale in orders.sales}
    deals = sum(sale.price for sale in orders.sales if sale.to > 0) - sum(signing.price for signing in orders.signings)
    after_deals = view.cash + deals - committed(lots, view.club.id)
    out = (p for p in view.club.players if p.id in sold and sold[p.id].to == FEDERATION)
    proceeds = sum(hf_value(trained(player, orders.training.get(player.id)), rules) for player in out)
    kept = [player for player in view.club.players if player.id not in sold]
    lacking = len(gaps(positions_of([*kept, *(s.expected for s in orders.signings), *orders.recruits]), rules))
    trainees = len(orders.recruits) + (lacking if sold else min(lacking, view.club.trainees_due))
    raises = sum(orders.bids[lot.number] - committed([lot], view.club.id) for lot in lots if lot.number in orders.bids)
    spent = trainee_bill(view.club, trainees, rules) + len(orders.scouting) * rules.scouting_price + raises
    return after_deals, after_deals + proceeds - spent


def keeps_a_team(view: View, orders: Orders) -> bool:
    sold = {sale.player for sale in orders.sales}
    players = [*(p for p in view.club.players if p.id not in sold), *(signing.expected for signing in orders.signings)]
    return not sold or may_sell_down_to(players, orders.recruits, view.rules)


def check_means(view: View, sheet: Sheet, orders: Orders, found: ProblemLog) -> None:
    """If such a sheet is played all the same, the round itself refuses the orders that cannot be met."""
    if not keeps_a_team(view, orders):
        row = next(row for row in reversed(sheet[tabs.SELL].rows) if row.text(tabs.TO))
        found.report(problem_types.TOO_FEW_LEFT, row, tabs.TO, least=view.rules.team_size)
    after_deals, after_all = cash_after(view, orders)
    spending = (
        (tabs.SELL, tabs.TO),
        (tabs.BUY, tabs.PRICE),
        (tabs.TRAINEES, tabs.PLAYER),
        (tabs.SCOUTING, tabs.WATCH),
        (bids.BIDS, bids.BID),
    )
    cells = [(row, column) for table, column in spending for row in sheet[table].rows if row.values.get(column)]
    if after_deals < deals_floor(view):
        found.report(problem_types.DEALS_UNPAID, sheet[tabs.BUY].rows[-1], tabs.PRICE, short=-after_deals)
    elif after_all < cash_floor(view):
        found.report(problem_types.OVERSPENT, *cells[-1], short=-after_all)
