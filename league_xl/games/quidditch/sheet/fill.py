"""Which tabs a team has this round, and orders as the cells that would give them."""

from league_xl.core.i18n import listed, msg
from league_xl.core.orders.tables import NO, YES, Column, Sheet, Value, filled
from league_xl.core.round import Duty
from league_xl.core.turn_based.duties import no_duty, squad_duty
from league_xl.core.turn_based.model import Task, last_turn
from league_xl.core.turn_based.turns import EVERY_TURN
from league_xl.games.quidditch.deeds import LONE_FOULS, STARTERS, Deed
from league_xl.games.quidditch.orders import Order, Orders, Plan, Player, Reaction
from league_xl.games.quidditch.sheet import tabs
from league_xl.games.quidditch.sheet.words import rings_text
from league_xl.games.quidditch.squads import completed, usual_lineup
from league_xl.games.quidditch.view import View

Cells = dict[Column, Value]


def duty(view: View) -> Duty:
    assignment, rules = view.assignment, view.rules
    if assignment.task is Task.SQUAD:
        return squad_duty(tabs.SQUAD, msg("Build your squad"), has_squad=bool(view.squad))
    if assignment.task is Task.NOTHING:
        return no_duty(assignment)
    last, against = last_turn(view.turn, rules.turns_per_round, rules.max_turns), assignment.names[assignment.opponent]
    title = msg("Turns {turn} to {last} against {team}", turn=view.turn, last=last, team=against)
    title = msg("Turn {turn} against {team}", turn=view.turn, team=against) if last == view.turn else title
    tables = (*[tabs.LINEUP] * (assignment.task is Task.KICK_OFF), tabs.ORDERS, tabs.REACTIONS_TAB, tabs.SECRETS)
    return Duty(title, tables, owed=view.plan is None, optional=view.plan is not None)


def default_orders(view: View) -> Orders:
    if view.assignment.task is Task.SQUAD:
        return Orders(players=completed(list(view.players), view.assignment.team, view.rules))
    return Orders(
        lineup=usual_lineup(view.squad) if view.squad and view.assignment.task is Task.KICK_OFF else (), plan=view.plan
    )


def as_issued(view: View) -> Sheet:
    return as_sheet(view, default_orders(view))


def as_sheet(view: View, orders: Orders) -> Sheet:
    if view.assignment.task is Task.NOTHING:
        return Sheet()
    if view.assignment.task is Task.SQUAD:
        return Sheet({tabs.SQUAD: filled(map(_player, orders.players))})
    plan = orders.plan or Plan()
    starters = orders.lineup or [own.name for own in view.field.on_pitch(view.assignment.side)]
    ordered, reacting = {row.player for row in plan.orders}, {row.player for row in plan.reactions if row.turn is None}
    secrets: Cells = {
        tabs.SHOTS: rings_text(plan.shots),
        tabs.SAVES: rings_text(plan.saves),
        tabs.RESTART: plan.restart,
    }
    every = {
        tabs.LINEUP: filled(
            {tabs.ROLE: role, tabs.PLAYER: name} for role, name in zip(STARTERS, orders.lineup, strict=False)
        ),
        tabs.ORDERS: filled([*map(_order, plan.orders), *(_blank(name) for name in starters if name not in ordered)]),
        tabs.REACTIONS_TAB: filled(
            [*map(_reaction, plan.reactions), *(_blank(p.name) for p in view.players if p.name not in reacting)]
        ),
        tabs.SECRETS: filled(
            (
                {tabs.OPPONENT: own.name, tabs.STRATEGIES: " ".join(map(str, plan.strategies.get(own.name, ())))}
                for own in view.rivals
            ),
            secrets,
        ),
    }
    return Sheet({table: every[table] for table in duty(view).tables})


def _player(player: Player) -> Cells:
    skills: Cells = {column: player.skills[skill] for skill, column in tabs.SKILLS.items()}
    captaincy: Cells = {tabs.LEADERSHIP: player.leadership or None, tabs.CAPTAIN: YES if player.captain else None}
    return {tabs.NAME: player.name, tabs.ROLE: player.role, **skills, **captaincy}


def _blank(name: str) -> Cells:
    return {tabs.TURN: EVERY_TURN, tabs.PLAYER: name}


def _order(order: Order) -> Cells:
    lone = order.deed in LONE_FOULS
    return {
        tabs.TURN: str(order.turn or EVERY_TURN),
        tabs.PLAYER: order.player,
        **dict(zip((tabs.WHEN, tabs.ALSO), order.when, strict=False)),
        tabs.MOVE: order.move,
        tabs.ACTION: None if lone or order.deed is Deed.MOVE else order.deed,
        tabs.TARGET: order.target,
        tabs.CHOICE: " ".join(order.choice) if order.deed is Deed.SPOT else order.choice,
        tabs.FOUL: order.deed if lone else order.rider,
        tabs.KEEP: order.keep or None,
    }


def _reaction(row: Reaction) -> Cells:
    """Dodge is always written, or a row that only restores the defaults for one turn would come back empty."""
    return {
        tabs.TURN: str(row.turn or EVERY_TURN),
        tabs.PLAYER: row.player,
        tabs.DODGE: {None: tabs.NEVER, 0: tabs.ALWAYS}.get(row.dodge_keep, str(row.dodge_keep)),
        tabs.REACT: tabs.OWN_HALF if row.own_half else None if row.reacts else NO,
        tabs.KEEP: row.keep,
        tabs.COVER: row.cover,
        tabs.TARGETS: listed(row.targets),
        tabs.LONGEST: row.longest,
        tabs.REACH: YES if row.reach else None,
    }
