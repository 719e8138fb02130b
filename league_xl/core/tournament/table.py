"""Each division's table, and who goes up and down."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from league_xl.core.i18n import N_
from league_xl.core.standings import Criterion, Score, Tally, rank, tallies
from league_xl.core.tournament.model import Kind, Pool, Result, Rules, Season

HEAD_TO_HEAD, LOT = N_("Head-to-head"), N_("Drawn lot")


@dataclass(frozen=True)
class Place:
    team: int
    tally: Tally
    points: int
    margin: int
    tie_break: str


def points(tally: Tally, rules: Rules) -> int:
    return tally.won * rules.win_points + tally.drawn * rules.draw_points + tally.lost * rules.loss_points


def league_results(season: Season) -> list[Result]:
    return [result for result in season.results if result.fixture.day.kind is Kind.LEAGUE]


def scores(results: Sequence[Result]) -> list[Score]:
    return [(*result.fixture.teams, *result.verdict.score) for result in results]


def tables(season: Season, rules: Rules, tie_breaks: Sequence[str]) -> dict[Pool, list[Place]]:
    """A tie-break that is not HEAD_TO_HEAD is the game's name for the verdicts' margin."""
    results, margins = league_results(season), Counter[int]()
    played = scores(results)
    for result in results:
        margins.update({result.fixture.home: result.verdict.margin, result.fixture.away: -result.verdict.margin})
    table = tallies(season.pools, played)

    def among(teams: Sequence[int]) -> dict[int, int]:
        return {team: points(own, rules) for team, own in tallies(teams, played).items()}

    criteria: list[tuple[str, Criterion]] = [
        ("", lambda teams: {team: points(table[team], rules) for team in teams}),
        *((name, among if name == HEAD_TO_HEAD else lambda _teams: margins) for name in tie_breaks),
        (LOT, lambda teams: {team: -season.lots.index(team) for team in teams}),
    ]
    return {
        pool: [
            Place(team, table[team], points(table[team], rules), margins[team], reason if results else "")
            for team, reason in rank([team for team, own in season.pools.items() if own == pool], criteria)
        ]
        for pool in sorted(set(season.pools.values()))
    }


def next_pools(final: dict[Pool, list[Place]], rules: Rules) -> dict[int, Pool]:
    """Neighbouring divisions swap their last and first teams, unless either is split into groups."""
    pools = {place.team: pool for pool, places in final.items() for place in places}
    groups = Counter(tier for tier, _group in final)
    whole = [pool for pool in final if groups[pool[0]] == 1]
    for upper in whole:
        for lower in (pool for pool in whole if pool[0] == upper[0] + 1):
            for n in range(min(rules.promoted, len(final[upper]) // 2, len(final[lower]) // 2)):
                pools[final[upper][-1 - n].team], pools[final[lower][n].team] = lower, upper
    return pools


def pool_name(pool: Pool) -> int | str:
    return f"{pool[0]}{pool[1]}" if pool[1] else pool[0]
