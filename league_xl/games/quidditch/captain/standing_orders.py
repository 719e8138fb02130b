"""The computer's rows for every turn. Shots, passes and the chasers' marking are left to the playbook.

It lists no rings and no strategies: the referee's even draw is the one choice that no opponent can learn.
"""

from collections.abc import Iterator, Sequence

from league_xl.core.dice import Dice
from league_xl.games.quidditch.deeds import BEATER, CHASER, KEEPER, SEEKER, STARTERS, Deed
from league_xl.games.quidditch.orders import PE_AT_MOST, SNITCH, TURN_FROM, Order, Plan, Player, Reaction, When, Who
from league_xl.games.quidditch.rules import Rules
from league_xl.games.quidditch.view import View
from league_xl.games.quidditch.zones import ENTRIES

_SAVES_IN_HAND = 4
"""A keeper keeps the PE for this many."""
_HITS_IN_HAND = 2
"""Before the Snitch is spotted, a beater keeps the PE for this many of the longest."""


def standing_plan(view: View, lineup: Sequence[str], dice: Dice, *, may_rally: bool) -> Plan:
    """`lineup` is empty once the match is under way."""
    rules = view.rules
    playing = lineup or [flyer.name for flyer in view.field.on_pitch(view.assignment.side)]
    understudies = _understudies(view.players, playing)
    orders: list[Order] = []
    for player in sorted(view.players, key=lambda player: STARTERS.index(player.role)):
        understudy = understudies.get(player.name)
        if may_rally and player.captain and player.leadership > 0:
            orders.append(Order(player.name, Deed.RALLY, when=_when_to_rally(rules)))
        if player.role is KEEPER:
            orders += _keeper(player, rules, dice)
        elif player.role is CHASER:
            orders += _chaser(player, understudy, view, dice)
        elif player.role is BEATER:
            orders += _beater(player, understudy, view)
        else:
            orders += _seeker(player, understudy, rules)
    reactions = [
        Reaction(player.name, targets=(Who.SEEKER, Who.NEAREST)) for player in view.players if player.role is BEATER
    ]
    return Plan(tuple(orders), tuple(reactions))


def _understudies(players: Sequence[Player], playing: Sequence[str]) -> dict[str, str]:
    """Who comes on for whom. A role's substitutes are shared among its places, and each place's players take turns."""
    understudies: dict[str, str] = {}
    for role in (CHASER, BEATER, SEEKER):
        names = [player.name for player in players if player.role is role]
        on_pitch = [name for name in names if name in playing]
        bench = [name for name in names if name not in playing]
        for place, name in enumerate(on_pitch):
            if relief := bench[place :: len(on_pitch)]:
                understudies.update(zip([name, *relief], [*relief, name], strict=True))
    return understudies


def _when_to_rally(rules: Rules) -> tuple[str, ...]:
    """In time to help the seeker's first search, or else at once."""
    if 2 < rules.snitch_first <= rules.max_turns:
        return (f"{TURN_FROM}{rules.snitch_first - 1}",)
    return ()


def _at_most(pe: int, rules: Rules) -> str:
    """The sheet's list of conditions goes from 1 to just under a full PE."""
    return f"{PE_AT_MOST}{max(1, min(pe, rules.full_pe - 1))}"


def _skill_at(player: Player, deed: Deed) -> int:
    return sum(player.skills[skill] for skill in deed.spec.skills)


def _keeper(player: Player, rules: Rules, dice: Dice) -> Iterator[Order]:
    keep = min(rules.full_pe // 2, _SAVES_IN_HAND * rules.save_pe)
    yield Order(player.name, Deed.THROW)
    if _skill_at(player, Deed.UNSETTLE) > _skill_at(player, Deed.ENCOURAGE):
        yield Order(player.name, Deed.UNSETTLE, target=Who.HOLDER, keep=keep)
    elif dice.roll(2, "holder first") == 1:
        yield Order(player.name, Deed.ENCOURAGE, target=Who.HOLDER, keep=keep)
    yield Order(player.name, Deed.ENCOURAGE, target=Who.PARTNER, keep=keep)


def _chaser(player: Player, understudy: str | None, view: View, dice: Dice) -> Iterator[Order]:
    """A change brings a fresh chaser back to defend, and costs no PE."""
    if understudy:
        rules = view.rules
        when = (When.THEY_HAVE_BALL, _at_most(rules.full_pe - 2 - dice.roll(3, "change"), rules))
        entry = dice.pick(ENTRIES[view.assignment.side], "entry", player.name)
        yield Order(player.name, Deed.SUB, when=when, move=entry, target=understudy)


def _beater(player: Player, understudy: str | None, view: View) -> Iterator[Order]:
    """A hit lets the other beater send the Bludger back, so he hits only if he does it as well as they deflect."""
    rules = view.rules
    if understudy:
        yield Order(player.name, Deed.SUB, when=(_at_most(rules.tired_pe, rules),), target=understudy)
    their_deflection = max(_skill_at(rival, Deed.DEFLECT) for rival in view.rivals if rival.role is BEATER)
    edge = _skill_at(player, Deed.HIT) - their_deflection
    if edge >= 0:
        yield Order(player.name, Deed.HIT, when=(When.SNITCH_SPOTTED,), target=Who.SEEKER)
    if edge > 0:
        keep = min(rules.full_pe, _HITS_IN_HAND * rules.hit_cost(rules.hit_range))
        yield Order(player.name, Deed.HIT, target=Who.HOLDER, keep=keep)
    elif _skill_at(player, Deed.MENACE) > _skill_at(player, Deed.DEFLECT):
        yield Order(player.name, Deed.MENACE, target=Who.WEAKEST, keep=rules.full_pe // 4)
    yield Order(player.name, Deed.REST)


def _seeker(player: Player, understudy: str | None, rules: Rules) -> Iterator[Order]:
    """He gets as far as his last row only when he is stunned or spent, and then he makes way."""
    if rules.snitch_worth < rules.goal_points:
        # A catch would end the match, and lose it.
        yield Order(player.name, Deed.REST, when=(When.SNITCH_SPOTTED, When.TRAILING))
    yield Order(player.name, Deed.CATCH, move=SNITCH)
    yield Order(player.name, Deed.SPOT)
    if understudy:
        yield Order(player.name, Deed.SUB, when=(When.SNITCH_SPOTTED,), target=understudy)
