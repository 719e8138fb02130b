"""Sales and swaps between two clubs.

All that two clubs order with each other in a round is one deal, which counts only if both sheets say the same. The
round's deals then settle together, so one may pay for another, in a chain or in a ring.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from league_xl.core.frozen import changed
from league_xl.core.i18n import Message, listed, msg, verbatim
from league_xl.core.money.ledger import FEDERATION
from league_xl.core.typed_words import fold
from league_xl.games.football.events import Way
from league_xl.games.football.market.values import after_selling, federation_value, may_sell_down_to, squad_points
from league_xl.games.football.model import Club, Player
from league_xl.games.football.orders import AUCTION, Orders
from league_xl.games.football.players import welcomed
from league_xl.games.football.season.round_draft import MARKET, TRANSFERS, RoundDraft


@dataclass(frozen=True)
class Terms:
    """A deal as one club wrote it."""

    gives: tuple[Player, ...]
    takes: frozenset[str]
    """The folded names of the players that it expects."""
    receives: int
    """Cash. Negative if it pays."""

    @property
    def names_given(self) -> set[str]:
        return {fold(player.name) for player in self.gives}


@dataclass(frozen=True, eq=False)
class Deal:
    sides: Mapping[int, Terms]

    def other(self, team: int) -> int:
        return next(side for side in self.sides if side != team)


class Obstacle(NamedTuple):
    """A club that cannot honour its deals, the one of them that is to blame, and why."""

    team: int
    deal: Deal
    reason: Message


def _partners(orders: Orders) -> list[int]:
    """In the order of the sheet: purchases, then sales."""
    sellers = [signing.seller for signing in orders.signings]
    buyers = [sale.to for sale in orders.sales if sale.to not in (FEDERATION, AUCTION)]
    return list(dict.fromkeys([*sellers, *buyers]))


def _terms(club: Club, orders: Orders, other: int) -> Terms:
    prices = {sale.player: sale.price for sale in orders.sales if sale.to == other}
    signings = [signing for signing in orders.signings if signing.seller == other]
    return Terms(
        tuple(player for player in club.players if player.id in prices),
        frozenset(fold(signing.name) for signing in signings),
        sum(prices.values()) - sum(signing.price for signing in signings),
    )


def settle_deals(draft: RoundDraft, orders: Mapping[int, Orders]) -> dict[int, Orders]:
    """Returns the orders, with each player who was signed under his real id."""
    deals = _payable(draft, orders, [deal for deal in _agreed(draft, orders) if _fairly_priced(draft, deal)])
    clubs = {team: _club_after(draft, team, deals) for deal in deals for team in deal.sides}
    settled = dict(orders)
    for deal in deals:
        _record(draft, deal, clubs)
        for team in deal.sides:
            settled[team] = _with_real_ids(settled[team], deal, seller=deal.other(team))
    draft.clubs.update(clubs)
    return settled


def _with_real_ids(orders: Orders, deal: Deal, seller: int) -> Orders:
    """A buyer lines up and trains a signing under a made-up id, since his sheet knows only the name."""
    by_name = {fold(player.name): player.id for player in deal.sides[seller].gives}
    real = {signing.expected.id: by_name[fold(signing.name)] for signing in orders.signings if signing.seller == seller}
    return changed(
        orders,
        lineup={real.get(key, key): zone for key, zone in orders.lineup.items()},
        training={real.get(key, key): drill for key, drill in orders.training.items()},
    )


def _fail(draft: RoundDraft, team: int, other: int, reason: Message) -> None:
    draft.tell(team, MARKET, msg("Your deal with {team} failed: {reason}.", team=draft.names[other], reason=reason))


def _why_no_deal(draft: RoundDraft, team: int, other: int) -> Message:
    teams = draft.context.teams
    if teams[other].by_computer and not teams[team].by_computer:
        return msg("the computer plays that club, and trades with people only at auction")
    return msg("its sheet had no deal with you")


def _agreed(draft: RoundDraft, orders: Mapping[int, Orders]) -> Iterator[Deal]:
    """football-106."""
    for team in sorted(orders):
        for other in _partners(orders[team]):
            if other not in orders or team not in _partners(orders[other]):
                _fail(draft, team, other, _why_no_deal(draft, team, other))
                continue
            ours = _terms(draft.clubs[team], orders[team], other)
            theirs = _terms(draft.clubs[other], orders[other], team)
            if ours.takes != theirs.names_given or theirs.takes != ours.names_given:
                _fail(draft, team, other, msg("the two sheets do not name the same players"))
            elif ours.receives != -theirs.receives:
                _fail(draft, team, other, msg("the two sheets do not give the same price"))
            elif team < other:
                yield Deal({team: ours, other: theirs})


def _values(draft: RoundDraft, deal: Deal) -> dict[int, int]:
    """What the federation would pay for the players that each club gives."""
    return {
        team: sum(federation_value(player, draft.rules) for player in terms.gives) for team, terms in deal.sides.items()
    }


def _fairly_priced(draft: RoundDraft, deal: Deal) -> bool:
    values = _values(draft, deal)
    is_swap = all(terms.gives for terms in deal.sides.values())
    for team, terms in deal.sides.items():
        if _gets_too_little(terms, values[team] - values[deal.other(team)], is_swap):
            reason = msg("{team} would get too little for what its players are worth", team=draft.names[team])
            for side in deal.sides:
                _fail(draft, side, deal.other(side), reason)
            return False
    return True


def _gets_too_little(terms: Terms, value_lost: int, is_swap: bool) -> bool:
    """A sale must beat the federation's price. In a swap, cash must cover the gap in value (football-110)."""
    if is_swap:
        return value_lost > 0 and terms.receives < value_lost
    return bool(terms.gives) and terms.receives <= value_lost


