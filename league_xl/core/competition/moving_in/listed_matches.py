"""Reads the rows of the Fixtures tab, and finds those that contradict one another."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from league_xl.core.competition.divisions import Division
from league_xl.core.competition.moving_in import problem_types
from league_xl.core.competition.moving_in.fixtures_tab import (
    AWAY,
    AWAY_SCORE,
    BOTH_SCORES,
    HOME,
    HOME_SCORE,
    MATCHDAY,
    WINNER,
    ListedMatch,
)
from league_xl.core.orders.tables import Row
from league_xl.core.past import Spellings
from league_xl.core.problems import Problem

LONGEST_GAP = 5
"""A matchday that is further than this past the season's end, and past every other, is a slip of the keyboard."""


def is_faulty(row: Row) -> bool:
    """Whether the reader has already reported something in it."""
    return bool(row.bad) or any(rule.is_broken_by(row) for rule in BOTH_SCORES)


def match_in(row: Row, spellings: Spellings, problems: list[Problem]) -> ListedMatch | None:
    home = spellings.seat_in(row, HOME, problems)
    away = spellings.seat_in(row, AWAY, problems)
    winner = spellings.seat_in(row, WINNER, problems)
    if home is None or away is None or not row.whole(MATCHDAY):
        return None
    score = None
    if row.values.get(HOME_SCORE) is not None and row.values.get(AWAY_SCORE) is not None:
        score = (row.whole(HOME_SCORE), row.whole(AWAY_SCORE))
    match = ListedMatch(row.whole(MATCHDAY), home, away, score, row)
    names = spellings.names
    if home == away:
        problems.append(problem_types.AGAINST_ITSELF.at(row.place(AWAY), team=names[home], cell=match.cell(HOME)))
        return None
    if winner is not None and winner not in match.pair:
        sides = {"team": names[winner], "home": names[home], "away": names[away]}
        problems.append(problem_types.WINNER_NOT_PLAYING.at(row.place(WINNER), **sides))
    return match


def named_winner(match: ListedMatch, spellings: Spellings) -> int | None:
    """The side that the Winner cell names."""
    text = match.row.text(WINNER) if match.row else ""
    winner = spellings.seat_of(text) if text else None
    return winner if winner in match.pair else None


def meeting_problem(
    match: ListedMatch, earlier: Sequence[ListedMatch], meetings: int, names: Mapping[int, str]
) -> Problem | None:
    """Why two teams cannot have this match as well as their `earlier` ones."""
    if not earlier:
        return None
    place = match.place(HOME)
    values = {"home": names[match.home], "away": names[match.away], "cell": earlier[0].cell(HOME)}
    if meetings == 1:
        return problem_types.MEET_AGAIN.at(place, **values)
    if len(earlier) == meetings:
        return problem_types.MEET_A_THIRD_TIME.at(place, **values, other_cell=earlier[1].cell(HOME))
    if earlier[0].home == match.home:
        return problem_types.SAME_GROUND.at(place, **values)
    return None


def league_problems(
    matches: Sequence[ListedMatch], spellings: Spellings, divisions: Mapping[int, Division], meetings: int
) -> Iterator[Problem]:
    """A row that is refused is not held against the later ones, so that one slip is reported once."""
    names = spellings.names
    met: dict[tuple[int, int], list[ListedMatch]] = defaultdict(list)
    playing: dict[tuple[int, int], ListedMatch] = {}
    for match in matches:
        found = [
            _across_divisions(match, divisions, names),
            meeting_problem(match, met[match.pair], meetings, names),
            *(_busy(team, match, playing.get((match.matchday, team)), names) for team in (match.home, match.away)),
            _stray_winner(match, spellings),
        ]
        if any(found):
            yield from filter(None, found)
        else:
            met[match.pair].append(match)
            playing[match.matchday, match.home] = playing[match.matchday, match.away] = match


def _across_divisions(
    match: ListedMatch, divisions: Mapping[int, Division], names: Mapping[int, str]
) -> Problem | None:
    if divisions[match.home] == divisions[match.away]:
        return None
    return problem_types.TWO_DIVISIONS.at(
        match.place(AWAY),
        home=names[match.home],
        away=names[match.away],
        home_division=str(divisions[match.home]),
        away_division=str(divisions[match.away]),
        cell=match.cell(HOME),
    )


def _busy(team: int, match: ListedMatch, earlier: ListedMatch | None, names: Mapping[int, str]) -> Problem | None:
    # A row that is typed twice is reported as a pair that meets too often.
    if earlier is None or (earlier.home, earlier.away) == (match.home, match.away):
        return None
    place, cell = match.place(match.column_of(team)), earlier.cell(earlier.column_of(team))
    return problem_types.TWICE_ON_A_MATCHDAY.at(place, team=names[team], matchday=match.matchday, cell=cell)


def _stray_winner(match: ListedMatch, spellings: Spellings) -> Problem | None:
    """A Winner that only repeats what the score says does no harm."""
    winner = named_winner(match, spellings)
    if winner is None or lead_of(winner, [match]) > 0:
        return None
    return problem_types.WINNER_IN_LEAGUE.at(match.place(WINNER))


def lead_of(team: int, matches: Sequence[ListedMatch]) -> int:
    """By how much it is ahead over these matches of its own."""
    lead = 0
    for match in matches:
        home_score, away_score = match.score or (0, 0)
        lead += home_score - away_score if team == match.home else away_score - home_score
    return lead


def beyond_the_season(matches: Sequence[ListedMatch], usual_matchdays: int) -> Iterator[Problem]:
    last = usual_matchdays
    for match in sorted(matches, key=lambda match: match.matchday):
        if match.matchday > last + LONGEST_GAP:
            yield problem_types.FAR_BEYOND.at(match.place(MATCHDAY), matchday=match.matchday, last=last)
        else:
            last = max(last, match.matchday)
