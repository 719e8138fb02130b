"""Which tabs a team has this round, and orders as the cells that would give them."""

from itertools import islice

from league_xl.core.dice import Dice
from league_xl.core.i18n import msg
from league_xl.core.invented_names import new_names
from league_xl.core.orders.tables import Column, Sheet, Value, filled
from league_xl.core.round import Duty
from league_xl.core.turn_based.duties import no_duty, squad_duty
from league_xl.core.turn_based.model import Task
from league_xl.core.turn_based.turns import EVERY_TURN
from league_xl.games.soule.model import Orders, Player
from league_xl.games.soule.plans import chosen
from league_xl.games.soule.sheet import tabs
from league_xl.games.soule.sheet.words import ball_text
from league_xl.games.soule.squads import usual_setup
from league_xl.games.soule.view import View


def duty(view: View) -> Duty:
    assignment, orders = view.assignment, tabs.orders_table(view.rules.team_size)
    if assignment.task is Task.SQUAD:
        return squad_duty(tabs.SQUAD, msg("Name your players"), has_squad=bool(view.squad))
    if assignment.task is Task.NOTHING:
        return no_duty(assignment)
    against = assignment.names[assignment.opponent]
    if assignment.task is Task.KICK_OFF:
        return Duty(msg("Set up against {team}", team=against), (tabs.SETUP, orders), owed=True)
    covered = chosen(view.plans, view.turn, view.ball) is not None
    return Duty(
        msg("Turn {turn} against {team}", turn=view.turn, team=against), (orders,), owed=not covered, optional=covered
    )


def invented(view: View, taken: list[str], count: int) -> list[Player]:
    names = new_names(taken, Dice("players"), skip=view.assignment.team * view.rules.squad_size)
    return [Player(name, view.rules.full_pp) for name in islice(names, max(0, count))]


def default_orders(view: View) -> Orders:
    if view.assignment.task is Task.SQUAD:
        names = [player.name for player in view.squad.players] if view.squad else []
        players = [Player(name, view.rules.full_pp) for name in names]
        return Orders(players=(*players, *invented(view, names, view.rules.team_size - len(names))))
    if view.assignment.task is Task.KICK_OFF and view.squad:
        return Orders(setup=usual_setup(view.squad, view.rules))
    return Orders(plans=view.plans)


def as_issued(view: View) -> Sheet:
    return as_sheet(view, default_orders(view) if view.squad else Orders())


def as_sheet(view: View, orders: Orders) -> Sheet:
    plans: list[dict[Column, Value]] = [
        {
            tabs.TURN: str(plan.turn or EVERY_TURN),
            tabs.IF_BALL: ball_text(plan.ball) if plan.ball else None,
            **dict(zip(tabs.SHIRTS, plan.orders, strict=False)),
        }
        for plan in orders.plans
    ]
    if all(plan.turn != view.turn for plan in orders.plans):
        plans.insert(0, {tabs.TURN: str(view.turn)})
    every = {
        tabs.SQUAD: filled({tabs.PLAYER: player.name} for player in orders.players),
        tabs.SETUP: filled(
            {tabs.SHIRT: n, tabs.WEARER: name, tabs.COLUMN: str(away)} for n, (name, away) in enumerate(orders.setup, 1)
        ),
        tabs.orders_table(view.rules.team_size): filled(plans),
    }
    return Sheet({table: every[table] for table in duty(view).tables})
