"""What one captain may know."""

from dataclasses import dataclass
from functools import cached_property

from league_xl.core.turn_based.model import Assignment, Task
from league_xl.games.quidditch.match.referee import lined_up
from league_xl.games.quidditch.model import Match, Squad
from league_xl.games.quidditch.orders import Plan, Player
from league_xl.games.quidditch.rules import Rules
from league_xl.games.quidditch.squads import usual_lineup


@dataclass(frozen=True)
class View:
    assignment: Assignment
    round: int
    rules: Rules
    squad: Squad | None
    opponents: Squad | None
    match: Match | None
    """The one being played, or else the last, with this team's secrets only."""

    @property
    def players(self) -> tuple[Player, ...]:
        return self.squad.players if self.squad else ()

    @property
    def rivals(self) -> tuple[Player, ...]:
        return self.opponents.players if self.opponents else ()

    @property
    def turn(self) -> int:
        return self.match.turn if self.match and self.assignment.task is Task.PLAY else 1

    @property
    def plan(self) -> Plan | None:
        return (
            self.match.secrets[self.assignment.side].plan if self.match and self.assignment.task is Task.PLAY else None
        )

    @cached_property
    def field(self) -> Match:
        """The match as it stands or, before the start, as it would with both sides' last line-ups."""
        if self.match and self.assignment.task is Task.PLAY:
            return self.match
        squads = [own for own in (self.squad, self.opponents) if own][:: -1 if self.assignment.side else 1]
        return lined_up(self.assignment.todays_fixture, squads, [usual_lineup(own) for own in squads], self.rules)
