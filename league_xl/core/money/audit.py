"""What a game is given to work out, from a published master alone, which payments its rules call for."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from league_xl.core.money.ledger import Entry
from league_xl.core.orders.tables import Column, Row, Table
from league_xl.core.problems import Place


@dataclass(frozen=True)
class Due:
    round: int
    payer: int
    payee: int
    amount: int | None
    """None if the master does not show what it should be."""
    category: str
    source: Place | None = None
    """The cell that calls for it, if one does. It is named when the payment is missing."""


@dataclass(frozen=True)
class Evidence:
    last_round: int
    rows: Callable[[Table], Sequence[Row]]
    """A tab that the master lacks has none."""
    account: Callable[[Row, Column], int]
    """That of the team which a cell names."""
    settings: Callable[[int], Mapping[str, Any]]
    """Those in force in a round."""
    entries: Sequence[Entry]
    over: bool
