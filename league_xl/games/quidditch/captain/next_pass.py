"""The computer's rows for a round's first turn, the only one for which it knows where everybody is."""

from league_xl.games.quidditch.deeds import CHASER, Deed
from league_xl.games.quidditch.match import terms
from league_xl.games.quidditch.match.playbook import defending_post
from league_xl.games.quidditch.model import Flyer, Match
from league_xl.games.quidditch.orders import Order, When
from league_xl.games.quidditch.rules import Rules
from league_xl.games.quidditch.view import View
from league_xl.games.quidditch.zones import LINES, Zone, depth, distance, nearest, path, zones_at_depth


def next_pass(view: View) -> list[Order]:
    """If a chaser has the Quaffle: an assist if his EXP makes it the better play, or else a pass round the defence."""
    match, rules = view.live, view.rules
    if match is None:
        return []
    chasers = [chaser for chaser in match.on_pitch(view.assignment.side, CHASER) if chaser.can_play(match.turn)]
    passers = [chaser for chaser in chasers if terms.has_ball(match, chaser)]
    if len(chasers) < 2 or not passers or terms.can_shoot(match, passers[0]):
        return []
    passer = passers[0]
    [receiver] = [chaser for chaser in chasers if chaser is not passer]

    orders = []
    zones = _zones_for_assist(match, passer, rules)
    if zones:
        orders.append(Order(passer.name, Deed.ASSIST, match.turn))
    else:
        zones = _zones_for_pass(match, passer, rules)
    if zones:
        run = nearest(tuple(zones), receiver.where)
        orders.append(Order(receiver.name, Deed.MOVE, match.turn, (When.RECEIVING,), run))
    return orders


def _zones_for_assist(match: Match, passer: Flyer, rules: Rules) -> list[Zone]:
    """None if passes, as many as it takes to reach the end line, are likelier to work."""
    lines_left = LINES[-1] - depth(passer.where, passer.side)
    by_passes = 1.0
    while lines_left > 0:
        zones = min(lines_left, rules.pass_range)
        by_passes *= _chance(match, passer, Deed.PASS, rules.pass_handicap(zones), rules)
        lines_left -= zones
    if _chance(match, passer, Deed.ASSIST, 0, rules) <= by_passes:
        return []
    return _within(rules.assist_range, passer, terms.ASSIST_LINE)


def _zones_for_pass(match: Match, passer: Flyer, rules: Rules) -> list[Zone]:
    """As far forward as a pass goes, by a path that has no chaser on it and avoids the playbook's post."""
    defenders = match.on_pitch(1 - passer.side, CHASER)
    guarded = [defending_post(match, 1 - passer.side), *(defender.where for defender in defenders)]
    line = min(LINES[-1], depth(passer.where, passer.side) + rules.pass_range)
    zones = _within(rules.pass_range, passer, line)
    return [zone for zone in zones if not any(crossed in guarded for crossed in path(passer.where, zone))]


def _within(reach: int, passer: Flyer, line: int) -> list[Zone]:
    return [zone for zone in zones_at_depth(line, passer.side) if distance(passer.where, zone) <= reach]


def _chance(match: Match, player: Flyer, deed: Deed, handicap: int, rules: Rules) -> float:
    sides, modifier, needed = terms.die_of(player, deed, player.pe, match.turn, rules)
    return min(sides, max(0, needed - modifier - handicap)) / sides
