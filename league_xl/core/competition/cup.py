"""A knock-out cup: its first draw, the names of its stages, and its bracket drawn in cells."""

from collections.abc import Sequence

from league_xl.core.i18n import Message, _, msg
from league_xl.core.layout.page import Content, Role, Style
from league_xl.core.layout.publication import Listing

Box = tuple[str, bool]
"""One side of a tie, and whether it won."""


def stages(teams: int) -> int:
    return (teams - 1).bit_length()


def first_pairs(drawn: Sequence[int]) -> list[tuple[int, int | None]]:
    """Byes fill the bracket to a power of two, and are spread evenly through it."""
    ties = 2 ** (stages(len(drawn)) - 1)
    byes = 2 * ties - len(drawn)
    teams = iter(drawn)
    return [(next(teams), None if (n + 1) * byes // ties > n * byes // ties else next(teams)) for n in range(ties)]


def stage_name(stage: int, last: int) -> Message:
    names = {0: msg("Cup final"), 1: msg("Cup semi-finals"), 2: msg("Cup quarter-finals")}
    return names.get(last - stage) or msg("Cup round {stage}", stage=stage)


def bracket(ties: Sequence[Sequence[Sequence[Box]]], champion: str | None, note: str) -> Listing:
    """`ties` go by stage, with none for a stage still to be drawn. Each is set halfway between the two that feed it."""
    last = len(ties)
    height = 3 * 2 ** (last - 1) - 1 if last else 0
    rows: list[list[Content]] = [[None] * (last + 1) for _row in range(height)]
    boxes = {}
    for stage, drawn in enumerate(ties):
        span = 3 * 2**stage
        for n in range(2 ** (last - stage - 1)):
            for row, (text, won) in enumerate(drawn[n] if drawn else [("?", False)] * 2, n * span + (span - 3) // 2):
                rows[row][stage], boxes[row, stage] = text, Style.STRONG_BOX if won else Style.BOX
    if last:
        rows[(height - 2) // 2][last], boxes[(height - 2) // 2, last] = champion or "?", Style.STRONG_BOX
    headers = [*(str(stage_name(stage, last)) for stage in range(1, last + 1)), _("Winner")]
    return Listing(
        _("Cup"), note, [(header, Style.PLAIN) for header in headers], rows, diagram=boxes, role=Role.FROM_RESULTS
    )
