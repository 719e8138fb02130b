"""What a check has found so far, and helpers that several tabs' checks share."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from league_xl.core.i18n import Message, msg
from league_xl.core.names import fold
from league_xl.core.problems import Fault, Problem, suggestion
from league_xl.core.tables import Column, Row, Tab
from league_xl.games.football import faults
from league_xl.games.football.model import Player
from league_xl.games.football.sheet.tabs import PLAYER


@dataclass
class Findings:
    problems: list[Problem] = field(default_factory=list)
    repairs: list[Message] = field(default_factory=list)

    def report(self, fault: Fault, row: Row, column: Column, **values: int | str | Message) -> None:
        self.problems.append(fault.at(row.place(column), **values))

    def drop(self, row: Row, column: Column, fault: Fault | None = None, **values: int | str | Message) -> None:
        """Refuses a row's order. With no `fault`, the reader has already said why."""
        if fault:
            self.report(fault, row, column, **values)
        self.repairs.append(msg("The order at {cell} was dropped.", cell=str(replace(row.place(column), file=None))))

    def sound(self, rows: Iterable[Row]) -> Iterator[Row]:
        for row in rows:
            if row.bad:
                self.drop(row, next(column for column in row.values if column in row.bad))
            else:
                yield row

    def picked(self, row: Row, column: Column, options: Mapping[str, int]) -> int | None:
        """What a cell names, among the options of its drop-down."""
        text = row.text(column)
        found = next((value for name, value in options.items() if fold(name) == fold(text)), None)
        if found is None and text:
            self.drop(
                row, column, faults.UNKNOWN_CLUB, name=text, hint=suggestion(text, options, msg("Choose from it."))
            )
        return found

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
                self.drop(row, PLAYER, faults.UNKNOWN_PLAYER, name=name, hint=hint)
            elif fold(name) in seen:
                self.drop(row, PLAYER, faults.PLAYER_TWICE)
            else:
                seen.add(fold(name))
                yield row, by_name[fold(name)]
