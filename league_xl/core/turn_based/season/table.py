"""Each division's table, and who goes up and down (soule-26, quidditch-59)."""

from collections import Counter
from collections.abc import Sequence

from league_xl.core.competition.divisions import Division
from league_xl.core.competition.points import TeamResult, lost_by_both, team_results
from league_xl.core.competition.promotion import next_divisions
from league_xl.core.competition.standings import TableRow, Tables, league_table
from league_xl.core.turn_based.model import DayKind, Result, Rules, Season


def league_results(season: Season) -> list[Result]:
    return [result for result in season.results if result.fixture.day.kind is DayKind.LEAGUE]


def table_results(season: Season) -> list[TeamResult]:
    """What the tables count."""
    results: list[TeamResult] = []
    for result in league_results(season):
        if result.lost_by_both:
            results += lost_by_both(result.round, *result.fixture.teams)
        else:
            results += team_results(result.round, *result.fixture.teams, result.verdict.score)
    return results


def margins(season: Season) -> Counter[int]:
    """Each team's, over its league matches."""
    totals: Counter[int] = Counter()
    for result in league_results(season):
        totals[result.fixture.home] += result.verdict.margin
        totals[result.fixture.away] -= result.verdict.margin
    return totals


def tables(season: Season, rules: Rules, tie_breaks: Sequence[str]) -> dict[Division, list[TableRow]]:
    """A tie-break that is not HEAD_TO_HEAD is the game's name for the verdicts' margin."""
    results = table_results(season)
    figures = dict.fromkeys(tie_breaks, margins(season))
    lots: dict[Division, dict[int, int]] = {}
    for team, division in season.divisions.items():
        lots.setdefault(division, {})[team] = season.lots.index(team)
    return {
        division: league_table(lots[division], results, rules, tie_breaks, figures, season.extra_points)
        for division in sorted(lots)
    }


def after_promotion(final: Tables, rules: Rules, *, across_gaps: bool = True) -> dict[int, Division]:
    """Neighbouring divisions swap their last and first teams, unless either is split into groups."""
    return next_divisions(final, rules.promoted, between_groups=False, across_gaps=across_gaps)
