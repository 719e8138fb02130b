"""Adds the league matches that the Fixtures tab does not list."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import combinations

from league_xl.core.competition.divisions import Division
from league_xl.core.competition.fixtures import round_robin
from league_xl.core.competition.moving_in import problem_types
from league_xl.core.competition.moving_in.fixtures_tab import MATCHDAY, ListedMatch
from league_xl.core.competition.moving_in.grounds import with_grounds
from league_xl.core.competition.moving_in.layouts import Layout, Season, layouts, postponed_from, usual_days
from league_xl.core.competition.moving_in.search import Failure, Placed, Search
from league_xl.core.dice import Dice
from league_xl.core.problems import Problem

MOST_TEAMS = 40
"""In a division that lists some of its matches, but not all."""
_REST = -1
"""The opponent of the team that rests, when there is an odd number."""


def missing_matches(
    listed: Sequence[ListedMatch], members: Mapping[Division, Sequence[int]], season: Season, dice: Dice
) -> list[ListedMatch] | Problem:
    """`listed` must not contradict itself."""
    search = Search(dice.roll(2**30, "completion"))
    rows = {division: [match for match in listed if match.home in teams] for division, teams in members.items()}
    extra = {
        division: {day for day, _pair in postponed_from(rows[division], len(teams), season)}
        for division, teams in members.items()
    }
    added: list[ListedMatch] = []
    for division, teams in members.items():
        # A division sits out another's extra matchday, unless the tab says that it plays.
        extra_days = extra[division] | (set().union(*extra.values()) - {match.matchday for match in rows[division]})
        if not rows[division]:
            added += _drawn(dice.shuffled(teams, "draw"), season, usual_days(season, extra_days))
        elif len(rows[division]) < len(teams) * (len(teams) - 1) // 2 * season.meetings:
            found = _completed(
                division, teams, rows[division], layouts(rows[division], len(teams), season, extra_days), search
            )
            if isinstance(found, Problem):
                return found
            added += found
    return added


def _drawn(teams: Sequence[int], season: Season, days: Sequence[int]) -> list[ListedMatch]:
    """As in a league with no Fixtures tab."""
    matches = []
    for n, pairs in enumerate(round_robin(teams)):
        matches += [ListedMatch(days[n], home, away) for home, away in pairs]
        if season.meetings > 1:
            matches += [ListedMatch(days[season.half + n], away, home) for home, away in pairs]
    return matches


def _completed(
    division: Division, teams: Sequence[int], listed: Sequence[ListedMatch], choices: Sequence[Layout], search: Search
) -> list[ListedMatch] | Problem:
    first_rows = {match.matchday: match.place(MATCHDAY) for match in reversed(listed)}
    last_place = first_rows[max(first_rows)]
    if len(teams) > MOST_TEAMS:
        return problem_types.TOO_LARGE.at(last_place, division=str(division), count=len(teams), most=MOST_TEAMS)
    for layout in choices:
        found = _fill(layout, teams, search)
        if not isinstance(found, Failure):
            return with_grounds(listed, found)
    if found is Failure.GAVE_UP:
        return problem_types.NOT_FOUND.at(last_place, division=str(division))
    loosest = choices[-1]
    day = _day_at_fault(loosest, teams, search)
    problem_type = problem_types.HALF_IMPOSSIBLE if len(loosest.parts) > 1 else problem_types.IMPOSSIBLE
    return problem_type.at(first_rows[day], matchday=day, division=str(division), last=loosest.parts[0][-1])


def _day_at_fault(layout: Layout, teams: Sequence[int], search: Search) -> int:
    """The first matchday with which the layout is proved to be impossible, whatever comes after it."""

    def is_impossible(last: int) -> bool:
        so_far = tuple((day, pair) for day, pair in layout.listed if day <= last)
        return _fill(replace(layout, listed=so_far), teams, search) is Failure.IMPOSSIBLE

    days = sorted({day for day, _pair in layout.listed})
    return days[bisect_left(days, True, hi=len(days) - 1, key=is_impossible)]


def _fill(layout: Layout, teams: Sequence[int], search: Search) -> Placed | Failure:
    first_days = layout.parts[0]
    first = layout.listed_in(first_days)
    if len(layout.parts) == 1:
        open_days = [day for day in first_days if day > layout.closed_until]
        return _fill_part(teams, open_days, first, layout.meetings, search)
    second_days = layout.parts[1]
    second = layout.listed_in(second_days)
    if second and (mirrored := _mirrored(layout, teams, search)) is not None:
        return mirrored
    added = _fill_part(teams, first_days, first, 1, search)
    if isinstance(added, Failure):
        return added
    returns = _in_another_order([*first, *added], layout)
    if returns is not None:
        return [*added, *returns]
    rest = _fill_part(teams, second_days, second, 1, search)
    return rest if isinstance(rest, Failure) else [*added, *rest]


def _mirrored(layout: Layout, teams: Sequence[int], search: Search) -> Placed | None:
    """The missing matches of both halves, if the second can repeat the first day for day."""
    first_days, second_days = layout.parts
    return_day = dict(zip(first_days, second_days, strict=True))
    first_day = dict(zip(second_days, first_days, strict=True))
    known = sorted({(first_day.get(day, day), pair) for day, pair in layout.listed})
    pairs = {pair for _day, pair in known}
    appearances = {(day, team) for day, pair in known for team in pair}
    if len(pairs) < len(known) or len(appearances) < 2 * len(known):
        return None
    added = _fill_part(teams, first_days, known, 1, search)
    if isinstance(added, Failure):
        return None
    both_halves = {(either, pair) for day, pair in (*known, *added) for either in (day, return_day[day])}
    return sorted(both_halves - set(layout.listed))


def _in_another_order(first_half: Placed, layout: Layout) -> Placed | None:
    """The missing return matches, if each matchday of the second half can repeat some matchday of the first."""
    first_days, second_days = layout.parts
    met_on = {pair: day for day, pair in first_half}
    second = layout.listed_in(second_days)
    repeats = {(met_on[pair], day) for day, pair in second}
    return_day = dict(repeats)
    if len(set(return_day.values())) < len(repeats):
        return None
    # The other matchdays follow on in their order, from the last one that is repeated.
    start = first_days.index(met_on[max(second)[1]]) if second else 0
    others = [day for day in first_days[start:] + first_days[:start] if day not in return_day]
    return_day |= zip(others, [day for day in second_days if day not in return_day.values()], strict=True)
    return sorted({(return_day[day], pair) for day, pair in first_half} - set(second))


def _fill_part(
    teams: Sequence[int], days: Sequence[int], listed: Placed, meetings: int, search: Search
) -> Placed | Failure:
    """The matches that are missing for every pair to meet that often."""
    # With no day to spare, exactly one team of an odd number rests each day. Knowing that makes the search shorter.
    has_rests = len(teams) % 2 and len(days) == len(teams) * meetings and all(day in days for day, _pair in listed)
    sides = sorted([_REST, *teams] if has_rests else teams)
    free = {team: set(days) for team in sides}
    for day, pair in listed:
        for team in pair:
            free[team].discard(day)
    met = Counter(pair for _day, pair in listed)
    found = search.place([pair for pair in combinations(sides, 2) for _n in range(meetings - met[pair])], free)
    if isinstance(found, Failure):
        return found
    return [(day, pair) for day, pair in found if _REST not in pair]
