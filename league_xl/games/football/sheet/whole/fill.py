"""Which tabs a club gets, and what is in them: as issued, by default, or from given orders."""

from dataclasses import replace

from league_xl.core.i18n import msg
from league_xl.core.orders.tables import NO, YES, Sheet, Tab, Table, filled
from league_xl.core.round import Duty
from league_xl.games.football.match.lineup import bare_levels, to_the_weakest
from league_xl.games.football.match.selection import best_lineup
from league_xl.games.football.model import SW, Lineup, Phase, Zone
from league_xl.games.football.orders import Drill, Orders, Tactics, Venue
from league_xl.games.football.players import recruited
from league_xl.games.football.season.training import even_training
from league_xl.games.football.sheet import bids, options, tabs
from league_xl.games.football.sheet.check_squad import completed
from league_xl.games.football.sheet.check_tactics import pools
from league_xl.games.football.view import View


def duty(view: View) -> Duty:
    day = view.day
    if view.founding:
        return Duty(msg("Found your squad"), (tabs.SQUAD,), owed=True)
    if not view.joined:
        return Duty(msg("You join the league next season"))
    if day.phase is Phase.FOUNDING:
        return Duty(msg("The new clubs found their squads"))
    market = (tabs.TRAINEES, tabs.BUY, tabs.SELL)
    market_and_more = (*market, *[tabs.SCOUTING] * bool(options.watchable(view)), *[tabs.CLUB] * day.ends_season)
    if view.opponent:
        name = view.opponent.name
        titles = {
            Venue.HOME: msg("At home to {team}", team=name),
            Venue.AWAY: msg("Away to {team}", team=name),
            Venue.NEUTRAL: msg("Against {team}, on neutral ground", team=name),
        }
        penalties = [tabs.PENALTIES] * day.decides_ties
        tables = (tabs.LINEUP, tabs.TACTICS, *penalties, *market_and_more)
        return Duty(titles[view.venue or Venue.NEUTRAL], tables, owed=not view.rounds_away)
    if day.phase is Phase.BREAK:
        return Duty(msg("Train your players"), (tabs.TRAINING, *market_and_more), owed=not view.rounds_away)
    if day.phase is Phase.AUCTION:
        return Duty(msg("You may bid"), (*[bids.BIDS] * bool(view.market.lots), *market_and_more), optional=True)
    if view.may_play_friendly and options.sparring_partners(view):
        return Duty(
            msg("You may play a friendly"), (tabs.FRIENDLY, tabs.LINEUP, tabs.TACTICS, *market_and_more), optional=True
        )
    return Duty(msg("No match"), market_and_more, optional=True)


def standing_orders(view: View) -> Orders:
    """What holds from earlier rounds unless a sheet says otherwise."""
    wishes = view.club.wishes.of(view.team)
    return Orders(rounds_away=max(0, view.rounds_away - 1), rebuild=wishes.rebuild, new_name=wishes.new_name)


def plain_orders(view: View, lineup: Lineup, *, trap: bool = False) -> Orders:
    """A line-up with its home points, and no motivation or hard play."""
    home = to_the_weakest(bare_levels(view.club.players, lineup, view.rules), view.allowance().home)
    return replace(standing_orders(view), lineup=lineup, tactics=Tactics(home, trap=trap and SW not in lineup.values()))


def default_orders(view: View) -> Orders:
    """There is no forfeit: the club's best team plays, picked without a look at the opponent (football-139)."""
    if view.founding:
        return Orders(recruits=tuple(completed(view, ())))
    if view.opponent:
        return plain_orders(view, view.strongest)
    drills = even_training(view.club.players, view.strongest, view.pv, view.day, view.rules) if view.pv else {}
    return replace(standing_orders(view), training=drills)


