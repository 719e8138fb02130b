"""From orders to the strength of each zone."""

from collections import Counter
from collections.abc import Iterable, Sequence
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
    return min(rules.team_size - 1, sum(player.available and player.position is not GK for player in players))


def starters(players: Iterable[Player], lineup: Lineup, rules: Rules) -> list[Starter]:
    """The whole team. Stand-ins go in goal, then where a zone is short, then in defence."""
    team = [
        Starter(player, lineup[player.id], level_in(player, lineup[player.id], rules))
        for player in players
        if player.id in lineup
    ]
    if len(team) >= rules.team_size:
        return team
    counts = Counter(lineup.values())
    gaps = [] if counts[GK] else [GK]
    for zone in FIELD:
        gaps += [zone] * max(0, rules.zone_minimum - counts[zone])
    gaps += [DF] * rules.team_size
    return team + [Starter(None, zone, 0) for zone in gaps[: rules.team_size - len(team)]]


def bare_levels(players: Iterable[Player], lineup: Lineup, rules: Rules) -> Points:
    """Each zone's total before any bonus."""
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
    home = Counter(tactics.home)
    motivation = Counter(tactics.motivation)
    hard_play = Counter(tactics.hard_play)
    while not balanced(zone_totals(levels, tactics, rules), rules):
        # Unlike the zones' totals, these may be negative.
        totals = {zone: levels[zone] + bonus(tactics, zone, rules) for zone in FIELD}
        weakest = min(FIELD, key=totals.__getitem__)
        donors = [
            (pool, zone)
            for zone in sorted(FIELD, key=lambda zone: -max(0, totals[zone]))
            for pool in (home, motivation, hard_play)
            if pool[zone] and totals[zone] > totals[weakest] + 1
        ]
        if home.total() < home_points:
            home[weakest] += 1
        elif donors:
            pool, zone = donors[0]
            pool[zone] -= 1
            pool[weakest] += 1
        else:
            break
        tactics = Tactics(without_zeros(home), without_zeros(motivation), without_zeros(hard_play), tactics.trap)
    return tactics
