"""What the master's tabs are drawn from."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from league_xl.core.competition.standings import TableRow
from league_xl.core.round import Context
from league_xl.games.football.events import Happening, Match, Move
from league_xl.games.football.model import Division, Phase, State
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
        """By round and host."""
        return {(result.round, result.home): result.awarded for result in self.state.results if result.awarded}

    @cached_property
    def matchdays(self) -> list[int]:
        return [day.round for day in self.state.days if day.phase is Phase.LEAGUE and day.round < self.context.round]

    @cached_property
    def scorers(self) -> dict[Division, list[Scorer]]:
        """League goals only (football-150), best first. A player is shown with the club that he last scored for."""
        goals = [
            ((match.division, incident.player), incident)
            for match in self.matches
            for incident in match.incidents
            if match.division and incident.what is Happening.GOAL and incident.player
        ]
        latest, found = dict(goals), {division: list[Scorer]() for division in self.tables}
        for key, count in Counter(key for key, _goal in goals).items():
            found[key[0]].append(Scorer(latest[key].name, latest[key].team, count))
        return {division: sorted(own, key=lambda s: (-s.goals, s.name, s.team)) for division, own in found.items()}


def score(goals: tuple[int, int]) -> str:
    return f"{goals[0]} - {goals[1]}"
