"""Which car a row of the Results tab is about."""

from collections.abc import Mapping

from league_xl.core.i18n import N_, msg
from league_xl.core.orders.tables import Row
from league_xl.core.past import Spellings, letters_of
from league_xl.core.problems import Problem, ProblemType, suggestion
from league_xl.games.f1.model import CARS
from league_xl.games.f1.moving_in import tabs
from league_xl.games.f1.office.tabs import DRIVERS
from league_xl.games.f1.race.car import Seat

UNKNOWN_DRIVER = ProblemType("unknown-driver", N_('Cannot tell which car "{name}" drove. {hint}'), "f1-10.1")


class Drivers:
    """Those that Rosters names. A car that it leaves blank takes the first new name that its team's results have."""

    def __init__(self, rosters: Mapping[int, Row], spellings: Spellings) -> None:
        self.spellings = spellings
        self.names: dict[Seat, str] = {
            (team, car): row.text(column)
            for team, row in rosters.items()
            for car, column in zip(CARS, DRIVERS, strict=True)
        }

    def car_in(self, row: Row, problems: list[Problem]) -> Seat | None:
        name = row.text(tabs.DRIVER)
        team = self.spellings.seat_in(row, tabs.DRIVERS_TEAM, problems)
        if not name or (team is None and row.text(tabs.DRIVERS_TEAM)):
            return None
        seats = [seat for seat in self.names if team in (None, seat[0])]
        named = [seat for seat in seats if self.names[seat] and _same(self.names[seat], name)]
        if team and not named:
            named = [seat for seat in seats if str(seat[1]) == name] or self._newly_named(seats, name)
        if len(named) == 1:
            return named[0]
        hint = msg("Give his team, and his name as on Rosters, or 1 or 2 for his car.")
        if not named:
            hint = suggestion(name, [self.names[seat] for seat in seats if self.names[seat]], hint)
        problems.append(UNKNOWN_DRIVER.at(row.place(tabs.DRIVER), name=name, hint=hint))
        return None

    def _newly_named(self, seats: list[Seat], name: str) -> list[Seat]:
        free = [seat for seat in seats if not self.names[seat]]
        if not free or name.isdecimal():
            return []
        self.names[free[0]] = name
        return free[:1]


def _same(name: str, other: str) -> bool:
    return name == other or letters_of(name) == letters_of(other) != ""
