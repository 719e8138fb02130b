"""What the master's tabs are drawn from."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from league_xl.core.competition.divisions import Division
from league_xl.core.competition.standings import TableRow
from league_xl.core.round import Context
from league_xl.games.football.events import Happening, Match, Move
from league_xl.games.football.model import Phase, State
from league_xl.games.football.rules import Rules
from league_xl.games.football.season.table import tables


@dataclass(frozen=True)
class Scorer:
    name: str
    team: int
    goals: int


@dataclass(frozen=True)
class Source:
    state: State
    context: Context
    rules: Rules
    matches: Sequence[Match]
    moves: Sequence[Move]

    @cached_property
    def names(self) -> dict[int, str]:
        return self.context.names

    @cached_property
    def tables(self) -> dict[Division, list[TableRow]]:
        return tables(self.state, self.rules)

    @cached_property
    def awards(self) -> dict[tuple[int, int], tuple[int, int]]:
        """The scores that rulings have awarded, by round and host."""
        return {(result.round, result.home): result.awarded for result in self.state.results if result.awarded}

    @cached_property
    def matchdays(self) -> list[int]:
        """The rounds of those that have been played."""
        return [day.round for day in self.state.days if day.phase is Phase.LEAGUE and day.round < self.context.round]

    @cached_property
    def scorers(self) -> dict[Division, list[Scorer]]:
        """League goals only (football-150), best first. A player is shown with the club that he last scored for."""
        by_player: dict[Division, dict[str, Scorer]] = {division: {} for division in self.tables}
        for match in self.matches:
            for incident in match.incidents:
                if match.division and incident.what is Happening.GOAL and incident.player:
                    before = by_player[match.division].get(incident.player)
                    goals = before.goals + 1 if before else 1
                    by_player[match.division][incident.player] = Scorer(incident.name, incident.team, goals)
        return {
            division: sorted(scorers.values(), key=lambda scorer: (-scorer.goals, scorer.name, scorer.team))
            for division, scorers in by_player.items()
        }


def score(goals: tuple[int, int]) -> str:
    return f"{goals[0]} - {goals[1]}"
