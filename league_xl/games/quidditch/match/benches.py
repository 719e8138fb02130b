"""Players come on, rest and go off."""

from league_xl.core.i18n import msg
from league_xl.games.quidditch.action import Kind
from league_xl.games.quidditch.deeds import BEATER, KEEPER, STARTERS, Deed, Role
from league_xl.games.quidditch.match.choosing import available, choose
from league_xl.games.quidditch.match.turn import Turn
from league_xl.games.quidditch.model import Flyer
from league_xl.games.quidditch.zones import ENTRIES, GOALS


def substitute(turn: Turn, side: int) -> None:
    """Vacancies first, then the captain's changes (quidditch-54)."""
    if len(turn.match.on_pitch(side)) < len(STARTERS):
        for role in Role:
            _fill_vacancies(turn, side, role)
    choice = turn.choices[side] = choose(turn.match, side, turn.rules, substitutions=True)
    for act in choice.acts:
        if act.deed is Deed.SUB and act.target:
            _replace(turn, act.player, act.target, act.to)
    for order in choice.passed_over:
        if order.deed is Deed.SUB:
            turn.owl(side, msg("{player} could not be replaced.", player=order.player))


def _fill_vacancies(turn: Turn, side: int, role: Role) -> None:
    vacancies = STARTERS.count(role) - len(turn.match.on_pitch(side, role))
    fresh = [player for player in available(turn.match, side, role) if player.pe >= turn.rules.fresh_pe]
    for player in sorted(fresh, key=lambda player: -player.pe)[:vacancies]:
        _bring_on(turn, player, "")
        turn.show(Kind.ENTRY, player)
        turn.log(Deed.SUB.rule, msg("{player} comes on, on {zone}.", player=turn.name(player), zone=player.where))


def _replace(turn: Turn, leaving: Flyer, newcomer: Flyer, entry: str) -> None:
    turn.bench(leaving)
    _bring_on(turn, newcomer, entry)
    turn.show(Kind.ENTRY, newcomer, leaving)
    text = msg(
        "{player} replaces {other}, on {zone}.", player=turn.name(newcomer), other=leaving.name, zone=newcomer.where
    )
    turn.log(Deed.SUB.rule, text)


def _bring_on(turn: Turn, player: Flyer, wanted: str) -> None:
    turn.choices.clear()
    side = player.side
    if player.role is KEEPER:
        player.zone = GOALS[side]
    elif player.role is BEATER:
        player.zone = turn.match.beater_zones[side]
    elif wanted in ENTRIES[side]:
        player.zone = wanted
    else:
        player.zone = turn.dice.pick(ENTRIES[side], player.id, "entry")


def rest(turn: Turn, stunned_now: set[int]) -> None:
    """quidditch-4. The Bludger denies both this turn's rest and the next."""
    for player in turn.match.flyers:
        if not (player.id in turn.active or player.id in stunned_now or player.stunned(turn.number)):
            turn.change_pe(player, turn.rules.pitch_rest if player.zone else turn.rules.bench_rest)


def take_off_the_exhausted(turn: Turn) -> None:
    exhausted = [player for player in turn.match.flyers if player.zone and player.pe == 0]
    for player in exhausted:
        if turn.match.holder == player.id:
            turn.drop_quaffle(player.where)
        turn.bench(player)
        turn.show(Kind.EXHAUSTION, player)
        turn.log("quidditch-3", msg("{player} has no PE left, and goes off.", player=turn.name(player)))
