"""The Team column of the game master's two tabs."""

from league_xl.core.i18n import N_, msg
from league_xl.core.orders.problem_log import ProblemLog
from league_xl.core.orders.tables import Row
from league_xl.core.problems import ProblemType
from league_xl.core.round import TEAM
from league_xl.games.f1.view import View

UNKNOWN_TEAM = ProblemType("unknown-team", N_('"{name}" is not in this race. {hint}'), "f1-9.14")


def read_team(view: View, row: Row, log: ProblemLog) -> int | None:
    teams = {name: team for team, name in view.names.items()}
    return log.named(row, TEAM, teams, UNKNOWN_TEAM, msg("Remove the row."))
