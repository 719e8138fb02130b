"""Formulas and layout that several tabs share."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from league_xl.core.i18n import _
from league_xl.core.layout.formula import AND, LEN, OR, SUMPRODUCT, Formula
from league_xl.core.layout.page import Page, Style
from league_xl.core.orders import form_parts
from league_xl.core.orders.form import UNREADABLE, Form, folded
from league_xl.core.orders.form_parts import Case, says, values
from league_xl.core.orders.tables import Tab, Table
from league_xl.core.typed_words import fold
from league_xl.games.football import problem_types
from league_xl.games.football.model import GK, SW, Zone
from league_xl.games.football.sheet.shared.columns import HIGHEST_PRICE, PLAYER, POSITION
from league_xl.games.football.view import View

NUMBER = {zone: n for n, zone in enumerate(Zone, 1)}
"""How formulas know a zone. 0 is a blank."""
TOP = 6
"""The first row of most tables."""


@dataclass(frozen=True)
class NewPlayers:
    names: Formula
    positions: Formula
    position: Sequence[Formula]
    cases: Sequence[list[Case]]
    """For each row, the faults of its name and position."""


def new_players(view: View, form: Form, page: Page, top: int, tab: Tab, used: Sequence[Formula]) -> NewPlayers:
    """The Player and Position columns. `used` tells for each row whether another of its cells is filled in."""
    count = len(used)
    names = form.input(page, top, 0, PLAYER, values(tab, PLAYER, count))
    typed = form.input(page, top, 1, POSITION, values(tab, POSITION, count))
    positions, position = form.column([form.choice(cell, POSITION) for cell in typed])
    keys, key = form.column([*map(folded, names), *(fold(player.name) for player in view.club.players)])
    cases: list[list[Case]] = [
        [
            (AND(key[n].eq(""), OR(position[n].ne(0), used[n])), _("Give him a name.")),
            (LEN(key[n]) > PLAYER.length, _("A name has {most} letters at most.").format(most=PLAYER.length)),
            (
                OR(position[n].eq(UNREADABLE), AND(key[n].ne(""), position[n].eq(0))),
                _("Choose his position from the list."),
            ),
            (AND(key[n].ne(""), SUMPRODUCT(keys.eq(key[n]) * 1) > 1), says(problem_types.DUPLICATE_NAME)),
        ]
        for n in range(count)
    ]
    return NewPlayers(page.down(0, top, count), positions, position, cases)


def zone_cases(position: Formula, zone: Formula) -> list[Case]:
    return [
        (zone.eq(UNREADABLE), _("Choose his zone from the list.")),
        (OR(zone.eq(0), zone.eq(position)), ""),
        (position.eq(NUMBER[GK]), says(problem_types.KEEPER_OUTFIELD)),
        (zone.eq(NUMBER[GK]), says(problem_types.NOT_A_KEEPER)),
        (zone.eq(NUMBER[SW]), says(problem_types.NOT_A_LIBERO)),
    ]


def unreadable_price(price: Formula) -> Case:
    return OR(price.eq(UNREADABLE), price > HIGHEST_PRICE), _("Give a whole number of K.")


def headings(table: Table) -> list[str]:
    """Of the columns that are read, then of those that are only shown, but for Check."""
    return [_(column.header) for column in table.columns] + [_(header) for header in table.shown[:-1]]


def table_head(page: Page, note: str, names: Sequence[str], centred: Iterable[int] = ()) -> None:
    """A line of help, then room for two labelled cells, then the headers, which end with Check."""
    page.paragraph(2, note)
    form_parts.table_head(page, TOP - 1, names, range(0))
    for at in centred:
        page.put(TOP - 1, at, names[at], Style.CENTRED_HEADER)
