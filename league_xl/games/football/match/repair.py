"""Makes any line-up and tactics playable, changing as little as it can."""

from collections.abc import Callable, Sequence

from league_xl.core.i18n import N_, Message, msg
from league_xl.games.football.match.lineup import (
    Allowance,
    balanced,
    bare_levels,
    rebalanced,
    without_zeros,
    zone_totals,
)
from league_xl.games.football.match.selection import best_lineup
from league_xl.games.football.model import FIELD, KEEPERS, SW, ZONES, Lineup, Player, Points
from league_xl.games.football.orders import Tactics
from league_xl.games.football.rules import Rules


def playable(
    players: Sequence[Player],
    wishes: Lineup,
    asked: Tactics,
    allowance: Allowance,
    rules: Rules,
    must_balance: Callable[[], bool],
) -> tuple[Lineup, Tactics]:
    lineup = best_lineup(players, rules, allowance.home, wishes)
    levels = bare_levels(players, lineup, rules)
    tactics = _legal(asked, allowance, levels, SW in lineup.values(), rules)
    if not balanced(zone_totals(levels, tactics, rules), rules) and must_balance():
        tactics = rebalanced(levels, tactics, allowance.home, rules)
    return lineup, tactics


def keeper_room(level: int, rules: Rules) -> int:
    """The most hard-play points that a GK or SW can take (football-49)."""
    return max(0, rules.max_level - level) * rules.keeper_hard_play


def _legal(asked: Tactics, allowance: Allowance, levels: Points, libero: bool, rules: Rules) -> Tactics:
    """What is dropped carries no risk. With both a SW and the trap, the SW stays."""
    hard_play = dict.fromkeys(KEEPERS, 0) | asked.hard_play
    for zone in KEEPERS:
        whole_levels = hard_play[zone] - hard_play[zone] % rules.keeper_hard_play
        hard_play[zone] = min(whole_levels, keeper_room(levels[zone], rules))
    if not libero:
        hard_play[SW] = 0
    return Tactics(
        _within({zone: asked.home.get(zone, 0) for zone in FIELD}, allowance.home, rules),
        _within({zone: asked.motivation.get(zone, 0) for zone in FIELD}, allowance.motivation, rules),
        _within(hard_play, allowance.hard_play, rules),
        asked.trap and not libero,
    )


def _within(points: Points, most: int, rules: Rules) -> Points:
    """Takes a level at a time off the zone that has the most points."""
    points = without_zeros(points)
    while sum(points.values()) > most:
        heaviest = max(points, key=points.__getitem__)
        points[heaviest] -= rules.keeper_hard_play if heaviest in KEEPERS else 1
    return without_zeros(points)


def named_pools(tactics: Tactics) -> dict[str, Points]:
    return {N_("Home"): tactics.home, N_("Motivation"): tactics.motivation, N_("Hard play"): tactics.hard_play}


def lineup_repairs(asked: Lineup, played: Lineup, players: Sequence[Player]) -> list[Message]:
    repairs = []
    for player in players:
        zone = played.get(player.id)
        if zone == asked.get(player.id):
            continue
        if zone:
            repairs.append(msg("{name} was put in {zone}.", name=player.name, zone=zone.label))
        else:
            repairs.append(msg("{name} was left on the bench.", name=player.name))
    return repairs


def tactics_repairs(asked: Tactics, played: Tactics) -> list[Message]:
    text = N_("{points} in {zone} was changed from {before} to {after}.")
    repairs = [
        msg(text, points=msg(name), zone=zone.label, before=before.get(zone, 0), after=after.get(zone, 0))
        for (name, before), after in zip(named_pools(asked).items(), named_pools(played).values(), strict=True)
        for zone in ZONES
        if before.get(zone) != after.get(zone)
    ]
    if asked.trap != played.trap:
        repairs.append(msg("The offside trap was dropped."))
    return repairs
