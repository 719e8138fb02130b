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
from league_xl.games.football.market.values import committed, hf_value
from league_xl.games.football.model import DF, FW, GK, MF, SW, Lot, Player, State
from league_xl.games.football.orders import Orders
from league_xl.games.football.players import welcomed
from league_xl.games.football.season.round_draft import AUCTIONS, MARKET, RoundDraft
from league_xl.games.football.season.table import overall_ranks
from league_xl.games.football.season.training import aged

_POSITIONS = (GK, SW, *(DF, MF, FW) * 3)


def open_auction(draft: RoundDraft, dice: Dice) -> None:
    """Listed players are shown after ageing. The federation adds liquidated clubs' players, then new ones."""
    rules, state, day = draft.rules, draft.state, draft.day
    lots = []
    for lot in state.lots:
        if older := aged(lot.player, day, rules):
            lots.append(replace(lot, player=older))
        elif lot.seller:
            sell_out(draft, lot.seller, lot.player, lot.fallback, "football-123")

    wanted = len(state.clubs) // rules.clubs_per_lot
    offered = offer_released(draft, wanted)
    # A weak player comes on top of the usual lots, or a liquidation would leave the auction with nobody worth a bid.
    good = sum(player.level >= rules.lot_level_low for player in offered)
    names = new_names((player.name for player in offered), dice)
    for n in range(good, wanted):
        level = rules.lot_level_low - 1 + dice.roll(rules.lot_level_high - rules.lot_level_low + 1, "level", n)
        position, age = dice.pick(_POSITIONS, "position", n), dice.roll(rules.lot_age_high, "age", n)
        offered.append(Player(f"lot-{day.round}-{n}", next(names), position, min(level, rules.max_level), age))
    # Above the federation's own price, or buying a lot and selling it back would make money.
    lots += [Lot(0, player, max(1, -(-hf_value(player, rules) * rules.lot_reserve // 100))) for player in offered]
    lots.sort(key=lambda lot: (-lot.player.level, lot.player.age))
    draft.set(lots=tuple(replace(lot, number=n) for n, lot in enumerate(lots, 1)))


def take_bids(draft: RoundDraft, orders: Mapping[int, Orders]) -> None:
    """The highest bid leads. Of two equal ones, the lower-ranked club's (football-113)."""
    bids = {team: _affordable(draft, team, orders[team].bids) for team in sorted(orders) if orders[team].bids}
    ranks = overall_ranks(draft.state, draft.rules)
    lots = []
    for lot in draft.state.lots:
        offers = {team: own[lot.number] for team, own in bids.items() if lot.number in own}
        leader = max(offers, key=lambda team: (offers[team], ranks[team]), default=lot.leader)
        lots.append(replace(lot, leader=leader, bid=max(offers.values(), default=lot.bid)))
        for team in sorted({*offers, *filter(None, [lot.leader])}):
            if team == leader:
                text = msg("You lead for {name}, with {price} K.", name=lot.player.name, price=lots[-1].bid)
            elif offers.get(team) == lots[-1].bid:
                text = msg("Your bid for {name} was equalled by a club ranked below you.", name=lot.player.name)
            else:
                text = msg("You were outbid for {name}, at {price} K.", name=lot.player.name, price=lots[-1].bid)
            draft.tell(team, MARKET, text)
    draft.set(lots=tuple(lots))


def _affordable(draft: RoundDraft, team: int, wanted: Mapping[int, int]) -> dict[int, int]:
    """A club must be able to pay for every lot that it could win."""
    lots = {lot.number: lot for lot in draft.state.lots}
    spare, bids = draft.spare(draft.clubs[team]), {}
    for number, amount in sorted(wanted.items()):
        extra = amount - committed([lots[number]], team)
        if extra <= spare:
            bids[number] = amount
            spare -= extra
        else:
            draft.tell(
                team,
                MARKET,
                msg("Your bid for {name} was not made: you did not have the cash.", name=lots[number].player.name),
            )
    return bids


def close_auction(draft: RoundDraft) -> None:
    """A winner pays what he bid, and need not wait to sell (football-130). The unsold go out (football-123)."""
    for lot in draft.state.lots:
        if lot.leader:
            squad = draft.clubs[lot.leader].players
            player = replace(
                welcomed(squad, lot.player), wait=0, sold_by=(*lot.player.sold_by, *filter(None, [lot.seller]))
            )
            draft.change(lot.leader, players=(*squad, player))
            draft.pay(
                lot.leader,
                lot.seller or FEDERATION,
                lot.bid,
                AUCTIONS,
                "football-113",
                verbatim(lot.player.name),
            )
            draft.moved(Way.AUCTION, lot.player, lot.seller, lot.leader, lot.bid, lot.number)
            draft.tell(lot.leader, MARKET, arrival(player))
        if lot.leader and lot.seller:
            draft.tell(
                lot.seller,
                MARKET,
                msg("{name} has gone to {team}.", name=lot.player.name, team=draft.names[lot.leader]),
            )
            name = lot.player.name
            flag_doubts(
                draft, draft.clubs[lot.seller], lot.leader, [lot.player], name, gets=lot.bid, gives=lot.fallback
            )
            flag_doubts(draft, draft.clubs[lot.leader], lot.seller, [], name, gets=lot.fallback, gives=lot.bid)
        elif lot.seller:
            sell_out(draft, lot.seller, lot.player, lot.fallback, "football-123")
    keep_unsold(draft)
    draft.set(lots=())


def without_losing_bids(
    orders: Mapping[int, Orders], outcome: Outcome[State, Event], _context: Context
) -> dict[int, Orders]:
    """A bid that took the lead was published. No other ever is (football-112)."""
    leads = {(lot.leader, lot.bid, lot.number) for lot in outcome.state.lots}
    leads |= {(e.buyer, e.price or 0, e.lot) for e in outcome.events if isinstance(e, Move)}
    return {
        team: replace(own, bids={lot: bid for lot, bid in own.bids.items() if (team, bid, lot) in leads})
        for team, own in orders.items()
    }
