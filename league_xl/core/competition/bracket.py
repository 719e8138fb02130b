"""The master's Cup tab: the bracket, drawn in cells."""

from collections.abc import Mapping, Sequence

from league_xl.core.competition.cup import Tie, cup_winner, final_stage, stage_name
from league_xl.core.i18n import _
from league_xl.core.layout.page import Content, Role, Style
from league_xl.core.layout.publication import Listing

Box = tuple[str, Style]
_UNKNOWN = "?"
_ROWS_A_TIE = 3
"""In the first stage: one for each team, and a gap."""


def bracket_tab(ties: Sequence[Tie], names: Mapping[int, str], note: str) -> Listing:
    """A column for each stage, and one for the winner. With no cup, it has no rows."""
    final = final_stage(ties)
    boxes = _boxes(ties, names) if final else {}
    height = max((row + 1 for row, _column in boxes), default=0)
    rows: list[list[Content]] = [[None] * (final + 1) for _row in range(height)]
    diagram = {}
    for (row, column), (text, style) in boxes.items():
        rows[row][column] = text
        diagram[row, column] = style
    headers = [*(str(stage_name(stage, final)) for stage in range(1, final + 1)), _("Winner")]
    columns = [(header, Style.PLAIN) for header in headers]
    return Listing(_("Cup"), note, columns, rows, diagram=diagram, role=Role.FROM_RESULTS)


def _boxes(ties: Sequence[Tie], names: Mapping[int, str]) -> dict[tuple[int, int], Box]:
    """By row and column."""
    final = final_stage(ties)
    boxes = {}
    for stage in range(1, final + 1):
        drawn = [tie for tie in ties if tie.stage == stage]
        for n in range(2 ** (final - stage)):
            for side in (0, 1):
                box = _box(drawn[n], side, names) if drawn else (_UNKNOWN, Style.BOX)
                boxes[_top_row(stage, n) + side, stage - 1] = box
    winner = cup_winner(ties)
    boxes[_top_row(final, 0), final] = (names[winner] if winner else _UNKNOWN, Style.STRONG_BOX)
    return boxes


def _top_row(stage: int, n: int) -> int:
    """That of a stage's tie number `n`, from 0, which is set halfway between the two ties that feed it."""
    span: int = _ROWS_A_TIE * 2 ** (stage - 1)
    return n * span + (span - _ROWS_A_TIE) // 2


def _box(tie: Tie, side: int, names: Mapping[int, str]) -> Box:
    team = tie.first if side == 0 else tie.second
    if team is None:
        return _("(bye)"), Style.BOX
    text = names[team]
    if tie.goals:
        text += f"  {tie.goals[side]}"
    if tie.penalties:
        text += _(" (pen. {goals})").format(goals=tie.penalties[side])
    return text, Style.STRONG_BOX if team == tie.winner else Style.BOX
