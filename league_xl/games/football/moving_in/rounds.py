"""The calendar of a season that comes from the Fixtures tab: the rounds that are behind it, and those ahead."""

from collections.abc import Sequence

from league_xl.core.competition.moving_in.fixtures_tab import MATCHDAY, Schedule
from league_xl.core.i18n import N_
from league_xl.core.problems import Problem, warning
from league_xl.games.football.moving_in.ties import behind_and_ahead
from league_xl.games.football.season.calendar import CupDay, Planner

CUP_TO_COME = warning(
    "cup-to-come",
    N_(
        "This tab has no cup tie, so a whole cup is drawn, and played between the matchdays that are left. "
        "List the ties that have been played or, to have no cup, set cup_min_clubs to 999."
    ),
    "football-144",
)
NO_ROOM_FOR_A_CUP = warning(
    "no-room-for-a-cup",
    N_("This tab has no cup tie, and too few matchdays are left for a whole cup. There is none this season."),
    "football-144",
)


def plan_season(planner: Planner, schedule: Schedule, since_the_half: int, problems: list[Problem]) -> int:
    """Fills the planner, and returns the round at which the league opens.

    `since_the_half` counts the rounds of a break and its auction that have followed the last matchday with a score.
    """
    behind, ahead = behind_and_ahead(_cup_days(planner, schedule, problems), schedule.cup)
    opening = _add_rounds_played(planner, schedule.last_played, behind, since_the_half)
    # A cup that the tab does not list waits for the next matchday, which the coaches are expecting.
    earliest = schedule.last_played if schedule.cup else schedule.last_played + 1
    if ahead and ahead[0].after < earliest:
        ahead = planner.spread(ahead, start=schedule.last_played)
    planner.finish(ahead, len(schedule.catch_up_days))
    return opening


def _cup_days(planner: Planner, schedule: Schedule, problems: list[Problem]) -> list[CupDay]:
    days = planner.cup_days()
    if schedule.cup:
        return days
    if not planner.holds_a_cup:
        return []
    if schedule.last_played < days[0].after:
        return days
    place = next(match for match in schedule.league if match.score).place(MATCHDAY)
    if schedule.matchdays - schedule.last_played <= len(days):
        problems.append(NO_ROOM_FOR_A_CUP.at(place))
        return []
    problems.append(CUP_TO_COME.at(place))
    return days


def _add_rounds_played(planner: Planner, last_played: int, cup_days: Sequence[CupDay], since_the_half: int) -> int:
    """Each takes the place that it would have had. A cup day that was played early follows the last matchday."""
    to_place = list(cup_days)
    while planner.played < last_played:
        if planner.break_is_due:
            planner.add_break()
        elif to_place and to_place[0].after <= planner.played:
            planner.add_cup_day(to_place.pop(0))
        else:
            planner.add_matchday()

    whole_break = 1 + planner.rules.auction_rounds
    if since_the_half == whole_break:
        planner.add_break()
    for day in to_place:
        planner.add_cup_day(day)
    opening = planner.next_round
    if 0 < since_the_half < whole_break:
        planner.add_break()
        opening += since_the_half
    return opening
