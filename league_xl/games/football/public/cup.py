"""The cup's bracket, drawn in cells."""

from league_xl.core.i18n import _
from league_xl.core.page import Content, Style
from league_xl.core.publication import Listing
from league_xl.games.football.model import Phase, Tie
from league_xl.games.football.public.source import Source
from league_xl.games.football.season.calendar import stage_name


def _stages(own: Source) -> int:
    return max((day.of for day in own.state.days if day.phase is Phase.CUP), default=0)


def winner(own: Source) -> int | None:
    final = _stages(own)
    return next((tie.winner for tie in own.state.ties if tie.stage == final), None)


def _line(own: Source, tie: Tie | None, side: int) -> str:
    if tie is None:
        return "?"
    team = (tie.first, tie.second)[side]
    if team is None:
        return _("(bye)")
    goals = f"  {tie.goals[side]}" if tie.goals else ""
    penalties = _(" (pen. {goals})").format(goals=tie.penalties[side]) if tie.penalties else ""
    return own.names[team] + goals + penalties


def bracket(own: Source) -> Listing:
    """Each tie is two cells, set halfway between the two ties that feed it."""
    last = _stages(own)
    height = 3 * 2 ** (last - 1) - 1 if last else 0
    rows: list[list[Content]] = [[None] * (last + 1) for _row in range(height)]
    boxes = {}
    for stage in range(1, last + 1):
        ties = [tie for tie in own.state.ties if tie.stage == stage]
        span = 3 * 2 ** (stage - 1)
        for n in range(2 ** (last - stage)):
            tie, top = ties[n] if ties else None, n * span + (span - 3) // 2
            for side in (0, 1):
                rows[top + side][stage - 1] = _line(own, tie, side)
                won = tie is not None and tie.winner is not None and tie.winner == (tie.first, tie.second)[side]
                boxes[top + side, stage - 1] = Style.STRONG_BOX if won else Style.BOX
    if last:
        top, champion = (height - 2) // 2, winner(own)
        rows[top][last], boxes[top, last] = own.names[champion] if champion else "?", Style.STRONG_BOX
    headers = [*(str(stage_name(stage, last)) for stage in range(1, last + 1)), _("Winner")]
    note = _(
        "The club on top hosts the match, or its first leg. Goals are for the whole tie, and its winner is in bold."
    )
    return Listing(_("Cup"), note, [(header, Style.PLAIN) for header in headers], rows, diagram=boxes)
