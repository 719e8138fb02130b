"""A ruling that awards a match: its score, why it may be refused, and what it does to a cup."""

from dataclasses import dataclass, replace
from typing import Any, TypeVar

from league_xl.core import rulings
from league_xl.core.i18n import msg
from league_xl.core.rulings import Overruled, Ruling

GamesTie = TypeVar("GamesTie", bound=Any)
"""A dataclass with `first` and `second`."""
GamesFixture = TypeVar("GamesFixture", bound=Any)
"""A dataclass with `home` and `away`."""


def awarded_score(ruling: Ruling, home: int) -> tuple[int, int]:
    """With the home team's figure first. The ruling gives its own team's first."""
    ours, theirs = rulings.score_of(ruling)
    return (ours, theirs) if ruling.team == home else (theirs, ours)


def no_such_match() -> Overruled:
    return Overruled(rulings.ROUND, msg("This team played no league or cup match in that round of this season."))


def tie_needs_a_winner() -> Overruled:
    return Overruled(rulings.VALUE, msg("A cup tie needs a winner."))


def next_stage_played() -> Overruled:
    return Overruled(rulings.ROUND, msg("The tie's winner has played the next round of the cup. Undo that first."))


@dataclass(frozen=True)
class Reversal:
    """A cup tie has been awarded to the team that lost it, which takes the other's place in the later stages."""

    old_winner: int
    new_winner: int

    def of_tie(self, tie: GamesTie) -> GamesTie:
        if tie.first == self.old_winner:
            return replace(tie, first=self.new_winner)
        if tie.second == self.old_winner:
            return replace(tie, second=self.new_winner)
        return tie

    def of_fixture(self, fixture: GamesFixture) -> GamesFixture:
        if fixture.home == self.old_winner:
            return replace(fixture, home=self.new_winner)
        if fixture.away == self.old_winner:
            return replace(fixture, away=self.new_winner)
        return fixture
