"""Copies of the dataclasses that a round changes by the hundred."""

from functools import cache
from typing import Any, TypeVar

T = TypeVar("T")


def changed(original: T, **fields: Any) -> T:
    """`dataclasses.replace` in a fifth of its time, for a class with no `__post_init__` and no cached property."""
    copy = object.__new__(type(original))
    copy.__dict__.update(original.__dict__, **fields)
    assert len(copy.__dict__) == len(original.__dict__), fields
    return copy


def working_copy(original: Any) -> Any:
    """It copies lists, dicts, sets and unfrozen dataclasses. Unlike `deepcopy`, it shares everything else."""
    if isinstance(original, list):
        return [working_copy(item) for item in original]
    if isinstance(original, dict):
        return {key: working_copy(value) for key, value in original.items()}
    if isinstance(original, set):
        return set(original)
    if not _can_change(original.__class__):
        return original
    parts = {name: working_copy(value) for name, value in vars(original).items() if _can_change(value.__class__)}
    return changed(original, **parts)


@cache
def _can_change(kind: Any) -> bool:
    if hasattr(kind, "__dataclass_params__"):
        return not kind.__dataclass_params__.frozen
    return kind in (list, dict, set)
