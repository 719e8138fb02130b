"""Formulas and layout that several tabs share."""

from collections.abc import Sequence
from dataclasses import dataclass

from league_xl.core.form import UNREADABLE, Form, as_text, folded, headers, whole
from league_xl.core.formula import AND, LEN, OR, SUMPRODUCT, Formula, Term, phrase
from league_xl.core.i18n import _
from league_xl.core.names import fold
from league_xl.core.page import Content, Page, Style
from league_xl.core.problems import Fault
from league_xl.core.tables import Column, Kind, Tab
from league_xl.games.football import faults
from league_xl.games.football.model import GK, SW, Zone
from league_xl.games.football.sheet.tabs import PLAYER, POSITION
from league_xl.games.football.view import View

NUMBER = {zone: n for n, zone in enumerate(Zone, 1)}
"""How formulas know a zone. 0 is a blank."""
TOP = 6
"""The first row of most tables."""
Case = tuple[Term, Term]


def says(fault: Fault, **values: Term) -> Formula:
    return phrase(_(fault.text), **values)


def values(tab: Tab, column: Column, count: int) -> list[Content]:
    """A column of the sheet, with blank rows up to `count`."""
    typed: list[Content] = [row.values.get(column) for row in tab.rows]
    return typed + [None] * (count - len(typed))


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
            (AND(key[n].ne(""), SUMPRODUCT(keys.eq(key[n]) * 1) > 1), says(faults.DUPLICATE_NAME)),
        ]
        for n in range(count)
    ]
    return NewPlayers(page.down(0, top, count), positions, position, cases)


def zone_cases(position: Formula, zone: Formula) -> list[Case]:
    return [
        (zone.eq(UNREADABLE), _("Choose his zone from the list.")),
        (OR(zone.eq(0), zone.eq(position)), ""),
        (position.eq(NUMBER[GK]), says(faults.KEEPER_OUTFIELD)),
        (zone.eq(NUMBER[GK]), says(faults.NOT_A_KEEPER)),
        (zone.eq(NUMBER[SW]), says(faults.NOT_A_LIBERO)),
    ]


def table_head(page: Page, note: str, names: Sequence[str], centred: range) -> None:
    """A line of help, then room for two labelled cells, then the headers."""
    page.paragraph(2, note)
    page.header_row = TOP - 1
    headers(page, TOP - 1, [*names, _("Check")], centred)


def labelled_input(
    form: Form, page: Page, row: int, column: Column, tab: Tab, names: Sequence[str] | None = None
) -> Formula:
    """A labelled cell with its help beside it. With `names`, it returns the number of the one chosen."""
    page.put(row, 0, _(column.header), Style.LABEL)
    page.paragraph(row, _(column.help), column=2)
    value = [tab.labels.values.get(column)]
    if names is not None:
        return form.work(form.pick(page, row, 1, column, value, names)[0])
    [cell] = form.input(page, row, 1, column, value, column.high if column.kind is Kind.WHOLE else None)
    if column.kind is Kind.TEXT:
        form.refuse(LEN(as_text(cell)) > column.length, _("{label} is too long.").format(label=_(column.header)))
        return cell
    number = form.work(whole(cell) if column.kind is Kind.WHOLE else form.choice(cell, column))
    form.refuse(
        OR(number.eq(UNREADABLE), number > column.high),
        _("Choose {label} from its list.").format(label=_(column.header)),
    )
    return number
