"""The turn's one play of the Quaffle: a shot, a pass, a throw or an assist, or else its recovery."""

from league_xl.core.i18n import msg
from league_xl.games.quidditch.deeds import CHASER, HUNTS, PLAYS, Deed
from league_xl.games.quidditch.match import terms
from league_xl.games.quidditch.match.choosing import Act
from league_xl.games.quidditch.match.reading import in_own_half
from league_xl.games.quidditch.match.shots import shoot
from league_xl.games.quidditch.match.turn import Turn
from league_xl.games.quidditch.model import Flyer
from league_xl.games.quidditch.zones import around, distance, path


def play_quaffle(turn: Turn) -> None:
    """Those who can already play it come first. A player who is forestalled pays nothing."""
    for act in (*turn.pending(*PLAYS), *turn.pending(Deed.RECOVER)):
        if act.player.id in turn.done or not act.player.zone:
            continue
        if turn.played_ball or not terms.timely(turn.match, act.player, act.deed, act.player.where, turn.rules):
            turn.skip(act, msg("somebody else had played the Quaffle"))
        elif act.target and any(own.player is act.target and own.deed in HUNTS for own in turn.acts):
            turn.skip(act, msg("{target} was after the Snitch", target=act.target.name))
        elif found := turn.terms_now(act):
            _play(turn, act, found)
        if act.rider is Deed.CARRY and not turn.played_ball:
            # Or a pass that cannot be made would be a way to dribble.
            turn.drop_quaffle(turn.origins[act.player.id])
            turn.log(Deed.CARRY.rule, msg("With no pass, the Quaffle is left loose on {zone}.", zone=turn.match.loose))


def _play(turn: Turn, act: Act, found: terms.Terms) -> None:
    if act.deed is Deed.SHOOT:
        turn.spend(act.player, found.cost)
        shoot(turn, act)
    elif act.target is None:
        if turn.attempt(act.player, Deed.RECOVER, found):
            turn.give_quaffle(act.player)
    else:
        success = turn.attempt(act.player, act.deed, found, act.target)
        if thief := None if act.deed is Deed.ASSIST else _intercepted(turn, act.player, act.target):
            turn.give_quaffle(thief)
        elif success:
            turn.give_quaffle(act.target)
            act.target.assisted_on = (turn.number + 1) * (act.deed is Deed.ASSIST)
        else:
            turn.drop_quaffle(turn.dice.pick(around(act.target.where), "loose"))
            turn.log(act.deed.rule, msg("The Quaffle is loose on {zone}.", zone=turn.match.loose))


def _intercepted(turn: Turn, passer: Flyer, receiver: Flyer) -> Flyer | None:
    """The nearest to the passer tries first, and ends somewhere on the path either way (quidditch-41)."""
    zones = path(passer.where, receiver.where)
    chasers = [own for own in turn.match.on_pitch(1 - passer.side, CHASER) if own.zone in zones]
    for player in sorted(chasers, key=lambda own: distance(own.where, passer.where)):
        found = terms.terms(turn.match, player, Deed.INTERCEPT, turn.rules)
        if turn.reacts(player, found.cost, 1) and (in_own_half(player) or not turn.reaction(player).own_half):
            turn.relocations[player.id] = turn.dice.pick(zones, player.id, "relocation")
            if turn.attempt(player, Deed.INTERCEPT, found):
                return player
            turn.change_pe(player, -1)
            turn.log(Deed.INTERCEPT.rule, msg("{player} loses 1 PE more.", player=player.label))
    return None


def punish_stalling(turn: Turn) -> None:
    """Nobody can tackle, so a holder may not sit on the Quaffle (quidditch-57)."""
    match = turn.match
    if turn.played_ball or match.holder is None:
        match.stalled = 0
        return
    holder = match.flyers[match.holder]
    match.stalled += holder.can_play(turn.number)
    if match.stalled >= turn.rules.stalling_turns:
        turn.log("quidditch-57", msg("{player} has held the Quaffle too long.", player=holder.label))
        turn.forfeit_quaffle(holder, "quidditch-57")
        match.stalled = 0
