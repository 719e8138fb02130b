"""How the office tells its caller that work is advancing."""

from collections.abc import Collection, Iterable
from typing import Protocol, TypeVar

T = TypeVar("T")


class Progress(Protocol):
    def __call__(self, items: Collection[T], label: str, /) -> Iterable[T]: ...


def silently(items: Collection[T], _label: str, /) -> Iterable[T]:
    return items
