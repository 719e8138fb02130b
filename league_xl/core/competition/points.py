"""The league points for a result. The table, head-to-head, the title race and `simulate` all get them here."""

from enum import Enum, auto
from typing import NamedTuple, Protocol


class PointsRules(Protocol):
    @property
    def win_points(self) -> int: ...
    @property
    def draw_points(self) -> int: ...
    @property
    def loss_points(self) -> int: ...


class Ending(Enum):
    WIN = auto()
    DRAW = auto()
    LOSS = auto()


class TeamResult(NamedTuple):
    """A match as one of its teams had it. A table goes by `ending`, and never compares the scores itself."""

    round: int
    team: int
    opponent: int
    scored: int
    conceded: int
    ending: Ending


def points_for(result: TeamResult, rules: PointsRules) -> int:
    """football-179, soule-26, quidditch-59."""
    if result.ending is Ending.WIN:
        return rules.win_points
    if result.ending is Ending.DRAW:
        return rules.draw_points
    return rules.loss_points


def team_results(round_: int, home: int, away: int, score: tuple[int, int]) -> tuple[TeamResult, TeamResult]:
    """The home team's result and the away team's. `score` has the home team's figure first."""
    home_score, away_score = score
    return (
        TeamResult(round_, home, away, home_score, away_score, _ending(home_score, away_score)),
        TeamResult(round_, away, home, away_score, home_score, _ending(away_score, home_score)),
    )


def lost_by_both(round_: int, home: int, away: int) -> tuple[TeamResult, TeamResult]:
    """A ruling's result: a defeat for each, with no goals."""
    return TeamResult(round_, home, away, 0, 0, Ending.LOSS), TeamResult(round_, away, home, 0, 0, Ending.LOSS)


def _ending(scored: int, conceded: int) -> Ending:
    if scored == conceded:
        return Ending.DRAW
    return Ending.WIN if scored > conceded else Ending.LOSS
