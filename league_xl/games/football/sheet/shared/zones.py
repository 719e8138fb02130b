"""Zones as formulas know them, and who may play in which."""

from collections.abc import Iterator

from league_xl.core.i18n import N_, _
from league_xl.core.layout.formula import AND, IF, Formula
from league_xl.core.orders.form import UNREADABLE
from league_xl.core.orders.form_parts import Case
from league_xl.core.orders.order_rules import OrderRule
from league_xl.core.orders.tables import Column
from league_xl.core.problems import ProblemType
from league_xl.games.football.model import GK, SW, Zone

NUMBER = {zone: n for n, zone in enumerate(Zone, 1)}
"""A zone or a position is its number in the drop-down, from GK to FW. A blank is 0."""

KEEPER_OUTFIELD = ProblemType(
    "keeper-outfield", N_("A GK plays only in goal. Choose GK or clear his zone."), "football-6"
)
NOT_A_KEEPER = ProblemType("not-a-keeper", N_("Only a GK can play in goal. Choose another zone."), "football-6")
NOT_A_LIBERO = ProblemType("not-a-libero", N_("Only a SW can play in the SW zone. Choose another zone."), "football-29")


def zone_rules(position: Formula, zone: Formula, at: Column) -> Iterator[OrderRule]:
    """For a player of the squad, a trainee or a signing. `can_play` says the same for the repair of a line-up."""
    keeper, libero = NUMBER[GK], NUMBER[SW]
    yield OrderRule(AND(position.eq(keeper), zone > keeper), KEEPER_OUTFIELD, at)
    yield OrderRule(AND(zone.eq(keeper), position.ne(keeper)), NOT_A_KEEPER, at)
    yield OrderRule(AND(zone.eq(libero), position.ne(libero)), NOT_A_LIBERO, at)


def newcomer_zone_rules(position: Formula, zone: Formula, at: Column, is_played: Formula | None) -> Iterator[OrderRule]:
    """`is_played` says whether the coach asks for a friendly. Without one, his zones are ignored."""
    if is_played is not None:
        zone = IF(is_played, zone, 0)
    return zone_rules(position, zone, at)


def unreadable_zone(zone: Formula) -> Case:
    return zone.eq(UNREADABLE), _("Choose his zone from the list.")
