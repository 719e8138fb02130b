"""How many rounds a season is likely to take. A matchday lasts as long as its longest match."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from league_xl.core.game_parts import SeasonLength
from league_xl.core.i18n import Message, msg
from league_xl.core.turn_based.model import Day, DayKind, Rules, Season


@dataclass(frozen=True)
class Pace:
    """How a game's matches go, under a league's settings."""

    rounds_for: Callable[[int], int]
    """The rounds that a match of that many turns takes."""
    first_ending: int
    """The first turn on which a match usually can end."""
    ending_percent: int
    """Of the matches still going, how many end on each turn from then on."""
    max_turns: int

    def rounds_of_a_day(self, matches: int) -> float:
        """On average, for the longest of that many matches."""
        rounds, all_over, still_going = 0.0, 0.0, 1.0
        for turn in range(self.first_ending, self.max_turns):
            still_going *= 1 - self.ending_percent / 100
            all_over_before, all_over = all_over, (1 - still_going) ** matches
            rounds += (all_over - all_over_before) * self.rounds_for(turn)
        return rounds + (1 - all_over) * self.rounds_for(self.max_turns)


def likely_length(season: Season, rules: Rules, pace: Pace) -> SeasonLength:
    """Of the days that are left. One that is under way counts in full."""
    played = {result.fixture for result in season.results}
    to_play = Counter(fixture.day for fixture in season.fixtures if fixture not in played)
    rounds = 0.0
    for day in season.days[season.today :]:
        matches = to_play[day] or _ties_to_be_drawn(day)
        rounds += pace.rounds_of_a_day(matches) if matches else 1
    is_certain = pace.rounds_for(pace.max_turns) == 1
    return SeasonLength(round(rounds), is_certain, tuple(_ways_to_shorten(season, rules, pace)))


def _ties_to_be_drawn(day: Day) -> int:
    """A later stage of the cup has twice as many as the next, and the final has one."""
    return 1 << (day.of - day.number) if day.kind is DayKind.CUP else 0


def _ways_to_shorten(season: Season, rules: Rules, pace: Pace) -> Iterator[Message]:
    if rules.meetings > 1:
        yield msg("meetings at 1")
    if any(day.kind is DayKind.CUP for day in season.days):
        yield msg("cup at no")
    if pace.rounds_for(pace.max_turns) > 1:
        yield msg("a higher turns_per_round")
        yield msg("a lower max_turns")
