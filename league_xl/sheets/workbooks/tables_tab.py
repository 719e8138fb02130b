"""The office's Tables tab, and the tab that lists the game's tables."""

from collections.abc import Mapping
from itertools import groupby

from league_xl.core.game import AnyGame
from league_xl.core.i18n import N_, _, grouped, labelled
from league_xl.core.layout.listing import FIRST_ROW, listing_page
from league_xl.core.layout.page import Limit, Page, Style
from league_xl.core.layout.publication import Listing
from league_xl.core.league_rules.figure_tables import FigureTable, table_and_level
from league_xl.core.orders.form import Form
from league_xl.core.orders.tables import Column, Kind, Table
from league_xl.core.settings import Figure, is_table_key
from league_xl.sheets.workbooks.entry_page import LAST_ROW, entry_page
from league_xl.sheets.workbooks.when_it_changes import when

TABLE = Column(N_("Table"), Kind.TEXT, N_("The table's key, as the Tables help tab has it."), required=True)
LEVEL = Column(N_("Level"), Kind.WHOLE, N_("The level, age, division or rank."), required=True, low=-9999, roman=True)
FIGURE = Column(N_("Value"), Kind.FIGURE, N_("Its value in this league."), required=True)
TABLES = Table(N_("Tables"), (TABLE, LEVEL, FIGURE), optional=True)

_MOST_FIGURES_SHOWN = 50


def tables_page(game: AnyGame, form: Form, settings: Mapping[str, Figure]) -> Page:
    figures = sorted((*table_and_level(key), value) for key, value in settings.items() if is_table_key(key))
    note = _(
        "Optional. Each row replaces one figure of one table. A level with no row follows the Rules tab. A change "
        "applies from the next round played, and the master announces it. The Tables help tab lists the tables."
    )
    page = entry_page(form, TABLES, note, [dict(zip(TABLES.columns, cells, strict=True)) for cells in figures])
    page.widths = (36, 18, 18)
    keys = form.constants([table.key for table in game.figure_tables])
    page.limits.append(Limit((FIRST_ROW, 0, LAST_ROW, 0), keys, _(TABLE.help)))
    return page


def tables_help_page(game: AnyGame, settings: Mapping[str, Figure]) -> Page:
    of_the_rules_tab = {setting.key: settings.get(setting.key, setting.default) for setting in game.settings}
    columns = [
        (_("Key"), Style.TEXT),
        (_("Meaning"), Style.LONG_TEXT),
        (_("Levels"), Style.TEXT),
        (_("Allowed"), Style.TEXT),
        (_("With no row"), Style.LONG_TEXT),
        (_("May change"), Style.TEXT),
        (_("Rulebook"), Style.TEXT),
    ]
    rows = [
        (
            table.key,
            _(table.meaning),
            _span(*table.levels),
            _span(*table.values),
            _figures(table, of_the_rules_tab),
            when(table.changes),
            table.rule,
        )
        for table in game.figure_tables
    ]
    note = _(
        "What a row of the Tables tab can replace. The figure of each level is the one that the Rules tab gave when "
        "this file was written."
    )
    return listing_page(Listing(_("Tables help"), note, columns, rows), _(game.title), narrow={1: 44, 4: 56})


def _span(low: int, high: int) -> str:
    return grouped(low) if low == high else _("{low} to {high}").format(low=grouped(low), high=grouped(high))


def _figures(table: FigureTable, settings: Mapping[str, Figure]) -> str:
    """Neighbouring levels that have the same figure are shown together."""
    first, last = table.levels
    parts = []
    for figure, run in groupby(range(first, last + 1), key=lambda level: table.figure(settings, level)):
        levels = list(run)
        # A line must not break between a level and its figure.
        parts.append(labelled(_span(levels[0], levels[-1]), grouped(figure)).replace(" ", "\u00a0"))
    if len(parts) > _MOST_FIGURES_SHOWN:
        parts[_MOST_FIGURES_SHOWN - 1 : -1] = ["…"]
    return "\u00a0 |  ".join(parts)
