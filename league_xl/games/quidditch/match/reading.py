"""What the words of an order mean, from the start of a turn and one side's own knowledge (quidditch-60)."""

from collections.abc import Callable, Sequence

from league_xl.games.quidditch.deeds import CHASER, KEEPER, PASSES, SEEKER, Aim, Deed, Role
from league_xl.games.quidditch.match.terms import can_shoot, has_ball, snitch_present, span
from league_xl.games.quidditch.model import Flyer, Match
from league_xl.games.quidditch.orders import AHEAD, BALL, GOAL, MARK, PE_AT_MOST, SNITCH, TURN_FROM, When, Who
from league_xl.games.quidditch.rules import Rules
from league_xl.games.quidditch.zones import GOALS, LINES, Zone, depth, distance, nearest, on_grid, zones_at_depth

_HALFWAY = 4


def side_has_ball(match: Match, side: int) -> bool:
    if match.holder is not None:
        holder = match.flyers[match.holder]
        return holder.side == side and holder.zone is not None
    return any(has_ball(match, player) for player in match.on_pitch(side))


def _lead(match: Match, side: int) -> int:
    return match.score[side] - match.score[1 - side]


def _side_can_shoot(match: Match, side: int) -> bool:
    return any(can_shoot(match, player) for player in match.on_pitch(side, CHASER))


_CONDITIONS: dict[str, Callable[[Match, Flyer, Rules], bool]] = {
    When.ALWAYS: lambda match, player, rules: True,
    When.I_HAVE_BALL: lambda match, player, rules: has_ball(match, player),
    When.WE_HAVE_BALL: lambda match, player, rules: side_has_ball(match, player.side),
    When.THEY_HAVE_BALL: lambda match, player, rules: side_has_ball(match, 1 - player.side),
    When.BALL_LOOSE: lambda match, player, rules: match.holder is None,
    When.CAN_SHOOT: lambda match, player, rules: can_shoot(match, player),
    When.THEY_CAN_SHOOT: lambda match, player, rules: _side_can_shoot(match, 1 - player.side),
    When.TARGETED: lambda match, player, rules: match.natural == player.id,
    When.SNITCH_ABSENT: lambda match, player, rules: not snitch_present(match, rules),
    When.SNITCH_HIDDEN: lambda match, player, rules: snitch_present(match, rules) and not match.spotted_on,
    When.SNITCH_SPOTTED: lambda match, player, rules: match.spotted_on > 0,
    When.LEADING: lambda match, player, rules: _lead(match, player.side) > 0,
    When.LEVEL: lambda match, player, rules: _lead(match, player.side) == 0,
    When.TRAILING: lambda match, player, rules: _lead(match, player.side) < 0,
}


def holds(condition: str, match: Match, player: Flyer, receiver: Flyer | None, rules: Rules) -> bool:
    if condition in _CONDITIONS:
        return _CONDITIONS[condition](match, player, rules)
    if condition == When.RECEIVING:
        return receiver is player
    if condition.startswith(PE_AT_MOST):
        return player.pe <= int(condition.removeprefix(PE_AT_MOST))
    return match.turn >= int(condition.removeprefix(TURN_FROM))


def usual_target(deed: Deed) -> str:
    if deed in PASSES or deed is Deed.SUB:
        return Who.PARTNER
    return Who.WEAKEST if deed.spec.aim is Aim.FRIEND else Who.NEAREST


def picked(word: str, match: Match, player: Flyer, deed: Deed, among: Sequence[Flyer], at: Zone) -> Flyer | None:
    """Ties go by squad order, which is the order of `among`."""
    match word:
        case Who.PARTNER:
            role = player.role if deed is Deed.SUB else CHASER
            return max((other for other in among if other.role is role), key=lambda other: other.pe, default=None)
        case Who.NEAREST:
            return min(among, key=lambda other: span(match, player, deed, other, at), default=None)
        case Who.WEAKEST:
            return min(among, key=lambda other: other.pe, default=None)
        case Who.HOLDER:
            return next((other for other in among if has_ball(match, other)), None)
        case Who.NATURAL:
            return next((other for other in among if other.id == match.natural), None)
        case Who.SEEKER:
            return next((other for other in among if other.role is SEEKER), None)
        case Who.KEEPER:
            return next((other for other in among if other.role is KEEPER), None)
    return next((other for other in among if other.name == word), None)


def may_enter(role: Role, side: int, zone: Zone) -> bool:
    """A keeper stays in his own half, and nobody else enters a goal (quidditch-23)."""
    return depth(zone, side) <= _HALFWAY if role is KEEPER else zone not in GOALS


def in_own_half(player: Flyer) -> bool:
    return depth(player.where, player.side) <= _HALFWAY


def destination(move: str, match: Match, player: Flyer) -> Zone | None:
    """None if it names nowhere, or somewhere that he may not go."""
    zone = _zone_named(move, match, player)
    return zone if zone and may_enter(player.role, player.side, zone) else None


def _zone_named(move: str, match: Match, player: Flyer) -> Zone | None:
    side, here = player.side, player.where
    if move == BALL:
        return on_grid(match.quaffle)
    if move == SNITCH:
        return match.snitch_for(side)
    if move == GOAL:
        return GOALS[side] if player.role is KEEPER else nearest(zones_at_depth(LINES[-1], side), here)
    if move.startswith(AHEAD):
        lines = int(move.removeprefix(AHEAD))
        line_ahead = zones_at_depth(min(LINES[-1], depth(match.quaffle, side) + lines), side)
        return nearest(tuple(zone for zone in line_ahead if distance(zone, match.quaffle) <= lines), here)
    if move.startswith(MARK):
        marked = picked(move.removeprefix(MARK), match, player, Deed.MOVE, match.on_pitch(1 - side), here)
        return on_grid(marked.where) if marked else None
    return move
