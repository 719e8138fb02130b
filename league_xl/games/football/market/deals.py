"""Sales and swaps between two clubs.

All that two clubs order with each other in a round is one deal, which counts only if both sheets say the same. The
round's deals then settle together, so one may pay for another, in a chain or in a ring.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from league_xl.core.i18n import Message, listed, msg, verbatim
from league_xl.core.typed_words import fold
from league_xl.games.football.events import Way
from league_xl.games.football.market.values import after_selling, hf_value, may_sell_down_to, squad_points
from league_xl.games.football.model import Club, Player
from league_xl.games.football.orders import Orders
from league_xl.games.football.players import welcomed
from league_xl.games.football.season.round_draft import MARKET, TRANSFERS, RoundDraft


@dataclass(frozen=True)
class Terms:
    """A deal as one club wrote it."""

    gives: tuple[Player, ...]
    takes: frozenset[str]
    receives: int


@dataclass(frozen=True, eq=False)
class Deal:
    sides: Mapping[int, Terms]

    def other(self, team: int) -> int:
        return next(side for side in self.sides if side != team)


def _partners(orders: Orders) -> list[int]:
    """In the order of the sheet: purchases, then sales."""
    return list(dict.fromkeys([*(s.seller for s in orders.signings), *(s.to for s in orders.sales if s.to > 0)]))


def _terms(club: Club, orders: Orders, other: int) -> Terms:
    prices = {sale.player: sale.price for sale in orders.sales if sale.to == other}
    signings = [signing for signing in orders.signings if signing.seller == other]
    return Terms(
        tuple(player for player in club.players if player.id in prices),
        frozenset(fold(signing.name) for signing in signings),
        sum(prices.values()) - sum(signing.price for signing in signings),
    )


def settle_deals(draft: RoundDraft, orders: Mapping[int, Orders]) -> dict[int, dict[str, str]]:
    """Returns the real id of each signing, by his buyer and by the id that the buyer's orders gave him."""
    deals = _payable(draft, orders, [deal for deal in _agreed(draft, orders) if _fairly_priced(draft, deal)])
    clubs = {team: _club_after(draft, team, deals) for deal in deals for team in deal.sides}
    signed: dict[int, dict[str, str]] = {team: {} for team in clubs}
    for deal in deals:
        _record(draft, deal, clubs)
        for team in deal.sides:
            seller = deal.other(team)
            ids = {fold(player.name): player.id for player in deal.sides[seller].gives}
            signed[team] |= {s.expected.id: ids[fold(s.name)] for s in orders[team].signings if s.seller == seller}
    draft.clubs.update(clubs)
    return signed


def _fail(draft: RoundDraft, team: int, other: int, reason: Message) -> None:
    draft.tell(team, MARKET, msg("Your deal with {team} failed: {reason}.", team=draft.names[other], reason=reason))


def _agreed(draft: RoundDraft, orders: Mapping[int, Orders]) -> Iterator[Deal]:
    """football-106."""
    for team in sorted(orders):
        for other in _partners(orders[team]):
            if other not in orders or team not in _partners(orders[other]):
                _fail(draft, team, other, msg("its sheet had no deal with you"))
                continue
            ours, theirs = (
                _terms(draft.clubs[team], orders[team], other),
                _terms(draft.clubs[other], orders[other], team),
            )
            if any(a.takes != {fold(player.name) for player in b.gives} for a, b in ((ours, theirs), (theirs, ours))):
                _fail(draft, team, other, msg("the two sheets do not name the same players"))
            elif ours.receives != -theirs.receives:
                _fail(draft, team, other, msg("the two sheets do not give the same price"))
            elif team < other:
                yield Deal({team: ours, other: theirs})


def _values(draft: RoundDraft, deal: Deal) -> dict[int, int]:
    return {team: sum(hf_value(player, draft.rules) for player in own.gives) for team, own in deal.sides.items()}


def _fairly_priced(draft: RoundDraft, deal: Deal) -> bool:
    """A sale must beat the federation's price. In a swap, cash must cover the gap in value (football-110)."""
    values = _values(draft, deal)
    swap = all(own.gives for own in deal.sides.values())
    for team, own in deal.sides.items():
        gap = values[team] - values[deal.other(team)]
        if (gap > 0 and own.receives < gap) if swap else (own.gives and own.receives <= gap):
            reason = msg("{team} would get too little for what its players are worth", team=draft.names[team])
            for side in deal.sides:
                _fail(draft, side, deal.other(side), reason)
            return False
    return True


