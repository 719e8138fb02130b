"""The computer coach. It sees a club's view and nothing else."""

from league_xl.core.dice import Dice
from league_xl.core.frozen import changed
from league_xl.games.football.coach.team import founding_orders, friendly, pick_team, style_of, trainees
from league_xl.games.football.coach.trading import trade
from league_xl.games.football.model import Phase
from league_xl.games.football.orders import Orders
from league_xl.games.football.season.training import even_training
from league_xl.games.football.sheet.whole.fill import standing_orders
from league_xl.games.football.view import View


def coach(view: View, dice: Dice, trades: bool) -> Orders:
    """Without `trades` it stands in for a coach: it uses only what would be lost, and risks no card."""
    if view.founding:
        return founding_orders(view, dice, trades)
    orders = changed(standing_orders(view), friendly=friendly(view))
    if trades:
        orders = trade(view, changed(orders, recruits=trainees(view, dice)), dice)
    if view.day.phase is Phase.BREAK:
        sold = {sale.player for sale in orders.sales}
        kept = [player for player in view.club.players if player.id not in sold]
        drills = even_training(kept, view.strongest, view.pv, view.day, view.rules, style_of(view).leaning)
        orders = changed(orders, training=drills)
    if view.opponent or orders.friendly:
        # If its trading leaves it no balanced team, it gives the trading up.
        return (
            pick_team(view, orders, dice, trades)
            or pick_team(view, changed(standing_orders(view), friendly=orders.friendly), dice, trades)
            or orders
        )
    return orders
