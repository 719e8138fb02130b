"""What the Contract, Upgrades and Old model tabs share: each is a list whose rows are ranked by a Choice column."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from league_xl.core.i18n import N_, _
from league_xl.core.layout.formula import MIN, OR, Formula
from league_xl.core.layout.page import Page
from league_xl.core.orders.form import UNREADABLE, Form, is_blank, whole
from league_xl.core.orders.form_parts import Case, values
from league_xl.core.orders.order_rules import error_cases
from league_xl.core.orders.problem_log import ProblemLog
from league_xl.core.orders.table_rules import Needs, Unique
from league_xl.core.orders.tables import Column, Kind, Row, Tab, Value, filled
from league_xl.games.f1.engines.ratings import ALL
from league_xl.games.f1.model import Element
from league_xl.games.f1.orders import Points
from league_xl.games.f1.problem_types import LISTED_TWICE

CHOICE = Column(N_("Choice"), Kind.WHOLE, N_("1 comes first."), required=True, low=1)


def one_row_a_rank(*columns: Column) -> Unique:
    """Among the rows that have anything in those columns, even a 0."""
    return Unique(CHOICE, LISTED_TWICE, among=columns, idle=())


def rows_by_rank(tab: Tab, ranks: Unique, log: ProblemLog) -> list[Row]:
    """The rows that are filled in, first choice first."""
    rows = [row for row in log.readable(tab.rows) if any(row.values.get(column) is not None for column in ranks.among)]
    rows = [row for row in rows if log.is_first(row, ranks, row.whole(CHOICE))]
    return sorted(rows, key=lambda row: row.whole(CHOICE))


def read_points(rows: Iterable[Row], element: Column, most: Column, log: ProblemLog) -> Points:
    """Of a list of elements. A blank under `most` is as many points as can be."""
    points = []
    for row in rows:
        if row.text(element):
            points.append((Element(row.text(element)), row.whole(most, ALL)))
        elif row.whole(most):
            log.drop(row, element)
    return tuple(points)


@dataclass(frozen=True)
class PointsRow:
    """A row of a list of elements, on the sheet."""

    element: Formula
    """The number of the choice, or 0."""
    points: Formula
    has_no_points: Formula
    cases: Sequence[Case]
    """For its Check cell."""


def lay_out_points(form: Form, page: Page, top: int, tab: Tab, needs_element: Needs, most: Column) -> list[PointsRow]:
    """The first three columns of a list of elements: the rank, the element, and the most points."""
    column = needs_element.column
    form.fixed_rows(page, top, range(1, len(tab.rows) + 1))
    element_cells = form.input(page, top, 1, column, values(tab, column, 0))
    points_cells = form.input(page, top, 2, most, values(tab, most, 0), most.high)
    rows = []
    for element_cell, points_cell in zip(element_cells, points_cells, strict=True):
        element = form.work(form.choice(element_cell, column))
        points = form.work(whole(points_cell))
        cases = [
            (OR(MIN(element, points).eq(UNREADABLE), points > most.high), _("Choose from the lists.")),
            *error_cases([needs_element.order_rule(is_filled=element > 0, is_needed=points > 0)]),
        ]
        rows.append(PointsRow(element, points, is_blank(points_cell), cases))
    return rows


def ranked_tab(rows: Sequence[Mapping[Column, Value]], count: int, labels: dict[Column, Value] | None = None) -> Tab:
    """The rows with their ranks, and then blank ones up to `count`."""
    ranked: list[dict[Column, Value]] = [{CHOICE: rank, **row} for rank, row in enumerate(rows, 1)]
    ranked += [{CHOICE: rank} for rank in range(len(rows) + 1, count + 1)]
    return filled(ranked, labels)


def points_rows(points: Points, element_column: Column, most: Column) -> list[dict[Column, Value]]:
    return [{element_column: element, most: None if count == ALL else count} for element, count in points]
