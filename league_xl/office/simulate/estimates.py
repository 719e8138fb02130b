"""Turns the runs into chances and trends, each with its 95% margin."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from math import sqrt
from statistics import fmean, stdev

from league_xl.core.forecast import Measure
from league_xl.office.simulate.play_ahead import RunResult
from league_xl.sheets.workbooks.simulation_book import Chances, Estimate, Trend

_Z = 1.96
# Student's t for 95%, by degrees of freedom. From 10 on, the formula in `_estimate` is within 1% of it.
_T = (12.71, 4.30, 3.18, 2.78, 2.57, 2.45, 2.36, 2.31, 2.26)


def _share(hits: Iterable[bool], runs: int) -> Estimate:
    """Wilson's interval, which stays honest at 0% and 100%. The margin is its farther end."""
    share = sum(hits) / runs
    spread = _Z * _Z / runs
    centre = (share + spread / 2) / (1 + spread)
    return Estimate(share, abs(centre - share) + sqrt(spread * (share * (1 - share) + spread / 4)) / (1 + spread))


def _estimate(figures: Sequence[float]) -> Estimate:
    freedom = len(figures) - 1
    if freedom == 0:
        return Estimate(figures[0], None)
    t = _T[freedom - 1] if freedom <= len(_T) else _Z + 2.6 / freedom
    return Estimate(fmean(figures), t * stdev(figures) / sqrt(len(figures)))


def chances_of(runs: Sequence[Sequence[RunResult]], settled: bool) -> Iterator[Chances]:
    """Under the settings in force."""

    def share(hits: Iterable[bool]) -> Estimate:
        estimate = _share(hits, len(runs))
        return replace(estimate, margin=None) if settled else estimate

    tables = [{placing.team: placing for placing in run[0].placings} for run in runs]
    for team, first in tables[0].items():
        placings = [table[team] for table in tables]
        yield Chances(
            team,
            first.division,
            fmean(placing.rank for placing in placings),
            fmean(placing.points for placing in placings),
            share(placing.rank == 1 for placing in placings),
            share(placing.promoted for placing in placings),
            share(placing.relegated for placing in placings),
            share(placing.cup for placing in placings),
        )


def trends_of(runs: Sequence[Sequence[RunResult]], first: int) -> Iterator[Trend]:
    """Both variants of a run have the same dice, so their difference is measured run by run."""

    def figures(measure: Measure, season: int, variant: int) -> list[float]:
        return [run[variant].seasons[season][measure] for run in runs]

    seasons = runs[0][0].seasons
    if not seasons:
        return
    for measure in seasons[0]:
        for n in range(len(seasons)):
            before = figures(measure, n, 0)
            if len(runs[0]) == 1:
                yield Trend(measure, first + n, _estimate(before))
            else:
                changed = figures(measure, n, 1)
                gaps = [new - old for old, new in zip(before, changed, strict=True)]
                yield Trend(measure, first + n, _estimate(before), _estimate(changed), _estimate(gaps))
