"""Each player's order for a turn: the first row whose conditions hold and that he can carry out (quidditch-60)."""

from dataclasses import dataclass, field
from itertools import chain

from league_xl.games.quidditch.deeds import KEEPER, PASSES, PLAYS, Aim, Deed, Role
from league_xl.games.quidditch.match import terms
from league_xl.games.quidditch.match.playbook import usual_orders
from league_xl.games.quidditch.match.reading import destination, holds, picked, usual_target
from league_xl.games.quidditch.model import Flyer, Match
from league_xl.games.quidditch.orders import Order
from league_xl.games.quidditch.rules import Rules
from league_xl.games.quidditch.zones import Zone, distance


@dataclass
class Act:
    player: Flyer
    deed: Deed
    to: Zone
    target: Flyer | None = None
    choice: str = ""
    rider: Deed | None = None


@dataclass
class Choice:
    """One side's."""

    acts: list[Act] = field(default_factory=list)
    passed_over: list[Order] = field(default_factory=list)
    """Rows for this very turn whose conditions held, and that could not be carried out."""
    receiver: Flyer | None = None
    plays_ball: bool = False
    """One of its players passes or shoots, so no other can."""

    def add(self, act: Act) -> None:
        self.acts.append(act)
        if act.deed in PLAYS:
            self.plays_ball = True
        if act.deed in PASSES:
            self.receiver = act.target


def choose(match: Match, side: int, rules: Rules, *, substitutions: bool) -> Choice:
    """The player with the ball goes first, so that a team-mate can know that he is receiving."""
    choice = Choice()
    written = _written_rows(match, side)
    for player in sorted(match.on_pitch(side), key=lambda player: not terms.has_ball(match, player)):
        for order in chain(written.get(player.name, ()), usual_orders(match, player)):
            is_substitution = order.deed is Deed.SUB
            if is_substitution and not substitutions:
                continue
            if order.when and not _applies(order, match, player, choice, rules):
                continue
            if is_substitution:
                act = _substitution(match, player, order, choice)
            else:
                act = _act(match, player, order, choice, rules)
            if act:
                choice.add(act)
                break
            if order.turn is not None:
                choice.passed_over.append(order)
    return choice


def _written_rows(match: Match, side: int) -> dict[str, list[Order]]:
    """By player: the captain's rows for this turn, and then those for every turn."""
    plan = match.secrets[side].plan
    rows: dict[str, list[Order]] = {}
    for turn in (match.turn, None):
        for order in plan.orders if plan else ():
            if order.turn == turn:
                rows.setdefault(order.player, []).append(order)
    return rows


def _applies(order: Order, match: Match, player: Flyer, choice: Choice, rules: Rules) -> bool:
    return all(holds(condition, match, player, choice.receiver, rules) for condition in order.when)


def _substitution(match: Match, player: Flyer, order: Order, choice: Choice) -> Act | None:
    taken = [act.target.id for act in choice.acts if act.deed is Deed.SUB and act.target]
    bench = [mate for mate in available(match, player.side, player.role) if mate.id not in taken]
    newcomer = picked(order.target or usual_target(Deed.SUB), match, player, Deed.SUB, bench, player.where)
    if newcomer is None or match.holder == player.id or player.clubbed_until >= match.turn:
        return None
    return Act(player, Deed.SUB, order.move, newcomer)


def available(match: Match, side: int, role: Role) -> list[Flyer]:
    """Those on the bench who could come on."""
    return [player for player in match.on_bench(side, role) if player.pe and not player.sidelined(match.turn)]


def _act(match: Match, player: Flyer, order: Order, choice: Choice, rules: Rules) -> Act | None:
    """None if he cannot carry out the order."""
    if order.deed in PLAYS and (choice.plays_ball or not terms.has_ball(match, player)):
        return None
    act = _after_moving(match, player, order, rules)
    if act is None or not terms.timely(match, player, act.deed, act.to, rules):
        return None
    if act.deed.spec.aim is not Aim.NOBODY:
        act.target = _target(match, act, order.target, rules)
        if act.target is None:
            return None
    cost = rules.move_cost(distance(player.where, act.to)) + expected_terms(match, act, rules).cost
    can_afford = cost == 0 or player.pe - cost >= order.keep
    return act if can_afford else None


def _after_moving(match: Match, player: Flyer, order: Order, rules: Rules) -> Act | None:
    """What is left of an order once its move is made, or None if he cannot make that move."""
    to = destination(order.move, match, player) if order.move else player.where
    if to is None or not player.can_play(match.turn):
        return None
    flown = distance(player.where, to)
    if flown == 0:
        # With nowhere to go, a carry is an honest pass.
        rider = None if order.rider is Deed.CARRY else order.rider
        return Act(player, order.deed, to, choice=order.choice, rider=rider)

    is_holder = match.holder == player.id
    carries = is_holder and order.rider is Deed.CARRY
    must_stay = order.deed in PLAYS or (is_holder and player.role is not KEEPER)
    if must_stay and not carries:
        return None
    if flown <= rules.short_move:
        return Act(player, order.deed, to, choice=order.choice, rider=order.rider)
    # A long move leaves no room for an action.
    return None if carries else Act(player, Deed.MOVE, to, choice=order.choice, rider=order.rider)


def _target(match: Match, act: Act, word: str, rules: Rules) -> Flyer | None:
    """A receiver has yet to move, so his range is looked at only afterwards."""
    player, deed = act.player, act.deed
    side = player.side if deed.spec.aim is Aim.FRIEND else 1 - player.side
    among = [other for other in match.on_pitch(side) if terms.suits(match, player, deed, other)]
    if deed not in PASSES:
        among = [other for other in among if terms.in_range(match, player, deed, other, act.to, rules)]
    return picked(word or usual_target(deed), match, player, deed, among, act.to)


def expected_terms(match: Match, act: Act, rules: Rules) -> terms.Terms:
    """As the players stand now."""
    zones = 0
    if act.deed is Deed.SPOT:
        zones = len(act.choice or terms.open_sectors(match, act.player.side, rules))
    elif act.target and act.deed is not Deed.SUB:
        zones = min(terms.span(match, act.player, act.deed, act.target, act.to), terms.reach(act.deed, rules))
    return terms.terms(match, act.player, act.deed, rules, act.target, zones)
