"""The computer coach in the market."""

from collections.abc import Iterator, Sequence

from league_xl.core.dice import Dice
from league_xl.core.frozen import changed
from league_xl.core.money.ledger import FEDERATION
from league_xl.games.football.market.values import federation_value, gaps, positions_of, squad_points, wait_of
from league_xl.games.football.model import GK, KEEPERS, Lot, Phase, Player
from league_xl.games.football.orders import AUCTION, Orders, Sale, Signing
from league_xl.games.football.rules import Rules
from league_xl.games.football.season.training import aged
from league_xl.games.football.sheet.scouting import watchable
from league_xl.games.football.sheet.whole.means import cash_after, keeps_a_team
from league_xl.games.football.view import Rival, View

_MATCHDAYS_A_DEAL = 4
_DEAL_PRICE_PERCENT = 150
"""Of what the federation would pay."""
_LOTS_AT_ONCE = 2
_LEVEL_WORTH_LISTING = 3
_SCOUT_ONE_IN = 12
_RESERVE_CASH = 100


def trade(view: View, orders: Orders, dice: Dice) -> Orders:
    """Takes up each idea that the club can afford."""
    for idea in (_deal, _clear_out, _bids, _scouting):
        tried = idea(view, orders, dice)
        if tried is not orders and keeps_a_team(view, tried) and min(cash_after(view, tried)) >= 0:
            orders = tried
    if view.day.ends_season and view.day.phase is Phase.AUCTION:
        # It starts again if its squad is in the lowest third of those that may.
        limit = (2 * view.rules.liquidation_points + view.rules.rebuild_points) // 3
        orders = changed(orders, rebuild=squad_points(view.club.players) < limit and not orders.bids)
    return orders


def _gain(player: Player, squad: Sequence[Player], rules: Rules) -> int:
    """The squad points that he would add to the first team."""
    if player.position in KEEPERS:
        best = max((other.level for other in squad if other.position is player.position), default=0)
        return 2 * (player.level - best)
    levels = sorted((other.level for other in squad if other.position is not GK), reverse=True)
    outfield = rules.team_size - 1
    weakest_starter = levels[outfield - 1] if len(levels) >= outfield else 0
    return player.level - weakest_starter


def _offers(seller: Rival, buyer: Rival, rules: Rules) -> Iterator[tuple[Player, int]]:
    """Players who would do more for the buyer than they do for the seller, with a price that the buyer can pay."""
    for player in seller.players:
        tied = player.trainee_matches or player.libero_matches or player.qualified or wait_of(player, rules)
        if tied or not player.available:
            continue
        gain = _gain(player, buyer.players, rules)
        if gain <= 0:
            continue
        rest = [other for other in seller.players if other is not player]
        loss = _gain(player, rest, rules)
        if loss < gain and loss <= 2 and not gaps(positions_of(rest), rules):
            price = federation_value(player, rules) * _DEAL_PRICE_PERCENT // 100 + 1
            if price + _RESERVE_CASH <= (buyer.cash or 0):
                yield player, price


def _deal(view: View, orders: Orders, _dice: Dice) -> Orders:
    """Two computer coaches work the same deal out from the master, so their sheets agree."""
    if view.day.phase is not Phase.LEAGUE or view.day.number % _MATCHDAYS_A_DEAL:
        return orders
    clubs = list(view.market.clubs.values())
    club = view.market.clubs[view.club.id]
    # The partners' places add up to the round, so each finds the other.
    partner = clubs[(view.round - clubs.index(club)) % len(clubs)]
    if partner is club:
        return orders
    first, second = sorted((club, partner), key=lambda rival: rival.id)
    for seller, buyer in ((first, second), (second, first)):
        for player, price in _offers(seller, buyer, view.rules):
            if seller is club:
                return changed(orders, sales=(Sale(player.id, buyer.id, price),))
            return changed(orders, signings=(Signing(seller.id, player.name, price, player.position, player.level),))
    return orders


def _clear_out(view: View, orders: Orders, _dice: Dice) -> Orders:
    """At a break, sells those who are about to retire, and the spare players: the best of them at auction."""
    if view.day.phase is not Phase.BREAK:
        return orders
    rules = view.rules
    squad = list(view.club.players)
    sales = []
    for player in sorted(squad, key=lambda player: -player.level):
        rest = [other for other in squad if other is not player]
        older = aged(player, view.day, rules)
        value = federation_value(player, rules)
        if not value or gaps(positions_of(rest), rules):
            continue
        spare = player.age and _gain(player, rest, rules) <= 0 and len(rest) > rules.team_size
        if older is None or spare:
            listed = older is not None and older.level >= _LEVEL_WORTH_LISTING and not wait_of(player, rules)
            sales.append(Sale(player.id, AUCTION, value + 1) if listed else Sale(player.id, FEDERATION))
            squad = rest
    # As the sheet lists them.
    rows = [player.id for player in view.squad]
    return changed(orders, sales=tuple(sorted([*orders.sales, *sales], key=lambda sale: rows.index(sale.player))))


def _bids(view: View, orders: Orders, dice: Dice) -> Orders:
    """Cash buys nothing else, so it goes on the lots that would help most, and more freely as the auction ends."""
    lots = view.market.lots
    day = view.day
    team = view.club.id
    if not lots:
        return orders
    squad = [*view.club.players, *(lot.player for lot in lots if lot.leader == team)]
    budget = (cash_after(view, orders)[1] - _RESERVE_CASH) * (day.number + 1) // (day.of + 1)

    def appeal(lot: Lot) -> int:
        youth = 5 - min(4, lot.player.age)
        taste = 50 + dice.roll(100, "taste", lot.number)
        return _gain(lot.player, squad, view.rules) * youth * taste

    bids: dict[int, int] = {}
    for lot in sorted((lot for lot in lots if team not in (lot.leader, lot.seller)), key=appeal, reverse=True):
        if len(bids) < _LOTS_AT_ONCE and appeal(lot) > 0 and lot.minimum <= budget:
            eagerness = min(100, _gain(lot.player, squad, view.rules) * dice.roll(30, "bid", lot.number))
            bids[lot.number] = lot.minimum + (budget - lot.minimum) * eagerness // 100
            budget -= bids[lot.number]
    return changed(orders, bids=dict(sorted(bids.items())))


def _scouting(view: View, orders: Orders, dice: Dice) -> Orders:
    if dice.roll(_SCOUT_ONE_IN, "scout") != 1:
        return orders
    clubs = list(watchable(view).values())
    return changed(orders, scouting=(dice.pick(clubs, "watch"),)) if clubs else orders
