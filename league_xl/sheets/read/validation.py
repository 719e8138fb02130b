"""Has pandera validate the tables of some workbooks.

A call to pandera costs the same for 20 rows as for 20,000, so one call takes that table of every workbook.
"""

from collections.abc import Mapping, Sequence

from league_xl.core.orders.tables import Row, Sheet, Tab, Table
from league_xl.core.problems import Problem
from league_xl.core.settings import Figure


def validate(sheets: Sequence[tuple[Sheet, list[Problem]]], settings: Mapping[str, Figure]) -> None:
    """Adds to each sheet's problems. A cell that fails is refused, and then reads as blank."""
    # These import pandas, which is slow. By the time that they do, the second process has been given its work.
    from league_xl.sheets.read.failures import Part, add_failures
    from league_xl.sheets.read.schema import parts_of

    for table in dict.fromkeys(table for sheet, _problems in sheets for table in sheet.tabs):
        tabs = [(sheet.tabs[table], problems) for sheet, problems in sheets if table in sheet.tabs]
        for name, columns in parts_of(table).items():
            if columns is table.columns:
                parts = [Part(tab.rows, tab.headers, problems) for tab, problems in tabs if not tab.broken]
            else:
                parts = [Part([tab.labels], tab.labels, problems) for tab, problems in tabs if tab.labels.places]
            add_failures(table, name, parts, settings)


def validate_rows(table: Table, rows: list[Row]) -> list[Problem]:
    """For rows that come from elsewhere than a tab of that table."""
    problems: list[Problem] = []
    validate([(Sheet({table: Tab(rows)}), problems)], {})
    return problems
