"""Finding the player or the club that a row names."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from league_xl.core.i18n import N_, Message, msg
from league_xl.core.orders.order_rules import OrderRule
from league_xl.core.orders.problem_log import ProblemLog
from league_xl.core.orders.table_rules import Unique
from league_xl.core.orders.tables import Column, Row, Tab
from league_xl.core.problems import Place, ProblemType, suggestion
from league_xl.core.typed_words import fold
from league_xl.games.football.model import Player
from league_xl.games.football.sheet.shared.columns import PLAYER

UNKNOWN_CLUB = ProblemType("unknown-club", N_('"{name}" is not in the list of this cell. {hint}'))
UNKNOWN_PLAYER = ProblemType("unknown-player", N_('"{name}" is not in your squad. {hint}'), "football-133")
PLAYER_TWICE = ProblemType("player-twice", N_("This player is listed twice. Clear one of his rows."), "football-133")


def picked_club(row: Row, column: Column, clubs: Mapping[str, int], log: ProblemLog) -> int | None:
    """None for a blank, and for a name that is not among `clubs`, which drops the row's order."""
    return log.named(row, column, clubs, UNKNOWN_CLUB, msg("Choose from it."))


def name_hint(name: str, squad: Sequence[Player]) -> Message:
    return suggestion(name, (player.name for player in squad), msg("Type the name as it was on your sheet."))


def players_with_orders(
    tab: Tab, squad: Sequence[Player], one_order_each: Unique, log: ProblemLog
) -> Iterator[tuple[Row, Player]]:
    """For a tab that lists the whole squad. A row gives an order if it fills a column of `one_order_each.among`."""
    by_name = {fold(player.name): player for player in squad}
    for row in log.readable(tab.rows):
        if not any(row.values.get(column) for column in one_order_each.among):
            continue
        name = row.text(PLAYER)
        player = by_name.get(fold(name))
        if player is None:
            log.drop(row, PLAYER, UNKNOWN_PLAYER, name=name, hint=name_hint(name, squad))
        elif log.is_first(row, one_order_each, player.id):
            yield row, player


def report_at(place: Place, rule: OrderRule, log: ProblemLog) -> None:
    """Reports the rule if it is broken, but at another cell than one of its own column."""
    if rule.is_broken:
        log.problems.append(replace(rule.problem(Row()), place=place))
