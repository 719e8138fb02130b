"""From orders to the strength of each zone."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from league_xl.games.football.model import DF, FIELD, FW, GK, KEEPERS, MF, ZONES, Lineup, Player, Points, Zone
from league_xl.games.football.orders import Tactics
from league_xl.games.football.players import level_in
from league_xl.games.football.rules import Rules


class Starter(NamedTuple):
    player: Player | None
    """None for a federation stand-in."""
    zone: Zone
    level: int


class Allowance(NamedTuple):
    """The points that a team may place in one match."""

    home: int
    motivation: int
    hard_play: int


def outfield_places(players: Iterable[Player], rules: Rules) -> int:
    """How many outfield players a club must field itself. The federation supplies the rest (football-67)."""
    return min(rules.team_size - 1, sum(p.available and p.position is not GK for p in players))


def starters(players: Iterable[Player], lineup: Lineup, rules: Rules) -> list[Starter]:
    """The whole team. Stand-ins go in goal, then where a zone is short, then in defence."""
    team = [Starter(p, lineup[p.id], level_in(p, lineup[p.id], rules)) for p in players if p.id in lineup]
    if len(team) >= rules.team_size:
        return team
    counts = Counter(lineup.values())
    gaps = [GK] * (not counts[GK]) + [zone for zone in FIELD for _n in range(rules.zone_minimum - counts[zone])]
    gaps += [DF] * rules.team_size
    return team + [Starter(None, zone, 0) for zone in gaps[: rules.team_size - len(team)]]


def bare_levels(players: Iterable[Player], lineup: Lineup, rules: Rules) -> Points:
    levels = dict.fromkeys(ZONES, 0)
    for player in players:
        if zone := lineup.get(player.id):
            levels[zone] += level_in(player, zone, rules)
    return levels


def bonus(tactics: Tactics, zone: Zone, rules: Rules) -> int:
    """Levels added to a zone's total, not to its players (football-43, football-48)."""
    hard = tactics.hard_play.get(zone, 0)
    if zone in KEEPERS:
        return hard // rules.keeper_hard_play
    return tactics.home.get(zone, 0) + tactics.motivation.get(zone, 0) + hard


def zone_totals(levels: Points, tactics: Tactics, rules: Rules) -> Points:
    totals = levels | {
        zone: levels[zone] + bonus(tactics, zone, rules)
        for zone in (*tactics.home, *tactics.motivation, *tactics.hard_play)
    }
    return totals if min(totals.values()) >= 0 else {zone: max(0, total) for zone, total in totals.items()}


def balance_cap(totals: Sequence[int], rules: Rules) -> int:
    """The most that DF, MF or FW may total (football-9)."""
    return rules.balance_ratio * max(1, min(totals))


def balanced(totals: Points, rules: Rules) -> bool:
    field = totals[DF], totals[MF], totals[FW]
    return max(field) <= balance_cap(field, rules)


def cut_to_balance(totals: Points, rules: Rules) -> Points:
    cap = balance_cap([totals[zone] for zone in FIELD], rules)
    return {zone: min(total, cap) if zone in FIELD else total for zone, total in totals.items()}


def to_the_weakest(levels: Points, points: int) -> Points:
    """Points given one at a time to the weakest field zone, which is the best they can do for balance."""
    given = dict.fromkeys(FIELD, 0)
    for _n in range(points):
        given[min(FIELD, key=lambda zone: levels[zone] + given[zone])] += 1
    return without_zeros(given)


def without_zeros(points: Points) -> Points:
    return {zone: points[zone] for zone in ZONES if points.get(zone)}


def rebalanced(levels: Points, tactics: Tactics, home_points: int, rules: Rules) -> Tactics:
    """Moves bonus points to the weakest zone, one at a time, until the team is balanced or none is left to move."""
    if balanced(zone_totals(levels, tactics, rules), rules):
        return tactics
    pools = [Counter(pool) for pool in (tactics.home, tactics.motivation, tactics.hard_play)]
    while not balanced(totals := zone_totals(levels, tactics, rules), rules):
        raw = {zone: levels[zone] + bonus(tactics, zone, rules) for zone in FIELD}
        weakest = min(FIELD, key=raw.__getitem__)
        donors = [
            (pool, zone)
            for zone in sorted(FIELD, key=totals.__getitem__, reverse=True)
            for pool in pools
            if pool[zone] and raw[zone] > raw[weakest] + 1
        ]
        if pools[0].total() < home_points:
            pools[0][weakest] += 1
        elif donors:
            pool, zone = donors[0]
            pool.update({zone: -1, weakest: 1})
        else:
            break
        home, motivation, hard_play = map(without_zeros, pools)
        tactics = replace(tactics, home=home, motivation=motivation, hard_play=hard_play)
    return tactics
