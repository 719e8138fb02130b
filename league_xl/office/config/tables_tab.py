"""The figures on the office's Tables tab. Each becomes a setting, with a key such as "gk_save 7"."""

from collections.abc import Iterable, Iterator, Mapping

from league_xl.core.game import AnyGame
from league_xl.core.i18n import _, msg
from league_xl.core.league_rules.figure_tables import FigureTable, table_and_level, table_key
from league_xl.core.orders.tables import Row, Tab
from league_xl.core.problems import Place, Problem, suggestion
from league_xl.core.settings import Change, Changes, Figure, is_table_key
from league_xl.core.typed_words import fold
from league_xl.office.config import problem_types
from league_xl.office.config.signed_figures import signed_figure
from league_xl.office.storage.folder import OFFICE
from league_xl.sheets.workbooks.tables_tab import FIGURE, LEVEL, TABLE, TABLES

NO_ROW = ""
"""In a Change, where the figure is that of the Rules tab."""


def read_figures(
    game: AnyGame, tab: Tab, in_force: Mapping[str, Figure], problems: list[Problem]
) -> tuple[dict[str, Figure], dict[str, Place]]:
    """The figures and their cells, by key. A tab with an error keeps all those in force."""
    kept = figures_of(in_force)
    if tab.left_out and kept:
        problems.append(problem_types.TAB_HAS_GONE.at(tables_place(), tab=msg(TABLES.tab)))
    figures: dict[str, Figure] = {}
    places: dict[str, Place] = {}
    for row in tab.rows:
        table = None if row.bad else _table_of(game, row, problems)
        if table is None:
            continue
        key = table_key(table.key, row.whole(LEVEL))
        figure = signed_figure(row, FIGURE, table.values, game.money, ("%",) if "%" in table.meaning else ())
        if key in places:
            problems.append(problem_types.RULE_TWICE.at(row.place(LEVEL), key=key, cell=places[key].cell or ""))
        elif isinstance(figure, Problem):
            problems.append(figure)
        else:
            figures[key] = figure
        places.setdefault(key, row.place(FIGURE))
    if tab.broken or len(figures) < len(tab.rows):
        return kept, places
    return figures, places


def figures_of(settings: Mapping[str, Figure]) -> dict[str, Figure]:
    """Those that come from the Tables tab."""
    return {key: value for key, value in settings.items() if is_table_key(key)}


def tables_place() -> Place:
    """For a figure that has no row."""
    return Place(OFFICE, _(TABLES.tab))


def _table_of(game: AnyGame, row: Row, problems: list[Problem]) -> FigureTable | None:
    """None if the game has no such table, or the table no such level."""
    declared = {table.key: table for table in game.figure_tables}
    name = row.text(TABLE)
    table = declared.get(fold(name).replace(" ", "_"))
    if table is None:
        hint = suggestion(name, declared, msg("Choose from the list."))
        problems.append(problem_types.UNKNOWN_TABLE.at(row.place(TABLE), name=name, hint=hint))
        return None
    (low, high), level = table.levels, row.whole(LEVEL)
    if not low <= level <= high:
        problems.append(
            problem_types.NO_SUCH_LEVEL.at(row.place(LEVEL), key=table.key, low=low, high=high, level=level)
        )
        return None
    return table


def figure_changes(
    game: AnyGame, in_force: Mapping[str, Figure], wanted: Mapping[str, Figure], round_: int
) -> Iterator[tuple[Change, Changes]]:
    """Each with when its table may change."""
    declared = {table.key: table for table in game.figure_tables}
    for key in filter(is_table_key, {**in_force, **wanted}):
        before, after = in_force.get(key, NO_ROW), wanted.get(key, NO_ROW)
        table = declared.get(table_and_level(key)[0])
        if table and before != after:
            yield Change(round_, key, before, after), table.changes


def with_changes(settings: Mapping[str, Figure], changes: Iterable[Change]) -> dict[str, Figure]:
    changed = {**settings, **{change.key: change.after for change in changes}}
    return {key: value for key, value in changed.items() if not (is_table_key(key) and value == NO_ROW)}
