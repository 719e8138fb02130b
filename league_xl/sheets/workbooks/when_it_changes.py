"""How a workbook says when a figure may change."""

from league_xl.core.i18n import _
from league_xl.core.settings import Changes


def when(changes: Changes) -> str:
    return {
        Changes.ANY_ROUND: _("Any round"),
        Changes.BETWEEN_SEASONS: _("Before a season"),
        Changes.NEXT_SEASON: _("For next season"),
        Changes.BEFORE_START: _("Before the start"),
    }[changes]
