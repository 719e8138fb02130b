"""When the first season is likely to end, so that the game master can shorten it before it begins."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date

from league_xl.core.game import AnyGame
from league_xl.core.game_parts import SeasonLength
from league_xl.core.i18n import Message, msg, nmsg
from league_xl.office.storage.league import League

_WEEK = 7
_YEAR = 365


@dataclass(frozen=True)
class SeasonEnd:
    length: SeasonLength
    day: date
    pace: Message
    """What that day goes by, such as "at one round a week"."""
    ways_to_shorten: tuple[Message, ...]
    """None if it ends within a year."""


def season_end(game: AnyGame, league: League, length: SeasonLength, first_round: int, today: date) -> SeasonEnd:
    """It counts on from the season's last known deadline, or else from today."""
    rounds = range(first_round, first_round + length.rounds)
    due = {round_: league.deadlines[round_].toordinal() for round_ in rounds if round_ in league.deadlines}
    last_known = max(due, default=first_round - 1)
    days_apart, pace = _pace(league, due, ends_on_the_calendar=last_known == rounds[-1])
    start = max(due.get(last_known, 0), today.toordinal())
    # Dates end with the year 9999, and the slowest settings go past it.
    end = min(start + round((rounds[-1] - last_known) * days_apart), date.max.toordinal())
    ways = _ways_to_shorten(game, league, length) if end - today.toordinal() > _YEAR else ()
    return SeasonEnd(length, date.fromordinal(end), pace, tuple(ways))


def _pace(league: League, due: Mapping[int, int], *, ends_on_the_calendar: bool) -> tuple[float, Message]:
    """The days from one round to the next, where no deadline says."""
    if ends_on_the_calendar:
        return 0, msg("by its deadlines")
    if days := league.days_between_rounds:
        return days, nmsg("at {n} day between rounds", "at {n} days between rounds", days)
    if due and due[max(due)] > due[min(due)]:
        days_apart = (due[max(due)] - due[min(due)]) / (max(due) - min(due))
        return days_apart, msg("at the pace of the Calendar's deadlines")
    if due:
        return _WEEK, msg("at one round a week after the Calendar's last deadline")
    return _WEEK, msg("at one round a week")


def _ways_to_shorten(game: AnyGame, league: League, length: SeasonLength) -> Iterator[Message]:
    yield from length.ways_to_shorten
    if game.has_divisions:
        yield msg("smaller divisions")
    if league.days_between_rounds:
        yield msg("fewer Days between rounds")
    elif league.calendar_deadlines:
        yield msg("closer deadlines")
    else:
        yield msg("more than one round a week")
