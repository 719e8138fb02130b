"""What the office says of a league that is already running. Only `start` reads it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from league_xl.core.i18n import N_, msg
from league_xl.core.orders.tables import Column, Row, Sheet
from league_xl.core.problems import Problem, ProblemType, suggestion
from league_xl.core.typed_words import fold

UNKNOWN_TEAM = ProblemType("unknown-team", N_('"{name}" is not a team of this league. {hint}'))


@dataclass(frozen=True)
class PastHonour:
    season: int
    title: str
    team: str
    """As the game master typed it. It need not be in the league any more."""


@dataclass(frozen=True)
class Spellings:
    """The ways in which the office may name each team."""

    seats: Mapping[str, int] = field(default_factory=dict)
    """By `letters_of` each name."""
    names: Mapping[int, str] = field(default_factory=dict)
    """As the Teams tab has them."""

    @cached_property
    def _seats_by_name(self) -> dict[str, int]:
        return {fold(name): seat for seat, name in self.names.items()}

    def seat_of(self, text: str) -> int | None:
        if fold(text) in self._seats_by_name:
            return self._seats_by_name[fold(text)]
        return self.seats.get(letters_of(text))

    def seat_in(self, row: Row, column: Column, problems: list[Problem]) -> int | None:
        """The team that a cell names. A name that is no team's is reported, and a blank is not."""
        text = row.text(column)
        seat = self.seat_of(text) if text else None
        if text and seat is None:
            hint = suggestion(text, self.names.values(), msg("Add it to the Teams tab."))
            problems.append(UNKNOWN_TEAM.at(row.place(column), name=text, hint=hint))
        return seat


def letters_of(name: str) -> str:
    """What "A.S. Saint-Étienne" and "AS Saint Etienne" share."""
    return "".join(letter for letter in fold(name) if letter.isalnum())


@dataclass(frozen=True)
class Past:
    """With its defaults, a new league."""

    season: int = 1
    """The number of the season that is being played."""
    rosters: Mapping[int, Sequence[Row]] = field(default_factory=dict)
    """Each team's rows of the Rosters tab."""
    teams: Mapping[int, Row] = field(default_factory=dict)
    """Each team's row of the Teams tab, with the columns that the game adds to it."""
    tabs: Sheet = field(default_factory=Sheet)
    """The game's other tabs for moving in, such as Fixtures."""
    honours: Sequence[PastHonour] = ()
    spellings: Spellings = field(default_factory=Spellings)
