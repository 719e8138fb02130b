"""Each player's order for a turn: the first row whose conditions hold and that he can carry out (quidditch-60)."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from league_xl.games.quidditch.deeds import KEEPER, PASSES, PLAYS, Aim, Deed
from league_xl.games.quidditch.match import terms
from league_xl.games.quidditch.match.playbook import usual_orders
from league_xl.games.quidditch.match.reading import destination, holds, picked, usual_target
from league_xl.games.quidditch.model import Flyer, Match
from league_xl.games.quidditch.orders import Order, Plan
from league_xl.games.quidditch.rules import Rules
from league_xl.games.quidditch.zones import Zone, distance


@dataclass(frozen=True)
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

    @property
    def receiver(self) -> Flyer | None:
        return next((act.target for act in self.acts if act.deed in PASSES), None)


def choose(match: Match, side: int, rules: Rules, *, substitutions: bool) -> Choice:
    """The player with the ball goes first, so that a team-mate can know that he is receiving."""
    choice = Choice()
    for player in sorted(match.on_pitch(side), key=lambda own: not terms.has_ball(match, own)):
        for order in _rows(match, player):
            if (order.deed is Deed.SUB and not substitutions) or not all(
                holds(c, match, player, choice.receiver, rules) for c in order.when
            ):
                continue
            if (
                act := _substitution(match, player, order, choice)
                if order.deed is Deed.SUB
                else _act(match, player, order, choice, rules)
            ):
                choice.acts.append(act)
                break
            choice.passed_over += [order] * (order.turn is not None)
    return choice


def _rows(match: Match, player: Flyer) -> Iterator[Order]:
    plan = match.secrets[player.side].plan or Plan()
    for turn in (match.turn, None):
        yield from (order for order in plan.orders if (order.player, order.turn) == (player.name, turn))
    yield from usual_orders(match, player)


def _substitution(match: Match, player: Flyer, order: Order, choice: Choice) -> Act | None:
    taken = [act.target.id for act in choice.acts if act.deed is Deed.SUB and act.target]
    bench = [own for own in available(match, player) if own.id not in taken]
    newcomer = picked(order.target or usual_target(Deed.SUB), match, player, Deed.SUB, bench, player.where)
    if newcomer is None or match.holder == player.id or player.clubbed_until >= match.turn:
        return None
    return Act(player, Deed.SUB, order.move, newcomer)


def available(match: Match, like: Flyer) -> list[Flyer]:
    """Those on the bench who could come on in his role."""
    mates = (own for own in match.flyers if (own.side, own.role, own.zone) == (like.side, like.role, None))
    return [own for own in mates if own.pe and not own.sidelined(match.turn)]


def _act(match: Match, player: Flyer, order: Order, choice: Choice, rules: Rules) -> Act | None:
    deed, to = order.deed, destination(order.move, match, player) if order.move else player.where
    if to is None or not player.can_play(match.turn):
        return None
    flown, carries = distance(player.where, to), order.rider is Deed.CARRY and match.holder == player.id
    if flown and not carries and (deed in PLAYS or (match.holder == player.id and player.role is not KEEPER)):
        return None
    if flown > rules.short_move:
        if carries:
            return None
        deed = Deed.MOVE
    # With nowhere to go, a carry is an honest pass.
    act = Act(player, deed, to, None, order.choice, order.rider if flown or order.rider is not Deed.CARRY else None)
    if deed.spec.aim is not Aim.NOBODY:
        act = replace(act, target=_target(match, act, order.target, rules))
        if act.target is None:
            return None
    if not terms.timely(match, player, deed, to, rules) or (
        deed in PLAYS and any(own.deed in PLAYS for own in choice.acts)
    ):
        return None
    cost = flown * rules.move_pe + expected_terms(match, act, rules).cost
    return act if cost <= player.pe and (not cost or player.pe - cost >= order.keep) else None


def _target(match: Match, act: Act, word: str, rules: Rules) -> Flyer | None:
    """A receiver has yet to move, so his range is looked at only afterwards."""
    player, deed = act.player, act.deed
    among = [
        own
        for own in match.on_pitch(player.side if deed.spec.aim is Aim.FRIEND else 1 - player.side)
        if terms.suits(match, player, deed, own)
        and (deed in PASSES or terms.in_range(match, player, deed, own, act.to, rules))
    ]
    return picked(word or usual_target(deed), match, player, deed, among, act.to)


def expected_terms(match: Match, act: Act, rules: Rules) -> terms.Terms:
    """As the players stand now."""
    zones = 0
    if act.deed is Deed.SPOT:
        zones = len(act.choice or terms.open_sectors(match, act.player.side, rules))
    elif act.target and act.deed is not Deed.SUB:
        zones = min(terms.span(match, act.player, act.deed, act.target, act.to), terms.reach(act.deed, rules))
    return terms.terms(match, act.player, act.deed, rules, act.target, zones)