def _club_after(draft: RoundDraft, team: int, deals: Sequence[Deal]) -> Club:
    club, own = draft.clubs[team], [deal for deal in deals if team in deal.sides]
    gone = {player.id for deal in own for player in deal.sides[team].gives}
    players = [player for player in club.players if player.id not in gone]
    for deal in own:
        seller = deal.other(team)
        for player in deal.sides[seller].gives:
            players.append(
                replace(welcomed(players, player), wait=draft.rules.transfer_wait, sold_by=(*player.sold_by, seller))
            )
    return after_selling(club, players, draft.rules) if gone else replace(club, players=tuple(players))


def _obstacle(
    draft: RoundDraft, orders: Mapping[int, Orders], deals: Sequence[Deal]
) -> tuple[int, Deal, Message] | None:
    """A club that could not honour all of `deals`, the last of its deals that is to blame, and why."""
    for team in sorted({team for deal in deals for team in deal.sides}):
        partners = _partners(orders[team])
        own = sorted((deal for deal in deals if team in deal.sides), key=lambda deal: partners.index(deal.other(team)))
        selling = [deal for deal in own if deal.sides[team].gives]
        paying = [deal for deal in own if deal.sides[team].receives < 0]
        club = _club_after(draft, team, deals)
        if selling and not may_sell_down_to(club.players, orders[team].recruits, draft.rules):
            return team, selling[-1], msg("it would have left you without a full team")
        if (paying or selling) and draft.spare(club, sum(deal.sides[team].receives for deal in own)) < 0:
            return team, (paying or selling)[-1], msg("you did not have the cash")
    return None


def _payable(draft: RoundDraft, orders: Mapping[int, Orders], deals: list[Deal]) -> list[Deal]:
    """Drops deals until every club can honour the rest, then gives each dropped deal a second chance."""
    dropped = []
    while obstacle := _obstacle(draft, orders, deals):
        dropped.append(obstacle)
        deals.remove(obstacle[1])
    for team, deal, reason in dropped:
        if _obstacle(draft, orders, [*deals, deal]):
            _fail(draft, team, deal.other(team), reason)
            _fail(draft, deal.other(team), team, msg("it could not keep its side of the deal"))
        else:
            deals.append(deal)
    return deals


def _record(draft: RoundDraft, deal: Deal, after: Mapping[int, Club]) -> None:
    values = _values(draft, deal)
    names = listed(player.name for own in deal.sides.values() for player in own.gives)
    for team, own in deal.sides.items():
        other = deal.other(team)
        draft.pay(other, team, max(0, own.receives), TRANSFERS, "football-106", verbatim(names))
        for n, player in enumerate(own.gives):
            draft.moved(Way.DEAL, player, team, other, max(0, own.receives) if n == 0 else None)
            draft.tell(team, MARKET, msg("{name} has gone to {team}.", name=player.name, team=draft.names[other]))
            draft.tell(other, MARKET, arrival(next(p for p in after[other].players if p.id == player.id)))

        gets, gives = max(0, own.receives) + values[other], max(0, -own.receives) + values[team]
        flag_doubts(draft, after[team], other, own.gives, names, gets=gets, gives=gives)


def flag_doubts(
    draft: RoundDraft, club: Club, other: int, sold: Sequence[Player], subject: str, *, gets: int, gives: int
) -> None:
    """One side of a deal, which stands: what to make of it is the game master's decision (football-109)."""
    team, doubts = draft.context.teams[club.id], []
    if gets > draft.rules.suspect_price_factor * gives:
        doubts.append(msg("{team} gets far more than it gives", team=team.name))
    if any(other in player.sold_by for player in sold):
        doubts.append(msg("{team} buys back a player that it sold this season", team=draft.names[other]))
    if team.leaving or club.wishes.of(team).rebuild or squad_points(club.players) < draft.rules.liquidation_points:
        doubts.append(msg("{team} may be about to fold", team=team.name))
    draft.alerts += [
        msg("Suspect deal for {players}: {doubt} (football-109).", players=subject, doubt=d) for d in doubts
    ]


def arrival(player: Player) -> Message:
    return msg(
        "{name} has joined you: {position} {level}, age {age}, {pd} PD.",
        name=player.name,
        position=player.position.label,
        level=player.level,
        age=player.age,
        pd=player.pd,
    )
