"""Who meets whom."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from league_xl.core.competition.divisions import Division
from league_xl.core.dice import Dice


@dataclass(frozen=True)
class Pairing:
    matchday: int
    home: int
    away: int


def round_robin(teams: Sequence[int]) -> list[list[tuple[int, int]]]:
    """The (home, away) pairs of each matchday, by de Werra's canonical schedule.

    A team's home and away counts differ by one at most, and it never has three of either in a row.
    With an odd number of teams, each rests once.
    """
    # The teams stand in a circle of odd size. With an even number, the last stands apart and meets whoever would rest.
    circle = len(teams) if len(teams) % 2 else len(teams) - 1
    matchdays = []
    for day in range(circle):
        pairs = []
        if circle < len(teams):
            pairs.append((teams[day], teams[-1]) if day % 2 else (teams[-1], teams[day]))
        for step in range(1, circle // 2 + 1):
            ahead = teams[(day + step) % circle]
            behind = teams[(day - step) % circle]
            pairs.append((ahead, behind) if step % 2 else (behind, ahead))
        matchdays.append(pairs)
    return matchdays


def double_round_robin(divisions: Sequence[Sequence[int]]) -> list[Pairing]:
    """Both halves of a season. A small division waits for the others, so all reach mid-season together."""
    halves = list(map(round_robin, divisions))
    length = max(map(len, halves))
    first = [
        Pairing(day + 1, home, away)
        for day in range(length)
        for matchdays in halves
        if day < len(matchdays)
        for home, away in matchdays[day]
    ]
    return first + [Pairing(pairing.matchday + length, pairing.away, pairing.home) for pairing in first]


def draw_league(divisions: Mapping[int, Division], dice: Dice) -> list[Pairing]:
    """A season's matches, given each team's division. The dice decide each team's place in the schedule."""
    members: dict[Division, list[int]] = {division: [] for division in sorted(set(divisions.values()))}
    for team in dice.shuffled(divisions, "draw"):
        members[divisions[team]].append(team)
    return double_round_robin(list(members.values()))
