"""What a team has to do in a round in which it plays no turn."""

from league_xl.core.i18n import Message, msg
from league_xl.core.orders.tables import Table
from league_xl.core.round import Duty
from league_xl.core.turn_based.model import Assignment


def squad_duty(table: Table, first_title: Message, *, has_squad: bool) -> Duty:
    if has_squad:
        return Duty(msg("Change your squad, if you wish"), (table,), optional=True)
    return Duty(first_title, (table,), owed=True)


def no_duty(assignment: Assignment) -> Duty:
    return Duty(msg("Your match is over, and others are not") if assignment.fixture else msg("You have no match"))
