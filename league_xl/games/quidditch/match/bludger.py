"""The Bludger: its natural target, hits, deflections, protection and dodges."""

from functools import partial

from league_xl.core.dice import Dice
from league_xl.core.i18n import N_, msg
from league_xl.core.turn_based.match_log import MatchLog
from league_xl.games.quidditch.deeds import BEATER, STANCES, STRATEGIES, Deed
from league_xl.games.quidditch.match import terms
from league_xl.games.quidditch.match.choosing import Act
from league_xl.games.quidditch.match.reading import picked
from league_xl.games.quidditch.match.turn import Turn
from league_xl.games.quidditch.model import Flyer, Match
from league_xl.games.quidditch.orders import Who
from league_xl.games.quidditch.rules import Rules
from league_xl.games.quidditch.zones import distance, on_grid, path


def announce_target(match: Match, rules: Rules, dice: Dice, match_log: MatchLog) -> None:
    """For the turn to come (quidditch-55)."""
    awake = [own for own in match.flyers if own.zone and not own.stunned(match.turn)]
    near = [own for own in awake if distance(own.where, match.bludger) <= rules.hit_range] or awake
    match.natural = dice.pick(near, "natural target", match.turn).id if near else None
    if match.natural is not None:
        text = msg(
            "The Bludger, on {zone}, is after {player}.", zone=match.bludger, player=match.flyers[match.natural].label
        )
        match_log.add(match.turn, "quidditch-55", text)


def play_bludger(turn: Turn) -> set[int]:
    """Returns whom it has stunned."""
    match = turn.match
    target = None if match.natural is None or not match.flyers[match.natural].zone else match.flyers[match.natural]
    hit = None
    for act in sorted(turn.pending(Deed.HIT), key=lambda act: act.player.reads_on != turn.number):
        if hit:
            turn.skip(act, msg("the other beater had the Bludger first"))
        elif found := turn.terms_now(act):
            hit, turn.relocations[act.player.id] = act, match.bludger
            target = act.target if turn.attempt(act.player, Deed.HIT, found, act.target) else target
    target = (_deflected(turn, hit) if hit else None) or target
    safe = [act.target for act in turn.pending(Deed.PROTECT) if _protects(turn, act)]
    if target is None:
        return set()
    match.bludger = on_grid(target.where)
    if any(own is target for own in safe) or _dodges(turn, target):
        return set()
    turn.change_pe(target, -turn.rules.stun_pe)
    turn.from_next_turn.append(partial(setattr, target, "stunned_until", turn.number + 1))
    turn.log(
        "quidditch-18",
        msg("{player} is stunned, loses {pe} PE and misses the next turn.", player=target.label, pe=turn.rules.stun_pe),
    )
    return {target.id}


def _deflected(turn: Turn, hit: Act) -> Flyer | None:
    """After any attempted hit. If it works, it sends the Bludger whether or not the hit did (quidditch-32)."""
    match, rules, victim = turn.match, turn.rules, hit.target
    for beater in match.on_pitch(1 - hit.player.side, BEATER):
        orders = turn.reaction(beater)
        covered = (
            picked(orders.cover, match, beater, Deed.PROTECT, match.on_pitch(beater.side), beater.where)
            if orders.cover
            else victim
        )
        if victim is None or covered is not victim:
            return None
        zones = [match.bludger, *path(match.bludger, victim.where)]
        spans = {own.id: min(distance(zone, own.where) for zone in zones) for own in match.on_pitch(hit.player.side)}
        longest = rules.deflect_range if orders.longest is None else min(orders.longest, rules.deflect_range)
        among = sorted(
            (
                own
                for own in match.on_pitch(hit.player.side)
                if terms.suits(match, beater, Deed.DEFLECT, own)
                and spans[own.id] <= longest
                and turn.reacts(beater, terms.terms(match, beater, Deed.DEFLECT, rules, own, spans[own.id]).cost)
            ),
            key=lambda own: spans[own.id],
        )
        for word in orders.targets or (Who.NEAREST,):
            if (
                target := next(iter(among), None)
                if word == Who.NEAREST
                else picked(word, match, beater, Deed.DEFLECT, among, beater.where)
            ):
                turn.relocations[beater.id] = turn.dice.pick(zones, beater.id, "relocation")
                found = terms.terms(match, beater, Deed.DEFLECT, rules, target, spans[target.id])
                return target if turn.attempt(beater, Deed.DEFLECT, found, target) else None
    return None


def _protects(turn: Turn, act: Act) -> bool:
    """It works if his stance is one of the three that the opponents have picked for that player (quidditch-34)."""
    if not (act.target and (found := turn.terms_now(act))):
        return False
    turn.spend(act.player, found.cost)
    stance = int(act.choice or turn.dice.pick(STANCES, act.player.id, "stance"))
    drawn = turn.dice.shuffled(STANCES, act.target.id, "strategies")[:STRATEGIES]
    success = stance in turn.plan(1 - act.player.side).strategies.get(act.target.name, drawn)
    turn.change_pe(act.target, turn.rules.protect_gain * success)
    template = (
        N_("{player} protects {target} in stance {stance}, for {pe} PE: it works.")
        if success
        else N_("{player} protects {target} in stance {stance}, for {pe} PE: it fails.")
    )
    turn.log(
        Deed.PROTECT.rule, msg(template, player=act.player.label, target=act.target.label, stance=stance, pe=found.cost)
    )
    return success


def _dodges(turn: Turn, player: Flyer) -> bool:
    found, keep = terms.terms(turn.match, player, Deed.DODGE, turn.rules), turn.reaction(player).dodge_keep
    if keep is None or player.pe - found.cost < keep or not player.can_play(turn.number):
        return False
    return turn.attempt(player, Deed.DODGE, found)
