"""Which tabs a team has this round. Each tab's own module reads it, lays it out and fills it in."""

from dataclasses import replace

from league_xl.core.i18n import msg
from league_xl.core.orders.form import Form
from league_xl.core.orders.problem_log import ProblemLog
from league_xl.core.orders.tables import Sheet, Tab
from league_xl.core.round import Checked, Duty
from league_xl.core.turn_based.duties import no_duty, squad_duty, turns_title
from league_xl.core.turn_based.model import Task, last_turn
from league_xl.games.quidditch.orders import Orders, Plan
from league_xl.games.quidditch.pitch import owls_page, pitch_page
from league_xl.games.quidditch.sheet.actions import crib_page
from league_xl.games.quidditch.sheet.lineup import LINEUP, fill_lineup, lay_out_lineup, read_lineup
from league_xl.games.quidditch.sheet.orders import ORDERS, fill_orders, lay_out_orders, read_orders
from league_xl.games.quidditch.sheet.reactions import REACTIONS_TABLE, fill_reactions, lay_out_reactions, read_reactions
from league_xl.games.quidditch.sheet.secrets import SECRETS, fill_secrets, lay_out_secrets, read_secrets
from league_xl.games.quidditch.sheet.squad import SQUAD, fill_squad, lay_out_squad, read_squad
from league_xl.games.quidditch.squads import completed, usual_lineup
from league_xl.games.quidditch.view import View

_PLAN_TABLES = (ORDERS, REACTIONS_TABLE, SECRETS)
TABLES = (SQUAD, LINEUP, *_PLAN_TABLES)


def duty(view: View) -> Duty:
    assignment, rules = view.assignment, view.rules
    if assignment.task is Task.SQUAD:
        return squad_duty(SQUAD, msg("Build your squad"), has_squad=bool(view.squad))
    if assignment.task is Task.NOTHING:
        return no_duty(assignment)
    opponent = assignment.names[assignment.opponent]
    title = turns_title(view.turn, last_turn(view.turn, rules.turns_per_round, rules.max_turns), opponent)
    tables = (LINEUP, *_PLAN_TABLES) if assignment.task is Task.KICK_OFF else _PLAN_TABLES
    return Duty(title, tables, owed=view.plan is None, optional=view.plan is not None)


def check(view: View, sheet: Sheet) -> Checked[Orders]:
    """Legal orders, with the problems and the repairs that it took."""
    log = ProblemLog()
    if view.assignment.task is Task.SQUAD:
        orders = Orders(players=read_squad(view, sheet[SQUAD], log))
    else:
        lineup: tuple[str, ...] = ()
        if view.assignment.task is Task.KICK_OFF and view.squad:
            lineup = read_lineup(view.squad, sheet[LINEUP], log)
        orders = Orders(lineup=lineup, plan=_read_plan(view, sheet, log))
    return Checked(orders, log.problems, log.repairs)


def _read_plan(view: View, sheet: Sheet, log: ProblemLog) -> Plan:
    """A tab that cannot be read leaves what was stored. An optional one that the captain has deleted is empty."""
    stored = view.plan or Plan()
    orders = stored.orders if sheet[ORDERS].broken else read_orders(view, sheet, log)
    reactions = stored.reactions if _is_unreadable(sheet[REACTIONS_TABLE]) else read_reactions(view, sheet, log)
    secrets = stored if _is_unreadable(sheet[SECRETS]) else read_secrets(view, sheet[SECRETS], log)
    return replace(secrets, orders=orders, reactions=reactions)


def _is_unreadable(tab: Tab) -> bool:
    return tab.broken and not tab.left_out


def lay_out(view: View, sheet: Sheet, form: Form) -> None:
    assignment, task = view.assignment, view.assignment.task
    is_playing = task in (Task.KICK_OFF, Task.PLAY)
    if task is Task.SQUAD:
        lay_out_squad(view, sheet[SQUAD], form)
    if task is Task.KICK_OFF:
        lay_out_lineup(view, sheet[LINEUP], form)
    if is_playing:
        lay_out_orders(view, sheet[ORDERS], form)
        lay_out_reactions(view, sheet[REACTIONS_TABLE], form)
        lay_out_secrets(view, sheet[SECRETS], form)

    match = view.field if is_playing else view.match
    if match:
        form.handouts.append(pitch_page([match], assignment.names, view.rules))
    if task is Task.PLAY:
        form.handouts.append(owls_page(view.field, assignment.side, view.rules))
    if task is not Task.NOTHING:
        form.handouts.append(crib_page(view.rules))


def default_orders(view: View) -> Orders:
    if view.assignment.task is Task.SQUAD:
        return Orders(players=completed(view.players, view.assignment.team, view.rules))
    if view.assignment.task is Task.KICK_OFF and view.squad:
        return Orders(lineup=usual_lineup(view.squad), plan=view.plan)
    return Orders(plan=view.plan)


def as_issued(view: View) -> Sheet:
    return as_sheet(view, default_orders(view))


def as_sheet(view: View, orders: Orders) -> Sheet:
    """The cells that would give these orders."""
    if view.assignment.task is Task.NOTHING:
        return Sheet()
    if view.assignment.task is Task.SQUAD:
        return Sheet({SQUAD: fill_squad(orders.players)})
    plan = orders.plan or Plan()
    starters = orders.lineup or [flyer.name for flyer in view.field.on_pitch(view.assignment.side)]
    tabs = {
        LINEUP: fill_lineup(orders.lineup),
        ORDERS: fill_orders(plan.orders, starters),
        REACTIONS_TABLE: fill_reactions(view, plan.reactions),
        SECRETS: fill_secrets(view, plan),
    }
    return Sheet({table: tabs[table] for table in duty(view).tables})
