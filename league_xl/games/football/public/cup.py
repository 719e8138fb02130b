"""The cup's bracket, drawn in cells."""

from league_xl.core.competition import cup
from league_xl.core.i18n import _
from league_xl.core.layout.publication import Listing
from league_xl.games.football.model import Phase, Tie
from league_xl.games.football.public.source import Source


def _stages(own: Source) -> int:
    return max((day.of for day in own.state.days if day.phase is Phase.CUP), default=0)


def winner(own: Source) -> int | None:
    final = _stages(own)
    return next((tie.winner for tie in own.state.ties if tie.stage == final), None)


def _box(own: Source, tie: Tie, side: int) -> cup.Box:
    team = (tie.first, tie.second)[side]
    if team is None:
        return _("(bye)"), False
    goals = f"  {tie.goals[side]}" if tie.goals else ""
    penalties = _(" (pen. {goals})").format(goals=tie.penalties[side]) if tie.penalties else ""
    return own.names[team] + goals + penalties, tie.winner == team


def bracket(own: Source) -> Listing:
    ties = [
        [[_box(own, tie, side) for side in (0, 1)] for tie in own.state.ties if tie.stage == stage]
        for stage in range(1, _stages(own) + 1)
    ]
    note = _(
        "The club on top hosts the match, or its first leg. Goals are for the whole tie, and its winner is in bold."
    )
    champion = winner(own)
    return cup.bracket(ties, own.names[champion] if champion else None, note)
