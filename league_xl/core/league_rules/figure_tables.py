"""The figures that go by level, age, division or rank, which a league can replace one by one on its Tables tab.

Each figure that it gives is kept among the settings, under a key such as "gk_save 7". So it is stored, announced,
verified and simulated as any setting is.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from league_xl.core.settings import Changes, Figure, is_table_key


@dataclass(frozen=True)
class FigureTable:
    key: str
    meaning: str
    """It says what the Level column stands for, such as an age or a division."""
    levels: tuple[int, int]
    values: tuple[int, int]
    """Both are the lowest and the highest that the Tables tab takes."""
    rule: str
    figure: Callable[[Mapping[str, Figure], int], int]
    """A level's figure under some settings: the league's own if they have one, or else that of the Rules tab."""
    changes: Changes = Changes.ANY_ROUND


def table_key(table: str, level: int) -> str:
    return f"{table} {level}"


def table_and_level(key: str) -> tuple[str, int]:
    table, level = key.split()
    return table, int(level)


@dataclass(frozen=True)
class OwnFigures:
    """What a league's Tables tab gives. A game's `Rules` has it as its field `tables`."""

    entries: tuple[tuple[str, int], ...] = ()

    @cached_property
    def _by_level(self) -> dict[tuple[str, int], int]:
        return {table_and_level(key): value for key, value in self.entries}

    def get(self, table: str, level: int, otherwise: int) -> int:
        return self._by_level.get((table, level), otherwise)


def rules_arguments(settings: Mapping[str, Figure]) -> dict[str, Any]:
    """What a game's `Rules` is made from: its settings, and `tables`."""
    plain = {key: value for key, value in settings.items() if not is_table_key(key)}
    entries = sorted((key, int(value)) for key, value in settings.items() if is_table_key(key))
    return {**plain, "tables": OwnFigures(tuple(entries))}
