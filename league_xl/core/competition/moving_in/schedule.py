"""From the office's Fixtures tab to a whole season."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from league_xl.core.competition.divisions import Division
from league_xl.core.competition.moving_in import problem_types
from league_xl.core.competition.moving_in.completion import missing_matches
from league_xl.core.competition.moving_in.fixtures_tab import (
    COMPETITION,
    CUP,
    MATCHDAY,
    CupStage,
    ListedMatch,
    Schedule,
)
from league_xl.core.competition.moving_in.layouts import Season, last_played, postponed_from
from league_xl.core.competition.moving_in.listed_cup import read_cup
from league_xl.core.competition.moving_in.listed_matches import beyond_the_season, is_faulty, league_problems, match_in
from league_xl.core.competition.moving_in.search import Teams
from league_xl.core.dice import Dice
from league_xl.core.i18n import in_turn, msg, nmsg
from league_xl.core.orders.tables import Tab
from league_xl.core.past import Spellings
from league_xl.core.problems import Problem

_MATCHES_NAMED = 5
_SAME_DICE = Dice("fixtures")
"""`check` runs before the league has its secret, and must show the same matchdays as `start` will."""


def read_schedule(
    tab: Tab,
    spellings: Spellings,
    divisions: Mapping[int, Division],
    dice: Dice,
    problems: list[Problem],
    *,
    meetings: int = 2,
    cup_legs: int = 1,
) -> Schedule | None:
    """None if the tab has no rows, or has an error. The reader must have validated it."""
    if not tab.rows:
        return None
    members = {
        division: [team for team in sorted(divisions) if divisions[team] == division]
        for division in sorted(set(divisions.values()))
    }
    found: list[Problem] = []
    league, ties = _league_and_cup(tab, spellings, found)
    season = Season.of(league, members, meetings)
    # A tie that could not be read would make the rest of the cup look wrong.
    is_readable = not found and not any(map(is_faulty, tab.rows))
    cup, cup_problems = read_cup(ties if is_readable else (), sorted(divisions), spellings, dice, cup_legs)
    found += league_problems(league, spellings, divisions, meetings)
    found += beyond_the_season(league, season.usual_matchdays)
    problems += found + cup_problems
    if found or cup_problems or not is_readable:
        return None
    league = _with_results_put_back(league, members, season, problems)
    added = missing_matches(league, members, Season.of(league, members, meetings), _SAME_DICE if league else dice)
    if isinstance(added, Problem):
        problems.append(added)
        return None
    league = _without_gaps(sorted([*league, *added], key=lambda match: match.matchday), problems)
    problems += _ties_left_out(cup)
    problems += _scores_after_a_gap(league)
    problems += _left_out(league, members, spellings.names)
    return Schedule(league[-1].matchday, tuple(league), last_played(league), _catch_up_days(league), cup)


def _ties_left_out(cup: Sequence[CupStage]) -> Iterator[Problem]:
    for number, stage in enumerate(cup, 1):
        ties = sum(second is not None for _first, second in stage.pairs)
        listed = len({match.pair for match in stage.matches})
        if 0 < listed < ties:
            place = stage.matches[-1].place(MATCHDAY)
            yield problem_types.TIES_DRAWN.at(place, stage=number, ties=ties, listed=listed)


def _league_and_cup(
    tab: Tab, spellings: Spellings, problems: list[Problem]
) -> tuple[list[ListedMatch], list[ListedMatch]]:
    league, cup = [], []
    for row in tab.rows:
        match = match_in(row, spellings, problems)
        if match is None or COMPETITION in row.bad:
            continue
        if row.text(COMPETITION) == CUP:
            cup.append(match)
        else:
            league.append(match)
    return league, cup


def _with_results_put_back(
    league: Sequence[ListedMatch], members: Mapping[Division, Sequence[int]], season: Season, problems: list[Problem]
) -> list[ListedMatch]:
    """A postponed match may have been played in midweek, and numbered after the last matchday. The season goes on."""
    if any(match.score for match in league if match.matchday == season.usual_matchdays):
        return list(league)
    origins: dict[tuple[int, Teams], int] = {}
    for teams in members.values():
        origins |= postponed_from([match for match in league if match.home in teams], len(teams), season)
    matches = []
    for match in league:
        earlier = origins.get((match.matchday, match.pair))
        if earlier and match.score and match.matchday > season.usual_matchdays:
            place = match.place(MATCHDAY)
            problems.append(problem_types.COUNTED_EARLIER.at(place, matchday=match.matchday, earlier=earlier))
            matches.append(replace(match, matchday=earlier))
        else:
            matches.append(match)
    return matches


def _without_gaps(league: Sequence[ListedMatch], problems: list[Problem]) -> list[ListedMatch]:
    """A matchday with no match would be a round in which nothing happens."""
    numbers: dict[int, int] = {}
    for match in league:
        day = match.matchday
        if day not in numbers:
            numbers[day] = len(numbers) + 1
            if day > 1 and day - 1 not in numbers:
                place = _nearest_row(league, day).place(MATCHDAY)
                problems.append(
                    problem_types.EMPTY_MATCHDAY.at(place, empty=day - 1, matchday=day, number=numbers[day])
                )
    return [replace(match, matchday=numbers[match.matchday]) for match in league]


def _nearest_row(matches: Sequence[ListedMatch], matchday: int) -> ListedMatch:
    """Where to report something about a matchday that may have no row."""
    return min(matches, key=lambda match: (match.row is None, abs(match.matchday - matchday)))


def _scores_after_a_gap(league: Sequence[ListedMatch]) -> Iterator[Problem]:
    """One mistyped matchday could postpone half a season."""
    played = {match.matchday: match for match in reversed(league) if match.score}
    for day, match in sorted(played.items()):
        if day > 1 and day - 1 not in played:
            yield problem_types.SCORE_AFTER_A_GAP.at(
                match.place(MATCHDAY), matchday=day, before=day - 1, last=max(played)
            )


def _postponed(league: Sequence[ListedMatch]) -> list[ListedMatch]:
    last = last_played(league)
    return [match for match in league if match.matchday <= last and match.score is None]


def _left_out(
    league: Sequence[ListedMatch], members: Mapping[Division, Sequence[int]], names: Mapping[int, str]
) -> Iterator[Problem]:
    """A match that is missing from a past matchday may only have been forgotten."""
    added = [match for match in _postponed(league) if match.row is None]
    for division, teams in members.items():
        missing = [match for match in added if match.home in teams]
        if not missing:
            continue
        named = [
            msg("{home} - {away} (matchday {day})", home=names[match.home], away=names[match.away], day=match.matchday)
            for match in missing[:_MATCHES_NAMED]
        ]
        if others := len(missing) - len(named):
            named.append(nmsg("and {n} other match", "and {n} other matches", others))
        place = _nearest_row(league, missing[0].matchday).place(MATCHDAY)
        yield problem_types.LEFT_OUT.at(place, last=last_played(league), division=str(division), matches=in_turn(named))


def _catch_up_days(league: Sequence[ListedMatch]) -> tuple[tuple[ListedMatch, ...], ...]:
    """Each postponed match takes the first day on which both of its teams are free."""
    days: dict[int, list[ListedMatch]] = {}
    taken: dict[int, set[int]] = {team: set() for match in league for team in match.pair}
    for match in _postponed(league):
        day = min(set(range(len(days) + 1)) - taken[match.home] - taken[match.away])
        days.setdefault(day, []).append(match)
        for team in match.pair:
            taken[team].add(day)
    return tuple(map(tuple, days.values()))
