"""`simulate`: the chances of the running season, and what a change of rules would do."""

import secrets
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from math import sqrt
from statistics import fmean, stdev

from league_xl.core.forecast import Measure
from league_xl.core.i18n import _, speaking
from league_xl.core.problems import Place, Problem, Refusal, errors
from league_xl.core.settings import Change, Changes
from league_xl.office.config.office_file import read_office
from league_xl.office.config.problem_types import TOO_FEW_TEAMS
from league_xl.office.config.rules_tab import changes_of, read_settings
from league_xl.office.needed_parts import coach_of, simulation_of
from league_xl.office.parallel import shared, warm_up
from league_xl.office.progress import Progress, silently
from league_xl.office.simulate.play_ahead import PlayAhead, RunResult
from league_xl.office.storage.folder import OFFICE, SIMULATION, Folder
from league_xl.office.storage.record import open_record
from league_xl.sheets.workbooks.office_book import RULES
from league_xl.sheets.workbooks.simulation_book import Chances, Estimate, Simulated, Trend, simulation_book

SECONDS, FEWEST_RUNS, MOST_RUNS = 30, 10, 1000
"""With no number of runs given, it plays as many as it can in that time."""
SEASONS_FOR_A_CHANGE = 3
_Z = 1.96
# Student's t for 95%, by degrees of freedom. From 10 on, the formula in `_estimate` is within 1% of it.
_T = (12.71, 4.30, 3.18, 2.78, 2.57, 2.45, 2.36, 2.31, 2.26)


@dataclass(frozen=True)
class Plan:
    seasons: int | None = None
    runs: int | None = None
    seed: int | None = None


def simulate(folder: Folder, plan: Plan, progress: Progress = silently) -> tuple[Simulated, str]:
    """Returns the workbook's name too. The league's secret, its inbox and what is secret in its state play no part."""
    with open_record(folder, write=False) as record:
        game, league, last, state = record.game, record.league, record.last, record.state
    simulation = simulation_of(game)
    coach_of(game)
    context = league.context(last.next_round, last.cash)
    if sum(not (team.left or team.leaving) for team in context.teams.values()) < 2:
        raise Refusal(TOO_FEW_TEAMS.at(Place(OFFICE)))
    seed = secrets.token_hex(16) if plan.seed is None else f"simulation {plan.seed}"
    stage = game.stage(state, context)
    play_ahead = PlayAhead(
        game, simulation.without_secrets(state, context), context, (league.settings,), plan.seasons or 0, seed
    )
    warm_up(play_ahead)
    if changes := _proposed(folder, play_ahead):
        settings = league.settings | {change.key: change.after for change in changes}
        fixed = {own.key for own in game.settings if own.changes is Changes.BETWEEN_SEASONS and stage.under_way}
        play_ahead = replace(
            play_ahead,
            variants=(league.settings, settings),
            seasons=plan.seasons or SEASONS_FOR_A_CHANGE,
            waiting=tuple(change.key for change in changes if change.key in fixed),
        )

    runs = _played(play_ahead, plan.runs, progress)
    settled = simulation.placings(state, context) is not None
    findings = Simulated(
        league.name,
        stage.season,
        context,
        len(runs),
        changes,
        list(_chances(runs, settled)),
        list(_trends(runs, stage.season)),
        waiting=play_ahead.waiting,
        settled=settled,
        left_out=simulation.left_out(context),
        open_books=game.publish(state, [], context).open_books,
    )
    with speaking(league.language):
        book, name = simulation_book(findings), SIMULATION
    try:
        folder.write(name, book)
    except OSError:
        # Whoever tries one figure after another is likely to have the last workbook open.
        folder.write(name := folder.unused(name), book)
    return findings, name


def _proposed(folder: Folder, play_ahead: PlayAhead) -> list[Change]:
    """A setting that cannot change in mid-season is tried from the next season on."""
    game, context, problems = play_ahead.game, play_ahead.context, list[Problem]()
    office = read_office(folder, game)
    wanted = read_settings(game, office.sheet[RULES], context.settings, problems)
    changes = changes_of(game, context.settings, wanted, context.round, False, problems)
    tab = office.sheet[RULES]
    if problems := errors([*(office.problems if tab.broken or any(row.bad for row in tab.rows) else ()), *problems]):
        raise Refusal(*problems)
    return changes


def _played(play_ahead: PlayAhead, runs: int | None, progress: Progress) -> list[list[RunResult]]:
    """Progress is that of the runs or of the time allowed, whichever is further on."""
    total, began, futures = runs or MOST_RUNS, time.monotonic(), dict[int, list[RunResult]]()
    jobs = [partial(play_ahead.run, number) for number in range(total)]
    with closing(shared(jobs, worth_it=total >= FEWEST_RUNS)) as done:
        for percent in progress(range(1, 101), _("Playing ahead")):
            share = percent / 100
            while len(futures) < total * share:
                if not runs and len(futures) >= FEWEST_RUNS * share and time.monotonic() > began + SECONDS * share:
                    break
                futures.update([next(done)])
    return [futures[n] for n in sorted(futures)]


def _share(hits: Iterable[bool], runs: int) -> Estimate:
    """Wilson's interval, which stays honest at 0% and 100%. The margin is its farther end."""
    share, spread = sum(hits) / runs, _Z * _Z / runs
    centre = (share + spread / 2) / (1 + spread)
    return Estimate(share, abs(centre - share) + sqrt(spread * (share * (1 - share) + spread / 4)) / (1 + spread))


def _estimate(figures: Sequence[float]) -> Estimate:
    if (freedom := len(figures) - 1) == 0:
        return Estimate(figures[0], None)
    t = _T[freedom - 1] if freedom <= len(_T) else _Z + 2.6 / freedom
    return Estimate(fmean(figures), t * stdev(figures) / sqrt(len(figures)))


def _chances(runs: Sequence[Sequence[RunResult]], settled: bool) -> Iterator[Chances]:
    """Under the settings in force."""

    def share(hits: Iterable[bool]) -> Estimate:
        estimate = _share(hits, len(runs))
        return replace(estimate, margin=None) if settled else estimate

    tables = [{own.team: own for own in run[0].placings} for run in runs]
    for team, first in tables[0].items():
        own = [table[team] for table in tables]
        yield Chances(
            team,
            first.division,
            fmean(placing.rank for placing in own),
            fmean(placing.points for placing in own),
            share(placing.rank == 1 for placing in own),
            share(placing.promoted for placing in own),
            share(placing.relegated for placing in own),
            share(placing.cup for placing in own),
        )


def _trends(runs: Sequence[Sequence[RunResult]], first: int) -> Iterator[Trend]:
    """Both variants of a run have the same dice, so their difference is measured run by run."""

    def figures(measure: Measure, season: int, variant: int) -> list[float]:
        return [run[variant].seasons[season][measure] for run in runs]

    seasons = runs[0][0].seasons
    for measure in seasons[0] if seasons else ():
        for n in range(len(seasons)):
            before = figures(measure, n, 0)
            if len(runs[0]) == 1:
                yield Trend(measure, first + n, _estimate(before))
            else:
                changed = figures(measure, n, 1)
                gaps = [new - old for old, new in zip(before, changed, strict=True)]
                yield Trend(measure, first + n, _estimate(before), _estimate(changed), _estimate(gaps))
