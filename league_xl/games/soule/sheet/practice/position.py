"""Where everyone stands, and what each is to do, as cells of the Workings tab."""

from typing import NamedTuple

from league_xl.core.layout.formula import Formula
from league_xl.core.orders.form import Form
from league_xl.games.soule import model
from league_xl.games.soule.rules import MOST_PLAYERS

# A formula knows an order by a number. That of a blow is the target's shirt, so these come after the last shirt.
FORWARD, BACK, WAIT, HIT, GUARD, AUTO = range(MOST_PLAYERS + 1, MOST_PLAYERS + 7)
ORDER_NUMBERS = {
    **{str(shirt): shirt for shirt in range(1, MOST_PLAYERS + 1)},
    model.FORWARD: FORWARD,
    model.BACK: BACK,
    model.WAIT: WAIT,
    model.HIT: HIT,
    model.GUARD: GUARD,
    model.AUTO: AUTO,
}


class ByShirt:
    """A column of the Workings tab with a cell for each shirt of a side. A cell may count those above it."""

    def __init__(self, form: Form) -> None:
        self._page, self._at = form.workings, form.spare_column()
        self.cells: list[Formula] = []

    def add(self, figure: Formula | int) -> Formula:
        self.cells.append(self._page.cell(len(self.cells), self._at, figure))
        return self.cells[-1]

    @property
    def range(self) -> Formula:
        return self._page.down(self._at, 0, len(self.cells))


class Side(NamedTuple):
    columns: ByShirt
    pp: ByShirt
    """With no floor: nobody gets up during a match, and the picture says KO for all who are on 0 or less."""


class Position(NamedTuple):
    sides: list[Side]
    ball: Formula


def position_in_cells(form: Form, match: model.Match) -> Position:
    sides = [Side(ByShirt(form), ByShirt(form)) for _players in match.sides]
    for side, players in zip(sides, match.sides, strict=True):
        for player in players:
            side.columns.add(player.column)
            side.pp.add(player.pp)
    return Position(sides, form.work(match.ball))
