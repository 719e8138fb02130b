"""A league's divisions, and which of them a team is put in."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass

FEWEST_TEAMS = 2
"""What it takes to hold a season."""


@dataclass(frozen=True, order=True)
class Division:
    """The teams that share a table. Tier 1 is the highest, and a tier may be split into parallel groups: 2A, 2B."""

    tier: int
    group: str = ""

    def __str__(self) -> str:
        return f"{self.tier}{self.group}"

    @property
    def cell(self) -> int | str:
        """Its name for a spreadsheet: a number, where it can be one."""
        return str(self) if self.group else self.tier


def with_arrivals(
    divisions: Mapping[int, Division], arrivals: Mapping[int, Division], known: Collection[Division]
) -> dict[int, Division]:
    """Each team's division. An arrival with no group joins its tier's smallest, which may be `known` but empty."""
    placed = dict(divisions)
    for team, wanted in arrivals.items():
        sizes = Counter(placed.values())
        groups = sorted(division for division in {*known, *sizes} if division.tier == wanted.tier)
        if groups and not wanted.group:
            placed[team] = min(groups, key=lambda group: sizes[group])
        else:
            placed[team] = wanted
    return placed


def with_opponents(divisions: Mapping[int, Division]) -> dict[int, Division]:
    """Each team's division, once any team that would be alone has joined another."""
    placed = dict(divisions)
    for team in sorted(placed):
        sizes = Counter(placed.values())
        if sizes[placed[team]] == 1 and len(sizes) > 1:
            placed[team] = _nearest(placed[team], sizes)
    return placed


def _nearest(division: Division, sizes: Mapping[Division, int]) -> Division:
    """Of two that are equally near, the smaller, and then the higher."""
    others = sizes.keys() - {division}
    return min(others, key=lambda other: (abs(other.tier - division.tier), sizes[other], other))
