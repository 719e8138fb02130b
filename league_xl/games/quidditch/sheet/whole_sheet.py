"""Turns a sheet into legal orders, with the problems and the repairs that it took."""

from league_xl.core.i18n import listed, msg
from league_xl.core.orders.problem_log import ProblemLog
from league_xl.core.orders.tables import Sheet, Tab
from league_xl.core.round import Checked
from league_xl.core.turn_based.model import Task
from league_xl.games.quidditch import problem_types
from league_xl.games.quidditch.deeds import STARTERS
from league_xl.games.quidditch.model import Squad
from league_xl.games.quidditch.orders import Orders
from league_xl.games.quidditch.sheet import tabs
from league_xl.games.quidditch.sheet.plan_rows import PlanCheck
from league_xl.games.quidditch.sheet.squad import check_squad
from league_xl.games.quidditch.squads import lineup_from, usual_lineup
from league_xl.games.quidditch.view import View


def check(view: View, sheet: Sheet) -> Checked[Orders]:
    found = ProblemLog()
    if view.assignment.task is Task.SQUAD:
        orders = Orders(players=check_squad(view, sheet[tabs.SQUAD], found))
    else:
        starts = view.assignment.task is Task.KICK_OFF
        lineup = _lineup(view.squad, sheet[tabs.LINEUP], found) if view.squad and starts else ()
        orders = Orders(lineup=lineup, plan=PlanCheck(view, sheet, found).plan())
    return Checked(orders, found.problems, found.repairs)


def _lineup(squad: Squad, tab: Tab, found: ProblemLog) -> tuple[str, ...]:
    if tab.broken:
        return usual_lineup(squad)
    players, before = {player.name: player for player in squad.players}, len(found.problems)
    wanted: list[str | None] = [None] * len(STARTERS)
    for row in found.sound(tab.rows):
        player = found.named(row, tabs.PLAYER, players, problem_types.UNKNOWN_PLAYER, msg("Choose from the list."))
        free = [n for n, role in enumerate(STARTERS) if role == row.text(tabs.ROLE) and not wanted[n]]
        if player is None:
            if not row.text(tabs.PLAYER):
                found.report(problem_types.WRONG_ROLE, row, tabs.PLAYER, role=msg(row.text(tabs.ROLE)))
        elif player.role != row.text(tabs.ROLE):
            found.drop(row, tabs.PLAYER, problem_types.WRONG_ROLE, role=msg(row.text(tabs.ROLE)))
        elif not free:
            found.drop(row, tabs.ROLE, problem_types.LINEUP_SHAPE)
        elif found.first(row, tabs.PLAYER, problem_types.LISTED_TWICE, player.name):
            wanted[free[0]] = player.name
    lineup = lineup_from(wanted, squad)
    if None in wanted:
        if len(found.problems) == before and not any(row.bad for row in tab.rows):
            found.report(problem_types.LINEUP_SHAPE, tab.headers, tabs.PLAYER)
        found.repairs.append(msg("The line-up is {players}.", players=listed(lineup)))
    return lineup
