"""Formulas that the founding sheet and the match sheet share."""

from collections.abc import Sequence
from dataclasses import dataclass

from league_xl.core.form import UNREADABLE, Form, folded
from league_xl.core.formula import AND, LEN, MAX, OR, SUMPRODUCT, Formula, Term, phrase
from league_xl.core.i18n import _
from league_xl.core.names import fold
from league_xl.core.page import Content, Page
from league_xl.core.problems import Fault
from league_xl.core.tables import Column, Tab
from league_xl.games.football import faults
from league_xl.games.football.model import Zone
from league_xl.games.football.players import free_trainees
from league_xl.games.football.tabs import PLAYER, POSITION
from league_xl.games.football.view import View

NUMBER = {zone: n for n, zone in enumerate(Zone, 1)}
"""How formulas know a zone. 0 is a blank."""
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


def trainee_cost(view: View, form: Form, count: Formula) -> Formula:
    cost = form.work(MAX(0, count - free_trainees(view.club, view.rules)) * view.rules.trainee_price)
    form.refuse(cost > view.cash, says(faults.CANNOT_PAY, cost=cost, cash=view.cash))
    return cost
