"""Rosters, transfers and the auction. With closed books, levels and private prices are left out."""

from league_xl.core.i18n import _, listed
from league_xl.core.layout.page import Role
from league_xl.core.layout.publication import Listing, figures, text
from league_xl.core.money.ledger import FEDERATION_NAME
from league_xl.games.football.events import Way
from league_xl.games.football.market.values import hf_value
from league_xl.games.football.public.source import Source
from league_xl.games.football.view import as_published, in_order
from league_xl.games.football.wording import public_status


def rosters(own: Source) -> Listing:
    shown = own.rules.open_books
    rows = [
        (
            *(
                own.names[club.id],
                p.name,
                _(p.position),
                p.level if shown else None,
                p.age,
                listed(map(_, p.qualified)),
            ),
            *(p.pd, hf_value(p, own.rules) if shown else None, public_status(p, own.rules)),
        )
        for club in own.state.clubs.values()
        for p in (as_published(player, own.rules) for player in in_order(club.players))
    ]
    note = _("PD are disciplinary points. Value is what the federation would pay, in K.")
    columns = [
        *text(_("Team"), _("Player")),
        *figures(_("Position"), _("Level"), _("Age"), _("Also plays"), _("PD"), _("Value")),
    ]
    return Listing(
        _("Rosters"),
        note if shown else _("The books are closed: levels are secret."),
        [*columns, *text(_("Status"))],
        rows,
        role=Role.ROSTERS,
    )


def transfers(own: Source) -> Listing:
    closed, rows = not own.rules.open_books, []
    for move in sorted(own.moves, key=lambda move: -move.round):
        if not (closed and move.way is Way.SOLD_OUT):
            level, price = (None, None) if closed and move.way is not Way.AUCTION else (move.level, move.price)
            seller = own.names[move.seller] if move.seller else _(FEDERATION_NAME)
            rows.append(
                (
                    move.round,
                    _(move.way),
                    move.name,
                    _(move.position),
                    level,
                    seller,
                    own.names.get(move.buyer or 0),
                    price,
                )
            )
    columns = [
        *figures(_("Round")),
        *text(_("Move"), _("Player")),
        *figures(_("Position"), _("Level")),
        *text(_("From"), _("To")),
    ]
    note = _("Latest first. A deal's price, in K, stands beside its first player.")
    return Listing(_("Transfers"), note, [*columns, *figures(_("Price"))], rows)


def auction(own: Source, *, brief: bool = False) -> Listing:
    """The lots and their leading bids. Losing bids are never shown (football-112)."""
    rows = [
        (
            *(
                lot.player.name,
                listed(map(_, (lot.player.position, *lot.player.qualified))),
                lot.player.level,
                lot.player.age,
            ),
            *(lot.reserve, lot.bid or None, own.names.get(lot.leader or 0)),
            *(
                ()
                if brief
                else (lot.number, lot.player.pd, own.names[lot.seller] if lot.seller else _(FEDERATION_NAME))
            ),
        )
        for lot in own.state.lots
    ]
    columns = [
        *text(_("Player")),
        *figures(_("Position"), _("Level"), _("Age"), _("Reserve"), _("Leading bid")),
        *text(_("Leader")),
    ]
    columns += [] if brief else [*figures(_("Lot"), _("PD")), *text(_("Seller"))]
    return Listing(_("Auction"), _("Players are shown after ageing. Prices are in K."), columns, rows)
