"""Who goes up and who goes down when a season ends."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import pairwise

from league_xl.core.competition.divisions import Division, with_arrivals
from league_xl.core.competition.standings import TableRow, Tables

Groups = Sequence[Sequence[TableRow]]
"""The tables of one tier."""


def next_divisions(
    tables: Tables, promoted: int, *, between_groups: bool, across_gaps: bool = True, gone: Collection[int] = ()
) -> dict[int, Division]:
    """The next season's division of each team that is not `gone`.

    `promoted` teams go up from each table, and as many come down from the tier above (football-180, football-181).
    The place of a team that is `gone`, in a promotion or in a division, goes to the next best below (football-168).

    Without `between_groups`, nobody enters or leaves a tier that is split into groups.
    With `across_gaps`, two tiers are neighbours when departures have emptied those between them.
    """
    before = {row.team: division for division, table in tables.items() for row in table if row.team not in gone}
    tiers = {team: division.tier for team, division in before.items()}
    for upper, lower in pairwise(sorted({division.tier for division in tables})):
        above = [table for division, table in tables.items() if division.tier == upper]
        below = [table for division, table in tables.items() if division.tier == lower]
        if not between_groups and (len(above) > 1 or len(below) > 1):
            continue
        if not across_gaps and lower > upper + 1:
            continue

        places = sum(len(table) for table in above)
        # No more than half of a division moves each way.
        exchanged = min(places // 2, sum(min(promoted, len(table) // 2) for table in below))
        for team in _worst_first(above)[:exchanged]:
            if tiers.get(team) == upper:
                tiers[team] = lower
        vacancies = max(0, places - Counter(tiers.values())[upper])
        for team in _best_first(below, gone)[:vacancies]:
            tiers[team] = upper

    staying = {team: division for team, division in before.items() if tiers[team] == division.tier}
    moving = {team: Division(tier) for team, tier in tiers.items() if team not in staying}
    return with_arrivals(staying, moving, known=tables)


def _best_first(groups: Groups, gone: Collection[int]) -> list[int]:
    """The first of each group, then the second of each, and so on. Points a match order those of one place."""
    merit = {}
    for table in groups:
        for place, row in enumerate(row for row in table if row.team not in gone):
            merit[row.team] = (place, -row.points_a_match)
    return sorted(merit, key=lambda team: merit[team])


def _worst_first(groups: Groups) -> list[int]:
    """The last of each group, then the last but one of each, and so on."""
    merit = {}
    for table in groups:
        for place, row in enumerate(reversed(table)):
            merit[row.team] = (place, row.points_a_match)
    return sorted(merit, key=lambda team: merit[team])
