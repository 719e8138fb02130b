"""What one captain may know."""

from dataclasses import dataclass, replace

from league_xl.core.turn_based.model import Assignment, Task
from league_xl.games.soule.model import Match, Plan, Squad, heading
from league_xl.games.soule.rules import Rules


@dataclass(frozen=True)
class View:
    assignment: Assignment
    round: int
    rules: Rules
    squad: Squad | None
    match: Match | None
    """The one being played, or else the last, without either side's plans."""
    plans: tuple[Plan, ...]

    @property
    def live(self) -> Match | None:
        return self.match if self.assignment.task is Task.PLAY else None

    @property
    def turn(self) -> int:
        return self.live.turn if self.live else 1

    @property
    def turns(self) -> range:
        """Those that this round plays, or the next round if this one is only the set-up."""
        return self.rules.turns_of_round(self.turn)

    @property
    def ball(self) -> int:
        """From the captain's own view."""
        return self.live.ball * heading(self.assignment.side) if self.live else 0

    @property
    def plays_now(self) -> bool:
        return self.assignment.task is Task.PLAY or self.rules.in_one_round

    @property
    def knocked_out(self) -> set[int]:
        players = self.live.sides[self.assignment.side] if self.live else []
        return {shirt for shirt, player in enumerate(players, 1) if not player.standing}


def view_of(assignment: Assignment, round_: int, rules: Rules, squad: Squad | None, match: Match | None) -> View:
    plans = match.plans[assignment.side] if match and assignment.task is Task.PLAY else ()
    return View(assignment, round_, rules, squad, replace(match, plans=[]) if match else None, plans)
