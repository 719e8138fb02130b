"""Shots, saves and penalties: a secret ring against a secret ring."""

from collections.abc import Sequence
from dataclasses import replace

from league_xl.core.i18n import listed, msg
from league_xl.games.quidditch.deeds import CHASER, KEEPER, RINGS, SEEKER, Deed
from league_xl.games.quidditch.match.choosing import Act
from league_xl.games.quidditch.match.fouls import unseen
from league_xl.games.quidditch.match.terms import open_rings
from league_xl.games.quidditch.match.turn import Turn
from league_xl.games.quidditch.model import SIDE_NAMES, Flyer
from league_xl.games.quidditch.zones import CENTRE, GOALS, RESTARTS, distance


def _ring(turn: Turn, side: int, kind: str, allowed: Sequence[int], attempt: int, wanted: str = "") -> int:
    """The row's own ring, or the next of the side's list, or a draw. One that is forbidden is drawn again."""
    rings, ring = getattr(turn.plan(side), kind), int(wanted or 0)
    if not ring and rings.listed:
        ring = rings.listed[0]
        turn.match.secrets[side].plan = replace(turn.plan(side), **{kind: replace(rings, listed=rings.listed[1:])})
    elif not ring:
        ring = turn.dice.weighted(RINGS, [rings.weights.get(own, 0) for own in RINGS], kind, side, attempt)
    return ring if ring in allowed else turn.dice.pick(allowed, kind, side, attempt, "again")


def shoot(turn: Turn, act: Act) -> None:
    shooter, rules = act.player, turn.rules
    turn.give_quaffle(shooter)
    if act.rider and not unseen(turn, shooter, act.rider):
        return
    allowed = open_rings(shooter, turn.number)
    ring = _ring(turn, shooter.side, "shots", allowed, 0, act.choice)
    turn.log(
        Deed.SHOOT.rule,
        msg("{player} shoots at the {ring} m ring, for {pe} PE.", player=shooter.label, ring=ring, pe=rules.shoot_pe),
    )
    keeper = next((own for own in turn.match.on_pitch(1 - shooter.side, KEEPER) if own.zone in GOALS), None)
    if not (keeper and turn.reacts(keeper, rules.save_pe) and ring in _guarded(turn, keeper, allowed)):
        _score(turn, shooter.side)
        _restart(turn, 1 - shooter.side)
    elif act.rider:
        shooter.assisted_on += shooter.assisted_on == turn.number
        turn.log(Deed.HOLD_ON.rule, msg("Saved, but {player} keeps the Quaffle.", player=shooter.label))
    else:
        turn.give_quaffle(keeper)
        turn.log(Deed.SAVE.rule, msg("Saved. {player} has the Quaffle.", player=keeper.label))


def _guarded(turn: Turn, keeper: Flyer, allowed: Sequence[int]) -> list[int]:
    turn.spend(keeper, turn.rules.save_pe)
    reaches = turn.reaction(keeper).reach
    if reaches and not unseen(turn, keeper, Deed.REACH):
        return []
    rings = [_ring(turn, keeper.side, "saves", allowed, 0)]
    rings += [turn.dice.pick([ring for ring in allowed if ring not in rings], "reach")] * reaches
    turn.log(
        Deed.SAVE.rule,
        msg("{player} guards {rings} m, for {pe} PE.", player=keeper.label, rings=listed(rings), pe=turn.rules.save_pe),
    )
    return rings


def _score(turn: Turn, side: int) -> None:
    score = turn.match.score
    score[side] += turn.rules.goal_points
    turn.log(
        "quidditch-15",
        msg("Goal for {side}: {north} - {south}.", side=msg(SIDE_NAMES[side]), north=score[0], south=score[1]),
    )


def _restart(turn: Turn, side: int) -> None:
    """He is moved to the middle, or one who waits by the far goal could shoot at once."""
    fit = [own for own in turn.match.on_pitch(side, CHASER) if own.can_play(turn.number)]
    chaser = min(
        fit, key=lambda own: (own.name != turn.plan(side).restart, distance(own.where, GOALS[side])), default=None
    )
    if chaser is None:
        turn.drop_quaffle(CENTRE)
        turn.log(Deed.SAVE.rule, msg("The Quaffle is loose on {zone}.", zone=CENTRE))
        return
    turn.give_quaffle(chaser)
    turn.relocations[chaser.id] = RESTARTS[side]
    turn.log(Deed.SAVE.rule, msg("{player} restarts with the Quaffle.", player=chaser.label))


def penalties(turn: Turn) -> None:
    """From wherever the two are. Positions and possession do not change (quidditch-57)."""
    match, rules = turn.match, turn.rules
    for attempt, side in enumerate(turn.penalties, 1):
        fit = [own for own in match.on_pitch(side) if own.role in (CHASER, SEEKER) and own.can_play(turn.number)]
        shooter = max(fit, key=lambda own: (own.role is CHASER, own.pe), default=None)
        if shooter is None:
            turn.log("quidditch-57", msg("{side} has nobody to take the penalty.", side=msg(SIDE_NAMES[side])))
            continue
        turn.spend(shooter, rules.shoot_pe, action=False)
        ring, guarded = _ring(turn, side, "shots", RINGS, attempt), 0
        turn.log(
            "quidditch-57", msg("{player} takes the penalty, at the {ring} m ring.", player=shooter.label, ring=ring)
        )
        for keeper in (own for own in match.on_pitch(1 - side, KEEPER) if own.can_play(turn.number)):
            turn.spend(keeper, rules.save_pe, action=False)
            guarded = _ring(turn, 1 - side, "saves", RINGS, attempt)
            turn.log("quidditch-57", msg("{player} guards {rings} m.", player=keeper.label, rings=guarded))
        if ring != guarded:
            _score(turn, side)
