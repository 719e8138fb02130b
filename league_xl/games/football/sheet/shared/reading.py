"""Helpers that several tabs' checks share."""

from collections.abc import Iterator, Mapping, Sequence

from league_xl.core.i18n import msg
from league_xl.core.orders import problem_log
from league_xl.core.orders.tables import Column, Row, Tab
from league_xl.core.problems import suggestion
from league_xl.core.typed_words import fold
from league_xl.games.football import problem_types
from league_xl.games.football.model import Player
from league_xl.games.football.sheet.tabs import PLAYER


class ProblemLog(problem_log.ProblemLog):
    def picked(self, row: Row, column: Column, options: Mapping[str, int]) -> int | None:
        return self.named(row, column, options, problem_types.UNKNOWN_CLUB, msg("Choose from it."))

    def own_players(self, tab: Tab, squad: Sequence[Player], orders: Sequence[Column]) -> Iterator[tuple[Row, Player]]:
        """The rows, of a tab that lists the squad, that give an order."""
        by_name = {fold(player.name): player for player in squad}
        seen = set()
        for row in self.sound(tab.rows):
            name = row.text(PLAYER)
            if not any(row.values.get(column) for column in orders):
                continue
            if fold(name) not in by_name:
                hint = suggestion(name, (p.name for p in squad), msg("Type the name as it was on your sheet."))
                self.drop(row, PLAYER, problem_types.UNKNOWN_PLAYER, name=name, hint=hint)
            elif fold(name) in seen:
                self.drop(row, PLAYER, problem_types.PLAYER_TWICE)
            else:
                seen.add(fold(name))
                yield row, by_name[fold(name)]
