"""A round of a match. `play_turn` is the order of events that the rulebook publishes."""

from collections.abc import Sequence
from dataclasses import replace

from league_xl.core.dice import Dice
from league_xl.core.i18n import N_, listed, msg
from league_xl.core.turn_based.match_log import MatchLog
from league_xl.core.turn_based.model import SIDES, Fixture, Verdict, last_turn
from league_xl.games.quidditch.deeds import KEEPER, Deed
from league_xl.games.quidditch.match import benches, bludger, fouls, quaffle, shots, snitch
from league_xl.games.quidditch.match.choosing import choose
from league_xl.games.quidditch.match.support import support
from league_xl.games.quidditch.match.terms import snitch_present
from league_xl.games.quidditch.match.turn import Turn
from league_xl.games.quidditch.model import SIDE_NAMES, Flyer, Match, Secrets, Squad
from league_xl.games.quidditch.orders import Orders
from league_xl.games.quidditch.rules import Rules
from league_xl.games.quidditch.zones import distance


def lined_up(fixture: Fixture, squads: Sequence[Squad], lineups: Sequence[tuple[str, ...]], rules: Rules) -> Match:
    match = Match(fixture, lineups=list(lineups), secrets=[Secrets(high=rules.snitch_faces) for _side in SIDES])
    for side in SIDES:
        for player in squads[side].players:
            match.flyers.append(flyer := Flyer(len(match.flyers), side, player, rules.full_pe))
            flyer.zone = flyer.where if player.name in lineups[side] else None
    return match


def play(
    match: Match | Fixture,
    squads: Sequence[Squad],
    orders: Sequence[Orders],
    rules: Rules,
    dice: Dice,
    match_log: MatchLog,
) -> Match:
    if isinstance(match, Fixture):
        match = lined_up(match, squads, [own.lineup for own in orders], rules)
        for side in SIDES:
            match_log.add(
                0,
                "quidditch-53",
                msg("{side} starts with {players}.", side=msg(SIDE_NAMES[side]), players=listed(orders[side].lineup)),
            )
        bludger.announce_target(match, rules, dice, match_log)
    for side in SIDES:
        match.secrets[side].plan = orders[side].plan
    last = last_turn(match.turn, rules.turns_per_round, rules.max_turns)
    while match.turn <= last and not match.verdict:
        play_turn(match, rules, dice, match_log)
    for own in match.secrets:
        if not own.plan:
            continue
        rows = tuple(order for order in own.plan.orders if order.turn is None or order.turn >= match.turn)
        reactions = tuple(row for row in own.plan.reactions if row.turn is None or row.turn >= match.turn)
        own.plan = None if match.verdict else replace(own.plan, orders=rows, reactions=reactions)
    return match


def play_turn(match: Match, rules: Rules, dice: Dice, match_log: MatchLog) -> None:
    turn = Turn(match, rules, dice, match_log)
    for side in (turn.first, 1 - turn.first):
        benches.substitute(turn, side)
    _take_orders(turn)
    _move(turn)
    fouls.lone_fouls(turn)
    quaffle.play_quaffle(turn)
    shots.penalties(turn)
    snitch.catch(turn)
    if match.catcher is None:
        snitch.spot(turn)
        snitch.survey(turn)
        stunned = bludger.play_bludger(turn)
        support(turn)
        _tidy_up(turn, stunned)
    if match.catcher is not None or match.turn >= rules.max_turns:
        _finish(turn)
    else:
        _look_ahead(turn)


def _take_orders(turn: Turn) -> None:
    for side in SIDES:
        choice = choose(turn.match, side, turn.rules, substitutions=False)
        turn.acts += choice.acts
        for order in choice.passed_over:
            turn.owl(
                side,
                msg(
                    "{player} could not {deed} as ordered, so his next row applied.",
                    player=order.player,
                    deed=msg(order.deed),
                ),
            )
        for player in turn.match.on_pitch(side):
            player.turns += 1


def _move(turn: Turn) -> None:
    for act in turn.acts:
        player, zones = act.player, distance(act.player.where, act.to)
        if zones:
            text = msg(
                "{player} flies from {start} to {end}, for {pe} PE.",
                player=player.label,
                start=player.where,
                end=act.to,
                pe=zones * turn.rules.move_pe,
            )
            turn.log("quidditch-23" if player.role is KEEPER else Deed.MOVE.rule, text)
            turn.spend(player, zones * turn.rules.move_pe, action=False)
            turn.origins[player.id], player.zone = player.where, act.to


def _tidy_up(turn: Turn, stunned: set[int]) -> None:
    for player, zone in ((turn.match.flyers[own], zone) for own, zone in turn.relocations.items()):
        if player.zone not in (None, zone):
            player.zone = zone
            turn.log("quidditch-58", msg("{player} ends the turn on {zone}.", player=player.label, zone=zone))
    quaffle.punish_stalling(turn)
    benches.rest(turn, stunned)
    for effect in turn.from_next_turn:
        effect()
    benches.take_off_the_exhausted(turn)


def _look_ahead(turn: Turn) -> None:
    match, rules = turn.match, turn.rules
    was_there = snitch_present(match, rules)
    if match.spotted_on and match.turn == match.spotted_on + 1:
        turn.log("quidditch-56", msg("Everyone can now see the Snitch, on {zone}.", zone=match.snitch or ""))
    match.turn += 1
    if snitch_present(match, rules) != was_there:
        turn.match_log.add(
            match.turn, "quidditch-56", msg("The Snitch has gone.") if was_there else msg("The Snitch is on the pitch.")
        )
    bludger.announce_target(match, rules, turn.match_dice, turn.match_log)


def _finish(turn: Turn) -> None:
    match, (north, south) = turn.match, turn.match.score
    turn.log(
        "quidditch-58",
        msg("The match ends {north} - {south}. What the owls kept secret follows.", north=north, south=south),
    )
    turn.match_log.entries += match.withheld
    energy = [sum(own.pe for own in match.flyers if own.side == side) for side in SIDES]
    caught = 0 if match.catcher is None else 1 - 2 * match.catcher
    match.verdict = Verdict(
        (north, south), match.turn, north - south, ((N_("the Snitch"), caught), (N_("PE left"), energy[0] - energy[1]))
    )
