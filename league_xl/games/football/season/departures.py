"""Which clubs leave the league when a season ends or opens (football-168)."""

from collections.abc import Iterable

from league_xl.core.competition.divisions import FEWEST_TEAMS
from league_xl.core.round import Context
from league_xl.games.football.model import Phase, State


def leaving_at_season_end(state: State, context: Context) -> list[int]:
    return _free_to_go(state.clubs, state, context)


def leaving_before_founding(state: State, context: Context) -> list[int]:
    """A club that was to start a later season with a new squad, and gives up first, does not play that season."""
    if state.is_first_season or state.day(context.round).phase is not Phase.FOUNDING or context.played_before("0.2.0"):
        return []
    return _free_to_go((club.id for club in state.clubs.values() if not club.players), state, context)


def _free_to_go(clubs: Iterable[int], state: State, context: Context) -> list[int]:
    """Those that are to leave, less any that it takes to make up a season. A vacant club goes before a coached one."""
    leavers = [team for team in clubs if context.teams[team].leaving]
    leavers.sort(key=lambda team: not context.teams[team].vacant)
    everyone = len(state.clubs) + len(context.newcomers(state.clubs))
    return leavers[: everyone - FEWEST_TEAMS]
