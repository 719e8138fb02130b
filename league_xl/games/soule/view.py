"""What one captain may know."""

from dataclasses import dataclass, replace

from league_xl.core.turn_based.model import Occasion, Task
from league_xl.games.soule.model import Match, Plan, Squad, heading
from league_xl.games.soule.rules import Rules


@dataclass(frozen=True)
class View:
    occasion: Occasion
    round: int
    rules: Rules
    squad: Squad | None
    match: Match | None
    """The one being played, or else the last, without either side's plans."""
    plans: tuple[Plan, ...]

    @property
    def live(self) -> Match | None:
        return self.match if self.occasion.task is Task.PLAY else None

    @property
    def turn(self) -> int:
        return self.live.turn if self.live else 1

    @property
    def ball(self) -> int:
        """From the captain's own view."""
        return self.live.ball * heading(self.occasion.side) if self.live else 0

    @property
    def plays_now(self) -> bool:
        return self.occasion.task is Task.PLAY or self.rules.in_one_round

    @property
    def knocked_out(self) -> set[int]:
        players = self.live.sides[self.occasion.side] if self.live else []
        return {shirt for shirt, player in enumerate(players, 1) if not player.standing}


def view_of(occasion: Occasion, round_: int, rules: Rules, squad: Squad | None, match: Match | None) -> View:
    plans = match.plans[occasion.side] if match and occasion.task is Task.PLAY else ()
    return View(occasion, round_, rules, squad, replace(match, plans=[]) if match else None, plans)
