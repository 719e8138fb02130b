"""Invented names for the players that the tool has to name itself."""

from collections.abc import Iterable, Iterator
from itertools import count

from league_xl.core.dice import Dice
from league_xl.core.names import fold

_STARTS = "Bel Ber Car Cha Cor Da Del Fa Fer Gal Gra Jo La Lé Mar Mo Pel Pi Ra Ro Sa Ta Val Ver".split()  # noqa: SIM905
_ENDS = "bert court dier din font gnac land lier lin mont nard nel not quet rand reau sac tier val vin".split()  # noqa: SIM905


def new_names(taken: Iterable[str], dice: Dice) -> Iterator[str]:
    used = set(map(fold, taken))
    for draw in count():
        name = dice.pick(_STARTS, "start", draw) + dice.pick(_ENDS, "end", draw)
        if len(used) >= len(_STARTS) * len(_ENDS):
            name += f" {draw}"
        if fold(name) not in used:
            used.add(fold(name))
            yield name
