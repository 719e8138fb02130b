"""What the words of an order mean, from the start of a turn and one side's own knowledge (quidditch-60)."""

from collections.abc import Sequence

from league_xl.games.quidditch.deeds import CHASER, KEEPER, PASSES, SEEKER, Aim, Deed, Role
from league_xl.games.quidditch.match.terms import can_shoot, has_ball, snitch_present, span
from league_xl.games.quidditch.model import Flyer, Match
from league_xl.games.quidditch.orders import AHEAD, BALL, GOAL, MARK, PE_AT_MOST, SNITCH, TURN_FROM, When, Who
from league_xl.games.quidditch.rules import Rules
from league_xl.games.quidditch.zones import GOALS, GRID, LINES, Zone, depth, distance, nearest, on_grid

_HALFWAY = 4


def side_has_ball(match: Match, side: int) -> bool:
    return any(has_ball(match, player) for player in match.on_pitch(side))


def holds(condition: str, match: Match, player: Flyer, receiver: Flyer | None, rules: Rules) -> bool:
    side, lead = player.side, match.score[player.side] - match.score[1 - player.side]
    if condition.startswith(PE_AT_MOST):
        return player.pe <= int(condition.removeprefix(PE_AT_MOST))
    if condition.startswith(TURN_FROM):
        return match.turn >= int(condition.removeprefix(TURN_FROM))
    return {
        When.ALWAYS: lambda: True,
        When.I_HAVE_BALL: lambda: has_ball(match, player),
        When.WE_HAVE_BALL: lambda: side_has_ball(match, side),
        When.THEY_HAVE_BALL: lambda: side_has_ball(match, 1 - side),
        When.BALL_LOOSE: lambda: match.holder is None,
        When.CAN_SHOOT: lambda: can_shoot(match, player),
        When.THEY_CAN_SHOOT: lambda: any(can_shoot(match, other) for other in match.on_pitch(1 - side)),
        When.RECEIVING: lambda: receiver is player,
        When.TARGETED: lambda: match.natural == player.id,
        When.SNITCH_ABSENT: lambda: not snitch_present(match, rules),
        When.SNITCH_HIDDEN: lambda: snitch_present(match, rules) and not match.spotted_on,
        When.SNITCH_SPOTTED: lambda: match.spotted_on > 0,
        When.LEADING: lambda: lead > 0,
        When.LEVEL: lambda: lead == 0,
        When.TRAILING: lambda: lead < 0,
    }[When(condition)]()  # type: ignore[no-untyped-call]


def usual_target(deed: Deed) -> str:
    return Who.PARTNER if deed in (*PASSES, Deed.SUB) else Who.WEAKEST if deed.spec.aim is Aim.FRIEND else Who.NEAREST


def picked(word: str, match: Match, player: Flyer, deed: Deed, among: Sequence[Flyer], at: Zone) -> Flyer | None:
    """Ties go by squad order, which is the order of `among`."""
    match word:
        case Who.PARTNER:
            mates = [own for own in among if own.role is (player.role if deed is Deed.SUB else CHASER)]
            return max(mates, key=lambda own: own.pe, default=None)
        case Who.NEAREST:
            return min(among, key=lambda own: span(match, player, deed, own, at), default=None)
        case Who.WEAKEST:
            return min(among, key=lambda own: own.pe, default=None)
        case Who.HOLDER:
            return next((own for own in among if has_ball(match, own)), None)
        case Who.NATURAL:
            return next((own for own in among if own.id == match.natural), None)
        case Who.SEEKER | Who.KEEPER:
            return next((own for own in among if own.role is (SEEKER if word == Who.SEEKER else KEEPER)), None)
    return next((own for own in among if own.name == word), None)


def may_enter(role: Role, side: int, zone: Zone) -> bool:
    """A keeper stays in his own half, and nobody else enters a goal (quidditch-23)."""
    return depth(zone, side) <= _HALFWAY if role is KEEPER else zone not in GOALS


def in_own_half(player: Flyer) -> bool:
    return depth(player.where, player.side) <= _HALFWAY


def destination(move: str, match: Match, player: Flyer) -> Zone | None:
    """None if it names nowhere, or somewhere that he may not go."""
    side, here, zone = player.side, player.where, None
    if move == BALL:
        zone = on_grid(match.quaffle)
    elif move == SNITCH:
        zone = match.snitch_for(side)
    elif move == GOAL:
        zone = (
            GOALS[side]
            if player.role is KEEPER
            else nearest([own for own in GRID if depth(own, side) == LINES[-1]], here)
        )
    elif move.startswith(AHEAD):
        lines, ball = int(move.removeprefix(AHEAD)), match.quaffle
        wanted = min(LINES[-1], depth(ball, side) + lines)
        zone = nearest([own for own in GRID if depth(own, side) == wanted and distance(own, ball) <= lines], here)
    elif move.startswith(MARK):
        marked = picked(move.removeprefix(MARK), match, player, Deed.MOVE, match.on_pitch(1 - side), here)
        zone = on_grid(marked.where) if marked else None
    else:
        zone = move
    return zone if zone and may_enter(player.role, side, zone) else None
