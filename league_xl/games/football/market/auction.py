"""The sealed auction that follows each half-season (football-111)."""

from collections.abc import Mapping
from dataclasses import replace

from league_xl.core.dice import Dice
from league_xl.core.i18n import msg, verbatim
from league_xl.core.invented_names import new_names
from league_xl.core.money.ledger import FEDERATION
from league_xl.core.round import Context, Outcome
from league_xl.games.football.events import Event, Move, Way
from league_xl.games.football.market.deals import arrival, flag_doubts
from league_xl.games.football.market.federation import sell_out
from league_xl.games.football.market.released import keep_unsold, offer_released
from league_xl.games.football.market.values import committed, federation_value
from league_xl.games.football.model import DF, FW, GK, MF, SW, Lot, Player, State
from league_xl.games.football.orders import Orders
from league_xl.games.football.players import welcomed
from league_xl.games.football.rounding import divided_up
from league_xl.games.football.season.round_draft import AUCTIONS, MARKET, RoundDraft
from league_xl.games.football.season.table import overall_ranks
from league_xl.games.football.season.training import aged

_POSITIONS = (GK, SW, *(DF, MF, FW) * 3)
"""What a new player's position is drawn from."""


def open_auction(draft: RoundDraft, dice: Dice) -> None:
    """Listed players are shown after ageing. The federation adds liquidated clubs' players, then new ones."""
    lots = _listed_lots(draft)
    for player in _federation_players(draft, dice):
        # Above the federation's own price, or buying a lot and selling it back would make money.
        reserve = divided_up(federation_value(player, draft.rules) * draft.rules.lot_reserve, 100)
        lots.append(Lot(0, player, max(1, reserve)))
    lots.sort(key=lambda lot: (-lot.player.level, lot.player.age))
    draft.set(lots=tuple(replace(lot, number=n) for n, lot in enumerate(lots, 1)))


def _listed_lots(draft: RoundDraft) -> list[Lot]:
    """The clubs' own, after ageing. The federation buys a listed player who would retire (football-123)."""
    lots = []
    for lot in draft.state.lots:
        if older := aged(lot.player, draft.day, draft.rules):
            lots.append(replace(lot, player=older))
        elif lot.seller:
            sell_out(draft, lot.seller, lot.player, lot.fallback, "football-123")
    return lots


def _federation_players(draft: RoundDraft, dice: Dice) -> list[Player]:
    """football-112, football-170."""
    rules = draft.rules
    wanted = len(draft.clubs) // rules.clubs_per_lot
    players = offer_released(draft, wanted)
    # A weak player comes on top of the usual lots, or a liquidation would leave the auction with nobody worth a bid.
    good = sum(player.level >= rules.lot_level_low for player in players)
    names = new_names((player.name for player in players), dice)
    for n in range(good, wanted):
        level = rules.lot_level_low - 1 + dice.roll(rules.lot_level_high - rules.lot_level_low + 1, "level", n)
        position = dice.pick(_POSITIONS, "position", n)
        age = dice.roll(rules.lot_age_high, "age", n)
        players.append(Player(f"lot-{draft.day.round}-{n}", next(names), position, min(level, rules.max_level), age))
    return players


def take_bids(draft: RoundDraft, orders: Mapping[int, Orders]) -> None:
    bids = {team: _affordable(draft, team, orders[team].bids) for team in sorted(orders) if orders[team].bids}
    ranks = overall_ranks(draft.state, draft.rules)
    lots = []
    for lot in draft.state.lots:
        offers = {team: by_lot[lot.number] for team, by_lot in bids.items() if lot.number in by_lot}
        lots.append(_after_offers(lot, offers, ranks))
        _tell_bidders(draft, lots[-1], offers, former_leader=lot.leader)
    draft.set(lots=tuple(lots))


def _after_offers(lot: Lot, offers: Mapping[int, int], ranks: Mapping[int, int]) -> Lot:
    """The highest bid leads. Of two equal ones, the lower-ranked club's (football-113)."""
    if not offers:
        return lot
    leader = max(offers, key=lambda team: (offers[team], ranks[team]))
    return replace(lot, leader=leader, bid=offers[leader])


def _tell_bidders(draft: RoundDraft, lot: Lot, offers: Mapping[int, int], former_leader: int | None) -> None:
    teams = set(offers)
    if former_leader:
        teams.add(former_leader)
    for team in sorted(teams):
        if team == lot.leader:
            text = msg("You lead for {name}, with {price} K.", name=lot.player.name, price=lot.bid)
        elif offers.get(team) == lot.bid:
            text = msg("Your bid for {name} was equalled by a club ranked below you.", name=lot.player.name)
        else:
            text = msg("You were outbid for {name}, at {price} K.", name=lot.player.name, price=lot.bid)
        draft.tell(team, MARKET, text)


def _affordable(draft: RoundDraft, team: int, wanted: Mapping[int, int]) -> dict[int, int]:
    """A club must be able to pay for every lot that it could win."""
    lots = {lot.number: lot for lot in draft.state.lots}
    spare = draft.spare(draft.clubs[team])
    bids = {}
    for number, amount in sorted(wanted.items()):
        extra = amount - committed([lots[number]], team)
        if extra <= spare:
            bids[number] = amount
            spare -= extra
        else:
            text = msg("Your bid for {name} was not made: you did not have the cash.", name=lots[number].player.name)
            draft.tell(team, MARKET, text)
    return bids


def close_auction(draft: RoundDraft) -> None:
    """A club's unsold player goes to the federation (football-123)."""
    for lot in draft.state.lots:
        if lot.leader:
            _hand_over(draft, lot, lot.leader)
        elif lot.seller:
            sell_out(draft, lot.seller, lot.player, lot.fallback, "football-123")
    keep_unsold(draft)
    draft.set(lots=())


def _hand_over(draft: RoundDraft, lot: Lot, winner: int) -> None:
    """A winner pays what he bid, and need not wait to sell (football-130)."""
    name = lot.player.name
    squad = draft.clubs[winner].players
    player = replace(welcomed(squad, lot.player), wait=0)
    if lot.seller:
        player = replace(player, sold_by=(*player.sold_by, lot.seller))
    draft.change(winner, players=(*squad, player))
    draft.pay(winner, lot.seller or FEDERATION, lot.bid, AUCTIONS, "football-113", verbatim(name))
    draft.moved(Way.AUCTION, lot.player, lot.seller, winner, lot.bid, lot.number)
    draft.tell(winner, MARKET, arrival(player))
    if lot.seller:
        draft.tell(lot.seller, MARKET, msg("{name} has gone to {team}.", name=name, team=draft.names[winner]))
        flag_doubts(draft, draft.clubs[lot.seller], winner, [lot.player], name, gets=lot.bid, gives=lot.fallback)
        flag_doubts(draft, draft.clubs[winner], lot.seller, [], name, gets=lot.fallback, gives=lot.bid)


def without_losing_bids(
    orders: Mapping[int, Orders], outcome: Outcome[State, Event], _context: Context
) -> dict[int, Orders]:
    """A bid that took the lead was published. No other ever is (football-112)."""
    leads = {(lot.leader, lot.bid, lot.number) for lot in outcome.state.lots}
    leads |= {(move.buyer, move.price or 0, move.lot) for move in outcome.events if isinstance(move, Move)}
    return {
        team: replace(sent, bids={lot: bid for lot, bid in sent.bids.items() if (team, bid, lot) in leads})
        for team, sent in orders.items()
    }
