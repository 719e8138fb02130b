"""What a game tells `simulate` about a season that has been played out."""

from dataclasses import dataclass

from league_xl.core.i18n import N_


@dataclass(frozen=True)
class Placing:
    """How one team's season ended."""

    team: int
    division: str
    rank: int
    points: int
    promoted: bool = False
    relegated: bool = False
    cup: bool = False
    """It won the cup."""


@dataclass(frozen=True)
class Measure:
    """A figure of a season, such as its goals a match."""

    name: str
    is_share: bool = False


DRAWS = Measure(N_("Draws"), is_share=True)


def mean(total: int, count: int) -> float:
    return total / max(1, count)
