"""A Buy or Sell row that names a club of the computer's, which makes no deal with a person."""

from collections.abc import Sequence

from league_xl.core.i18n import N_
from league_xl.core.layout.formula import AND, INDEX, MAX, Formula
from league_xl.core.orders.form import Form
from league_xl.core.orders.order_rules import OrderRule
from league_xl.core.orders.problem_log import ProblemLog
from league_xl.core.orders.tables import Column, Row
from league_xl.core.problems import warning
from league_xl.games.football.view import Rival, View

COMPUTERS_CLUB = warning(
    "computers-club",
    N_("The computer plays {team}, and trades with people only at auction. This deal will fail."),
    "football-106",
)


def _refuses_deals(view: View, rival: Rival) -> bool:
    return rival.by_computer and not view.team.by_computer


def report_computers_club(view: View, club: int, row: Row, column: Column, log: ProblemLog) -> None:
    rival = view.market.clubs[club]
    if _refuses_deals(view, rival):
        log.report(COMPUTERS_CLUB, row, column, team=rival.name)


def warn_of_computers_clubs(view: View, form: Form, clubs: Sequence[Formula], column: Column) -> None:
    """Each row's club is its number among the rivals, or less than 1 if it names none."""
    if not any(_refuses_deals(view, rival) for rival in view.rivals):
        return
    refusals = form.constants([int(_refuses_deals(view, rival)) for rival in view.rivals])
    names = form.constants([rival.name for rival in view.rivals])
    for club in clubs:
        will_fail = AND(club > 0, INDEX(refusals, MAX(1, club)) > 0)
        form.enforce([OrderRule(will_fail, COMPUTERS_CLUB, column, team=INDEX(names, MAX(1, club)))])
