"""A knock-out cup: its ties, who meets whom, and the names of its stages."""

from collections.abc import Sequence
from dataclasses import dataclass

from league_xl.core.i18n import Message, msg

Pair = tuple[int, int | None]
"""Two teams that are to meet, or one that has a bye."""


@dataclass(frozen=True)
class Tie:
    """A cup's ties are kept in the order of the bracket, stage after stage. Stages count from 1."""

    stage: int
    first: int
    """The host of the only match, or of the first leg."""
    second: int | None
    """None for a bye."""
    winner: int | None = None
    goals: tuple[int, int] | None = None
    penalties: tuple[int, int] | None = None


def stages(teams: int) -> int:
    """How many it takes to leave one team."""
    return (teams - 1).bit_length()


def final_stage(ties: Sequence[Tie]) -> int:
    """0 if there is no cup."""
    first_ties = sum(tie.stage == 1 for tie in ties)
    return stages(2 * first_ties) if first_ties else 0


def cup_winner(ties: Sequence[Tie]) -> int | None:
    final = final_stage(ties)
    return next((tie.winner for tie in ties if tie.stage == final), None)


def first_pairs(drawn: Sequence[int]) -> list[Pair]:
    """Byes fill the bracket to a power of two, and are spread evenly through it."""
    ties = 2 ** (stages(len(drawn)) - 1)
    byes = 2 * ties - len(drawn)
    teams = iter(drawn)
    pairs: list[Pair] = []
    for n in range(ties):
        is_bye = (n + 1) * byes // ties > n * byes // ties
        first = next(teams)
        second = None if is_bye else next(teams)
        pairs.append((first, second))
    return pairs


def next_pairs(ties: Sequence[Tie], stage: int) -> list[Pair]:
    """Once `stage` has been played, its winners meet their neighbours in the bracket."""
    winners = [tie.winner for tie in ties if tie.stage == stage and tie.winner]
    return list(zip(winners[::2], winners[1::2], strict=True))


def stage_name(stage: int, final: int) -> Message:
    names = {0: msg("Cup final"), 1: msg("Cup semi-finals"), 2: msg("Cup quarter-finals")}
    return names.get(final - stage) or msg("Cup round {stage}", stage=stage)