def _club_after(draft: RoundDraft, team: int, deals: Sequence[Deal]) -> Club:
    club = draft.clubs[team]
    its_deals = [deal for deal in deals if team in deal.sides]
    gone = {player.id for deal in its_deals for player in deal.sides[team].gives}
    players = [player for player in club.players if player.id not in gone]
    for deal in its_deals:
        seller = deal.other(team)
        for player in deal.sides[seller].gives:
            signed = replace(player, wait=draft.rules.transfer_wait, sold_by=(*player.sold_by, seller))
            players.append(welcomed(players, signed))
    return after_selling(club, players, draft.rules) if gone else replace(club, players=tuple(players))


def _obstacle(draft: RoundDraft, orders: Mapping[int, Orders], deals: Sequence[Deal]) -> Obstacle | None:
    """The first club that could not honour all of `deals`. The last on its sheet that could be to blame, is."""
    for team in sorted({team for deal in deals for team in deal.sides}):
        by_partner = {deal.other(team): deal for deal in deals if team in deal.sides}
        its_deals = [by_partner[partner] for partner in _partners(orders[team]) if partner in by_partner]
        selling = [deal for deal in its_deals if deal.sides[team].gives]
        paying = [deal for deal in its_deals if deal.sides[team].receives < 0]
        club = _club_after(draft, team, deals)
        if selling and not may_sell_down_to(club.players, orders[team].recruits, draft.rules):
            return Obstacle(team, selling[-1], msg("it would have left you without a full team"))
        balance = sum(deal.sides[team].receives for deal in its_deals)
        if (paying or selling) and draft.spare(club, balance) < 0:
            return Obstacle(team, (paying or selling)[-1], msg("you did not have the cash"))
    return None


def _payable(draft: RoundDraft, orders: Mapping[int, Orders], deals: list[Deal]) -> list[Deal]:
    """Drops deals until every club can honour the rest, then gives each dropped deal a second chance."""
    dropped = []
    while obstacle := _obstacle(draft, orders, deals):
        dropped.append(obstacle)
        deals.remove(obstacle.deal)
    for team, deal, reason in dropped:
        if _obstacle(draft, orders, [*deals, deal]):
            _fail(draft, team, deal.other(team), reason)
            _fail(draft, deal.other(team), team, msg("it could not keep its side of the deal"))
        else:
            deals.append(deal)
    return deals


def _record(draft: RoundDraft, deal: Deal, after: Mapping[int, Club]) -> None:
    values = _values(draft, deal)
    names = listed(player.name for terms in deal.sides.values() for player in terms.gives)
    for team, terms in deal.sides.items():
        other = deal.other(team)
        received = max(0, terms.receives)
        paid = max(0, -terms.receives)
        draft.pay(other, team, received, TRANSFERS, "football-106", verbatim(names))
        arrived = {player.id: player for player in after[other].players}
        for n, player in enumerate(terms.gives):
            draft.moved(Way.DEAL, player, team, other, price=received if n == 0 else None)
            draft.tell(team, MARKET, msg("{name} has gone to {team}.", name=player.name, team=draft.names[other]))
            draft.tell(other, MARKET, arrival(arrived[player.id]))
        flag_doubts(
            draft, after[team], other, terms.gives, names, gets=received + values[other], gives=paid + values[team]
        )


def flag_doubts(
    draft: RoundDraft, club: Club, other: int, sold: Sequence[Player], subject: str, *, gets: int, gives: int
) -> None:
    """One side of a deal, which stands: what to make of it is the game master's decision (football-109)."""
    team = draft.context.teams[club.id]
    doubts = []
    if gets > draft.rules.suspect_price_factor * gives:
        doubts.append(msg("{team} gets far more than it gives", team=team.name))
    if any(other in player.sold_by for player in sold):
        doubts.append(msg("{team} buys back a player that it sold this season", team=draft.names[other]))
    if team.leaving or club.wishes.of(team).rebuild or squad_points(club.players) < draft.rules.liquidation_points:
        doubts.append(msg("{team} may be about to fold", team=team.name))
    for doubt in doubts:
        draft.alerts.append(msg("Suspect deal for {players}: {doubt} (football-109).", players=subject, doubt=doubt))


def arrival(player: Player) -> Message:
    return msg(
        "{name} has joined you: {position} {level}, age {age}, {pd} PD.",
        name=player.name,
        position=player.position.label,
        level=player.level,
        age=player.age,
        pd=player.pd,
    )
