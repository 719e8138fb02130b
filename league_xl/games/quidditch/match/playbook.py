"""The default playbook: what a player does when no row of his captain's fits. It never fouls (quidditch-61)."""

from collections.abc import Iterator
from functools import lru_cache

from league_xl.games.quidditch.deeds import BEATER, CHASER, KEEPER, Deed
from league_xl.games.quidditch.match.reading import side_has_ball
from league_xl.games.quidditch.model import Flyer, Match
from league_xl.games.quidditch.orders import AHEAD, BALL, SNITCH, Order, When, Who
from league_xl.games.quidditch.zones import LINES, Zone, depth, distance, nearest, zones_at_depth

_SPENT = 8
"""At or under this PE, a player gives way to a substitute who has at least `_FRESHER` more."""
_FRESHER = 10
_PE_TO_DEFEND, _PE_TO_HIT, _PE_TO_SPOT = 15, 11, 15
_CLOSE = 3
"""In zones."""
_order = lru_cache(maxsize=4096)(Order)
"""The same few rows are asked for on every turn."""


def usual_orders(match: Match, player: Flyer) -> Iterator[Order]:
    """He takes the first that he can carry out."""
    if player.pe <= _SPENT:
        for mate in sorted(match.on_bench(player.side, player.role), key=lambda mate: -mate.pe):
            if mate.pe >= player.pe + _FRESHER:
                yield _order(player.name, Deed.SUB, target=mate.name)
    if player.role is KEEPER:
        yield _order(player.name, Deed.THROW)
        yield _order(player.name, Deed.THROW, target=Who.SEEKER)
    elif player.role is BEATER:
        yield from _beater(match, player)
    elif player.role is CHASER:
        yield from _chaser(match, player)
    else:
        yield from _seeker(match, player)


def _beater(match: Match, player: Flyer) -> Iterator[Order]:
    if player.pe < _PE_TO_HIT:
        return
    if match.spotted_on:
        yield _order(player.name, Deed.HIT, target=Who.SEEKER)
    yield _order(player.name, Deed.HIT, target=Who.HOLDER)
    yield _order(player.name, Deed.HIT, target=Who.NEAREST)


def _seeker(match: Match, player: Flyer) -> Iterator[Order]:
    yield _order(player.name, Deed.CATCH, move=SNITCH, keep=1)
    if player.pe >= _PE_TO_SPOT:
        yield _order(player.name, Deed.SPOT)
    # A seeker leaves a loose Quaffle to the chasers, and passes on only one that he holds.
    if match.holder == player.id:
        yield _order(player.name, Deed.PASS)
    yield _run_to_receive(match, player)


def _chaser(match: Match, player: Flyer) -> Iterator[Order]:
    yield _order(player.name, Deed.SHOOT)
    yield _order(player.name, Deed.PASS)
    yield _order(player.name, Deed.PASS, target=Who.SEEKER)
    yield _run_to_receive(match, player)
    if side_has_ball(match, player.side) or player is not _chaser_nearest_the_quaffle(match, player.side):
        return
    if match.holder is None:
        yield _order(player.name, Deed.RECOVER, move=BALL)
    elif player.pe >= _PE_TO_DEFEND:
        post = defending_post(match, player.side)
        if distance(player.where, post) <= _CLOSE:
            yield _order(player.name, Deed.MOVE, move=post)


def defending_post(match: Match, side: int) -> Zone:
    """Two lines goal-side of the Quaffle."""
    line = max(LINES[0], depth(match.quaffle, side) - 2)
    return nearest(zones_at_depth(line, side), match.quaffle)


def _run_to_receive(match: Match, player: Flyer) -> Order:
    """One line farther for a keeper's throw."""
    is_thrown = match.holder is not None and match.flyers[match.holder].role is KEEPER
    lines = _CLOSE + 1 if is_thrown else _CLOSE
    return _order(player.name, Deed.MOVE, when=(When.RECEIVING,), move=f"{AHEAD}{lines}")


def _chaser_nearest_the_quaffle(match: Match, side: int) -> Flyer | None:
    chasers = [chaser for chaser in match.on_pitch(side, CHASER) if chaser.can_play(match.turn)]
    return min(chasers, key=lambda chaser: distance(chaser.where, match.quaffle), default=None)
