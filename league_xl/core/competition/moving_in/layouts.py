"""The ways in which a division's matches may be spread over the season's matchdays."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count, islice

from league_xl.core.competition.divisions import Division
from league_xl.core.competition.moving_in.fixtures_tab import ListedMatch
from league_xl.core.competition.moving_in.search import Placed, Teams


@dataclass(frozen=True)
class Layout:
    parts: tuple[tuple[int, ...], ...]
    """The matchdays of each half of the season, or of the whole season as one part."""
    meetings: int
    """How often two teams meet in each part."""
    listed: tuple[tuple[int, Teams], ...]
    """The matches that the tab lists, each after the day that it takes up."""
    closed_until: int = 0
    """No match is added up to this matchday."""

    def listed_in(self, part: Collection[int]) -> Placed:
        days = set(part)
        return [(day, pair) for day, pair in self.listed if day in days]

    @property
    def fits(self) -> bool:
        """Whether every listed match is in a part, and no pair meets too often in one."""
        times = [Counter(pair for _day, pair in self.listed_in(part)) for part in self.parts]
        has_all = sum(counts.total() for counts in times) == len(self.listed)
        return has_all and all(n <= self.meetings for counts in times for n in counts.values())


def last_played(league: Sequence[ListedMatch]) -> int:
    return max((match.matchday for match in league if match.score), default=0)


def matchdays_to_meet_once(teams: int) -> int:
    return teams if teams % 2 else teams - 1


@dataclass(frozen=True)
class Season:
    """What a division must know of the whole league."""

    half: int
    """The matchdays that the largest division takes to meet once."""
    meetings: int
    last_listed: int
    last_played: int

    @classmethod
    def of(cls, listed: Sequence[ListedMatch], members: Mapping[Division, Sequence[int]], meetings: int) -> "Season":
        half = max((matchdays_to_meet_once(len(teams)) for teams in members.values()), default=0)
        return cls(half, meetings, max((match.matchday for match in listed), default=0), last_played(listed))

    @property
    def usual_matchdays(self) -> int:
        return self.half * self.meetings


def postponed_from(listed: Sequence[ListedMatch], teams: int, season: Season) -> dict[tuple[int, Teams], int]:
    """The earlier matchday that each match of an extra matchday was taken from.

    A matchday is an extra one if it is at least half empty, and all its matches fit gaps in earlier, fuller ones.
    """
    on_day: dict[int, list[Teams]] = defaultdict(list)
    for match in listed:
        on_day[match.matchday].append(match.pair)
    busy: dict[int, set[int]] = {}
    origins: dict[tuple[int, Teams], int] = {}
    for day, pairs in sorted(on_day.items()):
        follows_on = day - 1 in on_day or day > season.usual_matchdays
        gaps = {}
        if follows_on and 2 * len(pairs) <= teams // 2:
            for pair in pairs:
                if fitting := [earlier for earlier, playing in busy.items() if playing.isdisjoint(pair)]:
                    gaps[day, pair] = max(fitting, key=lambda earlier: len(busy[earlier]))
        if len(gaps) == len(pairs):
            origins |= gaps
            for (_day, pair), earlier in gaps.items():
                busy[earlier].update(pair)
        elif 2 * len(pairs) >= teams // 2:
            busy[day] = {team for pair in pairs for team in pair}
    return origins


def usual_days(season: Season, extra_days: Collection[int]) -> tuple[int, ...]:
    return tuple(islice((day for day in count(1) if day not in extra_days), season.usual_matchdays))


def layouts(listed: Sequence[ListedMatch], teams: int, season: Season, extra_days: Collection[int]) -> list[Layout]:
    """The likeliest first. The last is the loosest, so that what is impossible there is impossible."""
    as_typed = tuple((match.matchday, match.pair) for match in listed)
    origins = postponed_from(listed, teams, season)
    put_back = tuple((origins.get((day, pair), day), pair) for day, pair in as_typed)
    days = usual_days(season, extra_days)
    found = [
        *_with_no_day_to_spare(put_back, teams, season, days),
        *_with_no_day_to_spare(as_typed, teams, season, usual_days(season, ())),
    ]
    halves = Layout((days[: season.half], days[season.half :]), 1, as_typed)
    if season.meetings > 1 and not extra_days and halves.fits and not halves.listed_in(halves.parts[1]):
        # Nothing says that this league mixes its two halves, so the tool does not do it on its behalf.
        return list(dict.fromkeys([*(layout for layout in found if layout.fits and len(layout.parts) > 1), halves]))
    every_day = tuple(range(1, max(days[-1], season.last_listed) + 1))
    found.append(Layout((every_day,), season.meetings, as_typed, closed_until=season.last_played))
    loosest = Layout((every_day,), season.meetings, as_typed)
    return [*dict.fromkeys(layout for layout in found if layout.fits and layout != loosest), loosest]


def _with_no_day_to_spare(
    listed: tuple[tuple[int, Teams], ...], teams: int, season: Season, days: tuple[int, ...]
) -> Iterator[Layout]:
    """A small division waits for the others at mid-season, or plays straight through, or rests when the tab says."""
    needed = matchdays_to_meet_once(teams)
    waiting = days[:needed] + days[season.half : season.half + needed]
    straight = days[: needed * season.meetings]
    typed = sorted({day for day, _pair in listed})
    with_rests = (*typed, *(day for day in days if day > typed[-1]))[: len(straight)]
    choices = [choice for choice in (waiting, straight, with_rests) if len(choice) == len(straight)]
    if season.meetings > 1:
        yield from (Layout((choice[:needed], choice[needed:]), 1, listed) for choice in choices)
    yield from (Layout((choice,), season.meetings, listed) for choice in choices)