def as_issued(view: View) -> Sheet:
    """The last line-up, with the best replacements for those who cannot play; at a break, an even training."""
    if tabs.LINEUP in duty(view).tables:
        lineup = best_lineup(view.club.players, view.rules, view.allowance().home, view.club.last_lineup)
        return as_sheet(view, plain_orders(view, lineup, trap=view.club.last_trap))
    return as_sheet(view, Orders() if view.founding else default_orders(view))


def as_sheet(view: View, orders: Orders) -> Sheet:
    if view.founding:
        rows = orders.recruits
        return Sheet(
            {
                tabs.SQUAD: filled(
                    {tabs.PLAYER: r.name, tabs.POSITION: r.position.value, tabs.LEVEL: r.level} for r in rows
                )
            }
        )
    every = _team_tabs(view, orders) | _market_tabs(view, orders)
    return Sheet({table: every[table] for table in duty(view).tables})


def _yes_or_no(flag: bool) -> str:
    return YES if flag else NO


def _team_tabs(view: View, orders: Orders) -> dict[Table, Tab]:
    points, friendly, drills = pools(orders.tactics), orders.friendly, orders.training
    return {
        tabs.LINEUP: filled({tabs.PLAYER: p.name, tabs.ZONE: _zone(orders, p.id)} for p in view.squad),
        tabs.TACTICS: filled(
            (
                {tabs.TACTICS_ZONE: zone.value, **{column: points[column].get(zone) for column in points}}
                for zone in Zone
            ),
            {tabs.TRAP: _yes_or_no(orders.tactics.trap), tabs.ROUNDS_AWAY: orders.rounds_away},
        ),
        tabs.PENALTIES: filled(labels={tabs.KICKS: orders.kicks or None, tabs.DIVES: orders.dives or None}),
        tabs.FRIENDLY: filled(
            labels={
                tabs.OPPONENT: view.market.clubs[friendly.opponent].name if friendly else None,
                tabs.VENUE: (friendly.venue if friendly else Venue.NEUTRAL).value,
                tabs.HARD_PLAY_AGREED: _yes_or_no(friendly is not None and friendly.hard_play),
            }
        ),
        tabs.TRAINING: filled(
            {
                tabs.PLAYER: p.name,
                tabs.GAIN: drills[p.id].levels if p.id in drills else None,
                tabs.AS_DEFENDER: YES if p.id in drills and drills[p.id].as_defender else None,
            }
            for p in view.squad
        ),
        tabs.CLUB: filled(labels={tabs.REBUILD: _yes_or_no(orders.rebuild), tabs.NEW_NAME: orders.new_name or None}),
    }


def _zone(orders: Orders, player: str) -> str | None:
    return orders.lineup[player].value if player in orders.lineup else None


def _market_tabs(view: View, orders: Orders) -> dict[Table, Tab]:
    trainees = recruited(view.club, orders.recruits, view.rules).players[len(view.club.players) :]
    sales = {sale.player: sale for sale in orders.sales}
    names = {team: name for name, team in options.buyers(view).items()}
    return {
        tabs.TRAINEES: filled(
            {tabs.PLAYER: p.name, tabs.POSITION: p.position.value, tabs.NEW_ZONE: _zone(orders, p.id)} for p in trainees
        ),
        tabs.BUY: filled(
            {
                tabs.PLAYER: s.name,
                tabs.FROM: names[s.seller],
                tabs.PRICE: s.price,
                tabs.TOLD_POSITION: s.position.value if s.position else None,
                tabs.TOLD_LEVEL: s.level,
                tabs.NEW_ZONE: _zone(orders, s.expected.id),
                tabs.NEW_GAIN: orders.training.get(s.expected.id, Drill(0)).levels or None,
            }
            for s in orders.signings
        ),
        tabs.SELL: filled(
            {
                tabs.PLAYER: p.name,
                **({tabs.TO: names[s.to], tabs.PRICE: s.price or None} if (s := sales.get(p.id)) else {}),
            }
            for p in view.squad
        ),
        tabs.SCOUTING: filled({tabs.WATCH: names[team]} for team in orders.scouting),
        bids.BIDS: bids.fill_in(view, orders),
    }
