"""Players come on, rest and go off."""

from league_xl.core.i18n import msg
from league_xl.games.quidditch.deeds import BEATER, KEEPER, STARTERS, Deed, Role
from league_xl.games.quidditch.match.choosing import available, choose
from league_xl.games.quidditch.match.turn import Turn
from league_xl.games.quidditch.model import Flyer
from league_xl.games.quidditch.zones import ENTRIES, GOALS


def substitute(turn: Turn, side: int) -> None:
    """Vacancies first, then the captain's changes (quidditch-54)."""
    match = turn.match
    for role in Role:
        like = next(own for own in match.flyers if (own.side, own.role) == (side, role))
        fresh = sorted(
            (own for own in available(match, like) if own.pe >= turn.rules.fresh_pe), key=lambda own: -own.pe
        )
        for player in fresh[: STARTERS.count(role) - len(match.on_pitch(side, role))]:
            _bring_on(turn, player, "")
            turn.log(Deed.SUB.rule, msg("{player} comes on, on {zone}.", player=player.label, zone=player.where))
    choice = choose(match, side, turn.rules, substitutions=True)
    for act in choice.acts:
        if act.deed is Deed.SUB and act.target:
            turn.bench(act.player)
            _bring_on(turn, act.target, act.to)
            text = msg(
                "{player} replaces {other}, on {zone}.",
                player=act.target.label,
                other=act.player.name,
                zone=act.target.where,
            )
            turn.log(Deed.SUB.rule, text)
    for order in (order for order in choice.passed_over if order.deed is Deed.SUB):
        turn.owl(side, msg("{player} could not be replaced.", player=order.player))


def _bring_on(turn: Turn, player: Flyer, wanted: str) -> None:
    side = player.side
    entry = wanted if wanted in ENTRIES[side] else turn.dice.pick(ENTRIES[side], player.id, "entry")
    player.zone = {KEEPER: GOALS[side], BEATER: turn.match.beater_zones[side]}.get(player.role, entry)


def rest(turn: Turn, stunned_now: set[int]) -> None:
    """quidditch-4. The Bludger denies both this turn's rest and the next."""
    for player in turn.match.flyers:
        if not (player.id in turn.active or player.id in stunned_now or player.stunned(turn.number)):
            turn.change_pe(player, turn.rules.pitch_rest if player.zone else turn.rules.bench_rest)


def take_off_the_exhausted(turn: Turn) -> None:
    for player in (own for own in turn.match.flyers if own.zone and not own.pe):
        if turn.match.holder == player.id:
            turn.drop_quaffle(player.where)
        turn.bench(player)
        turn.log("quidditch-3", msg("{player} has no PE left, and goes off.", player=player.label))
