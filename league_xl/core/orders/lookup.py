"""A large table of whole numbers that formulas can read."""

from collections.abc import Mapping, Sequence

from league_xl.core.layout.formula import INDEX, MAX, Formula
from league_xl.core.orders.form import Form


class Lookup:
    """Each row is one text of fixed-width figures, since a cell for each would take most of a round to write."""

    def __init__(self, form: Form, rows: Sequence[Mapping[int, int]]) -> None:
        self._width = max((len(str(figure)) for row in rows for figure in row.values()), default=1)
        texts = [
            "".join(str(row.get(key, 0)).zfill(self._width) for key in range(max(row, default=0) + 1)) for row in rows
        ]
        self._rows = form.column(texts)[0]

    def at(self, row: Formula, key: Formula) -> Formula:
        """`row` counts from 1 and `key` from 0. A key that the row lacks gives 0."""
        text, start = INDEX(self._rows, MAX(1, row)), MAX(0, key) * self._width + 1
        figure = text.value[start.value - 1 :][: self._width]
        return Formula(f'VALUE("0"&MID({text.text},{start.text},{self._width}))', int(figure or 0))
