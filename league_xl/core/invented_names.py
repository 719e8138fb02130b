"""Invented names for the people and firms that the tool has to name itself."""

from collections.abc import Iterable, Iterator
from itertools import count

from league_xl.core.dice import Dice
from league_xl.core.typed_words import fold

_STARTS = "Bel Ber Car Cha Cor Da Del Fa Fer Gal Gra Jo La Lé Mar Mo Pel Pi Ra Ro Sa Ta Val Ver".split()  # noqa: SIM905
_ENDS = "bert court dier din font gnac land lier lin mont nard nel not quet rand reau sac tier val vin".split()  # noqa: SIM905


_STRIDE = 151
"""Shares no factor with the number of names, so each comes up once in a lap."""


def new_names(taken: Iterable[str], dice: Dice, skip: int = 0) -> Iterator[str]:
    used, total = set(map(fold, taken)), len(_STARTS) * len(_ENDS)
    first = dice.roll(total, "name")
    for draw in count(skip):
        end, start = divmod((first + draw * _STRIDE) % total, len(_STARTS))
        name = _STARTS[start] + _ENDS[end] + (f" {draw // total + 1}" if draw >= total else "")
        if fold(name) not in used:
            yield name
