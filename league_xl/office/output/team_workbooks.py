"""Turns the teams' sheets into workbooks. The second process imports this module, so it must not import pandas."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from league_xl.core.game import AnyGame
from league_xl.core.i18n import speaking
from league_xl.core.orders.tables import Sheet
from league_xl.core.round import Note
from league_xl.sheets.workbooks.order_sheet import Cover, order_sheet

WORTH_A_PROCESS = 8
"""Fewer workbooks than this are written in the time that a second process takes to start."""


@dataclass(frozen=True)
class WorkbookContents:
    cover: Cover
    notes: Sequence[Note]
    view: Any
    language: str


def workbook(game: AnyGame, job: WorkbookContents, fill: Callable[[Any], Sheet]) -> bytes:
    with speaking(job.language):
        return order_sheet(job.cover, job.notes, partial(game.lay_out, job.view, fill(job.view)))


def issued(game: AnyGame, job: WorkbookContents) -> bytes:
    return workbook(game, job, game.as_issued)
