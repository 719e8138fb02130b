"""A league's Tables tab, for the sheet's formulas."""

from league_xl.core.layout.formula import Formula, first_of
from league_xl.core.league_rules.figure_tables import table_and_level
from league_xl.games.football.rules import Rules


def table_rows(rules: Rules, table: str) -> dict[int, int]:
    """The figures that the league gives for one table, by level."""
    rows = {}
    for key, figure in rules.tables.entries:
        name, level = table_and_level(key)
        if name == table:
            rows[level] = figure
    return rows


def from_table(rules: Rules, table: str, level: Formula, otherwise: Formula) -> Formula:
    """`otherwise` is the figure of the Rules tab, for a level that has no row."""
    cases = [(level.eq(listed), figure) for listed, figure in table_rows(rules, table).items()]
    return first_of(*cases, otherwise=otherwise)
