"""Copies of the dataclasses that a round changes by the hundred."""

from typing import Any, TypeVar

T = TypeVar("T")


def changed(original: T, **fields: Any) -> T:
    """`dataclasses.replace` in a fifth of its time, for a class with no `__post_init__` and no cached property."""
    copy = object.__new__(type(original))
    copy.__dict__.update(original.__dict__, **fields)
    assert len(copy.__dict__) == len(original.__dict__), fields
    return copy
