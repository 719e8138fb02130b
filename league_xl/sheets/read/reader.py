"""The one way in for every workbook that people fill in: find the tables, type the cells, validate them."""

from collections.abc import Mapping, Sequence

from league_xl.core.game_parts import Money
from league_xl.core.orders.tables import Sheet, Table
from league_xl.core.problems import Problem
from league_xl.core.settings import Figure
from league_xl.sheets.files.cells import Book
from league_xl.sheets.read.locate import ORDER_SHEET, Conventions, read_tab
from league_xl.sheets.read.validation import validate


def read_books(
    books: Sequence[tuple[Book, Sequence[Table]]],
    money: Money | None = None,
    conventions: Conventions = ORDER_SHEET,
    settings: Mapping[str, Figure] | None = None,
) -> list[tuple[Sheet, list[Problem]]]:
    """`settings` are needed by a table whose rules take their limits from them."""
    results: list[tuple[Sheet, list[Problem]]] = []
    for book, tables in books:
        problems: list[Problem] = []
        sheet = Sheet({table: read_tab(book, table, problems, money, conventions) for table in tables})
        results.append((sheet, problems))
    validate(results, settings or {})
    return results
