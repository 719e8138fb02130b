"""Each team's points as the season went on."""

from collections import deque
from collections.abc import Sequence

from league_xl.core.competition.points import PointsRules, TeamResult
from league_xl.core.competition.standings import Tables, Tally
from league_xl.core.i18n import _
from league_xl.core.layout.publication import Race


def title_races(tables: Tables, results: Sequence[TeamResult], rounds: Sequence[int], rules: PointsRules) -> list[Race]:
    """For each division, what its table gave each team after each of `rounds`, which are in order."""
    tallies = {row.team: Tally() for table in tables.values() for row in table}
    points: dict[int, list[int]] = {team: [] for team in tallies}
    to_come = deque(sorted(results, key=lambda result: result.round))
    for round_ in rounds:
        while to_come and to_come[0].round <= round_:
            result = to_come.popleft()
            tallies[result.team].add(result, rules)
        for team, tally in tallies.items():
            points[team].append(tally.points)
    return [
        Race(_("Division {division}").format(division=division), {row.team: points[row.team] for row in table})
        for division, table in tables.items()
    ]
