"""A whole number that may have a sign, as people type it: -3, - 3, +2, -$1.5M or $-500."""

import re

from league_xl.core.game_parts import Money
from league_xl.core.i18n import msg
from league_xl.core.orders.tables import Column, Kind, Row
from league_xl.core.problems import Problem
from league_xl.sheets.read.problem_types import NOT_WHOLE, OUT_OF_RANGE
from league_xl.sheets.read.values import typed

POINTS_LIMITS = (-999, 999)
POINTS_UNITS = ("points", "point", "pts", "pt")
_SIGN = re.compile(r"(\$?) ?([-+\u2014]) ?")


def signed_figure(
    row: Row, column: Column, limits: tuple[int, int], money: Money | None = None, units: tuple[str, ...] = ()
) -> int | Problem:
    """`column` is one of text, and its cell is filled. `units` are what may follow the number."""
    text, place = row.text(column), row.place(column)
    header = msg(column.header)
    sign = _SIGN.match(text)
    unsigned = sign[1] + text[sign.end() :] if sign else text
    figure = typed(unsigned, Column(column.header, Kind.WHOLE, column.help, units=units), place, money)
    if isinstance(figure, Problem) and figure.code != NOT_WHOLE.code and not sign:
        return figure
    if not isinstance(figure, int) or _SIGN.match(unsigned):
        return NOT_WHOLE.at(place, header=header, value=text[:60])
    if sign and sign[2] != "+":
        figure = -figure
    low, high = limits
    if not low <= figure <= high:
        return OUT_OF_RANGE.at(place, header=header, low=low, high=high, value=figure)
    return figure
