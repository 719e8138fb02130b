"""Which tabs a team has this round. Each tab's own module reads it, lays it out and fills it in."""

from league_xl.core.i18n import msg
from league_xl.core.orders.form import Form
from league_xl.core.orders.problem_log import ProblemLog
from league_xl.core.orders.tables import YES, Sheet
from league_xl.core.round import Checked, Duty
from league_xl.core.turn_based.duties import no_duty, squad_duty, turns_title
from league_xl.core.turn_based.model import Task
from league_xl.games.soule.model import Orders, Place
from league_xl.games.soule.pitch import pitch_page
from league_xl.games.soule.plans import chosen, has_row_for
from league_xl.games.soule.rules import MOST_PLAYERS
from league_xl.games.soule.sheet.orders import fill_orders, lay_out_orders, orders_table, read_plans
from league_xl.games.soule.sheet.practice.tab import lay_out_practice
from league_xl.games.soule.sheet.setup import SETUP, fill_setup, lay_out_setup, read_setup
from league_xl.games.soule.sheet.squad import SQUAD, default_players, fill_squad, lay_out_squad, read_squad
from league_xl.games.soule.squads import usual_setup
from league_xl.games.soule.view import View

TABLES = (SQUAD, SETUP, orders_table(MOST_PLAYERS))


def duty(view: View) -> Duty:
    assignment = view.assignment
    if assignment.task is Task.SQUAD:
        return squad_duty(SQUAD, msg("Name your players"), has_squad=bool(view.squad))
    if assignment.task is Task.NOTHING:
        return no_duty(assignment)
    opponent = assignment.names[assignment.opponent]
    orders = orders_table(view.rules.team_size)
    if assignment.task is Task.KICK_OFF:
        return Duty(msg("Set up against {team}", team=opponent), (SETUP, orders), owed=True)
    has_plan = _has_plan(view)
    return Duty(turns_title(view.turn, view.turns[-1], opponent), (orders,), owed=not has_plan, optional=has_plan)


def _has_plan(view: View) -> bool:
    """Whether the stored rows spare the captain a sheet (soule-28)."""
    if chosen(view.plans, view.turn, view.ball) is None:
        return False
    if view.rules.first_turn_alone != YES:
        # Leagues that are older than that setting were promised that a row for the next turn is enough.
        return True
    return all(has_row_for(view.plans, turn) for turn in view.turns)


def check(view: View, sheet: Sheet) -> Checked[Orders]:
    """Legal orders, with the problems and the repairs that it took."""
    log = ProblemLog()
    if view.assignment.task is Task.SQUAD:
        orders = Orders(players=read_squad(view, sheet[SQUAD], log))
    else:
        setup: tuple[Place, ...] = ()
        if view.squad and not view.live:
            setup = read_setup(view, view.squad, sheet, log)
        orders = Orders(setup=setup, plans=read_plans(view, sheet, log))
    return Checked(orders, log.problems, log.repairs)


def lay_out(view: View, sheet: Sheet, form: Form) -> None:
    task = view.assignment.task
    if task is Task.SQUAD:
        lay_out_squad(view, sheet[SQUAD], form)
    if task is Task.KICK_OFF and view.squad:
        lay_out_setup(view, view.squad, sheet[SETUP], form)
    if task in (Task.KICK_OFF, Task.PLAY):
        plan = lay_out_orders(view, sheet, form)
        if view.live:
            lay_out_practice(view, view.live, plan, form)
    if view.match:
        form.handouts.append(pitch_page([view.match], view.assignment.names, view.rules, by_colour=True))


def default_orders(view: View) -> Orders:
    if view.assignment.task is Task.SQUAD:
        return Orders(players=default_players(view))
    if view.assignment.task is Task.KICK_OFF and view.squad:
        return Orders(setup=usual_setup(view.squad, view.rules))
    return Orders(plans=view.plans)


def as_issued(view: View) -> Sheet:
    """A new team's Squad tab goes out empty."""
    return as_sheet(view, default_orders(view) if view.squad else Orders())


def as_sheet(view: View, orders: Orders) -> Sheet:
    """The cells that would give these orders."""
    tabs = {
        SQUAD: fill_squad(orders.players),
        SETUP: fill_setup(orders.setup),
        orders_table(view.rules.team_size): fill_orders(view, orders.plans),
    }
    return Sheet({table: tabs[table] for table in duty(view).tables})
