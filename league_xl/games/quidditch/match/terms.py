"""What a deed costs, what its die must be, and whether it can be done as things stand."""

from typing import NamedTuple

from league_xl.games.quidditch.deeds import BEATER, CHASER, EXP, KEEPER, LONE_FOULS, PASSES, RINGS, SEEKER, Deed
from league_xl.games.quidditch.model import Flyer, Match
from league_xl.games.quidditch.rules import Rules
from league_xl.games.quidditch.zones import GOALS, GRID, SECTORS, Zone, depth, distance, sector

_END_LINE, _ASSIST_LINE, _CLOSE_MENACE = 7, 6, 2


class Terms(NamedTuple):
    cost: int
    handicap: int = 0
    """Added to the die."""


def appearance(turn: int, rules: Rules) -> tuple[int, bool]:
    """The Snitch's present or next appearance, from 0, and whether it is there (quidditch-56)."""
    if turn < rules.snitch_first:
        return 0, False
    number, into = divmod(turn - rules.snitch_first, rules.snitch_stays + rules.snitch_away)
    return (number, True) if into < rules.snitch_stays else (number + 1, False)


def snitch_present(match: Match, rules: Rules) -> bool:
    return bool(match.spotted_on) or appearance(match.turn, rules)[1]


def open_sectors(match: Match, side: int, rules: Rules) -> list[str]:
    """Those that the side's own hints have not ruled out."""
    if 0 < match.spotted_on < match.turn:
        return [match.spotted_in]
    ruled_out = match.secrets[side].ruled_out.get(appearance(match.turn, rules)[0], [])
    left = {sector(zone) for zone in GRID if zone not in ruled_out}
    return [name for name in SECTORS if name in left]


def has_ball(match: Match, player: Flyer) -> bool:
    """He holds it, or it is loose where he can play it."""
    if match.holder is not None or player.zone is None or player.role is BEATER:
        return match.holder == player.id
    if player.role is KEEPER:
        return depth(match.loose, player.side) == 1 and player.zone in (GOALS[player.side], match.loose)
    return player.zone == match.loose


def can_shoot(match: Match, player: Flyer) -> bool:
    placed = depth(player.where, player.side) == _END_LINE or player.assisted_on == match.turn
    return player.role is CHASER and placed and has_ball(match, player) and player.can_play(match.turn)


def open_rings(shooter: Flyer, turn: int) -> tuple[int, ...]:
    """A chaser whom the keeper has studied cannot aim at the lowest (quidditch-35)."""
    return RINGS[1:] if shooter.studied_on == turn else RINGS


def span(match: Match, player: Flyer, deed: Deed, target: Flyer, at: Zone) -> int:
    """The distance that counts for a deed."""
    origin = match.bludger if deed in (Deed.HIT, Deed.MENACE) else GOALS[player.side] if deed is Deed.STUDY else at
    return distance(origin, target.where)


def reach(deed: Deed, rules: Rules) -> int:
    if deed in (Deed.MENACE, Deed.PROTECT):
        return len(GRID)
    return rules.foul_range if deed in LONE_FOULS and deed is not Deed.HARASS else rules.of(deed, "range")


def terms(match: Match, player: Flyer, deed: Deed, rules: Rules, target: Flyer | None = None, zones: int = 0) -> Terms:
    """`zones` is the deed's span or, for SPOT, its count of sectors."""
    match deed:
        case Deed.PASS:
            return Terms(rules.pass_pe * max(1, zones), zones)
        case Deed.THROW:
            return Terms(1 + max(0, zones - rules.easy_throw), max(0, zones - rules.easy_throw))
        case Deed.HIT:
            return Terms(max(1, rules.hit_pe + zones - (target is not None and target.id == match.natural)), zones)
        case Deed.DEFLECT:
            return Terms(rules.deflect_pe + zones, 2 * zones)
        case Deed.MENACE:
            return Terms(rules.menace_pe, int(zones > _CLOSE_MENACE))
        case Deed.INTERCEPT:
            return Terms(rules.intercept_pe, rules.intercept_handicap)
        case Deed.DODGE:
            return Terms(rules.beater_dodge_pe if player.role is BEATER else rules.dodge_pe)
        case Deed.SPOT:
            return Terms(rules.spot_pe * zones)
    return Terms(0 if deed in (Deed.REST, Deed.MOVE, Deed.SUB, *LONE_FOULS) else rules.of(deed, "pe"))


def die_of(player: Flyer, deed: Deed, pe: int, turn: int, rules: Rules) -> tuple[int, int, int]:
    """Its sides, what his fatigue and statuses add, and the most that succeeds. `pe` is from the start of the turn."""
    sides = 30 if player.grabbed else 10 if deed.spec.skills == (EXP,) else 20
    statuses = rules.unsettled * player.unsettled - rules.encouraged * player.encouraged - player.rallied
    fatigue = (pe <= rules.tired_pe) + (pe <= rules.weary_pe)
    return sides, fatigue + statuses, sum(player.skill(skill, turn) for skill in deed.spec.skills)


def suits(match: Match, player: Flyer, deed: Deed, target: Flyer) -> bool:
    """Whether he is the kind of player that the deed can be aimed at, wherever he is."""
    if target is player or target.zone is None:
        return False
    if deed in PASSES:
        return target.role in ((CHASER,) if deed is Deed.ASSIST else (CHASER, SEEKER)) and target.can_play(match.turn)
    if deed in (Deed.HIT, Deed.DEFLECT):
        return not target.stunned(match.turn)
    return target.role is CHASER or deed is not Deed.STUDY


def in_range(match: Match, player: Flyer, deed: Deed, target: Flyer, at: Zone, rules: Rules) -> bool:
    zones = span(match, player, deed, target, at)
    placed = (
        depth(target.where, player.side) == _ASSIST_LINE if deed is Deed.ASSIST else zones or deed is not Deed.THROW
    )
    return bool(placed) and zones <= reach(deed, rules)


def timely(match: Match, player: Flyer, deed: Deed, at: Zone, rules: Rules) -> bool:
    """The conditions that are not about a target. `at` is where his move leaves him."""
    present, known = snitch_present(match, rules), match.snitch_for(player.side)
    match deed:
        case Deed.SHOOT:
            return can_shoot(match, player)
        case Deed.PASS | Deed.THROW | Deed.ASSIST:
            return has_ball(match, player)
        case Deed.RECOVER:
            return match.holder is None and at == match.loose
        case Deed.SURVEY:
            period = rules.snitch_stays + rules.snitch_away
            return not present and rules.snitch_first + appearance(match.turn, rules)[0] * period <= rules.max_turns
        case Deed.SPOT:
            return present and known is None
        case Deed.CATCH:
            return 0 < match.spotted_on < match.turn and known in (None, at)
        case Deed.RALLY:
            return player.player.captain and not match.has_rallied[player.side]
    return True
