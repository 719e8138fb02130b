"""All that a master is drawn from. None of it is secret."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from league_xl.core.i18n import Message
from league_xl.core.layout.publication import Publication
from league_xl.core.round import Context, Stage
from league_xl.core.rulings import LateSheet, Ruling, Undo
from league_xl.core.settings import Change
from league_xl.sheets.master.accounts import Accounts


@dataclass(frozen=True)
class PublicTab:
    """A tab of the office that the game master has marked for publication."""

    name: str
    cells: tuple[tuple[int, int, bool | float | str], ...]


@dataclass(frozen=True)
class Takeover:
    """From that round, the computer plays the team, or no longer does."""

    round: int
    team: int
    by_computer: bool


@dataclass(frozen=True)
class Season:
    league: str
    stage: Stage
    context: Context
    last_round: int | None
    dice_hash: str
    publication: Publication
    accounts: Accounts | None
    changes: Sequence[Change]
    rulings: Sequence[Ruling]
    undos: Sequence[Undo]
    public_tabs: Sequence[PublicTab]
    calendar: Mapping[int, tuple[str, Message]]
    zone: str = ""
    """The deadlines' time zone, if the league has named one."""
    late_sheets: Sequence[LateSheet] = ()
    takeovers: Sequence[Takeover] = ()
