"""The computer coach in the market."""

from collections.abc import Iterator

from league_xl.core.dice import Dice
from league_xl.core.frozen import changed
from league_xl.core.money.ledger import FEDERATION
from league_xl.games.football.coach.worth import Outlook, half_to_play
from league_xl.games.football.market.values import federation_value, gaps, positions_of, squad_points, wait_of
from league_xl.games.football.model import GK, Lot, Phase, Player
from league_xl.games.football.orders import AUCTION, Orders, Sale, Signing
from league_xl.games.football.rules import Rules
from league_xl.games.football.season.training import aged
from league_xl.games.football.sheet.whole.means import cash_after, keeps_a_team
from league_xl.games.football.view import Rival, View

_MATCHDAYS_A_DEAL = 4
_CLUB_PRICE_PERCENT = 150
"""Of what the federation would pay. It never gives another club more, so that nobody can milk it."""
_LOTS_AT_ONCE = 2
_LEVEL_WORTH_LISTING = 3
_SUBSTITUTES = 2
_GAIN_WORTH_BUYING = 3
_GAIN_WORTH_EVERYTHING = 30
"""Both in percent of the squad's strength."""


def trade(view: View, orders: Orders, dice: Dice, *, deals: bool) -> Orders:
    """Takes up each idea that the club can afford."""
    for idea in (_deal, _clear_out, _bids) if deals else (_clear_out, _bids):
        tried = idea(view, orders, dice)
        if tried is not orders and keeps_a_team(view, tried) and min(cash_after(view, tried)) >= 0:
            orders = tried
    if view.day.ends_season and view.day.phase is Phase.AUCTION:
        # It starts again if its squad is in the lowest third of those that may.
        limit = (2 * view.rules.liquidation_points + view.rules.rebuild_points) // 3
        buys = orders.bids or any(lot.leader == view.club.id for lot in view.market.lots)
        orders = changed(orders, rebuild=squad_points(view.club.players) < limit and not buys)
    return orders


def _club_price(player: Player, rules: Rules) -> int:
    return federation_value(player, rules) * _CLUB_PRICE_PERCENT // 100 + 1


def _for_sale(seller: Rival, buyer: Rival, half: int, rules: Rules) -> Iterator[Player]:
    """Spare players who would do far more for the buyer than they do for the seller, and whom he can pay for."""
    if len(seller.players) <= rules.team_size:
        return
    buyers_outlook = Outlook(buyer.players, half, rules)
    for player in sorted(seller.players, key=lambda player: player.level)[: len(seller.players) - rules.team_size + 1]:
        tied = player.trainee_matches or player.libero_matches or player.qualified or wait_of(player, rules)
        if tied or not player.available or _club_price(player, rules) > (buyer.cash or 0):
            continue
        rest = [other for other in seller.players if other is not player]
        gained = buyers_outlook.gain(player)
        is_worth_it = gained >= _GAIN_WORTH_BUYING and gained > 2 * Outlook(rest, half, rules).gain(player)
        if is_worth_it and not gaps(positions_of(rest), rules):
            yield player


def _deal(view: View, orders: Orders, _dice: Dice) -> Orders:
    """Two of the computer's clubs work the same deal out from the master, so their sheets agree."""
    if view.day.phase is not Phase.LEAGUE or view.day.number % _MATCHDAYS_A_DEAL or not view.team.by_computer:
        return orders
    clubs = [rival for rival in view.market.clubs.values() if rival.by_computer]
    club = view.market.clubs[view.club.id]
    # The partners' places add up to the round, so each finds the other.
    partner = clubs[(view.round - clubs.index(club)) % len(clubs)]
    if partner is club:
        return orders
    first, second = sorted((club, partner), key=lambda rival: rival.id)
    for seller, buyer in ((first, second), (second, first)):
        for player in _for_sale(seller, buyer, view.day.half, view.rules):
            price = _club_price(player, view.rules)
            if seller is club:
                return changed(orders, sales=(Sale(player.id, buyer.id, price),))
            return changed(orders, signings=(Signing(seller.id, player.name, price, player.position, player.level),))
    return orders


def _clear_out(view: View, orders: Orders, _dice: Dice) -> Orders:
    """At a break, sells those who are about to retire, and those it has no use for: the best of them at auction."""
    if view.day.phase is not Phase.BREAK:
        return orders
    rules = view.rules
    squad = list(view.club.players)
    sales = []
    for player in sorted(squad, key=lambda player: (player.level, -player.age)):
        rest = [other for other in squad if other is not player]
        older = aged(player, view.day, rules)
        value = federation_value(player, rules)
        if not value or not player.age or gaps(positions_of(rest), rules):
            continue
        is_crowded = len(rest) >= rules.team_size + _SUBSTITUTES
        is_second_keeper = player.position is GK and len(rest) >= rules.team_size
        is_spare = (is_crowded or is_second_keeper) and not Outlook(rest, view.day.half, rules).gain(player)
        if older is None or is_spare:
            listed = older is not None and older.level >= _LEVEL_WORTH_LISTING and not wait_of(player, rules)
            sales.append(Sale(player.id, AUCTION, value + 1) if listed else Sale(player.id, FEDERATION))
            squad = rest
    # As the sheet lists them.
    rows = [player.id for player in view.squad]
    return changed(orders, sales=tuple(sorted([*orders.sales, *sales], key=lambda sale: rows.index(sale.player))))


def _bids(view: View, orders: Orders, dice: Dice) -> Orders:
    """Cash buys little else, so it goes on the lots that would help most, and more freely as the auction ends."""
    lots = view.market.lots
    day = view.day
    team = view.club.id
    if not lots:
        return orders
    squad = [*view.club.players, *(lot.player for lot in lots if lot.leader == team)]
    budget = cash_after(view, orders)[1] * (day.number + 1) // (day.of + 1)
    wanted = [lot for lot in lots if team not in (lot.leader, lot.seller)]
    bids: dict[int, int] = {}
    while len(bids) < _LOTS_AT_ONCE and (wanted := [lot for lot in wanted if lot.minimum <= _most(view, lot, budget)]):
        outlook = Outlook(squad, half_to_play(day), view.rules)
        # Tastes differ, or every club would bid for the same player.
        gains = [outlook.gain(lot.player) * (70 + dice.roll(60, "taste", lot.number)) // 100 for lot in wanted]
        if max(gains) < _GAIN_WORTH_BUYING:
            break
        lot = wanted.pop(gains.index(max(gains)))
        eagerness = min(100, 100 * max(gains) // _GAIN_WORTH_EVERYTHING)
        bids[lot.number] = lot.minimum + (_most(view, lot, budget) - lot.minimum) * eagerness // 100
        budget -= bids[lot.number]
        squad.append(lot.player)
    return changed(orders, bids=dict(sorted(bids.items())))


def _most(view: View, lot: Lot, budget: int) -> int:
    """The highest bid that it would make."""
    if lot.seller:
        budget = min(budget, _club_price(lot.player, view.rules))
    return budget
