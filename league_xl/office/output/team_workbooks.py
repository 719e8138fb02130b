"""Turns the teams' sheets into workbooks. The second process imports this module, so it must not import pandas."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from league_xl.core.game import AnyGame
from league_xl.core.i18n import speaking
from league_xl.core.orders.tables import Sheet
from league_xl.core.round import Note
from league_xl.sheets.workbooks.news_tabs import TeamNews
from league_xl.sheets.workbooks.order_sheet import Cover, order_sheet


@dataclass(frozen=True)
class WorkbookContents:
    """All that it takes to write one team's workbook."""

    cover: Cover
    notes: Sequence[Note]
    news: TeamNews
    view: Any
    language: str


def filled_workbook(game: AnyGame, contents: WorkbookContents, fill: Callable[[Any], Sheet]) -> bytes:
    """`fill` makes the orders that are typed in, from the team's view."""
    with speaking(contents.language):
        lay_out = partial(game.lay_out, contents.view, fill(contents.view))
        return order_sheet(contents.cover, contents.notes, lay_out, contents.news)


def issued_workbook(game: AnyGame, contents: WorkbookContents) -> bytes:
    return filled_workbook(game, contents, game.as_issued)
