"""Each division's table, and who goes up and down."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from league_xl.core.competition.standings import HEAD_TO_HEAD, Score, TableRow, league_table
from league_xl.core.turn_based.model import DayKind, Pool, Result, Rules, Season


@dataclass(frozen=True)
class Place(TableRow):
    margin: int


def league_results(season: Season) -> list[Result]:
    return [result for result in season.results if result.fixture.day.kind is DayKind.LEAGUE]


def scores(results: Sequence[Result]) -> list[Score]:
    return [(*result.fixture.teams, *result.verdict.score) for result in results]


def tables(season: Season, rules: Rules, tie_breaks: Sequence[str]) -> dict[Pool, list[Place]]:
    """A tie-break that is not HEAD_TO_HEAD is the game's name for the verdicts' margin."""
    results, margins = league_results(season), Counter[int]()
    for result in results:
        margins.update({result.fixture.home: result.verdict.margin, result.fixture.away: -result.verdict.margin})
    played, figures = scores(results), {name: None if name == HEAD_TO_HEAD else margins for name in tie_breaks}
    lots: dict[Pool, dict[int, int]] = {pool: {} for pool in sorted(set(season.pools.values()))}
    for team, pool in season.pools.items():
        lots[pool][team] = season.lots.index(team)
    return {
        pool: [Place(**vars(line), margin=margins[line.team]) for line in league_table(own, played, rules, figures)]
        for pool, own in lots.items()
    }


def next_pools(final: dict[Pool, list[Place]], rules: Rules, *, across_gaps: bool = True) -> dict[int, Pool]:
    """Neighbouring divisions swap their last and first teams, unless either is split into groups.

    With `across_gaps`, two divisions are neighbours when departures have emptied those between them.
    """
    pools = {place.team: pool for pool, places in final.items() for place in places}
    groups = Counter(tier for tier, _group in final)
    for upper, lower in pairwise(sorted(final)):
        if groups[upper[0]] == groups[lower[0]] == 1 and (across_gaps or lower[0] == upper[0] + 1):
            for n in range(min(rules.promoted, len(final[upper]) // 2, len(final[lower]) // 2)):
                pools[final[upper][-1 - n].team], pools[final[lower][n].team] = lower, upper
    return pools


def pool_name(pool: Pool) -> int | str:
    return f"{pool[0]}{pool[1]}" if pool[1] else pool[0]
