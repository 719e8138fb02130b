"""The one way in for every workbook that people fill in: find the tables, type the cells, validate them."""

from collections.abc import Sequence

from league_xl.core.game import Money
from league_xl.core.orders.tables import Sheet, Table
from league_xl.core.problems import Problem
from league_xl.sheets.files.cells import Book
from league_xl.sheets.read.locate import ORDER_SHEET, Conventions, read_tab
from league_xl.sheets.read.schema import validate


def read_books(
    books: Sequence[tuple[Book, Sequence[Table]]], money: Money | None = None, conventions: Conventions = ORDER_SHEET
) -> list[tuple[Sheet, list[Problem]]]:
    results: list[tuple[Sheet, list[Problem]]] = []
    for book, tables in books:
        problems: list[Problem] = []
        results.append(
            (Sheet({table: read_tab(book, table, problems, money, conventions) for table in tables}), problems)
        )
    for table in dict.fromkeys(table for _book, tables in books for table in tables):
        tabs = [(sheet.tabs[table], problems) for sheet, problems in results if table in sheet.tabs]
        rows = [(row, problems) for tab, problems in tabs for row in tab.rows]
        labels = [(tab.labels, problems) for tab, problems in tabs if tab.labels.places]
        for columns, found in ((table.columns, rows), (table.labels, labels)):
            for index, problem in validate(table.tab, columns, [row for row, _problems in found]):
                found[index][1].append(problem)
    return results
