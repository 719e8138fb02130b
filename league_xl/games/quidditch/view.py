"""What one captain may know."""

from dataclasses import dataclass
from functools import cached_property

from league_xl.core.turn_based.model import Assignment, Task
from league_xl.games.quidditch.match.referee import lined_up
from league_xl.games.quidditch.model import Match, Squad
from league_xl.games.quidditch.orders import Plan, Player
from league_xl.games.quidditch.rules import Rules
from league_xl.games.quidditch.squads import usual_lineup
from league_xl.games.quidditch.zones import SOUTH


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
    def live(self) -> Match | None:
        return self.match if self.assignment.task is Task.PLAY else None

    @property
    def turn(self) -> int:
        return self.live.turn if self.live else 1

    @property
    def plan(self) -> Plan | None:
        return self.live.secrets[self.assignment.side].plan if self.live else None

    @cached_property
    def field(self) -> Match:
        """The match as it stands or, before the start, as it would with both sides' last line-ups."""
        if self.live:
            return self.live
        squads = [squad for squad in (self.squad, self.opponents) if squad]
        if self.assignment.side == SOUTH:
            squads.reverse()
        return lined_up(self.assignment.todays_fixture, squads, [usual_lineup(squad) for squad in squads], self.rules)
