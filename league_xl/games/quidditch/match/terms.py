"""What a deed costs, what its die must be, and whether it can be done as things stand."""

from typing import NamedTuple

from league_xl.games.quidditch.deeds import BEATER, CHASER, EXP, KEEPER, LONE_FOULS, PASSES, RINGS, SEEKER, Deed
from league_xl.games.quidditch.model import Flyer, Match
from league_xl.games.quidditch.rules import Rules
from league_xl.games.quidditch.zones import GOALS, GRID, SECTORS, Zone, depth, distance, sector

_END_LINE, ASSIST_LINE = 7, 6
_FREE = {Deed.REST, Deed.MOVE, Deed.SUB, *LONE_FOULS}


class Terms(NamedTuple):
    cost: int
    handicap: int = 0
    """Added to the die."""


class Appearance(NamedTuple):
    number: int
    """From 0."""
    has_begun: bool


def appearance(turn: int, rules: Rules) -> Appearance:
    """The Snitch's present or next one (quidditch-56)."""
    if turn < rules.snitch_first:
        return Appearance(0, has_begun=False)
    number, turns_since = divmod(turn - rules.snitch_first, rules.snitch_stays + rules.snitch_away)
    if turns_since < rules.snitch_stays:
        return Appearance(number, has_begun=True)
    return Appearance(number + 1, has_begun=False)


def snitch_present(match: Match, rules: Rules) -> bool:
    return bool(match.spotted_on) or appearance(match.turn, rules).has_begun


def ruled_out(match: Match, side: int, rules: Rules) -> list[Zone]:
    """Where a side has been told that the Snitch is not, for its present or next appearance."""
    return match.secrets[side].ruled_out.get(appearance(match.turn, rules).number, [])


def open_sectors(match: Match, side: int, rules: Rules) -> list[str]:
    """Those that the side's own hints have not ruled out."""
    if 0 < match.spotted_on < match.turn:
        return [match.spotted_in]
    excluded = ruled_out(match, side, rules)
    left = {sector(zone) for zone in GRID if zone not in excluded}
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
    if deed in (Deed.HIT, Deed.MENACE):
        return distance(match.bludger, target.where)
    if deed is Deed.STUDY:
        return distance(GOALS[player.side], target.where)
    return distance(at, target.where)


def reach(deed: Deed, rules: Rules) -> int:
    """The longest span of a deed that has a target."""
    match deed:
        case Deed.PASS:
            return rules.pass_range
        case Deed.THROW:
            return rules.throw_range
        case Deed.ASSIST:
            return rules.assist_range
        case Deed.HIT:
            return rules.hit_range
        case Deed.DEFLECT:
            return rules.deflect_range
        case Deed.STUDY:
            return rules.study_range
        case Deed.UNSETTLE:
            return rules.unsettle_range
        case Deed.ENCOURAGE:
            return rules.encourage_range
        case Deed.HARASS:
            return rules.harass_range
        case Deed.ELBOW | Deed.TAIL_GRAB | Deed.BROOM_LOCK | Deed.CLUB:
            return rules.foul_range
        case Deed.MENACE | Deed.PROTECT:
            return len(GRID)
    raise ValueError(deed)


def terms(match: Match, player: Flyer, deed: Deed, rules: Rules, target: Flyer | None = None, zones: int = 0) -> Terms:
    """`zones` is the deed's span or, for SPOT, its count of sectors."""
    if deed in _FREE:
        return Terms(0)
    match deed:
        case Deed.PASS:
            return Terms(rules.pass_cost(zones), rules.pass_handicap(zones))
        case Deed.THROW:
            return Terms(rules.throw_cost(zones), rules.throw_handicap(zones))
        case Deed.HIT:
            discount = 1 if target and target.id == match.natural else 0
            return Terms(max(1, rules.hit_cost(zones) - discount), rules.hit_handicap(zones))
        case Deed.DEFLECT:
            return Terms(rules.deflect_cost(zones), rules.deflect_handicap(zones))
        case Deed.MENACE:
            return Terms(rules.menace_pe, rules.menace_handicap(zones))
        case Deed.INTERCEPT:
            return Terms(rules.intercept_pe, handicap=rules.intercept_handicap)
        case Deed.DODGE:
            return Terms(rules.beater_dodge_pe if player.role is BEATER else rules.dodge_pe)
        case Deed.SPOT:
            return Terms(rules.spot_pe * zones)
    fixed_costs = {
        Deed.SHOOT: rules.shoot_pe,
        Deed.SAVE: rules.save_pe,
        Deed.RECOVER: rules.recover_pe,
        Deed.ASSIST: rules.assist_pe,
        Deed.STUDY: rules.study_pe,
        Deed.UNSETTLE: rules.unsettle_pe,
        Deed.ENCOURAGE: rules.encourage_pe,
        Deed.READ: rules.read_pe,
        Deed.PROTECT: rules.protect_pe,
        Deed.SURVEY: rules.survey_pe,
        Deed.CATCH: rules.catch_pe,
        Deed.RALLY: rules.rally_pe,
    }
    return Terms(fixed_costs[deed])


def die_of(player: Flyer, deed: Deed, pe: int, turn: int, rules: Rules) -> tuple[int, int, int]:
    """Its sides, what his fatigue and statuses add, and the most that succeeds. `pe` is from the start of the turn."""
    skills = deed.spec.skills
    if player.grabbed:
        sides = 30
    elif skills == (EXP,):
        sides = 10
    else:
        sides = 20

    modifier = rules.fatigue(pe) - player.rallied
    if player.unsettled:
        modifier += rules.unsettled
    if player.encouraged:
        modifier -= rules.encouraged
    return sides, modifier, sum(player.skill(skill, turn) for skill in skills)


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
    if deed is Deed.ASSIST and depth(target.where, player.side) != ASSIST_LINE:
        return False
    if deed is Deed.THROW and zones == 0:
        return False
    return zones <= reach(deed, rules)


def timely(match: Match, player: Flyer, deed: Deed, at: Zone, rules: Rules) -> bool:
    """The conditions that are not about a target. `at` is where his move leaves him."""
    match deed:
        case Deed.SHOOT:
            return can_shoot(match, player)
        case Deed.PASS | Deed.THROW | Deed.ASSIST:
            return has_ball(match, player)
        case Deed.RECOVER:
            return match.holder is None and at == match.loose
        case Deed.SURVEY:
            period = rules.snitch_stays + rules.snitch_away
            comes_on_turn = rules.snitch_first + appearance(match.turn, rules).number * period
            return not snitch_present(match, rules) and comes_on_turn <= rules.max_turns
        case Deed.SPOT:
            return snitch_present(match, rules) and match.snitch_for(player.side) is None
        case Deed.CATCH:
            return 0 < match.spotted_on < match.turn and match.snitch_for(player.side) in (None, at)
        case Deed.RALLY:
            return player.player.captain and not match.has_rallied[player.side]
    return True
