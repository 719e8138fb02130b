"""The office's Fixtures tab, and the season that it describes."""

from dataclasses import dataclass, replace

from league_xl.core.competition.cup import Pair
from league_xl.core.i18n import N_
from league_xl.core.orders.table_rules import Needs
from league_xl.core.orders.tables import Column, Kind, Row, Table
from league_xl.core.problems import Place, ProblemType

LEAGUE, CUP = N_("League"), N_("Cup")

MATCHDAY = Column(
    N_("Matchday"),
    Kind.WHOLE,
    N_("From 1. For a cup tie, the cup's round, also from 1."),
    required=True,
    low=1,
    high=999,
    prefixes=("j", "journee", "md", "matchday"),
    advice=N_("Number the matchdays from 1, and the rounds of the cup from 1 too."),
)
HOME = Column(N_("Home"), Kind.TEXT, N_("The team at home."), required=True)
AWAY = Column(N_("Away"), Kind.TEXT, N_("The visiting team."), required=True)
HOME_SCORE = Column(
    N_("Home score"),
    Kind.WHOLE,
    N_("Blank until the match has been played."),
    blanks=("postponed", "reporte", "remis"),
    advice=N_(
        "Give each team's score its own cell: a spreadsheet may take 2-1 for a date. "
        "For a forfeit, type the score that was awarded."
    ),
)
AWAY_SCORE = replace(HOME_SCORE, header=N_("Away score"))
COMPETITION = Column(
    N_("Competition"), Kind.CHOICE, N_("Blank is the league."), choices={LEAGUE: (), CUP: ()}, dispensable=True
)
WINNER = Column(N_("Winner"), Kind.TEXT, N_("Only for a cup tie that ended level: who went through."), dispensable=True)

HALF_A_SCORE = ProblemType(
    "half-a-score", N_("This match has only half a score. Fill in both scores, or clear both if it is still to come.")
)
BOTH_SCORES = (
    Needs(HOME_SCORE, HALF_A_SCORE, when=(AWAY_SCORE,), idle=()),
    Needs(AWAY_SCORE, HALF_A_SCORE, when=(HOME_SCORE,), idle=()),
)


def fixtures_table(*games_columns: Column) -> Table:
    """A game may add dispensable columns, for what its tie-breaks and house rules need to know of a match."""
    columns = (MATCHDAY, HOME, AWAY, HOME_SCORE, AWAY_SCORE, COMPETITION, WINNER, *games_columns)
    return Table(N_("Fixtures"), columns, optional=True, rules=BOTH_SCORES)


@dataclass(frozen=True)
class ListedMatch:
    matchday: int
    """For the cup, its stage."""
    home: int
    away: int
    score: tuple[int, int] | None = None
    row: Row | None = None
    """None for a match that the tool has added."""

    @property
    def pair(self) -> tuple[int, int]:
        """The two teams, whichever is at home."""
        return min(self.home, self.away), max(self.home, self.away)

    def place(self, column: Column) -> Place:
        return self.row.place(column) if self.row else Place()

    def cell(self, column: Column) -> str:
        return self.place(column).cell or ""

    def column_of(self, team: int) -> Column:
        return HOME if team == self.home else AWAY


@dataclass(frozen=True)
class CupStage:
    pairs: tuple[Pair, ...]
    """With the byes, in the order of the bracket: the winners of neighbours meet in the next stage."""
    matches: tuple[ListedMatch, ...]
    """Those that the tab lists, played or not. A tie of two legs has two, in the order in which they are played."""
    winners: tuple[int | None, ...]
    """For each pair. None while it is undecided."""


@dataclass(frozen=True)
class Schedule:
    """A whole season's league, and as much of its cup as has been drawn."""

    matchdays: int
    league: tuple[ListedMatch, ...]
    """Every match of every division, by matchday."""
    last_played: int
    """The last matchday that has a score, or 0."""
    catch_up_days: tuple[tuple[ListedMatch, ...], ...]
    """The matches up to that matchday that have no score, grouped so that nobody plays twice in a day."""
    cup: tuple[CupStage, ...]
    """From the first stage. Empty if the tab has no cup tie, and the game then draws its cup as usual."""
