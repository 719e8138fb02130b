"""The takings of a league match."""

from collections.abc import Iterable

from league_xl.games.football.model import Result
from league_xl.games.football.rules import Rules


def appeals(teams: Iterable[int], results: Iterable[Result], rules: Rules) -> dict[int, int]:
    """Each club's points from its last matches. A season opens on a draw and a win (football-99, football-101)."""
    form = {team: [rules.appeal_draw, rules.appeal_win] for team in teams}
    for result in results:
        lead = result.home_goals - result.away_goals
        form[result.home].append(_appeal_of(lead, rules))
        form[result.away].append(_appeal_of(-lead, rules))
    return {team: sum(points[-rules.appeal_matches :]) for team, points in form.items()}


def _appeal_of(lead: int, rules: Rules) -> int:
    if lead > 0:
        return rules.appeal_win
    return rules.appeal_draw if lead == 0 else 0


def gate(tier: int, appeal: int, rules: Rules) -> int:
    """football-100."""
    return rules.gate_fixed(tier) + rules.gate_base(tier) * appeal


def split(takings: int, rules: Rules) -> tuple[int, int]:
    """The host's part and the visitor's, which is rounded down (football-98)."""
    visitor = takings // rules.gate_shares
    return takings - visitor, visitor
