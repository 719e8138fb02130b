"""Dice that anyone with the season's secret can roll again."""

import hashlib
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import TypeVar

T = TypeVar("T")
Label = int | str


@dataclass(frozen=True)
class Dice:
    """Each roll is a hash of the secret and of what the roll is for, so no roll can shift another."""

    secret: str
    path: tuple[Label, ...] = ()
    _stem: str = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "_stem", self.secret + "/%s" * len(self.path) % self.path)

    def at(self, *labels: Label) -> "Dice":
        return type(self)(self.secret, self.path + labels)

    def _hash(self, labels: tuple[Label, ...]) -> bytes:
        # A simulation rolls millions of times, and formatting is faster than joining.
        return hashlib.sha256((self._stem + "/%s" * len(labels) % labels).encode()).digest()

    def digest(self, *labels: Label) -> str:
        return self._hash(labels).hex()

    def roll(self, sides: int, *labels: Label) -> int:
        """A whole number from 1 to `sides`."""
        return int.from_bytes(self._hash(labels)) % sides + 1

    def pick(self, items: Sequence[T], *labels: Label) -> T:
        return items[self.roll(len(items), *labels) - 1]

    def weighted(self, items: Sequence[T], weights: Sequence[int], *labels: Label) -> T:
        """One item, with odds in proportion to its weight; even odds when every weight is 0."""
        if not any(weights):
            return self.pick(items, *labels)
        last_faces = list(accumulate(weights))
        return items[bisect_left(last_faces, self.roll(last_faces[-1], *labels))]

    def shuffled(self, items: Iterable[int], *labels: Label) -> list[int]:
        return sorted(items, key=lambda item: self.digest(*labels, item))


def season_dice(league_secret: str, season: int) -> Dice:
    """A season has its own secret, so that one can be disclosed without the next."""
    return Dice(Dice(league_secret).digest("season", season))


def dice_hash(dice: Dice) -> str:
    return hashlib.sha256(dice.secret.encode()).hexdigest()
