"""Between a sheet and legal orders, in both directions."""

from dataclasses import replace

from league_xl.core.game import Checked
from league_xl.core.i18n import msg
from league_xl.core.problems import Problem
from league_xl.core.tables import NO, YES, Sheet, filled
from league_xl.games.football import faults
from league_xl.games.football.check_lineup import lineup_repairs, read_lineup
from league_xl.games.football.check_tactics import (
    legal_tactics,
    pools,
    read_tactics,
    tactics_problems,
    tactics_repairs,
    zone_rows,
)
from league_xl.games.football.founding import affordable, check_squad, completed, read_recruits
from league_xl.games.football.lineup import balance_cap, balanced, bare_levels, rebalanced, to_the_weakest, zone_totals
from league_xl.games.football.model import FIELD, SW, Lineup, Orders, Points, Tactics, Zone
from league_xl.games.football.players import can_play, recruited
from league_xl.games.football.selection import best_lineup
from league_xl.games.football.tabs import (
    LEVEL,
    LINEUP,
    PLAYER,
    POSITION,
    ROUNDS_AWAY,
    SQUAD,
    TACTICS,
    TACTICS_ZONE,
    TRAINEES,
    TRAP,
    ZONE,
)
from league_xl.games.football.view import FOUNDING, View


def check(view: View, sheet: Sheet) -> Checked[Orders]:
    return check_squad(view, sheet) if view.round == FOUNDING else _check_match(view, sheet)


def _check_match(view: View, sheet: Sheet) -> Checked[Orders]:
    rules, tab = view.rules, sheet[TACTICS]
    problems: list[Problem] = []

    read = read_recruits(sheet[TRAINEES].rows, (player.name for player in view.club.players), rules, problems)
    recruits = affordable(view, read, problems)
    players = recruited(view.club, recruits, rules).players
    taken = [row for row, recruit in read if recruit in recruits]
    # A trainee who is refused still holds his place in the count, so that one slip is reported once.
    refused = [row for row in sheet[TRAINEES].rows if row not in taken]
    nameless = [replace(row, values={ZONE: row.text(ZONE)}) for row in refused]
    repairs = [msg("The trainee at {cell} was not taken.", cell=row.place(PLAYER).cell or "") for row in refused]

    asked = read_lineup(sheet[LINEUP], taken + nameless, players, rules, problems)
    by_id = {player.id: player for player in players}
    possible = {key: zone for key, zone in asked.lineup.items() if can_play(by_id[key].position, zone)}
    levels = bare_levels(players, possible, rules)
    rows = zone_rows(tab, problems)
    wanted = read_tactics(tab, rows)
    if sheet.borrowed and bool(wanted.home) != bool(view.home_points):
        problems.append(faults.VENUE_CHANGED.at(tab.headers.place(TACTICS_ZONE)))
        wanted = replace(wanted, home=to_the_weakest(levels, view.home_points))
    alone = {**levels, **{zone: 0 for zone in Zone if zone not in FIELD and asked.counts[zone] > 1}}
    problems += tactics_problems(view, tab, rows, wanted, alone, asked.counts[SW] > 0)
    totals = zone_totals(levels, wanted, rules)
    known = asked.complete and possible == asked.lineup and not tab.broken and not any(row.bad for row in tab.rows)
    if known:
        problems += _balance_problems(view, sheet, totals)

    lineup = best_lineup(players, rules, view.home_points, possible)
    levels = bare_levels(players, lineup, rules)
    tactics = legal_tactics(view, wanted, levels, SW in lineup.values())
    if tab.broken:
        tactics = replace(tactics, home=to_the_weakest(levels, view.home_points))
    if view.can_balance:
        tactics = rebalanced(levels, tactics, view.home_points, rules)
    repairs += lineup_repairs(asked.lineup, lineup, players) + tactics_repairs(wanted, tactics)
    away = _rounds_away(view) if tab.broken or ROUNDS_AWAY in tab.labels.bad else tab.labels.whole(ROUNDS_AWAY)
    return Checked(Orders(tuple(recruits), lineup, tactics, away), problems, repairs)


def _balance_problems(view: View, sheet: Sheet, totals: Points) -> list[Problem]:
    """Tested with the home, motivation and hard-play points in (football-11)."""
    if balanced(totals, view.rules):
        return []
    field = [totals[zone] for zone in FIELD]
    fault = faults.UNBALANCED if view.can_balance else faults.CANNOT_BALANCE
    place = sheet[LINEUP].headers.place(ZONE)
    return [fault.at(place, strongest=max(field), weakest=min(field), cap=balance_cap(field, view.rules))]


def _rounds_away(view: View) -> int:
    return max(0, view.away_until - view.round)


def plain_orders(view: View, lineup: Lineup, *, trap: bool = False) -> Orders:
    """A line-up with its home points, and no motivation or hard play."""
    home = to_the_weakest(bare_levels(view.club.players, lineup, view.rules), view.home_points)
    tactics = Tactics(home=home, trap=trap and SW not in lineup.values())
    return Orders(lineup=lineup, tactics=tactics, rounds_away=_rounds_away(view))


def default_orders(view: View) -> Orders:
    """There is no forfeit: the club's best team plays, picked without a look at the opponent (football-139)."""
    if view.round == FOUNDING:
        return Orders(recruits=tuple(completed(view, ())))
    return plain_orders(view, view.strongest)


def draft(view: View) -> Sheet:
    """The last line-up, with the best replacements for those who cannot play."""
    if view.opponent is None:
        return Sheet()
    lineup = best_lineup(view.club.players, view.rules, view.home_points, view.club.last_lineup)
    return as_sheet(view, plain_orders(view, lineup, trap=view.club.last_trap))


def as_sheet(view: View, orders: Orders) -> Sheet:
    if view.round == FOUNDING:
        return Sheet(
            {SQUAD: filled({PLAYER: r.name, POSITION: r.position.value, LEVEL: r.level} for r in orders.recruits)}
        )
    zones = {key: zone.value for key, zone in orders.lineup.items()}
    trainees = recruited(view.club, orders.recruits, view.rules).players[len(view.club.players) :]
    order = list(Zone)
    squad = sorted(view.club.players, key=lambda player: order.index(player.position))
    points = pools(orders.tactics)
    return Sheet(
        {
            LINEUP: filled({PLAYER: player.name, ZONE: zones.get(player.id)} for player in squad),
            TACTICS: filled(
                (
                    {TACTICS_ZONE: zone.value, **{column: points[column].get(zone) for column in points}}
                    for zone in Zone
                ),
                {TRAP: YES if orders.tactics.trap else NO, ROUNDS_AWAY: orders.rounds_away},
            ),
            TRAINEES: filled({PLAYER: p.name, POSITION: p.position.value, ZONE: zones.get(p.id)} for p in trainees),
        }
    )
