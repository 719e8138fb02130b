"""What a sheet holds: as it is issued, for a club that sends none, or from given orders."""

from dataclasses import replace

from league_xl.core.orders.tables import Sheet
from league_xl.games.football.match.lineup import bare_levels, to_the_weakest
from league_xl.games.football.match.selection import best_lineup
from league_xl.games.football.model import SW, Lineup
from league_xl.games.football.orders import Orders, Tactics
from league_xl.games.football.season.training import even_training
from league_xl.games.football.sheet import (
    bids,
    buy,
    club,
    friendly,
    lineup,
    penalties,
    scouting,
    sell,
    squad,
    tactics,
    trainees,
    training,
)
from league_xl.games.football.sheet.whole.duty import duty
from league_xl.games.football.view import View

_FILL_IN = {
    squad.SQUAD: squad.fill_in,
    friendly.FRIENDLY: friendly.fill_in,
    lineup.LINEUP: lineup.fill_in,
    tactics.TACTICS: tactics.fill_in,
    penalties.PENALTIES: penalties.fill_in,
    training.TRAINING: training.fill_in,
    bids.BIDS: bids.fill_in,
    trainees.TRAINEES: trainees.fill_in,
    buy.BUY: buy.fill_in,
    sell.SELL: sell.fill_in,
    scouting.SCOUTING: scouting.fill_in,
    club.CLUB: club.fill_in,
}


def as_sheet(view: View, orders: Orders) -> Sheet:
    return Sheet({table: _FILL_IN[table](view, orders) for table in duty(view).tables})


def as_issued(view: View) -> Sheet:
    """The last line-up, with the best replacements for those who cannot play; at a break, an even training."""
    if view.founding:
        return as_sheet(view, Orders())
    if lineup.LINEUP in duty(view).tables:
        zones = best_lineup(view.club.players, view.rules, view.allowance().home, view.club.last_lineup)
        return as_sheet(view, _plain_orders(view, zones, trap=view.club.last_trap))
    return as_sheet(view, default_orders(view))


def default_orders(view: View) -> Orders:
    """There is no forfeit: the club's best team plays, picked without a look at the opponent (football-139)."""
    if view.founding:
        return Orders(recruits=tuple(squad.completed(view, ())))
    if view.opponent:
        return _plain_orders(view, view.strongest)
    if view.pv:
        drills = even_training(view.club.players, view.strongest, view.pv, view.day, view.rules)
        return replace(standing_orders(view), training=drills)
    return standing_orders(view)


def standing_orders(view: View) -> Orders:
    """What holds from earlier rounds unless a sheet says otherwise."""
    wishes = view.club.wishes.of(view.team)
    return Orders(rounds_away=max(0, view.rounds_away - 1), rebuild=wishes.rebuild, new_name=wishes.new_name)


def _plain_orders(view: View, zones: Lineup, *, trap: bool = False) -> Orders:
    """A line-up with its home points, and no motivation or hard play."""
    home = to_the_weakest(bare_levels(view.club.players, zones, view.rules), view.allowance().home)
    return replace(standing_orders(view), lineup=zones, tactics=Tactics(home, trap=trap and SW not in zones.values()))
