"""A round of a match, and its log."""

from collections.abc import Sequence

from league_xl.core.i18n import N_, Message, msg
from league_xl.core.turn_based.match_log import MatchLog
from league_xl.core.turn_based.model import SIDES, Fixture, Verdict, last_turn
from league_xl.games.soule.model import AUTO, BLUE, RED, Match, Orders, Souleur, Squad, column_name, heading, tag
from league_xl.games.soule.plans import chosen, spelt_out
from league_xl.games.soule.rules import CARRY, Rules
from league_xl.games.soule.turn import Action, Deed, actions

ORDERS = N_("Your plan")
COLOURS = (N_("Red"), N_("Blue"))
_LINES = {
    Deed.KNOCKED_OUT: ("soule-21", N_("{player} is KO.")),
    Deed.WAITS: ("soule-7", N_("{player} waits on {column}.")),
    Deed.AT_THE_EDGE: ("soule-4", N_("{player} cannot leave the pitch, and stays on {column}.")),
    Deed.RETREATS: ("soule-4", N_("{player} retreats to {column}.")),
    Deed.ADVANCES: ("soule-4", N_("{player} advances to {column}.")),
    Deed.PUSHES: ("soule-12", N_("{player} advances to {column} and pushes the ball to {ball}.")),
    Deed.MISSES: ("soule-17", N_("{player}, on {column}, swings at {target} and misses.")),
    Deed.STRIKES: ("soule-20", N_("{player} strikes {target}, who has {pp} PP.")),
}


def play(
    match: Match | Fixture, squads: Sequence[Squad], orders: Sequence[Orders], rules: Rules, match_log: MatchLog
) -> Match:
    """The set-up has a round to itself, unless one round plays the whole match."""
    begins = isinstance(match, Fixture)
    match = _set_up(match, squads, orders, rules, match_log) if isinstance(match, Fixture) else match
    match.plans = [own.plans for own in orders]
    last = last_turn(match.turn, rules.turns_per_round, rules.max_turns) if rules.in_one_round or not begins else 0
    while match.turn <= last and not match.verdict:
        _turn(match, rules, match_log)
    match.plans = [
        () if match.verdict else tuple(p for p in own if p.turn is None or p.turn >= match.turn) for own in match.plans
    ]
    return match


def _set_up(
    fixture: Fixture, squads: Sequence[Squad], orders: Sequence[Orders], rules: Rules, match_log: MatchLog
) -> Match:
    match = Match(fixture, setups=[own.setup for own in orders])
    for side in SIDES:
        health = {
            p.name: min(p.pp, rules.full_pp) if rules.injuries == CARRY else rules.full_pp for p in squads[side].players
        }
        setup = orders[side].setup
        match.sides.append(
            [Souleur(name, -heading(side) * away, health[name] if name else rules.stand_in_pp) for name, away in setup]
        )
        text = msg(
            "{colour} sets up: {columns}",
            colour=msg(COLOURS[side]),
            columns=" ".join(str(away) for _name, away in setup),
        )
        match_log.add(0, "soule-8", text)
    return match


def _turn(match: Match, rules: Rules, match_log: MatchLog) -> None:
    orders = []
    for side in SIDES:
        plan = chosen(match.plans[side], match.turn, match.ball * heading(side))
        if plan is None:
            match_log.tell_side(side, ORDERS, match.turn, msg("No row of yours fitted, so the autopilot played."))
        orders.append(spelt_out(match, side, plan.orders if plan else [AUTO] * len(match.sides[side])))
    first = match.fixture.starting_side(match.turn)
    for side in (first, 1 - first):
        match_log.add(
            match.turn,
            "soule-6",
            msg("{colour} plays: {orders}", colour=msg(COLOURS[side]), orders=" ".join(orders[side])),
        )
    for action in actions(match, orders, rules):
        match_log.add(match.turn, *_line(match, action))
    if abs(match.ball) == rules.goal_column:
        match_log.add(match.turn, "soule-2", msg("Goal for {colour}.", colour=msg(COLOURS[match.ball < 0])))
        match.verdict = _verdict(match, (int(match.ball > 0), int(match.ball < 0)))
    elif match.turn >= rules.max_turns:
        match_log.add(match.turn, "soule-2", msg("Time is up, with the ball on {ball}.", ball=column_name(match.ball)))
        match.verdict = _verdict(match, (0, 0))
    match.turn += 1


def _line(match: Match, action: Action) -> tuple[str, Message]:
    side, shirt, order, deed = action
    rule, template = _LINES[deed]
    facts: dict[str, int | str | Message] = {
        "column": column_name(match.sides[side][shirt - 1].column),
        "ball": column_name(match.ball),
    }
    if deed in (Deed.MISSES, Deed.STRIKES):
        target = match.sides[1 - side][int(order) - 1]
        facts |= {"target": tag(1 - side, order), "pp": target.pp}
        template = (
            N_("{player} strikes {target}, who is KO with {pp} PP.")
            if deed is Deed.STRIKES and not target.standing
            else template
        )
    return rule, msg(template, player=tag(side, shirt), **facts)


def _verdict(match: Match, score: tuple[int, int]) -> Verdict:
    standing = [sum(player.standing for player in side) for side in match.sides]
    health = [sum(max(0, player.pp) for player in side) for side in match.sides]
    lead = standing[RED] - standing[BLUE]
    level = (
        (N_("the ball's half"), match.ball),
        (N_("players standing"), lead),
        (N_("PP left"), health[RED] - health[BLUE]),
    )
    return Verdict(score, match.turn, lead, level)
