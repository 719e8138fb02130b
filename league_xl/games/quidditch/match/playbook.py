"""The default playbook: what a player does when no row of his captain's fits. It never fouls (quidditch-61)."""

from collections.abc import Iterator
from functools import partial

from league_xl.games.quidditch.deeds import BEATER, CHASER, KEEPER, Deed
from league_xl.games.quidditch.match.reading import side_has_ball
from league_xl.games.quidditch.model import Flyer, Match
from league_xl.games.quidditch.orders import AHEAD, BALL, SNITCH, Order, When, Who
from league_xl.games.quidditch.zones import GRID, LINES, depth, distance, nearest

_SPENT, _FRESHER, _TO_DEFEND, _TO_HIT, _TO_SPOT, _CLOSE = 8, 10, 15, 11, 15, 3


def usual_orders(match: Match, player: Flyer) -> Iterator[Order]:
    order = partial(Order, player.name)
    bench = [own for own in match.flyers if (own.side, own.role, own.zone) == (player.side, player.role, None)]
    for own in sorted(bench, key=lambda own: -own.pe) if player.pe <= _SPENT else ():
        if own.pe >= player.pe + _FRESHER:
            yield order(Deed.SUB, target=own.name)
    if player.role is KEEPER:
        yield from (order(Deed.THROW), order(Deed.THROW, target=Who.SEEKER))
    elif player.role is BEATER:
        targets = (*[Who.SEEKER] * bool(match.spotted_on), Who.HOLDER, Who.NEAREST) if player.pe >= _TO_HIT else ()
        yield from (order(Deed.HIT, target=target) for target in targets)
    else:
        yield from _with_the_quaffle(match, player)


def _with_the_quaffle(match: Match, player: Flyer) -> Iterator[Order]:
    order = partial(Order, player.name)
    if player.role is CHASER:
        yield from (order(Deed.SHOOT), order(Deed.PASS), order(Deed.PASS, target=Who.SEEKER))
    else:
        yield order(Deed.CATCH, move=SNITCH, keep=1)
        yield from [order(Deed.SPOT)] * (player.pe >= _TO_SPOT)
        # A seeker leaves a loose Quaffle to the chasers, and passes on only one that he holds.
        yield from [order(Deed.PASS)] * (match.holder == player.id)
    thrown = match.holder is not None and match.flyers[match.holder].role is KEEPER
    yield order(Deed.MOVE, when=(When.RECEIVING,), move=f"{AHEAD}{_CLOSE + thrown}")
    chasers = [own for own in match.on_pitch(player.side, CHASER) if own.can_play(match.turn)]
    if side_has_ball(match, player.side) or player is not min(
        chasers, key=lambda own: distance(own.where, match.quaffle), default=None
    ):
        return
    if match.holder is None:
        yield order(Deed.RECOVER, move=BALL)
    elif player.pe >= _TO_DEFEND:
        line = max(LINES[0], depth(match.quaffle, player.side) - 2)
        zone = nearest([own for own in GRID if depth(own, player.side) == line], match.quaffle)
        yield from [order(Deed.MOVE, move=zone)] * (distance(player.where, zone) <= _CLOSE)
