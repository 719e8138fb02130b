"""A round of a match. `play_turn` is the order of events that the rulebook publishes."""

from collections.abc import Sequence
from dataclasses import replace

from league_xl.core.dice import Dice
from league_xl.core.i18n import N_, msg
from league_xl.core.turn_based.match_log import MatchLog
from league_xl.core.turn_based.model import SIDES, Fixture, Verdict, last_turn
from league_xl.games.quidditch.action import PlayedTurn, kick_off, public_position
from league_xl.games.quidditch.deeds import KEEPER, Deed
from league_xl.games.quidditch.match import benches, bludger, fouls, quaffle, shots, snitch
from league_xl.games.quidditch.match.choosing import choose
from league_xl.games.quidditch.match.naming import lineup_line
from league_xl.games.quidditch.match.support import support
from league_xl.games.quidditch.match.terms import snitch_present
from league_xl.games.quidditch.match.turn import Turn
from league_xl.games.quidditch.model import STARTS, Flyer, Match, Secrets, Squad
from league_xl.games.quidditch.orders import Orders, Plan
from league_xl.games.quidditch.rules import Rules
from league_xl.games.quidditch.zones import NORTH, SOUTH, distance


def lined_up(fixture: Fixture, squads: Sequence[Squad], lineups: Sequence[tuple[str, ...]], rules: Rules) -> Match:
    match = Match(fixture, lineups=list(lineups), secrets=[Secrets(high=rules.snitch_faces) for _side in SIDES])
    for side in SIDES:
        for player in squads[side].players:
            flyer = Flyer(len(match.flyers), side, player, rules.full_pe)
            if player.name in lineups[side]:
                flyer.zone = STARTS[player.role][side]
            match.flyers.append(flyer)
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
        match = lined_up(match, squads, [orders[side].lineup for side in SIDES], rules)
        for side in SIDES:
            match_log.add(0, "quidditch-53", lineup_line(match_log, side, orders[side].lineup))
        if match_log.keeps_turns:
            match_log.turns.append(kick_off(match))
        bludger.announce_target(match, rules, dice, match_log)
    for side in SIDES:
        match.secrets[side].plan = orders[side].plan
    last = last_turn(match.turn, rules.turns_per_round, rules.max_turns)
    while match.turn <= last and not match.verdict:
        play_turn(match, rules, dice, match_log)
    for secrets in match.secrets:
        if match.verdict:
            secrets.plan = None
        elif secrets.plan:
            secrets.plan = _still_to_come(secrets.plan, match.turn)
    return match


def _still_to_come(plan: Plan, next_turn: int) -> Plan:
    orders = tuple(order for order in plan.orders if order.turn is None or order.turn >= next_turn)
    reactions = tuple(reaction for reaction in plan.reactions if reaction.turn is None or reaction.turn >= next_turn)
    return replace(plan, orders=orders, reactions=reactions)


def play_turn(match: Match, rules: Rules, dice: Dice, match_log: MatchLog) -> None:
    turn = Turn(match, rules, dice, match_log)
    snitch_is_out = match_log.keeps_turns and snitch_present(match, rules)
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
    if match_log.keeps_turns:
        match_log.turns.append(PlayedTurn(turn.number, public_position(match), tuple(turn.incidents), snitch_is_out))


def _take_orders(turn: Turn) -> None:
    for side in SIDES:
        choice = turn.choices.get(side) or choose(turn.match, side, turn.rules, substitutions=False)
        turn.acts += choice.acts
        for order in choice.passed_over:
            if order.deed is not Deed.SUB:
                template = N_("{player} could not {deed} as ordered, so his next row applied.")
                turn.owl(side, msg(template, player=order.player, deed=msg(order.deed)))
        for player in turn.match.on_pitch(side):
            player.turns += 1


def _move(turn: Turn) -> None:
    for act in turn.acts:
        player = act.player
        zones = distance(player.where, act.to)
        if zones == 0:
            continue
        cost = turn.rules.move_cost(zones)
        template = N_("{player} flies from {start} to {end}, for {pe} PE.")
        rule = "quidditch-23" if player.role is KEEPER else Deed.MOVE.rule
        turn.log(rule, msg(template, player=turn.name(player), start=player.where, end=act.to, pe=cost))
        turn.spend(player, cost, action=False)
        turn.origins[player.id] = player.where
        player.zone = act.to


def _tidy_up(turn: Turn, stunned: set[int]) -> None:
    for player_id, zone in turn.relocations.items():
        player = turn.match.flyers[player_id]
        if player.zone not in (None, zone):
            player.zone = zone
            turn.log("quidditch-58", msg("{player} ends the turn on {zone}.", player=turn.name(player), zone=zone))
    quaffle.punish_stalling(turn)
    benches.rest(turn, stunned)
    for effect in turn.at_end:
        effect()
    benches.take_off_the_exhausted(turn)


def _look_ahead(turn: Turn) -> None:
    match, rules = turn.match, turn.rules
    was_there = snitch_present(match, rules)
    if match.spotted_on and match.turn == match.spotted_on + 1:
        turn.log("quidditch-56", msg("Everyone can now see the Snitch, on {zone}.", zone=match.snitch or ""))
    match.turn += 1
    if snitch_present(match, rules) != was_there:
        news = msg("The Snitch has gone.") if was_there else msg("The Snitch is on the pitch.")
        turn.match_log.add(match.turn, "quidditch-56", news)
    bludger.announce_target(match, rules, turn.match_dice, turn.match_log)


def _finish(turn: Turn) -> None:
    match = turn.match
    north, south = match.score
    turn.log(
        "quidditch-58",
        msg("The match ends {north} - {south}. What the owls kept secret follows.", north=north, south=south),
    )
    turn.match_log.entries += match.withheld
    # What decides a drawn cup tie, each as North's lead.
    snitch_lead = {NORTH: 1, SOUTH: -1, None: 0}[match.catcher]
    energy = [sum(player.pe for player in match.flyers if player.side == side) for side in SIDES]
    tie_breaks = ((N_("the Snitch"), snitch_lead), (N_("PE left"), energy[NORTH] - energy[SOUTH]))
    match.verdict = Verdict((north, south), match.turn, north - south, tie_breaks)
