"""A round of a match, and its log."""

from collections.abc import Sequence

from league_xl.core.i18n import N_, msg
from league_xl.core.turn_based.match_log import MatchLog
from league_xl.core.turn_based.model import SIDES, Fixture, Verdict
from league_xl.games.soule.model import AUTO, BLUE, RED, Match, Orders, Place, Souleur, Squad, column_name, heading
from league_xl.games.soule.plans import chosen, spelt_out, still_to_come
from league_xl.games.soule.rules import CARRY, Rules
from league_xl.games.soule.turn import actions
from league_xl.games.soule.turn_log import TurnLog, log_set_up

ORDERS = N_("Your plan")


def play(
    match: Match | Fixture, squads: Sequence[Squad], orders: Sequence[Orders], rules: Rules, match_log: MatchLog
) -> Match:
    """The set-up has a round to itself, unless one round plays the whole match."""
    plays_turns = rules.in_one_round or not isinstance(match, Fixture)
    if isinstance(match, Fixture):
        match = _set_up(match, squads, orders, rules, match_log)
    match.plans = [orders[side].plans for side in SIDES]
    if plays_turns:
        turns = rules.turns_of_round(match.turn)
        while match.turn in turns and not match.verdict:
            _play_turn(match, rules, match_log)
    match.plans = [() if match.verdict else still_to_come(plans, match.turn) for plans in match.plans]
    return match


def _set_up(
    fixture: Fixture, squads: Sequence[Squad], orders: Sequence[Orders], rules: Rules, match_log: MatchLog
) -> Match:
    match = Match(fixture, setups=[orders[side].setup for side in SIDES])
    for side, setup in enumerate(match.setups):
        match.sides.append([_souleur(place, side, squads[side], rules) for place in setup])
    log_set_up(match, match_log)
    return match


def _souleur(place: Place, side: int, squad: Squad, rules: Rules) -> Souleur:
    name, from_centre = place
    if not name:
        pp = rules.stand_in_pp
    elif rules.injuries == CARRY:
        pp = min(rules.full_pp, next(player.pp for player in squad.players if player.name == name))
    else:
        pp = rules.full_pp
    return Souleur(name, -heading(side) * from_centre, pp)


def _play_turn(match: Match, rules: Rules, match_log: MatchLog) -> None:
    orders = [_orders_of(match, side, rules, match_log) for side in SIDES]
    turn_log = TurnLog(match, match_log)
    turn_log.add_orders(orders)
    for action in actions(match, orders, rules):
        turn_log.add_action(action)
    turn_log.close()
    if abs(match.ball) == rules.goal_column:
        scorer = RED if match.ball > 0 else BLUE
        turn_log.add_goal(scorer)
        match.verdict = _verdict(match, (1, 0) if scorer == RED else (0, 1))
    elif match.turn >= rules.max_turns:
        match_log.add(match.turn, "soule-2", msg("Time is up, with the ball on {ball}.", ball=column_name(match.ball)))
        match.verdict = _verdict(match, (0, 0))
    match.turn += 1


def _orders_of(match: Match, side: int, rules: Rules, match_log: MatchLog) -> list[str]:
    plan = chosen(match.plans[side], match.turn, match.ball * heading(side))
    if plan is None:
        match_log.tell_side(side, ORDERS, match.turn, msg("No row of yours fitted, so the autopilot played."))
        return spelt_out(match, side, [AUTO for _player in match.sides[side]], rules)
    return spelt_out(match, side, plan.orders, rules)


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
