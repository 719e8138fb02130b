"""The computer coach. It sees a club's view and nothing else."""

from league_xl.core.dice import Dice
from league_xl.core.frozen import changed
from league_xl.games.football.coach.development import trainees, training
from league_xl.games.football.coach.founding import founding_orders
from league_xl.games.football.coach.trading import trade
from league_xl.games.football.model import Phase
from league_xl.games.football.orders import Friendly, Orders, Venue
from league_xl.games.football.sheet.whole.fill import standing_orders
from league_xl.games.football.view import View


def coach(view: View, dice: Dice, trades: bool, *, light: bool = False) -> Orders:
    """Without `trades` it stands in for a coach: it uses only what would be lost, and risks no card.

    A `light` coach always meets the same match in the same way, so that a simulation works each one out once.
    It makes no deals.
    """
    # It needs NumPy, which most commands start faster without.
    from league_xl.games.football.coach.team import pick_team

    if view.founding:
        return founding_orders(view, dice, trades)
    careful = changed(standing_orders(view), friendly=_friendly(view))
    orders = careful
    if trades:
        orders = trade(view, changed(careful, recruits=trainees(view, dice)), dice, deals=not light)
    if view.day.phase is Phase.BREAK:
        sold = {sale.player for sale in orders.sales}
        kept = [player for player in view.club.players if player.id not in sold]
        orders = changed(orders, training=training(view, kept))
    if view.opponent or orders.friendly:
        # If its trading leaves it no balanced team, it gives the trading up.
        return (
            pick_team(view, orders, dice, trades=trades, light=light)
            or pick_team(view, careful, dice, trades=trades, light=light)
            or orders
        )
    return orders


def _friendly(view: View) -> Friendly | None:
    """Clubs that are out of the cup pair off in order, so two computer coaches name each other."""
    if not view.may_play_friendly:
        return None
    free = [rival.id for rival in view.market.clubs.values() if rival.out_of_cup]
    place = free.index(view.club.id)
    partner = place + 1 if place % 2 == 0 else place - 1
    return Friendly(free[partner], Venue.NEUTRAL) if partner < len(free) else None
