"""What the office has for the past of a league that moves in, whatever its game."""

from league_xl.core.game import AnyGame
from league_xl.core.game_parts import OfficeTab
from league_xl.core.i18n import N_
from league_xl.core.orders.tables import Column, Kind, Table

SEASON = Column(
    N_("Season"),
    Kind.WHOLE,
    N_("To take over a running league: the number of the season that is being played. Blank is 1."),
    low=1,
    dispensable=True,
)
ALSO_CALLED = Column(
    N_("Also called"),
    Kind.TEXT,
    N_("To take over a running league: the other ways in which your tabs spell this team, separated by commas."),
    length=200,
    dispensable=True,
)

SEASON_WON = Column(N_("Season"), Kind.WHOLE, N_("The season's number."), required=True, low=1)
TITLE = Column(N_("Title"), Kind.TEXT, N_("What was won, in your own words."), required=True, length=80)
HOLDER = Column(N_("Team"), Kind.TEXT, N_("Who won it. It may have left the league since."), required=True, length=80)
HONOURS = Table(N_("Honours"), (SEASON_WON, TITLE, HOLDER), optional=True)

_ROSTERS_NOTE = N_("Optional, to take over a running league. With every team here, round 0 is skipped.")
_HONOURS_NOTE = N_("Optional, to take over a running league: the titles won so far. Only league-xl start reads them.")


def moving_in_tabs(game: AnyGame) -> tuple[OfficeTab, ...]:
    """Only `start` reads them."""
    if game.moving_in is None:
        return ()
    return OfficeTab(game.moving_in.rosters, _ROSTERS_NOTE), *game.moving_in.tabs, OfficeTab(HONOURS, _HONOURS_NOTE)


def moving_in_columns(game: AnyGame) -> tuple[Column, ...]:
    """What the Teams tab gains."""
    return (ALSO_CALLED, *game.moving_in.team_columns) if game.moving_in else ()
