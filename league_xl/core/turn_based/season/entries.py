"""Which teams a season is drawn for. That can change until its round of squads has been played."""

from league_xl.core.round import Context, Team
from league_xl.core.turn_based.model import Pool, Season

_TOP_DIVISION = (1, "")


def entries(season: Season, context: Context) -> dict[int, Pool]:
    """In the round of squads: those that were drawn and have not dropped out since, and the newcomers."""
    pools = {team: pool for team, pool in season.pools.items() if not _drops_out(context.teams[team], season, context)}
    bottom = max(pools.values()) if pools and not season.is_first_here else _TOP_DIVISION
    for team in context.newcomers(season.pools):
        pools[team.id] = max(bottom, (team.division, team.group))
    return pools


def _drops_out(team: Team, season: Season, context: Context) -> bool:
    """A team that is to leave plays out its season. Between two seasons, it has already done so."""
    if context.played_before("0.2.0"):
        return False
    return team.left or (team.leaving and not season.is_first_here)


def leaves_at_close(team: Team, context: Context) -> bool:
    """In a league that 0.1.0 began, a team may be playing although it has left."""
    return team.leaving or (team.left and not context.played_before("0.2.0"))


def early_entries(season: Season, context: Context) -> dict[int, Pool]:
    """The newcomers, for a draw that would otherwise have too few teams. They start at the top."""
    return {team.id: _TOP_DIVISION for team in context.newcomers(season.pools)}
